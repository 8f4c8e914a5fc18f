"""Lists what a download holds. A file is read only when it is asked for."""

import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice
from pathlib import Path, PurePath, PurePosixPath

from django.utils.translation import gettext as _

from moves.files import FileError, read_at_most

from . import limits
from .kinds import ENDINGS, UNREAD_ENDINGS, is_hidden, why_unwanted

__all__ = ["ENDINGS", "UNREAD_ENDINGS", "Entry", "Listing", "files_at", "is_wanted", "unpacked"]

_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_WORD_BODY = "word/document.xml"
_LEVELDB_ENDINGS = {".ldb", ".sst"}
_ENCRYPTED = 0x1
_INDEX_BYTES_A_FILE = 200
_MOST_RATIO = 500
"""Deflate reaches about 1,000, and only on a bomb."""
_ZIP_DEPTH = 2
"""A zip that lies deeper in a folder is an attachment, rather than the download."""
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)


@dataclass(frozen=True, eq=False)
class Entry:
    name: str
    """As messages show it: from the folder that was given, and through any zip."""
    size: int
    load: Callable[[], bytes]
    origin: str = ""
    """The zip or the folder in which it came."""
    named: bool = False
    """It was given by itself, so it is read whatever it is called, and a fault is an error."""
    zipped: bool = False
    fault: FileError | None = None

    @cached_property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name)

    @cached_property
    def inner(self) -> PurePosixPath:
        return PurePosixPath(self.name.removeprefix(self.origin).lstrip("/"))

    @cached_property
    def ending(self) -> str:
        return self.path.suffix.lower()


class Listing(ExitStack):
    """Its zips stay open until it is closed."""

    def __init__(self) -> None:
        super().__init__()
        self.entries: list[Entry] = []

    def add_paths(self, paths: Sequence[Path]) -> None:
        given = list(dict.fromkeys(Path(os.path.normpath(path.absolute())) for path in paths))
        folders = {path for path in given if path.is_dir()}
        top = _common([path if path in folders else path.parent for path in given])
        for path in (each for each in given if folders.isdisjoint(each.parents)):
            name = "/".join(path.relative_to(top).parts) if top else path.name
            if path in folders:
                self._add_folder(path, name)
            else:
                self._add_named(_on_disk(path, name), partial(_opened, path, name))

    def add_files(self, files: Iterable[tuple[str, bytes]]) -> None:
        for number, (name, content) in enumerate(files):
            if number >= limits.MOST_FILES:
                raise limits.too_many_files(name)
            entry = Entry(name, len(content), partial(bytes, content))
            self._add_named(entry, partial(_Source.holding, content))

    def _add_named(self, entry: Entry, opener: Callable[[], "_Source"]) -> None:
        with opener() as file:
            zipped = entry.ending == ".zip" or file.peek(4).startswith(_ZIP_STARTS)
        if entry.ending == ".docx" or not zipped or not self._add_zip(entry, opener):
            self._add([replace(entry, named=True)], entry.name)

    def _add_folder(self, folder: Path, origin: str) -> None:
        found = list(islice(_walk(folder), limits.MOST_LISTED + 1))
        if len(found) > limits.MOST_LISTED:
            raise limits.too_many_listed(origin or folder.name)
        entries, before = [], len(self.entries)
        for path in found:
            inner = path.relative_to(folder)
            name = f"{origin}/{inner.as_posix()}".lstrip("/")
            entry = Entry(name, 0, bytes, origin)
            try:
                entry = replace(_on_disk(path, name), origin=origin)
                near = entry.ending == ".zip" and len(inner.parts) <= _ZIP_DEPTH
                opener = partial(_opened, path, name)
                if near and not is_hidden(inner) and self._add_zip(entry, opener):
                    continue
            except FileError as error:
                if isinstance(error, limits.LimitError) or len(found) == 1:
                    raise
                entry = replace(entry, fault=error)
            entries.append(entry)
        if len(self.entries) == before:
            entries = _checked(entries, origin or folder.name)
        self._add(entries, origin or folder.name)

    def _add_zip(self, entry: Entry, opener: Callable[[], "_Source"]) -> bool:
        """False for a Word file under another name."""
        if entry.size > limits.MOST_ZIP_BYTES:
            raise limits.too_large(entry.name, limits.MOST_ZIP_BYTES)
        archive = self.enter_context(opener()).as_zip(entry.name)
        members = {_inside(each.filename): each for each in archive.infolist() if not each.is_dir()}
        if _WORD_BODY in members:
            return False
        entries = []
        for path, member in sorted(members.items()):
            name = f"{entry.name}/{path}"
            load = partial(_extract, archive, member, name)
            entries.append(Entry(name, member.file_size, load, entry.name, zipped=True))
        self._add(_checked(entries, entry.name), entry.name)
        return True

    def _add(self, entries: list[Entry], name: str) -> None:
        self.entries += entries
        if len(self.entries) > limits.MOST_LISTED:
            raise limits.too_many_listed(name)


