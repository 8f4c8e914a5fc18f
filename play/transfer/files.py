"""A document as gzipped JSON, and back, a record at a time. Nothing in a file is trusted."""

import gzip
import io
import json
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import IO, Any

from django.utils.translation import gettext as _
from pydantic import BaseModel, RootModel, ValidationError

from campaigns.refusals import LimitError
from moves.engine import checks, rules

from . import limits, scanning
from .document import FORMAT, LISTS, MOST_RECORDS, VERSION, Document, TableRecord
from .limits import MOST_PACKED as MOST_PACKED  # noqa: PLC0414
from .limits import MOST_UNPACKED as MOST_UNPACKED  # noqa: PLC0414
from .packed import Packed
from .upgrading import TABLE_FORMAT, Records, moves_apart

GZIP_MARK = b"\x1f\x8b"
MOST_DEPTH = 100
LARGEST_COUNT = 10**18
"""Play adds a game's numbers up, so a sheet's can pass the largest that a game may give."""


class BadFileError(Exception):
    """The message names the cause, for the person who sent the file."""


def fault(place: str, cause: object) -> BadFileError:
    values = {"place": place[:200], "cause": str(cause)[:500]}
    return BadFileError(_("The file is faulty at %(place)s: %(cause)s") % values)


def pack(document: Document) -> bytes:
    """Raises `LimitError` sooner than write a file that `unpack` would refuse for its size."""
    content = io.BytesIO()
    with gzip.open(content, "wb", compresslevel=6) as file:
        file.writelines(_pieces(document))
    limits.check_packed(content.tell())
    return content.getvalue()


def _pieces(document: Document) -> Iterator[bytes]:
    """It stays one JSON object, so that an older release can tell that a newer one wrote it."""
    outlines: list[bytes] = []

    def moves() -> Iterator[bytes]:
        whole = (("revisions", json.loads(text)) for text in _texts(document.revisions))
        for section, value in moves_apart(whole):
            text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()
            if section == "moves":
                yield text
            else:
                outlines.append(text)

    table = document.table.model_dump_json()
    yield f'{{"format":"{FORMAT}","version":{VERSION},\n"table":{table}'.encode()
    yield from _list("moves", moves())
    for name in LISTS:
        yield from _list(name, outlines if name == "revisions" else _texts(getattr(document, name)))
    yield b"}"


def _texts(records: Sequence[BaseModel]) -> Iterator[bytes]:
    if isinstance(records, Packed):
        return records.texts()
    return (record.model_dump_json().encode() for record in records)


def _list(name: str, texts: Iterable[bytes]) -> Iterator[bytes]:
    yield f',\n"{name}":['.encode()
    for index, text in enumerate(texts):
        yield (b",\n" if index else b"\n") + text
    yield b"]"


def unpack(file: IO[bytes]) -> Document:
    """A file that someone has unzipped is read too."""
    content = file.read(MOST_PACKED + 1)
    try:
        limits.check_packed(len(content))
        return _document(TABLE_FORMAT.upgraded(_records(content), _version(content)))
    except LimitError as error:
        raise BadFileError(str(error)) from error
    except EOFError as error:
        raise BadFileError(_("The file was cut short. Export the table again.")) from error
    except (OSError, zlib.error) as error:
        raise BadFileError(_("The file is damaged, or it was cut short.")) from error
    except UnicodeDecodeError as error:
        message = _("That isn't an exported table, or it wasn't saved as UTF-8, or was cut short.")
        raise BadFileError(message) from error
    except scanning.NotJSONError as error:
        message = _("That isn't an exported table, or its JSON is broken on line %d.")
        raise BadFileError(message % error.line) from error
    except (ValueError, RecursionError) as error:
        raise BadFileError(_("That isn't an exported table, or it is damaged.")) from error


