"""Each allocation in turn fails. A command then gives its whole answer, or exits with 2 and says why."""

import platform
import shlex
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from shell import BUILD, COMMANDS, SANITIZED, Shell

GAME = "oware B1,T2,B3\n"
NOTED = '[White "Ann – Bo"]\n[Note "x"]\n\n{First} 1. 76! {Why?} (1. 87 87) 98 1-0 {Last}\n\n'
LISTED = "- &a {tags: {top: Тимур}, moves: [Т4, {move: T1, marks: !?}]}\n- *a\n- moves: [\n---\nmoves: T9\n"
JOINED = ('Round 2\n\n> 1. 87 87 *\n```json\n[{"moves": "T4", "comment": "é"}]\n```\nT4,T9\n???\n'
          " |  0- 4- 4- 5- 5- 5- 5     |\n |     4- 4- 0- 5- 5- 0- 2  |\n")
SHEETS = 'Top;Moves;More tags\n"A; b";T4,T1;{"x": "y"}\nC;T9;\n\nNo;White;Black\n1;76;98;a remark\n'

# A command line and its input. Every format is tried besides, as it is written and as it is read.
RUNS = [
    ("mancala-convert -t json", LISTED),
    ("mancala-convert -t json", JOINED),
    ("mancala-convert -t json", SHEETS),
    ("mancala-convert -t json", "Cup\nAnn – Bo 1-0\nAnn: T4\nBo: T1\n\nsouth: Ann;\n1: 7L* 5R; good\n"),
    ("mancala-convert -t moves -f text", "From T|0|1,2|2,2|0, try T1, T2 and win.\n"),
    ("mancala-validate --summary", JOINED),
    ("mancala-validate --report json", "kalah B4,T1\nB4,B1,B1\n"),
    ("mancala-validate --which-rules", "B4,B1\n"),
    ("mancala-validate --keep valid -r kalah", "B4,B1\n" + SHEETS + '{"moves": "B4"}\n- moves: B4\n'),
    ("mancala-replay --explain", GAME),
    ("mancala-render --each --guide", GAME),
    ("mancala-select --unique --player 'ANN – bo'", NOTED + NOTED),
    ("mancala-select --unique", GAME + GAME),
    ("mancala-convert -t json --encoding koi8-r", NOTED.replace("Ann – Bo", "Иван").encode("koi8-r")),
    ("mancala-select -r kalah", SHEETS.replace("T4,T1", "B4")),
    ("mancala-repair", "1. 76 98 2. 65 87 3. 12 76\n"),
    ("mancala-table", NOTED.replace("[Note", "[Black") * 2),
    ("mancala-analyse --depth 3", "kalah(3,2) B2\n"),
    ("mancala-analyse --depth 2 --each -t json", "bao B14\n"),
    ("mancala-analyse --annotate --depth 3", "rules: kalah(2,1)\nmoves: [{move: B2, comment: 'Hm. [engine: old]', variations: [[B1]]}]\n"),
    ("mancala-analyse --annotate --depth 2 --book testdata/swiss.pgn", "1. 76 98\n"),
    ("mancala-analyse --puzzles --depth 3", "kalah(2,1) B2\n"),
    ("mancala-play -r oware --top human --games 2", "Ac G undo guide resign a"),
    ("mancala-play -r oware --bottom random --top random --games 2 --openings 1 --seed 1 -", GAME),
    ("mancala-play -r kalah(3,2) --bottom random --seed 1", ""),
    ("mancala-play --bottom random --top computer:2 --seed 1 --games 2 -t json -r kalah(3,2)", ""),
    ("mancala-play --top human -t moves -r oware", "A c B\n"),
    ("alchemy-replay -t yaml", "draw=S* d7xg7\n---\ndraw: S*\nmoves: [d7xg7]\n"),
]


@unittest.skipIf(SANITIZED or platform.libc_ver()[0] != "glibc", "it replaces glibc's allocator")
class Memory(Shell):
    def attempt(self, command, data, number):
        words = shlex.split(command)
        preload = {"LD_PRELOAD": str(BUILD / "tests/fail-allocation.so"), "FAIL_ALLOCATION": str(number)}
        done = subprocess.run([BUILD / "bin" / words[0], *words[1:]], input=data, capture_output=True,
                              cwd=self.folder, env={**self.environment, **preload}, timeout=10)
        return done.returncode, done.stdout, done.stderr

    def check(self, command, text):
        data = text.encode() if isinstance(text, str) else text
        status, out, err = self.attempt(command, data, 0)
        err, _, count = err.rpartition(b"allocations: ")
        self.assertIn(status, (0, 1), err)
        self.assertTrue(out or status, command)
        numbers = range(1, int(count) + 1)
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(lambda number: self.attempt(command, data, number), numbers))
        for number, result in zip(numbers, results):
            if result[0] == 2:
                self.assertTrue(result[2], f"allocation {number} failed in silence")
            else:
                self.assertEqual(result, (status, out, err), f"with allocation {number} failing")
        self.assertIn(2, [result[0] for result in results])

    def test_the_commands(self):
        for command, text in RUNS:
            with self.subTest(command=command, text=text[:30]):
                self.check(command, text)

    def test_every_command_is_tried(self):
        self.assertEqual(sorted({command.split()[0] for command, _ in RUNS}), COMMANDS)

    def test_the_formats(self):
        listed = self.out("mancala-convert --list").split("\n\n")[0].splitlines()[1:]
        for name, *can in (line.split()[:3] for line in listed):
            if "write" not in can:
                continue
            with self.subTest(name):
                game = "south: Ann;\n1: 7L* 5R; good\n" if name == "bao" else NOTED
                self.check(f"mancala-convert -t {name}", game)
                if "read" in can:
                    written = self.sh(f"mancala-convert -t {name}", game)[0]
                    self.check(f"mancala-convert -f {name} -r togyzkumalak -t json", written)
