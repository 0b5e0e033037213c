"""Work that calls back into Python, done in a thread of its own.

An exception cannot pass through the library, and in the main thread Ctrl-C may raise one in any callback. So the
main thread only waits, where it can be interrupted.
"""

import ctypes
import queue
import threading
from collections.abc import Callable, Iterator
from typing import Generic, TypeVar

from ._c import Owned, c, ctype

T = TypeVar("T")


class _Task(threading.Thread, Generic[T]):
    def __init__(self, work: Callable[[], T]) -> None:
        super().__init__(name="mancala", daemon=True)
        self._work = work
        self._ending: queue.SimpleQueue[tuple[T] | BaseException] = queue.SimpleQueue()
        self.start()

    def run(self) -> None:
        try:
            self._ending.put((self._work(),))
        except BaseException as error:
            self._ending.put(error)

    def result(self) -> T:
        ending = self._ending.get()
        if isinstance(ending, BaseException):
            raise ending
        return ending[0]


def apart(work: Callable[[Callable[..., bool]], T]) -> T:
    """Waits for `work`. It is given a function that turns False once the wait has been interrupted."""
    wanted = True
    try:
        return _Task(lambda: work(lambda *_: wanted)).result()
    finally:
        wanted = False


def pump(reader: Owned, next_bytes: Callable[[], bytes], take: Callable[[int], T], on_note: object = None) -> Iterator[T]:
    """Yields what `take` makes of each record of a reader. The caller's thread fetches the bytes as they are needed."""
    chunks: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    hungry: queue.SimpleQueue[bool] = queue.SimpleQueue()
    taken: list[T] = []
    rest = b""
    wanted = True

    def supply(_: object, address: int, room: int) -> int:
        nonlocal rest
        if not rest and wanted:
            hungry.put(True)
            rest = chunks.get()
        given, rest = rest[:room], rest[room:]
        ctypes.memmove(address, given, len(given))
        return len(given)

    def work() -> None:
        try:
            callback = ctype("MancalaRead")(supply)
            c.reader_on_note(reader, on_note, None)
            c.reader_open(reader, callback, None)
            while wanted and (record := c.reader_next(reader)):
                taken.append(take(record))
            if c.reader_error(reader):
                raise MemoryError
        finally:
            hungry.put(False)

    try:
        task = _Task(work)
        while hungry.get():
            yield from taken
            taken.clear()
            if not task.is_alive():
                raise RuntimeError("reading cannot go on in a forked process")
            chunks.put(next_bytes())
        yield from taken
        task.result()
    finally:
        wanted = False
        chunks.put(b"")
