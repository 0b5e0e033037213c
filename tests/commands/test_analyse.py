"""mancala-analyse and alchemy-replay as commands. The Check suites test what they find."""

import json
import re
import subprocess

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
            "rules": "kalah,pits=2,stones=1", "position": "B|00|01,01|01,01|00", "value": 2, "exact": True, "chances": 1, "best": "B1",
            "line": ["B1", "B2"], "moves": [{"move": "B1", "value": 2, "exact": True, "chances": 1},
                                            {"move": "B2", "value": -2, "exact": True, "chances": 0}]})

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

    def test_moves_that_are_no_plain_pit(self):
        # Bottom's extra move captures, and ends the game at 3-1 before Top could swap.
        self.assertEqual(self.first_line("", "kalah(2,1),pie=yes")[-3:], ["+2", "exact", "B1"])
        self.assertIn("\n  swap ", self.out("mancala-analyse --depth 2", "kalah,pie=yes B1"))
        self.assertEqual(len(re.findall(r"^  B\dr ", self.out("mancala-analyse --depth 2", "bay-khom"), re.M)), 5)

    def test_another_goal_counts_all_the_stones(self):
        # Bottom is behind, but clears the row with the only move.
        self.assertEqual(self.first_line("", "waurie B|09|01,01|00,01|00")[-3:], ["+12", "exact", "B1"])

    def test_notation(self):
        for notation, line in [("post", "B1 B2"), ("letters", "B A"), ("digits", "2 1")]:
            self.assertIn(f"  line: {line}\n", self.out(f"mancala-analyse --notation {notation}", "kalah(2,1)"))

    def test_each(self):
        values = [json.loads(line)["value"] for line in self.out("mancala-analyse --each -t json", "kalah(2,1) B1,B2").splitlines()]
        self.assertEqual(values, [2, 2, -2])

    def test_its_rows_join_the_table_of_moves(self):
        games = "kalah(2,1) B1,B2\nkalah(2,1) B2,B2\nkalah(2,1) B2\n"
        ours, theirs = ({(row["record"], row["ply"]): row["position"] for row in map(json.loads, self.sh(command, games, 1)[0].splitlines())}
                        for command in ("mancala-analyse --each -t json", "mancala-table --of moves -t json"))
        self.assertEqual(list(ours), [(1, 1), (1, 2), (1, 3), (3, 1), (3, 2)])
        self.assertEqual({key: ours[key] for key in theirs}, theirs)

    def test_people_get_the_players_notation(self):
        for record, move in [("togyzkumalak B3", r"\d\d"), ("oware B3", "[a-f]"), ("bao B14", r"\d[LR]\*?"), ("kalah B3", r"T\d")]:
            self.assertRegex(self.first_line("--depth 1", record)[-1], f"^{move}$")
            self.assertRegex(json.loads(self.out("mancala-analyse --depth 1 -t json", record))["best"], r"^T\d")

    def test_any_number_of_moves(self):
        legal = json.loads(self.out("mancala-table --of moves -t json", self.sh("mancala-play -r msuwa --bottom random --top random --max-moves 1")[0]))["legal"].split()
        moves = [move["move"] for move in json.loads(self.out("mancala-analyse --depth 1 -t json", "msuwa"))["moves"]]
        self.assertGreater(len(moves), 1000)
        self.assertEqual(sorted(moves), sorted(legal))

    def test_a_proof_where_stones_circle(self):
        self.assertEqual(self.first_line("--exact", "oware B|22|0,1,0,0,0,1|1,0,0,0,1,0|22")[-2], "exact")

    def test_a_proof_without_an_end_is_given_up(self):
        out, err = self.sh("mancala-analyse --exact", "oware B|18|1,1,1,1,1,1|1,1,1,1,1,1|18")
        self.assertRegex(err, "^<stdin>:1:1: note: .*depends on the path")
        self.assertNotRegex(out.splitlines()[0], "exact")

    def test_a_board_where_captures_never_cease(self):
        self.assertRegex(self.first_line("--nodes 1", "custom(9,100),makes=even,makes-row=any,pie=yes")[-2], "^depth=1$")

    def test_nodes_repeat(self):
        for rules in "oware\n", "kalah,stones=3\n":
            self.assertEqual(self.out("mancala-analyse --nodes 30000", rules * 2), self.out("mancala-analyse --nodes 30000", rules) * 2)

    def test_bad_options(self):
        for options, words in [("--threads 0", "1 to 64"), ("--depth 4x", "'4x'"), ("--threshold 2", "needs --annotate"),
                               ("--uci --exact", "--exact"), ("--uci game.txt", "no file"), ("--notation pairs", "letters"),
                               ("--annotate -t moves", "holds comments"), ("--puzzles --annotate", "--annotate"), ("--book x", "needs")]:
            self.assertIn(words, self.sh(f"mancala-analyse {options}", status=2)[1])


