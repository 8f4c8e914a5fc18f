"""Named injuries, which fill the slots of a field's levels and hinder while they do."""

from collections.abc import Collection
from typing import Literal

from ..base import Frozen
from ..rules import Game, SheetField
from ..wording import Text, _, listed, with_terms
from .changing import Swap
from .sheets import Injury, Sheet, World


def injuries_at(sheet: Sheet, field: SheetField, level: int) -> list[Injury]:
    """The top level also holds any that an edit of the rules has left above it."""
    own = (each for each in sheet.injuries if each.field == field.key)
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
    fields = (each for each in (game.fields if sheet.injuries else ()) if sheet.has(each))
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


class SetInjury(Swap):
    """An injury is suffered, moves to another level, or is gone."""

    kind: Literal["injury"] = "injury"
    before: Injury | None
    after: Injury | None

    @property
    def concerns(self) -> str:
        return getattr(self.after or self.before, "name", "") or _("an injury")

    def apply(self, game: Game, world: World) -> tuple[World, "SetInjury | None"]:
        """It goes however it has changed since, and a new name outlasts a change of level."""
        before, after, held = self.before, self.after, world.sheets[self.owner].injuries
        injury = before or after
        found = next((each for each in held if injury and each.id == injury.id), None)
        if (found is None) != (before is None):
            return world, None
        if found and before and after:
            name = found.name if before.name == after.name else after.name
            after = found.but(name=name, level=max(found.level + after.level - before.level, 1))
        if after == found:
            return world, None
        now = sorted((e for e in (*held, after) if e and e is not found), key=lambda e: e.id)
        return world.with_values(self.owner, injuries=now), self.but(before=found, after=after)
