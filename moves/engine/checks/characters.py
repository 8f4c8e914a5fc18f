"""Faults in what makes and grows a character: playbooks, items, and who gets what."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from random import Random

from ..queries.beginning import StatRule
from ..queries.carrying import damage_problem, is_term
from ..rules import Fault, Game, Item, Move, Place, Playbook, find, unknown
from ..wording import _, about
from .sheets import worked_out


def character_faults(game: Game, part: object, place: Place) -> Iterator[Fault]:
    for key in getattr(part, "comes_with", ()):
        if not (find(game.playbooks, key) or key in game.moves_by_key):
            yield place.fault(_("The game has no playbook or move “%s”.") % key, "comes_with")
    if isinstance(part, Playbook | Item | Move) and (problem := damage_problem(part.damage)):
        yield place.fault(problem, "damage")
    if isinstance(part, Item) and part.blocks and not part.uses:
        yield place.fault(_("Blocking spends a use, so give it some."), "uses")
    if isinstance(part, Playbook):
        yield from _playbook_faults(game, part, place)
    if isinstance(part, Move):
        yield from _growth_faults(game, part, place)


def _playbook_faults(game: Game, playbook: Playbook, place: Place) -> Iterator[Fault]:
    if is_term(playbook.damage):
        yield place.fault(_("“%s” names no dice.") % playbook.damage, "damage")
    for key, most in playbook.maxima.items():
        if (track := find(game.tracks, key)) is None:
            yield place.fault(unknown("tracks", key), "maxima")
        elif not track.own_most or most < 1:
            message = _("%s needs a maximum of each character's own, of 1 or more.")
            yield place.fault(message % track.label, "maxima")
    for line in playbook.stat_lines:
        for key, value in line.items():
            if (stat := find(game.stats, key)) is None:
                yield place.fault(unknown("stats", key), "stat_lines")
            elif stat.counts:
                yield place.fault(worked_out(stat), "stat_lines")
            elif not stat.least <= value <= stat.most:
                message = _(
                    "%(label)s can't be that high or low: %(n)d isn't from %(least)d to %(most)d."
                )
                yield place.fault(message % (dict(stat) | {"n": value}), "stat_lines")
    if playbook.start_numbers and playbook.start_points:
        yield place.fault(_("Give numbers to place or points to spend, not both."), "start_points")
    elif playbook.start_numbers or playbook.start_points:
        rule, random = StatRule.of(game, playbook.key), Random(0)  # noqa: S311
        problems = (rule.problem_with(line, rule.at_random_on(line, random)) for line in rule.lines)
        for problem in filter(None, problems):
            message = _("No character could start with these numbers. %s") % problem
            yield place.fault(message, "start_points" if playbook.start_points else "start_numbers")


def _growth_faults(game: Game, move: Move, place: Place) -> Iterator[Fault]:
    if move.least_level and not game.level_track:
        yield place.fault(_("The game doesn't say which track is the level."), "least_level")
    for name in ("requires", "replaces"):
        other = game.moves_by_key.get(getattr(move, name))
        if other and not other.can_be_owned and (name, other.use) != ("requires", "advance"):
            yield place.fault(_("Nobody can own %s.") % other.name, name)
    if move.use == "trait" and move.start and not (move.playbook or move.taken):
        message = _("Everyone has this trait and nobody gains it, so this would never run.")
        yield place.at("start", 0).fault(message)
    if move.uses and move.once_a_night:
        yield place.fault(_("Give it uses or make it once a night, not both."), "uses")
    if move.hook_entry and not move.always:
        yield place.fault(_("This is only for a hook that always applies."), "hook_entry")
    for run, steps in move.runs() if move.use in ("creation", "trait") else ():
        for at, step in enumerate(steps):
            if step.rolls or dict(step).get("dice") or step.kind == "damage":
                yield place.at(run, at).fault(_("No dice are rolled while a character is made."))


def prerequisite_faults(game: Game) -> Iterator[Fault]:
    needs = {move.key: {move.requires, move.replaces} - {""} for move in game.moves}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        first, second, *_rest = loop = [game.moves_by_key[key] for key in error.args[1][::-1]]
        message = _("These moves need or replace each other in a loop: %s.")
        name = "requires" if first.requires == second.key else "replaces"
        yield Place("moves", first.key).fault(message % " → ".join(m.name for m in loop), name)


def sample_faults(game: Game) -> Iterator[Fault]:
    for sample in game.samples:
        for part in ("moves", "items"):
            for key in getattr(sample, part):
                if find(getattr(game, part), key) is None:
                    yield Place().fault(about(sample.name, unknown(part, key)))
