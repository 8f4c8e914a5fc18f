"""Damage and healing rolls."""

from . import formulas, ledger, steps
from .base import gettext as _
from .menus import NO_DIE
from .rules import Game, find
from .sheets import GM, Sheet
from .state import Act, Task
from .turn import Turn


def _field(game: Game, sheet: Sheet | None, kind: str) -> str:
    if sheet is None:
        return ""
    return next((sheet.text(f) for f in game.fields if f.kind == kind and sheet.has(f)), "")


def _dice_words(turn: Turn, step: steps.Damage, task: Task) -> str:
    """Such as "1d8 piercing"."""
    act = turn.act(task)
    if task.answer:
        return task.answer.picks[0]
    if guide := find(turn.game.guides, step.guide):
        return guide.cell(step.row, act.number or 0)
    dealer = act.target if task.subject == act.actor else act.actor
    return step.dice or _field(turn.game, turn.world.sheets.get(dealer), "damage")


def _forced_faces(step: steps.Damage, act: Act, sides: tuple[int, ...]) -> tuple[int, ...] | None:
    if act.has_picked(step.most_if):
        return sides
    return (1,) * len(sides) if act.has_picked(step.least_if) else None


def damage(turn: Turn, step: steps.Damage, task: Task) -> None:
    act, game = turn.act(task), turn.game
    words = _dice_words(turn, step, task)
    formula = formulas.find_in(words)
    if formula is None:
        if words != NO_DIE and not step.guide:
            turn.ask("pick", GM, _("Which damage die hits %s?") % turn.name(task.subject), task)
        return
    title = _("Healing") if step.heals else _("Damage")
    if task.subject in turn.world.sheets:
        title = f"{title} → {turn.name(task.subject)}"
    forced = _forced_faces(step, act, formula.sides)
    faces = forced or turn.faces(task, formula.sides, f"{title}: {formula.text}")
    if faces is None:
        return
    total, dice = formula.read(faces)
    amount, sheet = max(total, 0), turn.world.sheets.get(task.subject)
    text = f"{title}: {words} = {amount}"
    armour = _field(game, sheet, "armour")
    piercing = game.piercing_word and game.piercing_word.casefold() in words.casefold()
    if amount and armour.isdecimal() and int(armour) and not (step.heals or piercing):
        amount = max(amount - int(armour), 1)
        text += _(", less armour %(armour)s = %(n)d") % {"armour": armour, "n": amount}
    turn.say(task.act, text, dice=dice, real_dice=act.real_dice and not forced)
    hurt = -amount if step.heals else amount
    for track in game.tracks:
        if track.damage and sheet and sheet.has(track):
            by = hurt if track.damage == "raises" else -hurt
            ledger.count(turn, task.act, sheet.id, "tracks", track.key, by)
            break
