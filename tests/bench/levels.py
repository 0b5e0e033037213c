"""Usage: levels.py BUILD [GAMES]

Plays each level of mancala-play against the level two below it, and level 5 against random play,
from seeded openings and from both sides, and prints a Markdown table of the scores. GAMES replaces
the length of every match. The exit status is 1 if a score is below its target.
"""

import re
import subprocess
import sys
from pathlib import Path

RULES = ["oware", "kalah", "bao", "omweso"]
# The level, its opponent, the games and the target. There are fewer games where they take longer.
MATCHES = [(5, "random", 100, 95)] + [(level, f"computer:{level - 2}", games, 60)
                                      for level, games in {3: 400, 4: 400, 5: 400, 6: 200, 7: 100, 8: 60, 9: 60}.items()]
# Level 9 gets as many nodes as level 8 may use, which is far fewer than its usual second gives.
NODES = 200000


def match(build: Path, rules: str, level: int, opponent: str, games: int) -> tuple[float, float]:
    """The level's share of the points and its error, in per cent."""
    command = [str(build / "bin/mancala-play"), f"--rules={rules}", "--to=moves", f"--bottom=computer:{level}", f"--top={opponent}",
               f"--games={games}", "--openings=4", "--seed=1994", "--jobs=2", *([f"--nodes={NODES}"] if level == 9 else [])]
    said = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, encoding="utf-8", check=True).stderr
    found = re.search(r"scores ([\d.]+)% ± ([\d.]+)%", said)
    if not found:
        sys.exit(f"level {level} finished no game of {rules}:\n{said}")
    return float(found[1]), float(found[2])


def main() -> int:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    build = Path(sys.argv[1]).resolve()
    met = True
    print(f"| level | against | games | target | {' | '.join(RULES)} |\n|{'---|' * (4 + len(RULES))}")
    for level, opponent, usual, target in MATCHES:
        games = int(sys.argv[2]) if len(sys.argv) == 3 else usual
        scores = [match(build, rules, level, opponent, games) for rules in RULES]
        met &= all(share >= target for share, _ in scores)
        name = f"9, at {NODES:,} nodes" if level == 9 else str(level)
        cells = " | ".join(f"{share:.1f}% ± {error:.1f}" for share, error in scores)
        print(f"| {name} | {opponent.removeprefix('computer:')} | {games} | {target}% | {cells} |", flush=True)
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
