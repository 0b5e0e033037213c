"""mancala-play --jobs and --sprt. `make test-threads` runs these under ThreadSanitizer."""

import re
import signal

from shell import Shell
from terminal import Terminal

PLAY = "mancala-play -r 'kalah(4,3)' --seed 7 -t json"


class Jobs(Shell):
    def same_for_any_jobs(self, command, text=""):
        alone = self.sh(command, text)
        for jobs in (2, 5):
            self.assertEqual(self.sh(f"{command} --jobs {jobs}", text), alone)
        return alone

    def test_a_seed_gives_the_same_records(self):
        for players, games in [("--bottom random --top random", 3001), ("--bottom random --top random --max-moves 12", 3000),
                               ("--bottom computer:2 --top computer:4", 41), ("--bottom computer:9 --top random --nodes 100", 4)]:
            with self.subTest(players):
                records = self.same_for_any_jobs(f"{PLAY} {players} --games {games} --openings 2")[0].splitlines()
                self.assertEqual(len(records), games)
                self.assertGreater(len(set(records)), games // 2)

    def test_records_stay_in_order_with_those_that_are_over(self):
        openings = "B4\n\nB3\n\nB|00|1,0,0,0|0,0,0,1|05 B1\n\nB2\n\nB1\n\n" * 10
        out, _ = self.sh(f"{PLAY} --bottom computer:1 --top random --games 2 --jobs 3 - | jq -j '.moves[0]'", openings)
        self.assertEqual(out, "B4B4B3B3B1B2B2B1B1" * 10)

    def test_the_test_stops_at_the_same_pair(self):
        for bottom, top, accepted in [("computer:4", "random", "H1"), ("random", "computer:4", "H0")]:
            out, err = self.same_for_any_jobs(f"{PLAY} --bottom {bottom} --top {top} --sprt 0,100")
            pairs = re.search(rf"SPRT: {accepted} accepted .* after (\d+) pairs", err)[1]
            self.assertEqual(len(out.splitlines()), 2 * int(pairs))

    def test_a_test_that_runs_out_of_games(self):
        for options in ["--games 4", "-"]:
            self.assertIn("undecided after 2 pairs", self.sh(f"{PLAY} --bottom random --top random --sprt 0,5 {options}", "B4\n\nB1\n")[1])

    def test_ctrl_c_loses_no_record_of_a_file(self):
        self.out("yes 'oware A' | head -n 100 > openings || true")
        screen = Terminal(self, "mancala-play --bottom computer:9 --top random --time 0.02 --jobs 3 -t moves openings > games")
        screen.until(" of 1")
        screen.type("\x03")
        self.assertEqual(screen.wait(), -signal.SIGINT)
        self.assertEqual(self.summary("mancala-validate games")["valid"], 100)

    def test_engines_are_started_side_by_side(self):
        engine = "\"uci:mancala-analyse --uci --memory 1 -r 'kalah(4,3)'\""
        out, err = self.sh(f"{PLAY} --bottom {engine} --top {engine} --nodes 20 --games 8 --jobs 4 --grace 60")
        self.assertEqual((len(out.splitlines()), "forfeits" in err), (8, False))
