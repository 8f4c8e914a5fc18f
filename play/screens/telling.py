"""A play in the order in which it happened, for a card or the recap to tell."""

from dataclasses import dataclass, field

from moves.engine import Play, state


@dataclass
class Stretch:
    """Lines that follow one another within one act, or outside any."""

    act: int | None
    begins: bool = False
    lines: list[state.Line] = field(default_factory=list)


def events(play: Play) -> list[tuple[int, int | state.Line]]:
    """Each act's index and each line, with the number of lines before it."""
    acts: list[tuple[int, int | state.Line]] = [(a.after_lines, n) for n, a in enumerate(play.acts)]
    return sorted([*acts, *enumerate(play.lines)], key=lambda event: event[0])


def stretches(play: Play) -> list[Stretch]:
    found: list[Stretch] = []
    for _place, event in events(play):
        if isinstance(event, int):
            found.append(Stretch(event, begins=True))
        else:
            if not found or found[-1].act != event.act:
                found.append(Stretch(event.act))
            found[-1].lines.append(event)
    return found
