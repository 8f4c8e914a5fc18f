"""Injuries are suffered and eased, and the log tells of it."""

from ...rules import SheetField, find
from ...state import Actor, Sheet
from ...turns import Turn, ledger
from ...wording import _, ngettext, with_terms
from .slots import Injury, SetInjury, level_with_room


def injury_label(field: SheetField, level: int, name: str = "") -> str:
    values = {"n": level, "what": field.label, "name": name}
    return (_("level %(n)d %(what)s, “%(name)s”") if name else _("level %(n)d %(what)s")) % values


def overflow(sheet: Sheet, field: SheetField, level: int) -> str:
    """What becomes of an injury that can't stay at its own level."""
    landing = level_with_room(sheet, field, level)
    if landing > len(field.levels):
        return _("beyond the last slot")
    return _("no room, so level %d") % landing if landing != level else ""


def suffer(
    turn: Turn, act: int | None, who: Actor, field: SheetField, level: int, name: str
) -> None:
    sheet, told = turn.world.sheets.get(who), _("takes %s") % injury_label(field, level, name)
    if sheet is None or not sheet.has(field):
        ledger.tell(turn, act, who, told)
        return
    ledger.tell(turn, act, who, with_terms(told, overflow(sheet, field, level)))
    if (track := find(turn.game.tracks, field.track)) and (progress := sheet.value(track)):
        ledger.count(turn, act, who, "tracks", track.key, -progress)
    if (level := level_with_room(sheet, field, level)) <= len(field.levels):
        injury = Injury(id=next(turn.serials), field=field.key, level=level, name=name)
        turn.change(SetInjury(owner=who, act=act, before=None, after=injury))
    elif turn.is_pc(who):
        turn.open(field.when_full, who, act)


def ease(turn: Turn, act: int | None, who: Actor, injury: Injury, levels: int) -> None:
    left = injury.but(level=injury.level - levels) if injury.level > levels else None
    turn.change(SetInjury(owner=who, act=act, before=injury, after=left))
    name = injury.name or _("An injury")
    if left:
        text = _("“%(name)s” eases to level %(n)d") % {"name": name, "n": left.level}
    else:
        text = _("“%s” is gone") % name
    ledger.tell(turn, act, who, text)


def levels_label(levels: int) -> str:
    return ngettext("%d level", "%d levels", levels) % levels
