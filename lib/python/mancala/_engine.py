"""The search."""

from __future__ import annotations

import functools
import random
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from ._c import c, configure, ctype, filled, listed, unlocked
from ._fault import Fault
from ._game import Game
from ._records import Record
from ._threads import apart

T = TypeVar("T")


@dataclass(frozen=True)
class MoveValue:
    """What a move is worth to the side that plays it."""

    move: str
    value: float  # the final margin, in stones
    chances: float  # the score to expect, from 0 to 1
    exact: bool  # proven, and no estimate
    at_most: bool  # only known to be no better than this
    line: tuple[str, ...]  # the best play, from this move on


@dataclass(frozen=True)
class Analysis:
    """What a position is worth to the side to move."""

    best: str | None  # None if the game is over
    value: float
    chances: float
    exact: bool
    moves: tuple[MoveValue, ...]  # best first
    depth: int
    positions: int


class Engine:
    """Plays at a level from 1 to 9, and analyses at full strength. The rest are as for mancala-analyse.

    A search takes a second unless it has a `time`, `depth` or `nodes`, or is `exact`. Other threads run meanwhile,
    and Ctrl-C stops it.
    """

    def __init__(self, level: int | None = None, *, time: float | None = None, depth: int | None = None,
                 nodes: int | None = None, exact: bool = False, threads: int | None = None, memory: int | None = None,
                 seed: int | None = None) -> None:
        engine = c.engine_new()
        self._options: dict[str, Any] = {"level": level, "time": time, "depth": depth, "nodes": nodes, "exact": exact,
                                         "threads": threads, "memory": memory}
        configure(c.engine_set, engine, self._options)
        self._options["seed"] = seed
        self._engine = engine, threading.Lock()
        self.reset(seed)

    def __reduce__(self) -> tuple[Callable[[], Engine], tuple[()]]:
        """A copy, as for another process, is a new engine with the same options."""
        return functools.partial(Engine, **self._options), ()

    def _search(self, work: Callable[[object], T]) -> T:
        engine, lock = self._engine

        def run(wanted: Callable[..., bool]) -> T:
            with lock:
                on_progress, on_ply = ctype("MancalaProgress")(wanted), ctype("MancalaPlyProgress")(wanted)
                c.engine_on_progress(engine, on_progress, None)
                c.engine_on_ply(engine, on_ply, None)
                return work(engine)

        return apart(run)

    def reset(self, seed: int | None = None) -> None:
        """Forgets what it has searched. The slips of a level follow from the seed, which comes from `random` unless given."""
        engine, lock = self._engine
        with lock:
            configure(c.engine_set, engine, {"seed": random.getrandbits(32) if seed is None else seed})
            c.engine_forget(engine)

    def analyse(self, game: Game) -> Analysis:
        """The value of every move."""
        still = _still(game)
        return self._search(lambda engine: _analysis(_found(unlocked.engine_analyse(engine, still._game)), still))

    def choose(self, game: Game) -> str:
        """The move that it would play at its level."""
        still = _still(game)
        if still.outcome:
            raise Fault("game-over", "the game is over")
        return self._search(lambda engine: still._name(c.analysis_value(_found(unlocked.engine_choose(engine, still._game))).move))

    def play(self, game: Game) -> str:
        """Plays that move, and returns it."""
        move = self.choose(game)
        game.play(move)
        return move

    def annotate(self, record: Record, each: bool = False) -> Record:
        """A copy with its mistakes marked and explained; with `each`, every move gets its value."""
        if not isinstance(record, Record):
            raise TypeError(f"expected a Record, not {type(record).__name__}")
        still = c.record_copy(record._good())
        return self._search(lambda engine: Record._of(unlocked.engine_annotate(engine, still, bool(each))))


def _still(game: Game) -> Game:
    """A copy that no other thread can move in."""
    if not isinstance(game, Game):
        raise TypeError(f"expected a Game, not {type(game).__name__}")
    return Game._of(c.game_copy(game._game))


def _found(analysis: int | None) -> int:
    if not analysis:
        raise MemoryError
    return analysis


def _analysis(found: int, game: Game) -> Analysis:
    def line(place: int) -> tuple[str, ...]:
        return tuple(game.copy()._names(listed(lambda index: c.analysis_move_line(found, place, index + 1))))

    moves = tuple(
        MoveValue(game._name(each.move), each.hundredths / 100, c.analysis_chances(found, place), each.exact, each.at_most, line(place))
        for place, each in enumerate(filled(c.analysis_list_moves, found, "MancalaValue")))
    whole = c.analysis_value(found)
    return Analysis(game._name(whole.move) if whole.move else None, whole.hundredths / 100, c.analysis_chances(found, 0),
                    whole.exact, moves, c.analysis_depth(found), c.analysis_positions(found))
