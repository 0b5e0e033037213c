"""mancala-play on four rows, and through the rounds of a match."""

import re

import test_play
from terminal import Terminal
from test_play import TWO

EMPTY = "0,0,0,0,0,0,0,0"
# A3 takes five stones. Sown from the left kichwa, they end in the house.
SAFARI = f"bao B|10|{EMPTY}|0,0,5,0,0,0,2,2|0,0,1,0,6h,0,0,0|{EMPTY}|10"
# B11 ends in B9 and lifts it. Those three stones capture at B12 if they go backwards.
REVERSE = f"omweso B|0|0,0,0,1,0,0,0,2|0,0,0,1,0,0,0,0|2,0,2,1,0,0,0,0|{EMPTY}|0"
# B7 ends alone in B5, and takes T8 and any two of T2, T3, T4 and T5.
EXTRA = "hawalis,pits=4,extra=2 B|0|0,2,2,2|1,0,0,2|0,0,2,0|0,0,0,0|0"


class Choices(test_play.Play):
    def play(self, start, typed):
        (self.folder / "start").write_text(start + "\n")
        return self.moves(f"{TWO} start", typed)

    def test_each_is_asked_for_as_it_arises(self):
        for start, typed, move, questions in [
            ("bao", "A7\nleft\n", "B15", 1), ("bao", "7\nR\n", "B15r", 1), ("kiarabu", "b3\nback\n", "B3r", 1),
            (SAFARI, "3\nleft\nsafari\n", "B11rs", 2), (SAFARI, "A3\nl\nstop\n", "B11r", 2), (SAFARI, "B11\nright\n", "B11", 1),
            (REVERSE, "B11\nbackwards\n", "B11r", 1), (REVERSE, "B11\nf\n", "B11", 1),
            (EXTRA, "B7\nT5\n2\n", "B7x2x5", 2), (EXTRA, "B7\ntake T3 x4\n", "B7x3x4", 1),
        ]:
            with self.subTest(start, typed=typed):
                played, talk = self.play(start, typed)
                self.assertEqual((played, len(re.findall(r": .* or .*> ", talk))), (move, questions))

    def test_a_choice_in_mid_move_shows_the_board(self):
        self.assertIn("  1   1   3   1 [ 7]  0   0   0 \n", self.play(SAFARI, "3\nleft\n")[1])

    def test_whole_moves_in_either_notation(self):
        for start, typed, moves in [("bao", "B15 T13r", "B15,T13r"), ("bao", "B15\nT13r\n", "B15,T13r"), ("bao", "1: 7L* 5R;\n", "B15,T13"),
                                    ("bao", "B15\n", "B15"), ("bao", "B15\nquit\n", "B15"), (SAFARI, "3L>", "B11rs"), (SAFARI, "B11rs", "B11rs"),
                                    (EXTRA, "B7x5x3", "B7x3x5")]:
            with self.subTest(start, typed=typed):
                self.assertEqual(self.play(start, typed)[0], moves)

    def test_a_move_that_is_not_finished_is_not_played(self):
        for typed in ["B7\n", "B7\nT2\nquit\n", "B7\nT2\nT2\nT8\n"]:
            self.assertEqual(self.play(EXTRA, typed)[0], "")

    def test_on_a_terminal_a_person_may_think_again(self):
        screen = Terminal(self, f"{TWO} -r bao > game.yaml")
        for shown, typed in [("Bottom (A7 A6)> ", "B15"), ("A7: ", "lfet"), ("undo for another pit", "undo"), (")> ", "A7"), ("A7: ", "A6"),
                             ("A6: ", "right"), ("Top (", "quit")]:
            screen.until(shown)
            screen.type(typed + "\n")
        self.assertEqual((screen.wait(), self.saved()["moves"]), (0, ["B14r"]))

    def test_the_other_side_may_begin_during_a_truce(self):
        self.assertRegex(self.moves(f"{TWO} -r igisoro --turn top", "T12")[0], "^T12$")


class WholeGames(test_play.Play):
    def play_out(self, rules):
        """Takes the first of all that is offered, against the computer."""
        screen = Terminal(self, f"mancala-play -r {rules} --top computer:2 --seed 1 > game.yaml")
        talk = ""
        while (shown := screen.until("> ", or_end=True)).endswith("> "):
            talk += shown
            offer = re.match(r"Bottom \(([^ )]+)|\w+: (?:take )?(\w+).* or ", shown.splitlines()[-1])
            if offer:
                screen.type((offer[1] or offer[2]) + "\n")
        self.assertEqual(screen.wait(), 0)
        self.out("mancala-validate --finished game.yaml")
        return talk

    def test_a_match_tells_of_its_rounds(self):
        for rules in ["congkak-match,pits=4,stones=4", "oware,rounds=take,majority=no,pits=4"]:
            with self.subTest(rules):
                self.assertRegex(self.play_out(rules), "[Rr]ound")

    def test_other_boards(self):
        for rules in ["o-an-quan", "bao", "omweso", "msuwa"]:
            with self.subTest(rules):
                self.play_out(rules)
