"""What ending the night would do, for the GM to read first."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import TABLE, Prompt, Referee, Situation, secrecy, signed, state

from . import cards


def _cost(situation: Situation, change: state.AnyChange) -> str:
    match change:
        case state.Count():
            return f"{signed(change.by)} {situation.counter_label(change.group, change.key)}"
        case state.SetModifier(gained=False):
            return f"−{change.modifier.label}"
        case state.SetThing(before=state.Thing(label=label)):
            return _("puts “%s” aside") % label if change.after else f"−{label}"
        case state.Rewrite(part="tie_words"):
            return f"−{situation.counter_label('ties', change.key)}"
    return ""


def _debts(situation: Situation) -> list[tuple[str, str]]:
    owed = (situation.play.changes[at] for at in secrecy.debts(situation.game, situation.play))
    return [(situation.name(each.owner), cost) for each in owed if (cost := _cost(situation, each))]


def _about(situation: Situation, prompt: Prompt) -> str:
    if prompt.task.act is None:
        return situation.name(prompt.task.subject)
    return cards.heading(situation.game, situation.act(prompt.task))


def what_ends(referee: Referee) -> dict[str, Any]:
    world = referee.world
    situations = [referee.situation(number) for number in sorted(referee.plays)]
    holders = {TABLE: "", **{key: sheet.name for key, sheet in world.sheets.items()}}
    ending = Counter(
        (name, modifier.label)
        for key, name in holders.items()
        for modifier in world.modifiers_of(key)
        if modifier.until in ("scene", "night") and not modifier.is_record
    )
    return {
        "modifiers": [(*held, count) for held, count in ending.items()],
        "prompts": [
            (_about(situation, prompt), prompt.text)
            for situation in situations
            for prompt in situation.play.prompts
            if prompt.ends_with_the_night
        ],
        "debts": [debt for situation in situations for debt in _debts(situation)],
    }
