"""Usage: bench.py BUILD SHARED [WORD]

Times each job beside its baseline and the last release with hyperfine, and prints Markdown tables,
with each figure that misses its target in bold. Then it runs the other scripts of this folder, the
slow ones on a sample. The corpora are seeded, and kept in BUILD/bench.

With WORD, only the rows whose names hold it are run, or the whole of the script of that name;
`speed` is every row and no script. `levels` takes long, and is run only so.

The release is built from the git history, unless the variable RELEASE_BUILD names a build folder to
compare with. A job that it cannot do has no figure against it.
"""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from statistics import median

LONGEST_GAME = 400
ROUNDS = 7
RELEASE = "c17a88d"
MOST_SLOWDOWN = 1.05
MOST_MEGABYTES = 8.0
HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
if len(sys.argv) not in (3, 4):
    sys.exit(__doc__)
BUILD, SHARED = (Path(name).resolve() for name in sys.argv[1:3])
WORK = BUILD / "bench"
ENVIRONMENT = {**os.environ, "LC_ALL": "C", "PATH": f"{BUILD}/bin:{BUILD}/tests:{os.environ['PATH']}"}

WC = "wc -w"
VALIDATE = "mancala-validate"
SELECT = "mancala-select"
TABLE = "mancala-table"


@dataclass(frozen=True)
class Job:
    name: str
    rules: str
    format: str
    command: str
    baseline: str
    target: float
    megabytes: int = 10  # of the corpus; fewer where a byte takes long
    flat: bool = True  # whether its memory must not grow with the file


def validating(target: float, *games: str, megabytes: int = 10) -> list[Job]:
    return [Job(f"validate `moves`, {rules}", rules, "moves", VALIDATE, WC, target, megabytes) for rules in games]


NEWER_GAMES = """o-an-quan songo-ewondo krur congkak-match dakon-match sungka-match ohvalhu-match pallanguzhi-match
    ali-guli-mane-match hoyito-match ba-awa-match nam-nam-match adi-match adi-2 adji-kui-2 bule-perga gamacha halusa jongkak
    layli-goobalay mangala-2 mbangbi micro-wari pallam-kuzhi raja-pasu rio-kadalis sadeqa sadeqa-2 sadeqa-3 songo-douala""".split()
KALAH = Job("validate `moves`, kalah", "kalah", "moves", VALIDATE, WC, 1.0)
JOBS = [
    KALAH,
    *validating(1.0, "sauyet"),
    *validating(1.2, "oware"),
    *validating(3.0, "bohnenspiel", "mangala", "ouril", "bestemshe"),
    *validating(2.5, "sungka"),
    *validating(3.0, "ba-awa"),
    *validating(6.0, "pallanguzhi"),
    *validating(5.0, *NEWER_GAMES, megabytes=2),
    *validating(10.0, "bao", "omweso", megabytes=3),
    Job("validate `bao`, bao", "bao", "bao", VALIDATE, WC, 10.0, 3),
    Job("validate `pgn`, togyzkumalak", "togyzkumalak", "pgn", VALIDATE, WC, 1.0),
    Job("validate `csv`, kalah", "kalah", "csv", VALIDATE, WC, 2.0),
    Job("validate `playstrategy`, oware", "oware,repetition=both-rows", "playstrategy", VALIDATE, WC, 2.0),
    Job("validate `json`, kalah", "kalah", "json", VALIDATE, WC, 5.0, 3),
    Job("validate `yaml`, kalah", "kalah", "yaml", VALIDATE, "yaml-events", 1.3, 3),
    Job("convert `moves` to `yaml`", "kalah", "moves", "mancala-convert -t yaml", WC, 8.0, 3),
    Job("convert `moves` to `json`", "kalah", "moves", "mancala-convert -t json", VALIDATE, 2.0),
    Job("replay to `position`", "kalah", "moves", "mancala-replay", VALIDATE, 2.0),
    Job("select `--winner`", "kalah", "moves", f"{SELECT} --winner top", VALIDATE, 1.5),
    Job("select `--player`", "togyzkumalak", "pgn", f"{SELECT} --player '*e 7*'", VALIDATE, 1.5),
    Job("select `--reaches`", "kalah", "moves", f"{SELECT} --reaches '*|10|0,*,*,*,*,*|*,*,*,*,*,0|10'", VALIDATE, 1.5),
    Job("select `--unique`", "kalah", "moves", f"{SELECT} --unique", VALIDATE, 1.5, flat=False),
    Job("table of `players`", "togyzkumalak", "pgn", TABLE, VALIDATE, 1.5),
    Job("table of `openings`", "kalah", "moves", f"{TABLE} --of openings --depth 2", VALIDATE, 1.5),
    Job("table of `moves`", "kalah", "moves", f"{TABLE} --of moves -t csv", "mancala-replay --each", 3.0, 1),
]

