"""Finds each pack that a manifest names, and reads it however it is stored."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from moves.files import MOST_DEPTH, FileError
from moves.importing.download import Download, reason
from moves.importing.kinds import DATA_ENDINGS
from moves.importing.limits import LimitError
from moves.importing.progress import Progress
from moves.importing.unpacking import Entry

from . import leveldb
from .manifest import Manifest
from .package import Document, Pack
from .parsing import Fields, Records, data_records, json_records, text_of

# The kinds of document that hold rules, by the fields in which an adventure keeps them.
_KINDS = {"items": "Item", "actors": "Actor", "tables": "RollTable", "journal": "JournalEntry"}
_ADVENTURE = "Adventure"
_SOURCE_FOLDER = re.compile(r"pack|compendi|(?:^|/)_?(?:src|source|data)(?:/|$)")
_TRANSLATION_FOLDER = re.compile(r"babele|translation|(?:^|/)(?:lang|languages|i18n)(?:/|$)")
_MOST_PACKS = 1_000
_MOST_PATH = 300
_MOST_FOLDER_DEPTH = 10


@dataclass(frozen=True)
class Store:
    """One copy of a pack: a LevelDB's files, or files of documents."""

    name: str
    files: tuple[Entry, ...]
    is_leveldb: bool = False


def read_packs(manifest: Manifest, progress: Progress) -> list[Pack]:
    download, shelves = manifest.download, manifest.shelves()
    listed = {_path(each): each for each in manifest.fields.parts("packs")}
    if len(listed) > _MOST_PACKS:
        raise LimitError(manifest.entry.name, _("It lists more than %d packs.") % _MOST_PACKS)
    wanted, finder = [], _Finder(manifest, listed)
    for path, about in listed.items():
        name, kind = about.text("name"), about.text("type") or about.text("entity")
        pack = Pack(name, about.text("label") or name, kind, (), shelf=shelves.get(name, ()))
        stores = finder.stores(path, name)
        if kind and kind not in {*_KINDS.values(), _ADVENTURE}:
            for store in stores:
                _skip(store, download, _("Packs of type “%s” hold no rules.") % kind)
        elif stores:
            download.reserve(stores[0].files)
            wanted.append((pack, stores))
        else:
            download.warn(path, _("The manifest lists this pack, but it isn't in the download."))
    packs = []
    for done, (pack, stores) in enumerate(wanted):
        progress(_("Reading the packs"), done, len(wanted))
        packs += filled(pack, _first_sound(stores, download))
    return packs


def _path(about: Fields) -> str:
    return (about.text("path") or f"packs/{about.text('name')}")[:_MOST_PATH]


def filled(pack: Pack, documents: Sequence[Document]) -> list[Pack]:
    """An adventure makes a pack of each kind that it holds."""
    if pack.kind != _ADVENTURE:
        kept = tuple(each for each in documents if not _is_folder(each.data))
        folders = _folders(each.data for each in documents if _is_folder(each.data))
        return [replace(pack, documents=kept, folders=folders)]

    def held(field: str) -> tuple[Document, ...]:
        return tuple(
            replace(adventure, data=each.given)
            for adventure in documents
            for each in Fields(adventure.data).parts(field)
        )

    folders = _folders(each.data for each in held("folders"))
    return [
        replace(pack, kind=kind, documents=found, folders=folders)
        for field, kind in _KINDS.items()
        if (found := held(field))
    ]


def databases_in(entries: Iterable[Entry]) -> list[Store]:
    folders = defaultdict(list)
    for entry in entries:
        if leveldb.is_own_file(entry.path.name):
            folders[str(entry.path.parent)].append(entry)
    return [
        Store(name, tuple(files), is_leveldb=True)
        for name, files in folders.items()
        if any(each.path.name == "CURRENT" or each.ending in {".ldb", ".sst"} for each in files)
    ]


def documents_in(store: Store, download: Download) -> list[Document]:
    download.reserve(store.files)
    download.use(store.files)
    if store.is_leveldb:
        return _from_leveldb(store, download)
    newest: dict[object, Document] = {}
    for entry in store.files:
        with download.trying(entry):
            for place, (value, line) in enumerate(_records(entry, download)):
                if not isinstance(value, dict) or "$$indexCreated" in value:
                    continue
                # NeDB appends each change. In sources, a copied file may keep its model's id.
                key = (entry, text_of(value.get("_id")) or place)
                if value.get("$$deleted"):
                    newest.pop(key, None)
                else:
                    newest[key] = Document(value, entry.name, line)
    return list(newest.values())


