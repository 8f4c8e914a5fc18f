"""The scene, and what is in it."""

from collections.abc import Iterator

from .parts import Bundle, Contents, Part


def parts(contents: Contents) -> Iterator[Part | Bundle]:
    yield from _clocks(contents)


def _clocks(contents: Contents) -> Iterator[Part]:
    for key, clock in contents.view.clocks.items():
        pips = [place < clock.filled for place in range(clock.size)]
        gauge = {"pips": pips, "text": f"{clock.filled}/{clock.size}"}
        values = {"key": key, "name": clock.name, "secret": clock.secret, "gauge": gauge}
        yield Part("clocks", f"clock-{key}", key, contents.plain("clock", key, **values))
