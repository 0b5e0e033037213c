"""mancala-table, for arbiters: byes, forfeits, repeated sheets, tie-breaks, aliases, teams, ratings and rules."""

import json
import math
import random
import re
from html.parser import HTMLParser

from test_table import Table


def sheet(*rows, head="Round,White,Black,Result,Moves"):
    """Rows that end before the last columns have those empty."""
    return "".join(row + "," * (head.count(",") - row.count(",")) + "\n" for row in [head, *rows])


def results(*rows):
    return sheet(*rows, head="White,Black,Result,Moves")


# Cy forfeits round 2 and is given a bye in round 3, Fay withdraws after round 2, and Ed takes half a point in round 4.
SWISS = sheet("1,Ann,Bo,1-0", "1,Cy,Di,1/2-1/2", "1,Ed,Fay,1-0", "2,Ann,Ed,1/2-1/2", "2,Bo,Cy,+/-", "2,Di,Fay,1-0",
              "3,Ann,Di,1-0", "3,Ed,Bo,0-1", "3,Cy,BYE,1-0", "4,Ann,Cy,0-1", "4,Bo,Di,1-0", "4,Ed,BYE,1/2-1/2")


class Arbiter(Table):
    def told(self, options, text, status=0):
        out, err = self.sh(f"mancala-table -t json {options}", text, status)
        return [json.loads(line) for line in out.splitlines()], err

    def column(self, name, options, text, status=0):
        return {row["player"]: row[name] for row in self.told(options, text, status)[0]}

    def order(self, tiebreaks, text):
        return " ".join(f"{row['place']}{row['player']}" for row in self.objects(f"--tiebreaks {tiebreaks}", text))


