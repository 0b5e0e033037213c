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

    def test_records_as_other_programs_write_them(self):
        texts = [yaml.safe_dump(RECORD), yaml.safe_dump(RECORD, default_flow_style=True), json.dumps(RECORD),
                 json.dumps(RECORD, indent="\t"), json.dumps([RECORD], indent=0), json.dumps(RECORD, ensure_ascii=False),
                 self.out("jq .", json.dumps(RECORD)), "```json\n" + json.dumps(RECORD) + "\n```\n"]
        for number, text in enumerate(texts):
            with self.subTest(number):
                self.assertEqual(json.loads(self.out("mancala-convert | mancala-convert -t json", text)), RECORD)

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
        self.assertEqual(out, "T1,??.\nT2,??.\nT4,??.\nT5,??.\n")
        self.assertEqual(err.count("error:"), 2)
        self.assertIn("the rest of this document is skipped", err)

    def test_places_in_later_documents(self):
        text = "moves: T4\n\n# next\n---\nmoves: T9\n...\n\n--- {moves: T8}\n---\ncomment: 'cut\n---\n{}\n{}\n---\n- moves: T7\n"
        err = self.sh("mancala-validate -r sauyet", text, 1)[1]
        self.assertEqual(re.findall(r":(\d+:\d+): error", err), ["5:8", "8:13", "11:1", "15:10"])

    def test_reading_resumes_after_broken_json(self):
        text = '{"moves":["T4",\n{"moves":"T1"}\n{"moves":"T2}\n[{"moves":"T5"},7,{"moves":"T6"}'
        out, err = self.sh("mancala-convert -t moves", text, 1)
        self.assertEqual((out, err.count("error:")), ("T1,??.\nT5,??.\nT6,??.\n", 4))

    def test_the_schema_holds_what_we_write(self):
        schema = json.loads((ROOT / "doc/record.schema.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        self.out("cat > rich.json; echo '{\"start\": \"5-5-1-X-5-5-3-0-N\", \"rules\": \"togyzkumalak(3,2),majority=no\"}' >> rich.json",
                 json.dumps(RECORD))
        files = "rich.json testdata/beach.yaml testdata/self-play.txt testdata/self-play.ogn testdata/version-1.*"
        records = [json.loads(line) for line in self.out(f"mancala-convert -t json {files}").splitlines()]
        self.assertEqual(list(yaml.safe_load_all(self.out(f"mancala-convert {files}"))), records)
        for record in records + [records, yaml.safe_load((ROOT / "testdata/beach.yaml").read_text())]:
            jsonschema.validate(record, schema)
        for bad in [{"mvoes": []}, {"version": 2}, {"rules": "chess"}, {"moves": ["Q1"]}, {"result": "white"},
                    {"start": {"top": {"pits": [1]}}}, {"moves": [{"move": "T1", "marks": "good"}]}]:
            with self.subTest(bad):
                self.assertRaises(jsonschema.ValidationError, jsonschema.validate, bad, schema)
                self.sh("mancala-validate", json.dumps(bad), 1)

    def test_records_of_format_version_1_open_whole(self):
        expected = yaml.safe_load((ROOT / "testdata/version-1.yaml").read_text())
        self.assertEqual(json.loads(self.out("mancala-convert -t json testdata/version-1.yaml")), expected)
