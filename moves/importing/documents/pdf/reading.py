"""Takes a page's words and drawings from PDFium."""

import ctypes
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from moves.importing.documents.looks import Look

from .printed import BULLET, EMPTY_BOX, TICKED_BOX, Box, Page, Piece, Span

_BOLD = re.compile(r"bold|black|heavy|demi|[-,]bd|-medi$", re.IGNORECASE)
_SYMBOLS = re.compile(r"dings|dingbat|ornament|awesome", re.IGNORECASE)
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?([A-Za-z]{0,6})")
_BOXES = {**dict.fromkeys("mopqr¨❍❏❐❑❒□◻", EMPTY_BOX), **dict.fromkeys("xýþ☒", TICKED_BOX)}
_HYPHENS = {0x02, 0xAD, 0xFFFE}
"""How PDFium gives a hyphen at the end of a line."""
_PRIVATE = range(0xE000, 0xF900)
_HEAVY = 600
_WIDEST_SPACE = 1.3
_MOST_DRAWINGS = 2_000
_MARK_POINTS = (2, 14)
_BOX_POINTS = 5.5
_FRAME_POINTS = (70, 24)
_WHITE = 250
_SHADES = 86
_SMALL_CAPITALS = (1.15, 1.6)
"""How much larger than the rest a word's first letter is."""


class _Type(NamedTuple):
    look: Look
    turn: int
    """In quarters, from upright."""
    is_symbol: bool


