"""Records: reading, writing and mending them."""

from __future__ import annotations

import codecs
import contextlib
import io
import operator
import os
import tempfile
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from typing import IO, Any, TypeVar

from ._c import CONSTANTS, NULL, Owned, c, configure, ctype, decoded, fault_at, listed, unlocked
from ._fault import Fault, Note
from ._game import OUTCOMES, Game, Outcome, main_line
from ._threads import pump

T = TypeVar("T")
File = str | os.PathLike[str] | IO[bytes] | IO[str]
CHUNK = 16384


class _Tags(MutableMapping[str, str]):
    def __init__(self, record: Owned) -> None:
        self._record = record

    def __getitem__(self, name: str) -> str:
        value: str | None = c.record_tag(self._record, name)
        if value is None:
            raise KeyError(name)
        return value

    def __setitem__(self, name: str, value: str) -> None:
        c.record_set_tag(self._record, name, value)

    def __delitem__(self, name: str) -> None:
        if name not in self:
            raise KeyError(name)
        c.record_set_tag(self._record, name, NULL)

    def __iter__(self) -> Iterator[str]:
        return iter(listed(lambda index: c.record_tag_name(self._record, index)))

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


@dataclass(frozen=True)
class Change:
    """`was` is None for a move that is put in, and `now` for one that is taken out."""

    ply: int
    was: str | None
    now: str | None
    message: str


@dataclass(frozen=True)
class Repair:
    changes: tuple[Change, ...]
    record: Record


@dataclass(frozen=True)
class _Original:
    """A record's own text, and the options by which it reads as it did."""

    text: str
    options: dict[str, object]


class Record:
    """A game with its tags and comments. Make one from a game, or get them from `read`."""

    __slots__ = ("_record", "_fault", "_original")

    def __init__(self, game: Game, tags: Mapping[str, str] | None = None, result: Outcome | None = None) -> None:
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        self._hold(c.record_from_game(game._game))
        self.tags.update(tags or {})
        if result is not None:
            self.result = result

    def _hold(self, record: Owned, fault: Fault | None = None, original: _Original | None = None) -> Record:
        self._record, self._fault, self._original = record, fault, original
        return self

    @classmethod
    def _of(cls, record: object, fault: Fault | None = None, original: _Original | None = None) -> Record:
        return cls.__new__(cls)._hold(c.record_copy(record), fault, original)

    @property
    def fault(self) -> Fault | None:
        """What is wrong with it; None for a good one."""
        return self._fault

    def _good(self) -> Owned:
        if self._fault:
            raise Fault(*self._fault.args)
        return self._record

    @property
    def rules(self) -> str:
        return str(c.record_rules(self._record))

    @property
    def tags(self) -> MutableMapping[str, str]:
        """The players are "bottom" and "top"."""
        return _Tags(self._record)

    @property
    def moves(self) -> list[str]:
        """Of a faulty record, those before the fault."""
        moves = main_line(self._record)
        return self.game(0)._names(moves) if moves else []

    @property
    def result(self) -> Outcome | None:
        """As it is claimed, or else by the board. None for a record that is unfinished or faulty."""
        return None if self._fault else OUTCOMES[c.record_outcome(self._record)]

    @result.setter
    def result(self, outcome: Outcome | None) -> None:
        if outcome not in OUTCOMES.values():
            raise ValueError(f"{outcome!r} is no outcome")
        c.record_set_outcome(self._good(), next(number for number, each in OUTCOMES.items() if each == outcome))

    def _ply(self, ply: int | None) -> int:
        length: int = c.line_length(self._record, CONSTANTS["MAIN_LINE"])
        if ply is not None and not 0 <= operator.index(ply) <= length:
            raise IndexError(f"the record has {length} moves, so there is no ply {ply}")
        return length if ply is None else operator.index(ply)

    def game(self, ply: int | None = None) -> Game:
        """The game after so many of `moves`; after all of them unless given."""
        try:
            return Game._of(c.game_from_legal_part(self._record, self._ply(ply)))
        except OSError:
            self._good()  # the fault is in the start
            raise

    def comment(self, ply: int) -> str:
        """On a move, counted from 1; or for 0, before the moves."""
        return str(c.line_comment(self._record, CONSTANTS["MAIN_LINE"], self._ply(ply)))

    def marks(self, ply: int) -> str:
        """Such as "!" or "?!"."""
        return str(c.line_marks(self._record, CONSTANTS["MAIN_LINE"], self._ply(ply)))

    def write(self, format: str = "yaml", **options: object) -> str:
        """Its text in any format."""
        text = io.StringIO()
        write([self], text, format, **options)
        return text.getvalue()

    def _search(self, edits: int | None, take: Callable[[Owned], T]) -> T:
        """Reads it again, as the library mends a reader's last record."""
        original = self._original or _Original(self.write(), {})
        reader, mender = _reader(original.options), c.mender_new()
        configure(c.mender_set, mender, {"edits": edits})

        def search(_: int) -> T:
            unlocked.mender_search(mender, reader)
            return take(mender)

        for found in pump(reader, _bytes_of(io.StringIO(original.text)), search):
            return found
        raise Fault("syntax", "nothing of this record's text can be read")

    def mend(self, edits: int | None = None) -> Record | None:
        """A good record as it is, a faulty one mended as by mancala-repair, or None if no repair is sure."""
        if not self._fault:
            return self
        return self._search(edits, lambda mender: Record._of(mended) if (mended := c.mender_record(mender)) else None)

    def repairs(self, edits: int | None = None) -> list[Repair]:
        """All the repairs that fit, with the likeliest first."""
        return self._search(edits, _repairs) if self._fault else []

    def __reduce__(self) -> tuple[Any, ...]:
        return _read_again, (self._original or _Original(self.write("json"), {}), self._fault, dict(self.tags))

    def __repr__(self) -> str:
        return f"<Record {self.rules} {self.tags}: {self._fault or self.result or 'unfinished'}>"

    def _repr_svg_(self) -> str | None:
        return None if self._fault else self.game()._repr_svg_()


