"""mancala-validate's options, the choice of rules, and the hints."""

import json

from shell import AFTER_OPENING, OPENING, Shell

# B3 captures 4 in Kalah, with its last stone, and 3 in the post's game.
KALAH_GAME = "B|0|3,3,3|1,0,1|0 B3 T|0|3,0,3|0,0,1|4\n"


class Validate(Shell):
    def rules(self, text, option):
        return self.out(f"mancala-convert -t json {option} | jq -r .rules", text).split()

    def test_summary(self):
        self.assertEqual(self.sh("mancala-validate --summary testdata/club.pgn", status=1)[0],
                         "records: 3\nvalid: 2\ninvalid: 1\nfinished: 0\nmoves: 21\nbottom wins: 1\ntop wins: 0\ndraws: 1\n")

    def test_finished(self):
        self.out("mancala-validate --finished testdata/self-play.txt")
        self.assertIn("1:13: error: the game is not finished", self.sh("mancala-validate --finished", OPENING, 1)[1])

    def test_report(self):
        out, err = self.sh("mancala-validate --report json", OPENING + "T4,T4\n", 1)
        report = json.loads(out)
        self.assertEqual({key: report[key] for key in ["file", "line", "column", "record", "ply", "code"]},
                         {"file": "<stdin>", "line": 2, "column": 4, "record": 2, "ply": 2, "code": "empty-pit"})
        self.assertEqual((err, report["message"][:11]), ("", "move 2, T4:"))

    def test_records_pass_through_in_their_own_text(self):
        good, bad = "t4 , t1  # ours\n", "T4,\n  B1\n"
        self.assertEqual(self.sh("mancala-validate --keep valid", good + bad + good[:-1], 1)[0], good * 2)
        self.assertEqual(self.sh("mancala-validate --keep invalid", good + bad, 1)[0], bad)
        self.assertEqual(self.sh("mancala-validate --keep valid", "moves: [T4]  # x\n---\n- moves: T9\n- moves: T1\n", 1)[0],
                         "---\nmoves: [T4]  # x\n---\nmoves: T1\n")
        self.sh("mancala-validate --keep valid testdata/club.pgn > a; mancala-validate --keep invalid testdata/club.pgn > b", status=1)
        self.assertEqual(self.out("cat a b | sort | uniq -c | grep '[^ 0-9]'"), self.out("sort testdata/club.pgn | uniq -c | grep '[^ 0-9]'"))

    def test_nulls_in_list_items_stay_nulls(self):
        for text in ['[{"rules": null, "moves": ["T4"], "final":null}]', "- rules:\n  moves:\n  - move: T4\n    variations:\n"]:
            self.assertEqual(self.out("mancala-validate --keep valid | mancala-convert -t moves", text), "T4,??.\n")

    def test_what_passes_through_carries_the_rules_on(self):
        for text in ["B4,B1", "[B4, B1]", '"B4,B1"', "B4\nB1", "kalah B4", "moves: [B4]", "{moves: [B4]}", "{rules: kalah, moves: B4}", "  moves: B4",
                     "- moves: B4", '{"moves": "B4"}', '[{"rules": "kalah"}]', "{}", "1. A", '[Variant "Kalah"]\n1. A',
                     '[Event "x"]\n\n[Site "y"]\n\n1. A', '{Hello}\n[Event "x"]\n\n[Site "y"]\n1. A',
                     " | 0- 4- 4    |\n |    4- 4- 0 | Top to move"]:
            with self.subTest(text):
                passed = self.out("mancala-validate --keep valid -r kalah,end=mover", text)
                self.assertEqual(self.rules(passed, ""), ["kalah,end=mover"])

    def test_a_record_keeps_the_rules_it_names(self):
        text = "B1,??.\noware B1,??.\nkalah B1,??.\nkalah,stones=3 B1,??.\n"
        self.assertEqual(self.rules(text, "-r kalah,stones=5"), ["kalah,stones=5", "oware", "kalah,stones=5", "kalah,stones=3"])

    def test_hints(self):
        for text, hint in [
            (KALAH_GAME, "kalah"),
            ("sauyet " + KALAH_GAME, "sauyet,takes-last=yes"),
            ("sauyet,takes-last=no " + KALAH_GAME, "sauyet,with-opposite=yes"),
            ("0-0-0-0-1-3-1-2-1-4-0-0-0-0-S Fd", "oware,majority=no"),
            ("kalah B4,T1", None),
            ("kalah B6,B1", None),
            ("kalah B6,B1,T1,B2,T2,B3,T3,B4", "kalah,stones=6"),
            ("kalah B1,swap", "kalah,pie=yes"),
            # One pit played twice, which a fuller board would allow.
            ("oware B6,T6,B5,T5,B4,T4,B3,T3,B2,T2,B6,T2", None),
            ('[FEN "0-0-0-0-1-3-1-2-1-4-0-0-0-0-S"]\n1. F 0-1', None),
            ("T4,T4", None),
            ("T4,T1,Q", None),
        ]:
            with self.subTest(text):
                notes = [line.split(": ", 1)[1] for line in self.sh("mancala-validate", text, 1)[1].splitlines()[1:]]
                self.assertEqual(notes, [f"note: this record is legal under --rules {hint}"] if hint else [])

    def test_hints_know_the_whole_catalogue(self):
        for name in ["sungka", "pallanguzhi", "dabuda"]:
            game = self.out(f"generate {name} moves 1 1").removeprefix(name)
            hint = json.loads(self.sh("mancala-validate --report json", game, 1)[0])["legal-under"]
            self.assertEqual(hint, name.replace("sungka", "congkak"))

    def test_which_rules(self):
        lines = [line.split() for line in self.out("mancala-validate --which-rules", "B4,B1\nB12,??.\n").splitlines()]
        self.assertEqual((lines[0][:3], "oware" in lines[0], lines[1][0]), (["sauyet", "kalah", "crause-awari"], False, "anywoli"))
        self.assertEqual(self.sh("mancala-validate --which-rules", "T17\n", 1)[0], "none\n")

    def test_a_record_that_some_rules_serve_counts_as_valid(self):
        self.assertIn("\nvalid: 1\ninvalid: 0\nfinished: 0\nmoves: 2\n", self.out("mancala-validate --which-rules --summary", "T4,B1\n"))

    def test_the_legal_part_of_a_bad_record(self):
        for text in ["T4,T1,B5,B1,T6,T1", "T4,T1,B5,B1,T6,??,T1", "T4,T1,B5,B1,T6 B|0|1|1|0"]:
            out, err = self.sh("mancala-replay --partial", text, 1)
            self.assertEqual((out, "error: " in err), (AFTER_OPENING, True), text)
            self.assertEqual(self.sh("mancala-replay", text, 1)[0], "")
        self.assertEqual(self.sh("mancala-replay --partial --each -t fen", "1. A+2", 1)[0], "4-" * 12 + "0-0-S\n")
        self.assertEqual(self.sh("mancala-render --partial", "chess,pits=3 B1", 1)[0], "")

    def test_positions_come_in_the_order_asked(self):
        each = self.out("mancala-replay --each", OPENING).splitlines()
        self.assertEqual(self.out("mancala-replay --at end,2,2,0", OPENING).splitlines(), [each[5], each[2], each[2], each[0]])

    def test_strip(self):
        text = "{tags: {a: b}, comment: c, end-comment: d, moves: [{move: T4, marks: '!', comment: e, variations: [[T1]]}]}"
        for parts, rest in [("tags,comments", {"moves": [{"move": "T4", "marks": "!", "variations": [["T1"]]}]}),
                            ("marks,variations", {"tags": {"a": "b"}, "comment": "c", "end-comment": "d", "moves": [{"move": "T4", "comment": "e"}]})]:
            self.assertEqual(json.loads(self.out(f"mancala-convert -t json --strip {parts}", text)), {"rules": "sauyet", "result": "unfinished", **rest})

    def test_a_faulty_variation_costs_the_main_line_nothing(self):
        whole = self.out("mancala-replay", "1. 54 76 2. 77 34 *")
        for text in ["1. 54 76 (1... 98 2. 12 (2. 23)) 2. 77 34 *", "1. 54 (1. 11) (1. 76 ??) 76 2. 77 34 (2... 33) *"]:
            out, err = self.sh("mancala-replay --partial", text, 1)
            self.assertEqual((out, err.count("error: "), "in a variation" in err), (whole, 1, True))
