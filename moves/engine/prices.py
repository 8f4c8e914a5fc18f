"""What steps will cost or give, in a few words, and why they can't be paid."""

from collections.abc import Iterable

from . import steps
from .base import gettext as _
from .base import signed
from .changes import counter
from .dice import is_pool
from .formulas import find_in
from .outcomes import dice_of
from .rules import Condition, Game, Option, Track, find
from .sheets import Mark, Sheet, effect_label
from .situation import Situation, in_form
from .state import Act

CONDITION_ACTIONS: dict[str, tuple[tuple[Mark, ...], Mark]] = {
    "mark": (("clear",), "marked"),
    "clear": (("marked",), "clear"),
    "clear-all": (("marked",), "clear"),
    "lock": (("clear", "marked"), "locked"),
}
"""For each action: the Conditions that it can take, and what it makes of them."""


def options_of(situation: Situation, step: steps.Choose, act: Act) -> list[Option]:
    own = situation.move(act).lists[step.options]
    options = {each.key: each for each in own if not step.only or each.key in step.only}
    for hook in situation.hooks(act):
        options |= {each.key: each for each in hook.lists.get(step.options, ())}
    return [option for option in options.values() if in_form(option.when, act)]


def candidates(situation: Situation, step: steps.PickCharacter, act: Act) -> list[Sheet]:
    return [
        sheet
        for sheet in situation.world.sheets.values()
        if (step.self_too or sheet.id != act.actor)
        and step.among in ("anyone", "npcs" if sheet.npc else "pcs")
    ]


def changeable_stats(situation: Situation, step: steps.ChangeStat, sheet: Sheet) -> list[str]:
    return [
        stat.key
        for stat in situation.game.stats
        if step.stat in ("", stat.key)
        and stat.least <= sheet.stats.get(stat.key, 0) + step.amount <= stat.most
    ]


