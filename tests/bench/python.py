"""Usage: python.py BUILD

Times the Python package beside its baselines, and prints a Markdown table.
"""

import random
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

BUILD = Path(sys.argv[1]).resolve()
sys.path.insert(0, str(BUILD / "python"))

import mancala  # noqa: E402

ROUNDS = 9
PLAYOUTS = 3000
ARCHIVE_GAMES = 100_000


def plain_playout() -> int:
    """Bottom's margin in a random game of Kalah, written as a quick Python program would be."""
    board = [4, 4, 4, 4, 4, 4, 0] * 2
    first = 0
    while any(board[:6]) and any(board[7:13]):
        store, passed = first + 6, (first + 13) % 14
        hole = random.choice([pit for pit in range(first, store) if board[pit]])
        stones, board[hole] = board[hole], 0
        while stones:
            hole = (hole + 1) % 14
            if hole != passed:
                board[hole] += 1
                stones -= 1
        if first <= hole < store and board[hole] == 1 and board[12 - hole]:
            board[store] += 1 + board[12 - hole]
            board[hole] = board[12 - hole] = 0
        if hole != store:
            first = 7 - first
    return sum(board[:7]) - sum(board[7:])


def move_by_move(game: mancala.Game) -> None:
    while moves := game.legal_moves():
        game.play(random.choice(moves))


def playouts(play: Callable[[], object]) -> Callable[[], object]:
    return lambda: [play() for _ in range(PLAYOUTS)]


def seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def row(name: str, job: Callable[[], object], baseline_name: str, baseline: Callable[[], object], target: str) -> None:
    """The two take turns, so that a machine whose speed drifts slows both alike."""
    rounds = [(seconds(job), seconds(baseline)) for _ in range(ROUNDS)]
    print(f"| {name} | {median(ours for ours, _ in rounds):.3f} | {baseline_name} "
          f"| {median(ours / theirs for ours, theirs in rounds):.2f} | {target} |", flush=True)


def main() -> None:
    start = mancala.Game("kalah")
    archive = BUILD / "bench" / "python.moves"
    archive.parent.mkdir(exist_ok=True)
    with archive.open("w") as out:
        subprocess.run([BUILD / "bin/mancala-play", *f"-r kalah --bottom random --top random --games {ARCHIVE_GAMES} --seed 1 -t moves".split()],
                       stdout=out, stderr=subprocess.DEVNULL, check=True)
    table = [str(BUILD / "bin/mancala-table"), "--of", "moves", "-t", "csv", str(archive)]
    print("| from Python | seconds | baseline | ratio | target |\n|---|---|---|---|---|")
    row(f"{PLAYOUTS} games of Kalah by `playout()`", playouts(lambda: start.copy().playout()), "plain Python", playouts(plain_playout), "0.2")
    row("the same by `legal_moves()` and `play()`", playouts(lambda: move_by_move(start.copy())), "plain Python", playouts(plain_playout), "")
    row(f"`arrays()` of {ARCHIVE_GAMES} games", lambda: mancala.arrays(archive), "`mancala-table --of moves -t csv`",
        lambda: subprocess.run(table, stdout=subprocess.DEVNULL, check=True), "3.0")


if __name__ == "__main__":
    main()
