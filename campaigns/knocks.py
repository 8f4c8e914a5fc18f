"""A knock is a browser's request to be let back into a player's seat. A GM answers it."""

from collections.abc import Iterable
from time import time
from typing import NamedTuple

from django.utils.translation import gettext as _

from . import limits
from .access import vacate
from .models import Seat, new_code
from .refusals import LimitError

MOST_AT_A_SEAT = 3
LIFETIME_SECONDS = 30 * limits.MINUTE
RATE = limits.Rate("knocks", 100, 10 * limits.MINUTE)
TAG_LENGTH = 4


class Knock(NamedTuple):
    tag: str
    """Shown on the phone and to the GM, who can then tell whose request it is."""
    digest: str
    made: float

    @property
    def has_lapsed(self) -> bool:
        return abs(time() - self.made) > LIFETIME_SECONDS


def at(seat: Seat) -> list[Knock]:
    return [Knock(**stored) for stored in seat.knocks]


def keep(seat: Seat, knocks: Iterable[Knock]) -> None:
    """The write that this is part of saves the seat."""
    seat.knocks = [each._asdict() for each in knocks]


def find(seats: Iterable[Seat], digest: str) -> tuple[Seat, Knock] | None:
    """What this browser is waiting for."""
    waiting = ((seat, each) for seat in seats for each in at(seat) if not each.has_lapsed)
    return next(((seat, each) for seat, each in waiting if each.digest == digest), None)


def withdraw(seats: Iterable[Seat], digest: str) -> None:
    """Any that have lapsed go too."""
    for seat in seats:
        keep(seat, [each for each in at(seat) if each.digest != digest and not each.has_lapsed])


def add(seat: Seat, digest: str) -> None:
    others = at(seat)
    if len(others) >= MOST_AT_A_SEAT:
        raise LimitError(_("Too many phones are asking for this seat. Ask your GM to answer them."))
    while (tag := new_code()[:TAG_LENGTH]) in {each.tag for each in others}:
        pass
    keep(seat, [*others, Knock(tag, digest, time())])


def let_in(seat: Seat, knock: Knock) -> None:
    """The seat moves, so its owner would notice an impostor. Rival knocks are turned away."""
    vacate(seat)
    seat.devices.create(digest=knock.digest)
    keep(seat, [])
