"""A character's list of moves, and the form that starts one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils.translation import gettext as _

from characters import display
from moves.engine import forecast, starting, steps
from moves.engine.base import RefusalError
from moves.engine.menus import menu, opposable
from moves.engine.opening import Opening, opening_of
from moves.engine.plans import Plan, opt_ins
from moves.engine.prices import options_of, price
from moves.engine.rules import Game, Move, find
from moves.engine.sheets import GM, Modifier, Sheet, World, effect_label
from moves.engine.situation import Situation
from moves.engine.starting import Declaration
from moves.engine.state import Act, Answer, Play, Task

from . import odds, prompts


@dataclass(frozen=True)
class Row:
    move: Move
    actor: str
    badge: str
    tone: str
    hindrance: str
    heading: str


def _badge(situation: Situation, move: Move, actor: str) -> tuple[str, str]:
    if move.roll is None:
        return _("no roll"), "quiet"
    entries = situation.world.sheets[actor].entries.get(move.needs_field, ())
    act = Act(move=move.key, actor=actor, actor_name="", entry=entries[0] if entries else None)
    if move.roll.rating == "picked":
        if isinstance(opening_of(move, act).ruling, steps.Choose):
            return _("%s picks") % situation.game.gm_word, "gm"
        return _("you pick"), ""
    if move.roll.rating in ("chosen", "number"):
        return _("you pick") if move.roll.rating == "chosen" else _("you say"), ""
    plan = situation.plan(move.roll, act)
    return plan.summary, "penalty" if any(factor.is_penalty for factor in plan.factors) else ""


def rows(game: Game, world: World, actor: str, *uses: str) -> list[Row]:
    others = tuple(sheet.id for sheet in world.pcs if sheet.id != actor)
    return _rows(game, actor, world.sheets.get(actor), world.modifiers, others, uses)


@lru_cache(maxsize=2048)
def _rows(
    game: Game,
    actor: str,
    sheet: Sheet | None,
    table_holds: tuple[Modifier, ...],
    others: tuple[str, ...],
    uses: tuple[str, ...],
) -> list[Row]:
    """Every write lays out every list twice, and few change. Of others, only who exists matters."""
    sheets = {key: Sheet(id=key, name="") for key in others} | ({actor: sheet} if sheet else {})
    situation, found, group = Situation(game, Play(), World(sheets, table_holds)), [], ""
    # Offered moves come first, since they appear only when they matter.
    for move in sorted(game.moves, key=lambda move: move.use != "offered"):
        if move.use in uses and not starting.unmet_need(situation, move, actor):
            badge, tone = _badge(situation, move, actor) if actor != GM else ("", "")
            hindrance = starting.hindrance(situation, move, actor)
            if hindrance and move.use == "offered":
                continue
            heading = move.group if move.group != group and move.use != "offered" else ""
            group = move.group if move.use != "offered" else group
            found.append(Row(move, actor, badge, tone, hindrance, heading))
    return found


def _choices(
    world: World, at: Situation, step: steps.Choose, declared: Declaration
) -> dict[str, Any]:
    found = menu(at, Task(step=step, act=0, subject=declared.actor))
    one_tap = found.least == found.most == 1

    def plan_for(*picks: str) -> Plan | None:
        answered = declared.model_copy(update={"choice": Answer(picks=picks)})
        return forecast.of_start(at.game, world, answered).plan

    plans = {each.key: plan_for(each.key) if one_tap else None for each in found.choices}
    distinct = {plan for plan in plans.values() if plan}
    ticked = declared.choice.picks if declared.choice else ()
    choices = [dict(each) for each in found.choices]
    options = options_of(at, step, at.play.acts[0])
    for each, option in zip(choices, options, strict=True):
        each["stops"] = any(isinstance(due, steps.Stop) for due in option.steps)
        if len(distinct) > 1 and (plan := plans[each["key"]]):
            each["price"] = f"{plan.summary} · {odds.hit_chance(plan)}"
    shared = next(iter(distinct)) if len(distinct) == 1 else None
    return {
        "menu": found,
        "one_tap": one_tap,
        "choices": choices,
        "plan": shared if one_tap else plan_for(*ticked),
    }


def _proposals(at: Situation, opening: Opening, proposal: str) -> dict[str, Any]:
    """What each ruling would lead to, and the roll that the proposed or plainest one would give."""
    prompt = next((each for each in at.play.prompts if each.task.step == opening.ruling), None)
    step = opening.ruling
    if prompt is None or not isinstance(step, steps.Judge | steps.Choose):
        return {}
    if isinstance(step, steps.Judge):
        rulings = prompts.numbers(at, prompt, step)
        context = {"guide": find(at.game.guides, step.guide)}
    else:
        choices = menu(at, prompt.task).choices
        rulings = [prompts.with_consequence(at, prompt, choice) for choice in choices]
        rulings = [
            {**ruling, "price": f"{ruling['price']} · {odds.hit_chance(ruling['plan'])}"}
            for ruling in rulings
            if ruling["plan"]
        ]
        context = {}
    likely = [ruling for ruling in rulings if proposal in ("", ruling["key"])]
    undecided = isinstance(step, steps.Choose) and len(likely) > 1
    plan = likely[0]["plan"] if likely and not undecided else None
    return {**context, "proposals": rulings if step.propose else [], "plan": plan}


def _hook_price(game: Game, world: World, hook: Move, actor: str) -> str:
    act = Act(move=hook.key, actor=actor, actor_name="")
    told = [
        _("roll %s") % game.stat_label(hook.hook_stat) if hook.hook_stat else "",
        price(Situation(game, Play(), world), hook.start, act),
        _("more to choose from") if hook.lists else "",
    ]
    return ", ".join(filter(None, told))


def move_form(game: Game, world: World, declared: Declaration) -> dict[str, Any]:
    """`declared` is the form as it stands, so that the odds follow each tick."""
    move, sheet = game.moves_by_key[declared.move], world.sheets.get(declared.actor)
    entries = sheet.entries.get(move.needs_field, ()) if sheet else ()
    held = {} if not move.roll or move.roll.flat else opt_ins(world, declared.actor, move.key)
    variants = sheet.entries.get(game.variant_field, ()) if sheet else ()
    hooks = starting.hooks_for(Situation(game, Play(), world), move, declared.actor)
    rating = move.roll.rating if move.roll else ""
    declared = declared.model_copy(
        update={
            "hooks": tuple(hook.key for hook in hooks if hook.key in declared.hooks),
            "typed": declared.typed or 0,
            "entry": declared.entry or (entries[0].name if entries else ""),
            "use": tuple(key for key in declared.use if key in held),
        }
    )
    context: dict[str, Any] = {
        "game": game,
        "move": move,
        "declared": declared,
        "real_dice": world.real_dice,
    }
    context["hooks"] = [(hook, _hook_price(game, world, hook, declared.actor)) for hook in hooks]
    try:
        at = forecast.once_declared(game, world, declared)
    except RefusalError as refusal:
        return {**context, "refusal": str(refusal)}
    act = at.play.acts[0]
    opening = opening_of(move, act)
    pool = (move.dice or game.dice).startswith("N")
    context |= {
        "opening": opening,
        "is_variant": act.variant,
        "stats": display.glance(game, sheet)["stats"] if sheet and rating == "chosen" else [],
        "asks_number": rating == "number",
        "entries": [(e.name, game.stat_label(e.stat)) for e in entries if len(entries) > 1],
        "variants": [(entry.name, game.stat_label(entry.stat)) for entry in variants],
        "opt_ins": [
            (m, effect_label(m.effect, m.amount, pool=pool)) for _owner, m in held.values()
        ],
        "warnings": [
            modifier
            for modifier in world.modifiers_of(declared.actor)
            if modifier.effect == "note" and move.key in modifier.moves
        ],
        "opponents": [s for s in world.pcs if s.id != declared.actor and opposable(game, move)],
        "price": "" if move.roll else price(at, move.start, act),
        "plan": act.roll.plan if act.roll else None,
    }
    if not declared.against:
        if opening.target:
            context["targets"] = menu(
                at, Task(step=opening.target, act=0, subject=act.actor)
            ).choices
        if opening.choice:
            context |= _choices(world, at, opening.choice, declared)
        context |= _proposals(at, opening, declared.proposal)
    context["outlook"] = odds.outlook(context["plan"]) if context["plan"] else None
    return context
