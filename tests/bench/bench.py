"""Usage: bench.py BUILD SHARED [WORD]

Times each job beside its baseline with hyperfine, and prints Markdown tables. With WORD, only the
jobs whose names hold it are run. The corpora are seeded, and kept in BUILD/bench. A job that the
last release could do is also timed against it, built from the git history.
"""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

CORPUS_BYTES = 30_000_000
LONGEST_GAME = 400
ROUNDS = 9
RELEASE = "4acade3"
HERE = Path(__file__).resolve().parent
BUILD, SHARED = (Path(name).resolve() for name in sys.argv[1:3])
WORK = BUILD / "bench"
OLD = BUILD / "release" / RELEASE
ENVIRONMENT = {**os.environ, "LC_ALL": "C", "PATH": f"{BUILD}/bin:{BUILD}/tests:{os.environ['PATH']}"}


@dataclass(frozen=True)
class Job:
    name: str
    rules: str
    format: str
    command: str
    baseline: str
    target: float
    released: bool = False


WC = "wc -w"
VALIDATE = "mancala-validate"
SELECT = "mancala-select"
TABLE = "mancala-table"
JOBS = [
    Job("validate `moves`, sauyet", "sauyet", "moves", VALIDATE, WC, 1.0, True),
    Job("validate `moves`, kalah", "kalah", "moves", VALIDATE, WC, 1.0, True),
    Job("validate `moves`, oware", "oware", "moves", VALIDATE, WC, 2.0, True),
    Job("validate `pgn`, togyzkumalak", "togyzkumalak", "pgn", VALIDATE, WC, 1.0, True),
    Job("validate `yaml`", "kalah", "yaml", VALIDATE, "yaml-events", 1.3, True),
    Job("replay to `position`", "kalah", "moves", "mancala-replay", VALIDATE, 2.0, True),
    Job("convert `moves` to `json`", "kalah", "moves", "mancala-convert -t json", VALIDATE, 2.0, True),
    Job("select `--winner`", "kalah", "moves", f"{SELECT} --winner top", VALIDATE, 1.5, True),
    Job("select `--player`", "togyzkumalak", "pgn", f"{SELECT} --player '*e 7*'", VALIDATE, 1.5, True),
    Job("select `--reaches`", "kalah", "moves", f"{SELECT} --reaches '*|10|0,*,*,*,*,*|*,*,*,*,*,0|10'", VALIDATE, 1.5, True),
    Job("select `--unique`", "kalah", "moves", f"{SELECT} --unique", VALIDATE, 1.5, True),
    *(Job(f"validate `moves`, {rules}", rules, "moves", VALIDATE, WC, 3.0) for rules in ["bohnenspiel", "mangala", "ouril", "bestemshe"]),
    *(Job(f"validate `moves`, {rules}", rules, "moves", VALIDATE, WC, 6.0) for rules in ["sungka", "ba-awa", "pallanguzhi"]),
    Job("validate `csv`, kalah", "kalah", "csv", VALIDATE, WC, 2.0),
    Job("validate `playstrategy`, oware", "oware,repetition=both-rows", "playstrategy", VALIDATE, WC, 2.0),
    Job("table of `players`", "togyzkumalak", "pgn", TABLE, VALIDATE, 1.5),
    Job("table of `openings`", "kalah", "moves", f"{TABLE} --of openings --depth 2", VALIDATE, 1.5),
    Job("table of `moves`", "kalah", "moves", f"{TABLE} --of moves -t csv", "mancala-replay --each", 3.0),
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
        shell(f"generate {job.rules} {job.format} {CORPUS_BYTES} 1994 {LONGEST_GAME} > part && mv part {name}")
    return name


def count_moves(file: str) -> int:
    return int(dict(line.split(": ") for line in shell(f"{VALIDATE} --summary {file}").splitlines())["moves"])


def against_release(command: str, options: str = "--runs 1") -> str:
    """The ratio to the last release's time, or nothing if there is no history to build it from."""
    if not (OLD / "build/bin").exists():
        if subprocess.run(["git", "-C", HERE, "cat-file", "-e", RELEASE], capture_output=True).returncode:
            return ""
        shell(f"mkdir -p {OLD} && git -C {HERE}/../.. archive {RELEASE} | tar -x -C {OLD} && MAKEFLAGS= make -s -C {OLD}")
    return f"{compare(command, f'{OLD}/build/bin/{command}', options)[1]:.2f}"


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
    ours, ratio = compare(f"{job.command} {file}", f"{job.baseline} {file}")
    _, once = measure(f"cat {file}", job.command)
    _, tenfold = measure("cat" + f" {file}" * 10, job.command)
    row(job.name, f"`{job.baseline}`", f"{job.target:.1f}", f"{ratio:.2f}",
        against_release(f"{job.command} {file}") if job.released else "",
        f"{count_moves(file) / ours / 1e6:.1f}", f"{once:.1f}, {tenfold:.1f}")


def run_playouts() -> None:
    file = corpus(JOBS[1])
    moves = count_moves(file)
    seconds, ratio = compare(f"playouts kalah {moves}", f"{VALIDATE} {file}")
    row("random Kalah playouts through the header", f"`{VALIDATE}`", "4.0", f"{ratio:.2f}", "", f"{moves / seconds / 1e6:.1f}", "")


def run_random_play(rules: str) -> None:
    play = f"mancala-play -r {rules} --bottom random --top random --seed 1 -t moves --games"
    shell(f"{play} 100000 > played 2> /dev/null")
    seconds, ratio = compare(f"{play} 100000", f"{VALIDATE} played")
    peaks = (f"{measure('true', f'{play} {games} 2> /dev/null')[1]:.1f}" for games in (100_000, 1_000_000))
    row(f"play `random`, {rules}", f"`{VALIDATE}`", "5.0", f"{ratio:.2f}", "", f"{count_moves('played') / seconds / 1e6:.1f}", ", ".join(peaks))


def run_start_up() -> None:
    (WORK / "one").write_text("T4,T1,B5,B1,T6,??.\n")
    _, ratio = compare(f"{VALIDATE} one", "cat one", "--warmup 10 --runs 100")
    row("one record, start to exit", "`cat`", "2.0", f"{ratio:.2f}", against_release(f"{VALIDATE} one", "--warmup 10 --runs 100"), "",
        f"{measure('cat one', VALIDATE)[1]:.1f}")


def run_growth() -> None:
    print()
    row("validate", "time ÷ that for a tenth as many")
    row("---", "---")
    for name, size, make in GROWTH:
        (WORK / "whole").write_text(make(size))
        (WORK / "tenth").write_text(make(size // 10))
        _, ratio = compare(f"{VALIDATE} whole", f"{VALIDATE} tenth", "--ignore-failure --runs 3")
        row(f"{size:,} {name}", f"{ratio:.1f}")


def run_hints() -> None:
    print()
    row("100,000 faulty records", "time ÷ the release's (target 2.0)")
    row("---", "---")
    for name, feed in [("`T4,B1`", "yes T4,B1"),
                       ("whole games with a wrong last move", f"sed 's/[TB].\\.$/T7/' {corpus(JOBS[0])}")]:
        shell(f"{feed} | head -n 100000 > faulty")
        row(name, against_release(f"{VALIDATE} faulty", "--ignore-failure --runs 1"))


def run_script(name: str, *arguments: Path) -> None:
    print(flush=True)
    subprocess.run([sys.executable, "-B", HERE / name, *arguments], check=False)


def run_solve() -> None:
    print()
    row("solving `kalah,empty-capture=yes` from cold", "seconds", "peak MB")
    row(*["---"] * 3)
    for name, command in [("one thread", "mancala-analyse --exact --memory 900"),
                          ("two threads", "mancala-analyse --exact --memory 900 --threads 2"),
                          ("the release", f"{OLD}/build/bin/mancala-analyse --exact --memory 900")]:
        if name != "the release" or OLD.exists():
            row(name, *(f"{figure:.1f}" for figure in measure("echo kalah,empty-capture=yes", command)))


def main() -> None:
    word = sys.argv[3] if len(sys.argv) > 3 else ""
    WORK.mkdir(exist_ok=True)
    runs: list[tuple[str, Callable[[], None]]] = [
        *((job.name, partial(run_job, job)) for job in JOBS),
        ("playouts", run_playouts),
        *((f"play random {rules}", partial(run_random_play, rules)) for rules in ["kalah", "oware"]),
        ("one record", run_start_up),
        ("growth", run_growth),
        ("hints", run_hints),
        ("solve", run_solve),
        ("repair", partial(run_script, "repair.py", BUILD, SHARED)),
        ("levels", partial(run_script, "levels.py", BUILD)),
    ]
    if not any(word in name for name, _ in runs):
        sys.exit(f"no job has '{word}' in its name: {'; '.join(name for name, _ in runs)}")
    row("job", "baseline", "target", "time ÷ baseline", "÷ release", "million moves/s", "peak MB at 1×, 10×")
    row(*["---"] * 7)
    for name, run in runs:
        if word in name:
            run()


if __name__ == "__main__":
    main()
