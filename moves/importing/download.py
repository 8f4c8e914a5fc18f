"""Keeps account of a download's files: which were read, and why the others weren't."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from moves.files import FileError

from .kinds import ILLUSTRATED_ENDINGS, is_hidden, is_text
from .limits import Budget, LimitError
from .transcripts import Skipped
from .unpacking import Entry

_MOST_TEXT_ROWS = 8
_MOST_OTHER_ROWS = 2
"""For one reason. With more, files are counted by folder. A GM is likelier to miss a text."""
_DEEPEST = 8


class Download:
    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.budget = Budget()
        self.warnings: list[str] = []
        self._counted: set[Entry] = set()
        self._used: set[Entry] = set()
        self._reasons: dict[Entry, str] = {}
        self._notes: list[Skipped] = []
        for entry in entries:
            if entry.fault:
                self.use([entry])
                self.warn(entry.name, reason(entry.name, entry.fault))
        self.visible = [each for each in self.left() if each.named or not is_hidden(each.inner)]

    def left(self) -> list[Entry]:
        """Those that are neither used nor skipped yet."""
        return [each for each in self.entries if not (each in self._used or each in self._reasons)]

    def reserve(self, entries: Iterable[Entry]) -> None:
        """Refuses files that pass a limit, before any of them is read."""
        for entry in entries:
            if entry not in self._counted:
                self._counted.add(entry)
                illustrated = entry.ending in ILLUSTRATED_ENDINGS
                spend = self.budget.spend_illustrated if illustrated else self.budget.spend
                spend(entry.name, entry.size)

    def peek(self, entry: Entry) -> bytes:
        """Reads a file that may turn out to be of no use."""
        self.reserve([entry])
        return entry.load()

    def read(self, entry: Entry) -> bytes:
        self.use([entry])
        return self.peek(entry)

    def use(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            self._used.add(entry)
            self._reasons.pop(entry, None)

    def skip(self, entries: Iterable[Entry], why: str) -> None:
        for entry in entries:
            self._reasons.setdefault(entry, why)

    def skip_as_one(self, name: str, entries: Iterable[Entry], why: str) -> None:
        """For files that mean nothing apart, such as a database's."""
        self.use(entries)
        self._notes.append(Skipped(file=name, why=why))

    def warn(self, name: str, why: str) -> None:
        """Of a loss that the GM should hear about, and not only find in the list."""
        self._notes.append(Skipped(file=name, why=why))
        self.warnings.append(f"{name}: {why}")

    @contextmanager
    def trying(self, entry: Entry) -> Iterator[None]:
        """A fault costs only this file, unless it was given by itself."""
        try:
            yield
        except FileError as error:
            if entry.named or isinstance(error, LimitError):
                raise
            self.use([entry])
            self.warn(entry.name, reason(entry.name, error))

    def skipped(self) -> tuple[Skipped, ...]:
        by_reason = defaultdict(list)
        for entry, why in self._reasons.items():
            by_reason[why].append(entry)
        rows = [
            Skipped(file=name, why=why) for why, alike in by_reason.items() for name in _rows(alike)
        ]
        return (*self._notes, *rows)


def reason(name: str, error: FileError) -> str:
    """An error's message, without the name of its file."""
    found = re.fullmatch(rf"{re.escape(name)}(?::(\d+))?: (.*)", str(error), re.DOTALL)
    if found and found[1]:
        return _("Line %(line)s: %(problem)s") % {"line": found[1], "problem": found[2]}
    return found[2] if found else str(error)


def _rows(entries: list[Entry]) -> list[str]:
    """Each file, or else the deepest folders that make a short list."""
    most = _MOST_TEXT_ROWS if any(is_text(each.inner) for each in entries) else _MOST_OTHER_ROWS
    paths = [each.path for each in entries]
    if len(paths) <= most:
        return sorted(map(str, paths))
    groups: dict[tuple[str, ...], list[PurePosixPath]] = {(): paths}
    for depth in range(1, _DEEPEST):
        finer = defaultdict(list)
        for path in paths:
            finer[path.parts[:-1][:depth]].append(path)
        if len(finer) > most:
            break
        groups = finer
    rows: list[str] = []
    spare = most - len(groups)
    for folder, files in sorted(groups.items(), key=lambda group: len(group[1])):
        if len(files) - 1 <= spare:
            rows += map(str, files)
            spare -= len(files) - 1
        else:
            details = {"folder": "/".join(folder) or ".", "count": len(files)}
            rows.append(_("%(folder)s/ (%(count)d files)") % details)
    return sorted(rows)