CIRCLING = "oware,repetition=no 0-0-0-0-0-1-0-0-0-0-0-1-23-23-S "
# Each makes an input of a given size.
GROWTH: list[tuple[str, int, Callable[[int], str]]] = [
    ("moves in one oware record", 1_000_000, lambda n: CIRCLING + ("FfAaBbCcDdEe" * n)[:n]),
    ("tags in one record", 100_000, lambda n: "".join(f'[Tag{i} "v"]\n' for i in range(n)) + "1. A"),
    ("faulty records, with rule hints", 100_000, lambda n: "T4,B1\n" * n),
]


@dataclass(frozen=True)
class Task:
    """A command with no baseline, on what a shell command prints, if there is one."""

    name: str
    feed: str | None
    command: str
    most_seconds: float | None = None
    status: int = 0
    released: bool = True  # False where the release has that status for want of the rules


SOLVE = "mancala-analyse --exact --memory 900"
SAUYET = "generate sauyet moves 3000000 1994"
ENDLESS_ON_FOUR = "B|0|2,2,0,0,0,0,0,0|0,0,0,0,0,0,0,0|0,1,0,2,3,2,1,0|2,5,0,1,2,3,2,1|0 B12"
ENDLESS_ON_TWO = "T|16|00,01,03,01,00,01|02,01,00,01,00,02|20 T3"
TASKS = [
    Task("100,000 faulty records, `T4,B1`", "yes T4,B1 | head -n 100000", VALIDATE, status=1),
    Task("whole games that end in a pit that is not there", f"{SAUYET} | sed 's/[TB].[.]$/T7/'", VALIDATE, status=1),
    Task("whole games that end in a move written twice", rf"{SAUYET} | sed -E 's/([TB].),[TB].[.]$/\1,\1/'", VALIDATE, status=1),
    Task("an endless move, omweso", f"echo 'omweso {ENDLESS_ON_FOUR}'", VALIDATE, 0.01, status=1, released=False),
    Task("an endless move, crause-oware", f"echo 'crause-oware {ENDLESS_ON_TWO}'", VALIDATE, 0.01, status=1),
    Task("`--fit-rules` on six games of `oware,makes=2/4`",
         "mancala-play -r oware,makes=2/4 --bottom random --top random --games 6 --seed 1 -t moves 2> /dev/null | sed 's/^[^ ]* //'",
         f"{VALIDATE} --fit-rules", 10.0),
    Task("solve `kalah,empty-capture=yes`", "echo kalah,empty-capture=yes", SOLVE),
    Task("solve it with two threads", "echo kalah,empty-capture=yes", f"{SOLVE} --threads 2"),
    *(Task(f"a move at level 8, {rules}", None, f"mancala-play -r {rules} --bottom computer:8 --top computer:8 --seed 1 --max-moves 1", 1.5)
      for rules in ["togyzkumalak,pits=16,stones=30", "congkak,pits=16,stones=16", "bao", "mefuvha"]),
]

MAKE = shlex.join(["make", "-s", "-C", str(ROOT), f"BUILD={BUILD}", f"SHARED={SHARED}"])


def script(name: str, *arguments: Path) -> str:
    return shlex.join([sys.executable, "-B", str(HERE / f"{name}.py"), *map(str, arguments)])


# Each one's command, and what is added to it when all are run; None leaves it out then.
SCRIPTS: dict[str, tuple[str, str | None]] = {
    "repair": (script("repair", BUILD, SHARED), "--games 50"),
    "chances": (script("chances", BUILD, SHARED), ""),
    "python": (f"{MAKE} bench-python", ""),
    "web": (f"{MAKE} bench-web", ""),
    "levels": (script("levels", BUILD), None),
}


def shell(command: str) -> str:
    return subprocess.run(command, shell=True, check=True, env=ENVIRONMENT, cwd=WORK, text=True, stdout=subprocess.PIPE).stdout


