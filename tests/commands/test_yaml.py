"""YAML and JSON, held against PyYAML, Python's json, jq and our own schema."""

import json
import re

import jsonschema
import yaml
from shell import ROOT, Shell

AWKWARD = ["no", "12:30", "010", "2024-01-05", "~", "", "null", "1e3", ".inf", "=", "<<", "y", "a: b", " x ", "a # b",
           "two\nlines", "\x1b[31m", "\U0001F600", "a\u00a0b", "a\u2028b\x85", "\ufeff", "\x7f", "'\"\\", "k" * 1100]
RECORD = {
    "rules": "sauyet",
    "tags": {text: text for text in AWKWARD},
    "comment": "no",
    "moves": ["T4", {"move": "T1", "marks": "!? $1", "comment": "010",
                     "variations": [["T2", {"move": "B3", "variations": [["B4"]]}], ["T3"]]}],
    "result": "top",
    "end-comment": "~",
}


class Yaml(Shell):
    def test_any_yaml_reader_gets_the_text_back(self):
        for text in AWKWARD:
            with self.subTest(text[:20]):
                written = self.out("mancala-convert", json.dumps({"tags": {text: text}}))
                self.assertEqual(yaml.safe_load(written)["tags"], {text: text})
                self.assertEqual(json.loads(self.out("mancala-convert -t json", written))["tags"], {text: text})

    def test_a_quote_and_a_semicolon_in_a_comment(self):
        record = json.loads(self.out("mancala-convert -t json", '---\nmoves: [T4]\nend-comment: "a \\"b\\"; c"\n'))
        self.assertEqual(record["end-comment"], 'a "b"; c')

    def test_records_as_other_programs_write_them(self):
        texts = [yaml.safe_dump(RECORD), yaml.safe_dump(RECORD, default_flow_style=True), json.dumps(RECORD),
                 json.dumps(RECORD, indent="\t"), json.dumps([RECORD], indent=0), json.dumps(RECORD, ensure_ascii=False),
                 self.out("jq .", json.dumps(RECORD)), "```json\n" + json.dumps(RECORD) + "\n```\n"]
        for number, text in enumerate(texts):
            with self.subTest(number):
                self.assertEqual(json.loads(self.out("mancala-convert | mancala-convert -t json", text)), RECORD)

    def test_a_folded_comment_that_looks_like_a_diagram(self):
        out = self.out("mancala-convert -t json", "comment: Top has\n  | 7- 1- 6 in\n  the end\nmoves: [T4]\n")
        self.assertEqual(json.loads(out)["comment"], "Top has | 7- 1- 6 in the end")

    def test_values_are_always_text(self):
        out = self.out("mancala-convert -t json", "tags: {a: no, b: 010, c: 12:30, d: ~, 5: 1.50}")
        self.assertEqual(json.loads(out)["tags"], {"a": "no", "b": "010", "c": "12:30", "d": "~", "5": "1.50"})

    def test_anchors_aliases_and_merges(self):
        half = {"store": 0.0, "pits": [2, 2]}
        moves = ["T2"]
        text = yaml.safe_dump([{"start": {"top": half, "bottom": half}, "moves": moves}, {"moves": moves}])
        self.assertIn("*id00", text)
        self.assertEqual(self.out("mancala-convert -t moves", text), "T|00|02,02|02,02|00 T2,??.\nT2,??.\n")
        out = self.out("mancala-convert -t json | jq -c .tags", "- tags: &t {a: x, b: y}\n- tags: {<<: *t, b: z}")
        self.assertEqual(json.loads(out.splitlines()[1]), {"a": "x", "b": "z"})

    def test_reading_resumes_after_a_broken_document(self):
        text = "- moves: T1\n- moves: T9\n- moves: T2\n- moves: [\n- moves: T3\n---\nmoves: T4\n...\n%YAML 1.1\n---\nmoves: T5\n---\n"
        out, err = self.sh("mancala-convert -t moves", text, 1)
        self.assertEqual(out, "T1,??.\nT2,??.\nT3,??.\nT4,??.\nT5,??.\n")
        self.assertEqual(err.count("error:"), 2)

    def test_places_in_later_documents(self):
        text = "moves: T4\n\n# next\n---\nmoves: T9\n...\n\n--- {moves: T8}\n---\ncomment: 'cut\n---\n{}\n{}\n---\n- moves: T7\n"
        err = self.sh("mancala-validate -r sauyet", text, 1)[1]
        self.assertEqual(re.findall(r":(\d+:\d+): error", err), ["5:8", "8:13", "11:1", "15:10"])

    def test_reading_resumes_after_broken_json(self):
        text = '{"moves":["T4",\n{"moves":"T1"}\n{"moves":"T2}\n[{"moves":"T5"},7,{"moves":"T6"}'
        out, err = self.sh("mancala-convert -t moves", text, 1)
        self.assertEqual((out, err.count("error:")), ("T1,??.\nT5,??.\nT6,??.\n", 4))

    def moves(self, text, status=0):
        return self.sh("mancala-convert -t moves", text, status)[0].replace(",??.", "").splitlines()

    def faults(self, text):
        lines = self.sh("mancala-validate --report json", text, 1)[0].splitlines()
        return [(fault["code"], fault["line"], fault["column"]) for fault in map(json.loads, lines)]

    def test_json_with_a_line_break_anywhere(self):
        record = {"rules": "sauyet", "tags": {"rules": "x", "top": "Ann"}, "moves": [{"move": "T4", "comment": "c"}, "T1"],
                  "result": "top"}
        tokens = re.findall(r'"[^"]*"|\S', json.dumps(record))
        texts = ["".join(tokens[:i]) + "\n" + "".join(tokens[i:]) for i in range(len(tokens))] + ["\n".join(tokens)]
        out = self.out("mancala-convert -t json", "\n".join(texts) + "\n[" + ",\n".join(texts) + "]")
        self.assertEqual([json.loads(line) for line in out.splitlines()], [record] * 2 * len(texts))

    def test_lenient_json(self):
        text = '{"moves":["T1",],},\n{"moves": [T2]}, {"moves": \'T3\'} # c\n,{"moves":"T4"}{"moves":"T5"}'
        self.assertEqual(self.moves(text), ["T1", "T2", "T3", "T4", "T5"])

    def test_marks_need_no_quotes(self):
        for mark in ["!", "?", "!!", "??", "!?", "?!", "!? $1", "! $1"]:
            for text in ["moves:\n- move: T4\n  marks: %s\n", "moves: [{move: T4, marks: %s}]", "moves: [{marks: %s, move: T4}]"]:
                with self.subTest(text % mark):
                    self.assertEqual(json.loads(self.out("mancala-convert -t json", text % mark))["moves"][0]["marks"], mark)
        text = "tags:\n  a: !wow\n  b: !!str 1\n  c: x\n    !? y\n  d: |\n    e: !?\n  ? f\n  : 'g: ?'\nresult: *\n"
        self.assertEqual(json.loads(self.out("mancala-convert -t json", text))["tags"],
                         {"a": "!wow", "b": "1", "c": "x !? y", "d": "e: !?\n", "f": "g: ?"})

    def test_a_comma_that_splits_a_tag_is_told(self):
        for value in ["“Cup, round 2”", "«Кубок, тур 2»", "The „Cup, a, b“", "‘Cup, round: 2’"]:
            self.assertIn("curly quotes", self.sh("mancala-validate", "tags: {event: %s}" % value, 1)[1])
        self.assertIn("needs quotes", self.sh("mancala-validate", "tags: {event: Cup, round 2}")[1])
        self.out("mancala-validate", "tags: {event: “Cup”, top: O’Neil, bottom: D’Arcy}")

    def test_moves_in_the_players_notation(self):
        for text, moves in [("moves: [F, f, B]", "oware B1,T1,B5"), ("moves: FfB", "oware B1,T1,B5"),
                            ('{"moves": [76, 98]}', "togyzkumalak B3,T1"), ("moves: 1. 76 98", "togyzkumalak B3,T1"),
                            ("rules: kalah\nmoves: [{move: C, variations: [[D]]}, F]", "kalah B4,B1"),
                            ("moves: [Т4, т1, ??]", "T4,T1")]:
            with self.subTest(text):
                self.assertEqual(self.moves(text), [moves])

    def test_places_of_moves_that_nobody_can_read(self):
        for text, fault in [("moves: [T4, ??, B5]", ("unknown-move", 1, 13)), ("moves: [T4, --, B5]", ("unknown-move", 1, 13)),
                            ("moves:\n- T4\n- ..\n- B5", ("unknown-move", 3, 3)), ("moves: [T4, {move: X9}]", ("syntax", 1, 20)),
                            ("moves: >\n  1. 76 98\n  3. 66 87", ("wrong-number", 3, 3)),
                            ("moves: T4, T1,\n  B5, T9", ("no-such-pit", 2, 7)), ("> ---\n> moves: [Т4, Т9]", ("no-such-pit", 2, 15))]:
            with self.subTest(text):
                self.assertEqual(self.faults(text), [fault])

    def test_a_list_laid_out_as_we_write_it(self):
        for text, fault in [("moves: [T4, T1, T5, B1]", ("wrong-side", 1, 17)), ("moves: [T4, T1,\n  B5, B1, T9]", ("no-such-pit", 2, 11)),
                            ("moves: [T4, T1,\n  B5, ??, T6]", ("unknown-move", 2, 7))]:
            with self.subTest(text):
                self.assertEqual(self.faults(text), [fault])
        record = json.loads(self.out("mancala-convert -t json", 'moves: [T4, T1,\n  B5, {move: B1, comment: "B1,\n  T1, T2, T3"}]\n'
                                                                'comment: "a\nmoves: [T4, T1,\n  B5, B1]"\n'))
        self.assertEqual((record["moves"], record["comment"]),
                         (["T4", "T1", "B5", {"move": "B1", "comment": "B1, T1, T2, T3"}], "a moves: [T4, T1, B5, B1]"))

    def test_both_players_may_forfeit(self):
        self.assertEqual(json.loads(self.out("mancala-convert -t json", "result: 0-0"))["result"], {"top": 0, "bottom": 0})

    def test_a_key_is_suggested_only_if_it_is_near(self):
        self.assertIn("did you mean 'moves'", self.sh("mancala-validate", "---\nmvoes: T4", 1)[1])
        self.assertNotIn("did you mean", self.sh("mancala-validate", "---\nweather: fine", 1)[1])

    OTHERS = ["T3,B1\n", "1. 76 98 *\n", '[Event "x"]\n\n1. A f *\n', '{"moves":"T2"}\n', "---\nmoves: T2\n", "Round 2\n\n1. 76 *\n",
              "Top;Moves\nAnn;T2\n", "> T3,B1\n", "```\nT3,B1\n```\n", "Game 7: 1. 87 87\n",
              " |  0- 4- 4- 5- 5- 5- 5     |\n |     4- 4- 0- 5- 5- 0- 2  |\n", '"T|0|1,2|2,2|0"\n']

    def test_a_record_ends_where_another_format_starts(self):
        board = self.out("mancala-convert -t board", "T4")
        for first in ["moves: T4\n", "moves: [T4]\nend-comment: a\n  b\n", "- moves: T4\n", "{moves: [T4]}\n", "moves: [\nT4]\n",
                      "moves: T4\ntags:\n  top: Ann\n", '{"moves":"T4"}', '[{"moves":"T4"}]\n', "---\nmoves: T4\n...\n"]:
            for other in self.OTHERS + [board]:
                if first[-1] != "\n" and other[0] in ">` R":
                    continue
                with self.subTest(first + other):
                    self.assertEqual(self.moves(first + other), ["T4"] + self.moves(other))

    def test_a_broken_record_costs_only_itself(self):
        for first in ["moves: [T4,\n", "moves: T4\ncomment: 'a\n", 'comment: "a\n', "moves: T4\n  a: b\n", "- moves: [T4\n",
                      '{"moves":["T4",\n', '{"tags":\n', '{\n  "moves": "T4"\n', '[{"moves":"T4"\n']:
            for other in self.OTHERS:
                with self.subTest(first + other):
                    self.assertEqual(self.moves(first + other, 1), self.moves(other))

    def test_the_schema_holds_what_we_write(self):
        schema = json.loads((ROOT / "doc/record.schema.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        self.out("cat > rich.json; echo '{\"start\": \"5-5-1-X-5-5-3-0-N\", \"rules\": \"togyzkumalak(3,2),majority=no\"}' >> rich.json",
                 json.dumps(RECORD))
        files = "rich.json testdata/beach.yaml testdata/self-play.txt testdata/self-play.ogn testdata/version-1.yaml"
        records = [json.loads(line) for line in self.out(f"mancala-convert -t json {files}").splitlines()]
        self.assertEqual(list(yaml.safe_load_all(self.out(f"mancala-convert {files}"))), records)
        for record in records + [records, yaml.safe_load((ROOT / "testdata/beach.yaml").read_text())]:
            jsonschema.validate(record, schema)
        for bad in [{"mvoes": []}, {"version": 2}, {"rules": "chess"}, {"moves": ["Q1"]}, {"result": "white"},
                    {"start": {"top": {"pits": [1]}}}, {"moves": [{"move": "T1", "marks": "good"}]}]:
            with self.subTest(bad):
                self.assertRaises(jsonschema.ValidationError, jsonschema.validate, bad, schema)
                self.sh("mancala-validate", json.dumps(bad), 1)

    def test_the_schema_accepts_what_the_reader_does(self):
        schema = jsonschema.Draft7Validator(json.loads((ROOT / "doc/record.schema.json").read_text()))
        names = [row.split()[0] for row in self.out("mancala-convert --list").split("Rule sets:\n")[1].splitlines()]
        played = self.sh(f"for rules in {' '.join(names)}; do mancala-play -r $rules --bottom random --top random --seed 1 "
                         "--max-moves 30 -t json; done | tee games; mancala-replay -t json games")[0]
        records = [json.loads(line) for line in played.splitlines()]
        self.assertEqual(len(records), 2 * len(names))
        records += [{"rules": "Kalah(6, 4)"}, {"rules": "awalé"}, {"rules": None, "tags": None, "moves": None, "result": None, "start": None},
                    {"result": "25-23"}, {"result": "White wins"}, {"result": "+/-"}, {"moves": ["T4!", "T1 B5"]}, {"moves": ["7L*", "5R"]},
                    {"moves": [76, "98"]}, {"start": "4S,4S/4S,4S 0 0 S 1"}, {"rules": {"base": "bao", "takasia": False}},
                    {"start": {"turn": "Top", "top": {"pits": ["2", 1]}, "bottom": {"store": None, "pits": [1, 1]}}}]
        self.out("mancala-validate", "".join(json.dumps(record) + "\n" for record in records))
        for record in records:
            schema.validate(record)

    def test_records_of_format_version_1_open_whole(self):
        expected = yaml.safe_load((ROOT / "testdata/version-1.yaml").read_text())
        self.assertEqual(json.loads(self.out("mancala-convert -t json testdata/version-1.yaml")), expected)
