"""More or less damage dealt, or armour worn, for one blow or for a while."""

from typing import Annotated, Literal

from ..queries import Situation, Teller, carrying
from ..rules import Game, Move, Param, Problems, Step, parameters
from ..state import Act, Actor, Modifier, Task
from ..turns import Turn, ledger
from ..wording import _, sentences

Boosted = Literal["damage", "armour"]
_BOOSTED = {"damage": _("Damage that they deal"), "armour": _("Their armour")}


class Boost(Step):
    """Leaves a character with a change to the damage that they deal, or to their armour."""

    kind: Literal["boost"]
    who: parameters.Person = "self"
    boosts: Annotated[Boosted, Param(_("what it changes"), choices=_BOOSTED)] = "damage"
    term: Annotated[str, Param(_("changed by"), hint=_("Such as +1d6 or -1."))]
    lasts: Annotated[bool, Param(_("it outlasts the next blow"))] = False
    until: parameters.Event = ""

    title = _("Change damage or armour for a while")

    @property
    def _label(self) -> str:
        what = (_("%s damage") if self.boosts == "damage" else _("%s armour")) % self.term
        return (_("%s ongoing") if self.lasts else _("%s forward")) % what

    def run(self, turn: Turn, task: Task) -> None:
        once, source = not self.lasts, turn.move(turn.act(task)).name
        boost = Modifier(id="", key=f"{self.boosts}:{self.term}", label=self._label, effect="note")
        boost = boost.but(once=once, stacks=once, until=self.until, source=source)
        ledger.grant(turn, task.act, task.subject, boost)

    def cost(self, situation: Situation, act: Act) -> str:
        return _("gain “%s”") % self._label

    def describe(self, teller: Teller) -> str:
        gains = teller.does(self.who, _("%(who)s gains “%(what)s”."), what=self._label)
        return sentences(gains, self.until and _("It lasts until “%s”.") % self.until)

    def faults(self, game: Game, move: Move) -> Problems:
        if carrying.damage_problem(self.term) or not carrying.is_term(self.term):
            yield "term", _("Begin with + or -, as in +1d6.")
        elif self.boosts == "armour" and not self.term[1:].isdecimal():
            yield "term", _("Armour changes by a whole number, such as +1.")


def boosts_of(situation: Situation, who: Actor, boosted: Boosted) -> list[Modifier]:
    sheet = situation.world.sheets.get(who)
    return [each for each in sheet.modifiers if each.key.startswith(f"{boosted}:")] if sheet else []


def term_of(boost: Modifier) -> str:
    return boost.key.partition(":")[2]


def use_up(turn: Turn, act: int | None, who: Actor, boosts: list[Modifier]) -> None:
    ledger.end(turn, act, who, [each for each in boosts if each.once])