def track_change(step: steps.ChangeTrack, act: Act, track: Track, sheet: Sheet | None) -> int:
    """How far the step would move the track, before it is stopped at an end."""
    value, most = (sheet.value(track), sheet.most(track) or 0) if sheet else (0, 0)
    total = act.roll.reading.total if act.roll and act.roll.faces else step.amount
    return {
        "by": step.amount,
        "maximum": step.amount,
        "to": step.amount - value,
        "less-total": max(step.amount - total, 0),
        "place": step.amount * act.place,
        "full": max(most - value, 0),
        "half": max(most // 2 - value, 0),
    }[step.change]


def _track_price(situation: Situation, step: steps.ChangeTrack, act: Act) -> str:
    track = find(situation.game.tracks, step.track)
    if track is None:
        return ""
    if step.change == "less-total" and act.roll is None:
        return _("%(track)s equal to %(n)d less the total") % {
            "track": track.label,
            "n": step.amount,
        }
    if step.dice:
        return f"{signed(step.amount)[0]}{step.dice} {track.label}"
    wording = {
        "to": f"{track.label} → {step.amount}",
        "full": _("full %s") % track.label,
        "half": _("half of the maximum %s") % track.label,
        "maximum": f"{signed(step.amount)} " + _("maximum %s") % track.label,
    }
    return wording.get(step.change, f"{signed(track_change(step, act, track, None))} {track.label}")


def condition_terms(game: Game, condition: Condition) -> str:
    """What it does while it is marked."""
    terms = [_("dis on %s") % game.stat_label(condition.dis_on)] if condition.dis_on else []
    if condition.amount:
        names = [move.name for move in game.moves if move.key in condition.moves]
        values = {"amount": signed(condition.amount), "moves": ", ".join(names) or _("every roll")}
        terms.append(_("%(amount)s on %(moves)s") % values)
    return ", ".join(terms)


def _condition_price(situation: Situation, step: steps.ChangeCondition) -> str:
    if step.action == "clear-all":
        return _("clear all Conditions")
    what = _("a Condition") if step.amount == 1 else _("%d Conditions") % step.amount
    if step.condition:
        what = situation.game.condition_label(step.condition)
    return {"mark": _("mark %s"), "clear": _("clear %s"), "lock": _("lock %s")}[step.action] % what


def _price(situation: Situation, step: steps.AnyStep, act: Act) -> str:
    game, price = situation.game, ""
    match step:
        case steps.ChangeTrack():
            price = _track_price(situation, step, act)
        case steps.ChangeCondition():
            price = _condition_price(situation, step)
        case steps.Grant() | steps.Spend() if kind := find(game.modifiers, step.modifier):
            wording = _("gain “%s”") if isinstance(step, steps.Grant) else _("spend “%s”")
            effect = effect_label(kind.effect, kind.amount, pool=is_pool(game.dice))
            price = wording % kind.label + (f" ({effect})" if effect else "")
        case steps.Bonus():
            pool = is_pool(dice_of(game, situation.move(act)))
            price = effect_label(step.effect, step.amount, pool=pool)
        case steps.ChangeBond():
            price = _("%s bond") % signed(step.amount)
        case steps.PayEntryCost():
            cost = act.entry.cost if act.entry else ""
            until = _("until %s") % step.until if step.until else ""
            price = ", ".join(filter(None, (cost, until)))
        case steps.Damage() if act.number is not None and (guide := find(game.guides, step.guide)):
            price = guide.cell(step.row, act.number)
        case steps.Stop() if step.move in game.moves_by_key:
            price = game.moves_by_key[step.move].name
    others = {"target": act.target_name or _("the target"), "everyone": _("everyone")}
    other = others.get(getattr(step, "who", ""))
    return f"{other}: {price}" if price and other else price


def price(situation: Situation, due: Iterable[steps.AnyStep], act: Act) -> str:
    prices = (_price(situation, step, act) for step in due if situation.applies(step, act))
    return ", ".join(filter(None, prices))


def _sheet_obstacle(situation: Situation, step: steps.AnyStep, act: Act, sheet: Sheet) -> str:
    game = situation.game
    match step:
        case steps.ChangeCondition(action="mark") if not sheet.npc:
            free = sheet.conditions_that_are(game, "clear")
            if step.condition and step.condition not in free:
                return _("already %s") % game.condition_label(step.condition)
            if len(free) < step.amount:
                return _("too few clear Conditions")
        case steps.ChangeTrack(must_fit=True) if track := find(game.tracks, step.track):
            value, least, most = counter(game, sheet, "tracks", track.key) or (0, 0, None)
            after = value + track_change(step, act, track, sheet)
            if after < least:
                return _("not enough %s") % track.label
            if most is not None and after > most:
                return _("too much %s") % track.label
        case steps.ChangeStat() if not changeable_stats(situation, step, sheet):
            return _("nothing left to change")
    return ""


def _obstacle(situation: Situation, step: steps.AnyStep, act: Act, subject: str) -> str:
    people = situation.people(getattr(step, "who", "self"), act, subject)
    match step:
        case steps.PickCharacter(among="pcs", optional=False):
            if not candidates(situation, step, act):
                return _("there is no other %s") % situation.game.character_word
        case steps.Spend():
            if not find(situation.means(act.actor).modifiers_of(people[0]), step.modifier):
                kind = find(situation.game.modifiers, step.modifier)
                return _("there is no “%s”") % (kind.label if kind else step.modifier)
        case steps.Choose(optional=False):
            chooser = people[0] if people and people[0] in situation.world.sheets else subject
            options = options_of(situation, step, act)
            reasons = [option_obstacle(situation, option, act, chooser) for option in options]
            if reasons.count("") < step.least:
                return next(filter(None, reasons), "")
        case steps.Damage(guide=key) if key and act.number is not None:
            guide = find(situation.game.guides, key)
            if not guide or not find_in(guide.cell(step.row, act.number)):
                return _("no dice to roll")
        case _ if len(people) == 1 and (sheet := situation.means(act.actor).sheets.get(people[0])):
            return _sheet_obstacle(situation, step, act, sheet)
    return ""


def obstacle(situation: Situation, due: Iterable[steps.AnyStep], act: Act, subject: str) -> str:
    """Why these steps can't be paid for, or nothing if they can."""
    reasons = (_obstacle(situation, s, act, subject) for s in due if situation.applies(s, act))
    return next(filter(None, reasons), "")


def option_obstacle(situation: Situation, option: Option, act: Act, subject: str) -> str:
    sheet = situation.world.sheets.get(subject)
    if sheet and (needed := find(situation.game.fields, option.needs_field)):
        filled = sheet.entries.get(needed.key) or sheet.text(needed)
        if not filled:
            return f"{needed.label}: {needed.hint if needed.choices else _('none')}"
    return obstacle(situation, option.steps, act, subject)
