"""Taking changes back, by difference so that later edits survive, and owning up to what stays."""

from collections.abc import Sequence

from ..rules import Game
from ..state import GM, NOBODY, TABLE, Actor, AnyChange, PassThing, SetThing, World, changes
from ..wording import _
from .turn import Turn


def reversed_in(
    game: Game, world: World, landed: Sequence[AnyChange]
) -> tuple[World, list[AnyChange]]:
    """The world without these changes, and whatever of them can no longer be taken back."""
    stuck: list[AnyChange] = []
    for change in reversed([change for change in landed if not change.reversed]):
        world, undone = changes.apply(game, world, change.reverse())
        match change, undone:
            case _, None:
                stuck.append(change)
            case changes.Count(by=by), changes.Count(by=back) if by + back:
                stuck.append(change.but(by=by + back))
    return world, stuck


def is_kept_gain(change: AnyChange) -> bool:
    """Of a change that is stuck: whether making it again would give the same thing twice."""
    if isinstance(change, changes.SetModifier):
        return change.gained and not change.modifier.is_record
    return isinstance(change, changes.Count)


def _excuse(turn: Turn, change: AnyChange) -> str:
    sheet, name = turn.world.sheets.get(change.owner), turn.name(change.owner)
    if sheet is None and change.owner != TABLE:
        return ""
    match change:
        case changes.SetModifier() if is_kept_gain(change):
            return _("“%s” was already spent, or gone") % change.modifier.label
        case changes.SetModifier(gained=False) if change.has_run_out(turn.world):
            wording = _("“%s” has run out since, and stays gone")
            return "" if change.modifier.is_record else wording % change.modifier.label
        case changes.Count() if not change.has_returned(turn.game, turn.world):
            what = turn.counter_label(change.group, change.key)
            return _("%(name)s: %(what)s can't go all the way back") % {"name": name, "what": what}
        case changes.Rewrite() | changes.AddWords():
            return _("%s: those words have changed since") % name
        case changes.SetClock():
            return _("The clock “%s” has changed since") % change.after.name
        case changes.SetMark() if sheet and sheet.mark(change.condition) != change.before:
            what = turn.game.condition_label(change.condition)
        case SetThing() if thing := change.after or change.before:
            what = thing.label
        case PassThing():
            what = change.thing.label
        case _ if change.concerns:
            what = change.concerns
        case _:
            return ""
    return _("%(name)s: %(what)s has changed since") % {"name": name, "what": what}


def _listener(turn: Turn, change: AnyChange) -> Actor:
    """Only the GM may read a hidden clock's name."""
    if not isinstance(change, changes.SetClock):
        return NOBODY
    now = turn.world.clocks.get(change.clock, change.after)
    return GM if change.after.secret or now.secret else NOBODY


def reverse(turn: Turn, landed: Sequence[AnyChange]) -> list[AnyChange]:
    """Return what is stuck, which the card tells of."""
    turn.world, stuck = reversed_in(turn.game, turn.world, landed)
    turn.reverted = True
    told = ((_excuse(turn, change), _listener(turn, change)) for change in stuck)
    for excuse, listener in dict.fromkeys(told):
        if excuse:
            turn.say(None, excuse, private_to=listener)
    return stuck
