"""A game, played move by move."""

from __future__ import annotations

import functools
import operator
import random
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Literal

from ._c import CONSTANTS, NULL, Owned, c, ctype, filled
from ._fault import Fault

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Side = Literal["bottom", "top"]
Outcome = Literal["bottom", "top", "draw", "both-lose"]

SIDES: dict[int, Side] = {CONSTANTS["BOTTOM"]: "bottom", CONSTANTS["TOP"]: "top"}
OUTCOMES: dict[int, Outcome | None] = {
    CONSTANTS["UNFINISHED"]: None, CONSTANTS["BOTTOM_WINS"]: "bottom", CONSTANTS["TOP_WINS"]: "top",
    CONSTANTS["DRAW"]: "draw", CONSTANTS["BOTH_LOSE"]: "both-lose",
}
USUAL_ROOM = 64
MOST_MOVES = 2000

_Moves, _room = ctype("MancalaMove") * USUAL_ROOM, ctype("size_t")(USUAL_ROOM)
_list_moves, _play, _turn, _outcome = map(c.bare, ("game_list_moves", "game_play", "game_turn", "game_outcome"))


def side_number(side: Side) -> int:
    if side not in SIDES.values():
        raise ValueError(f"a side is 'bottom' or 'top', not {side!r}")
    return CONSTANTS[side.upper()]


class _Spellings:
    """The moves that the library has spelt so far under some rules, by the side that plays them."""

    def __init__(self, rules: str) -> None:
        self.rules = rules
        self.names: dict[int, dict[int, str]] = {side: {} for side in SIDES}
        self.moves: dict[int, dict[str, int]] = {side: {} for side in SIDES}


_spellings = functools.lru_cache(_Spellings)


