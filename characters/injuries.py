"""A sheet's injuries, worded for templates."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Game, Sheet, find, is_pool, rules, signed, state


@dataclass(frozen=True)
class Row:
    number: int
    level: rules.Level
    injuries: list[state.Injury]
    terms: str

    @property
    def free(self) -> range:
        return range(self.level.slots - len(self.injuries))


def terms_of(game: Game, level: rules.Level) -> str:
    terms = (
        level.amount and state.effect_label("bonus", level.amount, pool=is_pool(game.dice)),
        level.effect and _("%(by)s effect") % {"by": signed(level.effect)},
        level.needs_help and _("needs help"),
    )
    return ", ".join(str(each) for each in terms if each)


def injury_label(game: Game, injury: state.Injury) -> str:
    """One with no name goes by its level's, as it does on a roll."""
    levels = getattr(find(game.fields, injury.field), "levels", ())
    name = injury.name or (levels[: injury.level][-1].label if levels else _("Injury"))
    return f"{name} {injury.level}"


def slot_lists(game: Game, sheet: Sheet) -> list[tuple[rules.SheetField, list[Row]]]:
    """Each field's levels, worst first."""
    return [
        (field, [*reversed(_rows(game, sheet, field))])
        for field in game.fields
        if field.levels and sheet.has(field)
    ]


def _rows(game: Game, sheet: Sheet, field: rules.SheetField) -> list[Row]:
    return [
        Row(number, level, state.injuries_at(sheet, field, number), terms_of(game, level))
        for number, level in enumerate(field.levels, 1)
    ]
