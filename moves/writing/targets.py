"""A target is asked for where one is first needed."""

from moves.engine import Move, Step, kinds, rules

from .runs import SPENDS, aims, with_run

NAMING = kinds.PickCharacter(kind="pick_character")


def needs_target(step: Step) -> bool:
    return aims(step) or getattr(step, "rating", "") == "tie"


def needing(move: Move) -> set[str]:
    """The runs that need one, but for what hold buys, which becomes a move of its own."""
    own = ((name, steps) for name, steps in move.runs() if not name.startswith(f"{SPENDS}/"))
    return {name for name, steps in own if any(map(needs_target, steps))}


def unaimed(move: Move) -> Move:
    for name, steps in move.runs():
        if NAMING in steps and not name.startswith(f"{SPENDS}/"):
            move = with_run(move, name, [step for step in steps if step != NAMING])
    return move


def aimed(move: Move) -> Move:
    """Before the roll if every hit needs one, and otherwise in the outcomes or options that do."""
    runs, needy = dict(move.runs()), needing(move)
    if not needy or any(isinstance(step, kinds.PickCharacter) for step in move.every_step()):
        return move
    for listed, options in move.lists.items():
        if all(rules.option_run(listed, option.key) in needy for option in options):
            needy |= {run for run, steps in runs.items() if any(_forces(s, listed) for s in steps)}
    hits = {rules.outcome_run(o.key, o.when) for o in move.outcomes if o.key != "miss"}
    if needy & {"start", "hit"} or (hits and hits <= needy and move.roll):
        return move.but(start=(NAMING, *move.start))
    for name in sorted(needy):
        listed, is_option, _option = name.partition("/")
        pickers = {run for run, steps in runs.items() if any(_picks(s, listed) for s in steps)}
        if not (is_option and pickers and pickers <= needy):
            move = with_run(move, name, (NAMING, *runs[name]))
    return move


def aimed_at_anyone(move: Move) -> Move:
    """The roller can be their own target."""
    for name, steps in move.runs():
        if NAMING in steps and not any(isinstance(s, kinds.Damage) and not s.heals for s in steps):
            anyone = [NAMING.but(self_too=True) if step == NAMING else step for step in steps]
            move = with_run(move, name, anyone)
    return move


def _forces(step: Step, listed: str) -> bool:
    is_due = isinstance(step, kinds.Choose) and step.least > 0 and not step.optional
    return is_due and _picks(step, listed)


def _picks(step: Step, listed: str) -> bool:
    return isinstance(step, kinds.Choose) and step.options == listed
