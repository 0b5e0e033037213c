"""mancala-repair. Each test damages a sound game, so that game is the right answer."""

import json
import re

from shell import Shell

SHEET = ("1. 76 76 2. 99 12 3. 78 57 4. 89 25 5. 91X 91 6. 89 48 7. 78 74 8. 12 37 9. 29 64X 10. 13 51 "
         "11. 24 72 12. 92 82 13. 91 78 14. 13 81 15. 82 26 0-1\n")
MOVES = "mancala-convert -t moves"


def renumbered(sheet):
    words = [word for word in sheet.split() if not word.endswith(".")]
    return " ".join(f"{i // 2 + 1}. {word}" if i % 2 == 0 and "-" not in word else word for i, word in enumerate(words))


class Repair(Shell):
    def report(self, text, options="", status=0):
        return json.loads(self.sh(f"mancala-repair --report json {options}", text, status)[0])

    def changes(self, text, options=""):
        (repair,) = self.report(text, options)["repairs"]
        return [(change["ply"], change["was"], change["now"]) for change in repair]

    def refusal(self, text, options=""):
        out, err = self.sh(f"mancala-repair {options}", text, status=1)
        self.assertEqual(out, "")
        return err

    def finished(self, rules):
        """A whole game on one line, with its final position."""
        game = self.out(f"generate '{rules}' moves 1 3").rstrip(".\n")
        return f"{game} {self.out('mancala-replay', game).split()[-1]}\n"

    def test_each_kind_of_edit(self):
        for right, wrong, changes in [
            ("57", "47", [(6, "47", "57")]),
            ("57", "??", [(6, "??", "57")]),
            ("57", "5l", [(6, "5l", "57")]),
            ("57", "58", [(6, "58", "57")]),
            ("57 ", "", [(6, None, "57")]),
            ("57", "57 33", [(7, "33", None)]),
            ("89 25", "25 89", [(7, "25", "89"), (8, "89", "25")]),
            ("89 25", "89(20) 25X", [(7, "89(20)", "89(24)"), (8, "25X", "25")]),
            ("4. 89 25 ", "", [(7, None, "89"), (8, None, "25")]),
            ("1. 76 76 ", "", [(1, None, "76"), (2, None, "76")]),
            ("4. 89 25 ", "4. 89 25 4. 89 25 ", [(7, "89", None), (7, "25", None)]),
            ("4. 89 25 5. 91X 91", "5. 91X 91 4. 89 25", [(7, "91X", "89"), (8, "91", "25"), (9, "89", "91X"), (10, "25", "91")]),
            ("4. 89", "9. 89", [(7, "9.", "4.")]),
            ("13. 91 78 14. 13 81 15.", "23. 91 78 24. 13 81 25.", [(25, "23.", "13.")]),
        ]:
            with self.subTest(wrong or f"without {right}"):
                damaged = SHEET.replace(right, wrong, 1)
                self.assertEqual(self.changes(damaged), changes)
                self.assertEqual(self.sh(f"mancala-repair | {MOVES}", damaged)[0], self.out(MOVES, SHEET))

    def test_closed_up_numbers_cost_no_edit(self):
        self.assertEqual(self.changes(renumbered(SHEET.replace("5. 91X 91 ", "")), "--edits 1"), [(9, None, "91"), (10, None, "91")])

    def test_a_doubled_row_is_one_edit_and_a_strange_one_two(self):
        doubled, strange = (renumbered(SHEET.replace("5. 91X", f"{row} 91X")) for row in ["89 25", "33 44"])
        self.assertEqual(self.changes(doubled, "--edits 1"), [(7, "89", None), (7, "25", None)])
        self.refusal(strange, "--edits 1")
        self.assertEqual(self.changes(strange), [(9, "33", None), (9, "44", None)])

    def test_a_missing_row_may_hold_extra_turns(self):
        game = self.out("generate kalah pgn 1 2")
        rows = re.findall(r"\d+\.\s[^.]*\s(?=\d+\.)", game)
        longest = max(rows[:8], key=lambda row: len(row.split()))
        self.assertGreater(len(longest.split()), 3)
        self.assertEqual(self.sh(f"mancala-repair --edits 1 | {MOVES}", game.replace(longest, "", 1))[0], self.out(MOVES, game))

    def test_the_number_of_edits(self):
        damaged = SHEET.replace("99", "98").replace("37", "47")
        self.assertEqual(self.changes(damaged), [(3, "98", "99"), (16, "47", "37")])
        self.assertIn("no repair of up to 1 edit fits; the game is sound as far as move 2\n", self.refusal(damaged, "--edits 1"))
        unread = SHEET.replace("99", "??").replace("37", "??").replace("57", "??")
        self.assertEqual(len(self.changes(unread, "--edits 3")), 3)
        for bad in ["--edits x", "--edits 101", "--edits -1", "--report yaml", "--report json -t pgn"]:
            self.sh(f"mancala-repair {bad}", status=2)

    def test_tags_comments_and_variations_are_kept(self):
        sound = '[White "Ann"]\n\n{Start} ' + SHEET.replace("57", "57! {Quiet} (3... 24 {Or so})").replace("4. 89", "4. 89 (4. 91)")
        out, err = self.sh("mancala-repair", sound.replace("57!", "47!"))
        self.assertEqual(out.strip(), sound.replace("{Quiet}", "{was 47} {Quiet}").strip())
        self.assertEqual(err, "<stdin>:3:33: note: repaired: move 6 is 57, not 47\n")
        self.assertIn("{Quiet (was 47)}", self.sh("mancala-repair -t pgn", sound.replace("57!", "47!"))[0])

    def test_what_hangs_on_a_deleted_move_goes_to_the_next(self):
        out = self.sh("mancala-repair", SHEET.replace("57", "33 {Odd} (3... 24) 57 (3... 35)"))[0]
        self.assertEqual(out, SHEET.replace("57", "57 {came after a stray 33} {Odd} (3... 24) (3... 35)") + "\n")

    def test_a_slip_in_a_variation(self):
        line = SHEET[SHEET.index("57"):SHEET.index(" 0-1")]
        damaged = f"1. 76 76 2. 99 12 3. 78 24 (3... {line.replace('89 25', '89 35')}) *"
        self.assertEqual(self.report(damaged)["repairs"], [[{"ply": 3, "was": "35", "now": "25", "variation": 1}]])
        self.assertIn("{was 35}", self.sh("mancala-repair", damaged)[0])

    def test_valid_records_pass_through_beside_mended_ones(self):
        out = self.sh("mancala-repair", f"t4 t1\n\n{SHEET.replace('57', '47')}\n{SHEET}")[0]
        self.assertTrue(out.startswith("t4 t1\n"))
        self.assertIn(SHEET, out)
        self.assertEqual(self.summary("mancala-validate", out)["valid"], 3)
        self.assertEqual(self.out("mancala-repair --report json", SHEET), "")

    def test_each_format_is_written_as_itself(self):
        game = self.out("generate togyzkumalak moves 1 1")
        for name, right, wrong in [("yaml", " B", " T"), ("json", '"B', '"T'), ("moves", ",B", ",T"), ("csv", ",B4", ",T4"),
                                   ("ogn", " 2. ", " 7. "), ("playstrategy", " 2. ", " 7. ")]:
            with self.subTest(name):
                sound = self.out(f"mancala-convert -t {name} 2>/dev/null", game)
                self.assertIn(right, sound)
                out = self.sh("mancala-repair", sound.replace(right, wrong, 1))[0]
                self.assertEqual(self.out(f"mancala-convert -t {name} --strip comments 2>/dev/null", out), sound)
                self.assertEqual(out[:12], sound[:12])

    def test_the_first_move_may_have_been_the_other_sides(self):
        game = self.finished("kalah")
        rules, moves = game.split(" ", 1)
        self.assertEqual(self.changes(f"{rules} ??{moves[2:]}"), [(1, "??", moves[:2])])
        mirrored = moves.split()[0].translate(str.maketrans("TB", "BT"))
        final = self.out("mancala-replay", f"kalah {mirrored}").split()[-1]
        self.assertEqual(self.changes(f"kalah ??{mirrored[2:]} {final}"), [(1, "??", mirrored[:2])])

    def test_several_candidates_are_listed(self):
        # Nothing follows the last move, so any of the legal ones would do.
        damaged = "1. 76 76 2. 99 13 *"
        legal = self.sh("mancala-validate", damaged.replace("13", "01"), status=1)[1].split("(legal: ")[1].split(")")[0].split()
        report = self.report(damaged, status=1)
        self.assertLessEqual(set(legal), {repair[0]["now"] for repair in report["repairs"] if len(repair) == 1})
        self.assertEqual((report["file"], report["line"], report["record"]), ("<stdin>", 1, 1))
        self.assertIn("perhaps move 4 is 12, not 13\n", self.refusal(damaged))

    def test_the_likeliest_comes_first(self):
        for damaged, first in [("1. 76 76 2. 99 13 *", "12"), ("1. 76 98 2. 66 87 3. 12 76 4. 25 78 5. 48 36x 6. 95 1-0", "94")]:
            self.assertEqual(self.report(damaged, status=1)["repairs"][0][0]["now"], first)

    def test_a_list_must_bear_its_repair_out(self):
        err = self.refusal("oware B3,T2,B6,T6,B5,T1,B6,T1,B2,T4,B3,T2,B2,T2")
        self.assertIn("1 repair of 1 edit fits; the rest of the record does not bear it out", err)

    def test_the_result_is_never_changed_or_evaded(self):
        game = self.out("generate togyzkumalak pgn 1 1")
        flipped = game.replace("1-0", "0-1") if "1-0" in game else game.replace("0-1", "1-0")
        self.assertEqual(self.report(flipped, status=1)["repairs"], [])
        self.assertIn("the result may be what is wrong", self.refusal(flipped.replace(" 2. ", " 7. ")))

    def test_moves_are_never_cut_off(self):
        game = self.finished("kalah")
        rules, moves, final = game.split()
        last = moves.split(",")[-1]
        for extra in [last, "T1,B1"]:
            self.assertIn("never cut off", self.refusal(f"{rules} {moves},{extra} {final}"))

    def test_other_rules_are_named_instead(self):
        game = self.out("generate oware moves 1 1").replace("oware ", "")
        self.assertIn("legal under --rules oware\n", self.refusal(game))
        self.assertEqual(self.report(game, status=1)["repairs"], [])

    def test_a_huge_record_is_given_up(self):
        circling = "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S " + "FfAaBbCcDdEe" * 80_000
        self.assertIn("gave up at the bound of 10 million sowings", self.refusal(circling + "AAAAAA"))

    def test_what_is_not_in_the_moves_is_only_reported(self):
        self.assertIn("no edit of the moves can cure this", self.refusal("mvoes: [T4]\n"))
