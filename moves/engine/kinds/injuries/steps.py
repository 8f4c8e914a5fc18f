"""Dealing an injury, and easing them all."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ...queries import Situation, Teller
from ...rules import Game, Move, Problems, SheetField, Step, find, parameters
from ...state import Act, Actor, Task
from ...turns import Turn
from ...wording import _, with_terms
from . import injuring
from .slots import INJURIES


class Injure(Step):
    """Puts an injury in a slot of its level, or of the next one up that has room."""

    kind: Literal["injure"]
    who: parameters.Person = "self"
    field: Annotated[str, parameters.FIELD] = ""
    """Blank means the game's first field of slots."""
    amount: parameters.Amount = 1
    """Its level. Below 0, every injury eases by so many levels."""
    text: parameters.Wording = ""
    """Its name."""

    title = _("Deal or ease an injury")

    def slots(self, game: Game) -> SheetField:
        fields = (each for each in game.fields if each.levels and self.field in ("", each.key))
        return next(fields, SheetField(key="none", label=self.field))

    def run(self, turn: Turn, task: Task) -> None:
        field, sheet = self.slots(turn.game), turn.world.sheets.get(task.subject)
        if self.amount > 0:
            injuring.suffer(turn, task.act, task.subject, field, self.amount, self.text)
            return
        for injury in INJURIES[sheet] if sheet else ():
            if injury.field == field.key:
                injuring.ease(turn, task.act, task.subject, injury, -self.amount)

    def cost(self, situation: Situation, act: Act) -> str:
        field = self.slots(situation.game)
        if self.amount > 0:
            return injuring.injury_label(field, self.amount, self.text)
        values = {"what": field.label, "levels": injuring.levels_label(-self.amount)}
        return _("%(what)s eases by %(levels)s") % values

    def threat_to(self, situation: Situation, act: Act, subject: Actor) -> str:
        sheet, field = situation.world.sheets.get(subject), self.slots(situation.game)
        spills = injuring.overflow(sheet, field, self.amount) if sheet else ""
        return with_terms(self.cost(situation, act), spills)

    def describe(self, teller: Teller) -> str:
        field = self.slots(teller.game)
        if self.amount > 0:
            what = injuring.injury_label(field, self.amount, self.text)
            return teller.does(self.who, _("%(who)s takes %(what)s."), what=what)
        wording = _("%(who)s eases all of their %(what)s by %(levels)s.")
        levels = injuring.levels_label(-self.amount)
        return teller.does(self.who, wording, what=field.label, levels=levels)

    def faults(self, game: Game, move: Move) -> Problems:
        if not self.slots(game).levels and (not self.field or find(game.fields, self.field)):
            yield "field", _("This needs a sheet field that holds injuries in slots.")
        if not self.amount:
            yield "amount", _("Give a level, or a number below 0 to ease injuries.")

    def opens(self, game: Game) -> Iterator[str]:
        if self.amount > 0:
            yield self.slots(game).when_full
