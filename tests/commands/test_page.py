"""The page of -t html, as far as that needs no browser; tests/browser has the rest."""

import json
import re

from shell import SANITIZED, Shell


class Page(Shell):
    def moves(self, game):
        """The text of the printed moves."""
        paragraph = re.search("^<p>(.*)</p>$", self.out("mancala-render -t html", game), re.M)[1]
        return " ".join(re.sub("<.*?>", "", paragraph).split())

    def test_it_needs_no_other_file(self):
        page = self.out("mancala-render -t html testdata/beach.yaml")
        self.assertEqual(re.findall(r"\b(?:href|src)=\"(.*?)\"", page), ["data:,"])
        self.assertNotRegex(page, r"url\(|@import|@TITLE@")
        self.assertIn("<title>Beach game: Bo – Ann</title>", page)

    def test_moves_are_numbered_as_on_a_score_sheet(self):
        for game, moves in [
            ("kalah B4,B1,T2,B6", "1. B4, B1 T2 2. B6"),
            ("T4,T1,B5,B1,T6", "1. T4, T1 B5, B1 2. T6"),
            ("kalah T|0|4,4,4|4,4,4|0 T1,B1", "1… T1 2. B1"),
            ("kalah,pie=yes B6,swap,B6", "1. B6 swap 2. B6"),
            ("kalah,direction=either B3r", "1. B3r"),
            ('[Event "?"]\n\n1. 76 $1 (1. 98 $14) 98?! *', "1. 76! (1. 98 $14) 1… 98?!"),
        ]:
            self.assertEqual(self.moves(game), moves)

    def test_the_result_ends_the_game(self):
        for game, end in [("kalah B6", "Top to move"), ("{rules: kalah, moves: [B6], result: 20-28}", "Top wins 28-20"),
                          ("kalah 0-0-2-1-1-1-0-0-S C", "Top wins 4-1")]:
            self.assertIn(f'<p class="end"><b>{end}.</b>', self.out("mancala-render -t html", game))

    def test_text_stays_text(self):
        text = "</script><!--<b>\"\\\x1b\u202e"
        game = {"tags": {"top": text, text: text}, "comment": text, "moves": [{"move": "T4", "comment": text}]}
        page = self.out("mancala-render -t html", json.dumps(game))
        self.assertNotRegex(page, "<!--|[\x1b\u202e]")
        self.assertEqual(page.count("</script>"), 2)
        data = json.loads(re.search('application/json">(.*)</script>', page)[1])
        self.assertEqual(data["moves"][0][-1], {"comment": "</script><!--<b>\"\\\ufffd\ufffd"})

    def test_memory_does_not_grow_with_the_archive(self):
        if SANITIZED:
            self.skipTest("the sanitizer keeps freed memory")
        few, many = (int(self.sh(f"generate oware ogn {size} 1 | /usr/bin/time -f %M mancala-render -t html > a.html")[1])
                     for size in (200_000, 1_500_000))
        self.assertGreater((self.folder / "a.html").stat().st_size, 10_000_000)
        self.assertLess(many, few + 2048)
