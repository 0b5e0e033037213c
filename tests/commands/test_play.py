"""mancala-play: people, levels, series and records. Outside engines are in test_play_engines.py."""

import json
import re
import signal
from collections import Counter

from shell import ROOT, SANITIZED, Shell
from terminal import Terminal, wait_until

TWO = "mancala-play --top human"
RANDOM = "mancala-play --bottom random --top random"
# Bottom's only move, B1, ends in the store and the game.
LAST_MOVE = "kalah B|00|1,0|0,1|05"


class Play(Shell):
    def games(self, command, text="", status=0):
        """The records that a command writes, which must be valid, and its talk."""
        out, err = self.sh(f"{command} -t json", text, status)
        self.out("mancala-validate", out)
        return [json.loads(line) for line in out.splitlines()], err

    def moves(self, command, text):
        (game,), err = self.games(command, text)
        return ",".join(game.get("moves", [])), err

    def saved(self, name="game.yaml"):
        return json.loads(self.out(f"mancala-convert -t json {name}"))


class Typing(Play):
    def test_any_notation_and_any_layout(self):
        for typed in ["A\nc\nB\n", "B6,T4,B5", "b6 t4 b5\n", "B 6\nT 4 b 5\n", "1 3 2\n", "1. A c 2. B\n", "AcB\n", "\ufeffA\r\nc\r\n\r\nB\r\n",
                      "# a game\n1.A {good, this} c; B.\n", "B6,T4,B5,??.\n", "a1e1 d2a1 b1f2\n", "15 (0) 31 (0) 2\n"]:
            with self.subTest(typed):
                moves, err = self.moves(f"{TWO} -r oware", typed)
                self.assertEqual(moves, "B6,T4,B5")
                self.assertNotIn("not a move", err)

    def test_an_illegal_move_says_why_and_asks_again(self):
        moves, err = self.moves(f"{TWO} -r kalah", "B4\nB4\nT1 B1\nB9\nhlep\n\x1b[2J\n" + "x" * 100000 + "\nB1\n")
        self.assertEqual(moves, "B4,B1")
        for says in ["empty", "rest of that line", "did you mean 'help'?", "B9"]:
            self.assertIn(says, err)
        self.assertNotIn("\x1b", err)
        self.assertLess(max(map(len, err.splitlines())), 300)

    def test_a_lone_human_may_use_either_case(self):
        self.assertEqual(self.moves("mancala-play -r oware --top random", "c\n")[0][:3], "B4,")
        self.assertEqual(self.moves(f"{TWO} -r oware", "c\n")[0], "")

    def test_the_prompt_has_the_labels_and_a_long_relay_is_told_in_short(self):
        self.assertIn("Bottom (1 2 3 4 5 6 7 8 9)> ", self.moves(f"{TWO} -r togyzkumalak", "")[1])
        err = self.moves(f"{TWO} -r bay-khom", "B3r T2")[1]
        self.assertRegex(err, r"(?s)4 stones from B3 to T2.*relayed 14 times")
        self.assertNotIn("5 stones from T2", err)

    def test_a_bare_number_is_explained_once(self):
        self.assertEqual(re.findall(r"order, so (.*)\.", self.moves(f"{TWO} -r kalah", "3 6\n")[1]), ["3 is B4"])

    def test_the_words_that_only_tell(self):
        for word, says in [("guide", "B4 ends in the store"), ("help", "resign"), ("RULES", self.rules_of_kalah())]:
            moves, err = self.moves(f"{TWO} -r kalah", f"{word}\nquit\nB1\n")
            self.assertEqual(moves, "")
            self.assertIn(says, err)

    def rules_of_kalah(self):
        return self.out("mancala-convert --describe kalah").splitlines()[-1]

    def test_hint(self):
        # B1 goes again and B2 then captures; B2 first gives the capture up.
        self.out("echo 'kalah B|00|0,9|1,1|00' > start")
        self.assertIn("Try B1.", self.moves(f"{TWO} start", "hint\n")[1])

    def test_a_hint_does_not_change_the_game(self):
        play = "mancala-play -r oware --seed 5"
        self.assertEqual(self.moves(play, "hint A hint B hint C")[0], self.moves(play, "A B C")[0])

    def test_undo(self):
        self.assertEqual(self.moves(f"{TWO} -r oware", "A c undo d")[0], "B6,T3")
        self.assertEqual(self.moves("mancala-play -r oware", "A undo")[0], "")
        self.assertEqual(self.moves("mancala-play -r kalah", "B4 B1 undo")[0], "B4")
        moves, err = self.moves("mancala-play --top random --seed 1", "undo")
        self.assertRegex(moves, r"^T\d(,T\d)*$")
        self.assertIn("no move to take back", err)

    def test_resign_and_draw(self):
        for typed, result, why in [("A resign", "bottom", "Top resigns"), ("resign", "top", "Bottom resigns"), ("A draw", "draw", "Draw agreed")]:
            (game,), _ = self.games(f"{TWO} -r oware", typed)
            self.assertEqual((game["result"], game["tags"]["termination"]), (result, why))

    def test_the_computer_takes_a_draw_only_when_it_is_not_ahead(self):
        for top, bottom, accepts in [(0, 20, True), (20, 0, False)]:
            self.out(f"echo 'kalah B|{top}|2,2|2,2|{bottom}' > start")
            (game,), err = self.games("mancala-play start", "draw")
            self.assertEqual((game.get("result") == "draw", "declines" not in err), (accepts, accepts))

    def test_the_loser_starts(self):
        games, err = self.games(f"{TWO} -r oware --games 5 --names 'Ann, Bob'", "A resign\na B resign\na resign\nA draw\na")
        self.assertEqual([game["moves"][0] for game in games], ["B6", "T6", "T6", "B6", "T6"])
        self.assertEqual({(game["tags"]["bottom"], game["tags"]["top"]) for game in games}, {("Ann", "Bob")})
        self.assertEqual(err.splitlines()[-1], "Score: Ann 2.5, Bob 1.5 (+2 =1 -1, 1 unfinished)")

    def test_swap(self):
        self.assertEqual(self.moves(f"{TWO} -r kalah,pie=yes", "B6 swap")[0], "B6,swap")

    def test_turn(self):
        self.assertEqual(self.moves(f"{TWO} -r oware --turn top", "a B")[0], "T6,B5")

    def test_a_game_that_cannot_be_written_is_shown(self):
        self.assertRegex(self.sh(f"{TWO} -r oware > /dev/full", "A c", status=2)[1], r"(?s)here it is.*B6, T4")
        self.assertRegex(self.sh(f"{TWO} -r bay-khom -t letters", "B3r", status=1)[1], r"(?s)here it is.*B3r")


