"""A play in the order in which it happened, for a card or the recap to tell."""

from collections.abc import Collection
from dataclasses import dataclass, field

from moves.engine.state import Line, Play


@dataclass
class Stretch:
    """Lines that follow one another within one act, or outside any."""

    act: int | None
    begins: bool = False
    lines: list[Line] = field(default_factory=list)


def _beginnings(play: Play) -> list[int]:
    """How many lines came before each act. Where that wasn't stored, its first line tells."""
    firsts = {line.act: place for place, line in reversed(list(enumerate(play.lines)))} | {0: 0}
    places = [len(play.lines)]
    for index, act in reversed(list(enumerate(play.acts))):
        own = firsts.get(index, places[0]) if act.after_lines is None else act.after_lines
        places.insert(0, min(own, places[0]))
    return places[:-1]


def events(play: Play) -> list[tuple[int, int | Line]]:
    """Each act's index and each line, with the number of lines before it."""
    acts: list[tuple[int, int | Line]] = [(at, act) for act, at in enumerate(_beginnings(play))]
    return sorted([*acts, *enumerate(play.lines)], key=lambda event: event[0])


def stretches(play: Play, confidants: Collection[str]) -> list[Stretch]:
    """`confidants` are the characters whose whispers the reader may hear."""
    found: list[Stretch] = []
    for _place, event in events(play):
        if isinstance(event, int):
            found.append(Stretch(event, begins=True))
        elif not event.private_to or event.private_to in confidants:
            if not found or found[-1].act != event.act:
                found.append(Stretch(event.act))
            found[-1].lines.append(event)
    return found
