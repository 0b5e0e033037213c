"""Usage: chances.py BUILD SHARED [OPTION...]

Measures the chances and the marks of mancala-analyse on the PlayOK archive, and prints Markdown
tables. The chances were fitted to its odd-numbered games, and are measured on the others. The
options replace the usual limit of a search. The exit status is 1 if a target is missed.
"""

import json
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

PLIES = [20, 60]
LEAST_GAIN = 14
LEAST_GAMES = 20
LEAST_SCORE = 0.4
MOST_MARKED = 1 / 20
POINTS = {"bottom": 1.0, "draw": 0.5, "top": 0.0}

Game = tuple[list[str], float]


def run(build: Path, command: list[str], text: str) -> list[str]:
    done = subprocess.run([str(build / "bin" / command[0]), *command[1:]], input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return done.stdout.splitlines()


def read_games(build: Path, archive: Path) -> list[Game | None]:
    """Each game's moves and Bottom's score, or None where it has no result."""
    records = map(json.loads, run(build, ["mancala-convert", "--strip=comments,marks,variations", "--to=json", str(archive)], ""))
    return [(record.get("moves", []), POINTS[record["result"]]) if record["result"] in POINTS else None for record in records]


def as_lines(openings: list[list[str]]) -> str:
    return "".join(f"togyzkumalak {','.join(moves)}\n" for moves in openings)


def measure_chances(build: Path, games: list[Game], options: list[str]) -> bool:
    print("| after | games | squared error | of always a half | less by | target |\n|---|---|---|---|---|---|")
    met = True
    for ply in PLIES:
        long = [game for game in games if len(game[0]) > ply]
        rows = run(build, ["mancala-analyse", "--to=json", *options], as_lines([moves[:ply] for moves, _ in long]))
        error = sum((json.loads(row)["chances"] - score) ** 2 for row, (_, score) in zip(rows, long, strict=True)) / len(long)
        half = sum((0.5 - score) ** 2 for _, score in long) / len(long)
        gain = 100 * (1 - error / half)
        met &= gain >= LEAST_GAIN
        print(f"| {ply} moves | {len(long)} | {error:.4f} | {half:.4f} | {gain:.1f}% | {LEAST_GAIN}% |", flush=True)
    return met


def measure_marks(build: Path, games: list[Game], options: list[str]) -> bool:
    scores: dict[tuple[str, ...], list[float]] = defaultdict(list)
    for moves, score in games:
        for ply in range(1, min(len(moves), 40) + 1):
            scores[tuple(moves[:ply])].append(score if ply % 2 else 1 - score)
    sound = [list(line) for line, its in scores.items() if len(its) >= LEAST_GAMES and sum(its) >= LEAST_SCORE * len(its)]
    # Each is annotated as a record of one move, from the position before it.
    starts = run(build, ["mancala-replay", "--to=position"], as_lines([line[:-1] for line in sound]))
    text = "".join(f"{start} {line[-1]}\n" for start, line in zip(starts, sound, strict=True))
    records = run(build, ["mancala-analyse", "--annotate", "--rules=togyzkumalak", "--to=json", *options], text)
    marked = sum("marks" in json.loads(record)["moves"][0] for record in records)
    print(f"\n| sound opening moves | marked | target |\n|---|---|---|\n| {len(records)} | {marked} | {int(MOST_MARKED * len(records))} or fewer |")
    return marked <= MOST_MARKED * len(records)


def main() -> int:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    games = read_games(build, Path(sys.argv[2]) / "records/playok-togyzkumalak.pgn")
    options = sys.argv[3:] or ["--nodes=200000"]
    chances = measure_chances(build, [game for game in games[1::2] if game], options)
    marks = measure_marks(build, [game for game in games if game], options)
    return int(not (chances and marks))


if __name__ == "__main__":
    sys.exit(main())
