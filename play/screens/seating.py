"""The parts that tell of people arriving at a table."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from campaigns import knocks, limits
from campaigns.models import Seat
from moves.names import as_read

from .parts import Contents, Part

# Before any ruling, since its asker can do nothing until it is answered.
FIRST_IN_THE_INBOX = -limits.MOST_SEATS * knocks.MOST_AT_A_SEAT


def for_everyone(contents: Contents) -> Iterator[Part]:
    view = contents.view
    for seat in view.seats.values():
        if seat.role == Seat.Role.PLAYER and not view.characters_of(seat):
            content = contents.plain("newcomer", seat.pk, seat_id=seat.pk, player=seat.name)
            yield Part("newcomers", f"newcomer-{seat.pk}", seat.pk, content)


def for_viewer(contents: Contents) -> Iterator[Part]:
    table, seat = contents.view.table, contents.view.viewer
    if seat.role == Seat.Role.TV and table.open_to_newcomers and not table.archived:
        content = contents.plain("invitation", code=table.join_code)
        yield Part("invitation", "the-invitation", 0, content)
    yield from _knocks(contents)
    if seat.is_gm:
        yield from _namesakes(contents)


def _knocks(contents: Contents) -> Iterator[Part]:
    view = contents.view
    waiting = ((seat, each.tag) for seat in view.seats.values() for each in knocks.at(seat))
    for place, (seat, tag) in enumerate(waiting):
        names = tuple(view.world.sheets[each.key].name for each in view.characters_of(seat))
        content = contents.plain(
            "knock", (seat.pk, tag), seat_id=seat.pk, player=seat.name, tag=tag, characters=names
        )
        yield Part("inbox", f"knock-{seat.pk}-{tag}", FIRST_IN_THE_INBOX + place, content)


@lru_cache(maxsize=1024)
def _repeated(names: tuple[str, ...]) -> tuple[str, ...]:
    counts = Counter(map(as_read, names))
    return tuple({as_read(name): name for name in names if counts[as_read(name)] > 1}.values())


def _namesakes(contents: Contents) -> Iterator[Part]:
    """However they came about. NPCs may share a name, as a band of goblins would."""
    names = tuple(each.name for each in contents.view.world.sheets.values() if not each.npc)
    for place, name in enumerate(_repeated(names)):
        content = contents.plain("namesakes", place, character=name)
        yield Part("newcomers", f"namesakes-{place}", -1 - place, content)
