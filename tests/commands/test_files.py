"""Files as people really save and type them."""

import bz2
import gzip
import json
import lzma
import re

from shell import Shell

PGN = '[Event "Café"]\n[White "Ann"]\n[Result "1-0"]\n\n1. 54(10) 76 2. 77(12) 34 3. 12(24) 34\n4. 92 23 5. 91(38) 57X 1-0 {time}\n\n'
PGN_MOVES = "togyzkumalak B5,T3,B3,T7,B9,T7,B1,T8,B1,T5,??."


def saved_variously(text):
    return {
        "mark": b"\xef\xbb\xbf" + text.encode(),
        "crlf": text.replace("\n", "\r\n").encode(),
        "cr": text.replace("\n", "\r").encode(),
        "utf-16": text.replace("\n", "\r\n").encode("utf-16"),
        "utf-16be": ("\ufeff" + text).encode("utf-16-be"),
        "no final newline": text.rstrip("\n").encode(),
        "trailing blanks": text.replace("\n", " \t\u00a0\n").encode(),
        "no-break spaces": text.replace(" ", "\u00a0").encode(),
        "comments": ("\n# exported\n\n" + text).encode(),
        "fence": ("```\n" + text + "```\n").encode(),
    }


class Files(Shell):
    def moves(self, text):
        return self.out("mancala-convert -t moves", text).splitlines()

    def test_every_format_however_it_is_saved(self):
        for name in "moves position shorthand board yaml json pgn ogn fen letters digits kgp".split():
            clean = self.sh(f"mancala-convert -t {name}", PGN * 2)[0]
            command = "mancala-convert -t json" + (" -f digits" if name == "digits" else "")
            expected = self.out(command, clean)
            self.assertEqual(expected.count("\n"), 2)
            for variant, data in saved_variously(clean).items():
                with self.subTest(f"{name}, {variant}"):
                    self.assertEqual(self.out(command, data), expected)
            marked = b"\xef\xbb\xbf" + clean.rstrip("\n").encode()
            self.assertEqual(self.out(command, marked * 2), expected * 2, name)

    def test_titles(self):
        for title in ["Spring Open", "Round: 3", "[Draft]", "2026 Open", "A friendly", "oware games", "Турнир"]:
            with self.subTest(title):
                self.assertEqual(self.summary("mancala-validate", f"{title}\n\n[Event \"x\"]\n1. A *")["valid"], 1)
                self.out("mancala-validate", f"{title}\n[Event \"x\"]\n1. A *")
        for title in ["My games", "2026", "2025-26", "2026.01.09", "9.1.26"]:
            self.assertEqual(self.out("mancala-convert -t json | jq -r .tags.title", f"{title}\n1. 87 *"), title + "\n")
        for damaged in ["X4,T1\nT4,T1\n", "mvoes: T4\n---\nmoves: T4\n", 'Event "x"]\n[Site "y"]\n1. A *']:
            self.assertEqual(self.summary("mancala-validate", damaged, 1)["valid"], 1, damaged)

    def test_movetext_is_no_title(self):
        tagged = '[Event "x"]\n1. 87 *\n'
        one = "togyzkumalak B2,??."
        for text, games in [
            ("87 87\n" + tagged, ["togyzkumalak B2,T2,??.", one]),
            ("87\n; the only move\n", [one]),
            (tagged + "A b ; unnumbered\n" + tagged, [one, "oware B6,T5,??.", one]),
        ]:
            for option in ["", "-f pgn"]:
                with self.subTest(text + option):
                    self.assertEqual(self.out(f"mancala-convert -t moves {option}", text).splitlines(), games)

    def test_titles_of_joined_files(self):
        for game in ['[Event "x"]\n1. A b *\n', "1. 87 87 1-0\n"]:
            clean = self.out("mancala-convert --strip tags", game * 2)
            for title in ["Spring Open\n", "\nRound: 3\n\n", "oware games\n", "\ufeffТурнир\n"]:
                with self.subTest(game + title):
                    self.assertEqual(self.out("mancala-convert --strip tags", (title + game) * 2), clean)
            for stray in ["65 76 resigns", "Then C {late}", 'Event "x"]']:
                with self.subTest(game + stray):
                    self.assertNotIn("title", self.sh("mancala-validate", f"{game}{stray}\n{game}", 1)[1])

    def test_rules_alone_on_a_line(self):
        start = "kalah B|00|04,04,04,04,04,04|04,04,04,04,04,04|00"
        for text, games, note in [
            ("Kalah\nB4,B1\nB4,B2\n", ["kalah B4,B1,??.", "kalah B4,B2,??."], "1:1: note: this line is taken as the rules"),
            ("kalah\nkalah\nB4,B1\n", [start, start, "B4,B1,??."], "3:1: note: the rules above are a record of their own"),
        ]:
            out, err = self.sh("mancala-convert -t moves", text)
            self.assertEqual((out.splitlines(), note in err, err.count("\n")), (games, True, 1))
        self.assertEqual(self.sh("mancala-convert -t moves -r kalah,stones=6", "kalah\nB6,B1")[0], "kalah,stones=6 B6,B1,??.\n")
        self.assertEqual(self.moves("kalah\nkalah B4,B1\nB4,B1"), [start, "kalah B4,B1,??.", "B4,B1,??."])

    def test_a_damaged_first_move_is_no_title(self):
        self.assertIn("<stdin>:1:", self.sh("mancala-validate", "one. 98 11\n2. 11 33\n", 1)[1])

    def test_score_sheets(self):
        sheet = "1.\t54\t76\n2.\t77\t34\n3.\t12\t34\n4.\t92\t23\n5.\t91\t57{}\n"
        self.assertEqual(self.moves(sheet.format("x") + sheet.format("х") + "0-1\n" + sheet.format("")),
                         [PGN_MOVES, PGN_MOVES + " top", PGN_MOVES])

    def test_score_sheets_from_other_programs(self):
        rows = ["54\t76", "77\t34", "12\t34", "92\t23", "91\t57х"]
        for numbering in ["{}.\t", "{}\t", "{}) "]:
            sheet = "".join(numbering.format(number) + row + "\n" for number, row in enumerate(rows, 1))
            for result, word in [("Result 1 - 0", " bottom"), ("result: 0,5 - 0,5", " draw"), ("0 -1", " top"), ("", "")]:
                with self.subTest(numbering + result):
                    out = self.sh("mancala-convert -t moves", f"{sheet}{result}\n" * 2)[0]
                    self.assertEqual(out.splitlines(), [PGN_MOVES + word] * 2)

    def test_two_moves_with_a_dash_are_no_score(self):
        for text, place in [("1. 54-76\n2. 77-34\n", "1:4"), ("1. 54 76 2. 77 - 34\n", "1:13"), ("1.\t54\t76\n2.\t77-34\n", "2:4")]:
            out, err = self.sh("mancala-convert -t moves", text + "1. 54\n", 1)
            self.assertRegex(err, rf"^<stdin>:{place}: error: \d\d ?- ?\d\d has the form of a score.*\n$")
            self.assertEqual(out, "togyzkumalak B5,??.\n")
        self.assertEqual(self.moves("1. 54 76 2. 77 12 - 30"), ["togyzkumalak B5,T3,B3,??. top"])

    def test_tags_from_a_word_processor(self):
        for opening, closing in ["“”", "„“", "«»", '“"']:
            typed = re.sub(r'"(.*)"', rf"{opening}\1{closing}", PGN)
            self.assertEqual(self.out("mancala-convert", typed * 2), self.out("mancala-convert", PGN * 2))

    def test_results_in_figures_are_never_scores(self):
        won = "kalah,pits=2,stones=1 B1,B2."
        for text in [won + " 1-0", "{rules: 'kalah(2,1)', moves: [B1, B2], result: 1-0}", '[Variant "kalah(2,1)"]\n1. B A 1-0']:
            self.assertEqual(self.moves(text), [won])
            self.sh("mancala-validate", text.replace("1-0", "0-1"), 1)
        self.assertEqual(self.out("mancala-convert -f digits -t moves", "36 1/2-1/2"), "T4,T1,??. draw\n")

    def test_games_that_run_together(self):
        forfeit = '[Event "a"]\n[White "x"]\n[Result "0-1"]\n'
        counts = self.summary("mancala-validate", forfeit + PGN.strip() + "\n" + forfeit + "\n" + PGN + forfeit + "\n0-1\n")
        self.assertEqual((counts["valid"], counts["moves"], counts["top wins"]), (5, 20, 3))

    def test_movetext(self):
        self.assertEqual(self.moves("1.A b 2.C{x}2...c"), ["oware B6,T5,B4,T4,??."])
        self.assertEqual(self.moves('[FEN "4-4-4-4-4-4-4-4-4-4-4-4-0-0-N"]\n1... c 2. A d'), ["oware T4,B6,T3,??."])
        text = '[Event "a \\"b\\" [c] \\\\"]\n[Site "The "Big" Hall"]\n1. A! {1-0\n[Round "2"]\n} $1 (1. B ; see }\n(1. C?) a) b *'
        self.assertEqual(json.loads(self.sh("mancala-convert -t ogn | mancala-convert -t json", text)[0]), {
            "rules": "oware", "tags": {"event": 'a "b" [c] \\', "site": 'The "Big" Hall'}, "result": "unfinished",
            "moves": [{"move": "B6", "marks": "! $1", "comment": '1-0 [Round "2"]', "variations": [
                [{"move": "B5", "comment": "see }", "variations": [[{"move": "B4", "marks": "?"}]]}, "T6"]]}, "T5"]})

    def test_a_comment_like_a_record_stays_one_at_the_start_of_a_line(self):
        for comment in ['"quoted" start:', "moves:T4", "`moves: T4`", "AcBdCe; best moves: these", '"a" : b', '"move" ' + "y" * 75, "'moves': [T4]", "start : x moves: y", '"moves": 1']:
            for width in [60, 65]:
                moves = [{"move": "B3", "comment": "x" * width}, {"move": "T1", "comment": comment}]
                text = json.dumps({"rules": "togyzkumalak", "moves": moves})
                with self.subTest(comment=comment, width=width):
                    self.assertEqual(json.loads(self.out("mancala-convert -t pgn | mancala-convert -t json", text))["moves"], moves)

    def test_an_unclosed_comment_hides_no_later_game(self):
        counts = self.summary("mancala-validate", '[Event "a"]\n1. A {oops\n\n' + PGN * 2, 1)
        self.assertEqual((counts["valid"], counts["invalid"]), (2, 1))
        counts = self.summary("mancala-validate", "1. 76 {oops\n\n{Second game} 1. 87 87 *\n", 1)
        self.assertEqual((counts["valid"], counts["invalid"]), (1, 1))

    def test_each_file_and_game_is_detected_by_itself(self):
        out = self.out("cat - testdata/self-play.ogn > both; mancala-convert -t json both testdata/beach.yaml testdata/opening.txt"
                       " | jq -r .rules", PGN)
        self.assertEqual(out.split(), ["togyzkumalak", "oware", "sauyet", "sauyet"])
        mixed = "AcB\n<2,0,0,1,1,1,1>\n1-1-1-1-0-0-N\nT4,??.\n"
        self.assertEqual(self.out("mancala-convert -t json | jq -r .rules", mixed).split(), ["oware", "kalah", "oware", "sauyet"])

    def test_what_is_no_record_says_what_it_is(self):
        for data, kind in [(gzip.compress(b"T4"), "gzip"), (bz2.compress(b"T4", 1), "bzip2"), (lzma.compress(b"T4"), "xz"),
                           (b"<html>\n", "HTML"), (b"Dear all,\nwe meet at eight.\n", "prose"),
                           (b"3625\n", "--from digits"), (b"3 6 12\n", "--from numbers"), (b"\x01\x02\x03", "binary")]:
            err = self.sh("mancala-validate", data, 1)[1]
            self.assertEqual((err.count("error:"), kind in err), (1, True), err)

    def test_ogn_as_written(self):
        out = self.out("mancala-convert -t ogn", "oware 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe")
        self.assertEqual(out, '[Variant "Oware Abapa"]\n[Event "?"]\n[Site "?"]\n[Date "?"]\n[Round "?"]\n[South "?"]\n'
                              '[North "?"]\n[Result "24-24"]\n[FEN "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S"]\n\n'
                              "1. F f 2. A a 3. B b 4. C c 5. D d 6. E e+1 24-24\n\n")
        self.assertLess(max(map(len, self.sh("mancala-convert -t ogn testdata/self-play.txt")[0].splitlines())), 80)

    def test_tag_names_that_pgn_cannot_hold(self):
        out = self.out("mancala-convert -t pgn", "tags: {White: Ann, top: Bo, Black: Cy, Result: x, two words: y, two_words: z}")
        self.assertEqual(re.sub(r"words\d+", "wordsN", out).splitlines()[4:12], ['[White "Ann"]', '[Black "Bo"]', '[Result "*"]', '[Variant "sauyet"]',
                                                  '[Black_ "Cy"]', '[Result_ "x"]', '[two_wordsN "y"]', '[two_words "z"]'])

    def test_a_tag_name_with_a_look_alike_letter_stays_apart(self):
        text = json.dumps({"tags": {"date": "1", "dat\u0435": "2", "\u0415lo": "3", "Elo": "4", "Mov\u0435s": "5"}})
        for name in ["pgn", "csv"]:
            out = self.out(f"mancala-convert -t {name} | mancala-convert -t json", text)
            self.assertEqual(list(json.loads(out)["tags"].values()), ["1", "2", "3", "4", "5"], name)

    def test_other_rules_in_these_formats(self):
        self.assertIn("\n1. 30 64 *\n", self.out("mancala-convert -t pgn", "kalah B4,B1"))
        self.assertEqual(self.out("mancala-convert -t letters", "kalah T4,T1"), "kalah 4-4-4-4-4-4-4-4-4-4-4-4-0-0-N cf\n")
        self.assertEqual(self.out("mancala-convert -t kgp", "kalah T|7|1,2|3,4|9"), "<2,7,9,2,1,3,4>\n")
        for name in ["pgn", "digits"]:
            out, err = self.sh(f"mancala-convert -t {name}", "kalah,pits=10 B1,??.", 1)
            self.assertEqual((out, "10 pits" in err), ("", True))
        for name, text in [("pgn", "1. 15"), ("digits", "11")]:
            self.assertIn("board of 11 pits", self.sh(f"mancala-validate -f {name} -r oware,pits=11", text, 1)[1])
