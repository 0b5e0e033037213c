"""The engine and the catalogue, held to other programs' games and to a separate model of the keys."""

from shell import Shell
from test_shared import SHARED, content_lines

FAMILY = SHARED / "family"


class Family(Shell):
    def test_every_game_is_valid_and_survives_the_formats(self):
        files = f"{FAMILY}/outside-games.txt {FAMILY}/model-games.txt"
        self.assertEqual(self.summary(f"mancala-validate {files}")["valid"], 1096)
        finals = self.out(f"mancala-replay {files}")
        for form in ["moves", "position", "yaml", "json", "csv", "board", "shorthand"]:
            self.assertEqual(self.out(f"mancala-convert -t {form} {files} | mancala-replay"), finals, form)

    def test_legal_moves(self):
        games, moves = zip(*(line.split(" : ") for line in content_lines(FAMILY / "legal-moves.txt")))
        self.assertEqual(len(games), 114)
        self.assertEqual([sorted(line.split()) for line in self.out("legal", "\n\n".join(games)).splitlines()],
                         [sorted(line.split()) for line in moves])

    def test_the_catalogue(self):
        rows = [[cell.strip() for cell in line.split("|")] for line in content_lines(FAMILY / "catalogue.txt")]
        listed = self.out("mancala-convert --list").split("Rule sets:\n")[1].splitlines()
        self.assertEqual([line.split()[0] for line in listed], [row[0] for row in rows])
        for name, keys, others, _ in rows:
            # Every key that counts shows in a description, whose first paragraph has only the name.
            told = [self.out(f"mancala-convert --describe {rules}").split("\n\n", 1)[1]
                    for rules in [f"custom,{keys}".rstrip(","), name, *filter(None, others.split(", "))]]
            self.assertEqual(len(set(told)), 1, name)
