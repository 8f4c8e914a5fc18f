"""The form that starts a move."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from characters import display
from moves import engine
from moves.engine import (
    Act,
    Actor,
    Game,
    Move,
    Play,
    Situation,
    World,
    kinds,
    owning,
    queries,
    rules,
)

from . import odds, prompts
from .move_list import uses_label


def _choices(
    world: World, at: Situation, step: kinds.Choose, declared: engine.Declaration
) -> dict[str, Any]:
    found = queries.menu(at, engine.Task(step=step, act=0, subject=declared.actor))
    one_tap = found.least == found.most == 1

    def plan_for(*picks: str) -> engine.Plan | None:
        answered = declared.but(choice=engine.Answer(picks=picks))
        return engine.forecast.of_start(at.game, world, answered).plan

    plans = {each.key: plan_for(each.key) if one_tap else None for each in found.choices}
    distinct = {plan for plan in plans.values() if plan}
    ticked = declared.choice.picks if declared.choice else ()
    choices = [dict(each) for each in found.choices]
    options = step.options_in(at, at.play.acts[0])
    for each, option in zip(choices, options, strict=True):
        each["stops"] = any(isinstance(due, kinds.Stop) for due in option.steps)
        if len(distinct) > 1 and (plan := plans[each["key"]]):
            each["price"] = f"{plan.summary} · {odds.hit_chance(plan)}"
    shared = next(iter(distinct)) if len(distinct) == 1 else None
    plan = shared if one_tap else plan_for(*ticked)
    return {"menu": found, "one_tap": one_tap, "choices": choices, "plan": plan}


def _proposals(at: Situation, opening: queries.Opening, proposal: str) -> dict[str, Any]:
    """What each ruling would lead to, and the roll that the proposed or plainest one would give."""
    prompt = next((each for each in at.play.prompts if each.task.step == opening.ruling), None)
    step = opening.ruling
    if prompt is None or not isinstance(step, kinds.Judge | kinds.Choose):
        return {}
    if isinstance(step, kinds.Judge):
        rulings = prompts.numbers(at, prompt, step)
        context = {"guide": engine.find(at.game.guides, step.guide)}
    else:
        choices = queries.menu(at, prompt.task).choices
        every = (prompts.with_consequence(at, prompt, choice) for choice in choices)
        rulings, context = [ruling for ruling in every if ruling["plan"]], {}
        for ruling in rulings:
            ruling["price"] += f" · {odds.hit_chance(ruling['plan'])}"
    likely = [ruling for ruling in rulings if proposal in ("", ruling["key"])]
    undecided = isinstance(step, kinds.Choose) and len(likely) > 1
    plan = likely[0]["plan"] if likely and not undecided else None
    # With no GM the player rules next, and has nobody to propose to.
    is_proposed = step.propose and not at.world.no_gm
    return {**context, "proposals": rulings if is_proposed else [], "plan": plan}


def _hook_price(game: Game, world: World, hook: Move, actor: Actor) -> str:
    situation, act = Situation(game, Play(), world), Act(move=hook.key, actor=actor, actor_name="")
    rolled = game.stat_label(hook.hook_stat) or rules.label_of(game.tracks, hook.hook_track)
    told = [
        *(pgettext("a stat", "roll %s") % each for each in (rolled, hook.dice) if each),
        queries.price(situation, hook.start, act),
        _("more to choose from") if hook.lists else "",
    ]
    # With outcomes of its own, it does more than a price can say.
    told = [hook.trigger] if hook.hit or hook.outcomes or not any(told) else told
    told.append(uses_label(situation, hook, actor))
    return ", ".join(filter(None, told))


def _is_a_bare_add(hook: Move) -> bool:
    """Its name says all that it does, so a small tick will serve."""
    steps = list(hook.every_step())
    if len(steps) != 1 or hook.uses or not isinstance(bonus := steps[0], kinds.Bonus):
        return False
    return hook.name.endswith(f" {engine.signed(bonus.amount)}")


def _stats_to_roll(game: Game, sheet: engine.Sheet) -> list[dict[str, Any]]:
    return [each for each in display.glance(game, sheet)["stats"] if each["stat"] in game.set_stats]


def move_form(game: Game, world: World, declared: engine.Declaration) -> dict[str, Any]:
    """`declared` is the form as it stands, so that the odds follow each tick."""
    move = owning.move_for(game, world, declared.actor, declared.move)
    sheet = world.sheets.get(declared.actor)
    entries = sheet.entries.get(move.needs_field, ()) if sheet else ()
    modifiable = move.roll and not move.roll.flat
    held = engine.state.opt_ins(world, declared.actor, move.key) if modifiable else {}
    variants = sheet.entries.get(game.variant_field, ()) if sheet else ()
    hooks = engine.needs.hooks_for(Situation(game, Play(), world), move, declared.actor)
    rating = move.roll.rating if move.roll else ""
    pool = engine.is_pool(move.dice or game.dice)
    declared = declared.but(
        hooks=[hook.key for hook in hooks if hook.key in declared.hooks],
        typed=int(pool) if declared.typed is None else declared.typed,
        entry=declared.entry or (entries[0].name if entries else ""),
        use=[key for key in declared.use if key in held],
    )
    context: dict[str, Any] = {
        "game": game,
        "move": move,
        "declared": declared,
        "real_dice": world.real_dice,
        "is_alone": world.no_gm and len(world.pcs) == 1,
        "is_the_games": move.key in game.moves_by_key,
        "can_pin": sheet and move.use == "player" and not move.key.startswith(owning.STAT_ROLL),
        "pinned": sheet and move.key in sheet.pins,
    }
    context["adds"] = adds = [hook for hook in hooks if _is_a_bare_add(hook)]
    context["hooks"] = [
        (hook, _hook_price(game, world, hook, declared.actor)) for hook in hooks if hook not in adds
    ]
    try:
        at = engine.forecast.once_declared(game, world, declared)
    except engine.RefusalError as refusal:
        return {**context, "refusal": str(refusal)}
    act = at.play.acts[0]
    opening = queries.opening_of(move, act)
    reckonings = (step for step in move.start if isinstance(step, kinds.Reckon))
    if move.roll and rating not in ("picked", "chosen"):
        stat = at.stat_rolled(move.roll, act)
        held = {key: each for key, each in held.items() if each[1].stat in ("", stat)}
    context |= {
        "opening": opening,
        "is_variant": act.variant,
        "stats": _stats_to_roll(game, sheet) if sheet and rating == "chosen" else [],
        "asks_number": rating == "number",
        "is_pool": pool,
        "entries": [(e.name, game.stat_label(e.stat)) for e in entries if len(entries) > 1],
        "variants": [(entry.name, game.stat_label(entry.stat)) for entry in variants],
        "opt_ins": [
            (each, engine.state.unsaid_effect(each, pool=pool)) for _owner, each in held.values()
        ],
        "warnings": [
            modifier
            for modifier in world.modifiers_of(declared.actor)
            if modifier.effect == "note" and move.key in modifier.moves
        ],
        "opponents": [
            s for s in world.pcs if s.id != declared.actor and engine.contests.opposable(game, move)
        ],
        "price": "" if move.roll else queries.price(at, move.start, act),
        "overshoot": next(filter(None, (step.overshoot(at, act) for step in reckonings)), ""),
        "plan": act.roll.plan if act.roll else None,
    }
    if not declared.against:
        if opening.target:
            task = engine.Task(step=opening.target, act=0, subject=act.actor)
            context["targets"] = queries.menu(at, task).choices
        if move.roll and not (context["plan"] or opening.choice or opening.ruling):
            context["plan"] = engine.forecast.of_start(game, world, declared).plan
        if opening.choice:
            context |= _choices(world, at, opening.choice, declared)
        context |= _proposals(at, opening, declared.proposal)
    context["outlook"] = odds.outlook(context["plan"]) if context["plan"] else None
    return context
