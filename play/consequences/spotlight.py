"""Who hasn't had the spotlight lately. The dashboard asks now and then, so no roll pays for it."""

from datetime import datetime, timedelta
from typing import NamedTuple

from django.http import HttpResponse
from django.utils import timezone

from characters.models import Character

from ..models import Appearance
from ..views.base import Visit, gm_read_only
from ..visibility import TableView

MOVES_SAT_OUT = 6
TIME_SAT_OUT = timedelta(minutes=15)
"""Either is enough. Time runs to the table's latest move, so a break leaves nobody out."""
MOST_READ = 500


class Overlooked(NamedTuple):
    character: Character
    moves: int
    """How many have been made without them."""
    since: datetime | None
    """Their last move, if they have been in one lately."""

    @property
    def minutes(self) -> int:
        return (timezone.now() - self.since) // timedelta(minutes=1) if self.since else 0


def overlooked(view: TableView) -> list[Overlooked]:
    """The characters with a player whom tonight's moves have passed by, the longest first."""
    tonight = Appearance.objects.filter(play__table=view.table, play__night=view.table.night)
    newest = tonight.exclude(move="").order_by("-play__number")[:MOST_READ]
    rows = list(newest.values_list("character", "play__number", "play__created"))
    began = {number: created for _who, number, created in rows}
    latest = {who: number for who, number, _created in reversed(rows)}
    found = []
    for character in (view.characters[sheet.id] for sheet in view.world.pcs):
        own = latest.get(character.pk, 0)
        others = [created for number, created in began.items() if number > own]
        if character.player_id and others:
            waited = others[0] - began.get(own, others[-1])
            if len(others) >= MOVES_SAT_OUT or waited >= TIME_SAT_OUT:
                found.append(Overlooked(character, len(others), began.get(own)))
    return sorted(found, key=lambda each: -each.moves)


@gm_read_only
def panel(visit: Visit) -> HttpResponse:
    return visit.render("consequences/spotlight.html", {"overlooked": overlooked(visit.view)})
