"""An open prompt as a form. Every button says what it leads to."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from characters.faces import Face
from moves.engine import (
    GM,
    Actor,
    Answer,
    Plan,
    Prompt,
    Situation,
    answering,
    forecast,
    kinds,
    queries,
)

from . import cards, prospects

NUMBER_BUTTONS = 5


def number_consequence(plan: Plan | None, step: kinds.Judge) -> str:
    if plan is None:
        return step.beyond
    if not plan.edge:
        return _("rolls")
    return _("rolls with adv") if plan.edge > 0 else _("rolls with dis")


def numbers(situation: Situation, prompt: Prompt, step: kinds.Judge) -> list[dict[str, Any]]:
    proposal = situation.act(prompt.task).proposal
    offered = sorted({*range(NUMBER_BUTTONS), *([int(proposal)] if proposal.isdecimal() else [])})
    plans = {n: forecast.of_answer(situation, prompt, Answer(number=n)).plan for n in offered}
    return [
        {"key": str(number), "plan": plan, "price": number_consequence(plan, step)}
        for number, plan in plans.items()
    ]


def with_consequence(
    situation: Situation, prompt: Prompt, choice: queries.Choice
) -> dict[str, Any]:
    plan = None
    if isinstance(prompt.task.step, kinds.Choose) and situation.act(prompt.task).roll is None:
        plan = forecast.of_answer(situation, prompt, Answer(picks=(choice.key,))).plan
    return {**dict(choice), "plan": plan, "price": choice.price or (plan.summary if plan else "")}


def _context(situation: Situation, prompt: Prompt) -> dict[str, Any]:
    """For someone who hasn't the card beside them."""
    if prompt.task.act is None:
        return {"heading": situation.name(prompt.who)}
    act, play = situation.act(prompt.task), situation.play
    index = prompt.task.act if act.helps is None else act.helps
    roll = cards.shown_roll(play, index)
    said = (line.text for line in play.lines if line.act == prompt.task.act)
    return {
        "heading": cards.heading(situation.game, act),
        "proposal": act.proposal if getattr(prompt.task.step, "propose", False) else "",
        "act": act,
        "concerns": situation.name(prompt.task.subject) if prompt.task.subject != act.actor else "",
        "move_name": cards.move_name(situation.game, act),
        "helps": cards.heading(situation.game, play.acts[index]) if act.helps is not None else "",
        "total": roll and roll.reading.total,
        "quality": roll.quality if roll and not play.compared else "",
        "picked": [*cards.tags(situation.game, act), *said] if prompt.kind == "approve" else [],
    }


def prompt_form(
    situation: Situation, prompt: Prompt, number: int, role: str, faces: Mapping[Actor, Face] = {}
) -> dict[str, Any]:
    """`role` is `own`, `gm` (the GM's own), `proxy` (the GM for a player) or `relay`."""
    # The GM sees whose move it is that asks for a ruling.
    rules_on_a_move = prompt.who == GM and prompt.task.act is not None
    whose = situation.act(prompt.task).actor if rules_on_a_move else prompt.who
    context = {
        "game": situation.game,
        "face": cards.face_of(faces, whose),
        "prompt": prompt,
        "step": prompt.task.step,
        "number": number,
        "role": role,
        "who": situation.name(prompt.who),
        "is_ruling": prompt.who == GM,
        "real_dice": situation.world.real_dice,
        "no_gm": situation.world.no_gm,
        "can_whisper": role == "gm" and answering.can_whisper(situation, prompt),
        "blocked": situation.play.blocks(prompt),
        "can_overrule": role in ("gm", "proxy") and answering.can_overrule(prompt),
        "dice": [range(1, sides + 1) for sides in prompt.sides],
        **_context(situation, prompt),
        **prompt.task.step.details(situation, prompt),
    }
    if isinstance(prompt.task.step, kinds.Judge):
        context["numbers"] = numbers(situation, prompt, prompt.task.step)
    if context.get("has_prospect"):
        context["prospect"] = prospects.prospect(situation, prompt)
    if prompt.kind in answering.MENU_KINDS:
        context["menu"] = found = queries.menu(situation, prompt.task)
        context["one_tap"] = found.least == found.most == 1
        offered = (each for each in found.choices if not each.is_idle)
        context["choices"] = [with_consequence(situation, prompt, each) for each in offered]
    return context