class Engine(Shell):
    def answers(self, commands, options=""):
        return [line for line in self.out(f"mancala-analyse --uci {options}", commands).splitlines() if not line.startswith("info depth")]

    def test_greeting(self):
        lines = self.answers("uci\r\nsetoption name Hash value 8\r\nisready\r\nquit\r\nisready\r\n")
        self.assertEqual((lines[0].split()[:2], lines[-2:]), (["id", "name"], ["uciok", "readyok"]))

    def test_it_takes_the_winning_capture(self):
        # F makes Top's a three, and so Bottom's 25.
        out = self.out("mancala-analyse --uci", "position fen 1-0-0-0-0-1-2-1-0-0-0-3-22-18-S\ngo depth 2\n")
        self.assertRegex(out, r"info depth 2 score cp 700 .* pv F\nbestmove F\n$")

    def test_moves_and_rules(self):
        self.assertEqual(self.answers("position startpos moves B\ngo\nposition startpos moves B A\ngo\n", "-r 'kalah(2,1)'"),
                         ["bestmove A", "bestmove 0000"])
        self.assertRegex(self.answers("position startpos moves Ar\ngo depth 2\n", "-r bay-khom")[0], "^bestmove [a-e]")

    def test_searchmoves(self):
        self.assertEqual(self.answers("go searchmoves A depth 3\ngo searchmoves A B\ngo\n", "-r 'kalah(2,1)'"),
                         ["bestmove A ponder a", "bestmove B ponder A", "bestmove B ponder A"])

    def test_unknown_words_are_skipped(self):
        self.assertEqual(self.answers("joho isready\nposition now startpos moves B\ngo quickly depth 2\n", "-r 'kalah(2,1)'"), ["readyok", "bestmove A"])

    def test_multipv(self):
        out = self.out("mancala-analyse --uci -r 'kalah(2,1)'", "setoption name MultiPV value 5\ngo\n")
        self.assertEqual(re.findall(r"multipv (\d) score cp (\S+) .* pv (\w)", out)[-2:], [("1", "200", "B"), ("2", "-200", "A")])

    def test_a_low_level_slips(self):
        answers = self.answers("setoption name Level value 1\n" + "go\n" * 60, "-r 'kalah(2,1)'")
        self.assertEqual({answer.split()[1] for answer in answers}, {"A", "B"})

    def test_the_command_line_bounds_every_search(self):
        for go in "go depth 9", "go movetime 100000", "go infinite", "go":
            self.assertLessEqual(max(map(int, re.findall(r"depth (\d+)", self.out("mancala-analyse --uci --depth 3", f"{go}\n")))), 3)
        self.assertLess(int(re.findall(r"nodes (\d+)", self.out("mancala-analyse --uci --nodes 5000", "go nodes 9000000\n"))[-1]), 10000)

    def test_it_waits_in_a_finished_game(self):
        with subprocess.Popen(["mancala-analyse", "--uci", "-r", "kalah(2,1)"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                              bufsize=1, env=self.environment) as engine:
            self.addCleanup(engine.kill)
            for said, answer in [("position startpos moves BA\ngo infinite\nisready", "readyok"), ("isready", "readyok"), ("stop", "bestmove 0000")]:
                engine.stdin.write(f"{said}\n")
                self.assertEqual(engine.stdout.readline(), f"{answer}\n")

    def test_it_keeps_its_table(self):
        out = self.out("mancala-analyse --uci", "go depth 9\ngo depth 9\nucinewgame\ngo depth 9\n")
        first, second, fresh = map(int, re.findall(r"nodes (\d+).*\nbestmove", out))
        self.assertEqual(fresh, first)
        self.assertLess(second, first)

    def test_it_stops_when_told(self):
        for go, end in [("infinite", "stop"), ("movetime 9000000", "stop"), ("ponder movetime 1", "ponderhit"), ("depth 400", "quit")]:
            with subprocess.Popen(["mancala-analyse", "--uci"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
                                  bufsize=1, env=self.environment) as engine:
                self.addCleanup(engine.kill)
                engine.stdin.write(f"go {go}\n")
                self.assertIn("info depth", engine.stdout.readline())
                engine.stdin.write("isready\n")
                self.assertEqual(next(line for line in engine.stdout if not line.startswith("info")), "readyok\n")
                engine.stdin.write(f"nonsense\n{end}\n")
                self.assertRegex(next(line for line in engine.stdout if not line.startswith("info")), "^bestmove [A-F]")

    def test_it_survives_any_line(self):
        bad = [b"\0\xff\x1b[2J", b"x" * 5000000, b"position", b"position fen", b"position fen 1-2-3", b"setoption",
               b"setoption name Hash value -1", b"setoption name Colour value red", b"position startpos moves AA"]
        lines = self.answers(b"\n".join(bad) + b"\ngo\nposition startpos\ngo depth -5 movetime\n")
        self.assertEqual([line.startswith("info string error: ") for line in lines], [True] * len(bad) + [False, True, False])
        self.assertEqual(lines[-3], "bestmove 0000")
        self.assertRegex(lines[-1], "^bestmove [A-F]")
        self.assertNotIn("\x1b", lines[0])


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