class Tiebreaks(Arbiter):
    def test_a_swiss_worked_by_hand(self):
        # To opponents, Fay has 1 point, for two late absences. A bye is against a dummy of at most four draws, and a forfeit
        # against one with the lower of the two scores. Cy's lost forfeit and Ed's bye are cut, though they are not the lowest.
        expected = {
            "points": dict(Bo=3, Ann=2.5, Cy=2.5, Ed=2, Di=1.5, Fay=0),
            "buchholz": dict(Ann=3 + 2 + 1.5 + 2.5, Bo=2.5 + 2.5 + 2 + 1.5, Cy=1.5 + 2.5 + 2 + 2.5, Di=2.5 + 1 + 2.5 + 3,
                             Ed=1 + 2.5 + 3 + 2, Fay=2 + 1.5 + 0 + 0),
            "buchholz-cut1": dict(Ann=7.5, Bo=7, Cy=6, Di=8, Ed=6.5, Fay=3.5),
            "median": dict(Ann=4.5, Bo=4.5, Cy=3.5, Di=5, Ed=3.5, Fay=1.5),
            "sonneborn-berger": dict(Ann=3 + 1 + 1.5, Bo=2.5 + 2 + 1.5, Cy=0.75 + 2 + 2.5, Di=1.25 + 1, Ed=1 + 1.25 + 1, Fay=0),
            "progressive": dict(Ann=1 + 1.5 + 2.5 + 2.5, Bo=0 + 1 + 2 + 3, Cy=0.5 + 0.5 + 1.5 + 2.5, Di=5, Ed=6, Fay=0),
            "wins": dict(Ann=2, Bo=3, Cy=2, Di=1, Ed=1, Fay=0)}
        head, *rows = SWISS.splitlines(True)
        for text in [SWISS, head + "".join(reversed(rows))]:
            for name, values in expected.items():
                self.assertEqual(self.column(name, "--tiebreaks " + ",".join(list(expected)[1:]), text), values, name)
        self.assertEqual(self.column("buchholz", "", SWISS), expected["buchholz"])
        self.assertEqual(self.order("buchholz", SWISS), "1Bo 2Ann 3Cy 4Ed 5Di 6Fay")
        self.assertEqual(self.order("wins,direct", SWISS), "1Bo 2Cy 3Ann 4Ed 5Di 6Fay")
        self.assertEqual(self.order("wins", SWISS), "1Bo 2Ann 2Cy 4Ed 5Di 6Fay")

    def test_only_a_requested_bye_after_the_last_game_is_a_draw_to_opponents(self):
        others = ["1,Cy,Di,1-0", "2,Ed,Fay,1-0", "3,Cy,Ed,1-0"]
        for rows, points in [(["2,Bo,BYE,0-1", "3,Bo,Di,0-1"], 0), (["2,Bo,BYE,0-1", "3,Bo,Di,-/+"], 0.5), (["2,Bo,Di,-/+"], 0.5),
                             (["2,Bo,Di,*", "3,Bo,Fay,*"], 0), ([], 1), (["3,Bo,BYE,1-0"], 1)]:
            text = sheet("1,Ann,Bo,1-0", *rows, *others)
            self.assertEqual(self.column("sonneborn-berger", "--tiebreaks sonneborn-berger", text)["Ann"], points, rows)

    def test_plain_games_have_no_absences_by_default(self):
        text = sheet("1,Ann,Bo,1-0", "1,Cy,Di,1-0", "2,Ann,Cy,1-0")
        self.assertEqual(self.column("buchholz", "", text)["Ann"], 1)
        self.assertEqual(self.column("buchholz", "--tiebreaks buchholz", text)["Ann"], 1.5)

    def test_in_a_round_robin_a_forfeit_is_a_game(self):
        text = results("Ann,Bo,1-0", "Ann,Cy,1-0", "Di,Ann,+/-", "Bo,Di,1-0", "Cy,Di,1-0", "Bo,Cy,1-0")
        self.assertEqual(self.column("sonneborn-berger", "--tiebreaks sonneborn-berger", text)["Di"], 2)
        self.assertEqual(self.column("sonneborn-berger", "--tiebreaks sonneborn-berger,buchholz", text)["Di"], 1)

    def test_sonneborn_berger_by_the_points_scored(self):
        text = results("Ann,Bo,1/2-1/2", "Ann,Cy,1-0", "Bo,Cy,0-1")
        self.assertEqual(self.column("sonneborn-berger", "--points 3,1,0 --tiebreaks sonneborn-berger", text)["Ann"], 1 * 1 + 3 * 3)

    def tie(self, *rows):
        """The order of those games' players, once wins against others have made their points equal."""
        points = self.column("points", "", results(*rows))
        more = [f"{name},x{name}{n},1/2-1/2" for name in points for n in range(int(2 * (5 - points[name])))]
        found = self.told("--tiebreaks direct", results(*rows, *more))[0]
        return " ".join(f"{row['place']}{row['player']}" for row in found if row["player"] in points)

    def test_the_direct_encounter(self):
        self.assertEqual(self.tie("B,A,1-0", "A,C,1-0", "A,D,1-0", "B,D,1-0", "C,B,1-0", "D,C,1-0"), "1B 2A 3D 4C")
        self.assertEqual(self.tie("A,B,1-0", "B,C,1-0", "C,A,1-0"), "1A 1B 1C")
        self.assertEqual(self.tie("B,A,+/-"), "1A 1B")

    def test_two_games_between_tied_players_count_as_their_mean(self):
        self.assertEqual(self.tie("A,B,1-0", "A,B,1-0", "B,C,1-0", "C,A,1-0"), "1A 1B 1C")

    def test_the_direct_encounter_where_some_have_not_met(self):
        self.assertEqual(self.tie("C,A,1-0", "C,B,1-0"), "1C 2A 2B")
        self.assertEqual(self.tie("A,C,1-0", "B,C,1-0"), "1A 1B 1C")

    def test_stones(self):
        text = sheet("Ann,Bo,30-18,,oware", "Cy,Ann,25-23,,oware", "Bo,Cy,1-0,B4,kalah", "Cy,Di,+/-", head="White,Black,Result,Moves,Rules")
        self.assertEqual(self.column("stones", "--tiebreaks stones", text), dict(Ann=12 - 2, Bo=-12 + 1, Cy=2 - 1, Di=0))

    def test_the_place_is_last_for_programs_and_first_for_people(self):
        self.assertEqual(self.cells("--tiebreaks wins,stones", SWISS)[0], "player games wins draws losses points stones place".split())
        self.assertEqual(self.out("mancala-table", SWISS).split()[:2], ["place", "player"])

    def test_a_long_match_adds_up(self):
        text = results(*["Ann,Bo,1-0", "Bo,Ann,1/2-1/2"] * 50, "Cy,Ann,1-0")
        self.assertEqual(self.rows("--tiebreaks buchholz,median", text)[0], ["Ann", 101, 50, 50, 1, 75, 2501, 2475, 1])


