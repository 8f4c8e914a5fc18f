"""The parts that tell of people arriving at a table."""

from collections.abc import Iterator

from campaigns.models import Seat

from .parts import Contents, Part


def for_everyone(contents: Contents) -> Iterator[Part]:
    sitting = contents.sitting
    for seat in sitting.seats.values():
        if seat.role == Seat.Role.PLAYER and not sitting.characters_of(seat):
            content = contents.plain("newcomer", seat.pk, seat_id=seat.pk, player=seat.name)
            yield Part("newcomers", f"newcomer-{seat.pk}", seat.pk, content)


def for_seat(contents: Contents, seat: Seat) -> Iterator[Part]:
    table = contents.sitting.table
    if seat.role == Seat.Role.TV and table.open_to_newcomers and not table.archived:
        content = contents.plain("invitation", code=table.join_code)
        yield Part("invitation", "the-invitation", 0, content)
