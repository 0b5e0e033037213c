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

    def test_windows_1251_is_told_once(self):
        text = '[White "Айдар"]\n[Black "Ёж"]\n\n1. 76 98 *\n\n' * 2
        out, err = self.sh("mancala-convert -t json | jq -c .tags", text.encode("cp1251"))
        self.assertEqual(out, '{"bottom":"Айдар","top":"Ёж"}\n' * 2)
        self.assertRegex(err, r"\A<stdin>:1:9: note: .*1251.*\n\Z")

    def test_files_in_different_encodings_may_be_joined(self):
        names = [("José Müller", "cp1252"), ("Айдар", "utf-8"), ("Иван", "cp1251"), ("Ñ– Zoë", "cp1252"), ("Әли", "utf-16")]
        data = b"".join(f'[White "{name}"]\n\n1. 76 *\n\n'.encode(encoding) for name, encoding in names)
        self.assertEqual(self.sh("mancala-convert -t json | jq -r .tags.bottom", data)[0].splitlines(), [name for name, _ in names])

    def test_alchemy_reads_the_same_way(self):
        expected = self.out("alchemy-replay -t moves", "draw=S* d7xg7\n")
        text = "> draw=S* d7×g7\n```yaml\ndraw: S*\nmoves: [d7хg7]\n```\ndraw: S*\nmoves: d7xg7\ndraw=S* d7xg7\n"
        self.assertEqual(self.out("alchemy-replay -t moves", text), expected * 4)
