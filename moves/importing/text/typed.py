"""Reads one move as it is typed for a known game, and says where its words are in the box."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from moves.engine import rules
from moves.importing.transcripts import ReadMove, Stretch

from .blocks import BULLET, Block, Wrapping, as_flow, join_lines
from .headings import could_be_name, run_in
from .lines import split_lines
from .move import read_flow
from .spelling import plain
from .vocabulary import Vocabulary

_LONGEST_MARKUP = 500
_WIDE_NUMBERS = {ord(each) + 0xFEE0: each for each in "0123456789+,:;"}
_LINE_END = re.compile(r"\r(?!\n)|[\u2028\u2029]")


@dataclass(frozen=True)
class Typed:
    move: ReadMove
    source: str
    flow: str
    body: int
    """Where the text begins, after the name if there is one."""
    places: list[int]
    """For each character of the flow, its place in the source."""

    def in_source(self, at: Stretch) -> Stretch:
        return (self.places[at[0]], self.places[at[1] - 1] + 1) if at[1] > at[0] else (0, 0)


def read_typed(source: str, game: rules.Game, name: str = "") -> Typed:
    """A first line that says `name` is the name, however little it looks like one."""
    even = _LINE_END.sub("\n", source.translate(_WIDE_NUMBERS))
    name, body = _heading(even, name)
    lines = split_lines(even[body:])
    blocks = join_lines(lines, Wrapping(cased=True, width=None, typed=True))
    flow = as_flow(blocks)
    move = read_flow(name, flow, Vocabulary(game)).but(text=_lists_closed(source[body:], blocks))
    return Typed(move, source, flow, body, _places(flow, even, body))


def _lists_closed(text: str, blocks: Sequence[Block]) -> str:
    """Without a blank line, Markdown takes what follows a list for more of its last item."""
    for earlier, block in reversed(list(pairwise(blocks))):
        line = block.first
        if earlier.first.kind == "item" and line.kind == "prose" and not line.after_blank:
            text = f"{text[: line.start]}\n{text[line.start :]}"
    return text.strip()


def _heading(source: str, name: str) -> tuple[str, int]:
    start = len(source) - len(source.lstrip())
    first = source[start:].partition("\n")[0]
    words = plain(first).lstrip("# ")
    if first.strip() == name.strip():
        return name, start + len(first)
    for line in split_lines(first)[:1]:
        if (parts := run_in(None, line)) and (rest := first.find(parts[1].markdown[:8])) > 0:
            return parts[0].text, start + rest
    if first.startswith("#") or could_be_name(words.removesuffix(":")):
        return words.removesuffix(":"), start + len(first)
    return "", 0


def _places(flow: str, source: str, cursor: int) -> list[int]:
    """The flow is the source without its markup, and with other spaces and bullets."""
    places = []
    for character in flow:
        is_own = not character.isspace() and character not in BULLET
        found = source.find(character, cursor, cursor + _LONGEST_MARKUP) if is_own else -1
        places.append(max(found, cursor))
        cursor = max(found + 1, cursor)
    return places
