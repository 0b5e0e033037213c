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
            ("--unique", "acde"), ("--unique --winner bottom", "bd"), ("--unique -v", "b"), ("-v --min-moves 3 --winner top", "bcde"),
        ]:
            with self.subTest(options):
                self.assertEqual(self.out(f"mancala-select {options} | jq -j .tags.id", GAMES), ids)
                self.assertEqual(self.out(f"mancala-select -c {options}", GAMES), f"{len(ids)}\n")

    def test_passing_through_or_converting(self):
        self.assertEqual(self.out("mancala-select --finished", GAMES), GAMES.splitlines(True)[3])
        self.assertEqual(self.out("mancala-select --finished -t moves", GAMES), "kalah,pits=2,stones=1 B1,B2.\n")

    def test_openings_in_the_records_own_notation(self):
        for opening, count in [("'1. 21(10) 76'", 1), ("'2 7'", 1), ("'22 76'", 0), ("B8,T3", 1)]:
            self.assertEqual(self.sh(f"mancala-select -c --opening {opening} testdata/club.pgn", status=1)[0], f"{count}\n")

    def test_the_table_of_openings(self):
        rows = [line.split(None, 4) for line in self.out("mancala-select --openings 1", GAMES).splitlines()]
        self.assertEqual(rows, [["games", "wins", "draws", "losses", "opening"], ["3", "1", "1", "1", "T4"],
                                ["1", "1", "0", "0", "kalah,pits=2,stones=1 B1"], ["1", "0", "0", "0", "kalah T4"]])
