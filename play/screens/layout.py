"""Which parts make each viewer's screen, and where they go."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from functools import lru_cache, partial
from typing import Any

from django.utils.translation import get_language

from campaigns.models import Seat
from characters import display
from characters.faces import Face
from moves.engine import Actor, Game, Hand, Modifier, Play, Sheet, Situation, World, find, needs

from ..consequences import inbox
from ..table_state import TableState
from ..talk import box
from ..translated_views import translated_views_of
from ..visibility import EVERYONE, TableView
from . import dashboard, gmless, log, move_list, scene, seating, stage
from .parts import Bundle, Contents, Made, Part, Screen, Screens, unpacked
from .touched import Touched, sums_up_plays

ABOVE_EVERY_PLAY = -1


def screens(state: TableState, audiences: Mapping[str, Seat] | None = None) -> Screens:
    if audiences is None:
        audiences = {seat.audience: seat for seat in state.seats.values()}
    return _screens(state, audiences, _party, _for_viewer)


def touched_screens(state: TableState, audiences: Mapping[str, Seat], touched: Touched) -> Screens:
    """Only those of their parts that can show what was touched."""
    members = partial(_members, keys=touched.sheets) if touched.sheets else None
    idle: Set[str] = frozenset()
    if touched.plays.isdisjoint(state.plays) and not state.world.withheld:
        # Before a new play, a phone has nothing of it, and of others' sheets only what all have.
        players = {state.characters[key].player_id for key in touched.sheets}
        phones = {name: seat for name, seat in audiences.items() if not sums_up_plays(seat)}
        idle = {name for name, seat in phones.items() if seat.pk not in players}
    return _screens(state, audiences, members, partial(_touched_for_viewer, touched), idle)


def _screens(
    state: TableState,
    audiences: Mapping[str, Seat],
    for_everyone: Callable[[TableView], dict[str, Part]] | None,
    for_viewer: Callable[[Contents], Iterator[Part | Bundle]],
    idle: Set[str] = frozenset(),
) -> Screens:
    made: Made = {}
    seen_by = translated_views_of(state)
    common = for_everyone(seen_by(EVERYONE)) if for_everyone else {}
    found: dict[str, Screen] = dict.fromkeys(idle, common)
    for audience, seat in audiences.items():
        if audience in idle:
            continue
        view = seen_by(seat)
        own = {part.id: part for part in for_viewer(Contents(view, made))}
        # A player who has spent in secret no longer has what everyone else still sees.
        is_apart = view.world.withheld and view.at_hand is not view.world
        found[audience] = (for_everyone(view) if for_everyone and is_apart else common) | own
    return found


def parts_of(view: TableView) -> list[Part]:
    own = {part.id: part for part in unpacked(_for_viewer(Contents(view)))}
    return list((_party(view) | own).values())


def _for_viewer(contents: Contents) -> Iterator[Part | Bundle]:
    yield from _table(contents)
    yield from seating.for_viewer(contents)
    yield from box.parts(contents)
    if contents.view.own.directs:
        yield from scene.parts(contents)
    if contents.view.viewer.is_gm:
        yield from dashboard.parts(contents)
    if contents.view.viewer.role == Seat.Role.TV:
        yield from stage.parts(contents)
    if contents.view.viewer.role == Seat.Role.PLAYER:
        yield from _in_hand(contents)
        yield from gmless.parts(contents)
    yield Bundle("urgent", partial(_urgent, contents), (contents.view.world, contents.view.own))
    yield from log.bundles_of(contents, contents.view.plays)


def _touched_for_viewer(touched: Touched, contents: Contents) -> Iterator[Part | Bundle]:
    view, seat = contents.view, contents.view.viewer
    if seat.is_gm:
        yield from inbox.parts(contents, filter(view.plays.__contains__, touched.misses))
    elif seat.role == Seat.Role.TV:
        yield from stage.parts(contents)
    elif seat.held_by_id:
        yield from gmless.parts(contents)
    if not touched.sheets.isdisjoint(view.own.characters):
        yield from _in_hand(contents, has_changed=True)
    if (seat.is_gm and touched.sheets) or not touched.sheets.isdisjoint(view.own.characters):
        yield from _urgent(contents, view.world, view.own, touched.sheets)
    yield from log.bundles_of(contents, filter(view.plays.__contains__, touched.plays))


def _table(contents: Contents) -> Iterator[Part]:
    table = contents.view.table
    yield Part("title", "the-title", 0, contents.plain("table_name", name=table.name))
    if table.paused:
        yield Part("pause", "the-pause", 0, contents.plain("pause"))
    if table.archived:
        yield Part("archived", "the-archive", 0, contents.plain("archived"))


def _member(
    game: Game, sheet: Sheet, face: Face, seat_id: int | None = None, player: str = ""
) -> dict[str, Any]:
    glance = _glance(game, sheet, get_language())
    return {**glance, "face": face, "seat_id": seat_id, "player": player}


@lru_cache(maxsize=move_list.LISTS_KEPT)
def _glance(game: Game, sheet: Sheet, _language: str | None) -> dict[str, Any]:
    """For the party list and the phone's header, and then for the write that changes them."""
    return display.glance(game, sheet)


