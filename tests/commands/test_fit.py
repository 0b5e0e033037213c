"""Finding the rules: --fit-rules, --which-rules, and the keys that release 1.1 had."""

import json
import re

from shell import Shell

FORMER = {"ouril": "sweep=empty", "nam-nam": "few-sweep=last", "pallanguzhi": "few=6,few-sweep=last", "bay-khom": "few=1",
          "dabuda": "few=1", "endodoi": "few=1", "longbeu-a-cha": "few=1"}


class FitRules(Shell):
    def games(self, rules, count=6):
        played = self.sh(f"mancala-play -r '{rules}' -t moves --bottom random --top random --games {count} --seed 1 --max-moves 400")[0]
        return "".join(line.split()[1] + "\n" for line in played.splitlines())

    def test_the_rules_of_random_games_come_first(self):
        for rules in ["kalah", "oware,makes=2/4", "kalah,layout=3/5", "kalah,pits=4,stones=3", "oware,pits=5,stones=3", "oware,makes=3/4,chain=no"]:
            with self.subTest(rules):
                out = self.sh("mancala-validate --fit-rules", self.games(rules))[0]
                self.assertEqual(out.splitlines()[0], f"{rules} explains 6 of 6, and ends 6")

    def test_each_line_is_true_and_in_order(self):
        games = self.games("kalah,empty-capture=yes") + "T1,T1,T1,T1,T1,T1,T1,T1,B9\n"
        counts = []
        for line in self.sh("mancala-validate --fit-rules", games, 1)[0].splitlines():
            rules, explained, ended = re.fullmatch(r"(\S+) explains (\d+) of 7, and ends (\d+)", line).groups()
            summary = self.summary(f"mancala-validate -r {rules}", games, 1)
            self.assertEqual((summary["valid"], summary["finished"]), (int(explained), int(ended)))
            counts.append((int(explained), int(ended), -rules.count("=")))
        self.assertEqual((counts[0], counts), ((6, 6, -1), sorted(counts, reverse=True)))

    def test_too_few_games_get_a_note(self):
        self.assertIn("too few to tell", self.sh("mancala-validate --fit-rules", self.games("kalah", 1))[1])
        self.out("mancala-validate --fit-rules", self.games("kalah"))

    def test_what_no_rules_explain(self):
        out, err = self.sh("mancala-validate --fit-rules", "B40,T40\nmvoes: [T4]\n", 1)
        self.assertEqual(out, "")
        self.assertRegex(err, "(?s)<stdin>:2:1: error.*no rule set explains")
        self.sh("mancala-validate --fit-rules --summary", status=2)


class WhichRules(Shell):
    def test_the_rules_that_get_furthest_are_blamed(self):
        # By the record's own rules B4 earns another move, so T1 would be the first at fault.
        self.assertIn("error: move 4, B17", self.sh("mancala-validate --which-rules -r kalah,pits=6", "B4,T1,B3,B17\n", 1)[1])

    def test_only_rules_that_end_the_game_are_finished(self):
        game = "B|0|0,1|0,1|0 B1\n"
        every, ending = (set(self.out(f"mancala-validate --which-rules {flag}", game).split()) for flag in ["", "--finished"])
        self.assertLessEqual({"kalah", "oware"}, every)
        self.assertEqual({"kalah", "oware"} & ending, {"kalah"})


class FormerKeys(Shell):
    """Release 1.1 wrote these records."""

    def test_the_fault_names_them_and_they_open_the_record(self):
        file = "testdata/version-1.1-rulings.txt"
        faults = [json.loads(line) for line in self.sh(f"mancala-validate --report json {file}", status=1)[0].splitlines()]
        self.assertEqual(len(faults), len(FORMER))
        for fault, (name, keys) in zip(faults, FORMER.items()):
            self.assertIn(f"mancala-convert -r {name},{keys} ", fault["message"])
            rewritten = self.sh(f"mancala-convert -r {name},{keys} {file}", status=1)[0]
            self.assertEqual(json.loads(self.out("mancala-convert -t json", rewritten))["rules"], f"{name},{keys}")
