"""mancala-repair --against."""

import json

from shell import Shell

# Nothing follows the last move, so one sheet alone cannot settle a slip there.
GAME = "1. 76 76 2. 99 12 3. 78 57 4. 89 25 *\n"
OTHER_GAME = "1. 76 98 2. 66 87 3. 12 76 4. 25 78 *\n"


def sheet(moves, white="Ann", black="Bo", round_=1):
    return f'[Round "{round_}"]\n[White "{white}"]\n[Black "{black}"]\n\n{moves}\n'


class Against(Shell):
    def against(self, ours, theirs, status=0, options="-t moves"):
        (self.folder / "theirs").write_text(theirs)
        return self.sh(f"mancala-repair --against theirs {options}", ours, status)

    def moves(self, text):
        return self.out("mancala-convert -t moves", text)

    def test_two_sheets_settle_what_one_cannot(self):
        ours = GAME.replace("25", "26")
        self.sh("mancala-repair", ours, status=1)
        for theirs in [GAME, GAME.replace("99", "98"), GAME.replace("2. 99 12 ", ""), self.moves(GAME)]:
            self.assertEqual(self.against(ours, theirs)[0], self.moves(GAME))

    def test_borrowed_moves_cost_no_edit(self):
        ours = GAME.replace("99", "??").replace("78", "??").replace("89", "??")
        self.assertEqual(self.against(ours, GAME, options="-t moves --edits 0")[0], self.moves(GAME))

    def test_one_game_is_not_made_of_another(self):
        self.assertEqual(self.against(GAME.replace("25", "26"), OTHER_GAME, 1)[0], "")

    def test_valid_sheets_that_differ(self):
        for theirs, column, words in [(OTHER_GAME, 7, "move 2: this one has 76, and the other, from line 1, has 98"),
                                      (GAME.replace(" 25", ""), 34, "move 8: this one has 25, and the other, from line 1, has nothing")]:
            self.assertEqual(self.against(GAME, theirs, 1), ("", f"<stdin>:1:{column}: error: the sheets differ at {words}\n"))
        report = json.loads(self.against(GAME.replace("*", "1-0"), GAME.replace("*", "0-1"), 1, "--report json")[0])
        self.assertIn("differ in the result", report["message"])

    def test_sheets_are_matched_by_players_and_round(self):
        ours = sheet(GAME.replace("25", "26")) + sheet(OTHER_GAME, round_=2)
        self.assertEqual(self.against(ours, sheet(OTHER_GAME, "ANN", round_=2) + sheet(GAME))[0], self.moves(GAME + OTHER_GAME))

    def test_or_else_in_order(self):
        ours = sheet(OTHER_GAME, "Cy", "Di") + sheet(GAME.replace("25", "26"))
        self.assertEqual(self.against(ours, OTHER_GAME + "\n" + sheet(GAME, "Anne"))[0], self.moves(OTHER_GAME + GAME))

    def test_what_is_left_over_gets_a_note(self):
        out, err = self.against(sheet(GAME), sheet(OTHER_GAME, "Cy", "Di"))
        self.assertEqual(out, self.moves(GAME))
        self.assertIn("no other sheet goes with this record", err)
        self.assertIn("1 of the other sheets went with no record", err)

    def test_a_file_that_cannot_be_read(self):
        self.assertEqual(self.sh("mancala-repair --against nowhere", GAME, 2)[0], "")
