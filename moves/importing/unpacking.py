"""Finds the files worth reading in a folder or a zip."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath, PurePosixPath

from django.utils.translation import gettext as _

from moves.files import FileError, read_at_most

from . import limits

ENDINGS = {".txt", ".md", ".markdown", ".json", ".jsonl", ".db", ".yaml", ".yml", ".toml"}
_PAPERWORK = ("readme", "license", "licence", "changelog", "contributing", "thumbs.db")
_TOOL_FOLDERS = {"__MACOSX", "node_modules"}
_ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")
_MEMBER_HEADER = b"PK\x01\x02"
_ENCRYPTED = 0x1


def is_wanted(path: PurePath) -> bool:
    """Whether a file that came along in a folder or a zip may hold rules."""
    return (
        path.suffix.lower() in ENDINGS
        and not path.name.lower().startswith(_PAPERWORK)
        and not any(part.startswith(".") or part in _TOOL_FOLDERS for part in path.parts)
    )


def files_at(paths: Iterable[Path]) -> Iterator[tuple[str, bytes]]:
    """Each file is read once, only when it is asked for, and no further than the limit."""
    seen = set()
    for path in paths:
        for file in _files_in(path) if path.is_dir() else [path]:
            content = read_at_most(file, limits.MOST_ZIP_BYTES)
            if file.resolve() not in seen:
                seen.add(file.resolve())
                yield str(file), content


def _files_in(folder: Path) -> list[Path]:
    found = []
    for path in folder.rglob("*"):
        if is_wanted(path.relative_to(folder)) and path.is_file():
            found.append(path)
        if len(found) > limits.MOST_FILES:
            raise limits.too_many_files(str(folder))
    if not found:
        raise _nothing_to_read(str(folder))
    return sorted(found, key=Path.as_posix)


def unpacked(files: Iterable[tuple[str, bytes]]) -> list[tuple[str, bytes]]:
    """The files, with each zip replaced by what it holds."""
    budget = limits.Budget()
    found = []
    for name, content in files:
        if content.startswith(_ZIP_STARTS) or name.lower().endswith(".zip"):
            found += _unzip(name, content, budget)
        else:
            budget.spend(name, len(content))
            found.append((name, content))
    return found


def _unzip(name: str, content: bytes, budget: limits.Budget) -> list[tuple[str, bytes]]:
    if len(content) > limits.MOST_ZIP_BYTES:
        raise limits.too_large(name, limits.MOST_ZIP_BYTES)
    # Opening a zip already lists it all, so its members are counted first.
    if content.count(_MEMBER_HEADER) > limits.MOST_FILES:
        raise limits.too_many_files(name)
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise FileError(name, _("This zip is damaged or incomplete.")) from error
    listed = [(each.filename.replace("\\", "/").lstrip("/"), each) for each in archive.infolist()]
    members = [(PurePosixPath(path), member) for path, member in listed if not member.is_dir()]
    if any(path.suffix == ".ldb" for path, _member in members):
        message = _("It holds LevelDB packs. Unpack them with `fvtt package unpack` first.")
        raise FileError(name, message)
    if any(path.suffix.lower() == ".zip" for path, _member in members):
        raise FileError(name, _("It holds another zip. Unpack it first."))
    wanted = [(f"{name}/{path}", member) for path, member in members if is_wanted(path)]
    if not wanted:
        raise _nothing_to_read(name)
    wanted.sort(key=lambda pair: pair[0])
    for place, member in wanted:
        budget.spend(place, member.file_size)
    return [(place, _extract(archive, member, place)) for place, member in wanted]


def _extract(archive: zipfile.ZipFile, member: zipfile.ZipInfo, name: str) -> bytes:
    if member.flag_bits & _ENCRYPTED:
        raise FileError(name, _("It is locked with a password."))
    # The other methods can't be stopped at the size that the zip declares.
    if member.compress_type not in {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise FileError(name, _("Its compression isn't supported. Make an ordinary zip."))
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise FileError(name, _("This zip is damaged or incomplete.")) from error


def _nothing_to_read(name: str) -> FileError:
    endings = ", ".join(sorted(ENDINGS))
    return FileError(name, _("It holds no file that can be read (%s).") % endings)
