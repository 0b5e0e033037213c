"""mancala-table."""

import csv
import io
import json
import random
import unicodedata
from collections import Counter
from fractions import Fraction

from shell import Shell

SWISS = "testdata/swiss.pgn"


def games(*played):
    """Records from (bottom, top, result) or (bottom, top, result, round)."""
    return "".join(f'[White "{game[0]}"]\n[Black "{game[1]}"]\n[Round "{game[3] if game[3:] else "?"}"]\n\n{game[2]}\n\n'
                   for game in played)


def width(text):
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)


class Table(Shell):
    def objects(self, options, text=""):
        return [json.loads(line) for line in self.out(f"mancala-table -t json {options}", text).splitlines()]

    def rows(self, options, text=""):
        return [list(row.values()) for row in self.objects(options, text)]

    def cells(self, options, text=""):
        return list(csv.reader(io.StringIO(self.out(f"mancala-table -t csv {options}", text).removeprefix("\ufeff"))))

    def notes(self, text):
        return [line.removeprefix("mancala-table: note: ") for line in self.sh("mancala-table", text)[1].splitlines()]


class Players(Table):
    def test_a_tournament_worked_by_hand(self):
        self.assertEqual(list(self.objects(SWISS)[0]),
                         ["player", "games", "wins", "draws", "losses", "points", "buchholz", "sonneborn-berger", "place"])
        self.assertEqual([row[:-1] for row in self.rows(SWISS)], [
            ["Ann", 3, 2, 1, 0, 2.5, 1 + 2.5 + 1.5, 1 + 2.5 / 2 + 1.5], ["Farida", 3, 2, 1, 0, 2.5, 0 + 2.5 + 1, 2.5 / 2 + 1],
            ["Dana", 3, 1, 1, 1, 1.5, 0.5 + 0 + 2.5, 0.5 / 2], ["Bo", 3, 1, 0, 2, 1, 2.5 + 0.5 + 2.5, 0.5],
            ["Cy", 3, 0, 1, 2, 0.5, 1.5 + 1 + 0, 1.5 / 2], ["Ерлан", 3, 0, 0, 3, 0, 2.5 + 1.5 + 0.5, 0]])
        self.assertEqual([row[5:8] for row in self.rows(f"--points 3,1,0 {SWISS}")],
                         [[7, 14, 10.5], [7, 10, 6.5], [4, 8, 0.5], [3, 15, 1], [1, 7, 2], [0, 12, 0]])

    def test_sonneborn_berger_breaks_the_ties_of_a_round_robin(self):
        text = games(*((won, lost, "1-0") for won, lost in ["YX", "YW", "XW", "WZ", "ZY", "ZX"]))
        self.assertEqual([[row[0], *row[5:8]] for row in self.rows("", text)],
                         [["Z", 2, 4, 3], ["Y", 2, 4, 2], ["W", 1, 5, 2], ["X", 1, 5, 1]])

    def test_random_tournaments_against_the_definitions(self):
        chance = random.Random(18)
        for points in ["1,0.5,0", "0.3,0.1,0", "1,0,-1", "3,1.25,1"]:
            worth = dict(zip("WDL", map(Fraction, points.split(","))))
            fortunes = {"1-0": "WL", "0-1": "LW", "1/2-1/2": "DD", "0-0": "LL"}
            played = [(*(f"p{n}" for n in chance.sample(range(9), 2)), chance.choice(list(fortunes))) for _ in range(40)]
            seen = [(game[i], game[1 - i], fortunes[game[2]][i]) for game in played for i in (0, 1)]
            total, buchholz, berger = Counter(), Counter(), Counter()
            for player, _, fortune in seen:
                total[player] += worth[fortune]
            for player, other, fortune in seen:
                buchholz[player] += total[other]
                berger[player] += total[other] * {"W": 1, "D": Fraction(1, 2), "L": 0}[fortune]
            order = sorted(total, key=lambda p: (-total[p], -buchholz[p], -berger[p], p))
            self.assertEqual([[row[0], *map(Fraction, row[5:8])] for row in self.cells(f"--points {points}", games(*played))[1:]],
                             [[p, total[p], buchholz[p], berger[p]] for p in order])

    def test_spellings_of_one_name(self):
        spellings = [" Jose\u0301  Paz", "JOSÉ PAZ", "josé\u00a0paz ", "José Ｐaz"]
        text = games(*((name, "ӘСЕЛ", "1-0") for name in spellings), ("әсел", "Bo 1 1", "1-0"), ("Bo 11", "Әсел", "0-1"))
        self.assertEqual([row[:2] for row in self.rows("", text)], [["José Paz", 4], ["ӘСЕЛ", 6], ["Bo 1 1", 1], ["Bo 11", 1]])

    def test_letters_and_signs_that_have_several_shapes(self):
        for one, other, players in [("YILDIZ", "Yıldız", 2), ("İPEK", "ipek", 2), ("I\u0307pek", "Ipek", 2), ("O'Neil", "O’Neil", 2),
                                    ("Ali-Zade", "Ali–Zade", 2), ("STRAUSS", "Strauß", 2), ("Jo Ann", "Joann", 3), ("José", "Jose", 3)]:
            text = games((one, "Bo", "1-0"), (other, "Bo", "1-0"))
            self.assertEqual(self.sh("mancala-table -t json", text)[0].count("\n"), players, one)
            self.assertEqual(self.out(f'mancala-select -c --player "{one}"', text), "1\n" if players == 3 else "2\n")

    def test_players_under_the_names_of_pgn_in_another_format(self):
        self.assertEqual([row[0] for row in self.rows("", '{"tags": {"White": "Ann", "Black": "Bo"}, "result": "top"}')], ["Bo", "Ann"])

    def test_one_note_counts_the_games_left_out(self):
        text = games(("Ann", "Bo", "1-0"), ("Ann", "Cy", "*"), ("?", "Bo", "1-0"), ("Ann", "?", "0-1"), ("Bo", "bo", "1-0"))
        self.assertEqual(self.notes(text), ["4 games are left out: 1 with no result, 2 without both names, 1 with one player on both sides"])
        self.assertEqual(self.sh("mancala-table -t csv | cut -d, -f1,2", text)[0], "player,games\nAnn,1\nBo,1\n")

    def test_a_bad_record_is_reported_and_left_out(self):
        out, err = self.sh("mancala-table -t csv testdata/club.pgn", status=1)
        self.assertEqual([line.split(",")[:2] for line in out.splitlines()[1:]], [["Ann", "2"], ["Cy", "1"], ["Bo", "1"]])
        self.assertIn("club.pgn:18:38: error", err)


