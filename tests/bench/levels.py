"""Usage: levels.py BUILD [GAMES]

Plays each level of mancala-play against the level two below it, from seeded openings and from both
sides, and prints a Markdown table of the scores. GAMES replaces the length of every match. The exit
status is 1 if a score is below the target.
"""

import re
import subprocess
import sys
from pathlib import Path

RULES = ["oware", "kalah"]
# Fewer games where they take longer.
GAMES = {3: 1000, 4: 1000, 5: 1000, 6: 400, 7: 200, 8: 60, 9: 60}
SECONDS = 0.02
TARGET = 60


def match(build: Path, rules: str, level: int, games: int) -> tuple[float, float]:
    """The level's share of the points and its error, in per cent."""
    command = [str(build / "bin/mancala-play"), f"--rules={rules}", "--to=moves", f"--bottom=computer:{level}",
               f"--top=computer:{level - 2}", f"--games={games}", "--openings=4", "--seed=1994", f"--time={SECONDS}"]
    said = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8", check=True).stderr
    found = re.search(r"scores ([\d.]+)% ± ([\d.]+)%", said)
    if not found:
        sys.exit(f"level {level} finished no game of {rules}:\n{said}")
    return float(found[1]), float(found[2])


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    worst = 100.0
    print(f"| level | against | games | {' | '.join(RULES)} |\n|{'---|' * (3 + len(RULES))}")
    for level, usual in GAMES.items():
        games = int(sys.argv[2]) if len(sys.argv) == 3 else usual
        scores = [match(build, rules, level, games) for rules in RULES]
        worst = min(worst, *(share for share, _ in scores))
        name = f"9, at {SECONDS * 1000:.0f} ms a move" if level == 9 else str(level)
        cells = " | ".join(f"{share:.1f}% ± {error:.1f}%" for share, error in scores)
        print(f"| {name} | {level - 2} | {games} | {cells} |", flush=True)
    return int(worst < TARGET)


if __name__ == "__main__":
    sys.exit(main())