def status_of(command: str) -> int:
    return subprocess.run(f"{command} > /dev/null 2>&1", shell=True, check=False, env=ENVIRONMENT, cwd=WORK,
                          stdin=subprocess.DEVNULL).returncode


def corpus(job: Job) -> str:
    name = f"{job.rules}.{job.megabytes}.{job.format}"
    if not (WORK / name).exists():
        shell(f"generate {job.rules} {job.format} {job.megabytes * 10**6} 1994 {LONGEST_GAME} > part && mv part {name}")
    return name


def count_moves(file: str) -> int:
    return int(dict(line.split(": ") for line in shell(f"{VALIDATE} --summary {file}").splitlines())["moves"])


@cache
def release() -> Path | None:
    """Its build folder, or None if there is no history to build it from."""
    if "RELEASE_BUILD" in os.environ:
        return Path(os.environ["RELEASE_BUILD"]).resolve()
    if status_of(f"git -C {HERE} cat-file -e {RELEASE}"):
        return None
    source = BUILD / "release" / RELEASE
    if not (source / "build/tests/playouts").exists():
        shell(f"mkdir -p {source} && git -C {ROOT} archive {RELEASE} | tar -x -C {source} && "
              f"MAKEFLAGS= make -s -j2 -C {source} all build/tests/playouts")
    return source / "build"


def as_released(command: str, status: int) -> str | None:
    """The same command in the release, unless that cannot do the job."""
    build = release()
    released = [f"{build}/{folder}/{command}" for folder in ("bin", "tests") if build and (build / folder / command.split()[0]).exists()]
    return released[0] if released and status_of(released[0]) == status else None


@dataclass(frozen=True)
class Timing:
    seconds: float
    to_baseline: float | None
    to_release: float | None


def compare(command: str, baseline: str | None, runs: int = 1, rounds: int = ROUNDS, status: int = 0) -> Timing:
    """The median of each figure over the rounds. The commands take turns, so that a machine whose speed drifts slows all alike."""
    if status_of(command) != status:
        raise subprocess.SubprocessError(f"`{command}` does not exit with {status}")
    released = as_released(command, status)
    commands = [each for each in (command, baseline, released) if each]
    times: list[dict[str, float]] = []
    for _ in range(rounds):
        shell(f"hyperfine -N -i --style none --export-json times.json --runs {runs} {shlex.join(commands)} 2> hyperfine.log")
        results = json.loads((WORK / "times.json").read_text())["results"]
        times.append({each: float(result["median"]) for each, result in zip(commands, results, strict=True)})

    def ratio(other: str | None) -> float | None:
        return median(time[command] / time[other] for time in times) if other else None

    return Timing(median(time[command] for time in times), ratio(baseline), ratio(released))


def peak_megabytes(feed: str, command: str) -> float:
    status_of(f"{feed} | /usr/bin/time -q -f %M -o usage {command}")
    return int((WORK / "usage").read_text()) * 1024 / 1e6


def figure(value: float | None, most: float | None = None, digits: int = 2) -> str:
    if value is None:
        return ""
    return f"**{value:.{digits}f}**" if most is not None and round(value, digits) > most else f"{value:.{digits}f}"


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def ratio_row(name: str, baseline: str, target: float | None, timing: Timing, moves: int | None, peaks: list[float], flat: bool = True) -> None:
    row(name, f"`{baseline}`", f"{target:g}" if target else "", figure(timing.to_baseline, target), figure(timing.to_release, MOST_SLOWDOWN),
        figure(moves and moves / timing.seconds / 1e6, digits=1),
        ", ".join(figure(peak, MOST_MEGABYTES if flat else None, 1) for peak in peaks))


def run_job(job: Job) -> None:
    file = corpus(job)
    timing = compare(f"{job.command} {file}", f"{job.baseline} {file}")
    peaks = [peak_megabytes("cat" + f" {file}" * copies, job.command) for copies in (1, 10)]
    ratio_row(job.name, job.baseline, job.target, timing, count_moves(file), peaks, job.flat)


def run_playouts(rules: str, target: float | None, name: str) -> None:
    file = corpus(Job(name, rules, "moves", VALIDATE, WC, 0, 3))
    moves = count_moves(file)
    ratio_row(name, VALIDATE, target, compare(f"playouts {rules} {moves}", f"{VALIDATE} {file}"), moves, [])


