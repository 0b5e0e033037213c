"""The size of the page for a real archive."""

import os

from shell import Shell


class Page(Shell):
    def test_the_playok_games_make_at_most_10_mb(self):
        page = self.out(f"mancala-render -t html '{os.environ['SHARED']}/records/playok-togyzkumalak.pgn'")
        self.assertEqual(page.count('<article id="game='), 1200)
        self.assertLessEqual(len(page.encode()), 10_000_000)