def _holdings(game: Game, modifiers: tuple[Modifier, ...]) -> dict[str, Any]:
    return {"piles": display.piles(game, modifiers)}


def _slot_of(sheet: Sheet) -> str:
    if sheet.shared:
        return "shared"
    return "retired" if sheet.retired else "party"


def _party(view: TableView) -> dict[str, Part]:
    contents, world = Contents(view), view.at_hand
    found = [*seating.for_everyone(contents), *scene.parts(contents)]
    if modifiers := world.modifiers:
        content = contents.built("holdings", None, _holdings, view.game, modifiers)
        found.append(Part("holdings", "table-holdings", 0, content))
    return {part.id: part for part in found} | _members(view, world.sheets)


def _members(view: TableView, keys: Iterable[Actor]) -> dict[str, Part]:
    contents, game, found = Contents(view), view.game, []
    for key in keys:
        sheet = view.at_hand.sheets[key]
        if sheet.unfinished or (sheet.npc and not sheet.shared):
            continue
        seat = view.seats.get(view.characters[key].player_id or 0)
        player = (seat.pk, seat.name) if seat else (None, "")
        face = view.characters[key].face
        content = contents.built("member", key, _member, game, sheet, face, *player)
        found.append(Part(_slot_of(sheet), f"member-{key}", int(key), content))
    return {part.id: part for part in found}


def _urgent(
    contents: Contents, world: World, hand: Hand, only: Set[Actor] | None = None
) -> Iterator[Part]:
    """Moves that can't be overlooked: pinned on their player's screen, and told to the GM."""
    game = contents.view.game
    for sheet in (each for each in world.pcs if only is None or each.id in only):
        if not (game.urgent_moves and (hand.gm or sheet.id in hand.characters)):
            continue
        for move in needs.pressing(Situation(game, Play(), world), sheet.id):
            track = find(game.tracks, move.needs_track)
            part_id = f"urgent-{sheet.id}-{move.key}"
            content = contents.plain(
                "urgent",
                (part_id, hand.gm),
                key=sheet.id,
                name=sheet.name,
                face=contents.view.characters[sheet.id].face,
                move=move,
                track=track and track.label,
                value=track and sheet.value(track),
                for_gm=hand.gm,
            )
            yield Part("reminders" if hand.gm else "turn", part_id, ABOVE_EVERY_PLAY, content)


def _in_hand(contents: Contents, *, has_changed: bool = False) -> Iterator[Part | Bundle]:
    view, game, seat = contents.view, contents.view.game, contents.view.viewer
    character = view.in_hand(seat)
    if character is None:
        content = contents.plain("no_character", seat.pk, seat_id=seat.pk)
        yield Part("moves", "no-character", 0, content)
        return
    key, sheets = character.key, view.at_hand.sheets
    status = contents.built("status", key, _member, game, sheets[key], character.face)
    yield Part("status", "own-status", 0, status)
    yield Part("sheet", f"sheet-{key}", 0, contents.plain("own_sheet", key, key=key))
    own = [(each.key, sheets[each.key].name) for each in view.finished_by(seat)]
    if len(own) > 1:
        yield Part(
            "switcher", "own-characters", 0, contents.plain("switcher", key, own=own, current=key)
        )
    if sheets[key].retired:
        content = contents.plain("retired", key, name=sheets[key].name, seat_id=seat.pk)
        yield Part("moves", "own-retirement", 0, content)
        return
    standpoint = move_list.Standpoint.of(view.at_hand, key)
    yield move_list.bundle(view.table.slug, game, standpoint, has_changed=has_changed)
