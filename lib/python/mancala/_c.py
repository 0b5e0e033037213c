"""The functions, structs and constants of mancala.h, declared to ctypes from the header itself.

`c.game_copy` is mancala_game_copy, with the header's conventions applied: strings are str, a result that is
not const frees itself, `why` is supplied, and a failure is raised. It holds the interpreter's lock, so threads
that share an object take turns with it. `unlocked` does not, and is for objects that no other thread can reach.
"""

import ctypes
import errno
import functools
import itertools
import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from ._fault import Fault

HERE = Path(__file__).parent
# For a string that is left out, so that a user's None is never taken for that.
NULL = object()
NUMBERS = {
    "void": None, "bool": ctypes.c_bool, "int": ctypes.c_int, "unsigned": ctypes.c_uint, "double": ctypes.c_double,
    "size_t": ctypes.c_size_t, "ptrdiff_t": ctypes.c_ssize_t, "unsigned long long": ctypes.c_ulonglong,
}
HEADER = " ".join(re.sub(r"(?ms)/\*.*?\*/|^#[^\n]*", "", (HERE / "mancala.h").read_text("utf-8")).split())
FUNCTIONS = {name: (result.strip(), parameters)
             for result, name, parameters in re.findall(r"MANCALA_API ([^(]*)\bmancala_(\w+)\((.*?)\);", HEADER)}


def _constants() -> Iterator[tuple[str, int]]:
    for members in re.findall(r"enum[\w ]*{(.*?)}", HEADER):
        value = -1
        for name, given in re.findall(r"MANCALA_(\w+)(?: = (\w+))?", members):
            value = int(given, 0) if given else value + 1
            yield name, value


CONSTANTS = dict(_constants())


def _type_of(declaration: str) -> str:
    return re.sub(r"\w+$", "", re.sub(r"\w+\[\w*\]$", "*_", declaration.strip())).strip()


@functools.cache
def ctype(name: str) -> Any:
    """The ctypes type for a type of the header."""
    if name == "const char *":
        return ctypes.c_char_p
    if name.endswith("*"):
        return ctypes.c_void_p
    if name in NUMBERS:
        return NUMBERS[name]
    if struct := re.search(rf"struct {name} {{(.*?); }}", HEADER):
        fields = [(re.findall(r"\w+", field)[-1], ctype(_type_of(line.split(",")[0])))
                  for line in struct[1].split(";") for field in line.split(",")]
        return type(name, (ctypes.Structure,), {"_fields_": fields})
    if function := re.search(rf"typedef (\w+) {name}\((.*?)\);", HEADER):
        return ctypes.CFUNCTYPE(ctype(function[1]), *(ctype(_type_of(each)) for each in function[2].split(",")))
    return {name: ctypes.c_int for name in re.findall(r"typedef (?:enum|int) (\w+)", HEADER)}[name]


class Owned:
    """An object of the library. A finalizer that reaches it after it is freed gets an exception."""

    __slots__ = ("_as_parameter_", "_free")

    def __init__(self, address: int, free: Callable[[object], None]) -> None:
        self._free = free
        self._as_parameter_ = ctypes.c_void_p(address)

    def __del__(self) -> None:
        address = self._as_parameter_
        del self._as_parameter_
        self._free(address)

    def __reduce__(self) -> str:
        raise TypeError("this object of libmancala cannot be copied or pickled")


def _encoded(text: object) -> bytes | None:
    if text is NULL:
        return None
    if not isinstance(text, str):
        raise TypeError(f"expected a str, not {type(text).__name__}")
    if "\0" in text:
        raise ValueError("a string holds a null character")
    return text.encode()


def decoded(text: bytes | None) -> str | None:
    return None if text is None else text.decode(errors="replace")


def fault_at(address: object, file: str | None = None) -> Fault:
    place = (number(address) or None for number in (c.fault_line, c.fault_column, c.fault_ply))
    return Fault(c.fault_code(address), c.fault_message(address), next(place), next(place), next(place), file)


def _failure(why: Owned | None) -> Exception:
    number = ctypes.get_errno()
    if number == errno.ENOMEM:
        return MemoryError()
    if why and c.fault_code(why) != "io-error":
        return fault_at(why)
    return OSError(number, os.strerror(number))


class Library:
    def __init__(self, loaded: ctypes.CDLL) -> None:
        self._loaded = loaded

    def bare(self, name: str) -> Any:
        """The function at twice the speed, for arguments that need no conversion: objects, arrays and C ints."""
        function = self._loaded[f"mancala_{name}"]
        function.restype = ctype(FUNCTIONS[name][0])
        return function

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name not in FUNCTIONS:
            raise AttributeError(name)
        result, parameters = FUNCTIONS[name]
        function = self.bare(name)
        function.argtypes = [ctype(_type_of(each)) for each in parameters.split(",") if each != "void"]
        strings = [place for place, kind in enumerate(function.argtypes) if kind is ctypes.c_char_p]
        takes_why = parameters.endswith("*why")
        is_ours = result.endswith("*") and not result.startswith("const")
        free = self.bare(result[len("Mancala"):-2].lower() + "_free") if is_ours and result != "char *" else None

        def call(*given: object) -> Any:
            arguments = list(given)
            for place in strings:
                arguments[place] = _encoded(given[place])
            why = c.fault_new() if takes_why else None
            value = function(*arguments, why) if why else function(*arguments)
            if not value and (takes_why or is_ours):
                raise _failure(why)
            if is_ours:
                return Owned(value, free) if free else _taken(value)
            return decoded(value) if result == "const char *" else value

        bound: Callable[..., Any] = call if strings or takes_why or result.endswith("*") else function
        setattr(self, name, bound)
        return bound


def _taken(string: int) -> str | None:
    text = ctypes.string_at(string)
    _free(ctypes.c_void_p(string))
    return decoded(text)


def listed(item: Callable[[int], Any]) -> list[Any]:
    """All that a function gives for 0, 1, 2 and so on, up to its first NULL or 0."""
    return list(itertools.takewhile(lambda each: each not in (None, 0), map(item, itertools.count())))


def filled(function: Callable[..., int], owner: object, kind: str) -> list[Any]:
    """What a function lists that returns how many there are, and fills in those that fit."""
    room = 0
    while True:
        items = (ctype(kind) * room)()
        count = function(owner, items, room)
        if count <= room:
            return list(items[:count])
        room = count


def configure(setter: Callable[..., object], owner: Owned, options: dict[str, object]) -> None:
    """Sets options as on the command line. True is a flag; None and False are left out."""
    for name, value in options.items():
        if value is not None and value is not False:
            try:
                setter(owner, name.replace("_", "-"), NULL if value is True else str(value))
            except Fault as fault:
                raise Fault(fault.code, f"{name}: {fault.message}") from None


c = Library(ctypes.PyDLL(str(HERE / "libmancala.so"), use_errno=True))
unlocked = Library(ctypes.CDLL(str(HERE / "libmancala.so"), use_errno=True))
_free = ctypes.PyDLL(None).free
_free.restype = None
