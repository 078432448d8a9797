"""The errors that bad input raises."""


class LucieError(ValueError):
    """Input that Lucie cannot accept. The message says why.

    >>> lucie.Rules(fan_size=9)
    Traceback (most recent call last):
    lucie_widget.model.errors.LucieError: fan_size must be a whole number from 2 to 6, not '9'
    """


class IllegalMoveError(LucieError):
    """A readable move that the rules forbid in this position.

    >>> lucie.Game(deal=1).play("7D-F")
    Traceback (most recent call last):
    lucie_widget.model.errors.IllegalMoveError: 7♦ cannot go home yet: A♦ must go first
    """


class ParseError(LucieError):
    """Text that cannot be read. `line` and `column` count from 1, where known.

    >>> lucie.loads("KC QX")
    Traceback (most recent call last):
    lucie_widget.model.errors.ParseError: line 1, column 4: 'QX' is not a card
    """

    def __init__(self, reason: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(reason, line, column)
        self.reason = reason
        self.line = line
        self.column = column

    def __str__(self) -> str:
        if self.line is None:
            return self.reason
        column = "" if self.column is None else f", column {self.column}"
        return f"line {self.line}{column}: {self.reason}"


def quoted(value: object, limit: int = 40) -> str:
    """A user's input as an error shows it: in quotes, and cut if long."""
    text = str(value)
    return repr(text if len(text) <= limit else text[:limit] + "…")


def cause_of(error: Exception) -> str:
    """What went wrong, without the system's error number or the file's name."""
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)


def explained(error: Exception) -> str:
    """An error in a line, naming its file."""
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename}: {cause_of(error)}"
    return cause_of(error)


def error_sentence(error: LucieError) -> str:
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")
