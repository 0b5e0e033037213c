"""mancala-render, and mancala-replay --explain."""

import json
import re
import xml.etree.ElementTree as ElementTree

from shell import OPENING, ROOT, Shell

SVG = "{http://www.w3.org/2000/svg}"
HOSTILE = "</text><script>&\"\x1b[2J\x07\u009b\u202e\uffff]]>"
HOSTILE_GAME = json.dumps({"tags": {"top": HOSTILE, "event": HOSTILE}, "comment": HOSTILE,
                           "moves": [{"move": "T4", "comment": HOSTILE, "variations": [[{"move": "T1", "comment": HOSTILE}]]}]})
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")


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
        for text in ["T4,\x1b[2J", json.dumps({HOSTILE: 1}), f"[Variant \"\x1b\x07\"]"]:
            self.assertNotRegex(self.sh("mancala-validate", text, 1)[1], CONTROLS)

    def test_the_readme_picture_is_ours(self):
        self.assertEqual(self.out("mancala-render -t svg testdata/beach.yaml"), (ROOT / "doc/board.svg").read_text())

    def test_guide(self):
        lines = self.out("mancala-render -t shorthand --guide", "kalah B|0|5,4,3|1,0,1|0").splitlines()
        self.assertEqual([line.strip() for line in lines[2:]], [
            "B3 lands in the empty B2 and takes 4 from T2, and the last stone too", "B1 ends in the store: Bottom moves again"])

    def test_explain(self):
        for game, phrases in [
            (OPENING, ["ends in the store: Top moves again", "lands in the empty T1 and takes 5 from B6"]),
            ("moves: [{move: T4, comment: fine}]\nresult: top", ['"fine"', "Top wins, says the record"]),
            ("0-0-0-0-1-3-1-2-1-4-0-0-0-0-S F", ["takes 2 from T4, 3 from T5 and 2 from T6", "Bottom has more than half"]),
            ("5-0-0-0-0-2-1-2-0-0-0-0-0-0-S F", ["takes none, as that would leave Top no stones"]),
            ("1-1-0-0-0-0-0-0-0-0-0-0-23-23-S", ["Top cannot be fed", "Bottom sweeps up the last 2"]),
            ("0-0-0-0-0-1-0-0-0-0-0-1-23-23-S FfAaBbCcDdEe", ["the position has been repeated", "Draw 24-24"]),
            ("kalah 0-0-2-1-1-1-0-0-S C", ["Bottom's row is empty", "Top wins 4-1"]),
            ("togyzkumalak 5-5-2-2-5-5-0-0-S C", ["takes 3 from T3, which becomes Bottom's tuzdyk"]),
            ("crause-awari 5-5-5-1-1-1-0-0-S C", ["ends in Top's store"]),
            ("crause-oware 5-0-2-3-3-5-0-0-S C", ["takes 4 from T2; Top gets 4 from fours on the way"]),
            ("crause-oware 1-1-0-0-5-5-0-0-S A", ["is relayed once, then ends in T3"]),
        ]:
            story = self.out("mancala-replay --explain", game)
            for phrase in phrases:
                self.assertIn(phrase, story)
