"""The backup file: gzipped lines of JSON, so that neither end holds a site in memory.

A header comes first. Then each section has a heading, which is an object, and its rows, which are
arrays. The last line says that it is the last.
"""

import gzip
import json
import zlib
from base64 import b64encode
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from django.core.management import CommandError
from django.utils import timezone

from tabletop.data_folder import drafting

from .schema import Migrations

FORMAT = "tabletop-backup"
VERSION = 1
END = {"end": True}


class Section(NamedTuple):
    name: str
    columns: list[str]
    rows: Iterable[Any]


def _as_text(cell: object) -> str:
    """As its field's `to_python` reads it. Django's encoder would round times to milliseconds."""
    return b64encode(cell).decode() if isinstance(cell, bytes | memoryview) else str(cell)


def write(path: Path, migrations: Migrations, sections: Iterable[Section]) -> None:
    header = {
        "format": FORMAT,
        "version": VERSION,
        "created": timezone.now(),
        "migrations": sorted(migrations),
    }
    with drafting(path) as draft, gzip.open(draft, "wt", 6, encoding="ascii") as file:

        def add(line: object) -> None:
            file.write(json.dumps(line, default=_as_text, separators=(",", ":")) + "\n")

        add(header)
        for section in sections:
            add({"section": section.name, "columns": section.columns})
            for row in section.rows:
                add(row)
        add(END)


def _lines(path: Path) -> Iterator[Any]:
    try:
        with gzip.open(path, "rb") as file:
            yield from map(json.loads, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError) as error:
        raise CommandError(f"{path} is damaged, cut short or not a backup: {error}") from error
    except OSError as error:
        raise CommandError(f"Can't read {path}: {error.strerror}.") from error


def migrations_in(path: Path) -> Migrations:
    header = next(_lines(path), None)
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise CommandError(f"{path} is not a backup. An exported table goes in on the home page.")
    if header.get("version") != VERSION:
        raise newer(path)
    try:
        return {(app, name) for app, name in header["migrations"]}
    except (KeyError, TypeError, ValueError) as error:
        raise CommandError(f"{path} is damaged: it doesn't list its migrations.") from error


def newer(path: Path) -> CommandError:
    return CommandError(f"A newer release of Tabletop made {path}. Upgrade, then restore it.")


def sections(path: Path) -> Iterator[Section]:
    """Each section's rows must be used before the next is asked for."""
    heading: dict[str, Any] = {}
    for is_heading, lines in groupby(_lines(path), key=lambda line: isinstance(line, dict)):
        if is_heading:
            *_empty, heading = lines
        elif "section" in heading:
            yield Section(heading["section"], heading.get("columns", []), lines)
    if heading != END:
        raise CommandError(f"{path} was cut short.")


def verify(path: Path) -> None:
    """Read to the end, where gzip keeps its checksum."""
    for _section in sections(path):
        pass
