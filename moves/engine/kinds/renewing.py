"""Events that end what was passing, and give back what was used."""

from typing import Annotated, Literal

from ..base import Key
from ..queries import Situation, Teller
from ..rules import Step, parameters
from ..state import MADE, TABLE, Act, EndEvent, Task
from ..turns import Turn, holding, ledger
from ..wording import _


class Expire(Step):
    """An event comes: what lasted until it ends, and uses and pools that wait for it come back."""

    kind: Literal["expire"]
    until: Annotated[Key, parameters.EVENT]

    title = _("Announce a moment, such as camp")

    def run(self, turn: Turn, task: Task) -> None:
        end_modifiers(turn, task.act, {self.until})

    def describe(self, teller: Teller) -> str:
        return (
            _("Everything that lasts until “%s” ends, and uses that wait for it come back.")
            % self.until
        )


def end_modifiers(turn: Turn, act: int | None, events: set[str]) -> None:
    for owner in (TABLE, *turn.world.sheets):
        held = turn.world.modifiers_of(owner)
        ledger.end(turn, act, owner, [modifier for modifier in held if modifier.until in events])
    for sheet in turn.world.sheets.values():
        for track in filter(sheet.has, turn.game.tracks):
            if track.refills in events and (by := sheet.start(track) - sheet.value(track)):
                ledger.count(turn, act, sheet.id, "tracks", track.key, by)
        for thing in sheet.things:
            if thing.until in events:
                holding.take_up_thing(turn, act, sheet.id, thing)
            if thing.uses_return in events:
                holding.use(turn, act, sheet.id, thing, -thing.spent)
    for event in sorted(events):
        turn.change(EndEvent(owner=TABLE, act=act, event=event))


class Refresh(Step):
    """Gives back every use of someone's moves and things."""

    kind: Literal["refresh"]
    who: parameters.Person = "self"

    title = _("Give back all uses")

    def run(self, turn: Turn, task: Task) -> None:
        if sheet := turn.world.sheets.get(task.subject):
            limited = {MADE + move.key for move in (*turn.game.moves, *sheet.one_offs) if move.uses}
            ledger.end(turn, task.act, sheet.id, [m for m in sheet.modifiers if m.key in limited])
            for thing in sheet.things:
                holding.use(turn, task.act, sheet.id, thing, -thing.spent)
            ledger.tell(turn, task.act, sheet.id, _("has every use back"))

    def cost(self, situation: Situation, act: Act) -> str:
        return _("every use comes back")

    def describe(self, teller: Teller) -> str:
        return teller.does(self.who, _("%(who)s gets back every use of their moves and things."))
