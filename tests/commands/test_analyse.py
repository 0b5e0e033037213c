"""mancala-analyse and alchemy-replay as commands. The Check suites test what they find."""

import json

import yaml
from shell import Shell


class Analyse(Shell):
    def first_line(self, options, text):
        return self.out(f"mancala-analyse {options}", text).splitlines()[0].split()

    def test_irvings_values(self):
        for stones, value in [(1, "+2"), (2, "+10"), (3, "+2")]:
            self.assertEqual(self.first_line("--exact", f"kalah,empty-capture=yes,stones={stones}")[-3:-1], [value, "exact"])

    def test_every_move_has_its_value(self):
        # B1 goes again and B2 then captures, 3-1. B2 first leaves B2 empty and two in B1:
        # T1 goes again, T2 finds nothing to capture, and B1 gives one away, 1-3.
        analysis = json.loads(self.out("mancala-analyse -t json", "kalah(2,1)"))
        self.assertEqual(analysis, {
            "rules": "kalah,pits=2,stones=1", "position": "B|00|01,01|01,01|00", "value": 2, "exact": True, "best": "B1",
            "line": ["B1", "B2"], "moves": [{"move": "B1", "value": 2, "exact": True}, {"move": "B2", "value": -2, "exact": True}]})

    def test_estimates_say_so_and_repeat(self):
        once = self.out("mancala-analyse --depth 6", "oware\n")
        self.assertEqual((once.count("depth=6"), once.count("exact")), (7, 0))
        self.assertEqual(self.out("mancala-analyse --depth 6", "oware\n" * 2), once * 2)
        self.assertRegex(self.first_line("--exact --time 0.05 --memory 1", "togyzkumalak")[-2], r"^depth=\d+$")

    def test_the_path_counts_under_repetition(self):
        # The only move repeats the start of the game, and ends it at once.
        lines = self.out("mancala-analyse", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdE").splitlines()
        self.assertEqual((lines[0].split()[-3:], lines[-1]), (["+0", "exact", "e"], "  line: e"))

    def test_a_finished_game(self):
        self.assertEqual(self.first_line("", "kalah(2,1) B1,B2")[-3:], ["-2", "exact", "-"])

    def test_annotate(self):
        record = yaml.safe_load(self.out("mancala-analyse --annotate", "rules: kalah(2,1)\nmoves: [{move: B2, comment: Hm.}]"))
        self.assertEqual(record["moves"], [{"move": "B2", "comment": "Hm. Loses 4: -2 instead of +2 (exact).", "variations": [["B1", "B2"]]}])
        for options, name in [("--depth 4", "self-play.txt"), ("--depth 3 --exact", "self-play.txt"), ("--depth 4", "self-play.ogn")]:
            annotated = self.out(f"mancala-analyse --annotate {options} testdata/{name}")
            self.assertIn("Loses", annotated)
            self.assertEqual(self.out("mancala-convert -t moves", annotated), self.out(f"mancala-convert -t moves testdata/{name}"))


class Alchemy(Shell):
    def test_formats_read_back(self):
        game = "no-diagonals draw=C^ d7xg7 g8xg7\n"
        self.assertEqual(self.out("alchemy-replay -t yaml | alchemy-replay -t moves", game), game)
        self.assertEqual(self.out("alchemy-replay -t position | alchemy-replay --legal", game), self.out("alchemy-replay --legal", game))
        self.assertEqual(yaml.safe_load(self.out("alchemy-replay -t yaml", game))["moves"], ["d7xg7", "g8xg7"])

    def test_each_and_quiet(self):
        out = self.out("alchemy-replay --each", "\ufeffD7xG7, g8xg7 # a trade\r\n")
        self.assertEqual([line for line in out.splitlines() if "move" in line], ["Red to move", "Black to move", "Red to move"])
        self.assertEqual(self.out("alchemy-replay --quiet testdata/alchemy.txt"), "")

    def test_a_bad_game_hides_no_other(self):
        out, err = self.sh("alchemy-replay --no-diagonals -t moves", "d8-d6 h8-f6\nd8-d6\n", 1)
        self.assertEqual(out, "no-diagonals d8-d6\n")
        self.assertEqual(err, "<stdin>:1:7: error: move 2, h8-f6: this game has no diagonal jumps (legal from h8: h8-f8)\n")

    def test_claims_are_checked(self):
        won = "start: R|Ko7/8/8/8/8/8/8/7V#\nmoves: [a8xh1]\n"
        self.assertIn("Red wins", self.out("alchemy-replay", won + "result: red"))
        self.assertIn("wrong result", self.sh("alchemy-replay", won + "result: black", 1)[1])
        self.assertIn("differs in h1", self.sh("alchemy-replay", won + "final: B|8/8/8/8/8/8/8/8", 1)[1])
