"""The folder that holds all that a site writes. The settings import this module."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from django.core.files import locks


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Take turns with other processes. The system frees the lock if its holder dies."""
    with (folder / "setup.lock").open("a") as file:
        locks.lock(file, locks.LOCK_EX)
        try:
            yield
        finally:
            locks.unlock(file)


def write_privately(path: Path, text: str) -> None:
    """Write a file that only its owner may read, and that nobody sees half written."""
    draft = path.with_name(f"{path.name}.{os.getpid()}.draft")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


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
