"""What a character carries, and what it adds up to, worded for templates."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from django.utils.translation import gettext as _

from moves.engine import (
    Game,
    Move,
    Sheet,
    Situation,
    World,
    carrying,
    kinds,
    limits,
    needs,
    rules,
    state,
)

from .display import MOST_PIPS


@dataclass(frozen=True)
class Held:
    thing: state.Thing
    terms: str
    bar: str
    """Why a player can't put it to use."""
    is_switched: bool
    """Whether being in use makes a difference to it."""
    move: Move | None
    """One of theirs that spends a use of it, and so has its effect."""
    count: int
    """How many they have that are just like it."""

    @property
    def pips(self) -> list[bool]:
        count = self.thing.uses if self.thing.uses <= MOST_PIPS // 2 else 0
        return [place < self.thing.left for place in range(count)]

    @property
    def text(self) -> str:
        return f"{self.thing.left}/{self.thing.uses}"


@dataclass(frozen=True)
class ThingList:
    field: rules.SheetField
    held: list[Held]
    load: int
    limit: int | None
    declaring: list[Move]
    """Their moves that declare an item onto it."""

    @property
    def is_overloaded(self) -> bool:
        return self.limit is not None and self.load > self.limit


@lru_cache(maxsize=64)
def _steps_that_use(game: Game) -> list[tuple[Move, kinds.HandleThing]]:
    return [
        (move, step)
        for move in game.moves
        for step in (move.every_step() if move.use == "player" else ())
        if isinstance(step, kinds.HandleThing) and (step.handling, step.who) == ("use", "self")
    ]


def _move_that_uses(situation: Situation, sheet: Sheet, thing: state.Thing) -> Move | None:
    for move, step in _steps_that_use(situation.game) if situation.is_pc(sheet.id) else ():
        fits = step.item in ("", thing.key) and step.has_tag(thing)
        if fits and not needs.unmet_need(situation, move, sheet.id):
            return move
    return None


def _moves_that_declare(situation: Situation, sheet: Sheet, field: rules.SheetField) -> list[Move]:
    declaring = (
        move
        for move in (situation.game.moves if situation.is_pc(sheet.id) else ())
        if move.use == "player"
        and any(isinstance(step, kinds.Declare) and step.field == field.key for step in move.start)
    )
    return needs.in_force(situation, declaring, sheet.id)


def alike(things: Iterable[state.Thing]) -> list[list[state.Thing]]:
    """Grouped with those that differ in nothing, not even in the uses that are left."""
    groups: dict[str, list[state.Thing]] = {}
    for thing in things:
        groups.setdefault(thing.model_dump_json(exclude={"id"}), []).append(thing)
    return list(groups.values())


def held(situation: Situation, sheet: Sheet, field: rules.SheetField, thing: state.Thing) -> Held:
    game, move = situation.game, _move_that_uses(situation, sheet, thing) if thing.uses else None
    bar = "" if thing.in_use else carrying.bar_to_using(game, sheet, thing)
    feeds = (
        thing.slot or thing.armour or thing.damage or thing.blocks or carrying.piercing_of(thing)
    )
    is_switched = bool(field.use_label or feeds or not thing.in_use)
    namesakes = alike(each for each in sheet.things if each.label == thing.label)
    count = next((len(group) for group in namesakes if thing in group), 1)
    return Held(thing, carrying.item_terms(game, thing), bar, is_switched, move, count)


def thing_lists(situation: Situation, sheet: Sheet) -> list[ThingList]:
    """A list that its character no longer has stays for as long as anything is on it."""
    return [
        ThingList(
            field,
            [held(situation, sheet, field, first) for first, *_others in alike(on_it)],
            *carrying.load_of(sheet, field),
            _moves_that_declare(situation, sheet, field),
        )
        for field in situation.game.fields
        if field.kind == "things"
        for on_it in [[thing for thing in sheet.things if thing.field == field.key]]
        if on_it or sheet.has(field)
    ]


def totals(situation: Situation, sheet: Sheet) -> list[tuple[str, str, list[str]]]:
    """Each with its name, its value and whatever feeds it."""
    own = {field.kind for field in situation.game.fields if sheet.has(field) and not sheet.npc}
    sums = {
        "damage": (_("Damage"), *carrying.damage_of(situation, sheet)),
        "armour": (_("Armour"), *carrying.armour_of(situation, sheet)),
    }
    return [
        (label, str(value), feeders)
        for kind, (label, value, feeders) in sums.items()
        if value != "" and (feeders or kind in own)
    ]


def takers(game: Game, world: World, giver: Sheet, thing: state.Thing) -> list[tuple[Sheet, str]]:
    """Each with the reason why they can't take it. Of NPCs, only those who have its list."""
    found = []
    for sheet in sorted(world.sheets.values(), key=lambda each: each.npc):
        has_list = carrying.can_hold(game, sheet, thing)
        in_play = not (sheet.retired or sheet.unfinished)
        if sheet.id != giver.id and in_play and (has_list or not sheet.npc):
            lack = limits.lack_of_room(world, sheet.id, "things")
            found.append((sheet, lack if has_list else _("has no list for it")))
    return found