class Cross(Table):
    def test_a_small_field(self):
        self.assertEqual(self.cells(f"--of cross {SWISS}"), [line.split(",") for line in [
            "place,player,1,2,3,4,5,6,points", "1,Ann,,0.5,1,1,,,2.5", "2,Farida,0.5,,,1,,1,2.5", "3,Dana,0,,,,0.5,1,1.5",
            "4,Bo,0,0,,,1,,1", "5,Cy,,,0.5,0,,0,0.5", "6,Ерлан,,0,0,,0,,0"]])

    def test_several_games_between_two_players(self):
        match = [("Ann", "Bo", "0-1", 1), ("Bo", "Ann", "0-1", 2), ("Ann", "Bo", "1/2-1/2", 3), ("Ann", "Bo", "1-0", 4)]
        self.assertEqual(self.rows("--of cross", games(*match)), [[1, "Ann", "0 1 0.5 1", 2.5], [2, "Bo", "1 0 0.5 0", 1.5]])
        self.assertEqual(self.rows("--of cross", games(*(game[:3] for game in match * 2))), [[1, "Ann", "5 of 8", 5], [2, "Bo", "3 of 8", 3]])

    def test_a_big_field_goes_round_by_round(self):
        first = [(f"p{n:02}", f"p{n + 10}", "1-0", "1.5") for n in range(10)]
        second = [("p00", "p01", "1-0", "Round 2"), ("p10", "p11", "1/2-1/2", 2)]
        for played in [second + first, [game[:3] for game in first + second]]:
            rows = self.cells("--of cross", games(*played))
            place = {row[1]: row[0] for row in rows}
            self.assertEqual(rows[:2], [["place", "player", "round 1", "round 2", "points"], ["1", "p00", "W" + place["p10"], "W2", "2"]])
            self.assertIn([place["p10"], "p10", "L1", "D" + place["p11"], "0.5"], rows)
            self.assertIn([place["p15"], "p15", "L" + place["p05"], "", "0"], rows)


