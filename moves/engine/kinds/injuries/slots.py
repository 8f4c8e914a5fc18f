"""Where injuries lie on a sheet, what they hinder, and the change that alters one."""

from collections.abc import Collection
from typing import Literal

from pydantic import Field

from ...base import Frozen
from ...rules import Game, SheetField
from ...state import Act, Extra, Held, SetHeld, Sheet, World
from ...wording import Text, _, listed, with_terms


class Injury(Held):
    field: str
    level: int = Field(ge=1)

    @property
    def called(self) -> str:
        return self.name or _("an injury")


INJURIES = Extra(Sheet, "injuries", tuple[Injury, ...], ())
WAIVED = Extra(Act, "waived", tuple[str, ...], ())
"""The hindrances that were ruled not to bear on it."""


def injuries_at(sheet: Sheet, field: SheetField, level: int) -> list[Injury]:
    """The top level also holds any that an edit of the rules has left above it."""
    own = (each for each in INJURIES[sheet] if each.field == field.key)
    return [each for each in own if min(each.level, len(field.levels)) == level]


def level_with_room(sheet: Sheet, field: SheetField, level: int) -> int:
    """Where an injury of this level would go, which is past the top if no slot is left for it."""
    for number, row in enumerate(field.levels[level - 1 :], level):
        if len(injuries_at(sheet, field, number)) < row.slots:
            return number
    return len(field.levels) + 1


class Hindrance(Frozen):
    """What one level does, once, however many of its slots are filled."""

    key: str
    label: Text
    amount: int
    effect: int
    needs_help: bool


def hindrances(
    game: Game, sheet: Sheet, move_key: str, waived: Collection[str] = ()
) -> list[Hindrance]:
    fields = (each for each in (game.fields if INJURIES[sheet] else ()) if sheet.has(each))
    return [
        Hindrance(
            key=key,
            label=with_terms(level.label, listed(each.name for each in held)),
            **level.model_dump(include={"amount", "effect", "needs_help"}),
        )
        for field in fields
        if not field.moves or move_key in field.moves
        for number, level in enumerate(field.levels, 1)
        if level.hinders and (key := f"{field.key}-{number}") not in waived
        if (held := injuries_at(sheet, field, number))
    ]


class SetInjury(SetHeld):
    """An injury is suffered, moves to another level, or is gone."""

    kind: Literal["injury"] = "injury"
    before: Injury | None
    after: Injury | None

    place = INJURIES
    recapped = _("suffered %s"), _("recovered from %s")

    @property
    def is_spending(self) -> bool:
        """Healing uses nothing up."""
        return False

    def altered(self, game: Game, world: World, found: Injury) -> Injury:
        """Its level moves by difference, and a new name outlasts that."""
        before, after = self.before or found, self.after or found
        name = found.name if before.name == after.name else after.name
        return found.but(name=name, level=max(found.level + after.level - before.level, 1))
