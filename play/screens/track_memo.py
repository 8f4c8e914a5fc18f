"""Answers about a sheet, kept for as long as the tracks that they read are unchanged.

Most changes to a sheet are to one track, which few of its moves look at.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, TypeVar

Answer = TypeVar("Answer")
_EVERY = None


class WatchedTracks(Mapping[str, int]):
    """Stands in for a sheet's `tracks`. It is no `dict`, so nothing can read it unseen."""

    def __init__(self, tracks: Mapping[str, int], known: dict[Hashable, Any]) -> None:
        """`known` is shared by sheets that differ in nothing but their tracks."""
        self._tracks, self._known = tracks, known
        self._read = set[str | None]()

    def __getitem__(self, key: str) -> int:
        self._read.add(key)
        return self._tracks[key]

    def __iter__(self) -> Iterator[str]:
        self._read.add(_EVERY)
        return iter(self._tracks)

    def __len__(self) -> int:
        return len([*iter(self)])

    def _value(self, key: str | None) -> object:
        return self._tracks if key is _EVERY else self._tracks.get(key)

    def recall(self, question: Hashable, work_out: Callable[[], Answer]) -> Answer:
        """One question may ask another, and then depends on all that the other read."""
        answer: Answer
        read, answer = self._known.get(question, (None, None))
        if read is None or (read and read != {key: self._value(key) for key in read}):
            outer, self._read = self._read, set()
            answer = work_out()
            read, self._read = {key: self._value(key) for key in self._read}, outer
            self._known[question] = read, answer
        self._read.update(read)
        return answer
