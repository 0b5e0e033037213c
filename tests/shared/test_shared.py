"""Checks against outside games and the source texts, which are in $SHARED and not in the project."""

import os
import re
from pathlib import Path

from shell import OPENING, Shell

SHARED = Path(os.environ["SHARED"])
RECORDS = SHARED / "records"
POST = SHARED / "sources/sauyet-1994-post.txt"
ARCHIVE = RECORDS / "playok-togyzkumalak.pgn"


def content_lines(path):
    return [line for line in path.read_text().splitlines() if line.strip() and not line.startswith("#")]


class Shared(Shell):
    def test_the_post_holds_13_records(self):
        counts = self.summary(f"mancala-convert -f text {POST} | mancala-validate")
        self.assertEqual((counts["records"], counts["valid"], counts["moves"]), (13, 13, 5 + 14))

    def test_our_diagrams_are_the_posts(self):
        post = [line.rstrip() for line in POST.read_text().splitlines()]
        board = self.out("mancala-render --at 0", OPENING).splitlines()[:-1]
        self.assertIn("\n".join(board), "\n".join(post))
        rows = [line[:29] for line in self.out("mancala-replay --each -t shorthand", OPENING).splitlines()]
        self.assertIn("\n".join(rows), "\n".join(line[:29] for line in post))

    def test_reference_and_outside_games(self):
        for name in ["reference-games.txt", "outside-games.txt"]:
            games = content_lines(RECORDS / name)
            self.assertEqual(self.summary(f"mancala-validate {RECORDS / name}")["valid"], len(games))
            finals = self.out(f"mancala-replay {RECORDS / name}")
            for form in ["yaml", "json", "pgn", "ogn", "letters", "board", "shorthand", "fen"]:
                self.assertEqual(self.sh(f"mancala-convert -t {form} {RECORDS / name} | mancala-replay")[0], finals, form)

    def test_the_playok_archive(self):
        self.assertEqual(self.summary(f"mancala-validate {ARCHIVE}"), {
            "records": 1200, "valid": 1200, "invalid": 0, "finished": 639, "moves": 115363,
            "bottom wins": 576, "top wins": 541, "draws": 83})
        self.assertEqual(self.out(f"mancala-select -c --max-moves 0 {ARCHIVE}"), "146\n")

    def test_the_archive_loses_nothing(self):
        original = ARCHIVE.read_text()
        self.assertTrue(self.out(f"mancala-convert {ARCHIVE} | mancala-convert -t pgn").split() == original.split())
        self.assertTrue(self.out(f"mancala-validate --keep valid {ARCHIVE}") == original.replace("\n\n\n", "\n\n"))

    def test_aalina(self):
        games = RECORDS / "aalina-oware.txt"
        err = self.sh(f"mancala-validate {games}", status=1)[1]
        self.assertEqual(re.findall(r":(\d+):\d+: error", err), list("23467"))
        self.assertEqual(err.count("legal under --rules oware,majority=no\n"), 5)
        self.assertEqual(self.summary(f"mancala-validate --rules oware,majority=no {games}")["valid"], 8)

    def test_irvings_value_for_four_stones(self):
        self.assertIn(" +10 exact B4\n", self.out("mancala-analyse --exact", "kalah,empty-capture=yes"))