class TakingUp(Play):
    RECORD = """rules: oware
tags: {event: Club night, bottom: Ann, top: Bob}
comment: Before
moves: [{move: B6, comment: Why?, marks: "!", variations: [[B5, T1]]}, {move: T4, comment: Last}]
"""

    def test_all_that_the_record_has_stays(self):
        (self.folder / "game.yaml").write_text(self.RECORD)
        before = self.saved()
        self.assertEqual(self.games("mancala-play game.yaml")[0], [before])
        for command, typed in [(TWO, "B"), (TWO, "undo c B"), (f"{RANDOM} --names Ann,Bob", "")]:
            (game,), _ = self.games(f"{command} game.yaml", typed)
            self.assertEqual((game["tags"], game["comment"], game["moves"][:2]), (before["tags"], "Before", before["moves"]))
            self.assertGreater(len(game["moves"]), 2)
        (game,), _ = self.games(f"{TWO} --names ,Cy game.yaml", "undo d")
        self.assertEqual((game["tags"]["bottom"], game["tags"]["top"], game["moves"]), ("Ann", "Cy", [before["moves"][0], "T3"]))

    def test_a_series_keeps_the_names_unless_sides_change(self):
        (self.folder / "game.yaml").write_text(self.RECORD)
        games, err = self.games(f"{TWO} --games 2 game.yaml", "resign")
        self.assertEqual([(game["tags"]["top"], len(game["moves"])) for game in games], [("Bob", 2), ("Bob", 0)])
        self.assertIn("Score: human (1) 0, human (2) 1", err)
        games, _ = self.games(f"{RANDOM} --top computer:1 --games 2 game.yaml")
        self.assertEqual([game["tags"]["top"] for game in games], ["computer:1", "random"])

    def test_whoever_played_a_side_goes_on_with_it(self):
        for first, names, plies in [("--top human --names Mum,Tom", ["Mum", "Tom"], 1), ("--top human", ["human (1)", "human (2)"], 1),
                                    ("--top computer:1", ["human", "computer:1"], 2), ("--bottom random --top human", ["random", "human"], 2)]:
            with self.subTest(first):
                self.sh(f"mancala-play -r oware --seed 1 {first} > game.yaml")
                (game,), _ = self.games("mancala-play game.yaml", "1")
                self.assertEqual(game["tags"], dict(zip(["bottom", "top"], names)))
                self.assertEqual(len(game["moves"]) - len(self.saved().get("moves", [])), plies)

    def test_the_advice_on_quitting_seats_the_same_players(self):
        for first, plies in [("--top human -t moves", 1), ("--top computer:1 --names \"Jo O'Neil,\\$Hal\"", 2)]:
            advice = self.sh(f"mancala-play -r oware {first} > FILE")[1].split("To go on with it: ")[1]
            self.sh(advice, "A")
            game = self.saved("NEW-FILE")
            self.assertEqual(len(game["moves"]), plies)
        self.assertEqual(game["tags"], {"bottom": "Jo O'Neil", "top": "$Hal"})

    def test_nobody_plays_under_another_s_name(self):
        (self.folder / "game.yaml").write_text(self.RECORD)
        self.sh("mancala-play --top computer:2 game.yaml > next.yaml", "B")
        self.assertEqual(self.saved("next.yaml")["tags"],
                         {"event": "Club night", "bottom": "Ann", "top": "computer:2", "takeover": "Top was Bob before move 3"})
        (game,), _ = self.games(f"{TWO} next.yaml")
        self.assertEqual((game["tags"]["top"], game["tags"]["takeover"]),
                         ("human (2)", "Top was Bob before move 3; Top was computer:2 before move 5"))

    def test_every_format_that_holds_a_game(self):
        for name in ["yaml", "json", "moves", "letters", "pgn", "ogn", "playstrategy"]:
            for first, then, whole in [("A c", "B", "B6,T4,B5"), ("", "A", "B6")]:
                with self.subTest(name, first=first):
                    self.sh(f"{TWO} -r oware -t {name} > game", first)
                    (game,), _ = self.games(f"{TWO} game", then)
                    self.assertEqual((game["rules"], ",".join(game["moves"])), ("oware", whole))

    def test_no_record_of_a_file_is_lost(self):
        self.out(f"printf '%s\\n' '{LAST_MOVE} B1' 'oware A' 'oware AA' 'oware B' > games")
        games, err = self.games(f"{TWO} games", "c quit", status=1)
        self.assertEqual([game["moves"] for game in games], [["B1"], ["B6", "T4"], ["B5"]])
        self.assertIn("games:1:1: note: this game is over", err)

    def test_a_record_never_names_a_command(self):
        (self.folder / "game.yaml").write_text("rules: oware\ntags: {top: 'uci:touch ran', bottom: 'uci:touch ran'}\nmoves: [B6]\n")
        self.games("mancala-play game.yaml")
        self.assertFalse((self.folder / "ran").exists())

    def test_the_limit_on_moves(self):
        self.out(f"{RANDOM} -r oware --seed 1 --max-moves 5 > game.yaml")
        self.assertEqual((len(self.saved()["moves"]), self.saved()["tags"]["termination"]), (5, "Stopped at the limit, after 5 moves"))
        self.assertNotIn("termination", self.games(f"{RANDOM} --seed 1 game.yaml")[0][0]["tags"])
        self.out("echo 'oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S' > circle")
        self.assertEqual(len(self.games(f"{RANDOM} circle")[0][0]["moves"]), 2000)

    def test_an_empty_file(self):
        self.assertIn("no record", self.sh(": > game.yaml; mancala-play game.yaml", status=1)[1])


