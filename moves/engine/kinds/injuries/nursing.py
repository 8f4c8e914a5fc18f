"""Injuries that are written, renamed or eased by hand."""

from ...base import RefusalError
from ...rules import find
from ...state import Actor
from ...turns import Turn, editable
from ...wording import _
from . import injuring
from .slots import INJURIES, Injury, SetInjury, level_with_room


def injure(turn: Turn, who: Actor, key: str, level: int, name: str) -> None:
    sheet, field = editable(turn, who), find(turn.game.fields, key)
    if not (field and sheet.has(field) and 1 <= level <= len(field.levels)):
        raise RefusalError(_("This sheet has no “%s”.") % key)
    injuring.suffer(turn, None, who, field, level, name)


def _injury(turn: Turn, who: Actor, injury_id: str) -> Injury:
    for injury in INJURIES[editable(turn, who)]:
        if injury.id == injury_id:
            return injury
    raise RefusalError(_("That is gone already."))


def ease(turn: Turn, who: Actor, injury_id: str, *, wholly: bool) -> None:
    injury = _injury(turn, who, injury_id)
    field, lower = find(turn.game.fields, injury.field), 0 if wholly else injury.level - 1
    if field and lower and lower < level_with_room(turn.world.sheets[who], field, lower):
        raise RefusalError(_("There is no room at level %d. Ease one of those first.") % lower)
    injuring.ease(turn, None, who, injury, injury.level if wholly else 1)


def rename(turn: Turn, who: Actor, injury_id: str, name: str) -> None:
    injury = _injury(turn, who, injury_id)
    turn.change(SetInjury(owner=who, before=injury, after=injury.but(name=name)))