class Repeats(Arbiter):
    def test_what_is_one_game(self):
        for one, other, games in [
            ("A,1,Ann,Bo,1-0,1. 76 98", "a,Round 1,ANN,Bo,1-0,1. 76(10) 98", 1), ("A,1,Ann,Bo,1-0,", "A,1.4,Ann,Bo,1-0,1. 76", 1),
            (",1,Ann,Bo,*,", "A,1,Ann,Bo,1-0,1. 76", 1), ("A,Final,Ann,Bo,1-0,", "A,final,Ann,Bo,1-0,", 1),
            ("A,1,Ann,BYE,1-0,", "A,1,BYE,Ann,0-1,", 1), ("A,1,Ann,Bo,+/-,", "A,1,Ann,Bo,1-0,", 1),
            ("A,1,Ann,Bo,1-0,1. 76", "A,1,Ann,Bo,1-0,1. 87", 2), ("A,1,Ann,Bo,1-0,", "B,1,Ann,Bo,1-0,", 2),
            ("A,1,Ann,Bo,1-0,", "A,1,Bo,Ann,1-0,", 2), ("A,4.1.1,Ann,Bo,1-0,", "A,4.1.3,Ann,Bo,0-1,", 2),
            ("A,1,Ann,Bo,1-0,", "A,Playoff 1,Ann,Bo,0-1,", 2), ("A,,Ann,Bo,1-0,1. 76", "A,,Ann,Bo,1-0,1. 76", 2),
            ("A,?,Ann,Bo,1-0,", "A,?,Ann,Bo,1-0,", 2),
        ]:
            for rows in [(one, other), (other, one)]:
                with self.subTest(rows):
                    found, err = self.told("", sheet(*rows, head="Event,Round,White,Black,Result,Moves"))
                    self.assertEqual([row["games"] for row in found if row["player"].lower() == "ann"], [games])
                    self.assertEqual("counts once" in err, games == 1)

    def test_two_results_are_a_fault_that_names_both(self):
        (self.folder / "white.csv").write_text(sheet("1,Cy,Di,1-0", "1,Ann,Bo,1-0,1. 76"))
        found, err = self.told("white.csv - white.csv", sheet("1,Ann,Bo,0-1"), status=1)
        self.assertEqual([row["player"] for row in found], ["Cy", "Di"])
        self.assertRegex(err, r"^<stdin>:2:1: error: .*0-1 here.* 1-0 at white.csv:3")

    def test_many_games_of_one_round_are_each_found_again(self):
        tags = {"round": "1", "bottom": "A", "top": "B"}
        text = "".join(json.dumps({"tags": tags, "moves": f"B{n % 10 + 1},T{n // 10 + 1}", "rules": "oware,pits=10", "result": "top"}) + "\n"
                       for n in range(100))
        self.assertEqual(self.column("games", "", text * 2), dict(A=100, B=100))

    def test_trusted_results(self):
        text = sheet("1,Ann,Bo,1-0,1. 76 98 2. 19", "1,Cy,Di,0-1,1. 76 9x8y", "1,Ed,Fay,*,1. 18")
        self.assertEqual(self.column("points", "", text, status=1), {})
        found, err = self.told("--trust-results", text + "1,Ann,Bo,1-0,1. 76 98 2. 66\n", status=1)
        self.assertEqual({row["player"]: row["points"] for row in found}, dict(Ann=1, Bo=0, Cy=0, Di=1))
        self.assertEqual(err.count("error:"), 3)

    def test_a_record_that_contradicts_itself_is_not_trusted(self):
        self.assertEqual(self.column("points", "--trust-results", '[White "A"]\n[Black "B"]\n[Result "1-0"]\n\n1. 76 0-1\n', status=1), {})


