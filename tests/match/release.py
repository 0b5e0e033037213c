#!/usr/bin/env python3
"""release.py PROGRAM RULES: makes a mancala-analyse that has no --uci an engine for mancala-play.

It is run anew for each move, and has the whole time for its search, which seeks only the best move.
"""

import json
import subprocess
import sys


def best_move(program: str, record: str, seconds: float) -> str:
    command = [program, "--exact", "--time", str(seconds), "--memory", "16", "--to", "json"]
    answer = json.loads(subprocess.run(command, input=record, text=True, capture_output=True, check=True).stdout)
    move: str = answer["best"]
    if len(move) == 1:
        return move
    # Before the first move there are no letters for it to answer in.
    pits = answer["position"].split("|")[2].count(",") + 1
    return chr(ord("A" if move[0] == "B" else "a") + pits - int(move[1:]))


def main(program: str, rules: str) -> None:
    record = rules
    for line in sys.stdin:
        command, *words = line.split() or [""]
        if command in ("uci", "isready"):
            print("id name release\nuciok" if command == "uci" else "readyok", flush=True)
        elif command == "position":
            record = " ".join([rules] + [word for word in words if word not in ("startpos", "fen", "moves")])
        elif command == "go":
            seconds = int(words[words.index("movetime") + 1]) / 1000
            print("bestmove", best_move(program, record, seconds), flush=True)
        elif command == "quit":
            return


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], sys.argv[2])
