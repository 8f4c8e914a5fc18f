"""Puts a written move into its game, as that is by now, and says what stands in the way."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Fault, Game, Move, checks, find, rules
from moves.importing.text import read_typed
from moves.importing.text.asides import is_note_on
from moves.keys import free_key

from . import holds
from .carrying import Carrier
from .manuscripts import Reading
from .runs import without

_WORDED = ("trigger", "start", "outcomes", "lists")


class ClashError(Exception):
    """Someone else has changed the same thing since the page was opened."""

    def __init__(self, theirs: Move) -> None:
        self.theirs = theirs


def placed(reading: Reading, *, overrule: bool = False) -> tuple[Game, list[Move]]:
    """The game, and the moves that are new or changed in it. The written one comes first."""
    published, script = reading.published, reading.script
    move = _merged(reading, overrule=overrule)
    moves = holds.apart(reading.game, move, script.saved)
    parts = script.parts.used_by(moves)
    label = _("Hold: %s") % move.name
    named = [each.but(label=label) if each.key == script.hold else each for each in parts.modifiers]
    every = published.moves_by_key | {each.key: each for each in moves}
    return parts.but(modifiers=named).added_to(published).but(moves=list(every.values())), moves


def _merged(reading: Reading, *, overrule: bool) -> Move:
    game, mine, saved = reading.published, reading.move, reading.script.saved
    stored = saved and game.moves_by_key.get(saved.key)
    if saved is None:
        return mine.but(key=free_key(mine.name, game.moves_by_key, "move"))
    if stored is None:
        return mine
    theirs, carrier = holds.with_spends(game, stored), Carrier()
    if theirs == saved:
        return mine
    merged = carrier.carry(saved, mine, theirs)
    if carrier.clashes and not overrule:
        raise ClashError(stored)
    # A move's own text and what it does have to agree, so they are taken together.
    if "how_to" in carrier.clashes and not reading.script.told:
        return merged.but(**{name: getattr(mine, name) for name in _WORDED})
    return merged


@dataclass(frozen=True)
class Verdict:
    faults: list[str]
    """They stand in the way of a save."""
    advice: list[str]


def verdict_on(reading: Reading) -> Verdict:
    """Quick enough for every keystroke, since only the moves that bear on this one are checked."""
    if not reading.typed.source.strip():
        return Verdict([_("Write the move first.")], [])
    game, moves = placed(reading, overrule=True)
    keys, before = {move.key for move in moves}, reading.published
    found = checks.check(game.but(moves=_bearing_on(game, moves), samples=()))
    faults = [
        fault
        for fault in found
        if (fault.place.key in keys if fault.place.part == "moves" else _is_new(reading, fault))
    ]
    advice = [] if faults else checks.advice(game, moves[0])
    faults = checks.explained(checks.with_names(faults, game) or checks.slips(game, before), None)
    refusals = [*_own_faults(reading), *map(_worded, faults)]
    doubts = [*map(_worded, checks.explained(advice, None)), *_doubts(reading)]
    return Verdict(list(dict.fromkeys(refusals)), [each for each in doubts if each not in refusals])


def _worded(fault: Fault) -> str:
    is_name = fault.place.part == "moves" and fault.field == "name"
    return _("%s The name is the first line.") % fault.message if is_name else _placed(fault)


def _placed(fault: Fault) -> str:
    """The page shows one move, so only the outcome or option needs naming."""
    if fault.place.part != "moves":
        return fault.sentence
    where = fault.names[1:2] if fault.place.run not in ("", "start") else ()
    return replace(fault, names=tuple(map(capfirst, where))).sentence


def _doubts(reading: Reading) -> list[str]:
    """The reader's own, but for those about a text that was made up for the move."""
    told = reading.script.told
    earlier = read_typed(told, reading.game, told.partition("\n")[0]).move.warnings if told else ()
    own = (each for each in reading.typed.move.warnings if each not in earlier)
    spends = holds.SPENDS in reading.move.lists
    doubts = [each for each in own if not (spends and "spend" in each.casefold())]
    mended = list(_mended_words(reading))
    doubts = [each for each in doubts if not any(is_note_on(each, words) for words in mended)]
    game, is_felt = reading.game, "a condition" in reading.typed.flow.casefold()
    if is_felt and not (game.conditions or game.special_label):
        doubts.append(_("This game has no Conditions yet. “+ Effect” can make one."))
    return doubts


def _mended_words(reading: Reading) -> Iterator[str]:
    """Those of each row that has an effect from the writer's hand."""
    move, typed, read = reading.move, reading.typed, dict(reading.script.read.runs())
    opening = typed.flow[: min((start for start, _end in typed.move.ranges_at), default=None)]
    words = {"start": opening} | {rules.outcome_run(o.key, o.when): o.text for o in move.outcomes}
    for name, options in move.lists.items():
        words |= {rules.option_run(name, option.key): option.label for option in options}
    for run, steps in move.runs():
        added = without(steps, read.get(run, ()))
        if any(not step.rolls and step.kind != "pick_character" for step in added):
            yield words.get(run, "")


def _is_new(reading: Reading, fault: Fault) -> bool:
    part, key = fault.place.part, fault.place.key
    return bool(find(getattr(reading.script.parts, part, ()), key)) if part else False


def _bearing_on(game: Game, moves: list[Move]) -> list[Move]:
    keys = {move.key for move in moves}
    for move in moves:
        keys |= {move.requires, move.replaces, *move.hooks_onto}
        for step in move.every_step():
            keys |= {getattr(step, "move", ""), *getattr(step, "moves", ())}
    keys |= {key for kind in game.modifiers for key in kind.moves}
    names_many = any(move.use in ("hook", "advance", "creation") for move in moves)
    return [move for move in game.moves if names_many or move.key in keys]


def _own_faults(reading: Reading) -> Iterator[str]:
    roll = reading.move.roll
    for missing in reading.missing:
        if missing.part == "stats" and roll and roll == reading.script.read.roll:
            yield _("Make “%s” a stat, or pick another to roll.") % missing.name
