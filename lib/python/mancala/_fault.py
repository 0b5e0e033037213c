"""What is wrong with a move, a record or an option."""


class Fault(ValueError):
    """`code` is a short name such as "empty-pit". The place counts from 1, and is None where it does not apply."""

    def __init__(self, code: str, message: str, line: int | None = None, column: int | None = None,
                 ply: int | None = None, file: str | None = None) -> None:
        super().__init__(code, message, line, column, ply, file)
        self.code, self.message = code, message
        self.line, self.column, self.ply, self.file = line, column, ply, file

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part is not None)
        return f"{place}: {self.message}" if self.file else self.message


class Note(UserWarning):
    """What the commands give as a note: worth knowing, but no fault."""
