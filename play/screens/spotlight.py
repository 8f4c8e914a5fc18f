"""Who hasn't acted lately."""

from collections.abc import Iterator

from .parts import Bundle, Contents, Part


def parts(contents: Contents) -> Iterator[Part | Bundle]:
    yield from ()
