"""What the writers must say, and what they must not leave out."""

import json

from shell import Shell


class Writing(Shell):
    def test_a_loss_for_both_is_no_draw(self):
        table = self.out("mancala-convert -t csv", '[Result "0-0"]\n\n0-0\n')
        self.assertIn(",0-0,", table)
        self.assertTrue(self.out("mancala-convert -t moves", table).endswith(" 0-0\n"))
        self.assertIn(",draw 24-24,", self.out("mancala-convert -t csv", "1. A f 24-24\n"))

    def test_a_long_list_of_yaml_is_folded(self):
        lines = self.out("mancala-convert", "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S " + "FfAaBbCcDdEe" * 4).splitlines()
        moves = "B1 T1 B6 T6 B5 T5 B4 T4 B3 T3 B2 T2".split() * 4
        self.assertEqual(lines[-4:-1], [f"moves: [{', '.join(moves[:18])},", f"  {', '.join(moves[18:37])},", f"  {', '.join(moves[37:])}]"])

    def test_a_game_that_was_not_played_stays_so(self):
        for kind, players in [("forfeit", {"bottom": "Ann", "top": "Bo"}), ("bye", {"bottom": "Ann"})]:
            record = {"rules": "togyzkumalak", "tags": {**players, "unplayed": kind}, "moves": [], "result": "bottom"}
            for name in ["yaml", "json", "csv", "pgn", "ogn", "playstrategy"]:
                with self.subTest(f"{kind} as {name}"):
                    again = json.loads(self.sh(f"mancala-convert -t {name} | mancala-convert -t json", json.dumps(record))[0])
                    self.assertEqual((again["tags"], again["result"]), (record["tags"], "bottom"))
            for name in ["moves", "letters", "position", "fen"]:
                self.assertIn("was not played", self.sh(f"mancala-convert -t {name}", json.dumps(record))[1])


class ForAuale(Shell):
    def test_any_start_but_its_own_has_a_fen(self):
        for game, fen in [("oware,stones=3 B6", "3-" * 12 + "0-0-S"), ("oware,first=top T6", "4-" * 12 + "0-0-N"),
                          ("oware,layout=3/5 B6", "3-5-" * 6 + "0-0-S")]:
            self.assertIn(f'[FEN "{fen}"]', self.out("mancala-convert -t ogn", game))
        self.assertNotIn("FEN", self.out("mancala-convert -t ogn", "oware B6"))

    def test_what_it_would_misread_has_a_note(self):
        for text, words in [("kalah B4", "oware's rules"), ("oware,pits=5 B4", "oware's rules"), ("oware,makes=2/4 B4", "oware's rules"),
                            ('[Time-Control "5"]\n\n1. A *', "--strip tags"), ("1. A {one} * {two}", "after the result")]:
            self.assertIn(words, self.sh("mancala-convert -t ogn", text)[1])
        self.assertEqual(self.sh("mancala-convert -t ogn", "kalah B4\nkalah B3\n")[1].count("note:"), 1)
