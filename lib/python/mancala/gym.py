"""A Gymnasium environment. Importing this registers it as "mancala/Mancala-v0"."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from ._engine import Engine
from ._game import MOST_MOVES, SIDES, Game, Side, side_number

Observation = NDArray[np.int16]


class MancalaEnv(gymnasium.Env[Observation, np.int64]):
    """A game against a level from 1 to 9, an Engine, or for level 0 random moves.

    The agent has `side`, or one drawn for each episode. Its reward comes at the end: 1 for a win, -1 for a loss and
    0 for a draw. An illegal action loses. info["action_mask"] has a 1 for each legal action.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(self, rules: str = "kalah", level: int | Engine = 3, side: Side | None = None,
                 max_moves: int = MOST_MOVES, render_mode: str | None = None) -> None:
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode is 'ansi' or None, not {render_mode!r}")
        self.game = Game(rules)
        self.side = SIDES[side_number(side or "bottom")]
        self.render_mode = render_mode
        self._start, self._draws_side, self._max_moves = self.game.copy(), side is None, max_moves
        self._opponent = level if isinstance(level, Engine) else Engine(level) if level != 0 else None
        self._moves = 0
        limits = np.iinfo(np.int16)
        self.observation_space = gymnasium.spaces.Box(limits.min, limits.max, self.game.observation().shape, np.int16)
        self.action_space = gymnasium.spaces.Discrete(self.game.legal_mask().size)

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, under the name that maskable agents ask for."""
        return self.game.legal_mask()

    def _play(self, move: str) -> None:
        self.game.play(move)
        self._moves += 1

    def _let_opponent_play(self) -> None:
        while not self.game.outcome and self.game.turn != self.side and self._moves < self._max_moves:
            if self._opponent:
                self._play(self._opponent.choose(self.game))
            else:
                moves = self.game.legal_moves()
                self._play(moves[self.np_random.integers(len(moves))])

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().astype(np.int8)}

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self.game, self._moves = self._start.copy(), 0
        if self._draws_side:
            self.side = SIDES[int(self.np_random.integers(len(SIDES)))]
        if self._opponent:
            self._opponent.reset(int(self.np_random.integers(2**31)))
        self._let_opponent_play()
        return self.game.observation(self.side), self._info()

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self.action_space.contains(action):
            raise ValueError(f"{action!r} is not in {self.action_space}")
        if not self.game.outcome and self._moves < self._max_moves:
            if not self.action_masks()[action]:
                return self.game.observation(self.side), -1.0, True, False, {**self._info(), "illegal": True}
            self._play(self.game.move_of(int(action)))
            self._let_opponent_play()
        outcome = self.game.outcome
        reward = 0.0 if outcome in (None, "draw") else 1.0 if outcome == self.side else -1.0
        truncated = not outcome and self._moves >= self._max_moves
        return self.game.observation(self.side), reward, outcome is not None, truncated, self._info()

    def render(self) -> Any:
        return f"{self.game}\n" if self.render_mode else None


gymnasium.register("mancala/Mancala-v0", entry_point="mancala.gym:MancalaEnv")