class _Source(io.BufferedReader):
    """Opening a zip lists it all, in one read. That read is refused if it is too long."""

    listing = ""

    @classmethod
    def holding(cls, content: bytes) -> "_Source":
        return cls(io.BytesIO(content))

    def read(self, size: int | None = -1) -> bytes:
        if self.listing and (size or 0) > limits.MOST_LISTED * _INDEX_BYTES_A_FILE:
            raise limits.too_many_listed(self.listing)
        return super().read(size)

    def as_zip(self, name: str) -> zipfile.ZipFile:
        self.listing = name
        try:
            return zipfile.ZipFile(self)
        except _ZIP_FAULTS as error:
            raise FileError(name, _("This zip is damaged or incomplete.")) from error
        finally:
            self.listing = ""


def _checked(entries: list[Entry], name: str) -> list[Entry]:
    """Of one zip or folder. A file that is alone there is as good as named."""
    shown = [entry for entry in entries if not is_hidden(entry.inner)]
    if not any(
        entry.ending in ENDINGS | _LEVELDB_ENDINGS or entry.path.name == "CURRENT"
        for entry in shown
    ):
        if any(entry.ending == ".zip" for entry in shown):
            raise FileError(name, _("It holds another zip. Unpack it first."))
        endings = ", ".join(sorted(ENDINGS))
        raise FileError(name, _("It holds no file that can be read (%s).") % endings)
    return [replace(each, named=True) if shown == [each] else each for each in entries]


def _common(folders: list[Path]) -> Path | None:
    drives = {folder.anchor for folder in folders}
    return Path(os.path.commonpath(folders)) if len(drives) == 1 else None


def _walk(folder: Path) -> Iterator[Path]:
    """A hidden folder stands for all that it holds. Links to folders aren't followed."""
    for place, folders, files in os.walk(folder):
        hidden = {name for name in folders if is_hidden(PurePath(name))}
        folders[:] = sorted(set(folders) - hidden)
        yield from (Path(place, name) for name in sorted(hidden))
        yield from (path for name in sorted(files) if (path := Path(place, name)).is_file())


def _inside(name: str) -> str:
    return "/".join(part for part in name.replace("\\", "/").split("/") if part not in {"", "."})


def _on_disk(path: Path, name: str) -> Entry:
    def load() -> bytes:
        try:
            with _opened(path, name) as file:
                return file.read(size)
        except OSError as error:
            raise _unreadable(name, error) from error

    try:
        size = path.stat().st_size
    except OSError as error:
        raise _unreadable(name, error) from error
    return Entry(name, size, load)


def _opened(path: Path, name: str) -> _Source:
    try:
        return _Source(io.FileIO(path))
    except OSError as error:
        raise _unreadable(name, error) from error


def _unreadable(name: str, error: OSError) -> FileError:
    return FileError(name, _("It can't be read: %s.") % error.strerror)


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise FileError(name, _("It is locked with a password."))
    # The other methods can't be stopped at the size that the zip declares.
    if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise FileError(name, _("Its compression isn't supported. Make an ordinary zip."))
    if member.file_size > max(10 * limits.MB, member.compress_size * _MOST_RATIO):
        raise limits.LimitError(name, _("It unpacks to hundreds of times its size."))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except _ZIP_FAULTS as error:
        raise FileError(name, _("This zip is damaged or incomplete.")) from error


def is_wanted(path: PurePath) -> bool:
    """Whether a file that came along in a folder or a zip may hold rules."""
    return not why_unwanted(path)


def files_at(paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    """Each file is read once, only when it is asked for, and no further than the limit."""
    seen = set()
    for path in paths:
        inside = (each for each in _walk(path) if is_wanted(each.relative_to(path)))
        for file in inside if path.is_dir() else [path]:
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield str(file), read_at_most(file, limits.MOST_ZIP_BYTES)


def unpacked(files: Iterable[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """The files, with each zip replaced by those in it that may hold rules."""
    budget = limits.Budget()
    with Listing() as listing:
        listing.add_files(files)
        wanted = [each for each in listing.entries if each.named or is_wanted(each.inner)]
        for entry in wanted:
            budget.spend(entry.name, entry.size)
        return [(entry.name, entry.load()) for entry in wanted]