class Spellings(Arbiter):
    def draft(self, text, options=""):
        return [sorted(row) for row in self.rows(f"--of names {options}", text)]

    def test_near_names(self):
        for one, other, near in [
            ("Aigerim", "Aigrim", True), ("Aigrim", "Aigerim", True), ("Dana", "Dina", True), ("Әсел", "Асел", True), ("Marat", "Mraat", True),
            ("Jo Ann", "Joann", True), ("José Núñez", "Jose Nunez", True), ("Ann Lee", "Lee; Ann", True), ("Ann Lee", "Lee A.", True),
            ("Асан Б.", "Болат Асан", True), ("Lee A", "Lee B", False), ("Ann Lee", "Abe Lee", False), ("Marat", "Maxim", False),
            ("player001", "player002", False), ("engine1", "engine11", False), ("engine", "engine2", False), ("A", "B", False),
            ("net 1 2", "net 2 1", False), ("Omarov B.", "Omarav B.", True), ("Lee", "Lee B", False),
        ]:
            with self.subTest(one + other):
                text = results(f"{one},Timur,1-0", f"Timur,{other},1-0")
                self.assertEqual(self.draft(text), [sorted([one, other])] * near)
                self.assertEqual(self.draft(text + f"{other},{one},*,\n"), [])

    def test_two_who_play_in_one_round_are_two(self):
        self.assertEqual(self.draft(sheet("1,Dana,Bo,1-0,1. 76", "1,Dina,Cy,1-0,1. 87")), [])
        self.assertEqual(self.draft(sheet("1,Dana,Bo,1-0,1. 76", "1,Dina,Bo,1-0,1. 76")), [["Dana", "Dina"]])

    def test_initials_that_fit_two_are_left(self):
        self.assertEqual(self.draft(results("Ann Lee,Bo,1-0", "Abe Lee,Bo,1-0", "Lee A,Bo,1-0")), [])

    def test_the_draft_is_a_file_of_aliases(self):
        text = results("Lee A,Bo,1-0", "Lee A.,Bo,1-0", "Ann Lee,Bo,1-0", "yes: #1,Bo,0-1", "yes #1,Bo,0-1", "Annie,Bo,1-0")
        self.assertEqual(len(self.told("", text)[1].splitlines()), 1)
        self.assertIn("--of names", self.told("", text)[1])
        self.out("mancala-table --of names > names.yaml; echo 'Ann Lee: Annie' >> names.yaml", text)
        self.assertEqual([row[:2] for row in self.rows("--aliases names.yaml", text)], [["Ann Lee", 4], ["Bo", 6], ["yes: #1", 2]])
        self.assertEqual(len(self.draft(text, "--aliases names.yaml")), 4)
        for test in ["--player 'ann lee'", "--won-by 'lee a.'", "--tag White=annie"]:
            self.assertEqual(self.out(f"mancala-select -c --aliases names.yaml {test}", text), "4\n")

    def test_aliases_as_people_save_them(self):
        for data in [b"\xef\xbb\xbf# names\r\nAnn:\r\n  - Lee A\r\nBo:\r\n", "Ann: [Lee A]".encode("utf-16"), b'{"Ann": ["lee  a", "ANN"]}']:
            (self.folder / "a.yaml").write_bytes(data)
            self.assertEqual(self.column("points", "--aliases a.yaml", results("Lee A,Bo,1-0")), dict(Ann=1, Bo=0))
        self.assertEqual(self.column("points", "--aliases /dev/null", results("Lee A,Bo,1-0")), {"Lee A": 1, "Bo": 0})

    def test_bad_aliases(self):
        for data, message in [(b"Ann: [Lee]\nBo: [Lee]", "a.yaml:2:6: 'Lee' cannot be both"), (b"- Ann", "a.yaml:1:1: expected"),
                              (b"Ann: [[x]]", "a.yaml:1:7: expected"), (b"Ann: [x", "bad syntax"), (b"Jos\xe9: [x]", "UTF-8")]:
            (self.folder / "a.yaml").write_bytes(data)
            for command in ["mancala-table", "mancala-select"]:
                self.assertIn(message, self.sh(f"{command} --aliases a.yaml", status=2)[1])
        self.assertIn("cannot read", self.sh("mancala-table --aliases testdata", status=2)[1])


