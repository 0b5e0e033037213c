"""An archive as arrays."""

from __future__ import annotations

import ctypes
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._c import CONSTANTS, c
from ._game import OUTCOMES
from ._records import File, Input

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

BOTTOM_SCORES = {"bottom": 1.0, "top": 0.0, "draw": 0.5}


@dataclass(frozen=True)
class Arrays:
    """A row for each move of an archive."""

    rules: str | None  # None if there was no record
    observations: NDArray[np.int16]  # before the move, from the mover's side
    actions: NDArray[np.int16]  # -1 where the rules have too many moves to number
    sides: NDArray[np.int16]  # 0 for Bottom and 1 for Top
    scores: NDArray[np.float32]  # the mover's at the end: 1, 0.5 or 0; NaN without such a result
    records: NDArray[np.int64]  # the number of the record in its file, from 1
    plies: NDArray[np.int64]  # the number of the move in its record, from 1


def arrays(file: File, format: str | None = None, rules: str | None = None, *,
           turn: str | None = None, encoding: str | None = None, columns: str | None = None,
           moves_as: str | None = None, skip_faulty: bool = False) -> Arrays:
    """Reads a whole archive of one rule set, as `read` does. A faulty record raises its Fault, unless skipped."""
    import numpy as np

    source = Input(file, format, rules, encoding, turn=turn, columns=columns, moves_as=moves_as)
    values = bytearray()
    room = (ctypes.c_short * 0)()
    played_by: str | None = None

    def take(record: int) -> tuple[int, float]:
        nonlocal played_by, room
        if fault := source.fault_of(record):
            if skip_faulty:
                return 0, np.nan
            raise fault
        own = c.record_rules(record)
        played_by = played_by or own
        if own != played_by:
            raise ValueError(f"{source.name}:{c.record_line(record)}: this game is {own}, and those before it are {played_by}")
        while (count := c.record_observe(record, room, len(room))) > len(room):
            room = (ctypes.c_short * (2 * count))()
        values.extend(memoryview(room)[:count])
        return c.record_length(record), BOTTOM_SCORES.get(OUTCOMES[c.record_outcome(record)] or "", np.nan)

    games = np.array(list(source.each(take))).reshape(-1, 2)
    lengths = games[:, 0].astype(np.int64)
    moves = int(lengths.sum())
    rows = np.frombuffer(values, np.int16).reshape(moves, -1 if moves else 2)
    scores = np.repeat(games[:, 1].astype(np.float32), lengths)
    return Arrays(
        played_by, rows[:, :-2], rows[:, -2], rows[:, -1],
        scores=np.where(rows[:, -1] == CONSTANTS["BOTTOM"], scores, 1 - scores),
        records=np.repeat(np.arange(1, len(lengths) + 1), lengths),
        plies=np.arange(1, moves + 1) - np.repeat(np.cumsum(lengths) - lengths, lengths),
    )
