"""Usage: bench.py BUILD [WORD]

Times each job beside its baseline with hyperfine, and prints a Markdown table. With WORD, only
the jobs whose names hold it are run. The corpora are seeded, and kept in BUILD/bench.
"""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import median

CORPUS_BYTES = 100_000_000
ROUNDS = 9
BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "bench"
ENVIRONMENT = {**os.environ, "LC_ALL": "C", "PATH": f"{BUILD}/bin:{BUILD}/tests:{os.environ['PATH']}"}


@dataclass(frozen=True)
class Job:
    name: str
    rules: str
    format: str
    command: str
    baseline: str
    target: float


WC = "wc -w"
VALIDATE = "mancala-validate"
SELECT = "mancala-select"
JOBS = [
    Job("validate `moves`, sauyet", "sauyet", "moves", VALIDATE, WC, 1.0),
    Job("validate `moves`, kalah", "kalah", "moves", VALIDATE, WC, 1.0),
    Job("validate `moves`, oware", "oware", "moves", VALIDATE, WC, 2.0),
    Job("validate `pgn`, togyzkumalak", "togyzkumalak", "pgn", VALIDATE, WC, 1.0),
    Job("validate `yaml`", "kalah", "yaml", VALIDATE, "yaml-events", 1.3),
    Job("replay to `position`", "kalah", "moves", "mancala-replay", VALIDATE, 2.0),
    Job("convert `moves` to `json`", "kalah", "moves", "mancala-convert -t json", VALIDATE, 2.0),
    Job("select `--winner`", "kalah", "moves", f"{SELECT} --winner top", VALIDATE, 1.5),
    Job("select `--player`", "togyzkumalak", "pgn", f"{SELECT} --player '*e 7*'", VALIDATE, 1.5),
    Job("select `--reaches`", "kalah", "moves", f"{SELECT} --reaches '*|10|0,*,*,*,*,*|*,*,*,*,*,0|10'", VALIDATE, 1.5),
    Job("select `--unique`", "kalah", "moves", f"{SELECT} --unique", VALIDATE, 1.5),
]


CIRCLING = "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S "
# Each makes an input of a given size.
GROWTH: list[tuple[str, int, Callable[[int], str]]] = [
    ("moves in one oware record", 1_000_000, lambda n: CIRCLING + ("FfAaBbCcDdEe" * n)[:n]),
    ("tags in one record", 100_000, lambda n: "".join(f'[Tag{i} "v"]\n' for i in range(n)) + "1. A"),
    ("faulty records, with rule hints", 100_000, lambda n: "T4,B1\n" * n),
]


def shell(command: str) -> str:
    return subprocess.run(command, shell=True, check=True, env=ENVIRONMENT, cwd=WORK, text=True, stdout=subprocess.PIPE).stdout


def corpus(job: Job) -> str:
    name = f"{job.rules}.{job.format}"
    if not (WORK / name).exists():
        shell(f"generate {job.rules} {job.format} {CORPUS_BYTES} 1994 > part && mv part {name}")
    return name


def compare(command: str, baseline: str, options: str = "--runs 1") -> tuple[float, float]:
    """The command's seconds, and their ratio to the baseline's: the median of each over the rounds.

    The two take turns, so that a machine whose speed drifts slows both alike.
    """
    rounds = []
    for _ in range(ROUNDS):
        shell(f"hyperfine -N --style none --export-json times.json {options} {shlex.join([command, baseline])} 2> hyperfine.log")
        ours, theirs = (float(result["median"]) for result in json.loads((WORK / "times.json").read_text())["results"])
        rounds.append((ours, ours / theirs))
    return median(seconds for seconds, _ in rounds), median(ratio for _, ratio in rounds)


def measure(feed: str, command: str) -> tuple[float, float]:
    """The seconds that one run takes, and its peak memory in MB."""
    shell(f"{feed} | /usr/bin/time -f '%e %M' -o usage {command} > /dev/null")
    seconds, kibibytes = (WORK / "usage").read_text().split()
    return float(seconds), int(kibibytes) * 1024 / 1e6


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def run_job(job: Job) -> None:
    file = corpus(job)
    counts = dict(line.split(": ") for line in shell(f"{VALIDATE} --summary {file}").splitlines())
    ours, ratio = compare(f"{job.command} {file}", f"{job.baseline} {file}")
    _, once = measure(f"cat {file}", job.command)
    _, tenfold = measure("cat" + f" {file}" * 10, job.command)
    row(job.name, f"`{job.baseline}`", f"{job.target:.1f}", f"{ratio:.2f}",
        f"{int(counts['moves']) / ours / 1e6:.1f}", f"{once:.1f}, {tenfold:.1f}")


def run_start_up() -> None:
    (WORK / "one").write_text("T4,T1,B5,B1,T6,??.\n")
    _, ratio = compare(f"{VALIDATE} one", "cat one", "--warmup 10 --runs 100")
    row("one record, start to exit", "`cat`", "2.0", f"{ratio:.2f}", "", f"{measure('cat one', VALIDATE)[1]:.1f}")


def run_growth() -> None:
    print()
    row("validate", "time ÷ that for a tenth as many")
    row("---", "---")
    for name, size, make in GROWTH:
        (WORK / "whole").write_text(make(size))
        (WORK / "tenth").write_text(make(size // 10))
        _, ratio = compare(f"{VALIDATE} whole", f"{VALIDATE} tenth", "--ignore-failure --runs 3")
        row(f"{size:,} {name}", f"{ratio:.1f}")


def run_solve() -> None:
    seconds, megabytes = measure("echo kalah,empty-capture=yes", "mancala-analyse --exact")
    print(f"\nSolving `kalah,empty-capture=yes` from cold: {seconds:.1f} s, {megabytes:.0f} MB (target: 15 s, 1 GB).")


def main() -> None:
    word = sys.argv[2] if len(sys.argv) > 2 else ""
    WORK.mkdir(exist_ok=True)
    row("job", "baseline", "target", "time ÷ baseline", "million moves/s", "peak MB at 1×, 10×")
    row(*["---"] * 6)
    for job in JOBS:
        if word in job.name:
            run_job(job)
    if word in "one record":
        run_start_up()
    if word in "growth":
        run_growth()
    if word in "solve":
        run_solve()


if __name__ == "__main__":
    main()
