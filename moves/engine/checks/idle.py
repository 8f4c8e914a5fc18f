"""What a move says that it does, and can't do where it stands. No play is harmed by any of it."""

from collections.abc import Iterator

from .. import kinds
from ..rules import Fault, Game, Move, Place, Problems, Rated, Step, option_run
from ..wording import _
from .flow import Flow, Spot

_COUNTED = (kinds.ChangeStat, kinds.ChangeBond, kinds.AddToRoll, kinds.ShiftResult, kinds.Ease)


def idle_faults(game: Game, move: Move) -> Iterator[Fault]:
    flow, place = Flow(move), Place("moves", move.key)
    for spot, step in flow.steps.items():
        for field, message in _step_problems(game, flow, spot, step):
            yield place.at(*spot).fault(message, field)
    if move.uses_return and not move.uses:
        yield place.fault(_("Its uses come back, but it has none. Say how many it has."), "uses")
    if move.use != "hook":
        yield from _unreached(flow, place)
        yield from _idle_options(flow, place)


def _step_problems(game: Game, flow: Flow, spot: Spot, step: Step) -> Problems:
    move = flow.move
    if _changes_nothing(step):
        yield "amount", _("An amount of 0 changes nothing. Give 1 or more, or remove this.")
    if isinstance(step, kinds.Choose):
        yield from _pick_problems(game, move, step)
    if isinstance(step, kinds.Bonus) and not _comes_before_dice(game, flow, spot):
        yield "", _why_no_bonus(move)
    if move.use == "hook":
        return
    is_compared = (isinstance(each, kinds.Judge) for each in flow.steps_from([spot]))
    if isinstance(step, kinds.Ease) and not any(is_compared):
        yield "", _("The GM gives no number after this, so there is none to lower.")
    for field in ("if_picked", "most_if", "least_if"):
        name = getattr(step, field, "")
        runs = (run for run in flow.runs if "/" in run and name in (run, run.partition("/")[2]))
        if name and spot not in flow.reached_from((run, 0) for run in runs):
            message = _("“%s” can't have been picked by this point. Put this after the pick.")
            yield field, message % move.options_named(name)[0].label


def _changes_nothing(step: Step) -> bool:
    if isinstance(step, kinds.ChangeTrack):
        return not step.amount and step.change in ("by", "place", "maximum")
    if isinstance(step, kinds.Bonus):
        return not step.amount and step.effect == "bonus"
    return isinstance(step, _COUNTED) and not step.amount


def _comes_before_dice(game: Game, flow: Flow, spot: Spot) -> bool:
    if flow.move.use != "hook":
        return any(step.rolls for step in flow.steps_from([spot]))
    list_key, is_option, _option = spot[0].partition("/")
    hosts = [host for host in game.moves if flow.move.joins(host) and host.roll]
    if spot in flow.reached_from([("start", 0)]):
        return bool(hosts) or not flow.move.hooks_onto
    after_picks = (host.steps_from(host.picks_from(list_key)) for host in map(Flow, hosts))
    return bool(is_option) and any(step.rolls for steps in after_picks for step in steps)


def _why_no_bonus(move: Move) -> str:
    if move.use == "help":
        return _("This changes the helper's own roll. Use “Add to the helped roll” instead.")
    if move.roll or move.outcomes or move.hit:
        return _(
            "The dice have been rolled by now, so this can't change them. Put it before the roll,"
            " or give +1 forward for the next one."
        )
    return _("No roll comes after this, so it changes nothing. Give +1 forward for the next one.")


def _pick_problems(game: Game, move: Move, pick: kinds.Choose) -> Problems:
    hosts = [host for host in game.moves if move.use == "hook" and move.joins(host)]
    joined = (hook for host in hosts or [move] for hook in game.hooks_onto(host))
    offered = {option.key for each in (move, *hosts) for option in pick.own_options(each)}
    offered |= {option.key for hook in joined for option in hook.lists.get(pick.options, ())}
    if pick.most > len(offered) and not pick.up_to_number:
        message = _("This says to pick up to %(most)d, but the list offers %(count)d.")
        yield "most", message % {"most": pick.most, "count": len(offered)}


def _unreached(flow: Flow, place: Place) -> Iterator[Fault]:
    for run, steps in flow.runs.items():
        reached = flow.reached_from([(run, 0)])
        if lost := [at for at in range(len(steps)) if (run, at) not in reached]:
            message = _("The move has ended by now, so this would never happen. Move it up.")
            yield place.at(run, lost[0]).fault(message)


def _idle_options(flow: Flow, place: Place) -> Iterator[Fault]:
    picks = [step for step in flow.steps.values() if isinstance(step, kinds.Choose)]
    for name, options in flow.move.lists.items():
        own = [pick for pick in picks if pick.options == name]
        for option in options:
            here = place.at(run := option_run(name, option.key))
            if own and not any(option in pick.own_options(flow.move) for pick in own):
                yield here.fault(_("Every pick from this list leaves this option out."))
            elif option.stat and not any(map(_uses_picked_stat, flow.steps_from([(run, 0)]))):
                message = _(
                    "No roll after this option uses its stat. Have it picked first, and set the"
                    " roll to use “The picked option's stat”."
                )
                yield here.fault(message, "stat")


def _uses_picked_stat(step: Step) -> bool:
    return isinstance(step, Rated) and step.rating in ("picked", "chosen")
