"""Limits, memory, and long records."""

import unittest

from shell import SANITIZED, Shell

MIB = 1 << 20
LINE, GAME, DOCUMENT, OBJECT = "\nT4,T1\n", '\n\n[Event "b"]\n1. A *\n', "\n---\nmoves: T4\n", '\n{"moves":"T4"}\n'
ALIASES = "tags:\n  a0: &a0 [x,x,x,x,x,x,x,x,x]\n" + "".join(f"  a{i}: &a{i} [{','.join([f'*a{i - 1}'] * 9)}]\n" for i in range(1, 30))
CIRCLING = "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S "
# The sanitizers reserve terabytes of address space.
LIMITED = "" if SANITIZED else "ulimit -v 262144; "


class Limits(Shell):
    def test_each_is_refused_by_name_and_the_next_record_is_read(self):
        for name, make in [
            ("16 MiB", lambda: "T1," * 6 * MIB + LINE),
            ("16 MiB", lambda: "x" * 17 * MIB + LINE),
            ("16 MiB", lambda: '[Event "a"]\n1. A {' + "x " * 9 * MIB + GAME),
            ("16 MiB", lambda: '[Event "a"]\n1. A ' + ("{" + "x" * 60 + "}\n") * 300000 + GAME),
            ("16 MiB", lambda: "comment: " + "x" * 17 * MIB + DOCUMENT),
            ("16 MiB", lambda: '{"comment":"' + "x" * 17 * MIB + '"}' + OBJECT),
            ("16 MiB", lambda: OBJECT + "x" * 33 * MIB + "\n"),
            ("16 MiB once its aliases", lambda: ALIASES + DOCUMENT),
            ("1,000,000 moves", lambda: "T1," * 1000000 + "T1" + LINE),
            ("16 MiB", lambda: "T1,      \n" * 2 * MIB + "T1" + LINE),
            ("1,000,000 moves", lambda: '[Event "a"]\n1. A ' + "(B)" * 1000000 + GAME),
            ("64 levels", lambda: '[Event "a"]\n1. A ' + "(" * 100000 + GAME),
            ("64 levels", lambda: '[Event "a"]\n1. A ' + "[" * 100000 + GAME),
            ("64 levels", lambda: '[Event "a"]\n1. A ' + "(B " * 65 + ")" * 65 + GAME),
            ("64 levels", lambda: "moves: " + "[" * 100000 + DOCUMENT),
            ("64 levels", lambda: "[" * 100000 + DOCUMENT),
            ("64 levels", lambda: '{"moves":' + "[" * 100000 + OBJECT),
            ("9,999 stones", lambda: "B|99999999999999999999|1|1|0" + LINE),
            ("16 pits", lambda: "1-" * 36 + "S" + LINE),
            ("NUL", lambda: "T4\0,T1" + LINE),
            ("NUL", lambda: "\0" * 1000 + LINE),
            ("NUL", lambda: '[Event "a\0"]\n1. A' + GAME),
            ("NUL", lambda: "comment: a\0" + DOCUMENT),
            ("NUL", lambda: '{"comment":"\\u0000"}' + OBJECT),
        ]:
            text = make()
            with self.subTest(text[:30]):
                out, err = self.sh(LIMITED + "mancala-validate --summary", text, 1)
                self.assertIn(name, err)
                self.assertIn("valid: 1\ninvalid: 1\n", out)

    def test_what_is_just_within_them_goes_through_every_format(self):
        chain = "mancala-convert | mancala-convert -t json | mancala-convert -t ogn"
        self.assertEqual(self.sh(chain, "1. A " + "(B " * 64 + ")" * 64)[0].count("("), 64)
        million = CIRCLING + ("FfAaBbCcDdEe" * 83334)[:1000000]
        self.assertEqual(self.summary(f"{LIMITED}{chain} | mancala-validate", million)["moves"], 1000000)

    def test_many_tags_and_many_faults(self):
        tags = "".join(f'[Tag{i} "v"]\n' for i in range(100000))
        self.assertIn(tags, self.out("mancala-convert | mancala-convert -t ogn", tags + "1. A"))
        self.assertEqual(self.sh("mancala-validate", "T4,B1\n" * 100000, 1)[1].count("legal under"), 100000)

    @unittest.skipIf(SANITIZED, "the sanitizers use memory of their own")
    def test_memory_does_not_grow_with_the_file(self):
        for make in ["generate oware moves 12000000 1", "generate togyzkumalak pgn 12000000 1", "generate kalah yaml 12000000 1",
                     "generate kalah json 12000000 1 | paste -sd, | sed 's/.*/[&]/'",
                     "generate kalah json 12000000 1 | sed 's/^/- /'"]:
            with self.subTest(make):
                kibibytes = self.sh(f"{make} | /usr/bin/time -f %M mancala-convert -t json > /dev/null")[1]
                self.assertLess(int(kibibytes) * 1024, 8000000)

    def test_gnu_parallel_splits_at_records(self):
        for rules, name, split in [("kalah", "moves", ""), ("togyzkumalak", "pgn", "--recstart '[Event '"),
                                   ("oware", "yaml", "--recstart '---'")]:
            self.out(f"generate {rules} {name} 300000 1 > games")
            self.assertEqual(self.sh(f"parallel -k --pipepart -a games --block 70k --recend '\\n' {split} mancala-replay")[0],
                             self.out("mancala-replay games"))

    def test_rules_that_head_a_file_reach_every_piece(self):
        self.sh("cat > games", "kalah\n" + "B4,B1\noware B1,T2\n" * 2000)
        pieces = 'tail -n +2 games | parallel -k --pipe --block 5k mancala-replay -r "$(head -n 1 games)"'
        self.assertEqual(self.sh(pieces)[0], self.sh("mancala-replay games")[0])
