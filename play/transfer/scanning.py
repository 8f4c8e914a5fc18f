"""A JSON object, read a piece at a time.

One call of `json.loads` would keep the interpreter from every other table until it returned, and
take many times the file's size in memory.
"""

import json
import re
from collections.abc import Iterator
from typing import IO, Any

from . import limits

CHUNK = 2**16
LONGEST_TOKEN = len(r"\ud83d\udc09")
_SPACE = re.compile(r"[ \t\r\n]*")
_decoder = json.JSONDecoder()


class NotJSONError(ValueError):
    def __init__(self, line: int) -> None:
        self.line = line


def members(stream: IO[str]) -> Iterator[tuple[str, Any]]:
    """Each key with its value. A value that is a list comes as an iterator, good until the next.

    Raises `EOFError` if the text stops short, and `NotJSONError` if it is no JSON object.
    """
    scanner = _Scanner(stream)
    for _member in scanner.between("{", "}"):
        key = str(scanner.value())
        scanner.take(":")
        if scanner.peek() == "[":
            items = (scanner.value() for _item in scanner.between("[", "]"))
            yield key, items
            for _unread in items:
                pass
        else:
            yield key, scanner.value()
    if scanner.peek():
        raise scanner.error_at(scanner.place)


class _Scanner:
    def __init__(self, stream: IO[str]) -> None:
        self.stream = stream
        self.text = ""
        self.place = 0
        self.total = 0
        self.line = 1

    def error_at(self, place: int) -> NotJSONError:
        return NotJSONError(self.line + self.text.count("\n", 0, place))

    def read_on(self) -> bool:
        """Doubling what is held, so that a long value is tried only a few times."""
        rest = self.text[self.place :]
        limits.check_record(len(rest))
        more = self.stream.read(max(CHUNK, len(rest)))
        self.total += len(more)
        # A file also holds commas and the numbers of moves, which a table's budget doesn't count.
        limits.check_unpacked(self.total // 2)
        self.line += self.text.count("\n", 0, self.place)
        self.text, self.place = rest + more, 0
        return bool(more)

    def peek(self) -> str:
        while True:
            self.place = _SPACE.match(self.text, self.place).end()  # type: ignore[union-attr]
            if self.place < len(self.text) or not self.read_on():
                return self.text[self.place : self.place + 1]

    def take(self, mark: str) -> None:
        if (found := self.peek()) != mark:
            raise self.error_at(self.place) if found else EOFError
        self.place += 1

    def between(self, opening: str, closing: str) -> Iterator[None]:
        """Pauses wherever an item is due."""
        self.take(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self.take(",")
                yield
        self.take(closing)

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _decoder.raw_decode(self.text, self.place)
            except json.JSONDecodeError as error:
                rest = self.text[error.pos :]
                may_go_on = len(rest) <= LONGEST_TOKEN and not re.search(r"[]}]", rest)
                if not (may_go_on or error.msg.startswith("Unterminated")):
                    raise self.error_at(error.pos) from error
            else:
                # A number that touches the end may go on.
                if end < len(self.text):
                    self.place = end
                    return value
            if not self.read_on():
                raise EOFError
