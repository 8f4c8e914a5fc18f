"""How much one import takes. Each limit is far above a whole rulebook."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.files import FileError

MB = 1_000_000
MOST_ZIP_BYTES = 50 * MB
MOST_FILE_BYTES = 20 * MB
MOST_TOTAL_BYTES = 50 * MB
MOST_FILES = 10_000
MOST_MOVES = 5_000
MOST_LINES = 100_000
MOST_CHARACTERS = 2_000_000
"""These two are for one text file or paste."""
MOST_HTML = 200_000
"""Characters in one field of a Foundry item."""


@dataclass
class Budget:
    """Counts the files of one import, each before it is unpacked or parsed."""

    files: int = 0
    size: int = 0

    def spend(self, name: str, size: int) -> None:
        self.files += 1
        self.size += size
        if size > MOST_FILE_BYTES:
            raise too_large(name, MOST_FILE_BYTES)
        if self.files > MOST_FILES:
            raise too_many_files(name)
        if self.size > MOST_TOTAL_BYTES:
            message = _("Unpacked, the files come to more than %d MB.") % (MOST_TOTAL_BYTES // MB)
            raise FileError(name, message)


def too_large(name: str, most: int) -> FileError:
    return FileError(name, _("It is larger than %d MB.") % (most // MB))


def too_many_files(name: str) -> FileError:
    return FileError(name, _("One import takes at most %d files.") % MOST_FILES)


def check_move_count(name: str, count: int) -> None:
    if count > MOST_MOVES:
        raise FileError(name, _("One import takes at most %d moves.") % MOST_MOVES)


def most_values(text: str) -> int:
    """What YAML may expand to through its aliases: in line with its size, however many files."""
    return 1_000 + len(text)
