"""mancala-select."""

from shell import Shell

GAMES = """\
{"tags": {"id": "a", "top": "Ann", "bottom": "Бота", "Room": "7"}, "moves": "T4,T1,B5,B1,T6", "result": "top"}
{"tags": {"id": "b", "top": "Bo", "bottom": "ANNA"}, "moves": "T4,T1,B5,B1,T6", "result": "bottom"}
{"tags": {"id": "c", "top": "Cy"}, "moves": "T4,T2", "result": "draw"}
{"tags": {"id": "d"}, "rules": "kalah(2,1)", "moves": "B1,B2"}
{"tags": {"id": "e"}, "rules": "kalah", "moves": "T4,T2"}
"""


class Select(Shell):
    def test_each_test(self):
        for options, ids in [
            ("", "abcde"), ("--tag room=7", "a"), ("--tag Black='?o'", "b"), ("--tag id='[a-c]' --tag top='*n'", "a"),
            ("--tag Result=0-1", "a"), ("--player 'ann*'", "ab"), ("--player 'бо?а'", "a"), ("--player 'an*' --player bo", "b"),
            ("--winner bottom", "bd"), ("--winner draw", "c"), ("--finished", "d"), ("--min-moves 3", "ab"),
            ("--max-moves 2", "cde"), ("--opening T4,T1", "ab"), ("--opening 'ce'", "ce"), ("--opening 35", "ce"),
            ("--opening Ce", ""), ("--opening 't4 t2 b1'", ""),
            ("--reaches 'B|2|0,5,5,0,4,4|5,5,5,5,4,4|0'", "ab"), ("--reaches 'T|2|0,5,5,0,4,4|5,5,5,5,4,4|0'", ""),
            ("--reaches '*|1|*,*,*,0,*,*|*,*,*,*,*,*|*'", "abce"), ("--reaches '1-1-1-1-0-0-*'", "d"),
            ("--unique", "abcde"), ("--unique --winner bottom", "bd"), ("--unique -v", ""), ("-v --min-moves 3 --winner top", "bcde"),
        ]:
            with self.subTest(options):
                self.assertEqual(self.out(f"mancala-select {options} | jq -j .tags.id", GAMES), ids)
                self.assertEqual(self.out(f"mancala-select -c {options}", GAMES), f"{len(ids)}\n")

    def test_passing_through_or_converting(self):
        self.assertEqual(self.out("mancala-select --finished", GAMES), GAMES.splitlines(True)[3])
        self.assertEqual(self.out("mancala-select --finished -t moves", GAMES), "kalah,pits=2,stones=1 B1,B2.\n")

    def test_openings_in_the_records_own_notation(self):
        for opening, count in [("'1. 21(10) 76'", 1), ("'2 7'", 1), ("'22 76'", 0), ("B8,T3", 1), ("279", 1)]:
            self.assertEqual(self.sh(f"mancala-select -c --opening {opening} testdata/club.pgn", status=1)[0], f"{count}\n")

    def test_the_table_of_openings(self):
        rows = [line.split(None, 4) for line in self.out("mancala-select --openings 1", GAMES).splitlines()]
        self.assertEqual(rows, [["games", "wins", "draws", "losses", "opening"], ["3", "1", "1", "1", "T4"],
                                ["1", "1", "0", "0", "kalah,pits=2,stones=1 B1"], ["1", "0", "0", "0", "kalah T4"]])

    def test_winners_and_losers(self):
        text = GAMES + '{"tags": {"id": "f", "top": "Ann", "bottom": "Bo"}, "result": {"top": 0, "bottom": 0}}\n'
        for options, ids in [("--won-by 'ann*'", "ab"), ("--won-by bo", ""), ("--lost-by bo", "bf"), ("--lost-by БОТА", "a"),
                             ("--won-by anna --lost-by bo", "b"), ("--lost-by ann", "f"), ("--won-by cy", ""), ("--lost-by cy", "")]:
            with self.subTest(options):
                self.assertEqual(self.out(f"mancala-select {options} | jq -j .tags.id", text), ids)

    def test_comparing_numbers_and_dates(self):
        tags = [("999", "2024.12.31"), ("1500", "2025-01-01"), ("1500.5", "2025.??.??"), ("-3", "9.2.2025"), ("?", "????.??.??"),
                ("1600 or so", "2025-02-09T18:30"), ("", "02/03/2025")]
        text = "".join(f'[Id "{name}"]\n[WhiteElo "{elo}"]\n[Date "{date}"]\n\n*\n\n' for name, (elo, date) in zip("abcdefg", tags))
        for test, ids in [
            ("WhiteElo>=1500", "bc"), ("whiteelo > 1500", "c"), ("WhiteElo<1500", "ad"), ("WhiteElo<=1500", "abd"), ("WhiteElo<-2.5", "d"),
            ("BlackElo<9999", ""), ("date>=2025-01-01", "bcdf"), ("date>2025-01-01", "df"), ("Date<2025.02.09", "ab"),
            ("date<=2025-02", "abdf"), ("date>2024", "bcdf"), ("date<=2025", "abcdf"), ("date>=09.02.2025", "df"), ("date=*>*", ""),
        ]:
            with self.subTest(test):
                self.assertEqual(self.sh(f"mancala-select --tag '{test}' -t json | jq -j .tags.Id", text)[0], ids)

    def test_a_round_is_its_first_number(self):
        text = "".join(f'[Round "{name}"]\n\n*\n\n' for name in ["1.12", "2.1", "2", "Round 2", "4.1.2", "12", "?"])
        for test, count in [("round<=2", 4), ("Round>2", 2), ("round<2", 1), ("round>=2.1", 5), ("round=2", 3), ("round=2.1", 1)]:
            self.assertEqual(self.out(f"mancala-select -c --tag '{test}'", text), f"{count}\n", test)

    def test_one_note_shows_a_tag_that_cannot_be_compared(self):
        for test, value in [("date>=2026-01-01", "12/03/26"), ("date>=2026-02-01", "2026.??.??"), ("date>1500.5", "1600 or so")]:
            out, err = self.sh(f"mancala-select -c --tag '{test}'", '[Date "????.??.??"]\n\n*\n\n' + f'[Date "{value}"]\n\n*\n\n' * 3)
            self.assertEqual((out, err.count("\n")), ("0\n", 1))
            self.assertIn(f"<stdin>:5:1: note: date '{value}'", err)

    def test_other_players_games_are_no_repeats(self):
        for rows, count in [(["Ann,Bo,1,1. 76", "ANN,Bo,2,1. 76", ",,,1. 76"], 1), (["Ann,Bo,1,1. 76", "Bo,Ann,1,1. 76", "Bo,Ann,1,1. 76"], 2),
                            ([",,,1. 76", "Ann,Bo,1,1. 76", "Cy,Di,1,1. 76", "Ann,Di,1,1. 76"], 3), (["Ann,Bo,1,", "Ann,Bo,2,", "Ann,Bo,2,"], 2)]:
            text = "White,Black,Round,Moves,Result\n" + "".join(row + ",1-0\n" for row in rows)
            self.assertEqual(self.out("mancala-select -c --unique", text), f"{count}\n", rows)

    def test_a_name_matches_however_its_accents_are_composed(self):
        for name in ["Jose\u0301", "JOSÉ"]:
            for pattern in ["josé", "jose\u0301", "jos?"]:
                self.assertEqual(self.out(f"mancala-select -c --player '{pattern}'", f'[White "{name}"]\n\n*\n'), "1\n")

    def test_a_start_is_the_same_whether_rules_or_a_position_give_it(self):
        self.assertEqual(self.out("mancala-select -c --unique", "kalah,stones=3 B3,B1\nkalah B|0|3,3,3,3,3,3|3,3,3,3,3,3|0 B3,B1\n"), "1\n")

    def test_openings_in_every_notation(self):
        text = "kalah,pie=yes B1,swap\nkalah,pie=yes B1,T1\nkalah,direction=either B3r\nkalah,direction=either B3\noware AbC\n"
        for opening, count in [("B1,swap", 1), ("B1", 2), ("B1,T6", 0), ("B3r", 1), ("B3", 1), ("1. A b 2. C", 1), ("123", 1), ("1 2 3", 1),
                               ("1,2", 1), ("a1e1 e2a2", 1), ("a1f1", 0), ("B6T5", 1), ("B6,T5,??.", 1)]:
            with self.subTest(opening):
                self.assertEqual(self.out(f"mancala-select -c --opening '{opening}'", text), f"{count}\n")

    def test_a_game_reaches_its_own_positions(self):
        for rules in ["kalah", "oware", "togyzkumalak"]:
            game = self.out(f"generate {rules} moves 1 7")
            positions = [line.split()[1] for line in self.out("mancala-replay --each", game).splitlines()]
            early, middle, late = (positions[len(positions) * quarter // 4] for quarter in (1, 2, 3))
            for wanted in [[middle], [early, late], [late, early], [middle.rsplit("|", 1)[0] + "|*", early]]:
                options = " ".join(f"--reaches '{position}'" for position in wanted)
                self.assertEqual(self.out(f"mancala-select -c {options}", game), "1\n", options)

    def test_claimed_pits_are_part_of_a_position(self):
        text = "kalah,claim=keep B|0|4b,1|1,1|0\n"
        for pit, count in [("04b", 1), ("4t", 0), ("4", 0), ("*", 1)]:
            self.assertEqual(self.out(f"mancala-select -c --reaches 'B|*|{pit},*|*,*|*'", text), f"{count}\n")

    def test_wrong_options(self):
        for options in ["--reaches 'T|9*|*,*,*,*,*,*|*,*,*,*,*,*|*'", "--tag elo", "--tag '>3'", "--tag 'elo>high'", "--tag 'elo>='",
                        "--tag 'date<2025-02-30'", "--opening ''", "--opening xyz", "--opening 'T4,??,T1'", "--winner ann",
                        "--min-moves -1", "--openings 0", "-c --openings 1", "-c -t json"]:
            with self.subTest(options):
                self.assertEqual(self.sh(f"mancala-select {options}", GAMES, status=2)[0], "")

    def test_an_opening_of_bao_in_its_players_notation(self):
        games = "bao B15,T13\nbao B15r,T15r\n\n1: 7L* 5L;\n"
        for opening, count in [("7L*", 2), ("1: 7L* 5R;", 1), ("A7< a5<", 1), ("B15,T13r", 1), ("7R", 1), ("6L", 0)]:
            self.assertEqual(self.out(f"mancala-select -c --opening '{opening}'", games), f"{count}\n", opening)
