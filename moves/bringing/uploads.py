"""Puts what was uploaded into an import's folder, a piece at a time."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import IO

from django.utils.translation import gettext as _

from moves.files import FileError

MOST_BYTES = 400_000_000
SMALL_BYTES = 40_000
_PIECE = 256 * 1024
_NOT_ON_WINDOWS = re.compile(r'[\x00-\x1f<>:"|?*\\\ud800-\udfff]|[. ]$')
_DEVICE = re.compile(r"(?i)^(?=(con|prn|aux|nul|com\d|lpt\d) *(\.|$))")
_PLAIN_ENDINGS = {"", ".txt", ".md", ".json", ".jsonl", ".db", ".yaml", ".yml", ".toml"}


@dataclass(frozen=True)
class Upload:
    """The next `size` bytes of `stream`, which several may share."""

    path: str
    size: int
    stream: IO[bytes]

    @property
    def parts(self) -> list[str]:
        """Whatever the browser sent, these stay inside the folder on any system."""
        names = (_NOT_ON_WINDOWS.sub("_", name) for name in self.path.split("/") if name)
        return [_DEVICE.sub("_", name) for name in names] or ["_"]


def store(uploads: Iterable[Upload], folder: Path) -> None:
    for upload in uploads:
        try:
            path = _free(folder.joinpath(*upload.parts))
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                for start in range(0, upload.size, _PIECE):
                    file.write(upload.stream.read(min(_PIECE, upload.size - start)))
        except OSError as error:
            reason = _("The server couldn't keep it: %s.") % error.strerror
            raise FileError("/".join(upload.parts), reason) from error


def _free(path: Path) -> Path:
    twins = (path.with_stem(f"{path.stem} ({n})") if n > 1 else path for n in count(1))
    return next(twin for twin in twins if not twin.exists())


def is_small(folder: Path) -> bool:
    """Whether it is so little, and such plain text, that a request can read it by itself."""
    size = 0
    for path in filter(Path.is_file, folder.rglob("*")):
        size += path.stat().st_size
        if size > SMALL_BYTES or path.suffix.lower() not in _PLAIN_ENDINGS:
            return False
        # Readers go by content, and those for these two are native code.
        if path.read_bytes().lstrip().startswith((b"%PDF", b"PK")):
            return False
    return True
