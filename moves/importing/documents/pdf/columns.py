"""Puts a page's lines in the order in which they are read."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from moves.importing.documents.looks import Look

from .printed import Page, Piece

_MOST_CUTS = 5
_MOST_GUTTERS = 12
_MOST_FRAMES = 40
_NARROWEST_EMS = 7
_SIDEBAR_SHARE = 0.6
_DISPLAY = 1.25
_TITLE = 1.7


def in_reading_order(page: Page, body: Look) -> list[Piece]:
    """One piece for each line."""
    return list(_ordered(_with_sidebars(page), body.size, 0))


def _with_sidebars(page: Page) -> list[Piece]:
    pieces = page.pieces
    frames = sorted(page.frames, key=lambda box: (box.left - box.right) * (box.bottom - box.top))
    for number, box in enumerate(frames[:_MOST_FRAMES], 1):
        inside = [
            piece
            for piece in pieces
            if box.left - 2 <= piece.left <= piece.right <= box.right + 2
            and box.top <= piece.top <= piece.bottom <= box.bottom
        ]
        is_backdrop = len(inside) > len(page.pieces) * _SIDEBAR_SHARE
        if len({round(piece.bottom) for piece in inside}) > 1 and not is_backdrop:
            taken = set(map(id, inside))
            pieces = [piece for piece in pieces if id(piece) not in taken]
            left, right = min(p.left for p in inside), max(p.right for p in inside)
            pieces.append(Piece(left, right, [], box.top, box.bottom, 0, inside, sidebar=number))
    return pieces


def _ordered(pieces: list[Piece], em: float, cuts: int) -> Iterator[Piece]:
    gutter = _gutter(pieces, em) if cuts < _MOST_CUTS else None
    if gutter is None:
        yield from _column(pieces, em)
        return
    strips = _strips(pieces)
    spanning = [_spans(strips, place, gutter, em) for place in range(len(strips))]
    for spans, run in groupby(zip(spanning, strips, strict=True), key=lambda pair: pair[0]):
        band = [piece for _spanning, strip in run for piece in strip]
        if spans and len(band) < len(pieces):
            yield from _ordered(band, em, cuts + 1)
        else:
            yield from _ordered([p for p in band if p.left < gutter], em, cuts + 1)
            yield from _ordered([p for p in band if p.left >= gutter], em, cuts + 1)


def _gutter(pieces: list[Piece], em: float) -> float | None:
    """Just left of where many lines begin, with a column beside them and few lines across."""
    starts = Counter(round(piece.left) for piece in pieces)
    found = []
    for start, _count in starts.most_common(_MOST_GUTTERS):
        gutter = start - em / 2
        left = [piece for piece in pieces if piece.right <= gutter]
        right = [piece for piece in pieces if piece.left >= gutter]
        if _is_column(left, em) and _is_column(right, em) and _side_by_side(left, right):
            found.append((len(pieces) - len(left) - len(right), gutter))
    return min(found)[1] if found else None


def _is_column(pieces: list[Piece], em: float) -> bool:
    """As opposed to a table's cells."""
    wide = sum(len(p.inside) or 1 for p in pieces if p.right - p.left > em * _NARROWEST_EMS)
    return wide > 1 and wide * 4 >= len(pieces)


def _side_by_side(left: list[Piece], right: list[Piece]) -> bool:
    tops = [min(piece.top for piece in side) for side in (left, right)]
    return max(tops) < min(max(piece.bottom for piece in side) for side in (left, right))


def _strips(pieces: list[Piece]) -> list[list[Piece]]:
    """Cut wherever white space runs right across."""
    strips: list[list[Piece]] = []
    bottom = 0.0
    for piece in sorted(pieces, key=lambda piece: piece.top):
        if not strips or piece.top >= bottom:
            strips.append([])
            bottom = piece.bottom
        strips[-1].append(piece)
        bottom = max(bottom, piece.bottom)
    return strips


def _spans(strips: list[list[Piece]], place: int, gutter: float, em: float) -> bool:
    strip = strips[place]
    if any(piece.left < gutter < piece.right for piece in strip):
        return True
    # A heading may be too short to cross. Then nothing is beside it, and both columns go on below.
    heading = strip[0]
    if len(strip) > 1 or heading.size < em * _DISPLAY:
        return False
    if place and any(piece.bottom > heading.top - em for piece in strips[place - 1]):
        return False
    reach = heading.bottom + heading.size + 5 * em
    below = [piece for near in strips[place + 1 : place + 8] for piece in near if piece.top < reach]
    tops = [[p.top for p in below if (p.left < gutter) == side] for side in (True, False)]
    slack = em * (4 if heading.size >= em * _TITLE else 1)
    if not below:
        # The last line of a page is more likely a heading stranded at the foot of its column.
        return place + 1 < len(strips)
    return all(tops) and abs(min(tops[0]) - min(tops[1])) < slack


def _column(pieces: list[Piece], em: float) -> Iterator[Piece]:
    margin = min((piece.left for piece in pieces), default=0)
    edge = max((piece.right for piece in pieces), default=0)
    rows: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.bottom):
        first = rows[-1][0] if rows else None
        if not first or first.inside or piece.inside or piece.bottom - first.bottom > em * 0.45:
            rows.append([])
        rows[-1].append(piece)
    for row in rows:
        if row[0].inside:
            for line in _ordered(row[0].inside, em, _MOST_CUTS - 1):
                yield replace(line, sidebar=row[0].sidebar)
        else:
            yield replace(_joined(row), edge=edge, margin=margin)


def _joined(row: list[Piece]) -> Piece:
    first, *others = sorted(row, key=lambda piece: piece.left)
    spans, last = list(first.spans), first
    for piece in others:
        # Shadows and false bold are made by printing the same words twice.
        if piece.text != last.text or piece.left - last.left > piece.size / 2:
            space = " " if piece.left - last.right > piece.size / 8 else ""
            spans += [replace(piece.spans[0], text=space + piece.spans[0].text), *piece.spans[1:]]
        last = piece
    main = max(row, key=lambda piece: len(piece.text))
    return replace(main, left=first.left, right=max(piece.right for piece in row), spans=spans)
