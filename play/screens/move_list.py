"""A character's list of moves."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import chain, takewhile
from operator import itemgetter
from typing import Any, NamedTuple

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from moves import engine
from moves.engine import (
    Actor,
    Game,
    Move,
    Play,
    Sheet,
    Situation,
    World,
    kinds,
    needs,
    owning,
    queries,
    rules,
    state,
)
from moves.revisions import GAMES_KEPT

from .parts import TEMPLATE, Bundle, Content, Part
from .track_memo import WatchedTracks

LISTS_KEPT = 2048
MOST_WITHOUT_SEARCH = 16


@dataclass(frozen=True)
class Row:
    move: engine.Move
    actor: Actor
    badge: str
    tone: str
    hindrance: str
    heading: str
    uses: str = ""
    pinned: bool = False
    place: int = 0


Listed = tuple[Row, str, int]
"""With its heading and its place."""


def _badge(situation: Situation, move: engine.Move, actor: Actor) -> tuple[str, str]:
    if move.roll is None:
        return _("no roll"), "quiet"
    entries = situation.world.sheets[actor].entries.get(move.needs_field, ())
    act = needs.blank_act(situation, move, actor)
    act.entry = entries[0] if entries else None
    act.hooks = needs.standing_hooks(situation, act)
    hooks, has_gm = situation.hooks(act), not situation.world.no_gm
    if move.roll.rating == "picked" and not any(hook.hook_stat for hook in hooks):
        if isinstance(queries.opening_of(move, act).ruling, kinds.Choose) and has_gm:
            return _("%s picks") % situation.game.gm_word, "gm"
        return _("you pick"), ""
    if move.roll.rating in ("chosen", "number"):
        return _("you pick") if move.roll.rating == "chosen" else _("you say"), ""
    if move.roll.rating == "tie":
        return rules.label_of(situation.game.every_tie, move.roll.tie), ""
    act.factors = tuple(
        state.Factor(source=step.text, effect=step.effect, amount=step.amount)
        for hook in hooks
        for step in hook.start
        if isinstance(step, kinds.Bonus) and situation.applies(step, act)
    )
    plan = situation.plan(move.roll, act)
    tone = "penalty" if any(factor.is_penalty for factor in plan.factors) else ""
    return plan.summary_beside(move.name), tone


def uses_label(situation: Situation, move: Move, actor: Actor) -> str:
    left = needs.uses_left(situation, move, actor) if move.uses else None
    return _("%(left)d of %(uses)d left") % {"left": left, "uses": move.uses} if left else ""


@lru_cache(maxsize=LISTS_KEPT)
def _blank(key: Actor, *, npc: bool) -> Sheet:
    return Sheet(id=key, name="", npc=npc)


class Standpoint(NamedTuple):
    """All that a list of moves depends on. Of other characters, only who exists matters."""

    actor: Actor
    sheet: Sheet | None
    table_holds: tuple[engine.Modifier, ...]
    others: tuple[Actor, ...]
    npcs: tuple[Actor, ...] = ()
    shared: tuple[Sheet, ...] = ()
    no_gm: bool = False

    @classmethod
    def of(cls, world: World, actor: Actor) -> "Standpoint":
        sheet = world.sheets.get(actor)
        others = tuple(each.id for each in world.pcs if each.id != actor)
        # An NPC matters only as the far end of a tie.
        tied = sheet and (sheet.bonds or sheet.ties or sheet.tie_words)
        npcs = tuple(key for key, each in world.sheets.items() if each.npc) if tied else ()
        return cls(actor, sheet, world.modifiers, others, npcs, tuple(world.shared), world.no_gm)

    @property
    def world(self) -> World:
        blanks = (_blank(key, npc=key in self.npcs) for key in self.others + self.npcs)
        sheets = (*blanks, *self.shared, *filter(None, [self.sheet]))
        return World({sheet.id: sheet for sheet in sheets}, self.table_holds, no_gm=self.no_gm)


def _is_own(move: engine.Move) -> bool:
    return bool(move.playbook or move.taken)


def _by_group(moves: Iterable[engine.Move]) -> list[engine.Move]:
    """So that a heading comes once, where its first move is."""
    groups: dict[str, list[engine.Move]] = {}
    for move in moves:
        groups.setdefault(move.group, []).append(move)
    return [*chain.from_iterable(groups.values())]


class _Order(NamedTuple):
    """Of a game's moves. A character's own follow its first group, ahead of the seldom used."""

    places: dict[str, int]
    one_offs_at: int
    common: tuple[str, ...]
    given_by: dict[str, list[str]]
    """By a playbook's or a move's key: those of the moves that may come with it."""


@lru_cache(maxsize=GAMES_KEPT)
def _order_of(game: Game) -> _Order:
    common = _by_group(move for move in game.moves if not _is_own(move))
    first = [*takewhile(lambda move: move.group == common[0].group, common)]
    ahead = [*first, *filter(_is_own, game.moves)]
    places = {move.key: place for place, move in enumerate((*ahead, *common[len(first) :]))}
    given_by: dict[str, list[str]] = {}
    for move in filter(_is_own, game.moves):
        for source in filter(None, (move.playbook, *move.comes_with)):
            given_by.setdefault(source, []).append(move.key)
    return _Order(places, len(ahead), tuple(move.key for move in common), given_by)


def _placed(game: Game, sheet: Sheet, shared: Iterable[Sheet] | None) -> list[tuple[int, Move]]:
    """The moves that these sheets may have, or with `None` all, each with its place in a list.

    That is among all the game's moves, so one which comes or goes shifts no other.
    """
    order, one_offs = _order_of(game), [m.but(group=_("Yours alone")) for m in sheet.one_offs]
    keys: Iterable[str] = order.places
    if shared is not None:
        held = [key for each in (sheet, *shared) for key in (each.playbook, *each.moves)]
        given = (key for source in held for key in order.given_by.get(source, ()))
        keys = order.places.keys() & {*order.common, *held, *given}
    found = [*enumerate(one_offs, order.one_offs_at)]
    for key in keys:
        place = order.places[key]
        found.append((place + len(one_offs) * (place >= order.one_offs_at), game.moves_by_key[key]))
    return sorted(found, key=itemgetter(0))


def _unplaced_row(situation: Situation, move: Move, actor: Actor) -> Row | None:
    game, world = situation.game, situation.world
    sheet = world.sheets.get(actor) or Sheet(id=actor, name="")
    if _is_own(move) and actor != engine.GM and not owning.has_move(game, world, sheet, move):
        return None
    # Their own move would be missed, so it stays, with the reason.
    if (unmet := needs.unmet_need(situation, move, actor)) and not _is_own(move):
        return None
    hindrance = unmet or needs.hindrance(situation, move, actor)
    if hindrance and move.use == "offered":
        return None
    badge, tone = _badge(situation, move, actor) if actor != engine.GM else ("", "")
    pinned = move.key in sheet.pins and move.use != "offered"
    return Row(move, actor, badge, tone, hindrance, "", uses_label(situation, move, actor), pinned)


def _in_order(game: Game, world: World, actor: Actor, *uses: str) -> list[tuple[int, Move]]:
    """Offered moves come first, since they appear only when they matter."""
    sheet = world.sheets.get(actor) or Sheet(id=actor, name="")
    placed = _placed(game, sheet, None if actor == engine.GM else world.shared)
    wanted = (each for each in placed if each[1].use in uses)
    return sorted(wanted, key=lambda each: each[1].use != "offered")


def _listed(
    moves: Iterable[tuple[int, Move]], row_of: Callable[[Move], Row | None]
) -> Iterator[Listed]:
    group = ""
    for place, move in moves:
        if row := row_of(move):
            heading = ""
            if move.group != group and move.use != "offered" and not row.pinned:
                heading = group = move.group
            yield row, heading, place


def rows(game: Game, world: World, actor: Actor, *uses: str) -> list[Row]:
    row_of = partial(_unplaced_row, Situation(game, Play(), world), actor=actor)
    listed = _listed(_in_order(game, world, actor, *uses), row_of)
    return [replace(row, heading=heading, place=place) for row, heading, place in listed]


@lru_cache(maxsize=LISTS_KEPT)
def _known(*_all_but_tracks: Hashable) -> dict[Hashable, Any]:
    return {}


@lru_cache(maxsize=LISTS_KEPT)
def _own_rows(game: Game, standpoint: Standpoint, language: str | None) -> list[Listed]:
    """The list that a write finds is usually the one that the last write left."""
    actor, sheet = standpoint.actor, standpoint.sheet or Sheet(id=standpoint.actor, name="")

    def having(tracks: Mapping[str, int]) -> Standpoint:
        return standpoint._replace(sheet=sheet.model_copy(update={"tracks": tracks}))

    tracks = WatchedTracks(sheet.tracks, _known(game, having({}), language))
    situation = Situation(game, Play(), having(tracks).world)

    def row_of(move: Move) -> Row | None:
        return tracks.recall(move.key, partial(_unplaced_row, situation, move, actor))

    in_order = partial(_in_order, game, situation.world, actor, "player", "offered")
    return [*_listed(tracks.recall(_in_order, in_order), row_of)]


def _in_its_place(row: Row, heading: str, place: int) -> dict[str, Any]:
    return {"row": replace(row, heading=heading, place=place)}


def parts(slug: str, game: Game, standpoint: Standpoint) -> Iterator[Part]:
    return _parts(slug, game, _own_rows(game, standpoint, get_language()))


def bundle(slug: str, game: Game, standpoint: Standpoint, *, has_changed: bool) -> Bundle:
    """A sheet that has changed seldom changes its rows, so then it is those that are compared."""
    if has_changed:
        return Bundle(
            "move-list", _parts, (slug, game, _own_rows(game, standpoint, get_language()))
        )
    return Bundle("move-list", parts, (slug, game, standpoint))


def _parts(slug: str, game: Game, own: list[Listed]) -> Iterator[Part]:
    if len(own) > MOST_WITHOUT_SEARCH:
        yield Part("search", "the-search", 0, Content.of("move_search", slug))
    for place, guide in enumerate(guide for guide in game.guides if guide.on_move_list):
        content = Content.of("guide_link", slug, guide=guide)
        yield Part("guides", f"guide-{guide.key}", place, content)
    template = TEMPLATE.format("move_row")
    for row, heading, place in own:
        slot = "offers" if row.move.use == "offered" else "pins" if row.pinned else "moves"
        content = Content(template, slug, _in_its_place, (row, heading, place))
        yield Part(slot, f"move-{row.actor}-{row.move.key}", place, content)