def run_jobs(name: str) -> None:
    match = "mancala-play -r oware --bottom computer:5 --top computer:5 --openings 4 --seed 1 --games 100 -t moves --jobs"
    ratio_row(name, "--jobs 1", round(1 / 1.7, 2), compare(f"{match} 2", f"{match} 1", rounds=3), None, [])


def run_random_play(rules: str, name: str) -> None:
    games = 30_000
    play = f"mancala-play -r {rules} --bottom random --top random --seed 1 -t moves --games"
    shell(f"{play} {games} > played 2> /dev/null")
    timing = compare(f"{play} {games}", f"{VALIDATE} played")
    ratio_row(name, VALIDATE, 5.0, timing, count_moves("played"), [peak_megabytes("true", f"{play} {games * times}") for times in (1, 10)])


def run_start_up(name: str) -> None:
    (WORK / "one").write_text("T4,T1,B5,B1,T6,??.\n")
    ratio_row(name, "cat", 2.0, compare(f"{VALIDATE} one", "cat one", runs=100), None, [peak_megabytes("cat one", VALIDATE)])


def run_growth(size: int, make: Callable[[int], str], name: str) -> None:
    (WORK / "whole").write_text(make(size))
    (WORK / "tenth").write_text(make(size // 10))
    timing = compare(f"{VALIDATE} whole", f"{VALIDATE} tenth", status=status_of(f"{VALIDATE} tenth"))
    row(name, figure(timing.to_baseline, 10.0, 1), figure(timing.to_release, MOST_SLOWDOWN))


def run_task(task: Task) -> None:
    shell(f"{task.feed or 'true'} > input")
    timing = compare(task.command + (" input" if task.feed else ""), None, rounds=3, status=task.status)
    row(task.name, figure(task.most_seconds), figure(timing.seconds, task.most_seconds, 4),
        figure(timing.to_release if task.released else None, MOST_SLOWDOWN), figure(peak_megabytes("cat input", task.command), digits=1))


Rows = dict[str, Callable[[], None]]


def named(name: str, run: Callable[[str], None]) -> Rows:
    return {name: partial(run, name)}


TABLES: list[tuple[list[str], Rows]] = [
    (["job", "baseline", "target", "time ÷ baseline", "÷ release", "million moves/s", "peak MB at 1×, 10×"], {
        **{job.name: partial(run_job, job) for job in JOBS},
        **named("random playouts through the header, kalah", partial(run_playouts, "kalah", 4.0)),
        **named("random playouts through the header, oware", partial(run_playouts, "oware", None)),
        **named("play `random`, kalah", partial(run_random_play, "kalah")),
        **named("play `random`, oware", partial(run_random_play, "oware")),
        **named("a match with `--jobs 2`", run_jobs),
        **named("one record, start to exit", run_start_up),
    }),
    (["validate", "time ÷ that for a tenth as many", "÷ release"],
     {f"{size:,} {name}": partial(run_growth, size, make, f"{size:,} {name}") for name, size, make in GROWTH}),
    (["task", "target", "seconds", "÷ release", "peak MB"], {task.name: partial(run_task, task) for task in TASKS}),
]


def main() -> None:
    word = sys.argv[3] if len(sys.argv) > 3 else ""
    tables = [(heads, {name: run for name, run in rows.items() if word in name.replace("`", "") or word == "speed"}) for heads, rows in TABLES]
    scripts = {name: command if word else f"{command} {sample}"
               for name, (command, sample) in SCRIPTS.items() if word == name or (not word and sample is not None)}
    if not scripts and not any(runs for _, runs in tables):
        sys.exit(f"nothing has '{word}' in its name: {'; '.join([*(name for _, rows in TABLES for name in rows), *SCRIPTS])}")
    WORK.mkdir(exist_ok=True)
    failed = []
    for heads, runs in tables:
        if runs:
            row(*heads)
            row(*["---"] * len(heads))
            for name, run in runs.items():
                try:
                    run()
                except subprocess.SubprocessError as error:
                    print(f"{name}, in {WORK}: {error}", file=sys.stderr)
                    failed.append(name)
            print(flush=True)
    for name, command in scripts.items():
        if subprocess.run(command, shell=True, check=False).returncode:
            failed.append(name)
        print(flush=True)
    if failed:
        sys.exit(f"these failed, or are scripts that missed a target: {'; '.join(failed)}")


if __name__ == "__main__":
    main()
