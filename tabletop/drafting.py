"""Writing a file that nobody sees half written."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import CommandError


@contextmanager
def drafting(path: Path) -> Iterator[Path]:
    """Give a private file to fill, which takes this name only once it is whole and on disk."""
    try:
        handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".draft")
        try:
            yield Path(name)
            os.fsync(handle)
        except BaseException:
            os.close(handle)
            Path(name).unlink()
            raise
        os.close(handle)
        Path(name).replace(path)
    except OSError as error:
        raise CommandError(f"Can't write {path}: {error.strerror}.") from error
