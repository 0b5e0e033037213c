"""Drawings of closed pits, squares and four rows."""

import re

from shell import Shell
from test_drawing import svg_rows, words_of

CLOSED = "congkak-match T|03|07,07,07,07,07,00c,00c|07,07,07,07,07,07,07|11"
WON = "ba-awa-match B|00|04,04,04,04,04o,04o|04,04,04,04,04,04|00"
SQUARES = "o-an-quan B|-3|02m,05,00,12,05,05|01,02,03,04,06,17|20"
BAO = "bao T|00|02,00,03,00,00,01,00,00|00,02,02x,00,04,00,00,00|00,00,03,00,06h,02,02,00|00,00,01,00,00,00,12,00|00"
NAMUA = "bao B|21|00,00,00,00,00,00,00,00|00,02,02,06h,00,00,00,00|00,00,00,00,06h,02,02,00|00,00,00,00,00,00,00,00|22"
TRUCE = "nsumbi,pits=4 B2|00|01,02,03,04|05,06,07,08|09,10,11,12|13,14,15,16|00"
LAST_MOVE = "congkak-match T|38|00,00,00,00,00,00,00|00,00,00,00,00,00,01|59 B1"


class Boards(Shell):
    def test_diagrams_stay_aligned_and_read_back(self):
        for position in [CLOSED, WON, SQUARES, BAO, NAMUA, TRUCE]:
            for style in ["board", "shorthand"]:
                with self.subTest(position=position, style=style):
                    drawing = self.out(f"mancala-render -t {style}", position)
                    self.assertEqual(len({line.rindex("|") for line in drawing.splitlines() if re.match(r" {1,2}\|", line)}), 1)
                    self.assertEqual(self.out("mancala-replay", drawing), self.out("mancala-replay", position))

    def test_pits_that_face_each_other_share_a_column(self):
        upper, lower = self.out("mancala-render -t shorthand", SQUARES).splitlines()
        self.assertEqual([upper[:28], lower[:30]], [" | -3-2m- 5- 0-12- 5- 5     ", " |        1- 2- 3- 4- 6-17-20 "])
        for style in ["board", "unicode"]:
            drawing = self.out(f"mancala-render -t {style}", SQUARES)
            columns = {label: line.index(label) for line in drawing.splitlines() for label in re.findall(r"[TB]\d", line)}
            self.assertEqual([columns[f"T{pit}"] for pit in range(1, 6)], [columns[f"B{pit}"] for pit in range(5, 0, -1)])

    def test_four_rows_from_either_side(self):
        rows = ["T1 T2 T3 T4", "T8 T7 T6 T5", "1 2 3 4", "5 6 7 8", "9 10 11 12", "13 14 15 16", "B5 B6 B7 B8", "B4 B3 B2 B1"]
        self.assertEqual(words_of(self.out("mancala-render -t unicode", TRUCE))[:8], rows)
        self.assertEqual(words_of(self.out("mancala-render -t unicode --flip", TRUCE))[:8],
                         [" ".join(row.split()[::-1]) for row in rows[::-1]])
        self.assertEqual(svg_rows(self.out("mancala-render -t svg", TRUCE)),
                         ["T1 T2 T3 T4", "1 2 3 4", "T8 T7 T6 T5", "5 6 7 8", "B5 B6 B7 B8", "9 10 11 12", "B4 B3 B2 B1", "13 14 15 16"])
        self.assertEqual(re.findall(r"<td>(\d+)", self.out("mancala-render -t html", TRUCE)), [str(count) for count in range(1, 17)])

    def test_bao_has_its_players_labels_and_the_stones_in_hand(self):
        lines = words_of(self.out("mancala-render -t unicode", NAMUA))
        self.assertEqual(lines[:2] + lines[4:5] + lines[7:9], [
            "hand b8 b7 b6 b5 b4 b3 b2 b1", "a8 a7 a6 a5 a4 a3 a2 a1", "21 22", "A1 A2 A3 A4 A5 A6 A7 A8", "B1 B2 B3 B4 B5 B6 B7 B8 hand"])

    def test_a_picture_names_its_marks(self):
        for position, words in [(CLOSED, ["closed"] * 2), (WON, ["Bottom's"] * 2), (SQUARES, ["a mandarin"]),
                                (BAO, ["under takasia", "the house"])]:
            picture = self.out("mancala-render -t svg | tee a.svg && xmllint --noout a.svg", position)
            self.assertCountEqual(re.findall("<title>(.*?)</title>", picture)[1:], words)

    def test_the_end_of_a_round_is_told_with_its_score(self):
        for style in ["unicode", "svg", "html"]:
            drawing = self.out(f"mancala-render -t {style}", LAST_MOVE).split('application/json')[0]
            self.assertIn("Round 1: Bottom wins 60-38", drawing)