class Openings(Table):
    GAMES = "T3,B1 bottom\nT4,T1,B5 top\nT4,T2 draw\nT4,T2,B1 bottom\nT4,??.\nB4 bottom\n"

    def test_the_next_move_for_the_player_who_began(self):
        self.assertEqual(self.rows("--of openings", self.GAMES), [["T4", 4, 1, 1, 1], ["T3", 1, 0, 0, 1], ["B4", 1, 1, 0, 0]])
        self.assertEqual(self.rows("--of openings --after t4", self.GAMES), [["T4,T2", 2, 0, 1, 1], ["T4,T1", 1, 1, 0, 0]])
        self.assertEqual(self.rows("--of openings --after T5", self.GAMES), [])

    def test_each_move_is_followed_by_its_replies(self):
        self.assertEqual([row[:2] for row in self.rows("--of openings --depth 3", self.GAMES)],
                         [["T4", 4], ["T4,T2", 2], ["T4,T2,B1", 1], ["T4,T1", 1], ["T4,T1,B5", 1], ["T3", 1], ["T3,B1", 1], ["B4", 1]])

    def test_pairs(self):
        self.assertEqual(self.rows(f"--of openings --after '1. 21(10)' {SWISS}"), [["21 76", 3, 0, 2, 1], ["21 32", 2, 1, 0, 1]])

    def test_rules_and_starts_are_kept_apart(self):
        text = "B1\nkalah B1\nkalah,stones=3 B1\nkalah B|0|3,3,3,3,3,3|3,3,3,3,3,3|0 B1\nkalah B|0|1,1|1,1|0 B2\n"
        self.assertEqual([row[:2] for row in self.rows("--of openings", text)],
                         [["kalah,stones=3 B1", 2], ["B1", 1], ["kalah B1", 1], ["kalah B|00|01,01|01,01|00 B2", 1]])

    def test_swaps_moves_backwards_and_a_loss_for_both(self):
        text = "kalah,pie=yes B1,swap 0-0\nkalah,pie=yes B1,T1\nkalah,direction=either B3r,T1\nkalah,direction=either B3,T2\n"
        self.assertEqual(self.rows("--of openings --after B1", text), [["kalah,pie=yes B1,swap", 1, 0, 0, 1], ["kalah,pie=yes B1,T1", 1, 0, 0, 0]])
        self.assertEqual(self.rows("--of openings --after B3r", text), [["kalah,direction=either B3r,T1", 1, 0, 0, 0]])

    def test_the_bar(self):
        self.assertEqual(self.out("mancala-table --of openings", "T4 top\nT4 top\nT4 draw\nT4 bottom\nT4\n").split()[-1], "████▒▒░░··")