def _members(content: bytes) -> Iterator[tuple[str, Any]]:
    raw = io.BufferedReader(io.BytesIO(content))
    stream = gzip.GzipFile(fileobj=raw) if GZIP_MARK.startswith(content[:2]) else raw
    return scanning.members(io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4))))


def _version(content: bytes) -> int:
    head = {}
    for key, value in _members(content):
        if key in ("format", "version"):
            head[key] = value
        if head.keys() == {"format", "version"}:
            break
    version = head.get("version")
    if head.get("format") != FORMAT or not isinstance(version, int) or version < 1:
        raise BadFileError(_("That isn't an exported table."))
    if version > VERSION:
        raise BadFileError(_("A newer release of Tabletop made this file. Upgrade this site."))
    return version


def _records(content: bytes) -> Iterator[tuple[str, Any]]:
    seen = set()
    for name, value in _members(content):
        if name in seen:
            raise fault(name, _("it is given twice."))
        seen.add(name)
        if name == "table":
            yield name, value
        elif name in ("moves", *LISTS) and isinstance(value, Iterator):
            yield from ((name, item) for item in value)
        elif name not in ("format", "version"):
            raise fault(name, _("it isn't one of a table's lists."))
    for name in LISTS:
        if name not in seen and Document.model_fields[name].is_required():
            raise fault(name, _("it is missing."))


def _document(records: Records) -> Document:
    budget, table = limits.Budget(), None
    lists: dict[str, Any] = {name: Packed(model, budget) for name, model in LISTS.items()}
    # Revisions are put together, and paid for, last: JSON's keys may come in any order.
    # Until then they and their moves are plain values, which an older format's upgrade needs.
    moves, outlines = (Packed(RootModel[Any], limits.Budget()) for _each in range(2))
    sections: dict[str, Any] = lists | {"moves": moves, "revisions": outlines}
    for name, value in records:
        if name == "table":
            with _validating(value, name):
                table = TableRecord.model_validate(value)
            continue
        kept = sections[name]
        if len(kept) == MOST_RECORDS.get(name):
            message = _("The file's list “%(name)s” is longer than a table's limit of %(most)d.")
            raise LimitError(message % {"name": name, "most": len(kept)})
        with _validating(value, f"{name}.{len(kept)}"):
            kept.append(kept.model.model_validate(value))
    for index, outline in enumerate(outlines):
        with _validating(outline.root, place := f"revisions.{index}"):
            whole = _with_moves(outline.root, moves, place)
            lists["revisions"].append(rules.Game.model_validate(whole))
    if not (table and lists["revisions"]):
        raise fault("revisions" if table else "table", _("it is missing."))
    return Document.model_construct(format=FORMAT, version=VERSION, table=table, **lists)


def _with_moves(outline: Any, moves: Packed[RootModel[Any]], place: str) -> object:
    numbers = outline.get("moves") if isinstance(outline, dict) else None
    known = range(len(moves))
    if not isinstance(numbers, list) or not all(type(n) is int and n in known for n in numbers):
        raise fault(place, _("its moves aren't among the file's."))
    limits.check_record(sum(moves.sizes[number] for number in numbers))
    return outline | {"moves": [moves[number].root for number in numbers]}


@contextmanager
def _validating(value: object, place: str) -> Iterator[None]:
    _check_values(value, place)
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise fault(".".join(map(str, (place, *first["loc"]))), first["msg"]) from error


def _check_values(value: object, place: str, depth: int = 0) -> None:
    """Refuse what one database or the other can't hold, or pydantic couldn't read back."""
    if depth > MOST_DEPTH:
        raise fault(place, _("It is nested too deeply."))
    if isinstance(value, dict):
        for key, item in value.items():
            _check_values(key, place)
            _check_values(item, f"{place}.{key}", depth + 1)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_values(item, f"{place}.{index}", depth + 1)
    elif isinstance(value, int) and abs(value) <= LARGEST_COUNT:
        return
    elif problem := checks.value_problem(value):
        raise fault(place, problem)
