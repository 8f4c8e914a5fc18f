"""Brings the PO files up to date with the source. `make messages` runs it, in a checkout."""

import io
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from babel.messages.plurals import get_plural
from django.utils.translation import to_locale
from django.utils.translation.template import templatize

ROOT = Path(__file__).resolve().parents[2]
LOCALE = ROOT / "tabletop" / "locale"

# A file belongs to the longest path that begins its own, and a message to its first catalogue.
CATALOGUES = {
    "table": ["campaigns", "characters", "play", "tabletop", "templates"],
    "rules": ["moves/engine"],
    "workshop": ["moves", "play/preview", "templates/admin", "templates/preview"],
    "importer": ["moves/bringing", "moves/importing", "templates/admin/moves/bring"],
}
_CATALOGUE_OF = {ROOT / path: name for name, paths in CATALOGUES.items() for path in paths}
_NAMES = ["_", "gettext", "ngettext", "pgettext", "npgettext"]
_KEYWORDS = {
    name + ending: DEFAULT_KEYWORDS[name] for name in _NAMES for ending in ("", "_lazy")
} | {"gettext_noop": None}
_PLACEHOLDER = re.compile(r"%(\(\w+\))?[sd]")
# Django turns a template into gettext's calls amid filler, which is not Python.
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_TEMPLATE_CALL = re.compile(rf"""# Translators.*|\b(?:n?p?gettext|_)\((?:{_QUOTED}|[^'")])*\)""")


def source_messages() -> dict[str, list[polib.POEntry]]:
    """Every marked message, untranslated, by catalogue and in the order of the source."""
    seen: dict[str, polib.POEntry] = {}
    found: dict[str, list[polib.POEntry]] = {name: [] for name in CATALOGUES}
    for name, entries in found.items():
        for path in _sources(name):
            for entry in _entries(path):
                first = seen.setdefault(entry.msgid_with_context, entry)
                if first is entry:
                    entries.append(entry)
                else:
                    _absorb(first, entry)
    return found


def update(language: str, messages: dict[str, list[polib.POEntry]]) -> None:
    """Keeps each translation, even of a message that has moved to another catalogue."""
    folder = LOCALE / to_locale(language)
    folder.mkdir(exist_ok=True)
    old = {path.stem: polib.pofile(str(path)) for path in folder.glob("*.po")}
    known = {each.msgid_with_context: each for po in old.values() for each in po}
    for name, entries in messages.items():
        po = polib.POFile(wrapwidth=0)
        po.header = old[name].header if name in old else ""
        po.metadata = old[name].metadata if name in old else _metadata(folder.name)
        forms = int(re.findall(r"nplurals=(\d+)", po.metadata["Plural-Forms"])[0])
        po.extend(_translated(each, known.get(each.msgid_with_context), forms) for each in entries)
        po.save(str(folder / f"{name}.po"), newline="\n")
        left = len(po) - len(po.translated_entries())
        sys.stdout.write(f"{folder.name}/{name}.po: {len(po)} messages, {left} to translate\n")


def _sources(catalogue: str) -> Iterator[Path]:
    for top in CATALOGUES[catalogue]:
        for path in sorted((ROOT / top).rglob("*")):
            owner = next(parent for parent in path.parents if parent in _CATALOGUE_OF)
            is_source = path.suffix == ".py" or path.is_relative_to(ROOT / "templates")
            if owner == ROOT / top and is_source and path.is_file():
                yield path


def _entries(path: Path) -> Iterator[polib.POEntry]:
    code = path.read_text(encoding="utf-8")
    if path.suffix != ".py":
        code = "\n".join(_TEMPLATE_CALL.findall(templatize(code, origin=str(path))))
    calls = extract("python", io.BytesIO(code.encode()), _KEYWORDS, ["Translators"])
    for _line, words, comments, context in calls:
        singular, plural = (words, "") if isinstance(words, str) else words[:2]
        yield polib.POEntry(
            msgid=singular,
            msgid_plural=plural,
            msgctxt=context,
            comment=" ".join(comments),
            occurrences=[(path.relative_to(ROOT).as_posix(), "")],
            flags=["python-format"] if _PLACEHOLDER.search(singular + plural) else [],
        )


def _absorb(first: polib.POEntry, again: polib.POEntry) -> None:
    first.msgid_plural = first.msgid_plural or again.msgid_plural
    first.occurrences += [each for each in again.occurrences if each not in first.occurrences]
    if again.comment not in first.comment:
        first.comment = f"{first.comment}\n{again.comment}".strip()


def _translated(entry: polib.POEntry, old: polib.POEntry | None, forms: int) -> polib.POEntry:
    new = polib.POEntry(**vars(entry))
    if entry.msgid_plural:
        new.msgstr_plural = dict.fromkeys(range(forms), "")
    if old and old.msgid_plural == entry.msgid_plural:
        new.msgstr, new.msgstr_plural, new.tcomment = old.msgstr, old.msgstr_plural, old.tcomment
        new.flags = ["fuzzy"] * old.fuzzy + entry.flags
    return new


def _metadata(locale: str) -> dict[str, str]:
    return {
        "Project-Id-Version": "Tabletop",
        "Language": locale,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": get_plural(locale).plural_forms,
    }


if __name__ == "__main__":
    from django.conf import settings

    settings.configure()
    in_source = source_messages()
    for code in sys.argv[1:] or sorted(po.parent.name for po in LOCALE.glob("*/table.po")):
        update(code, in_source)
