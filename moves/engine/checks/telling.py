"""Faults as a GM is told them: by the names on the page, where a file's writer gets keys."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from ..rules import (
    QUALITIES,
    Fault,
    Game,
    Move,
    Place,
    name_of,
    quality_word,
    unknown,
)
from ..wording import _, about, listed, ngettext, reworded, template_of

MOST_NAMED = 5
_REMOVABLE = (
    *("stats", "tracks", "conditions", "fields", "modifiers"),
    *("playbooks", "guides", "moves", "tie_kinds", "ranks", "progress_lists", "items", "tables"),
)
_ON_A_PAGE = {
    "The game has no variant, so this would never be used.": _(
        "The game has no powered form of its moves, so this would never be used."
    ),
    "“%s” isn't a list of entries.": _("“%s” isn't a list of powers."),
    "Only a list of entries can have ready entries.": _(
        "Only a list of powers can have suggestions."
    ),
    "The list has no ready entry “%s”.": _("The list has no suggestion called “%s”."),
    "This needs a move that is made with an entry of the sheet.": _(
        "This needs a move that is made with a power. Choose its list under “Needs and limits”."
    ),
    "This is only for a hook that always applies.": _(
        "This works only if the move applies by itself."
    ),
    "%s hooks onto other moves, so nothing can open it.": _(
        "%s changes other moves, so nothing can open it."
    ),
    "A hook asks the GM for no number: the move that it joins does.": _(
        "Only the move that this one changes can ask the GM for a number."
    ),
    "A hook's outcome is for both forms. Limit its steps instead.": _(
        "This outcome applies whether the move is powered or not. Limit its effects instead."
    ),
    "A hook can't steer the move that it joins, so it can't have this step.": _(
        "A move that changes other moves can't roll, end them or decide how they go on."
    ),
    "In a hook, this comes too late unless the hook runs first.": _(
        "This comes too late, unless this move's first effects come before anything else."
    ),
    "A key is made of letters, digits, “-” and “_”.": _("Use only letters, digits, “-” and “_”."),
}
"""For messages that use the file format's words."""


def with_names(faults: Iterable[Fault], game: Game) -> list[Fault]:
    return [replace(fault, names=tuple(_names(game, fault.place))) for fault in faults]


def explained(faults: Iterable[Fault], before: Game | None, name: str = "") -> list[Fault]:
    """All that a removal breaks becomes one fault, in the part that was to be removed.

    `before` is the game as it is published, and `name` is that of a part that it lacks.
    """
    needed: dict[Place, list[Fault]] = {}
    others = []
    for fault in faults:
        named = (
            fault if fault.names else replace(fault, names=(*_names(before, fault.place, name),))
        )
        if before and (removed := _removal_behind(fault, before)):
            needed.setdefault(removed, []).append(named)
        elif wording := _ON_A_PAGE.get(template_of(fault.message)):
            others.append(replace(named, message=reworded(fault.message, wording)))
        else:
            others.append(named)
    removals = (place.fault(_kept_for(before, place, users)) for place, users in needed.items())
    return [*removals, *others]


def _part_at(game: Game | None, place: Place) -> Any:
    return game.part(place.part, place.key) if game and place.part else None


def _names(game: Game | None, place: Place, otherwise: str = "") -> Iterator[str]:
    if not place.part:
        yield _("The game's settings")
        return
    part = _part_at(game, place)
    yield name_of(part) if part else otherwise or place.key
    move = part if isinstance(part, Move) else None
    if heading := _heading(move, place.run):
        yield heading
    steps = dict(move.runs()).get(place.run, ()) if move else ()
    if place.step is not None and place.step < len(steps) and not otherwise:
        yield _("“%s”") % steps[place.step].title


def _heading(move: Move | None, run: str) -> str:
    if "/" in run:
        options = move.options_named(run) if move else []
        return _("the option “%s”") % options[0].label if options else _("one of its options")
    if (quality := run.partition(":")[0]) in QUALITIES:
        return quality_word(quality)
    return {
        "hit": _("on any hit"),
        "above": _("if the GM's number is higher"),
        "equal": _("if the GM's number is equal"),
        "below": _("if the GM's number is lower"),
    }.get(run, "")


def _removal_behind(fault: Fault, before: Game) -> Place | None:
    """The part that the game had, and now lacks."""
    if before.conditions and template_of(fault.message) == "The game has no Conditions.":
        return Place("conditions", before.conditions[-1].key)
    samples = [sample.name for sample in before.samples] if not fault.place.part else []
    for part in _REMOVABLE:
        for key in (each.key for each in getattr(before, part) if each.key in fault.message):
            lacks = unknown(part, key)
            either = _("The game has no playbook or move “%s”.") % key
            is_either = part in ("playbooks", "moves") and fault.message == either
            if is_either or fault.message in (lacks, *(about(name, lacks) for name in samples)):
                return Place(part, key)
    return None


def _kept_for(before: Game | None, removed: Place, faults: Sequence[Fault]) -> str:
    reasons = list({fault.place.at(""): _use(before, fault) for fault in faults}.values())
    if (more := len(reasons) - MOST_NAMED) > 0:
        reasons[MOST_NAMED:] = [ngettext("%d more needs it", "%d more need it", more) % more]
    *first, last = reasons
    because = _("%(list)s and %(last)s") % {"list": listed(first), "last": last} if first else last
    values = {"name": name_of(_part_at(before, removed)), "reasons": because}
    return _("%(name)s can't be removed, because %(reasons)s.") % values


def _use(before: Game | None, fault: Fault) -> str:
    place, user = fault.place, _part_at(before, fault.place)
    if not place.part:
        return _("the game's settings use it") if fault.field else _("a sample character has it")
    steps = dict(user.runs()).get(place.run, ()) if isinstance(user, Move) else ()
    is_rolled = any(step.rolls for at, step in enumerate(steps) if at == place.step)
    if is_rolled or fault.field in ("hook_stat", "hook_track"):
        return _("%s rolls it") % fault.names[0]
    wordings = {
        "playbook": _("%s belongs to it"),
        "comes_with": _("%s comes with it"),
        "hooks_onto": _("%s changes it"),
        "modifier": _("%s gives or spends it"),
        "stat_lines": _("%s has it in a stat line"),
        "dis_on": _("%s hinders it"),
        "replaces": _("%s replaces it"),
        **dict.fromkeys(("move", "when_full", "when_restored"), _("%s opens it")),
        **dict.fromkeys(("requires", "needs_track", "needs_field"), _("%s needs it")),
    }
    return wordings.get(fault.field, _("%s uses it")) % fault.names[0]
