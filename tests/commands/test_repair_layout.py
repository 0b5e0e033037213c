"""A mended record keeps its text. Each test lays out a sound game and a damaged one in the same way."""

import json
import re

from shell import Shell

GAME = "76 76 99 12 78 57 89 25 91X 91 89 48 78 74 12 37 29 64X 13 51 24 72 92 82 91 78 13 81 82 26".split()
DAMAGED = {
    "a wrong digit": GAME[:5] + ["47"] + GAME[6:],
    "the first move": ["86"] + GAME[1:],
    "a move lost": GAME[:5] + GAME[6:],
    "the first move lost": GAME[1:],
    "a stray move": GAME[:6] + ["33"] + GAME[6:],
    "a stray first move": ["33"] + GAME,
    "two moves exchanged": GAME[:6] + [GAME[7], GAME[6]] + GAME[8:],
    "a row lost": GAME[:10] + GAME[12:],
    "a row twice": GAME[:8] + GAME[6:],
}


def rows(moves, form, between):
    return [form.format(i // 2 + 1, between.join(moves[i:i + 2])) for i in range(0, len(moves), 2)]


def line(moves):
    return " ".join(rows(moves, "{}. {}", " "))


def table(cell, separator=","):
    return "".join(separator.join(cells) + "\n" for cells in [
        ["White", "Black", "Moves"], ["Cy", "Di", "1. 76 98"], ["Ann", "Bo", cell], ["Ed", "Fay", "1. 76 98"]])


LAYOUTS = {
    "pgn": lambda moves: f'[White "Ann"]\n\n{line(moves)} 0-1',
    "a row a line": lambda moves: "Ann v Bo\n" + "".join(rows(moves, "{})  {}\n", "  ")) + "0-1",
    "no numbers": lambda moves: '[Event "?"]\n' + " ".join(moves),
    "a table": lambda moves: table(line(moves)),
    "a table with quotes": lambda moves: table(f'"{line(moves)}"', ";"),
    "a sheet": lambda moves: "No,White,Black\n" + "".join(rows(moves, "{},{}\n", ",")),
    "a list of yaml": lambda moves: f"---\ntags: {{top: Ünal}}  # who else?\nmoves: [{', '.join(moves)}]",
    "a block of yaml": lambda moves: "---\nmoves:\n" + "".join(f"  - {move}\n" for move in moves),
    "a string of yaml": lambda moves: f"---\nmoves: {line(moves)}",
    "json": lambda moves: json.dumps({"tags": {"top": "Bo"}, "moves": moves}),
    "indented json": lambda moves: json.dumps({"moves": moves}, indent=2),
    "a string of json": lambda moves: json.dumps({"moves": line(moves)}),
}


def without_remarks(text):
    text = re.sub(r'\{move: (\w+), comment: "[^"]*"\}|\{"move":("\w+"),"comment":"[^"]*"\}', r"\1\2", text)
    return re.sub(r" \{(was|came) [^}]*\}", "", text).strip()


class RepairInPlace(Shell):
    def mended(self, text):
        return self.sh("mancala-repair", text + "\n")[0].strip()

    def test_each_slip_in_each_layout(self):
        for layout, write in LAYOUTS.items():
            for slip, moves in DAMAGED.items():
                with self.subTest(layout, slip=slip):
                    out = self.mended(write(moves))
                    self.assertEqual(without_remarks(out), write(GAME).strip())
                    self.assertRegex(out, "was |stray ")

    def test_rows_keep_their_own_moves_if_they_can(self):
        sound = LAYOUTS["a row a line"](GAME)
        for right, wrong, mended in [("78  57", "78", "78  57 {was missing}"), ("78  57", "57", "78 {was missing}  57"),
                                     ("4)  89  25\n", "", "4)  89 {was missing}  25 {was missing}\n"),
                                     ("57\n4)  89", "57  33 {Odd}\n4)  89", "57\n4)  89 {came after a stray 33} {Odd}"),
                                     ("4)  89", "9)  89", "4)  89 {was numbered 9.}")]:
            self.assertEqual(self.mended(sound.replace(right, wrong)), sound.replace(right, mended))

    def test_a_list_on_a_line_gets_no_comment(self):
        rules, moves = self.out("generate kalah moves 1 3").lower().split()
        final = self.out("mancala-replay", f"{rules} {moves}").split()[-1]
        self.assertEqual(self.mended(f"{rules} {moves[:3]}t9{moves[5:]} {final}  # ours"), f"{rules} {moves} {final}  # ours")

    def test_items_that_are_mappings_and_lists_of_records(self):
        damaged = DAMAGED["a wrong digit"]
        for place in (4, 5):
            record = {"moves": [{"move": move, "marks": "!"} if i == place else move for i, move in enumerate(damaged)]}
            for text in (json.dumps(record), json.dumps([record])):
                moves = json.loads(self.mended(text))["moves"]
                self.assertEqual(([move["move"] if "move" in move else move for move in moves], moves[place]["marks"]), (GAME, "!"))

    def test_turns_of_several_moves_keep_their_rows(self):
        sound = self.out("generate kalah pgn 1 3").strip()
        rows = re.findall(r" \d+\. [^.]*?(?= \d+\. )", sound)
        self.assertEqual(without_remarks(re.sub(r"\(\d+\)", "", self.mended(sound.replace(rows[0], "", 1)))), re.sub(r"\(\d+\)", "", sound))

    def test_a_figure_that_could_not_be_read(self):
        rules, moves = self.out("generate kalah moves 1 3").split()
        final = self.out("mancala-replay", f"{rules} {moves}").split()[-1]
        self.assertEqual(self.mended(f"{rules} {moves[:4]}?{moves[5:]} {final}"), f"{rules} {moves} {final}")

    def test_bao(self):
        sound = self.out("generate bao bao 1 3").strip()
        self.assertEqual(self.mended(re.sub(r"(?m)^(3: )\S+", r"\1??", sound)), sound)