class Cross(Arbiter):
    def test_byes_and_forfeits(self):
        rows = self.cells("--of cross", SWISS)
        self.assertEqual([rows[0], rows[3]], ["place player 1 2 3 4 5 6 byes points".split(), ["3", "Cy", "0F", "1", "", "", "0.5", "", "1", "2.5"]])
        rows = self.cells("--of cross", SWISS + "".join(f"1,p{n},q{n},0-0,\n" for n in range(6)))
        self.assertIn(["Cy", "D5", "F1", "B", "W2", "2.5"], [row[1:] for row in rows])

    def test_its_size_is_linear(self):
        for rows in [[f"p{n},p{n + 1},1-0" for n in range(2000)], [f"hub,p{n},1-0" for n in range(2000)]]:
            self.assertEqual(self.cells("--of cross", results(*rows))[0], ["place", "player", "points", "results"])
            self.assertLess(len(self.out("mancala-table --of cross", results(*rows))), 2000 * 60)


class Others(Arbiter):
    def test_teams(self):
        for white, black in [("WhiteTeam", "BlackTeam"), ("South club", "North club"), ("team_1", "team_2")]:
            text = sheet("1,Ann,Bo,1-0,,Aktau,Oral", "1,Ann,Bo,1-0,,Aktau,Oral", "2,Bo,Cy,1/2-1/2,,ORAL,Aktau", "2,Ann,BYE,1-0", "3,Ann,Di,0-1",
                         head=f"Round,White,Black,Result,Moves,{white},{black}")
            found, err = self.told("--of teams --points 2,1,0", text)
            self.assertEqual(found, [dict(team="Aktau", games=4, points=5), dict(team="Oral", games=2, points=1)])
            self.assertIn("1 result has no team", err)

    def test_ratings_of_a_match(self):
        # 400 log10(3) is 191, and its error is 1.96 * 400 / ln 10 / sqrt(400 * 3/4 * 1/4) = 39; each player has half.
        text = results(*["A,B,1-0", "B,A,1/2-1/2"] * 200, "A,B,+/-", "A,BYE,1-0")
        self.assertEqual(self.objects("--of ratings", text), [dict(player="A", games=400, rating=95, error=20),
                                                              dict(player="B", games=400, rating=-95, error=20)])

    def test_ratings_expect_the_points_that_were_scored(self):
        chance = random.Random(27)
        games = [(a, b, chance.random() < 1 / (1 + 10 ** ((b - a) / 8))) for a, b in (chance.sample(range(12), 2) for _ in range(1500))]
        ratings = self.column("rating", "--of ratings", results(*(f"p{a},p{b},{'1-0' if won else '0-1'}" for a, b, won in games)))
        for player in range(12):
            surprise = sum((won - 1 / (1 + 10 ** ((ratings[f"p{b}"] - ratings[f"p{a}"]) / 400))) * ((a == player) - (b == player))
                           for a, b, won in games)
            self.assertLess(abs(surprise), 0.3)

    def test_a_perfect_score_is_finite_and_grows(self):
        leads = [self.column("rating", "--of ratings", results(*["A,B,1-0"] * games))["A"] for games in (1, 10, 1000)]
        self.assertTrue(0 < leads[0] < leads[1] < leads[2] < 1000, leads)

    def test_players_who_are_not_linked(self):
        found, err = self.told("--of ratings", results("X,Y,1/2-1/2", "A,B,1-0", "B,C,1-0", "A,X,+/-"))
        self.assertEqual([(row["player"], row["group"]) for row in found], [("A", 1), ("B", 1), ("C", 1), ("X", 2), ("Y", 2)])
        self.assertIn("2 groups", err)

    def test_a_thin_link_widens_the_error(self):
        errors = self.column("error", "--of ratings", results(*["A,B,1/2-1/2", "C,D,1/2-1/2"] * 500, "B,C,1/2-1/2"))
        self.assertGreater(min(errors.values()), 300)

    def test_rules(self):
        text = "kalah B1,T1 bottom\nkalah T1 top\nkalah B1,T1,B2 draw\nkalah B1,T2 top\nkalah B1,T3\noware,pits=4 B1 top\n"
        error = round(1.96 * math.sqrt((4.25 / 8 - (4.5 / 8) ** 2) / 8), 3)
        self.assertEqual(self.objects("--of rules", text)[0], dict(rules="kalah", games=5, length=2, score=0.625, error=error, draws=1, unfinished=1))
        self.assertEqual(self.cells("--of rules", text)[2][:4], ["oware,pits=4", "1", "1.0", "0.000"])

    def test_the_openings_of_one_player(self):
        text = results("Ann,Bo,1-0,1. 76 98", "Bo,ANN,1-0,1. 76 98", "Cy,Ann,0-1,1. 76 87", "Cy,Bo,0-1,1. 76 87")
        self.assertEqual(self.rows("--of openings --player ann", text), [["76", 1, 1, 0, 0, "bottom"], ["76", 2, 1, 0, 1, "top"]])
        self.assertIn("no game names", self.told("--of openings --player Di", text)[1])


