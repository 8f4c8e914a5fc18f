"""What a roller who is still deciding would be in for, with the ticks that they have made."""

from typing import Any

from moves.engine import Answer, Prompt, Situation, forecast, kinds

from . import odds


def prospect(situation: Situation, prompt: Prompt, picks: tuple[str, ...] = ()) -> dict[str, Any]:
    found = forecast.of_answer(situation, prompt, Answer(picks=picks))
    if found.reached is None:
        return {"refusal": found.refusal}
    at, index = found.reached, prompt.task.act or 0
    roll = at.play.acts[index].roll
    return {
        "position": kinds.stakes.level(at, index, "position"),
        "effect": kinds.stakes.level(at, index, "effect"),
        "clock": kinds.stakes.clock(at, index),
        "ticks": kinds.stakes.ticks(at, index),
        "outlook": odds.outlook(roll.plan) if roll else None,
    }