class _Finder:
    def __init__(self, manifest: Manifest, paths: Iterable[str]) -> None:
        self.manifest = manifest
        self.taken: set[str] = set()
        self.built = {
            path: [
                place
                for each in (_stem(path), f"{_stem(path)}.db", path)
                for place in manifest.places(each)
            ]
            for path in paths
        }
        spoken_for = {place for places in self.built.values() for place in places}
        self.databases = {
            store.name.lower(): store for store in databases_in(manifest.files.values())
        }
        self.sources = defaultdict(list)
        for place in sorted([*manifest.folders, *manifest.files], key=len):
            above, name = posixpath.split(place)
            likely = _SOURCE_FOLDER.search(above) and not _TRANSLATION_FOLDER.search(above)
            if likely and place not in spoken_for:
                self.sources[_stem(name)].append(place)

    def stores(self, path: str, name: str) -> list[Store]:
        """The best first. Foundry turns `x.db` into the folder `x`, and may leave the old file."""
        stem = _stem(path)
        sources = [
            place
            for key in (posixpath.basename(stem).lower(), name.lower())
            for place in self.sources.get(key, [])[:5]
        ]
        sources.sort(key=lambda place: "pack" not in place)
        places = dict.fromkeys([*self.built[path], *sources])
        stores = [each for place in places if place not in self.taken for each in self._at(place)]
        self.taken.update(places)
        return stores

    def _at(self, place: str) -> Iterator[Store]:
        name = str(self.manifest.root / place)
        if database := self.databases.get(name.lower()):
            yield database
        found = [self.manifest.files.get(place), *self.manifest.folders.get(place, [])]
        if files := tuple(each for each in found if each and each.ending in DATA_ENDINGS):
            yield Store(name, files)


def _stem(path: str) -> str:
    stem, ending = posixpath.splitext(path.rstrip("/"))
    return stem if ending.lower() in DATA_ENDINGS else stem + ending


def _first_sound(stores: Sequence[Store], download: Download) -> list[Document]:
    for place, store in enumerate(stores):
        try:
            documents = documents_in(store, download)
        except FileError as error:
            if isinstance(error, LimitError) or any(each.named for each in store.files):
                raise
            download.warn(store.name, reason(store.name, error))
            continue
        if documents:
            read = set(store.files)
            for other in stores[place + 1 :]:
                spare = replace(other, files=tuple(f for f in other.files if f not in read))
                _skip(spare, download, _("Another copy of this pack was read."))
            return documents
    return []


def _skip(store: Store, download: Download, why: str) -> None:
    if store.is_leveldb:
        download.skip_as_one(store.name, store.files, why)
    else:
        download.skip(store.files, why)


def _records(entry: Entry, download: Download) -> Records:
    content = download.read(entry)
    try:
        return data_records(content, entry.name)
    except FileError:
        if entry.ending != ".db" or entry.named:
            raise
    # As in NeDB, a line that was cut off costs only itself.
    records: Records = []
    broken = []
    for number, line in enumerate(content.decode("utf-8-sig", "replace").split("\n"), 1):
        try:
            records += [(value, number) for value, _line in json_records(line, entry.name)]
        except FileError:
            broken.append(number)
        if len(broken) > 10 + len(records):
            break
    if not records or len(broken) > len(records):
        raise FileError(entry.name, _("This pack is damaged."))
    if broken:
        why = _("Damaged lines of this pack were left out, the first at line %d.") % broken[0]
        download.warn(entry.name, why)
    return records


def _from_leveldb(store: Store, download: Download) -> list[Document]:
    """An actor's item is kept under `!actors.items!actor.item`, and the actor lists its id."""
    files = {each.path.name: partial(download.read, each) for each in store.files}
    try:
        values = leveldb.read_database(files, partial(download.budget.grow, store.name))
    except leveldb.DamagedError as error:
        message = _("This pack is damaged: its file %s is broken or missing.") % error
        raise FileError(store.name, message) from error
    tops = []
    held: dict[tuple[str, str], dict[str, dict[str, Any]]] = defaultdict(dict)
    for key, value in values.items():
        fields, _bang, ids = key.decode(errors="replace").removeprefix("!").partition("!")
        for data, _line in json_records(value.decode(errors="replace"), store.name)[:1]:
            if not isinstance(data, dict):
                continue
            if "." in fields:
                (above, _dot, field), (owner, _dot, own) = (
                    fields.rpartition("."),
                    ids.rpartition("."),
                )
                held[above, owner].setdefault(field, {})[own] = data
            else:
                tops.append((fields, ids, data | {"_key": f"!{fields}!{ids}"}))
    return [Document(_whole(*top, held), store.name) for top in tops]


def _whole(
    fields: str, ids: str, data: dict[str, Any], held: dict[tuple[str, str], dict[str, Any]]
) -> dict[str, Any]:
    if fields.count(".") >= MOST_DEPTH:
        return data
    for field, members in held.get((fields, ids), {}).items():
        listed = data.get(field)
        order = dict.fromkeys(map(text_of, listed)) if isinstance(listed, list) else members
        data[field] = [
            _whole(f"{fields}.{field}", f"{ids}.{own}", members[own], held)
            for own in order
            if own in members
        ]
    return data


def _is_folder(data: dict[str, Any]) -> bool:
    """A folder's type is the kind of document that it holds."""
    if key := text_of(data.get("_key")):
        return key.startswith("!folders!")
    return text_of(data.get("type")) in _KINDS.values() and "system" not in data


def _folders(documents: Iterable[dict[str, Any]]) -> dict[str, tuple[str, ...]]:
    folders = {each.text("_id"): each for each in map(Fields, documents) if each.text("_id")}
    paths = {}
    for key in folders:
        chain = [key]
        while (above := folders[chain[-1]].text("folder")) in folders and above not in chain:
            chain.append(above)
            if len(chain) > _MOST_FOLDER_DEPTH:
                break
        paths[key] = tuple(folders[each].text("name") for each in reversed(chain))
    return paths
