"""Usage: repair.py BUILD SHARED [--games N] [--seed N] [--untimed]

Damages the games of the PlayOK archive at random, as a typist might, and prints Markdown tables
of what mancala-repair makes of those that became invalid: alone, and against a second sheet; of the
same for random games in lists that have no landings; and of how long it takes.
"""

import argparse
import json
import random
import re
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

SHORTEST_GAME = 40
FAR_APART = 20
ROUNDS = 5
LISTS = 600
SLOW_LISTS = 100  # of long games, where two slips take the search to its bound
LIST_GAMES = [("oware", 400), ("oware", 30), ("kalah", 400), ("kalah", 30), ("sungka", 400)]


@dataclass(frozen=True)
class Sheet:
    moves: tuple[str, ...]
    result: str
    skipped_row: int | None = None
    rules: str = ""  # of a list in the post's notation

    def text(self) -> str:
        if self.rules:
            return f"{self.rules} {','.join(self.moves)}\n"
        rows = []
        for row in range((len(self.moves) + 1) // 2):
            number = row + 1 + (self.skipped_row is not None and row >= self.skipped_row)
            rows.append(f"{number}. {' '.join(self.moves[2 * row:2 * row + 2])}\n")
        return f"{''.join(rows)}{self.result}\n\n"

    def with_move(self, index: int, move: str) -> "Sheet":
        return replace(self, moves=(*self.moves[:index], move, *self.moves[index + 1:]))


def read_sheets(text: str) -> list[Sheet]:
    """The games of a PGN text, as on paper: without tags, comments and scores."""
    bare = re.sub(r"(?m)^\[.*|\{[^}]*\}|\(\d+\)|\d+\.+", " ", text)
    games = re.findall(r"(.*?)(1-0|0-1|1/2-1/2|\*)", bare, re.S)
    return [Sheet(tuple(moves.split()), result) for moves, result in games]


@dataclass(frozen=True)
class Tools:
    build: Path

    def run(self, command: str, sheets: list[Sheet]) -> str:
        name, *arguments = command.split()
        done = subprocess.run([self.build / "bin" / name, *arguments], capture_output=True, text=True,
                              input="".join(sheet.text() for sheet in sheets))
        if done.returncode not in (0, 1):
            raise SystemExit(f"{command}: {done.stderr}")
        return done.stdout

    def reports(self, command: str, sheets: list[Sheet]) -> dict[int, Any]:
        """The report on each faulty sheet, by its index."""
        lines = self.run(f"{command} --report json", sheets).splitlines()
        return {report["record"] - 1: report for report in map(json.loads, lines)}

    def random_lists(self, rules: str, count: int, longest: int, seed: int) -> list[Sheet]:
        text = self.run(f"mancala-play -r {rules} -t moves --bottom random --top random --games {count} --max-moves {longest} --seed {seed}", [])
        return [Sheet(tuple(re.findall(r"[BT]\d+", line)), "", rules=rules) for line in text.splitlines()]

    def seconds(self, command: str, path: Path) -> float:
        """The best of a few rounds."""
        times = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            subprocess.run([self.build / "bin" / command, path], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            times.append(time.perf_counter() - start)
        return min(times)


@dataclass(frozen=True)
class Typist:
    """Each kind of damage gives one sheet for each game."""

    tools: Tools
    chance: random.Random

    def mistype(self, game: Sheet, index: int) -> Sheet:
        move, place = game.moves[index], self.chance.randrange(2)
        digit = self.chance.choice([digit for digit in "123456789" if digit != move[place]])
        return game.with_move(index, move[:place] + digit + move[place + 1:])

    def one_digit(self, games: list[Sheet]) -> list[Sheet]:
        return [self.mistype(game, self.chance.randrange(len(game.moves))) for game in games]

    def two_digits(self, games: list[Sheet]) -> list[Sheet]:
        sheets = []
        for game in games:
            first = second = 0
            while abs(first - second) < FAR_APART:
                first, second = self.chance.sample(range(len(game.moves)), 2)
            sheets.append(self.mistype(self.mistype(game, first), second))
        return sheets

    def wrong_pits(self, games: list[Sheet], slips: int) -> list[Sheet]:
        pits = sorted({move[1:] for game in games for move in game.moves})
        sheets = []
        for game in games:
            for index in self.chance.sample(range(len(game.moves)), slips):
                side, pit = game.moves[index][0], game.moves[index][1:]
                game = game.with_move(index, side + self.chance.choice([other for other in pits if other != pit]))
            sheets.append(game)
        return sheets

    def unreadable(self, games: list[Sheet]) -> list[Sheet]:
        return [game.with_move(self.chance.randrange(len(game.moves)), "??") for game in games]

    def missing_row(self, games: list[Sheet]) -> list[Sheet]:
        rows = [self.chance.randrange(len(game.moves) // 2) for game in games]
        return [Sheet(game.moves[:2 * row] + game.moves[2 * row + 2:], game.result, row) for game, row in zip(games, rows)]

    def closed_up_row(self, games: list[Sheet]) -> list[Sheet]:
        return [replace(sheet, skipped_row=None) for sheet in self.missing_row(games)]

    def other_move(self, games: list[Sheet]) -> list[Sheet]:
        """The referee lists the legal moves where it meets a pit that no board has."""
        places = [self.chance.randrange(len(game.moves)) for game in games]
        faults = self.tools.reports("mancala-validate", [game.with_move(at, "01") for game, at in zip(games, places)])
        sheets = []
        for index, (game, at) in enumerate(zip(games, places)):
            legal = re.findall(r"\d\d", faults[index]["message"].split("(legal:")[1].split(")")[0])
            others = [move for move in legal if move != game.moves[at][:2]]
            sheets.append(game.with_move(at, self.chance.choice(others)) if others else game)
        return sheets


Damage = Callable[[Typist, list[Sheet]], list[Sheet]]
DAMAGES: list[tuple[str, Damage, int | None]] = [
    ("one digit wrong", Typist.one_digit, 92),
    ("one move unreadable", Typist.unreadable, 92),
    ("a row missing", Typist.missing_row, 85),
    ("a row missing, and the numbers closed up", Typist.closed_up_row, None),
    ("another legal move", Typist.other_move, 74),
    ("two wrong digits, far apart", Typist.two_digits, 70),
]
OUTCOMES = ["restored", "ambiguous, with the right game", "right game not found", "different game"]


def pits(moves: tuple[str, ...] | list[str]) -> list[str]:
    return [move if move[0] in "BT" else move[0] for move in moves]


def mended(sheet: Sheet, repair: list[dict[str, Any]]) -> list[str]:
    moves = list(sheet.moves)
    for change in repair:
        at, was, now = change["ply"] - 1, change["was"], change["now"]
        if not (was or "").endswith("."):
            moves[at:at + (was is not None)] = [now] if now else []
    return moves


def outcome(game: Sheet, sheet: Sheet, report: dict[str, Any]) -> str:
    right = any(pits(mended(sheet, repair)) == pits(game.moves) for repair in report["repairs"])
    if "message" in report:
        return OUTCOMES[1] if right else OUTCOMES[2]
    return OUTCOMES[0] if right else OUTCOMES[3]


def count_outcomes(tools: Tools, games: list[Sheet], sheets: list[Sheet]) -> Counter[str]:
    reports = tools.reports("mancala-repair", sheets)
    return Counter(outcome(games[index], sheets[index], report) for index, report in reports.items())


def count_against(tools: Tools, games: list[Sheet], sheets: list[Sheet], others: list[Sheet]) -> Counter[str]:
    """Every game counts here, as the other sheet may show up a slip that left one valid."""
    with tempfile.NamedTemporaryFile("w") as file:
        file.write("".join(sheet.text() for sheet in others))
        file.flush()
        reports = tools.reports(f"mancala-repair --against {file.name}", sheets)
    return Counter(outcome(game, sheet, reports.get(index, {"repairs": [[]]})) for index, (game, sheet) in enumerate(zip(games, sheets)))


def print_head(first: str, counted: str) -> None:
    print(f"\n| {first} | {counted} | {' | '.join(OUTCOMES)} | restored, of 100 | target |\n|---|{'--:|' * 7}")


def print_row(name: str, counts: Counter[str], target: int | None = None) -> None:
    cells = " | ".join(str(counts[kind]) for kind in OUTCOMES)
    print(f"| {name} | {counts.total()} | {cells} | {100 * counts['restored'] / counts.total():.1f} | {target or ''} |", flush=True)


def print_against(typist: Typist, games: list[Sheet]) -> None:
    print_head("damage to one sheet; to the other", "games")
    for name, one, other, target in [("one digit wrong; the same", Typist.one_digit, Typist.one_digit, 98),
                                     ("two wrong digits; the same", Typist.two_digits, Typist.two_digits, None),
                                     ("a row missing; one digit wrong", Typist.missing_row, Typist.one_digit, None)]:
        print_row(name, count_against(typist.tools, games, one(typist, games), other(typist, games)), target)


def print_lists(typist: Typist, count: int, seed: int) -> None:
    print_head("list", "invalid lists")
    for rules, longest in LIST_GAMES:
        games = typist.tools.random_lists(rules, count if longest < 100 else min(count, SLOW_LISTS), longest, seed)
        for slips in (1, 2):
            sheets = typist.wrong_pits(games, slips)
            print_row(f"{rules}, up to {longest} moves, {slips} wrong", count_outcomes(typist.tools, games, sheets))


def archive_games(shared: Path) -> list[Sheet]:
    games = read_sheets((shared / "records/playok-togyzkumalak.pgn").read_text())
    return [game for game in games if len(game.moves) >= SHORTEST_GAME]


def print_times(tools: Tools, games: list[Sheet], damaged: dict[str, list[Sheet]]) -> None:
    """Validating is timed on a hundred copies of the sound sheets, so that starting up does not count."""
    print("\n| damage | ms to repair a sheet | × validating it |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sheets.pgn"
        path.write_text("".join(game.text() for game in games) * 100)
        validating = tools.seconds("mancala-validate", path) / (100 * len(games))
        for name, sheets in damaged.items():
            faulty = [sheets[index] for index in tools.reports("mancala-validate", sheets)][:200]
            path.write_text("".join(sheet.text() for sheet in faulty))
            repairing = tools.seconds("mancala-repair", path) / len(faulty)
            print(f"| {name} | {1000 * repairing:.2f} | {repairing / validating:,.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--games", type=int, help="take a sample of the archive")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--untimed", action="store_true")
    arguments = parser.parse_args()
    tools, chance = Tools(arguments.build.resolve()), random.Random(arguments.seed)
    games = archive_games(arguments.shared)
    games = chance.sample(games, min(arguments.games or len(games), len(games)))
    damaged = {name: damage(Typist(tools, chance), games) for name, damage, _ in DAMAGES}

    print_head("damage", "invalid sheets")
    for name, _, target in DAMAGES:
        print_row(name, count_outcomes(tools, games, damaged[name]), target)
    print_against(Typist(tools, chance), games)
    print_lists(Typist(tools, chance), arguments.games or LISTS, arguments.seed)
    if not arguments.untimed:
        print_times(tools, games, damaged)


if __name__ == "__main__":
    main()