class Matches(Play):
    def test_every_rule_set(self):
        names = re.findall(r'^    \{"([a-z-]+)", [A-Z]', (ROOT / "lib/catalog/table.c").read_text(), re.M)
        self.assertGreater(len(names), 50)
        for rules in [*names, "kalah,pie=yes", "kalah,pits=16", "oware,pits=1"]:
            with self.subTest(rules):
                self.assertEqual(len(self.games(f"mancala-play -r {rules} --bottom random --games 2 --openings 2 --seed 1")[0]), 2)
                self.assertEqual(len(self.games(f"{RANDOM} -r {rules} --games 20 --seed 1")[0]), 20)
                if rules in names[names.index("bao"):]:
                    continue  # a move on four rows has questions, which test_play_boards answers
                # What the prompt offers can be typed.
                offered = re.search(r"\((.*)\)> ", self.sh(f"{TWO} -r {rules}")[1])[1].split()
                games, _ = self.games(f"{TWO} -r {rules} --games 2", f"guide rules {offered[-1]} resign")
                self.assertEqual(len(games[0]["moves"]), 1)

    def test_seed(self):
        for who in ["random", "computer:1", "computer:5", "computer:8"]:
            play = f"mancala-play -r oware --bottom {who} --top random --max-moves 10 --seed"
            self.assertEqual(self.out(f"{play} 7"), self.out(f"{play} 7"))
            self.assertNotEqual(self.out(f"{play} 7"), self.out(f"{play} 18446744073709551615"))
        self.assertNotEqual(self.out(f"{RANDOM} -r oware"), self.out(f"{RANDOM} -r oware"))

    def test_each_legal_move_is_as_likely(self):
        # Empty pits and, in oware, pits that do not feed are passed over. 3000 games give 1000 +- 26.
        for start, moves in [("kalah B|00|1,1,1,1,1,1|1,0,0,1,1,0|00", "B6 B3 B2"), ("oware B|17|0,0,0,0,0,0|6,1,0,3,1,3|17", "B6 B3 B1"),
                             ("weg B|00|1,1,1,1,1,1|1,0,0,1,1,0|00", "B6 B3 B2")]:
            self.out(f"echo '{start}' > start")
            played = Counter(game["moves"][0] for game in self.games(f"{RANDOM} --games 3000 --max-moves 1 --seed 1 start")[0])
            self.assertEqual(set(played), set(moves.split()))
            self.assertLess(max(abs(count - 1000) for count in played.values()), 100)

    def test_memory_is_flat(self):
        if SANITIZED:
            self.skipTest("a sanitizer needs the address space")
        self.assertEqual(self.sh(f"ulimit -v 16000; {RANDOM} -r kalah --games 200000 --max-moves 45 -t moves | wc -l")[0], "200000\n")

    def test_pairs_share_an_opening_and_change_sides(self):
        def openings(who):
            games, _ = self.games(f"{RANDOM} --top {who} -r oware --games 6 --openings 6 --seed 3 --names A,B")
            self.assertEqual("".join(game["tags"]["bottom"] for game in games), "ABABAB")
            return [tuple(game["moves"][:6]) for game in games]

        found = openings("random")
        self.assertEqual((found[::2], len(set(found))), (found[1::2], 3))
        self.assertEqual(openings("computer:1"), found)

    def test_an_opening_does_not_end_the_game(self):
        self.out(f"echo '{LAST_MOVE}' > start")
        self.assertEqual(self.moves("mancala-play --openings 9 start", "")[0], "")

    def test_the_score_and_its_error(self):
        # Whoever has Bottom wins. 52 of 104 has a variance of 1/4, and 1.96 * sqrt(1/4 / 104) is 9.6%.
        self.out(f"echo '{LAST_MOVE}' > start")
        self.assertEqual(self.games(f"{RANDOM} --games 100 --names A,B start")[1].splitlines(), [
            "Score: A 50, B 50 (+50 =0 -50)", "A scores 50.0% ± 9.6%",
            "Elo difference: +0 (-68 to +68)",  # 400 log(59.61 / 40.39)
            "By side: Bottom 100, Top 0; A as Bottom +50 =0 -0, as Top +0 =0 -50"])

    def test_a_higher_level_wins(self):
        for rules in ["oware", "kalah"]:
            _, err = self.games(f"mancala-play -r {rules} --bottom computer:5 --top computer:1 --games 10 --seed 1")
            self.assertGreaterEqual(float(re.search(r"scores ([\d.]+)%", err)[1]), 80)

    def test_bad_usage(self):
        for options, says in [("--top compter", "did you mean 'computer'?"), ("--top computer:0", "from 1 to 9"), ("--top computer:10", "from 1 to 9"),
                              ("--top random:2", "takes human"), ("--bottom uci:", "needs a command"), ("--names Ann", "two names"),
                              ("--time nan", "seconds"), ("--time 1s", "seconds"), ("--games 0", "whole number"), ("--seed -1", "whole number"),
                              ("--top-option A=1", "needs --top uci"), ("--jobs 2", "two programs"), ("--sprt 0,5", "two programs"),
                              ("--bottom random --jobs 0", "whole number"), ("--top-nodes 9", "needs --top computer:9"),
                              ("--nodes 0", "whole number"), ("--top computer:9 --top-time 0", "--top-time takes"),
                              *((f"--bottom random --sprt {bounds}", "lower first") for bounds in ["5", "5,0", "0,", ",5", "0,nan", "0,5,9"]),
                              ("-", "standard input"), ("-r kalah,pits=12 -t digits", "--to: ")]:
            out, err = self.sh(f"mancala-play {options}", status=2)
            self.assertEqual(out, "")
            self.assertIn(says, err)


