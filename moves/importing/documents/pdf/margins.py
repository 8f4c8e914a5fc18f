"""Drops running heads and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from moves.importing.documents.looks import LARGER, Look

from .printed import Page, Piece

_MARGIN = 0.12
_NUMBER = re.compile(r"\W*(?:page )?(?:\d{1,4}|[ivx]{1,6})(?: ?(?:of|/) ?\d{1,4})?\W*", re.I)
_NUMBERED = re.compile(r"^\d{1,4} | \d{1,4}$")
_MOSTLY = 0.6


def without_running_heads(pages: list[Page], body: Look) -> list[Page]:
    """They are told by their place, so that a chapter of one page loses its head as well."""
    places = defaultdict(list)
    dropped = set()
    for number, page in enumerate(pages):
        for piece in _in_margins(page):
            places[round(piece.bottom / 3), piece.size].append((number, piece))
            if _NUMBER.fullmatch(piece.text):
                dropped.add(id(piece))
    for (_height, size), found in places.items():
        keys = [(number, re.sub(r"[\d\s]+", "", piece.text)) for number, piece in found]
        counts = Counter(words for _number, words in set(keys))
        running = sum(
            counts[words] > 1 or bool(_NUMBERED.search(piece.text))
            for (_number, words), (_page, piece) in zip(keys, found, strict=True)
        )
        on_pages = len({number for number, _piece in found})
        # Large words that open many pages alike are a heading, unless they open most of them.
        is_heading = size > body.size * LARGER and on_pages <= max(3, len(pages) * _MOSTLY / 2)
        if on_pages > 1 and running >= len(found) * _MOSTLY and not is_heading:
            dropped |= {id(piece) for _number, piece in found}
    return [
        replace(page, pieces=[piece for piece in page.pieces if id(piece) not in dropped])
        for page in pages
    ]


def _in_margins(page: Page) -> Iterator[Piece]:
    """The one or two outermost lines at each end that stand clear of the rest."""
    for from_top in (True, False):
        depths = [
            (piece.bottom if from_top else page.height - piece.top, piece) for piece in page.pieces
        ]
        depths.sort(key=lambda pair: pair[0])
        waiting: list[Piece] = []
        for place, (depth, piece) in enumerate(depths):
            if depth > page.height * _MARGIN:
                break
            waiting.append(piece)
            following = depths[place + 1][0] if place + 1 < len(depths) else page.height
            if following - depth > piece.size * 1.7:
                yield from waiting
                waiting = []