class Elements(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.found.append(tag)


class Bulletin(Arbiter):
    def test_a_result_leads_to_its_game(self):
        text = sheet("2,Bo,Cy,0-1", "1,Ann,Bo,1-0,1. 76 98", "1,Ann,Bo,1-0,1. 76 98", "1,Cy,BYE,1-0", "2,Bo,Cy,0-1,1. 87", "3,Ann,Cy,1-0,1. 76 19")
        page = self.sh("mancala-table -t html", text, status=1)[0]
        rounds = page[page.index('<h2 id="rounds">'):].split("</section>")[0]
        self.assertEqual(re.findall(r'<caption>(.*?)<|href="#game=(\d)">(.*?)<', rounds), [
            ("Round 1", "", ""), ("", "1", "1–0"), ("Round 2", "", ""), ("", "2", "0–1"), ("Round 3", "", ""), ("", "3", "at fault")])
        self.assertEqual(Elements(page).found.count("article"), 3)
        self.assertIn("1 game is not counted", page)

    def test_names_stay_text(self):
        evil = "<u>&amp;</script><u>"
        tags = {"event": evil, "round": evil, "bottom": evil, "top": "Bo", "WhiteTeam": evil}
        page = self.out("mancala-table -t html", json.dumps({"tags": tags, "moves": "T4", "result": "top"}))
        self.assertNotIn("u", Elements(page).found)
        self.assertIn("<title>&lt;u&gt;&amp;amp;", page)

    def test_no_games_and_a_failed_write(self):
        self.assertIn("<title>Tournament</title>", self.out("mancala-table -t html"))
        self.sh("mancala-table -t html testdata/swiss.pgn > /dev/full", status=2)