def read_page(page: pdfium.PdfPage, text: pdfium.PdfTextPage) -> Page:
    turned = _pieces(text.raw)
    # Words that run the other way are tabs on the page's edge, or watermarks.
    turn = max(turned, key=lambda each: sum(len(p.text) for p in turned[each]), default=0)
    left, bottom, right, top = page.get_bbox()
    sheet = _upright(left, bottom, right, top, turn)
    pieces = [piece for piece in turned[turn] if piece.text]
    for piece in pieces:
        _join_small_capitals(piece)
        main = max(piece.spans, key=lambda span: len(span.text.strip()))
        piece.size, piece.bottom = main.look.size, main.baseline - sheet.top
        piece.top = piece.bottom - 0.7 * piece.size
    frames = []
    lines = defaultdict(list)
    for piece in pieces:
        lines[piece.bottom // 10].append(piece)
    for bounds, filled in _drawings(page):
        left, top, right, bottom = _upright(*bounds, turn)
        box = Box(left, top - sheet.top, right, bottom - sheet.top)
        if right - left > _FRAME_POINTS[0] and bottom - top > _FRAME_POINTS[1]:
            frames.append(box)
        else:
            near = [each for step in (-1, 0, 1) for each in lines[box.bottom // 10 + step]]
            _mark(near, box, filled=filled)
    return Page(pieces, frames, sheet.bottom - sheet.top)


def _join_small_capitals(piece: Piece) -> None:
    """A font that lacks them has its capitals set in two sizes."""
    first = piece.spans[0]
    sizes = {span.look.size for span in piece.spans}
    initials = (span.text.strip() for span in piece.spans if span.look.size == first.look.size)
    if (
        sizes == {first.look.size, min(sizes)}
        and _SMALL_CAPITALS[0] < first.look.size / min(sizes) < _SMALL_CAPITALS[1]
        and first.text.isupper()
        and all(
            sum(map(str.isalpha, each)) <= len(each.split("-")) + each.count(" ")
            for each in initials
        )
    ):
        text = "".join(span.text for span in piece.spans)
        piece.spans = [Span(text, first.look._replace(capitals=True), first.baseline)]


def _upright(left: float, bottom: float, right: float, top: float, turn: int) -> Box:
    for _quarter in range(turn):
        left, bottom, right, top = bottom, -right, top, -left
    return Box(left, -top, right, -bottom)


def _pieces(text: raw.FPDF_TEXTPAGE) -> defaultdict[int, list[Piece]]:
    turned: defaultdict[int, list[Piece]] = defaultdict(list)
    types: dict[tuple[object, ...], _Type | None] = {}
    owner, kind, matrix = b"", None, raw.FS_MATRIX()
    rect, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    ink = [ctypes.c_uint() for _channel in "rgba"]
    piece, last, space = None, Box(0, 0, 0, 0), ""
    for index in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, index)
        if code in {0x09, 0x0A, 0x0D, 0x20, 0xA0}:
            space = " "
            continue
        if bytes(held := raw.FPDFText_GetTextObject(text, index)) != owner:
            owner = bytes(held)
            raw.FPDFText_GetMatrix(text, index, matrix)
            font = bytes(raw.FPDFTextObj_GetFont(held))
            raw.FPDFText_GetFillColor(text, index, *ink)
            colour = int.from_bytes(channel.value // _SHADES for channel in ink[:3])
            points = raw.FPDFText_GetFontSize(text, index)
            key = (font, points, colour, matrix.a, matrix.b, matrix.d)
            if key not in types:
                types[key] = _type(text, index, matrix, colour)
            kind = types[key]
        if not (kind and raw.FPDFText_GetLooseCharBox(text, index, rect)):
            continue
        box = _upright(rect.left, rect.bottom, rect.right, rect.top, kind.turn)
        size = kind.look.size
        is_level = min(box.bottom, last.bottom) - max(box.top, last.top) > size / 2
        if not (piece and is_level and -size < box.left - last.right < size * _WIDEST_SPACE):
            piece, space = Piece(box.left, box.right, []), ""
            turned[kind.turn].append(piece)
        letter = _letter(code, is_symbol=kind.is_symbol, opens=not piece.spans)
        if piece.spans and piece.spans[-1].look == kind.look:
            piece.spans[-1].text += space + letter
        else:
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            baseline = _upright(x.value, y.value, x.value, y.value, kind.turn).bottom
            piece.spans.append(Span(space + letter, kind.look, baseline))
        piece.right, last, space = max(piece.right, box.right), box, ""
    return turned


def _type(text: raw.FPDF_TEXTPAGE, index: int, matrix: raw.FS_MATRIX, colour: int) -> _Type | None:
    """`None` for what can't be part of the text: it is slanted across the page, or has no size."""
    name = ctypes.create_string_buffer(128)
    raw.FPDFText_GetFontInfo(text, index, name, len(name), None)
    font = name.value.decode("latin-1")
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    size = abs(raw.FPDFText_GetFontSize(text, index)) * math.hypot(matrix.c, matrix.d)
    if not (1 < size < math.inf and math.isclose(quarters, round(quarters), abs_tol=0.15)):
        return None
    # A weight is only PDFium's guess from the width of stems, so a font's name comes first.
    bold = bool(_BOLD.search(font)) if font else raw.FPDFText_GetFontWeight(text, index) >= _HEAVY
    look = Look(round(size * 2) / 2, bold, family=_FAMILY.findall(font)[0], colour=colour)
    return _Type(look, round(quarters) % 4, bool(_SYMBOLS.search(font)))


def _letter(code: int, *, is_symbol: bool, opens: bool) -> str:
    if code in _HYPHENS:
        return "-"
    if is_symbol or code in _PRIVATE:
        return f"{_BOXES.get(chr(code & 0xFF if code in _PRIVATE else code), BULLET)} " * opens
    letter = chr(min(code, 0x10FFFF))
    if "\ufb00" <= letter <= "\ufb06":
        return unicodedata.normalize("NFKC", letter)
    return letter if letter.isprintable() else ""


def _drawings(page: pdfium.PdfPage) -> Iterator[tuple[tuple[float, float, float, float], bool]]:
    """The bounds of each shape that shows, and whether it is filled."""
    fill, stroke = ctypes.c_int(), ctypes.c_int()
    colour = [ctypes.c_uint() for _channel in "rgba"]
    bounds = [ctypes.c_float() for _side in "lbrt"]
    everything = (
        raw.FPDFPage_GetObject(page.raw, n) for n in range(raw.FPDFPage_CountObjects(page.raw))
    )
    shapes = (each for each in everything if raw.FPDFPageObj_GetType(each) == raw.FPDF_PAGEOBJ_PATH)
    for shape in islice(shapes, _MOST_DRAWINGS):
        raw.FPDFPath_GetDrawMode(shape, fill, stroke)
        raw.FPDFPageObj_GetFillColor(shape, *colour)
        filled = bool(fill.value) and min(each.value for each in colour[:3]) < _WHITE
        if (filled or stroke.value) and raw.FPDFPageObj_GetBounds(shape, *bounds):
            left, bottom, right, top = (side.value for side in bounds)
            yield (left, bottom, right, top), filled


def _mark(pieces: list[Piece], box: Box, *, filled: bool) -> None:
    """Bullets and tick boxes are often drawn, and not typed."""
    width, height = box.right - box.left, box.bottom - box.top
    if not (
        _MARK_POINTS[0] <= width <= _MARK_POINTS[1] and math.isclose(width, height, rel_tol=0.3)
    ):
        return
    mark = BULLET if filled or width < _BOX_POINTS else EMPTY_BOX
    for piece in pieces:
        is_level = piece.top <= (box.top + box.bottom) / 2 <= piece.bottom
        if is_level and -1 < piece.left - box.right < 2 * piece.size:
            piece.spans.insert(0, Span(f"{mark} ", piece.spans[0].look._replace(bold=False), 0))
            piece.left = box.left
            return
