"""Faults in a game's settings, parts and moves."""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import inf

from .. import rules
from ..base import Frozen
from ..dice import Chances, distribution, formulas
from ..kinds import Bonus
from ..queries import MECHANICS
from ..rules import (
    Fault,
    Game,
    Move,
    Place,
    find,
    option_run,
    outcome_run,
    part_key,
    repeated,
    unknown,
)
from ..rules.outcomes import Band, bands_of, throw_of
from ..wording import _
from .burdens import burden_faults
from .characters import character_faults, prerequisite_faults, sample_faults
from .hooks import hook_faults
from .paths import opening_faults, path_faults
from .references import parameter_faults, reference_faults
from .sheets import counting_faults, load_faults
from .storable import LARGEST_NUMBER, value_faults
from .tables import table_faults
from .telling import with_names

MOST_STAT = 999
"""A new character's form has a button for each value of a stat."""
_SHEET_PARTS = ("stats", "tracks", "conditions", "fields", "modifiers")
_PARTS = (
    *_SHEET_PARTS,
    "guides",
    "house_rules",
    "margins",
    "playbooks",
    "tie_kinds",
    "ranks",
    "progress_lists",
    "items",
    "moves",
    "npcs",
    "tables",
)


def check(game: Game) -> list[Fault]:
    faults = list(_settings_faults(game))
    for name in _PARTS:
        parts = getattr(game, name)
        for key in repeated(map(part_key, parts)):
            faults.append(Place(name, key).fault(_("“%s” is used twice.") % key))
        for part in parts:
            place = Place(name, part_key(part))
            faults += _cell_faults(game, part, place)
            faults += _part_faults(game, part, place)
            faults += character_faults(game, part, place)
    faults += (fault for mechanic in MECHANICS for fault in mechanic.faults(game))
    faults += (*opening_faults(game), *prerequisite_faults(game), *sample_faults(game))
    # Both forms of a move usually share their faults.
    return with_names(dict.fromkeys(faults), game)


def require_sound(game: Game) -> None:
    if faults := check(game):
        raise rules.FaultyRulesError(faults)


def _cell_faults(game: Game, rule: Frozen, place: Place) -> Iterator[Fault]:
    yield from reference_faults(game, rule, place)
    yield from value_faults(rule, place)


def _is_backwards(least: int | None, most: int | None) -> bool:
    return least is not None and most is not None and least > most


def _backwards(least: int | None, most: int | None) -> str:
    message = _("The lowest value is above the highest: %(least)d is more than %(most)d.")
    return message % {"least": least, "most": most}


def _settings_faults(game: Game) -> Iterator[Fault]:
    place = Place()
    yield from _cell_faults(game, game, place)
    if game.mixed_from > game.success_from:
        message = _("Mixed can't start above success: %(mixed)d is more than %(success)d.")
        starts = {"mixed": game.mixed_from, "success": game.success_from}
        yield place.fault(message % starts, "mixed_from")
    if _is_backwards(game.bonus_least, game.bonus_most):
        yield place.fault(_backwards(game.bonus_least, game.bonus_most), "bonus_least")
    fallback = game.moves_by_key.get(game.opposed_fallback)
    if fallback and not fallback.roll:
        yield place.fault(_("%s has no roll to defend with.") % fallback.name, "opposed_fallback")


def _part_faults(game: Game, part: object, place: Place) -> Iterator[Fault]:
    if isinstance(part, rules.Track):
        yield from burden_faults(game, part, place)
    match part:
        case rules.Stat():
            yield from _stat_faults(game, part, place)
        case rules.Track(most=None) if part.own_most or part.when_full:
            yield place.fault(_("These settings need a maximum."), "most")
        case rules.Track(most=int(most)) if part.start > most:
            message = _("The track starts above its maximum: %(start)d is more than %(most)d.")
            yield place.fault(message % dict(part), "start")
        case rules.Track() if part.start < part.least:
            message = _("The track starts below its lowest value: %(start)d is under %(least)d.")
            yield place.fault(message % dict(part), "start")
        case rules.SheetField():
            yield from _sheet_field_faults(game, part, place)
        case rules.ModifierKind() | rules.Condition() | rules.TieKind():
            for key in part.moves:
                if key not in game.moves_by_key:
                    yield place.fault(unknown("moves", key), "moves")
        case rules.RollTable():
            yield from table_faults(part, place)
        case Move():
            yield from _move_faults(game, part, place)


def _stat_faults(game: Game, stat: rules.Stat, place: Place) -> Iterator[Fault]:
    if stat.least > stat.most:
        yield place.fault(_backwards(stat.least, stat.most), "least")
    elif stat.least < -MOST_STAT or stat.most > MOST_STAT:
        message = _("A stat can go from -%(most)d to %(most)d.") % {"most": MOST_STAT}
        yield place.fault(message, "most" if stat.most > MOST_STAT else "least")
    yield from counting_faults(game, stat, place)


def _sheet_field_faults(game: Game, field: rules.SheetField, place: Place) -> Iterator[Fault]:
    yield from load_faults(game, field, place)
    if field.presets and field.kind != "entries":
        yield place.fault(_("Only a list of entries can have ready entries."), "kind")
    for preset in field.presets:
        if not find(game.stats, preset.stat):
            yield place.fault(f"{preset.name}: {unknown('stats', preset.stat)}")
    if field.kind == "choice" and not field.choices:
        yield place.fault(_("Give at least one choice."), "choices")
    if not field.start:
        return
    if field.kind == "choice" and field.start not in field.choices:
        yield place.fault(_("“%s” isn't one of the choices.") % field.start, "start")
    if field.kind in ("number", "armour") and not re.fullmatch(r"-?\d{1,9}", field.start):
        yield place.fault(_("“%s” isn't a whole number.") % field.start, "start")
    if field.kind == "damage" and not formulas.amount_in(field.start):
        yield place.fault(_("“%s” names no dice or number.") % field.start, "start")


