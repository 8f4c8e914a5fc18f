"""The little that a table's state holds of its notebook: a leaf for each page that is in play."""

from typing import NamedTuple

from django.db.models import F, Q

from campaigns.models import Table
from moves.engine import NOBODY, Actor, rules

from .countdowns import Step
from .models import Page

MOST_TEXT = 700
MOST_SECRET = 240


class Leaf(NamedTuple):
    key: str = ""
    kind: str = ""
    name: str = ""
    text: str = ""
    picture: str = ""
    actor: Actor = NOBODY
    """Each of an NPC's copies has a leaf."""
    clock: int | None = None
    steps: tuple[Step, ...] = ()
    secret: str = ""
    npc: rules.Npc | None = None
    table: rules.RollTable | None = None

    @property
    def size(self) -> int:
        return len(repr(self))


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0] + "…"


def _leaf(page: Page) -> Leaf:
    return Leaf(
        key=page.key,
        kind=page.kind,
        name=page.name,
        text=_cut(page.text, MOST_TEXT),
        picture=page.picture,
        actor=Actor(str(vars(page)["actor"] or "")),
        clock=page.clock_id,
        steps=page.steps if page.kind == Page.Kind.THREAT else (),
        secret=_cut(page.secret, MOST_SECRET),
        npc=page.npc if page.kind == Page.Kind.NPC else None,
        table=page.roll_table if page.kind == Page.Kind.TABLE else None,
    )


def leaves_of(table: Table) -> tuple[Leaf, ...]:
    in_play = Q(shown=True) | Q(clock__isnull=False) | Q(on_a_miss=True) | Q(retired=False)
    pages = table.pages.annotate(actor=F("cast"), retired=F("cast__retired")).filter(in_play)
    return tuple(map(_leaf, pages.order_by("pk", "actor")))
