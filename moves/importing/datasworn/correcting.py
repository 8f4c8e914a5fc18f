"""Lays a GM's corrections over one of a file's moves."""

import re

from moves.importing.assembling.decisions import MoveDecision

from .bench import Bench
from .models.moves import Move, MoveOutcome, RollOption, TriggerCondition

_OUTCOME = re.compile(
    r"^(?=On an? (?:__|\*\*)?(strong hit|weak hit|miss)(?:__|\*\*)?,)", re.MULTILINE
)


def corrected(bench: Bench, move: Move, decision: MoveDecision) -> Move:
    changed: dict[str, object] = {"name": (decision.name or "").strip() or move.name}
    if decision.text is not None:
        text = changed["text"] = decision.text.replace("\r\n", "\n")
        was, now = _outcomes_in(move.text), _outcomes_in(text)
        reworded = {key: MoveOutcome(text=now[key]) for key in now if now[key] != was.get(key)}
        changed["outcomes"] = move.outcomes and move.outcomes.model_copy(update=reworded)
    if decision.stat is not None and move.roll_type == "action_roll":
        condition = TriggerCondition(roll_options=_named(bench, decision.stat.strip()))
        if condition.roll_options or not decision.stat.strip():
            changed["trigger"] = move.trigger.model_copy(update={"conditions": (condition,)})
    return move.model_copy(update=changed)


def _outcomes_in(text: str) -> dict[str, str]:
    _opening, *pieces = _OUTCOME.split(text)
    pairs = zip(pieces[::2], pieces[1::2], strict=True)
    return {name.replace(" ", "_"): words.strip() for name, words in pairs}


def _named(bench: Bench, name: str) -> tuple[RollOption, ...]:
    return tuple(
        RollOption.model_construct(**{"using": using, using: part.key})
        for collection, using in (("stats", "stat"), ("tracks", "condition_meter"))
        for part in bench.every(collection)
        if part.label.casefold() == name.casefold()
    )[:1]
