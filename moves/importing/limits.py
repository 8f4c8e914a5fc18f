"""How much one import takes. Each limit is far above a whole rulebook."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.files import FileError

MB = 1_000_000
MOST_ZIP_BYTES = 500 * MB
MOST_LISTED = 100_000
"""Files in a download, whether or not they are read."""
MOST_FILE_BYTES = 40 * MB
MOST_TOTAL_BYTES = 100 * MB
MOST_FILES = 10_000
"""These three count only what is read, and so no pictures."""
MOST_ILLUSTRATED_BYTES = 400 * MB
"""PDFs and Word files together. Their size is in their pictures, so they are counted apart."""
MOST_SCRIPT_BYTES = 4 * MB
"""All the scripts that are parsed for one sheet."""
MOST_MOVES = 5_000
MOST_LINES = 200_000
MOST_CHARACTERS = 4_000_000
"""These two are for one text file or paste."""
MOST_HTML = 200_000
"""Characters in one field of a Foundry item."""


class LimitError(FileError):
    """It refuses the whole import, where another fault costs only its file."""


@dataclass
class Budget:
    """Counts the files of one import, each before it is unpacked or parsed."""

    files: int = 0
    size: int = 0
    illustrated_size: int = 0

    def spend(self, name: str, size: int) -> None:
        if size > MOST_FILE_BYTES:
            raise too_large(name, MOST_FILE_BYTES)
        self._count(name)
        self.grow(name, size)

    def grow(self, name: str, size: int) -> None:
        """For a file that unpacks further as it is read."""
        self.size += size
        if self.size > MOST_TOTAL_BYTES:
            raise _too_much(name, MOST_TOTAL_BYTES)

    def spend_illustrated(self, name: str, size: int) -> None:
        if size > MOST_ILLUSTRATED_BYTES:
            raise too_large(name, MOST_ILLUSTRATED_BYTES)
        self._count(name)
        self.illustrated_size += size
        if self.illustrated_size > MOST_ILLUSTRATED_BYTES:
            raise _too_much(name, MOST_ILLUSTRATED_BYTES)

    def _count(self, name: str) -> None:
        self.files += 1
        if self.files > MOST_FILES:
            raise too_many_files(name)


def _too_much(name: str, most: int) -> FileError:
    return LimitError(name, _("Unpacked, the files come to more than %d MB.") % (most // MB))


def too_large(name: str, most: int) -> FileError:
    return LimitError(name, _("It is larger than %d MB.") % (most // MB))


def too_many_files(name: str) -> FileError:
    return LimitError(name, _("One import takes at most %d files.") % MOST_FILES)


def too_many_listed(name: str) -> FileError:
    return LimitError(name, _("A download holds at most %d files.") % MOST_LISTED)


def check_move_count(name: str, count: int) -> None:
    if count > MOST_MOVES:
        raise LimitError(name, _("One import takes at most %d moves.") % MOST_MOVES)


def most_values(text: str) -> int:
    """What YAML may expand to through its aliases: in line with its size, however many files."""
    return 1_000 + len(text)