def _move_faults(game: Game, move: Move, place: Place) -> Iterator[Fault]:
    yield from _needs_faults(move, place)
    for outcome in move.outcomes:
        yield from _cell_faults(game, outcome, place.at(outcome_run(outcome.key, outcome.when)))
    for name, options in move.lists.items():
        if not options:
            yield place.fault(_("The list “%s” has no options.") % name)
        for key in repeated(option.key for option in options):
            yield place.at(option_run(name, key)).fault(_("“%s” is used twice.") % key)
        for option in options:
            yield from _cell_faults(game, option, place.at(option_run(name, option.key)))
    for run, steps in move.runs():
        for index, step in enumerate(steps):
            here = place.at(run, index)
            yield from parameter_faults(game, move, step, here)
            yield from value_faults(step, here)
            yield from (here.fault(message, name) for name, message in step.faults(game, move))
    for key in move.hooks_onto if move.use in ("hook", "help") else ():
        if key not in game.moves_by_key:
            yield place.fault(unknown("moves", key), "hooks_onto")
    if move.use == "hook":
        yield from hook_faults(game, move, place)
        return
    if move.outcomes and not move.roll:
        yield place.fault(_("The move has outcomes, but no step rolls the dice."))
    for form in ("plain", "variant") if game.variant_field else ("plain",):
        yield from _outcome_faults(game, move, form, place)
        yield from path_faults(move, form, place)


def _needs_faults(move: Move, place: Place) -> Iterator[Fault]:
    least, most = move.needs_at_least, move.needs_at_most
    if (least, most) != (None, None) and not move.needs_track:
        yield place.fault(_("Say which track these numbers are for."), "needs_track")
    if move.needs_below_half and not move.needs_track:
        yield place.fault(_("Say which track."), "needs_track")
    if _is_backwards(least, most):
        message = _("“At least” is more than “at most”: %(least)d is more than %(most)d.")
        yield place.fault(message % {"least": least, "most": most}, "needs_at_least")


def _outcome_faults(game: Game, move: Move, form: str, place: Place) -> Iterator[Fault]:
    outcomes = [outcome for outcome in move.outcomes if outcome.when in ("always", form)]
    if not outcomes:
        return
    places: dict[str, Place] = {
        each.key: place.at(outcome_run(each.key, each.when)) for each in outcomes
    }
    for key in repeated(outcome.key for outcome in outcomes):
        yield places[key].fault(_("The move has this outcome twice."))
    bands = [band for band in bands_of(game, move, variant=form == "variant") if not band.top_faces]
    if not bands:
        yield place.fault(_("At least one outcome needs a range of totals."))
    elif backwards := [band for band in bands if _is_backwards(band.low, band.high)]:
        for band in backwards:
            message = _("No total is from %(low)d to %(high)d.") % band.model_dump()
            yield places[band.key].fault(message, "low")
    else:
        yield from _range_faults(sorted(bands, key=_low), places)
    for band in bands_of(game, move, variant=form == "variant"):
        if not _reachable(game, move, band):
            yield places[band.key].fault(_("The dice can never reach this outcome."), "low")


def _reachable(game: Game, move: Move, band: Band) -> bool:
    """A bonus can carry a sum any distance, unless the game caps it or the roll is flat."""

    def readings(rating: int | None, otherwise: int) -> Chances:
        return distribution(throw_of(game, move, otherwise if rating is None else rating))

    if band.top_faces:
        return any(tops >= band.top_faces for _total, tops in readings(None, LARGEST_NUMBER))
    least, most = game.bonus_least, game.bonus_most
    if move.roll and move.roll.flat:
        own = any(isinstance(step, Bonus) for step in move.every_step())
        bare = move.roll.rating == "stat" and not move.roll.stat and not own
        least, most = (0, 0) if bare else (None, None)
    ends = [*readings(least, -LARGEST_NUMBER), *readings(most, LARGEST_NUMBER)]
    return _low(band) <= max(ends)[0] and _high(band) >= min(ends)[0]


def _low(band: Band) -> float:
    return -inf if band.low is None else band.low


def _high(band: Band) -> float:
    return inf if band.high is None else band.high


def _is_total(end: float | None) -> bool:
    return isinstance(end, int)


def _range_faults(rising: list[Band], places: dict[str, Place]) -> Iterator[Fault]:
    first, last = rising[0], max(rising, key=_high)
    if first.low is not None:
        yield places[first.key].fault(_("A total below %d has no outcome.") % first.low, "low")
    if last.high is not None:
        yield places[last.key].fault(_("A total above %d has no outcome.") % last.high, "high")
    for lower, upper in pairwise(rising):
        if _low(upper) <= _high(lower):
            message = _("This range overlaps that of “%(other)s”: a total of %(n)d is in both.")
            both = next(n for n in (upper.low, min(_high(lower), _high(upper)), 0) if _is_total(n))
            yield places[upper.key].fault(message % {"other": lower.key, "n": both}, "low")
        elif _low(upper) > _high(lower) + 1:
            message = _("A total of %d has no outcome.") % (_high(lower) + 1)
            yield places[upper.key].fault(message, "low")
