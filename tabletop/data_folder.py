"""The folder that holds all that a site writes. The settings import this module."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks
from django.core.management import CommandError


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Take turns with other processes. The system frees the lock if its holder dies."""
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(file)


@contextmanager
def _drafted(path: Path) -> Iterator[Path]:
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".draft")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb"):
            yield draft
            os.fsync(handle)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Give a private file to fill, which takes this name only once it is whole and on disk."""
    try:
        with _drafted(path) as draft:
            yield draft
    except OSError as error:
        raise CommandError(f"Can't write {path}: {error.strerror}.") from error


def write_privately(path: Path, text: str) -> None:
    with _drafted(path) as draft:
        draft.write_text(text)


def open_data_folder(folder: Path) -> str:
    """Make the folder ready for use, and return the secret key that it keeps."""
    key_file = folder / "secret-key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with locked(folder):
            key = key_file.read_text().strip() if key_file.exists() else ""
            if not key:
                key = secrets.token_urlsafe(50)
                write_privately(key_file, key)
    except OSError as error:
        raise ImproperlyConfigured(
            f"Can't keep data in {folder}: {error.strerror}. "
            "Set TABLETOP_DATA_DIR to a folder that you can write to."
        ) from error
    return key
