"""Repair of real games from $SHARED, damaged as the benchmark damages them."""

import os
import random
from pathlib import Path

from bench.repair import DAMAGES, Tools, Typist, archive_games, count_outcomes
from shell import BUILD, Shell

SHARED = Path(os.environ["SHARED"])


class RepairArchive(Shell):
    def test_most_are_restored_and_the_rest_hold_the_right_game(self):
        tools, chance = Tools(BUILD), random.Random(1)
        games = archive_games(SHARED)
        for name, damage, target in DAMAGES:
            with self.subTest(name):
                sample = chance.sample(games, 10 if damage is Typist.two_digits else 60)
                counts = count_outcomes(tools, sample, damage(Typist(tools, chance), sample))
                self.assertEqual(counts["right game not found"] + counts["different game"], 0)
                # A small sample strays from the rate of the whole archive.
                self.assertGreater(100 * counts["restored"] / counts.total(), (target or 50) - 15)

    def test_the_archive_passes_through(self):
        archive = SHARED / "records/playok-togyzkumalak.pgn"
        self.assertEqual(self.out(f"mancala-repair {archive}"), self.out(f"mancala-validate --keep valid {archive}"))

    def test_other_rules_are_named_instead(self):
        out, err = self.sh(f"mancala-repair {SHARED}/records/aalina-oware.txt", status=1)
        self.assertEqual(len(out.splitlines()), 3)
        self.assertEqual(err.count("legal under --rules oware,majority=no\n"), 5)
