"""Puts on a cast member's sheet their moves, things, ties and advances."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Game, Modifier, Sheet, carrying, needs, owning, state

from .progress import with_progress
from .scenes import Holdings, SceneError, ThingValues


def equipped(game: Game, sheet: Sheet, held: Holdings) -> Sheet:
    starting = [move.key for move in owning.starting_moves(game, sheet.playbook)]
    sheet = sheet.but(
        moves=sorted({*starting, *held.moves}),
        advances=[
            state.Taken(id=f"{sheet.id}/{at}", key=key, label=game.moves_by_key[key].name, night=1)
            for at, key in enumerate(held.taken)
        ],
        modifiers=(*sheet.modifiers, *_uses_made(game, sheet, held)),
        retired=held.retired,
        **_ties(game, sheet, held),
    )
    for key, values in (*((key, ThingValues()) for key in held.items), *held.things.items()):
        if values:
            sheet = sheet.but(things=(*sheet.things, _thing(game, sheet, key, values)))
    return with_progress(game, sheet.but(things=state.in_order(sheet.things)), held)


def _uses_made(game: Game, sheet: Sheet, held: Holdings) -> Iterator[Modifier]:
    for key, left in held.uses.items():
        move = game.moves_by_key[key]
        if move.once_a_night == "table":
            raise SceneError(("cast", sheet.name, "uses"), _("“%s” is the table's to use.") % key)
        for made in range(_spent(sheet, key, move.uses or 1, left)):
            yield needs.use_record(move, f"{sheet.id}/{key}/{made}")


def _spent(sheet: Sheet, key: str, most: int, left: int) -> int:
    if left > most:
        message = _("“%(key)s” can have %(most)d left at most.") % {"key": key, "most": most}
        raise SceneError(("cast", sheet.name), message)
    return most - left


def _thing(game: Game, sheet: Sheet, key: str, values: ThingValues) -> state.Thing:
    [item] = (each for each in game.items if each.key == key)
    if not carrying.can_hold(game, sheet, item):
        raise SceneError(("cast", sheet.name), _("this sheet has no list for “%s”.") % key)
    given = values.model_dump(exclude_unset=True)
    spent = _spent(sheet, key, item.uses, given.pop("uses", item.uses))
    thing = carrying.thing_from(game, sheet, item, f"{sheet.id}/{len(sheet.things)}")
    return thing.but(spent=spent, **given)


def _ties(game: Game, sheet: Sheet, held: Holdings) -> dict[str, dict[str, Any]]:
    groups: dict[str, dict[str, Any]] = {"bonds": dict(sheet.bonds), "ties": {}, "tie_words": {}}
    for kind in game.every_tie:
        for toward, value in held.ties.get(kind.key, {}).items():
            if kind.form == "words":
                groups["tie_words"][state.tie_key(kind.key, toward)] = value
            elif not 0 <= value <= kind.most:
                details = {"key": kind.key, "most": kind.most}
                message = _("“%(key)s” runs from 0 to %(most)d.") % details
                raise SceneError(("cast", sheet.name, "ties"), message)
            elif value:
                group, key = state.tie_counter(kind.key, toward)
                groups[group][key] = int(value)
    return groups
