"""mancala-play against outside engines that behave, and that do not."""

import json
import os
import shlex
import signal
import sys

from shell import ROOT, Shell
from terminal import Terminal, wait_until

PLAY = "mancala-play -r oware --bottom random --seed 1 --time 0.01 --max-moves 4 -t json"


def mock(how):
    return shlex.quote("uci:" + shlex.join([sys.executable, str(ROOT / "tests/commands/mock_engine.py"), how]))


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


class Engines(Shell):
    def lines(self, name):
        path = self.folder / name
        return path.read_text().splitlines() if path.exists() else []

    def survivors(self):
        return [pid for pid in map(int, self.lines("pids.txt")) if is_alive(pid)]

    def games(self, engine, options="", text=""):
        out, self.talk = self.sh(f"{PLAY} --top {engine} --grace 30 {options}", text)
        self.out("mancala-validate", out)
        self.assertEqual(self.survivors(), [])
        return [json.loads(line) for line in out.splitlines()]

    def assert_forfeits(self, engine, why, options=""):
        games = self.games(engine, f"--games 2 {options}")
        self.assertEqual([game["result"] for game in games], ["bottom", "top"])
        self.assertEqual([game["tags"]["termination"] for game in games], [f"{side} forfeits: the engine {why}" for side in ("Top", "Bottom")])
        self.assertIn("(+2 =0 -0)", self.talk)

    def test_what_an_engine_hears(self):
        (game,) = self.games(mock("well"), "--bottom human --top-option OwnBook=false --top-option 'Clear Hash'", "C D")
        self.assertEqual(self.lines("heard.txt"), [
            "uci", "setoption name OwnBook value false", "setoption name Clear Hash", "ucinewgame", "isready",
            "position startpos moves C", "go movetime 10", "isready", "position startpos moves CaD", "go movetime 10", "quit"])
        self.assertEqual(game["tags"]["top"], r"Mock: \x1B[1m#1")
        self.assertIn("does not list the option 'Clear Hash'", self.talk)
        self.assertNotIn("the option 'OwnBook", self.talk)

    def test_another_start(self):
        self.games(mock("well"), "-", "oware 1-2-3-4-5-6-6-5-4-3-2-1-3-3-N")
        self.assertIn("position fen 1-2-3-4-5-6-6-5-4-3-2-1-3-3-N", self.lines("heard.txt"))

    def test_harmless_habits(self):
        for how in ["crlf", "twice"]:
            self.assertEqual([len(game["moves"]) for game in self.games(mock(how), "--games 2")], [4, 4])

    def test_one_that_must_be_told_to_stop(self):
        self.assertEqual(len(self.games(mock("waits"), "--grace 4 --max-moves 2")[0]["moves"]), 2)

    def test_two_engines(self):
        # B5 sows a stone into T6, which is then the first legal move again.
        games = self.games(mock("well"), f"--bottom {mock('well')} --games 2")
        self.assertEqual([game["moves"] for game in games], [["B6", "T6", "B5", "T6"]] * 2)
        self.assertEqual((len(self.lines("pids.txt")), self.lines("heard.txt").count("ucinewgame")), (2, 4))

    def test_dying(self):
        self.assert_forfeits(mock("dies"), "died, with exit status 3")
        self.assert_forfeits("uci:./no-such-engine", "died, with exit status 127")

    def test_the_match_goes_on_with_a_new_process(self):
        self.assertEqual([len(game["moves"]) for game in self.games(mock("dies-once"), "--games 3")], [1, 4, 4])

    def test_two_engines_of_one_name_are_two_players(self):
        # The second is never asked for a move in the first game.
        games = self.games(mock("well"), f"--bottom {mock('dies-once')} --games 2")
        self.assertEqual([game["tags"]["bottom"][-6:] for game in games], ["#1 (1)", "#1 (2)"])
        self.assertEqual(games[0]["tags"]["top"], games[1]["tags"]["bottom"])

    def test_each_side_has_its_own_time_or_nodes(self):
        for options, heard in [("--top-nodes 500", ["go movetime 10", "go nodes 500"]),
                               ("--nodes 70 --bottom-time 2", ["go movetime 2000", "go nodes 70 movetime 10"])]:
            self.setUp()
            self.games(mock("well"), f"--bottom {mock('well')} --max-moves 2 {options}")
            self.assertEqual([line for line in self.lines("heard.txt") if line.startswith("go")], heard)

    def test_each_job_has_its_own_engines(self):
        self.assertEqual(self.games(mock("well"), "--games 6 --jobs 3"), self.games(mock("well"), "--games 6"))
        self.assert_forfeits(mock("dies"), "died, with exit status 3", "--jobs 2")

    def test_hanging_and_flooding(self):
        for how in ["mute", "hangs", "floods", "floods-one-line", "breeds"]:
            with self.subTest(how):
                self.assert_forfeits(mock(how), "did not answer in time", "--grace 0.1")

    def test_one_that_never_reads(self):
        circle = "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S " + "FfAaBbCcDdEe" * 10000 + "F"
        (game,) = self.games("'uci:echo uciok; echo readyok; sleep 600'", "--grace 0.2 -", circle)
        self.assertIn("did not answer in time", game["tags"]["termination"])

    def test_illegal_moves(self):
        for move in ["0000", "Z", "", "quit", "Aa"]:
            self.assert_forfeits(mock(f"says={move}"), f"played the illegal move '{move}'")
        self.assertEqual(self.games(mock("says=A"))[0]["result"], "bottom")

    def test_no_process_is_left_however_it_ends(self):
        for stop, status in [(lambda screen: screen.type("\x03"), -signal.SIGINT), (Terminal.hang_up, -signal.SIGHUP),
                             (lambda screen: screen.process.kill(), -signal.SIGKILL)]:
            self.setUp()
            screen = Terminal(self, f"{PLAY} --top {mock('breeds')} --time 500 > game")
            wait_until(lambda: "go movetime 500000" in self.lines("heard.txt"))
            self.assertGreater(len(self.survivors()), 1)
            stop(screen)
            self.assertEqual(screen.wait(), status)
            if status == -signal.SIGKILL:
                wait_until(lambda: not self.survivors())
            else:
                game = json.loads(self.lines("game")[0])
                self.assertEqual((self.survivors(), len(game["moves"]), "termination" in game["tags"]), ([], 1, False))

    def test_our_own_engine(self):
        (game,) = self.games("'uci:mancala-analyse --uci -r kalah'", "-r kalah --max-moves 200")
        self.assertNotIn("termination", game["tags"])

    def test_our_own_engine_with_moves_that_are_more_than_a_pit(self):
        for rules in ["um-el-bagara", "kalah,pie=yes", "kalah,pits=16"]:
            with self.subTest(rules):
                engine = f"'uci:mancala-analyse --uci --memory 4 -r {rules}'"
                games = self.games(engine, f"-r {rules} --nodes 300 --games 4 --max-moves 30")
                self.assertNotIn("forfeits", str(games))
