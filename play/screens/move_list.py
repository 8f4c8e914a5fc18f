"""A character's list of moves."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from moves import engine
from moves.engine import Act, Actor, Game, Play, Sheet, Situation, World, kinds, needs, queries

from .parts import Content, Part

LISTS_KEPT = 2048


@dataclass(frozen=True)
class Row:
    move: engine.Move
    actor: Actor
    badge: str
    tone: str
    hindrance: str
    heading: str


def _badge(situation: Situation, move: engine.Move, actor: Actor) -> tuple[str, str]:
    if move.roll is None:
        return _("no roll"), "quiet"
    entries = situation.world.sheets[actor].entries.get(move.needs_field, ())
    act = Act(move=move.key, actor=actor, actor_name="", entry=entries[0] if entries else None)
    if move.roll.rating == "picked":
        if isinstance(queries.opening_of(move, act).ruling, kinds.Choose):
            return _("%s picks") % situation.game.gm_word, "gm"
        return _("you pick"), ""
    if move.roll.rating in ("chosen", "number"):
        return _("you pick") if move.roll.rating == "chosen" else _("you say"), ""
    plan = situation.plan(move.roll, act)
    tone = "penalty" if any(factor.is_penalty for factor in plan.factors) else ""
    return plan.summary_beside(move.name), tone


class Standpoint(NamedTuple):
    """All that a list of moves depends on. Of other characters, only who exists matters."""

    actor: Actor
    sheet: Sheet | None
    table_holds: tuple[engine.Modifier, ...]
    others: tuple[Actor, ...]

    @classmethod
    def of(cls, world: World, actor: Actor) -> "Standpoint":
        others = tuple(sheet.id for sheet in world.pcs if sheet.id != actor)
        return cls(actor, world.sheets.get(actor), world.modifiers, others)

    @property
    def world(self) -> World:
        sheets = {key: Sheet(id=key, name="") for key in self.others}
        return World(sheets | ({self.actor: self.sheet} if self.sheet else {}), self.table_holds)


def rows(game: Game, world: World, actor: Actor, *uses: str) -> list[Row]:
    situation, found, group = Situation(game, Play(), world), [], ""
    # Offered moves come first, since they appear only when they matter.
    for move in sorted(game.moves, key=lambda move: move.use != "offered"):
        if move.use in uses and not needs.unmet_need(situation, move, actor):
            badge, tone = _badge(situation, move, actor) if actor != engine.GM else ("", "")
            hindrance = needs.hindrance(situation, move, actor)
            if hindrance and move.use == "offered":
                continue
            heading = move.group if move.group != group and move.use != "offered" else ""
            group = move.group if move.use != "offered" else group
            found.append(Row(move, actor, badge, tone, hindrance, heading))
    return found


@lru_cache(maxsize=LISTS_KEPT)
def _own_rows(game: Game, standpoint: Standpoint, _language: str | None) -> list[Row]:
    """The list that a write finds is usually the one that the last write left."""
    return rows(game, standpoint.world, standpoint.actor, "player", "offered")


def parts(slug: str, game: Game, standpoint: Standpoint) -> Iterator[Part]:
    for place, guide in enumerate(guide for guide in game.guides if guide.on_move_list):
        content = Content.of("guide_link", slug, guide=guide)
        yield Part("guides", f"guide-{guide.key}", place, content)
    order = {move.key: place for place, move in enumerate(game.moves)}
    for row in _own_rows(game, standpoint, get_language()):
        slot = "offers" if row.move.use == "offered" else "moves"
        content = Content.of("move_row", slug, row=row)
        yield Part(slot, f"move-{row.actor}-{row.move.key}", order[row.move.key], content)
