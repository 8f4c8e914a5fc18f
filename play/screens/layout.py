"""Who sees which parts, and where. Every secret is filtered here or in `log`."""

from collections.abc import Iterator
from typing import Any

from campaigns.models import Seat
from characters import display
from moves.engine import Game, Modifier, Sheet, World, state

from ..sitting import Sitting
from . import log, move_list, seating, urgent
from .parts import Bundle, Contents, Part, Screens, unpacked


def screens(sitting: Sitting) -> Screens:
    contents = Contents(sitting)
    audiences = {seat.audience: seat for seat in sitting.seats.values()}
    party = {part.id: part for part in _party(contents, sitting.world)}
    return {
        audience: (_own_party(contents, seat) or party)
        | {part.id: part for part in _for_seat(contents, seat)}
        for audience, seat in audiences.items()
    }


def parts(contents: Contents, seat: Seat) -> list[Part]:
    party = _own_party(contents, seat).values() or _party(contents, contents.sitting.world)
    return [*party, *unpacked(_for_seat(contents, seat))]


def _own_party(contents: Contents, seat: Seat) -> dict[str, Part]:
    """For a player who has spent in secret what everyone else still sees."""
    sitting = contents.sitting
    spenders = {confidant for confidant, _spent in sitting.world.withheld.values()}
    character = sitting.in_hand(seat) if spenders else None
    if character is None or character.key not in spenders:
        return {}
    world = state.known_to(sitting.game, sitting.world, character.key)
    return {part.id: part for part in _party(Contents(sitting), world)}


def _for_seat(contents: Contents, seat: Seat) -> Iterator[Part | Bundle]:
    yield from _table(contents)
    yield from seating.for_seat(contents, seat)
    yield from _clocks(contents, seat)
    if seat.role == Seat.Role.PLAYER:
        yield from _in_hand(contents, seat)
    yield from urgent.parts(contents, seat)
    yield from log.bundles(contents, seat)


def _table(contents: Contents) -> Iterator[Part]:
    table = contents.sitting.table
    yield Part("title", "the-title", 0, contents.plain("table_name", name=table.name))
    if table.paused:
        yield Part("pause", "the-pause", 0, contents.plain("pause"))
    if table.archived:
        yield Part("archived", "the-archive", 0, contents.plain("archived"))


def _member(game: Game, sheet: Sheet, seat_id: int | None, player: str) -> dict[str, Any]:
    return {**display.glance(game, sheet), "seat_id": seat_id, "player": player}


def _holdings(game: Game, modifiers: tuple[Modifier, ...]) -> dict[str, Any]:
    return {"piles": display.piles(game, modifiers)}


def _party(contents: Contents, world: World) -> Iterator[Part]:
    sitting, game = contents.sitting, contents.sitting.game
    for key, sheet in world.sheets.items():
        seat = sitting.seats.get(sitting.characters[key].player_id or 0)
        player = (seat.pk, seat.name) if seat else (None, "")
        content = contents.built("member", key, _member, game, sheet, *player)
        yield Part("npcs" if sheet.npc else "party", f"member-{key}", int(key), content)
    yield from seating.for_everyone(contents)
    if modifiers := world.modifiers:
        content = contents.built("holdings", None, _holdings, game, modifiers)
        yield Part("holdings", "table-holdings", 0, content)


def _clocks(contents: Contents, seat: Seat) -> Iterator[Part]:
    for key, clock in contents.sitting.clocks.items():
        if seat.is_gm or not clock.secret:
            pips = [place < clock.filled for place in range(clock.size)]
            gauge = {"pips": pips, "text": f"{clock.filled}/{clock.size}"}
            values = {"key": key, "name": clock.name, "secret": clock.secret, "gauge": gauge}
            yield Part("clocks", f"clock-{key}", key, contents.plain("clock", key, **values))


def _in_hand(contents: Contents, seat: Seat) -> Iterator[Part | Bundle]:
    sitting, game = contents.sitting, contents.sitting.game
    character = sitting.in_hand(seat)
    if character is None:
        yield Part(
            "moves", "no-character", 0, contents.plain("no_character", seat.pk, seat_id=seat.pk)
        )
        return
    world = state.known_to(game, sitting.world, character.key)
    key, sheets = character.key, world.sheets
    yield Part(
        "status", "own-status", 0, contents.built("status", key, display.glance, game, sheets[key])
    )
    yield Part("sheet", f"sheet-{key}", 0, contents.plain("own_sheet", key, key=key))
    own = [(each.key, sheets[each.key].name) for each in sitting.characters_of(seat)]
    if len(own) > 1:
        yield Part(
            "switcher", "own-characters", 0, contents.plain("switcher", key, own=own, current=key)
        )
    standpoint = move_list.Standpoint.of(world, key)
    yield Bundle("move-list", move_list.parts, (sitting.table.slug, game, standpoint))
