"""A document as gzipped JSON, and back. Nothing in a file is trusted."""

import gzip
import io
import json
import zlib
from typing import IO

from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaigns.limits import MB
from moves.engine.storable import value_problem

from .document import FORMAT, VERSION, Document

MOST_PACKED = 5 * MB
MOST_UNPACKED = 30 * MB
GZIP_MARK = b"\x1f\x8b"


class BadFileError(Exception):
    """The message names the cause, for the person who sent the file."""


def pack(document: Document) -> bytes:
    return gzip.compress(document.model_dump_json().encode())


def unpack(file: IO[bytes]) -> Document:
    """A file that someone has unzipped is read too."""
    try:
        data = json.loads(_contents(file))
        _check_format(data)
        _check_values(data, "")
        return Document.model_validate(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise fault(".".join(map(str, first["loc"])), first["msg"]) from error
    except (ValueError, RecursionError) as error:
        raise BadFileError(_("That isn't an exported table, or it was cut short.")) from error


def fault(place: str, cause: object) -> BadFileError:
    values = {"place": place[:200], "cause": str(cause)[:500]}
    return BadFileError(_("The file is faulty at %(place)s: %(cause)s") % values)


def _contents(file: IO[bytes]) -> bytes:
    content = _at_most(MOST_PACKED, file.read(MOST_PACKED + 1), _("The file is over %d MB."))
    if not content.startswith(GZIP_MARK):
        return content
    try:
        content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MOST_UNPACKED + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise BadFileError(_("The file is damaged, or it was cut short.")) from error
    return _at_most(MOST_UNPACKED, content, _("The file unpacks to more than %d MB."))


def _at_most(limit: int, content: bytes, refusal: str) -> bytes:
    if len(content) > limit:
        raise BadFileError(refusal % (limit // MB))
    return content


def _check_format(data: object) -> None:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadFileError(_("That isn't an exported table."))
    if isinstance(version := data.get("version"), int) and version > VERSION:
        raise BadFileError(_("A newer release of Tabletop made this file. Upgrade this site."))


def _check_values(value: object, place: str) -> None:
    """Refuse what one database or the other can't hold."""
    if isinstance(value, dict):
        for key, item in value.items():
            _check_values(key, place or "/")
            _check_values(item, f"{place}.{key}" if place else key)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_values(item, f"{place}.{index}")
    elif problem := value_problem(value):
        raise fault(place, problem)
