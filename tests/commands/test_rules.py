"""The catalogue, games of one's own, and rules in words."""

import json
import re

import jsonschema
from shell import ROOT, Shell

HOUSE = "kalah,layout=4/4/5,pie=yes,relay=last"


class Rules(Shell):
    def catalogue(self):
        """Each name, with its other names."""
        rows = self.out("mancala-convert --list").split("Rule sets:\n")[1].splitlines()
        return {row.split()[0]: re.findall(r"[a-z-]+", row.partition("; also ")[2]) for row in rows}

    def rules(self, text, option=""):
        return self.out(f"mancala-convert -t json {option} | jq -r .rules", text).split()

    def test_other_names_are_read(self):
        self.assertEqual(self.rules("Dakon B1\nouri,stones=3 B1\n"), ["congkak", "ouril,stones=3"])

    def test_rules_inside_quotes_or_brackets_are_no_label(self):
        for text in ['"kalah B4,B1"', "Game 2: (kalah B4,B1)", "[kalah B4, B1]"]:
            self.assertEqual(self.sh("mancala-convert -t moves", text)[0], "kalah B4,B1,??.\n", text)

    def test_rules_in_a_file_or_a_map(self):
        house = "{base: kalah, relay: last, pie: yes, layout: [4, 4, 5]}"
        (self.folder / "home.yaml").write_text(house)
        (self.folder / "HOME.YML").write_bytes("# ours\r\nbase: kalah\r\nrelay: last\r\npie: true\r\nlayout: 4/4/5\r\n".encode("utf-16"))
        for text, option in [("B1", "-r home.yaml"), ("kalah B1", "-r HOME.YML"), (f"rules: {house}\nmoves: B1", ""),
                             ('{"rules": {"layout": [4, 4, 5], "pie": true, "relay": "last", "base": "kalah"}}', "")]:
            with self.subTest(text):
                self.assertEqual(self.rules(text, option), [HOUSE])
                self.assertEqual(self.rules(self.out(f"mancala-validate --keep valid {option}", text)), [HOUSE])
        self.assertEqual(self.rules("rules: {makes: [2, 4]}"), ["custom,makes=2/4"])
        self.assertEqual(self.rules("rules: {base: kalah, pie: yes}", "-r kalah,stones=3"), ["kalah,stones=3,pie=yes"])
        self.assertIn("unknown rule set", self.sh("mancala-validate", "rules: home.yaml", 1)[1])

    def test_a_bad_file_of_rules(self):
        for text, says in [("base: kalah\nrealy: last\n", "home.yaml:2:1: unknown rule key 'realy'; did you mean 'relay'?"),
                           ("base: oware\n\ntakes-last: no\n", "home.yaml:3:1: the key takes-last means nothing"),
                           ("relay: often", "relay is no, last or next"), ("pits: [1, 2]", "no value of pits"),
                           ("", "holds no rules"), ("pie: yes\n---\npie: no\n", "more than one")]:
            (self.folder / "home.yaml").write_text(text)
            self.assertIn(says, self.sh("mancala-validate -r home.yaml", status=2)[1])
        self.assertIn("missing.yml: No such file", self.sh("mancala-validate -r missing.yml", status=2)[1])

    def test_writers_give_only_the_keys_that_differ(self):
        for typed, written in [("kalah,empty=none", "kalah,empty=none"), ("sungka,relay=last,pits=7", "sungka"),
                               ("bay-khom,stones=4", "bay-khom,stones=4"), ("kalah,stones=9,layout=1/2", "kalah,layout=1/2"),
                               ("oware,makes=3/2", "oware"), ("custom,chain=back,makes=2", "custom,makes=2,chain=back")]:
            self.assertEqual(self.rules(typed), [written])
        self.assertEqual(self.out("mancala-replay -t fen", "bay-khom(1,2)"), "bay-khom,pits=1,stones=2 2-2-0-0-S\n")

    def test_what_a_format_cannot_hold(self):
        for text, formats in [("kalah,pie=yes B1,swap", "letters digits numbers pgn ogn playstrategy"),
                              ("bay-khom B1r", "letters pgn"), ("weg B|0|1,4b|1,1|0", "fen kgp letters ogn")]:
            for name in formats.split():
                out, err = self.sh(f"mancala-convert -t {name}", text, 1)
                self.assertEqual((out, f"{name} cannot hold" in err), ("", True), name)

    def test_a_position_is_found_with_its_claims(self):
        for pit, count in [("4b", "1"), ("4t", "0"), ("4", "0"), ("*", "1")]:
            self.assertEqual(self.out(f"mancala-select -c --reaches 'B|0|1,{pit}|1,1|0'", "weg B|0|1,4b|1,1|0"), count + "\n")

    def test_a_forbidden_move_says_which_rule(self):
        for text, says in [("ouril B|0|1,1|2,1|0 B1", "singles=last"), ("kalah B1r", "direction=forward"),
                           ("kalah B1,swap", "pie=no"), ("weg B|0|1,1|4b,1|0 B2", "claimed")]:
            report = json.loads(self.sh("mancala-validate --report json", text, 1)[0])
            self.assertEqual((report["code"], says in report["message"]), ("forbidden-move", True), text)

    def test_every_command_takes_every_game(self):
        self.out("for name in %s; do generate $name moves 1 1 40; done > games" % " ".join(self.catalogue()))
        self.assertEqual(self.summary("mancala-validate games")["valid"], 107 + 1)
        for command in ["mancala-replay --explain", "mancala-render --guide --at 1,end -t unicode", "mancala-render -t html",
                        "mancala-render -t svg", "mancala-select --unique", "mancala-repair", "mancala-analyse --depth 2",
                        "mancala-table --of moves", "mancala-table --of openings"]:
            self.assertTrue(self.sh(f"{command} games")[0], command)

    def test_the_manual_and_the_schema_have_every_game(self):
        page = (ROOT / "doc/man/mancala-rules.7").read_text()
        rows = re.findall(r"^\.It Cm ([a-z0-9, -]+)\n((?:[^.].*\n)+)", page.split(".Ss The catalogue")[1].split("\n.Ss")[0], re.M)
        catalogue = self.catalogue()
        self.assertEqual([names.split(" , ") for names, _ in rows], [[name, *others] for name, others in catalogue.items()])
        for (_, source), name in zip(rows, catalogue):
            told = " ".join(self.out(f"mancala-convert --describe {name}").split()).lower()
            self.assertTrue(name == "custom" or f"from {' '.join(source.split()).lower()}" in told, name)
        schema = json.loads((ROOT / "doc/record.schema.json").read_text())
        self.assertEqual(re.match(r"\^\((.*?)\)", schema["definitions"]["rules"]["anyOf"][0]["pattern"])[1].split("|"),
                         [*catalogue, *sum(catalogue.values(), [])])
        for text in [f"{HOUSE} B1,swap", "weg B|0|1,4b|1,1|0", "bay-khom B1r"]:
            jsonschema.validate(json.loads(self.out("mancala-convert -t json", text)), schema)

    def test_the_manual_has_every_key_and_value(self):
        page = (ROOT / "doc/man/mancala-rules.7").read_text()
        keys = re.findall(r'\] = \{"([a-z-]+)",\s+(?:\.words = )?(?:\{(.*?)\})?', (ROOT / "lib/rules/keys.c").read_text(), re.S)
        self.assertEqual(len(keys), 58)
        for key, words in keys:
            self.assertIn(f"\n.It Cm {key}= Ns " + ("Cm " + " | ".join(re.findall(r"[a-z0-9-]+", words)) if words else "Ar"), page)
