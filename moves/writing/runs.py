"""Small changes to a move's runs of steps."""

from collections.abc import Iterable, Sequence

from moves.engine import Move, Step, kinds, rules
from moves.importing.transcripts import Effect

SPENDS = "hold-buys"
"""While a move is being written, the list of what its hold buys."""
_NAMING = ("track", "modifier", "condition", "tie", "options", "heals")


def subject_of(step: Step) -> tuple[object, ...]:
    """Equal for steps that do the same kind of thing to the same part, by whatever amount."""
    return (step.kind, *(getattr(step, name, "") for name in _NAMING if not step.rolls))


def without(steps: Iterable[Step], others: Iterable[Step]) -> list[Step]:
    """Each of the others takes out one equal step."""
    left = list(steps)
    for step in others:
        if step in left:
            left.remove(step)
    return left


def inserted(steps: Sequence[Step], step: Step) -> list[Step]:
    """A target is named first, and nothing goes after the roll or a stop."""
    ends = (place for place, each in enumerate(steps) if each.rolls or each.kind == "stop")
    place = 0 if isinstance(step, kinds.PickCharacter) else next(ends, len(steps))
    return [*steps[:place], step, *steps[place:]]


def aims(step: Step) -> bool:
    return getattr(step, "who", "") == "target" or isinstance(step, kinds.ChangeTie)


def with_run(move: Move, name: str, steps: Sequence[Step]) -> Move:
    if name in rules.MOVE_RUNS:
        return move.but(**{name: steps})
    outcomes = [
        each.but(steps=steps) if rules.outcome_run(each.key, each.when) == name else each
        for each in move.outcomes
    ]
    lists = {
        key: [o.but(steps=steps) if rules.option_run(key, o.key) == name else o for o in options]
        for key, options in move.lists.items()
    }
    return move.but(outcomes=outcomes, lists=lists)


def picked_lists(move: Move) -> set[str]:
    return {step.options for step in move.every_step() if isinstance(step, kinds.Choose)}


def befalling(step: Step, run: str) -> Step:
    """A Condition that a move starts by marking doesn't bar it when it is marked already."""
    marks = isinstance(step, kinds.ChangeCondition) and step.action == "mark"
    return step.but(optional=True) if marks and run == "start" else step


def unpriced(effect: Effect, run: str) -> Effect:
    """Once the dice have fallen, it is too late for a price: what there is, is lost."""
    is_outcome = run != "start" and "/" not in run
    return effect.but(price=False) if is_outcome else effect