class Moves(Table):
    def test_a_game_worked_by_hand(self):
        common = {"record": 1, "rules": "kalah,pits=2,stones=1", "side": "bottom", "result": "bottom", "top_store": 0, "T1": 1, "T2": 1}
        self.assertEqual(self.objects("--of moves", "kalah(2,1) B1,B2"), [
            {**common, "ply": 1, "position": "B|00|01,01|01,01|00", "legal": "B2 B1", "move": "B1", "bottom_store": 0, "B1": 1, "B2": 1},
            {**common, "ply": 2, "position": "B|00|01,01|01,00|01", "legal": "B2", "move": "B2", "bottom_store": 1, "B1": 0, "B2": 1}])

    def test_boards_of_every_size_share_one_header(self):
        text = "kalah(2,1) B1\nkalah(16,3) B16\n"
        head, *rows = self.cells("--of moves", text)
        self.assertEqual(head[:8], ["record", "ply", "rules", "position", "side", "legal", "move", "result"])
        self.assertEqual([{key: cell for key, cell in zip(head, row, strict=True) if cell} for row in rows],
                         [{key: str(value) for key, value in row.items()} for row in self.objects("--of moves", text)])

    def test_text_leaves_room_for_later_games(self):
        lines = self.out("mancala-table --of moves", "T4\nB3,T1\n").splitlines()
        self.assertEqual({line.index(line.split()[-1], -12) for line in lines}, {lines[0].index("result")})

    def test_records_are_numbered_through_all_files_bad_ones_included(self):
        out, _ = self.sh("mancala-table --of moves -t json testdata/club.pgn testdata/club.pgn | jq .record | uniq", status=1)
        self.assertEqual(out.split(), ["1", "3", "4", "6"])

    def test_every_rule_set_agrees_with_replay_and_select(self):
        names = self.out("mancala-convert --list | awk 'rules { print $1 } /^Rule sets/ { rules = 1 }'").split()
        self.assertGreaterEqual(len(names), 61)
        for name in names:
            with self.subTest(name):
                game = self.out(f"generate {name} moves 1 18 60")
                rows = self.objects("--of moves", game)
                positions = [line.split()[line.split()[0][1] != "|"] for line in self.out("mancala-replay --each -t position", game).splitlines()]
                self.assertEqual([row["position"] for row in rows[1:]], positions[1:-1])
                self.assertEqual([row for row in rows if row["move"] not in row["legal"].split()], [])
                opening = ",".join(row["move"] for row in rows)
                self.assertEqual(self.out(f"mancala-select -c --opening {opening} --reaches '{rows[-1]['position']}'", game), "1\n")


class Output(Table):
    def test_text_is_aligned_for_any_script(self):
        text = games(("王小明", "Ерлан", "1-0"), ("Q\u0301x", "a\x1b[2Jb", "1/2-1/2"))
        for style in ["text", "markdown"]:
            out = self.out(f"mancala-table -t {style}", text)
            self.assertEqual(len({width(line) for line in out.splitlines()}), 1, out)
            self.assertNotIn("\x1b", out)

    def test_no_cell_is_a_formula(self):
        names = ["=1+1", "+7 701", "-x", "@SUM(A1)"]
        for kind, column in [("players", 0), ("cross", 1)]:
            rows = self.cells(f"--of {kind}", games(*((name, "Lee, Ann", "1-0") for name in names)))
            self.assertEqual({row[column] for row in rows[1:]}, {"'" + name for name in names} | {"Lee, Ann"})

    def test_csv_has_the_mark_of_utf8_only_if_it_needs_it(self):
        self.assertEqual(self.out(f"mancala-table -t csv {SWISS}")[0], "\ufeff")
        self.assertEqual(self.out("mancala-table -t csv", games(("Ann", "Bo", "1-0")))[0], "p")

    def test_no_cell_is_markup(self):
        out = self.out("mancala-table -t markdown", games(("<b>*a*|_b_&", "[c](http://www.d) `e`", "1-0")))
        self.assertEqual([line.split(" | ")[1].rstrip() for line in out.splitlines()[2:]],
                         [r"&lt;b&gt;\*a\*\|\_b\_&amp;", r"\[c\](http\://www\.d) \`e\`"])
        self.assertIn(r" T\|00\|04,", self.out("mancala-table --of moves -t markdown", "T4"))

    def test_no_games_give_only_the_heading(self):
        for kind in ["players", "cross", "teams", "ratings", "rules", "openings", "moves"]:
            for style, lines in [("text", 1), ("csv", 1), ("json", 0), ("markdown", 2)]:
                self.assertEqual(self.out(f"mancala-table --of {kind} -t {style}").count("\n"), lines)

    def test_wrong_options(self):
        for options in ["--of clubs", "--tiebreaks koya", "--tiebreaks wins,wins", "--tiebreaks ''", "--of ratings -t html", "--player Ann",
                        "-t pgn", "--points 3,1", "--points 1,0.333,0", "--points 1e9,0,0", "--after T4", "--depth 2",
                        "--of openings --depth 0", "--of openings --after xyz", "--of moves --points 3,1,0"]:
            with self.subTest(options):
                self.assertEqual(self.sh(f"mancala-table {options} {SWISS}", status=2)[0], "")

    def test_a_failed_write(self):
        self.sh(f"mancala-table {SWISS} > /dev/full", status=2)
