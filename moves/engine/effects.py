"""Steps that change sheets."""

from . import formulas, helping, ledger, steps
from .base import gettext as _
from .changes import EndEvent, Group
from .menus import menu
from .plans import Factor
from .prices import CONDITION_ACTIONS, obstacle, price, track_change
from .rules import find
from .sheets import GM, TABLE, Modifier, modifier_from
from .state import Task
from .turn import Turn


def note(turn: Turn, step: steps.Note, task: Task) -> None:
    turn.say(task.act, step.text)


def bonus(turn: Turn, step: steps.Bonus, task: Task) -> None:
    turn.act(task).factors += (Factor(source=step.text, effect=step.effect, amount=step.amount),)


def condition(turn: Turn, step: steps.ChangeCondition, task: Task) -> None:
    sheet, act = turn.world.sheets.get(task.subject), turn.act(task)
    if sheet is None:
        turn.say(task.act, f"{turn.name(task.subject)}: {price(turn, [step], act)}", tone="effect")
        return
    takes, after = CONDITION_ACTIONS[step.action]
    keys = sheet.conditions_that_are(turn.game, *takes)
    if task.answer:
        keys = list(task.answer.picks)
        if proxy := turn.proxy_for(task.subject if turn.is_pc(task.subject) else GM):
            turn.say(task.act, _("Picked for %s") % sheet.name, by=proxy)
    elif step.condition:
        keys = [key for key in keys if key == step.condition]
    elif keys and step.action != "clear-all":
        wording = {
            "mark": _("Which Condition does %s mark?"),
            "clear": _("Which Condition does %s clear?"),
            "lock": _("Which Condition does %s lock?"),
        }
        turn.ask("pick", task.subject, wording[step.action] % sheet.name, task)
        return
    ledger.mark(turn, task.act, task.subject, keys, after)


def _cannot_pay(turn: Turn, step: steps.AnyStep, task: Task) -> bool:
    """A price that could be paid when it was offered may have been overtaken by another play."""
    act = turn.act(task)
    reason = obstacle(turn, [step], act, task.subject)
    if reason:
        turn.say(task.act, _("It can't be paid for: %s") % reason)
        turn.suspend()
        if act.helps is not None:
            helping.withdraw(turn, task)
    return bool(reason)


def track(turn: Turn, step: steps.ChangeTrack, task: Task) -> None:
    rule, act = find(turn.game.tracks, step.track), turn.act(task)
    if rule is None or _cannot_pay(turn, step, task):
        return
    by = track_change(step, act, rule, turn.world.sheets.get(task.subject))
    if step.dice:
        formula = formulas.parse(step.dice)
        faces = turn.faces(task, formula.sides, f"{rule.label}: {formula.text}")
        if faces is None:
            return
        total, dice = formula.read(faces)
        turn.say(task.act, f"{formula.text} = {total}", dice=dice, real_dice=act.real_dice)
        by *= total
    group: Group = "maxima" if step.change == "maximum" else "tracks"
    ledger.count(turn, task.act, task.subject, group, rule.key, by, price=step.must_fit)


def stat(turn: Turn, step: steps.ChangeStat, task: Task) -> None:
    if key := task.answer.picks[0] if task.answer else step.stat:
        ledger.count(turn, task.act, task.subject, "stats", key, step.amount)
    elif not menu(turn, task).is_empty:
        turn.ask("pick", task.subject, _("Which one changes?"), task)


def bond(turn: Turn, step: steps.ChangeBond, task: Task) -> None:
    act = turn.act(task)
    toward = act.target if task.subject == act.actor else act.actor
    if turn.is_pc(task.subject) and turn.is_pc(toward):
        ledger.count(turn, task.act, task.subject, "bonds", toward, step.amount)


def grant(turn: Turn, step: steps.Grant, task: Task) -> None:
    if kind := find(turn.game.modifiers, step.modifier):
        modifier = modifier_from(kind, "", turn.move(turn.act(task)).name)
        ledger.grant(turn, task.act, task.subject, modifier, step.amount)


def spend(turn: Turn, step: steps.Spend, task: Task) -> None:
    token = find(turn.means(turn.act(task).actor).modifiers_of(task.subject), step.modifier)
    if not _cannot_pay(turn, step, task) and token:
        ledger.remove(turn, task.act, task.subject, token, _("spends “%s”"))


def entry_cost(turn: Turn, step: steps.PayEntryCost, task: Task) -> None:
    act = turn.act(task)
    if act.entry:
        cost = Modifier(
            id="",
            key=f"cost:{act.entry.name}",
            label=act.entry.cost or _("The cost of %s") % act.entry.name,
            effect="note",
            moves=(act.move,),
            until=step.until,
            source=act.entry.name,
        )
        ledger.grant(turn, task.act, act.actor, cost)


def end_modifiers(turn: Turn, act: int | None, events: set[str]) -> None:
    for owner in (TABLE, *turn.world.sheets):
        held = turn.world.modifiers_of(owner)
        ledger.end(turn, act, owner, [modifier for modifier in held if modifier.until in events])
    for event in sorted(events):
        turn.change(EndEvent(owner=TABLE, act=act, event=event))


def expire(turn: Turn, step: steps.Expire, task: Task) -> None:
    end_modifiers(turn, task.act, {step.until})