def _read_again(original: _Original, fault: Fault | None, tags: dict[str, str]) -> Record:
    reader = _reader(original.options)
    copies = pump(reader, _bytes_of(io.StringIO(original.text)), c.record_copy)
    record = Record.__new__(Record)._hold(next(copies), fault, original if fault else None)
    record.tags.update(tags)
    return record


def _repairs(mender: Owned) -> list[Repair]:
    def change(repair: int, index: int) -> Change | None:
        address = c.mender_change(mender, repair, index)
        found = address and ctype("MancalaChange").from_address(address)
        return found and Change(found.ply, decoded(found.was), decoded(found.now), decoded(found.message) or "")

    repairs = []
    for repair in range(c.mender_count(mender)):
        changes = tuple(listed(lambda index: change(repair, index)))
        c.mender_choose(mender, repair)
        repairs.append(Repair(changes, Record._of(c.mender_record(mender))))
    return repairs


def _reader(options: dict[str, object]) -> Owned:
    reader: Owned = c.reader_new()
    configure(c.reader_set, reader, options)
    return reader


def _is_text(file: IO[Any]) -> bool:
    return hasattr(file, "encoding")


def _bytes_of(file: IO[Any]) -> Callable[[], bytes]:
    if _is_text(file):
        return lambda: str.encode(file.read(CHUNK), errors="surrogateescape")
    # read1 does not wait for a pipe to fill the chunk.
    return lambda: bytes(memoryview(getattr(file, "read1", file.read)(CHUNK)))


def _opened(file: File, mode: str) -> contextlib.AbstractContextManager[IO[Any]]:
    if isinstance(file, (str, os.PathLike)):
        return open(file, mode)
    if not hasattr(file, "read" if "r" in mode else "write"):
        raise TypeError(f"expected a path or a file, not {type(file).__name__}")
    return contextlib.nullcontext(file)


def _note_taker(notes: list[str], file: str | None) -> Any:
    def take(_: object, line: int, column: int, message: bytes) -> None:
        notes.append(f"{file}:{line}:{column}: {decoded(message)}" if file else f"{decoded(message)}")

    return ctype("MancalaNote")(take)


def _warn(notes: list[str]) -> None:
    while notes:
        warnings.warn(notes.pop(0), Note, stacklevel=3)


class Input:
    """A file of records, with the options of the commands."""

    def __init__(self, file: File, format: str | None, rules: str | None, encoding: str | None, **options: str | None) -> None:
        self.file = file
        self.name = os.fspath(file) if isinstance(file, (str, os.PathLike)) else str(getattr(file, "name", "<file>"))
        self.options: dict[str, object] = {"from": format, "rules": None if rules is None else c.rules_load(rules), **options}
        self.reader = _reader({**self.options, "encoding": encoding})

    def each(self, take: Callable[[int], T]) -> Iterator[T]:
        notes: list[str] = []
        with _opened(self.file, "rb") as file:
            if _is_text(file):
                c.reader_set(self.reader, "encoding", "utf-8")
            for item in pump(self.reader, _bytes_of(file), take, _note_taker(notes, self.name)):
                _warn(notes)
                yield item
        _warn(notes)

    def fault_of(self, record: int) -> Fault | None:
        fault = c.record_fault(record)
        return fault_at(fault, self.name) if fault else None

    def keep(self, record: int) -> Record:
        fault = self.fault_of(record)
        if not fault:
            return Record._of(record)
        text = io.StringIO()
        # What cannot be given back as it stood cannot be mended either.
        with contextlib.suppress(Fault), _writing(text, {}) as writer:
            c.writer_pass(writer, self.reader)
        return Record._of(record, fault, _Original(text.getvalue(), self.options))


def read(file: File, format: str | None = None, rules: str | None = None, *,
         turn: str | None = None, encoding: str | None = None, columns: str | None = None,
         moves_as: str | None = None) -> Iterator[Record]:
    """The records of a path or an open file, good and faulty, read as they are needed.

    The format is detected unless given. `rules` are for records that name none.
    """
    source = Input(file, format, rules, encoding, turn=turn, columns=columns, moves_as=moves_as)
    return source.each(source.keep)


@contextlib.contextmanager
def _writing(target: File, options: dict[str, object]) -> Iterator[Owned]:
    """A writer whose text goes to the target only once all of it is made."""
    notes: list[str] = []
    on_note = _note_taker(notes, None)
    with tempfile.TemporaryFile() as spool:
        writer = c.writer_to_fd(spool.fileno(), "yaml")
        c.writer_on_note(writer, on_note, None)
        configure(c.writer_set, writer, options)
        yield writer
        c.writer_finish(writer)
        spool.seek(0)
        with _opened(target, "wb") as file:
            chunks = iter(lambda: spool.read(CHUNK), b"")
            for chunk in codecs.iterdecode(chunks, "utf-8", "replace") if _is_text(file) else chunks:
                file.write(chunk)
    _warn(notes)


def write(records: Iterable[Record | Game] | Record | Game, file: File, format: str = "yaml", **options: object) -> None:
    """Writes records or games to a path or an open file, with options of mancala-convert such as strip="comments".

    If one is faulty or the format cannot hold it, its Fault is raised and nothing is written.
    """
    with _writing(file, {"to": format, **options}) as writer:
        for record in [records] if isinstance(records, (Record, Game)) else records:
            c.writer_put(writer, (record if isinstance(record, Record) else Record(record))._good())
