"""Play, read, mend and analyse games of mancala, by any rules that libmancala knows.

>>> game = Game("kalah")
>>> game.play("B4")
>>> game.legal_moves()
['B6', 'B5', 'B3', 'B2', 'B1']
"""

from ._arrays import Arrays, arrays
from ._c import c, listed
from ._engine import Analysis, Engine, MoveValue
from ._fault import Fault, Note
from ._game import Game, Outcome, Side
from ._records import Change, Record, Repair, read, write

__all__ = [
    "Analysis", "Arrays", "Change", "Engine", "Fault", "Game", "MoveValue", "Note", "Outcome", "Record", "Repair", "Side",
    "arrays", "describe", "formats", "read", "rule_sets", "write",
]
__version__: str = c.version()


def rule_sets() -> list[str]:
    """The names of the games."""
    return listed(c.rules_name)


def formats() -> list[str]:
    """The names of the formats."""
    return listed(c.format_name)


def describe(rules: str) -> str:
    """Any rules in plain words, enough to play by."""
    return str(c.rules_describe(c.rules_load(rules)))
