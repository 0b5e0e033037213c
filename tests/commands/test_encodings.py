"""Text as mail, Markdown, keyboards and old editors leave it. The games read, and the words stay as written."""

import json

from shell import Shell

WORDS = "Т4 – В5 а `x` ~~~y ```z 1×2"
RECORD = {"rules": "togyzkumalak", "tags": {"top": WORDS, "Ас": "с"}, "comment": f"{WORDS} " * 5 + "> " * 60 + "end",
          "moves": ["B3", {"move": "T1", "comment": "{a} " + WORDS}], "result": "unfinished"}


class Encodings(Shell):
    def records(self, text, options=""):
        return [json.loads(line) for line in self.out(f"mancala-convert -t json {options}", text).splitlines()]

    def test_words_survive_in_every_wrapping(self):
        for name in ["yaml", "json", "pgn", "csv"]:
            text = self.out(f"mancala-convert -t {name}", json.dumps(RECORD)).lstrip("\ufeff")
            lines = text.splitlines(keepends=True)
            for wrapped in [text, f"```{name}\n{text}```\n", f"~~~\n{text}~~~\n", f"```\n{text.rstrip()}```\n",
                            "".join("> " + line for line in lines), "".join(">> " + line for line in ["```\n", *lines, "```\n"]),
                            "".join("    " + line for line in lines)]:
                with self.subTest(wrapped):
                    self.assertEqual(self.records(wrapped * 2), [RECORD] * 2)
                    self.assertEqual(self.records(self.out("mancala-select", wrapped * 2)), [RECORD] * 2)

    def test_yaml_keeps_its_own_signs(self):
        text = "comment:\n  >-\n  a\n  b\nend-comment: |\n  > c\n  ```d\n  ```\nmoves: T4\n"
        for wrapped in [text, f"```\n{text}```\n", "".join("> " + line for line in text.splitlines(True))]:
            record, = self.records(wrapped)
            self.assertEqual((record["comment"], record["end-comment"]), ("a b", "> c\n```d\n```\n"))

    def test_a_game_on_a_fence_is_read(self):
        for text in ["```T4,T1```", "`T4,T1`", "~~~ T4,T1\n~~~", "```text T4,T1\n```", "```\nT4,T1```", '```json {"moves":"T4,T1"}```',
                     "`moves: [T4, T1]`", "```rules: sauyet\nmoves: [T4, T1]\n```", "```Python\nT4,T1\n```", "> `Т4, т1`"]:
            with self.subTest(text):
                self.assertEqual(self.out("mancala-convert -t moves", text), "T4,T1,??.\n")

    def test_columns_are_those_of_the_text(self):
        self.assertIn(":2:12: error", self.sh("mancala-validate", "```\n> > `Т4,Т1,В9`\n", 1)[1])

    def test_other_bytes_are_one_fault_that_names_the_option(self):
        for name, encoding in [("Айдар", "cp1251"), ("Işık", "cp1254"), ("José", "cp1252"), ("Әли", "kz1048")]:
            data = ("T4,T1\n" + f'[White "{name}"]\n\n1. 76 98 *\n\n' * 3).encode(encoding)
            out, err = self.sh("mancala-convert -t moves", data, 1)
            self.assertEqual(out, "T4,T1,??.\n")
            self.assertRegex(err, r"\A<stdin>:2:\d+: error: .*--encoding.*\n\Z")
            records = self.records(data, "--encoding " + encoding.replace("kz", "rk"))
            self.assertEqual([record["tags"]["bottom"] for record in records[1:]], [name] * 3)

    def test_a_byte_order_mark_names_the_encoding(self):
        for encoding in ["utf-8-sig", "utf-16", "utf-32"]:
            record, = self.records('[White "Әли"]\n\n1. 76 *\n'.encode(encoding), "--encoding cp1251")
            self.assertEqual(record["tags"], {"bottom": "Әли"})

    def test_a_workbook_is_to_be_saved_as_csv(self):
        for start in [b"PK\3\4", b"\xd0\xcf\x11\xe0"]:
            self.assertRegex(self.sh("mancala-validate", start + b"\0\xff\n" * 100, 1)[1], r"\A.*save a workbook as CSV.*\n\Z")

    def test_alchemy_reads_the_same_way(self):
        expected = self.out("alchemy-replay -t moves", "draw=S* d7xg7\n")
        text = "> draw=S* d7×g7\n```yaml\ndraw: S*\nmoves: [d7хg7]\n```\ndraw: S*\nmoves: d7xg7\ndraw=S* d7xg7\n"
        self.assertEqual(self.out("alchemy-replay -t moves", text), expected * 4)
