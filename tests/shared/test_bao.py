"""Published records of Bao, held to a separate model's verdicts."""

import re

from shell import Shell
from test_shared import SHARED


class Bao(Shell):
    def test_the_published_records(self):
        path = SHARED / "family/bao-real.txt"
        records = [text + "\n" for text in path.read_text().split("\n\n") if "%= " in text and re.search(r"^1:", text, re.M)]
        self.assertEqual(len(records), 13)
        self.assertEqual(self.summary(f"mancala-validate {path}", status=1)["records"], 13)
        for text in records:
            verdict, game = re.findall(r"^%= (.*)", text, re.M)
            legal, played = map(int, re.match(r"(\d+) of (\d+)", verdict).groups())
            with self.subTest(verdict):
                out, err = self.sh("mancala-replay --partial", text, int(legal < played))
                self.assertEqual(out.split()[:2], self.out("mancala-replay", game).split()[:2])
                if legal < played:
                    self.assertIn(f"move {legal + 1} ", err)
                    continue
                self.assertEqual(err.count("note:"), verdict.count(";") - verdict.count("every mark"))
                written = self.sh("mancala-convert -t bao", text)[0]
                self.assertEqual(self.out("mancala-convert -t json", written), self.sh("mancala-convert -t json", text)[0])
                self.assertEqual(re.findall(r"[BT]\d+[rs]*(?=[,.])", self.out("mancala-convert -t moves", written)),
                                 re.findall(r"[BT]\d+[rs]*(?=[,.])", game))