class Game:
    """A game by `rules`, spelt as for --rules, from their start or from a position in any one-line spelling."""

    __slots__ = ("_game", "_spellings", "__weakref__")

    def __init__(self, rules: str, position: str | None = None) -> None:
        self._hold(c.game_from_position(c.rules_load(rules), NULL if position is None else position))

    def _hold(self, game: Owned, spellings: _Spellings | None = None) -> Game:
        self._spellings = spellings or _spellings(c.record_rules(c.record_from_game(game)))
        self._game = game
        return self

    @classmethod
    def _of(cls, game: Owned) -> Game:
        return cls.__new__(cls)._hold(game)

    def _name(self, move: int) -> str:
        side = _turn(self._game)
        if move not in self._spellings.names[side]:
            # Another thread might move between two calls on the game itself.
            still = c.game_copy(self._game)
            side, name = _turn(still), c.game_write_move(still, move, "moves")
            self._spellings.moves[side][name] = move
            self._spellings.names[side][move] = name
        return self._spellings.names[side][move]

    def _names(self, line: Iterable[int]) -> list[str]:
        """Plays moves, and spells them."""
        names = []
        for move in line:
            names.append(self._name(move))
            self.play(names[-1])
        return names

    @property
    def rules(self) -> str:
        return self._spellings.rules

    @property
    def turn(self) -> Side:
        return SIDES[_turn(self._game)]

    @property
    def outcome(self) -> Outcome | None:
        """The side that has won, or "draw"; None while the game goes on."""
        return OUTCOMES[_outcome(self._game)]

    @property
    def position(self) -> str:
        """In one line, as the constructor takes it."""
        return next(word for word in self.write("position").split() if "|" in word)

    @property
    def moves(self) -> list[str]:
        """Those played so far."""
        return self._history()[1]

    def _history(self) -> tuple[str, list[str]]:
        record = c.record_from_game(self._game)
        start = Game._of(c.game_from_record(record, 0))
        return start.position, start._names(main_line(record))

    def score(self, side: Side) -> int:
        """A side's store, with the pits that it has claimed."""
        return int(c.game_score(self._game, side_number(side)))

    def legal_moves(self) -> list[str]:
        """In sowing order; none once the game is over."""
        game, room = self._game, _Moves()
        count = _list_moves(game, room, _room)
        moves = room[:count] if count <= USUAL_ROOM else filled(c.game_list_moves, game, "MancalaMove")
        try:
            return list(map(self._spellings.names[_turn(game)].__getitem__, moves))
        except KeyError:
            return list(map(self._name, moves))

    def play(self, move: str) -> None:
        """Takes any notation. An illegal move raises Fault, and changes nothing."""
        known = self._spellings.moves[_turn(self._game)].get(move)
        if known and not _play(self._game, known):
            return
        try:
            code = c.game_play(self._game, c.game_read_move(self._game, move))
        except Fault as fault:
            raise Fault(fault.code, fault.message, ply=c.game_length(self._game) + 1) from None
        if code:
            raise MemoryError() if code == "no-memory" else Fault(code, f"{move} cannot be played")

    def undo(self) -> None:
        if not c.game_undo(self._game):
            raise IndexError("no move has been played")

    def playout(self, seed: int | None = None, max_moves: int = MOST_MOVES) -> Outcome | None:
        """Plays on at random, each legal move as likely, and returns the outcome. The seed comes from `random` unless given."""
        seed = random.getrandbits(64) if seed is None else operator.index(seed)
        if not c.game_play_random(self._game, min(max(operator.index(max_moves), 0), 2**31), seed):
            raise MemoryError
        return self.outcome

    def copy(self) -> Game:
        return type(self).__new__(type(self))._hold(c.game_copy(self._game), self._spellings)

    def spell(self, move: str, notation: str | None = None) -> str:
        """A legal move as the game's players write it, or as a format such as "letters" does."""
        return str(c.game_write_move(self._game, c.game_read_move(self._game, move), NULL if notation is None else notation))

    def write(self, format: str = "yaml") -> str:
        """The game in any format. One that holds only a position gets the present one."""
        return str(c.game_write(self._game, format))

    def observation(self, side: Side | None = None) -> NDArray[np.int16]:
        """The position as a flat array, seen from a side; that of the mover unless given."""
        import numpy as np

        number = _turn(self._game) if side is None else side_number(side)
        values = np.empty(c.game_observe(self._game, number, None, 0), np.int16)
        c.game_observe(self._game, number, values.ctypes.data, values.size)
        return values

    def legal_mask(self) -> NDArray[np.bool_]:
        """Which actions are legal. An action is a move's number, and means the same for both sides."""
        import numpy as np

        mask = np.empty(self._action_count(), np.bool_)
        c.game_mask(self._game, mask.ctypes.data, mask.size)
        return mask

    def _action_count(self) -> int:
        count: int = c.game_mask(self._game, None, 0)
        if count == 0:
            raise ValueError(f"{self.rules} has too many moves to number; use legal_moves()")
        return count

    def action_of(self, move: str) -> int:
        """The number of a legal move."""
        self._action_count()
        return int(c.game_action(self._game, c.game_read_move(self._game, move)))

    def move_of(self, action: int) -> str:
        """The move that has a number. An illegal one raises Fault."""
        if not 0 <= operator.index(action) < self._action_count():
            raise IndexError(f"{self.rules} has no action {action}")
        return str(c.game_write_move(self._game, c.game_action_move(self._game, operator.index(action)), "moves"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (self.rules, self.position) == (other.rules, other.position)

    def __hash__(self) -> int:
        return hash((self.rules, self.position))

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, (type(self), self.rules, *self._history())

    def __repr__(self) -> str:
        return f"Game({self.rules!r}, {self.position!r})"

    def __str__(self) -> str:
        return self.write("unicode").rstrip("\n")

    def _repr_svg_(self) -> str:
        return self.write("svg")


def _replayed(kind: type[Game], rules: str, start: str, moves: list[str]) -> Game:
    game = kind.__new__(kind)
    Game.__init__(game, rules, start)
    for move in moves:
        game.play(move)
    return game


def main_line(record: Owned) -> list[int]:
    """The moves of a record's legal part."""
    line = CONSTANTS["MAIN_LINE"]
    return [c.line_move(record, line, ply + 1, None) for ply in range(c.line_length(record, line))]
