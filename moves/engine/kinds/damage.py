"""Damage and healing rolls."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ..dice import formulas
from ..queries import NO_DIE, Menu, Situation, Teller, carrying
from ..queries.piercing import Piercing
from ..rules import (
    MOST_ARMOUR,
    READABLE,
    Game,
    Move,
    Param,
    Problems,
    Step,
    Track,
    find,
    label_of,
    parameters,
)
from ..state import GM, Act, Actor, Task
from ..turns import Turn, tasks
from ..wording import _, about, listed, sentences, with_terms
from .boosting import boosts_of, term_of, use_up
from .tracks import formula_faults
from .wounds import Wound

DAMAGE_DICE = ("d4", "d6", "d8", "d10", "d12")
DAMAGE_NUMBERS = ("1", "2", "3", "4", "5", "6")
_MOST_BOOSTS = 3
"""On one blow, which keeps its formula short. Any more wait for the next."""
_FIXED = re.compile("[1-9][0-9]?")
_PLUS = Param(_("added to that"), hint=_("Such as +1d6 or -1."), folded=True)
_ROW = Param(_("row of the guide"), hint=_("The GM's number gives the column."))


class Damage(Step):
    """Rolls damage or healing: `dice`, a guide's cell, or else the other party's die or weapon."""

    kind: Literal["damage"]
    who: parameters.Party = "target"
    """Who is hurt or healed."""
    dice: parameters.DiceFormula = ""
    """Or a whole number, for a fixed amount, which armour can stop altogether."""
    plus: Annotated[str, _PLUS] = ""
    """A signed term that joins whatever is rolled, the other party's die included."""
    guide: parameters.GuideKey = ""
    row: Annotated[str, _ROW, READABLE] = ""
    heals: Annotated[bool, Param(_("it heals"))] = False
    pierces: Annotated[int, Param(_("armour that it ignores"), folded=True)] = Field(
        0, ge=0, le=MOST_ARMOUR
    )
    """This adds to what a weapon ignores."""
    ignores_armour: Annotated[bool, Param(_("it ignores all armour"), folded=True)] = False
    most_if: Annotated[str, Param(_("highest possible after picking"), "options", folded=True)] = ""
    """An option, named as in `if_picked`, that makes the dice show their highest faces."""
    least_if: Annotated[str, Param(_("lowest possible after picking"), "options", folded=True)] = ""
    """Likewise, for their lowest."""

    title = _("Roll damage or healing")
    picks = (*DAMAGE_DICE, *DAMAGE_NUMBERS, NO_DIE)

    @property
    def _piercing(self) -> Piercing:
        return Piercing(points=self.pierces, wholly=self.ignores_armour)

    def _dice_words(self, turn: Turn, task: Task) -> tuple[str, list[str]]:
        """Such as "1d8 piercing", and the names of what made them so."""
        act = turn.act(task)
        if task.answer:
            return task.answer.picks[0], []
        if guide := find(turn.game.guides, self.guide):
            return guide.cell(self.row, act.number or 0), []
        dealer = turn.world.sheets.get(act.other_than(task.subject))
        return carrying.damage_of(turn, dealer) if dealer and not self.dice else (self.dice, [])

    def run(self, turn: Turn, task: Task) -> None:
        act, game, (words, weapons) = turn.act(task), turn.game, self._dice_words(turn, task)
        # A number in a guide's cell may count anything.
        formula = formulas.find_in(words) if self.guide else formulas.amount_in(words)
        if formula is None:
            if words != NO_DIE and not self.guide:
                turn.ask("pick", GM, self._question(game) % turn.name(task.subject), task)
            return
        # What befalls the roller may be no blow of their target's.
        is_dealt = not self.heals and (task.subject != act.actor or not self.dice)
        dealer = act.other_than(task.subject)
        boosts = boosts_of(turn, dealer, "damage")[:_MOST_BOOSTS] if is_dealt else []
        if plus := self.plus + "".join(map(term_of, boosts)):
            formula = formulas.parse_amount(formula.text + plus)
            words = f"{formula.text} {Piercing.said_in(game, words).word(game)}".strip()
        title = _("Healing") if self.heals else _("Damage")
        if sheet := turn.world.sheets.get(task.subject):
            title = (_("Healing → %s") if self.heals else _("Damage → %s")) % sheet.name
        lowest = (1,) * len(formula.sides) if act.has_picked(self.least_if) else None
        forced = formula.sides if act.has_picked(self.most_if) else lowest
        asked = about(title, formula.text)
        if (faces := formula.sides and (forced or turn.faces(task, formula.sides, asked))) is None:
            return
        total, dice = formula.read(faces)
        amount = max(total, 0)
        armour, worn = carrying.armour_of(turn, sheet) if sheet else (0, [])
        guards = boosts_of(turn, task.subject, "armour")
        armour = max(armour + sum(int(term_of(each)) for each in guards), 0)
        worn += (each.label for each in guards)
        text = about(title, words if formula.text.isdecimal() else f"{words} = {amount}")
        own = self._piercing
        text = with_terms(text, listed([*weapons, *(b.label for b in boosts), own.label(game)]))
        piercing = own + Piercing.said_in(game, words)
        can_be_stopped = amount > 0 and not (self.heals or piercing.wholly)
        if can_be_stopped and armour:
            left = piercing.left_of(armour)
            amount = max(amount - left, 1 if dice else 0)
            pierced = _("%d pierced") % (armour - left) if left < armour else ""
            stopped = with_terms(str(left), listed([*worn, pierced]))
            values = {"roll": text, "armour": stopped, "n": amount}
            text = _("%(roll)s, less armour %(armour)s = %(n)d") % values
        turn.say(task.act, text, dice=dice, real_dice=act.real_dice and bool(dice) and not forced)
        use_up(turn, task.act, dealer, boosts)
        use_up(turn, task.act, task.subject, guards if can_be_stopped else [])
        wound = Wound(
            kind="wound", amount=-amount if self.heals else amount, can_be_stopped=can_be_stopped
        )
        turn.do_next(tasks([wound] if dice or amount else [], task.act, task.subject))

    def _question(self, game: Game) -> str:
        if carrying.rolls_damage(game):
            return _("Which damage die hits %s?")
        return _("How much does %s heal?") if self.heals else _("How much damage does %s take?")

    def _raises(self, track: Track) -> bool:
        return track.damage == ("lowers" if self.heals else "raises")

    def menu(self, situation: Situation, task: Task) -> Menu:
        amounts = DAMAGE_DICE if carrying.rolls_damage(situation.game) else DAMAGE_NUMBERS
        return Menu.plain({each: each for each in amounts} | {NO_DIE: _("No damage")})

    def cost(self, situation: Situation, act: Act) -> str:
        if guide := find(situation.game.guides, self.guide):
            return guide.cell(self.row, act.number) if act.number is not None else ""
        if self.who == "target" or self.heals:
            return ""
        return _("take %s damage") % self.dice if self.dice else _("take damage")

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.guide and act.number is not None:
            return "" if formulas.find_in(self.cost(situation, act)) else _("no dice to roll")
        return ""

    def describe(self, teller: Teller) -> str:
        cell = {"row": self.row, "guide": label_of(teller.game.guides, self.guide)}
        looked_up = self.guide and _("the dice in the row “%(row)s” of “%(guide)s”") % cell
        own = (
            _("the %s's damage die") if carrying.rolls_damage(teller.game) else _("the %s's weapon")
        )
        dealer = teller.game.character_word if self.who == "target" else _("target")
        dice = self.dice or looked_up or own % dealer
        dice = _("%(dice)s %(plus)s") % {"dice": dice, "plus": self.plus} if self.plus else dice
        heals, hurts = _("%(who)s heals by %(dice)s."), _("%(who)s is hurt by %(dice)s.")
        most, least = teller.option(self.most_if), teller.option(self.least_if)
        return sentences(
            teller.does(self.who, heals if self.heals else hurts, dice=dice),
            _("It ignores armour.") if self.ignores_armour else "",
            _("It ignores %d armour.") % self.pierces if self.pierces else "",
            most and _("With “%s”, the dice show their highest.") % most,
            least and _("With “%s”, they show their lowest.") % least,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from () if _FIXED.fullmatch(self.dice) else formula_faults(self.dice)
        if self.plus and (carrying.damage_problem(self.plus) or not carrying.is_term(self.plus)):
            yield "plus", _("Begin with + or -, as in +1d6.")
        if self.row and not self.guide:
            yield "guide", _("Say which guide has this row.")
        guide = find(game.guides, self.guide)
        if guide and self.row not in (row[0] for row in guide.rows):
            yield "row", _("The guide has no row “%s”.") % self.row

    def opens(self, game: Game) -> Iterator[str]:
        for track in filter(self._raises, game.tracks):
            yield from (track.when_restored, track.when_full)
