"""Faults in a move that changes other moves."""

from collections.abc import Iterator

from ..kinds import Choose
from ..rules import Fault, Game, Move, Place, option_run, outcome_run, repeated
from ..wording import _


def hook_faults(game: Game, hook: Move, place: Place) -> Iterator[Fault]:
    if hook.above or hook.equal or hook.below:
        yield place.fault(_("A hook asks the GM for no number: the move that it joins does."))
    for key in repeated(outcome.key for outcome in hook.outcomes):
        yield place.at(key).fault(_("The move has this outcome twice."))
    for outcome in (each for each in hook.outcomes if each.when != "always"):
        here = place.at(outcome_run(outcome.key, outcome.when))
        yield here.fault(_("A hook's outcome is for both forms. Limit its steps instead."), "when")
    hosts = game.hosts_of(hook)
    yield from _steering_faults(hook, hosts, place)
    yield from _list_faults(hook, hosts, place)


def _steering_faults(hook: Move, hosts: list[Move], place: Place) -> Iterator[Fault]:
    """A hook's pick also offers the host's options, which must not roll or stop a second time."""
    message = _("A hook can't steer the move that it joins, so it can't have this step.")

    def is_harmless(pick: Choose) -> bool:
        options = (option for host in hosts for option in host.lists.get(pick.options, ()))
        steps = (step for option in options for step in option.steps)
        return all(isinstance(step, Choose) or not step.steers for step in steps)

    for run, steps in hook.runs():
        # A pick within an option could lead back to that option's list.
        can_pick = "/" not in run and (run != "start" or hook.early)
        for at, step in enumerate(steps):
            if step.steers and not (can_pick and isinstance(step, Choose) and is_harmless(step)):
                yield place.at(run, at).fault(message)


def _list_faults(hook: Move, hosts: list[Move], place: Place) -> Iterator[Fault]:
    message = _("None of the moves that this joins has a list “%s”.")
    known = {name for host in hosts for name in host.lists}
    if hook.extra_pick and hook.extra_pick not in known:
        yield place.fault(message % hook.extra_pick, "extra_pick")
    known |= {step.options for step in hook.every_step() if isinstance(step, Choose)}
    for name, options in hook.lists.items():
        if options and name not in known:
            yield place.at(option_run(name, options[0].key)).fault(message % name)
