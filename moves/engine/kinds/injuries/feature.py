"""How injuries bear on a roll, and how a sheet shows them."""

from collections.abc import Iterator
from dataclasses import dataclass

from ...dice import is_pool
from ...queries import Feature, Shelf, Situation
from ...rules import Fault, Game, Level, Place, SheetField, find, unknown
from ...state import Act, Factor, Sheet, World, effect_label
from ...wording import _, listed, signed
from .slots import INJURIES, WAIVED, Injury, hindrances, injuries_at


@dataclass(frozen=True)
class Row:
    number: int
    level: Level
    injuries: list[Injury]
    terms: str

    @property
    def free(self) -> range:
        return range(self.level.slots - len(self.injuries))


def terms_of(game: Game, level: Level) -> str:
    terms = (
        effect_label("bonus", level.amount, pool=is_pool(game.dice)) if level.amount else "",
        _("%(by)s effect") % {"by": signed(level.effect)} if level.effect else "",
        _("needs help") if level.needs_help else "",
    )
    return listed(terms)


def chip_of(game: Game, injury: Injury) -> str:
    """One with no name goes by its level's, as it does on a roll."""
    levels = getattr(find(game.fields, injury.field), "levels", ())
    name = injury.name or (levels[: injury.level][-1].label if levels else _("Injury"))
    return f"{name} {injury.level}"


def _rows(game: Game, sheet: Sheet, field: SheetField) -> list[Row]:
    """Worst first."""
    return [
        Row(number, level, injuries_at(sheet, field, number), terms_of(game, level))
        for number, level in reversed(list(enumerate(field.levels, 1)))
    ]


class Injuries(Feature):
    place = INJURIES
    title = _("Injury")
    leads = True

    def factors(self, situation: Situation, act: Act) -> Iterator[Factor]:
        for each in hindrances(situation.game, situation.sheet_of(act), act.move, WAIVED[act]):
            if each.amount:
                yield Factor(source=each.label, effect="bonus", amount=each.amount)

    def shelves(self, game: Game, world: World, sheet: Sheet) -> list[Shelf]:
        fields = (field for field in game.fields if field.levels and sheet.has(field))
        return [Shelf(field.key, field.label, _rows(game, sheet, field)) for field in fields]

    def chips(self, game: Game, sheet: Sheet) -> list[str]:
        return [chip_of(game, injury) for injury in INJURIES[sheet]]

    def uses(self, held: Injury) -> list[tuple[str, str]]:
        return [("fields", held.field)]

    def faults(self, game: Game) -> Iterator[Fault]:
        for field in game.fields:
            place = Place("fields", field.key)
            if field.kind == "slots" and not field.levels:
                yield place.fault(_("Give at least one level."), "levels")
            if field.kind != "slots" and field.levels:
                yield place.fault(_("Only a field of injuries has levels."), "kind")
            for key in (key for key in field.moves if key not in game.moves_by_key):
                yield place.fault(unknown("moves", key), "moves")
