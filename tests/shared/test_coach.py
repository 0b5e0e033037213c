"""The engine and the coach, held to real games and published problems."""

import json
import re
import sys

from shell import BUILD, ROOT, Shell
from test_shared import ARCHIVE, SHARED

MAIN_LINE = "1. 76 98 2. 66 87 3. 12 76 4. 25 78 5. 48 36x\n"


class Coach(Shell):
    def test_chances_and_marks_meet_their_targets(self):
        self.out(f"{sys.executable} -B {ROOT}/tests/bench/chances.py {BUILD} {SHARED} --nodes=30000 --memory=4")

    def test_the_main_line_is_level_and_has_no_mistake(self):
        self.assertAlmostEqual(json.loads(self.out("mancala-analyse --nodes 200000 -t json", MAIN_LINE))["chances"], 0.54, delta=0.08)
        self.assertNotIn("marks", self.out("mancala-analyse --annotate --nodes 200000 -t json", MAIN_LINE))

    def test_the_archive_as_a_book(self):
        comment = json.loads(self.out(f"mancala-analyse --annotate --depth 1 --book {ARCHIVE} -t json", "1. 76 98\n"))["moves"][1]["comment"]
        games, wins, draws, losses = next(
            [row[key] for key in ("games", "wins", "draws", "losses")]
            for row in map(json.loads, self.out(f"mancala-table --of openings --depth 2 -t json {ARCHIVE}").splitlines()) if row["opening"] == "76 98")
        self.assertEqual(comment, f"[engine: Still in the book ({games} games, Black scores {(losses + draws / 2) / (wins + draws + losses):.0%}).]")

    def test_it_wins_the_published_bao_problems(self):
        problems = re.findall(r"^%=? (bao \S+) (\w+)\S* \S+ \w+$", (SHARED / "family/bao-real.txt").read_text(), re.M)[-2:]
        self.assertEqual([move for _, move in problems], ["T12", "B7r"])
        for start, move in problems:
            analysis = json.loads(self.out("mancala-analyse --depth 6 -t json", start))
            self.assertEqual((analysis["best"], analysis["exact"], analysis["chances"]), (move, True, 1))
