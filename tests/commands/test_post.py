"""The games, diagrams and notations of the 1994 post."""

from shell import AFTER_OPENING, OPENING, Shell

START = "T|00|04,04,04,04,04,04|04,04,04,04,04,04|00"
LONG_TURN = "T|12|01,01,00,04,05,06|05,03,00,06,00,01|08"
DIAGRAM = " |  7- 1- 6- 7- 2- 6- 0     |\n |     0- 0- 6- 6- 5- 0- 2  |"


class Post(Shell):
    def test_the_two_games(self):
        self.assertEqual(self.out("mancala-replay", OPENING), AFTER_OPENING)
        long_turn = "T|12|1,1,0,4,5,6|5,3,0,6,0,1|8 T1, T4, T1, T2, T1, T5, T1, T6, T1, T2, T1, T3, T1, T2"
        self.assertEqual(self.out("mancala-replay", long_turn), "B|30|01,00,00,02,01,00|00,03,00,06,00,01|08\n")

    def test_a_bad_move(self):
        out, err = self.sh("mancala-validate", "T4,B1\n", status=1)
        self.assertEqual(out, "")
        self.assertTrue(err.startswith("<stdin>:1:4: error: move 2, B1: "), err)

    def test_through_yaml_and_back(self):
        self.assertEqual(self.out("mancala-convert | mancala-convert -t moves", OPENING), OPENING)

    def test_the_six_diagrams(self):
        rows = [line[:29] for line in self.out("mancala-replay --each -t shorthand", OPENING).splitlines() if line]
        self.assertEqual(rows, [
            " |  0- 4- 4- 4- 4- 4- 4     |", " |     4- 4- 4- 4- 4- 4- 0  |",
            " |  1- 5- 5- 5- 0- 4- 4     |", " |     4- 4- 4- 4- 4- 4- 0  |",
            " |  2- 0- 5- 5- 0- 4- 4     |", " |     5- 5- 5- 5- 4- 4- 0  |",
            " |  2- 0- 5- 5- 0- 4- 4     |", " |     5- 0- 6- 6- 5- 5- 1  |",
            " |  2- 0- 5- 6- 1- 5- 5     |", " |     5- 0- 6- 6- 5- 0- 2  |",
            " |  7- 1- 6- 7- 2- 6- 0     |", " |     0- 0- 6- 6- 5- 0- 2  |",
        ])

    def test_the_large_board(self):
        board = self.out("sed -n 's/^> //p' testdata/post.txt")
        self.assertEqual(self.out("mancala-render", START), board + "  Top to move\n")

    def test_ways_of_typing_a_game(self):
        for text in ["t4 t1 b5 b1 t6", "T4 , T1,B5,\n# a remark\n  B1, T6.", "T4\nT1\nB5\nB1\nT6\n\n", "T4\nT1\nB5\nB1\nT6.",
                     "# opening\n\nsauyet T;0;4,4,4,4,4,4;4,4,4,4,4,4;0 T4,T1,B5,B1,T6 " + AFTER_OPENING]:
            with self.subTest(text):
                self.assertEqual(self.out("mancala-replay", text), AFTER_OPENING)
        self.assertEqual(self.out("mancala-convert -t moves", "T4\n\nT1\nT2,??.\n"), "T4,??.\nT1,??.\nT2,??.\n")

    def test_prose(self):
        out, err = self.sh("mancala-convert -f text -t moves testdata/post.txt")
        self.assertEqual(out.splitlines(), [
            START, "T" + AFTER_OPENING[1:-1], OPENING[:-1], AFTER_OPENING[:-1], LONG_TURN,
            LONG_TURN + " T1,T4,T1,T2,T1,T5,T1,T6,T1,T2,T1,T3,T1,T2,??."])
        self.assertEqual(err.count("note:"), 1)

    def test_a_list_in_prose_starts_from_one_of_the_last_16_positions(self):
        def text(between):
            return "See B|0|5,5|1,1|0.\n" + f"Or {START}.\n" * between + "Then B1, B2.\n"
        self.assertIn("B|00|05,05|01,01|00 B1,B2,??.", self.out("mancala-convert -f text -t moves", text(15)))
        self.assertIn("<stdin>:18:10: error: move 2, B2", self.sh("mancala-validate -f text", text(16), 1)[1])

    def test_a_list_gives_a_diagram_its_side(self):
        out = self.sh("mancala-convert -f text -t moves", DIAGRAM + "\nNow B4, T1 follows.")[0]
        self.assertEqual(out.splitlines()[1], AFTER_OPENING[:-1] + " B4,T1,??.")

    def test_only_our_remark_or_the_option_gives_the_side(self):
        self.assertEqual(self.out("mancala-replay --turn top", DIAGRAM + "  Bottom to move"), AFTER_OPENING)
        self.assertEqual(self.out("mancala-replay --turn bottom", DIAGRAM + "  Top moves T4"), AFTER_OPENING)
        out, err = self.sh("mancala-replay", (DIAGRAM + "  Bottom to move soon\n\n") * 2)
        self.assertEqual((out, err.count("note:")), (("T" + AFTER_OPENING[1:]) * 2, 1))

    def test_moments(self):
        self.assertEqual(self.out("mancala-replay --at 0", OPENING), START + "\n")
        self.assertEqual(self.out("mancala-replay --at 1 -t json | mancala-replay", OPENING),
                         "T|01|05,05,05,00,04,04|04,04,04,04,04,04|00\n")
        self.assertIn("the game has 5 moves", self.sh("mancala-replay --at 6", OPENING, 1)[1])
