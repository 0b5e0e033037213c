"""What other programs save: PlayStrategy's downloads, engines' logs, and what Aualé can open."""

import json

from shell import Shell

OWARE = "oware,repetition=both-rows "
DOWNLOAD = '[P1 "ann"]\n[P2 "bo"]\n[Result "1-0"]\n[Variant "Oware"]\n\n1. c1f2 { [%clk 0:04:58] } 1... b2c1 2. f1b2 1-0\n'


class PlayStrategy(Shell):
    def moves(self, text, options=""):
        return self.out(f"mancala-convert -t moves {options}", text).splitlines()

    def test_a_download(self):
        self.assertEqual(json.loads(self.out("mancala-convert -t json", DOWNLOAD)), {
            "rules": OWARE.strip(), "tags": {"bottom": "ann", "top": "bo"}, "result": "bottom",
            "moves": [{"move": "B4", "comment": "[%clk 0:04:58]"}, "T2", "B1"]})
        self.assertTrue(self.out("mancala-convert -t playstrategy", DOWNLOAD).endswith(DOWNLOAD + "\n"))

    def test_the_landing_is_a_claim(self):
        self.assertIn('"wrong-landing"', self.sh("mancala-validate --report json", "1. c1e2", 1)[0])

    def test_bare_lists(self):
        for option in ["", "-f playstrategy"]:
            self.assertEqual(self.moves("c1f2 b2c1\nf1e2 d2e1 i1a2\n", option), [OWARE + "B4,T2,??.", "togyzkumalak B4,T4,B1,??."])
        self.assertEqual(self.moves("d1c2, e2a1", "-r bestemshe"), ["bestemshe B2,T5,??."])

    def test_positions(self):
        fen = "3,2S,1S,2S/1S,3,2S,3S 20 17 N 1"
        position = OWARE + "T|17|00,00,00,02,01,02|01,00,00,00,02,03|20"
        self.assertEqual(self.moves(fen), [position])
        self.assertIn(f'[FEN "{fen}"]', self.out("mancala-convert -t playstrategy", position))
        self.assertEqual(self.moves("1S,t,7/8,2S 80 79 S 60"), ["togyzkumalak B|79|01,XX,00,00,00,00,00,00,00|00,00,00,00,00,00,00,00,02|80"])
        self.assertEqual(self.moves("5,1S/1S,5 25 23 S 70"), [OWARE + "B|23|00,00,00,00,00,00|00,00,00,00,00,00|25"])

    def test_other_rules_come_back(self):
        for game in ["oware B4,T2,??.", "oware,majority=no B4,??.", "bestemshe B2,??.", "togyzkumalak B4,??."]:
            self.assertEqual(self.moves(self.out("mancala-convert -t playstrategy", game)), [game])
        self.assertIn("no square for a store", self.sh("mancala-convert -t playstrategy", "kalah B4,B1", 1)[1])

    def test_p1_is_an_ordinary_tag_beside_white(self):
        self.assertEqual(json.loads(self.out("mancala-convert -t json", '[White "a"]\n[P1 "b"]\n1. 76'))["tags"], {"bottom": "a", "P1": "b"})


class Numbers(Shell):
    def test_each_numbering(self):
        for name, text in [("numbers", "3 6 12 4"), ("numbers:0,6", "2 5 10 3"), ("numbers:0,0", "2 5 4 3"), ("numbers:7,1", "9 12 5 10")]:
            with self.subTest(name):
                self.assertEqual(self.out(f"mancala-convert -t {name}", "kalah B4,B1,T2,B3"), f"kalah {text}\n")
                listed = text.replace(" ", ", ")
                for typed in [text, listed, f"[{listed}]", "[\n" + listed.replace(" ", "\n") + "\n]", text.replace(" ", "\n"), "Game 1\n" + text,
                              text.replace(" ", "-"), "Game 1: " + text, f"seed=7 actions=[{listed}]", "Round: 2\nTime: 12:30\n" + text]:
                    self.assertEqual(self.sh(f"mancala-convert -f {name} -r kalah -t moves", typed)[0], "kalah B4,B1,T2,B3,??.\n")

    def test_a_label_hides_no_game(self):
        for name, text in [("numbers", "log: 3 6 12\n3 6"), ("digits", "Date: 1994\nlog: 365\n36")]:
            self.assertEqual(self.sh(f"mancala-convert -f {name} -r kalah -t moves", text)[0], "kalah B4,B1,T2,??.\nkalah B4,B1,??.\n")

    def test_a_reward_makes_no_score_of_the_last_move(self):
        for name, text in [("numbers", "3 6 12 4 -1"), ("numbers", "3,6,12,-1"), ("digits", "3625 -1")]:
            self.assertIn("expected a pit's number, found '-1'", self.sh(f"mancala-validate -f {name} -r kalah", text, 1)[1])
        self.assertEqual(self.out("mancala-convert -f numbers -r kalah -t moves", "3-6-12 25 - 23"), "kalah B4,B1,T2,??. bottom\n")

    def test_a_list_of_games_is_told_from_a_game(self):
        self.assertIn("one a line", self.sh("mancala-validate -f numbers -r kalah", "[[3, 6], [1]]", 1)[1])

    def test_rows_that_overlap(self):
        self.assertIn("two pits one number", self.sh("mancala-convert -t numbers:0,3", "kalah B4,B1", 1)[1])

    def test_it_is_named_but_never_guessed(self):
        for options, text, status in [("", "3 6 12 4", 1), ("", "[0, 11, 1, 8]", 1), ("", "kalah 3 6 12", 1), ("-f digits", "3 6 12 4", 0)]:
            self.assertIn("--from numbers", self.sh(f"mancala-validate -r kalah {options}", text, status)[1])


class Auale(Shell):
    def test_what_it_would_misread_has_a_note(self):
        for text, strip in [("{Hello} 1. A", "comments"), ("1. A (1. B (1. C))", "variations"), ("1. A (1. B {a (b)})", "comments"),
                            ("1. A ; or {b}", "comments"), ('[Event "[x] cafe"]\n1. A', "tags")]:
            self.assertIn(f"--strip {strip}", self.sh("mancala-convert -t ogn", text)[1])
        self.out("mancala-convert -t ogn", "1. A {good (very)} (1. B) b *")
