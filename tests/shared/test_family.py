"""The engine and the catalogue, held to other programs' games and to a separate model of the keys."""

import re

from shell import Shell
from test_shared import SHARED, content_lines

FAMILY = SHARED / "family"
FINALS = "mancala-replay -t json | jq -r '.rules + (.start | tojson)'"
RESULTS = "mancala-convert -t json | jq -r .result"



def rows(name, separator):
    return [[cell.strip() for cell in line.split(separator)] for line in content_lines(FAMILY / name)]


class Family(Shell):
    def test_every_game_is_valid_and_survives_the_formats(self):
        for names, count in [("outside-games model-games", 1096), ("more-games", 800), ("four-games", 270)]:
            files = " ".join(f"{FAMILY}/{name}.txt" for name in names.split())
            self.assertEqual(self.summary(f"mancala-validate {files}")["valid"], count)
            finals, results = (self.out(f"cat {files} | {command}") for command in (FINALS, RESULTS))
            for form in ["moves", "position", "yaml", "json", "csv", "board", "shorthand"]:
                with self.subTest(names, form=form):
                    written = self.out(f"mancala-convert -t {form} {files}")
                    self.assertTrue(form in ("board", "shorthand") or self.out(RESULTS, written) == results)  # those two give a score
                    for final, back in zip(finals.splitlines(), self.out(FINALS, written).splitlines(), strict=True):
                        # As a start, a last position may be reseeded or refilled once more.
                        if form not in ("position", "board", "shorthand") or not re.match("o-an-quan|kalah.*rounds", final):
                            self.assertEqual(back, final)

    def test_legal_moves(self):
        for name, count in [("legal-moves.txt", 114), ("more-legal.txt", 93), ("four-legal.txt", 222)]:
            games, moves = zip(*rows(name, " :"))
            self.assertEqual(len(games), count)
            self.assertEqual([sorted(line.split()) for line in self.out("legal", "\n\n".join(games)).splitlines()],
                             [sorted(line.split()) for line in moves])

    def test_the_counts_of_move_sequences(self):
        counted = rows("four-perft.txt", " :")
        self.assertEqual(len(counted), 16)
        for rules, counts in counted:
            self.assertEqual(self.out(f"sequences {rules} {len(counts.split())}").split(), counts.split(), rules)

    def test_the_catalogue(self):
        games = [row for part in ["", "-more", "-four"] for row in rows(f"catalogue{part}.txt", "|")]
        listed = self.out("mancala-convert --list").split("Rule sets:\n")[1].splitlines()
        self.assertEqual([line.split()[0] for line in listed], [row[0] for row in games])
        for name, keys, others, *_ in games:
            # Every key that counts shows in a description, whose first paragraph has only the name.
            told = [self.out(f"mancala-convert --describe {rules}").split("\n\n", 1)[1]
                    for rules in [f"custom,{keys}".rstrip(","), name, *filter(None, others.split(", "))]]
            self.assertEqual(len(set(told)), 1, name)
