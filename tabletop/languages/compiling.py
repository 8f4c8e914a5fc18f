"""Turns each language's PO files into the one file that Django reads, with no gettext installed.

The wheel's build runs this too, so it imports nothing of the project's or of Django's.
"""

import hashlib
import logging
import os
import re
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

import polib

logger = logging.getLogger(__name__)

COMPILED = Path("LC_MESSAGES", "django.mo")
_NAMED = re.compile(r"%\(\w+\)[-+.\d]*[sdfg]|\{\w+\}")
_IN_ORDER = re.compile(r"%[-+.\d]*[sdfgr]|\{\}")
_MARKUP = frozenset('<>"')


class CatalogueError(Exception):
    pass


def compile_all(locale: Path) -> list[Path]:
    """Returns the compiled files. One that is up to date is only read."""
    folders = sorted(each for each in locale.glob("*") if each.is_dir())
    return [compiled for folder in folders if (compiled := _compile(folder))]


def translations_in(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]


def faults(entry: polib.POEntry) -> Iterator[str]:
    """Those that would stop a page from being drawn, or break out of an attribute."""
    source = entry.msgid_plural or entry.msgid
    known = {*_NAMED.findall(entry.msgid), *_NAMED.findall(source)}
    for text in translations_in(entry):
        if unknown := set(_NAMED.findall(text)) - known:
            yield f"the English has no {min(unknown)}"
        if _in_order(text) not in (_in_order(source), _in_order(entry.msgid)):
            yield "it must have the same unnamed placeholders as the English, in the same order"
        if "%" in source and _has_bare_percent(text) and not _has_bare_percent(source):
            yield "a percent sign must be written %%"
        if added := _MARKUP.intersection(text).difference(source):
            yield f"the English has no {min(added)}, which a page would take for HTML"


def _in_order(text: str) -> list[str]:
    return _IN_ORDER.findall(text.replace("%%", ""))


def _has_bare_percent(text: str) -> bool:
    return "%" in _IN_ORDER.sub("", _NAMED.sub("", text.replace("%%", "")))


def _compile(folder: Path) -> Path | None:
    sources, target = sorted(folder.rglob("*.po")), folder / COMPILED
    try:
        if not sources:
            target.unlink(missing_ok=True)
            return None
        # Not their times, which installing and checking out both change.
        digest = hashlib.sha256(b"".join(each.read_bytes() for each in sources)).hexdigest()
        if not (target.exists() and digest.encode() in target.read_bytes()):
            target.parent.mkdir(exist_ok=True)
            # Several processes may start at once.
            draft = target.with_name(f"{os.getpid()}.mo")
            _merged(sources, digest).save_as_mofile(str(draft))
            draft.replace(target)
    except OSError as error:
        raise CatalogueError(f"Can't compile the translations in {folder}: {error}") from error
    return target


def _merged(sources: list[Path], digest: str) -> polib.POFile:
    merged, entries = polib.POFile(), {}
    merged.metadata = {"Content-Type": "text/plain; charset=UTF-8", "X-Source-Digest": digest}
    for path in sources:
        po = _read(path)
        if plural_forms := po.metadata.get("Plural-Forms"):
            merged.metadata["Plural-Forms"] = plural_forms
        for entry in po.translated_entries():
            if fault := next(faults(entry), ""):
                logger.warning("%s: left out the translation of %r: %s.", path, entry.msgid, fault)
            else:
                entries[entry.msgid_with_context] = entry
    merged.extend(entries.values())
    return merged


def _read(path: Path) -> polib.POFile:
    try:
        po = polib.pofile(str(path), encoding="utf-8")
        if plural_forms := po.metadata.get("Plural-Forms"):
            c2py(plural_forms.partition(";")[2].partition("plural=")[2].partition(";")[0])
    except (OSError, ValueError) as error:
        raise CatalogueError(f"Can't read the translations in {path}: {error}") from error
    return po