class OnATerminal(Play):
    def test_a_game(self):
        screen = Terminal(self, "mancala-play -r oware --names Ann,Hal > game.yaml")
        self.assertRegex(screen.until("Bottom (A B C D E F)> "), r"f +e +d +c +b +a +Hal")
        screen.type("G\n")
        screen.until("Bottom (A B C D E F)> ")
        screen.type("C\n")
        shown = screen.until(")> ")
        self.assertRegex(shown, r"(?s)\x1b\[1;.*Bottom plays C.*Top plays [a-f]")
        while ")> " in shown:
            screen.type(re.findall(r"Bottom \((.)", shown)[-1] + "\n")
            shown = screen.until(")> ", or_end=True)
        self.assertEqual(screen.wait(), 0)
        self.assertRegex(shown, "wins|[Dd]raw")
        self.out("mancala-validate --finished game.yaml")

    def test_no_color_and_the_top_player_s_view(self):
        shown = Terminal(self, "env NO_COLOR=1 mancala-play -r oware --bottom random --top human > game.yaml").until(")> ")
        self.assertNotIn("\x1b", shown)
        self.assertRegex(shown, r"(?s)F +E +D.*a +b +c")

    def test_every_way_to_stop_keeps_the_game(self):
        waiting = (f"{TWO} -r oware", ")> ")
        thinking = ("mancala-play -r oware --top computer:9 --time 500", "Bottom plays A")
        for (command, sign), stop, status in [
            (waiting, lambda screen: screen.type("quit\n"), 0),
            (waiting, lambda screen: screen.type("\x04"), 0),
            (waiting, lambda screen: screen.type("c\x03"), -signal.SIGINT),
            (waiting, lambda screen: screen.process.terminate(), -signal.SIGTERM),
            (waiting, Terminal.hang_up, None),
            (thinking, lambda screen: screen.type("\x03\x03"), -signal.SIGINT),
            (thinking, Terminal.hang_up, -signal.SIGHUP),
        ]:
            screen = Terminal(self, f"{command} > game.yaml")
            screen.until(")> ")
            screen.type("A\n")
            screen.until(sign)
            stop(screen)
            self.assertIn(screen.wait(), [0, -signal.SIGHUP] if status is None else [status])
            self.assertEqual(self.saved()["moves"], ["B6"])

    def test_a_match_shows_progress_and_ends_whole(self):
        screen = Terminal(self, f"{RANDOM} --top computer:4 -r kalah --games 99999999 -t moves > games")
        screen.until("% ± ")
        screen.type("\x03")
        counts = re.search(r"\(\+(\d+) =(\d+) -(\d+)(?:, (1) unfinished)?\)", screen.until(" scores ")).groups("0")
        self.assertEqual(screen.wait(), -signal.SIGINT)
        self.assertEqual(len(self.out("mancala-convert -t moves games").splitlines()), sum(map(int, counts)))

    def test_progress_within_a_slow_game(self):
        Terminal(self, f"{RANDOM} --top computer:9 -r togyzkumalak --time 0.2 > games").until("game 1 of 1, move ")

    def test_ctrl_c_while_it_waits_for_a_record(self):
        screen = Terminal(self, f"{RANDOM} -t moves - > games")
        screen.type("oware A\n\n")
        wait_until(lambda: (self.folder / "games").exists() and (self.folder / "games").stat().st_size)
        screen.type("\x03")
        self.assertEqual(screen.wait(), -signal.SIGINT)
