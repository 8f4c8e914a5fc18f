"""Which of a play's events its card tells at a glance, and which wait in a roll's working."""

from collections import defaultdict

from moves.engine import Game, Play, revising, state

from . import blows

Event = int | state.Line
"""An act's beginning, as its index, or a line."""


def _is_aside(play: Play, index: int) -> bool:
    """Help, and whatever an amendment took away. Helpers who roll see their dice while they act."""
    act = play.acts[index]
    if act.helps is None:
        return act.void
    return not (act.roll and play.open_help(act.helps) is act)


def _host(play: Play, index: int | None) -> int | None:
    """The act whose working holds what is folded away from this one."""
    while index is not None and _is_aside(play, index):
        act = play.acts[index]
        above = act.parent if act.helps is None else act.helps
        index = above if above is not None and above < index else None
    return index


def _is_folded(play: Play, place: int, line: state.Line) -> bool:
    if line.struck or revising.is_revision(line):
        return True
    if line.haggling and line.act is not None and play.acts[line.act].roll:
        return True
    if line.act is None or line.private_to or not _is_aside(play, line.act):
        return False
    # What befalls a helper once the dice are kept is part of what the roll cost.
    act = play.acts[line.act]
    helped = None if act.helps is None or act.void else play.acts[act.helps].roll
    return not (helped and helped.kept and place >= helped.kept.lines)


def folded(
    game: Game, play: Play, events: list[tuple[int, Event]]
) -> tuple[list[Event], dict[int | None, list[Event]]]:
    """The events that show, and the rest by host. Those of `None` have a working of their own."""
    shown: list[Event] = []
    workings: dict[int | None, list[Event]] = defaultdict(list)
    rolls = [n for n, act in enumerate(play.acts) if act.roll and not _is_aside(play, n)]
    # An amendment's line doesn't say which roll it changed.
    only_roll = rolls[0] if len(rolls) == 1 else None
    landed = blows.landed(game, play.lines)
    for place, event in events:
        if isinstance(event, int):
            (workings[_host(play, event)] if _is_aside(play, event) else shown).append(event)
        elif _is_folded(play, place, event):
            workings[only_roll if event.act is None else _host(play, event.act)].append(event)
        elif place in landed:
            workings[_host(play, event.act)].append(event.but(dice=(), real_dice=False))
        else:
            shown.append(landed.get(place - 1, event))
    return shown, dict(workings)
