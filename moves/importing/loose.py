"""Files that no manifest speaks for: each is told by its content."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from moves.engine import rules
from moves.files import FileError, decode, unfenced

from . import documents
from .datasworn.reading import File, is_datasworn, read_file
from .download import Download, reason
from .foundry.items import is_move, items_in
from .foundry.package import Document, Pack
from .foundry.packs import databases_in, documents_in, filled
from .foundry.parsing import json_records, yaml_records
from .foundry.sheet_config import SheetConfig, is_sheet_config, read_sheet_config
from .html import TooDeepError
from .kinds import SCRIPT_ENDINGS, is_readme, page_of, why_unwanted
from .limits import LimitError, check_move_count
from .native import read_game
from .progress import Progress, silent
from .unpacking import Entry

_ENDINGS = {"json": {".json", ".jsonl", ".db"}, "yaml": {".yaml", ".yml"}, "toml": {".toml"}}
# Each kind shows in all of its patterns. Content decides, as pasted words have no ending.
_SIGNS = {
    "json": [r"\A\s*+(?:\[\s*+)?\{\s*[\"“]"],
    "game": [r"^(?:format: *\d+ *$|key: )", r"^(?:key|name|moves):"],
    "yaml": [r"^[- ]{0,4}type:\s['\"]?\w+['\"]? *$", r"^[- ]{0,4}(?:system|data):(?: *$| \{)"],
    "toml": [r"^[ \t]*(?:\[(?:character|rollResults)[\w.]*\][ \t]*$|rollFormula *=)"],
}
_FRONT_MATTER = re.compile(r"---\n.*?\n---\n\s*\S", re.DOTALL)
_BINARY_STARTS = (b"%PDF", b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_BEST_FORMATS = (".md", ".markdown", ".docx", ".html", ".htm", ".xhtml", ".pdf", ".txt")
"""For a book that comes in several. The more of its structure a format keeps, the better."""
_FORMAT_FOLDERS = {*(each[1:] for each in _BEST_FORMATS), "text", "word"}


class Loose:
    def __init__(self, download: Download, progress: Progress) -> None:
        self.download, self.progress = download, progress
        self.games: list[tuple[str, rules.Game]] = []
        self.datasworn: list[File] = []
        self.configs: list[tuple[str, SheetConfig]] = []
        self.texts: list[tuple[str, str]] = []
        self.moves = 0
        self._databases: list[Pack] = []
        self._items: dict[PurePosixPath, list[Document]] = defaultdict(list)

    @property
    def packs(self) -> tuple[Pack, ...]:
        folders = (Pack("", path.name, "", tuple(each)) for path, each in self._items.items())
        return (*self._databases, *folders)

    def read(self, entries: Sequence[Entry]) -> None:
        self._add_databases(entries)
        left = set(self.download.left())
        wanted = self._chosen([entry for entry in entries if entry in left])
        self.download.reserve(wanted)
        for done, entry in enumerate(wanted):
            self.progress(_("Reading the files"), done, len(wanted))
            with self.download.trying(entry):
                try:
                    self._add(entry, self.download.read(entry))
                except TooDeepError as error:
                    raise FileError(entry.name, _("It is nested too deeply.")) from error
            check_move_count(entry.name, self.moves)

    def _add_databases(self, entries: Sequence[Entry]) -> None:
        for store in databases_in(entries):
            label = PurePosixPath(store.name).name
            try:
                found = documents_in(store, self.download)
            except FileError as error:
                if isinstance(error, LimitError) or any(each.named for each in store.files):
                    raise
                self.download.warn(store.name, reason(store.name, error))
            else:
                self._databases += filled(Pack(label, label, "", ()), found)

    def _chosen(self, entries: Sequence[Entry]) -> list[Entry]:
        pages = {each.path.with_suffix("") for each in entries if "htm" in each.ending}
        reasons = {each: "" if each.named else _why_not(each, pages) for each in entries}
        wanted = [entry for entry, why in reasons.items() if not why]
        if not wanted and not self._databases:
            # A small game may be all in its README.
            wanted = [e for e in entries if is_readme(e.inner) and e.ending in documents.ENDINGS]
            reasons |= dict.fromkeys(wanted, "")
        for entry, why in reasons.items():
            if why:
                self.download.skip([entry], why)
        twins = set(_other_formats(wanted))
        spare = (entry for entry in wanted if entry in twins)
        self.download.skip(spare, _("The same text was read in another format."))
        return [entry for entry in wanted if entry not in twins]

    def _add(self, entry: Entry, content: bytes) -> None:
        name = entry.name
        if entry.ending in SCRIPT_ENDINGS:
            self._pass_over(entry, _("A script is read only with its module's manifest."))
            return
        if content.startswith(_BINARY_STARTS) or entry.ending in {".pdf", ".docx"}:
            self.texts.append((name, documents.text_of(name, content, self.progress)))
            return
        text = _text(name, content)
        if _kind(entry, inside := unfenced(text)) != "text":
            text = inside
        kind = _kind(entry, text)
        if not text.strip():
            # Foundry leaves a pack with no items as an empty file.
            if entry.named and entry.ending != ".db":
                raise FileError(name, _("It is empty."))
            self.download.skip([entry], _("It is empty."))
        elif kind == "game":
            self.games.append((name, read_game(text, name)))
        elif kind == "toml":
            self._add_config(entry, read_sheet_config(text, name))
        elif kind == "text":
            self.texts.append((name, documents.text_of(name, content, silent)))
        else:
            self._add_items(entry, text, kind)

    def _add_config(self, entry: Entry, config: SheetConfig) -> None:
        if not is_sheet_config(config):
            self._pass_over(entry, _("It isn't a sheet config."))
        elif self.configs:
            message = _("A game has one sheet config, and %s is one too.") % self.configs[0][0]
            raise FileError(entry.name, message)
        else:
            self.configs.append((entry.name, config))

    def _add_items(self, entry: Entry, text: str, kind: str) -> None:
        name = entry.name
        records = (json_records if kind == "json" else yaml_records)(text, name)
        if files := [read_file(value, name) for value, _line in records if is_datasworn(value)]:
            self.datasworn += files
            self.moves += sum(1 for each in files for _move in each.package.every_move())
            return
        newest: dict[object, Document] = {}
        for place, (value, line) in enumerate(records):
            if isinstance(value, dict):
                key = value["_id"] if isinstance(value.get("_id"), str) else place
                newest[key or place] = Document(value, name, line)
        if found := [each for each in newest.values() if _is_foundry(each)]:
            self._items[PurePosixPath(name.replace("\\", "/")).parent] += found
            self.moves += sum(map(is_move, items_in(records, name)))
        elif any(isinstance(each, dict) and {"key", "name"} <= set(each) for each, _at in records):
            self.games.append((name, read_game(text, name)))
        else:
            self._pass_over(entry, _("It holds no Foundry items."))

    def _pass_over(self, entry: Entry, why: str) -> None:
        if entry.named:
            self.download.warn(entry.name, why)
        else:
            self.download.skip([entry], why)


def _is_foundry(document: Document) -> bool:
    data = document.data
    table = "name" in data and isinstance(data.get("results"), list)
    return not data.get("$$deleted") and (table or bool(items_in([(data, 0)], document.file)))


def _why_not(entry: Entry, pages: set[PurePosixPath]) -> str:
    for folder in entry.path.parents[: len(entry.inner.parts) - 1]:
        if (page := page_of(folder.name)) and folder.parent / page in pages:
            return _("It came along with a saved web page.")
    return why_unwanted(entry.inner)


def _other_formats(entries: Sequence[Entry]) -> Iterator[Entry]:
    """Of `book.md` and `book.html`, or `md/book.md` and `pdf/book.pdf`, all but the best."""
    books = defaultdict(list)
    for entry in entries:
        if entry.ending in _BEST_FORMATS and not entry.named:
            folders = (
                each for each in entry.path.parent.parts if each.lower() not in _FORMAT_FOLDERS
            )
            books[*folders, entry.path.stem.lower()].append(entry)
    for copies in books.values():
        # A note that only links to the PDF of its name is no copy of it.
        whole = [each for each in copies if each.size * 1_000 >= max(c.size for c in copies)]
        best = min(whole, key=lambda each: _BEST_FORMATS.index(each.ending))
        yield from (each for each in whole if each.ending != best.ending)


def _text(name: str, content: bytes) -> str:
    if content.startswith(b"{\\rtf"):
        raise FileError(name, _("Rich text can't be read. Save it as plain text."))
    text = decode(content, name) if content else ""
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise FileError(name, _("It isn't text. Save it as plain text, in UTF-8."), line)
    return text


def _kind(entry: Entry, text: str) -> str:
    # A note's properties, or a book's example of a file, can look like data.
    if entry.ending in documents.ENDINGS - {".txt"} and (
        not entry.named or _FRONT_MATTER.match(text)
    ):
        return "text"
    for kind, patterns in _SIGNS.items():
        flags = re.MULTILINE if kind == "game" else re.MULTILINE | re.IGNORECASE
        if all(re.search(pattern, text, flags) for pattern in patterns):
            return kind
    return next((kind for kind, endings in _ENDINGS.items() if entry.ending in endings), "text")
