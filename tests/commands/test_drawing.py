"""mancala-render, and mancala-replay --explain."""

import itertools
import json
import re
import xml.etree.ElementTree as ElementTree

from shell import OPENING, ROOT, Shell

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = "</text><script>&\"\x1b[2J\x07\u009b\u202e\uffff]]>"
HOSTILE_GAME = json.dumps({"tags": {"top": HOSTILE, "event": HOSTILE}, "comment": HOSTILE,
                           "moves": [{"move": "T4", "comment": HOSTILE, "variations": [[{"move": "T1", "comment": HOSTILE}]]}]})
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


def words_of(drawing):
    """The labels and counts of each line that has any."""
    return [" ".join(words) for line in drawing.splitlines() if (words := re.findall(r"\w+", line))]


def svg_rows(picture):
    """The labels and counts of a board, line by line and from the left."""
    board = next(group for group in ElementTree.fromstring(picture).iter(SVG + "g") if group.get("text-anchor"))
    texts = sorted((int(text.get("y")), int(text.get("x")), text.text) for text in board.findall(SVG + "text"))
    return [" ".join(text for _, _, text in line) for _, line in itertools.groupby(texts, lambda text: text[0])]


class Drawing(Shell):
    def test_large_counts_stay_aligned_and_read_back(self):
        position = "togyzkumalak T|1234|100,XX,09|08,11,03|00\n"
        for style in ["board", "shorthand"]:
            drawing = self.out(f"mancala-render -t {style}", position)
            self.assertEqual(len({line.rindex("|") for line in drawing.splitlines() if re.match(r" {1,2}\|", line)}), 1)
            self.assertEqual(self.out("mancala-replay", drawing), position)
        self.assertEqual(len({len(line) for line in self.out("mancala-render -t unicode", position).splitlines()[1:6]}), 1)

    def test_dice_up_to_nine(self):
        rows = self.out("mancala-render", "T|0|0,1,2,3,4,5,6,7,8,9,10|1,1,1,1,1,1,1,1,1,1,1|0").splitlines()[2:5]
        cells = ["".join(parts) for parts in zip(*(row.split("|")[2:-2] for row in rows))]
        self.assertEqual([cell.count("O") for cell in cells], [*range(10), 0])
        self.assertEqual(cells[10].strip(), "10")

    def test_colour_adds_nothing_but_colour(self):
        plain = self.out("mancala-render -t unicode", OPENING)
        colored = self.out("mancala-render -t unicode --color=always", OPENING)
        self.assertEqual(re.findall(r"\x1b\[1;3.m(.*?)\x1b\[0m", colored), ["[ 1]", "( 0)", "« 0»"])
        self.assertEqual(re.sub(r"\x1b\[.*?m", "", colored), plain)

    def test_svg_is_one_valid_file(self):
        for arguments, boards in [("testdata/opening.txt", 1), ("--each testdata/opening.txt", 6),
                                  ("--guide testdata/self-play.txt", 7), ("/dev/null", 0)]:
            picture = self.out(f"mancala-render -t svg {arguments} | tee out.svg && xmllint --noout out.svg")
            self.assertEqual(len(list(ElementTree.fromstring(picture).iter(SVG + "desc"))), boards)
        self.out("generate oware moves 2000 1 | mancala-render -t svg --each > big.svg && xmllint --noout big.svg")
        self.assertGreater((self.folder / "big.svg").stat().st_size, 2 << 20)

    def test_svg_shows_the_stones_and_holds_the_diagram(self):
        root = ElementTree.fromstring(self.out("mancala-render -t svg", OPENING))
        self.assertEqual(sum(circle.get("r") == "5" for circle in root.iter(SVG + "circle")), 48)
        self.assertEqual(root.find(SVG + "desc").text, "\n" + self.out("mancala-render -t shorthand", OPENING))

    def test_tags_stay_text(self):
        root = ElementTree.fromstring(self.out("mancala-replay --explain -t svg --at 1 | tee a && xmllint --noout a", HOSTILE_GAME))
        self.assertEqual({element.tag[len(SVG):] for element in root.iter()}, {"svg", "title", "desc", "g", "rect", "circle", "text"})
        self.assertIn("Top: </text><script>&\"", "".join(root.itertext()))

    def test_control_characters_are_never_written(self):
        for command in ["mancala-replay --explain", "mancala-render -t unicode"] + [f"mancala-convert -t {name}" for name in ["yaml", "json", "pgn"]]:
            self.assertNotRegex(self.out(command, HOSTILE_GAME), CONTROLS)
        for text in ["T4,\x1b[2J", json.dumps({HOSTILE: 1}), "[Variant \"\x1b\x07\"]"]:
            self.assertNotRegex(self.sh("mancala-validate", text, 1)[1], CONTROLS)

    def test_the_readme_picture_is_ours(self):
        self.assertEqual(self.out("mancala-render -t svg testdata/beach.yaml"), (ROOT / "doc/board.svg").read_text())

    def test_guide(self):
        lines = self.out("mancala-render -t shorthand --guide", "kalah B|0|5,4,3|1,0,1|0").splitlines()
        self.assertEqual([line.strip() for line in lines[2:]], [
            "B3 lands in the empty B2 and takes 4 from T2, and the last stone too", "B1 ends in the store: Bottom moves again"])

    def test_guide_warns_of_a_repetition(self):
        guide = self.out("mancala-render -t unicode --guide", "0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdE")
        self.assertEqual(guide.splitlines()[-2:], ["Top can play:", "  e ends in f; the game ends by repetition"])

    def test_flip_and_clockwise_games(self):
        for rules, flip, rows in [
            ("kalah", "", ["T1 T2 T3", "1 2 3", "7 8", "4 5 6", "B3 B2 B1"]),
            ("kalah", "--flip", ["B1 B2 B3", "6 5 4", "8 7", "3 2 1", "T3 T2 T1"]),
            ("kalah,clockwise=yes", "", ["T3 T2 T1", "3 2 1", "8 7", "6 5 4", "B1 B2 B3"]),
            ("kalah,clockwise=yes", "--flip", ["B3 B2 B1", "4 5 6", "7 8", "1 2 3", "T1 T2 T3"]),
        ]:
            position = f"{rules} B|7|1,2,3|4,5,6|8"
            self.assertEqual(words_of(self.out(f"mancala-render -t unicode {flip}", position))[:5], rows)
            upper, above, stores, below, lower = rows
            left, right = stores.split()
            # A store's count stands in line with those of its owner's pits.
            counts = [f"{above} {right}", f"{left} {below}"] if "clockwise" in rules else [f"{left} {above}", f"{below} {right}"]
            self.assertEqual(svg_rows(self.out(f"mancala-render -t svg {flip}", position)), [upper, *counts, lower])
            self.assertRegex(words_of(self.out("mancala-render -t shorthand", position))[0], "^7 1 2 3")
        self.assertIn("--flip is for pictures", self.sh("mancala-render --flip", OPENING, 2)[1])

    def test_claimed_pits_name_their_owners(self):
        position = "weg B|0|1,5b,3|12t,5,6|0"
        self.assertEqual(words_of(self.out("mancala-render -t unicode", position))[1:4:2], ["1 5b 3", "12t 5 6"])
        picture = self.out("mancala-render -t svg", position)
        self.assertEqual(svg_rows(picture)[1:3], ["0 1 5 3", "12 5 6 0"])
        self.assertEqual(re.findall(r"<title>(\w+'s)</title>", picture), ["Top's", "Bottom's"])

    def test_at_takes_a_list(self):
        drawing = self.out("mancala-render -t unicode --at 4,1,end", OPENING)
        self.assertEqual(re.findall(r"Move (\d): (..)", drawing), [("4", "B1"), ("1", "T4"), ("5", "T6")])
        self.assertEqual(self.out("mancala-render -t svg --at 0,2", OPENING).count("<desc>"), 2)
        page = self.out("mancala-render -t html --at 0,2,end", OPENING)
        self.assertEqual(re.findall("<caption>(.*?)<", page), ["The start", "After 2 moves", "After 5 moves"])
        for style in ["unicode", "html"]:
            self.assertIn("there is no move 6", self.sh(f"mancala-render -t {style} --at 1,6", OPENING, 1)[1])
        self.sh("mancala-render --at 1,,2", OPENING, 2)

    def test_notation(self):
        for game, option, top, move in [
            ("oware B1", "", "T1 T2 T3 T4 T5 T6", "B1"),
            ("oware F", "", "f e d c b a", "F"),
            ("{rules: oware, moves: [B1]}", "", "f e d c b a", "F"),
            ("{rules: togyzkumalak, moves: [B3]}", "", "9 8 7 6 5 4 3 2 1", "76"),
            ("oware F", "--notation post", "T1 T2 T3 T4 T5 T6", "B1"),
            ("oware B1", "--notation digits", "6 5 4 3 2 1", "6"),
            ("kalah B1", "--notation letters", "f e d c b a", "F"),
        ]:
            drawing = self.out(f"mancala-render -t unicode {option}", game)
            self.assertEqual(words_of(drawing)[0], top)
            self.assertIn(f"Move 1: {move} ", drawing)
            self.assertEqual(svg_rows(self.out(f"mancala-render -t svg {option}", game))[0], top)
            self.assertIn(f"<p>1.\u00a0{move}</p>", self.out(f"mancala-render -t html {option}", game))
        self.assertNotIn(" a ", self.out("mancala-render", "oware F").replace("\n", " "))
        lettered = self.out("mancala-render --notation letters", "oware F")
        self.assertEqual(words_of(lettered)[0], "f e d c b a")
        self.assertEqual(self.out("mancala-replay", lettered), self.out("mancala-replay", "oware F"))

    def test_partial(self):
        out, err = self.sh("mancala-render -t unicode --partial", "kalah B6,T6,B6", 1)
        self.assertEqual(out, self.out("mancala-render -t unicode", "kalah B6,T6"))
        self.assertIn("the pit is empty", err)

    def test_explain_tells_each_handful(self):
        story = self.out("mancala-replay --explain --at 1", "crause-oware 1-1-0-0-5-5-0-0-S A")
        self.assertEqual(re.findall(r"\d stones? from . to .", story), ["1 stone from A to B", "2 stones from B to a"])

    def test_explain(self):
        for game, phrases in [
            (OPENING, ["ends in the store: Top moves again", "lands in the empty T1 and takes 5 from B6"]),
            ("moves: [{move: T4, comment: fine}]\nresult: top", ['"fine"', "Top wins, says the record"]),
            ("0-0-0-0-1-3-1-2-1-4-0-0-0-0-S F", ["takes 2 from c, 3 from b and 2 from a", "Bottom has more than half"]),
            ("5-0-0-0-0-2-1-2-0-0-0-0-0-0-S F", ["takes none, as that would leave Top no stones"]),
            ("1-1-0-0-0-0-0-0-0-0-0-0-23-23-S", ["Top cannot be fed", "Bottom sweeps up the last 2"]),
            ("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe", ["the position has been repeated", "Draw 24-24"]),
            ("kalah 0-0-2-1-1-1-0-0-S C", ["Bottom's row is empty", "Top wins 4-1"]),
            ("togyzkumalak 5-5-2-2-5-5-0-0-S C", ["takes the 3 there, which becomes Bottom's tuzdyk"]),
            ("crause-awari 5-5-5-1-1-1-0-0-S C", ["ends in Top's store"]),
            ("crause-oware 5-0-2-3-3-5-0-0-S C", ["lands in b and takes the 4 there; Top gets 4 on the way"]),
            ("crause-oware 1-1-0-0-5-5-0-0-S A", ["is relayed once, then ends in a"]),
        ]:
            story = self.out("mancala-replay --explain", game)
            for phrase in phrases:
                self.assertIn(phrase, story)
