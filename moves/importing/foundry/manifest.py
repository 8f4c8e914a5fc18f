"""A package's manifest, and where the files that it names really are."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath
from urllib.parse import unquote

from django.utils.translation import gettext as _

from moves.files import FileError, decode, unfenced
from moves.importing.download import Download
from moves.importing.unpacking import Entry

from .parsing import Fields, data_object, text_of

_NAME = re.compile(r"(module|system)(?:[.-](?:template|base))?\.(?:json|ya?ml)", re.IGNORECASE)
_BUILD_FOLDERS = ("src", "source", "static", "public", "dist", "build", "yaml")
_SOURCE_ENDINGS = {".json": (".yml", ".yaml"), ".js": (".mjs", ".ts"), ".mjs": (".js", ".ts")}
_PLACEHOLDER = re.compile(r"[{}$#%@<>]|^[A-Z_]+$|\s")
_BARE_PLACEHOLDER = re.compile(r'(?<=":)[ \t]*(?:#\{\w+\}#|\$\{\w+\}|\{\{ ?\w+ ?\}\})(?=\s*[,}])')
_MOST_MANIFESTS = 20
_MOST_FOLDERS = 10


class Manifest:
    def __init__(self, entry: Entry, fields: Fields, download: Download) -> None:
        self.entry, self.fields, self.download = entry, fields, download
        self.is_system = entry.path.name.lower().startswith("system")
        self.id = fields.text("id") or fields.text("name")
        self.root = entry.path.parent
        # In a repository, the manifest may lie in a folder from which the package is built.
        while self.root.name.lower() in _BUILD_FOLDERS:
            self.root = self.root.parent

    @property
    def version(self) -> str:
        """Blank where a release would have filled it in."""
        version = self.fields.text("version")
        return "" if _PLACEHOLDER.search(version) else version

    @property
    def authors(self) -> list[str]:
        listed = self.fields.get("authors")
        each_one = listed if isinstance(listed, list) else []
        names = [Fields(each).text("name") or text_of(each) for each in each_one]
        return list(filter(None, names or [self.fields.text("author")]))

    @cached_property
    def files(self) -> dict[str, Entry]:
        """All under its root, by their paths from there. Windows minds no letter case."""
        prefix = f"{self.root}/" if self.root.parts else ""
        inside = (each for each in self.download.visible if each.name.startswith(prefix))
        return {each.name.removeprefix(prefix).lower(): each for each in inside}

    @cached_property
    def folders(self) -> dict[str, list[Entry]]:
        """The files under each folder, at any depth."""
        folders = defaultdict(list)
        for path, entry in self.files.items():
            parts = path.split("/")[:-1][:_MOST_FOLDERS]
            for depth in range(len(parts)):
                folders["/".join(parts[: depth + 1])].append(entry)
        return dict(folders)

    def came_with(self, entry: Entry) -> bool:
        """In one zip or folder; or in a folder that was named beside the manifest."""
        if entry.origin == self.entry.origin:
            return True
        loose = not (entry.zipped or self.entry.zipped)
        return loose and entry.path.is_relative_to(self.root)

    def places(self, path: str) -> list[str]:
        """Where a path of the built package may be, the likeliest first."""
        path = posixpath.normpath(unquote(path).replace("\\", "/").lower()).lstrip("/")
        path = re.sub(rf"^(?:modules|systems)/{re.escape(self.id.lower())}/", "", path)
        home = PurePosixPath(str(self.entry.path.parent.relative_to(self.root)).lower())
        bases = (home, *home.parents, *map(PurePosixPath, _BUILD_FOLDERS))
        tails = (path, re.sub(r"^(?:dist|build)/", "", path))
        places = [str(base / tail) for tail in tails for base in bases]
        # Files that are picked one by one in a browser lose their folders.
        return list(dict.fromkeys([*places, str(home / posixpath.basename(path))]))

    def find(self, path: str) -> Entry | None:
        """The file, or the source from which it is built."""
        return next(filter(None, map(self.at, self.places(path))), None)

    def at(self, place: str) -> Entry | None:
        stem, ending = posixpath.splitext(place)
        names = (stem + each for each in (ending, *_SOURCE_ENDINGS.get(ending, ())))
        return next((self.files[name] for name in names if name in self.files), None)

    def shelves(self) -> dict[str, tuple[str, ...]]:
        """By a pack's name, the folders that it is put in."""
        return dict(_shelved(self.fields.parts("packFolders"), ()))

    def labels(self, *, foreign: bool = False) -> dict[str, str]:
        """In English, or else its first language. A translation is `foreign`."""
        languages = self.fields.parts("languages")
        languages.sort(key=lambda each: (each.text("lang").lower()[:2] == "en") == foreign)
        found = [(each.text("lang"), self.find(each.text("path"))) for each in languages]
        present = [(language, entry) for language, entry in found if entry]
        labels: dict[str, str] = {}
        for entry in dict.fromkeys(each for language, each in present if language == present[0][0]):
            with self.download.trying(entry):
                labels.update(_flat(data_object(self.download.read(entry), entry.name)))
        others = (entry for language, entry in present if language != present[0][0])
        self.download.skip(others, _("The labels were read in another language."))
        return labels


def manifests_in(download: Download) -> list[Manifest]:
    """One for each package. A repository may hold a manifest both as source and as built."""
    found: dict[str, Manifest] = {}
    named = [each for each in download.visible if _NAME.fullmatch(each.path.name)]
    named.sort(key=lambda each: (len(each.path.parts), len(each.name)))
    faults = []
    for entry in named[:_MOST_MANIFESTS]:
        content = download.peek(entry)
        try:
            fields = Fields(_parsed(content, entry))
        except FileError as error:
            faults.append(error)
            continue
        manifest = Manifest(entry, fields, download)
        signs = ("packs", "esmodules", "scripts", "languages", "title")
        if manifest.id and any(map(fields.get, signs)) and manifest.id not in found:
            found[manifest.id] = manifest
            download.use([entry])
    # Without its manifest, a package's notes would be taken for its rules.
    if faults and not found:
        raise faults[0]
    return list(found.values())


def _parsed(content: bytes, entry: Entry) -> object:
    if not content.strip():
        raise FileError(entry.name, _("It is empty."))
    if entry.ending == ".json":
        text = unfenced(decode(content, entry.name))
        content = _BARE_PLACEHOLDER.sub('""', text).encode("utf-8-sig")
    return data_object(content, entry.name)


def _shelved(
    folders: list[Fields], above: tuple[str, ...]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    for folder in folders:
        shelf, packs = (*above, folder.text("name")), folder.get("packs")
        if isinstance(packs, list):
            yield from ((text_of(pack), shelf) for pack in packs)
        yield from _shelved(folder.parts("folders"), shelf)


def _flat(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict | list):
        for name, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _flat(each, f"{key}.{name}"[:300] if key else str(name)[:300])
    elif isinstance(value, str):
        yield key, text_of(value)
