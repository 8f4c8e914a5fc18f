"""Gear that nobody lists beforehand: it is named when it is needed, and paid for by its weight."""

from collections.abc import Sequence
from typing import Annotated, Literal

from ..base import Key
from ..queries import Choice, Menu, Situation, Teller, carrying, limits
from ..rules import Game, Item, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, SetThing, Sheet, Task, Thing
from ..turns import Turn, holding, ledger
from ..wording import _, listed, sentences, signed

_LAYERS = Param(_("items with this tag are worn in layers"), folded=True)


class Declare(Step):
    """Someone picks an item from the catalogue, and has had it with them all along."""

    kind: Literal["declare"]
    who: parameters.Party = "self"
    field: Annotated[Key, parameters.FIELD]
    track: Annotated[str, parameters.TRACK] = ""
    """It goes down by the item's weight, which has to be there. Blank makes the item free."""
    text: parameters.Wording = ""
    layers: Annotated[str, _LAYERS] = ""
    """Each needs those before it in the catalogue, and blocks only once they are used up."""

    title = _("Declare an item as it is needed")

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None:
            if not self.menu(turn, task).is_empty:
                turn.ask("pick", task.subject, self.text or _("Which?"), task)
        elif item := find(turn.game.items, task.answer.picks[0]):
            holding.gain(turn, task.act, task.subject, item)
            if self.track and item.weight:
                ledger.count(
                    turn, task.act, task.subject, "tracks", self.track, -item.weight, price=True
                )

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.of(self._choices(situation, situation.act(task), task.subject))

    def _choices(self, situation: Situation, act: Act, subject: Actor) -> list[Choice]:
        game, sheet = situation.game, situation.means(act.actor).sheets.get(subject)
        if sheet is None:
            return []
        offered = (item for item in game.items if item.field == self.field and sheet.has(item))
        return [
            Choice(
                key=item.key,
                label=item.label,
                price=listed([self._price(game, item), item.text]),
                disabled=self._bar(situation, sheet, item),
            )
            for item in offered
            if carrying.can_hold(game, sheet, item) and not find(sheet.things, item.key)
        ]

    def _price(self, game: Game, item: Item) -> str:
        values = {"by": signed(-item.weight), "what": label_of(game.tracks, self.track)}
        return _("%(by)s %(what)s") % values if self.track and item.weight else ""

    def beneath(self, game: Game, key: str) -> list[str]:
        keys = [item.key for item in game.items if self.layers in item.tags]
        return keys[: keys.index(key)] if key in keys else []

    def _bar(self, situation: Situation, sheet: Sheet, item: Item) -> str:
        beneath = self.beneath(situation.game, item.key)
        if lacking := [key for key in beneath if not find(sheet.things, key)]:
            return _("it goes over %s") % label_of(situation.game.items, lacking[0])
        track = find(situation.game.tracks, self.track)
        if track and sheet.value(track) - item.weight < track.least:
            return _("not enough %s") % track.label
        return limits.lack_of_room(situation.world, sheet.id, "things")

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        reasons = [choice.disabled for choice in self._choices(situation, act, subject)]
        if "" in reasons or subject not in situation.world.sheets:
            return ""
        return reasons[0] if reasons else _("nothing new is left to gain")

    def describe(self, teller: Teller) -> str:
        field = label_of(teller.game.fields, self.field)
        track = label_of(teller.game.tracks, self.track)
        return sentences(
            teller.does(self.who, _("%(who)s picks an item to add to %(field)s."), field=field),
            track and _("Its weight comes off %s, and has to be there.") % track,
            self.layers and _("Items tagged “%s” go on in order.") % self.layers,
            teller.prompt(self.text),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        return _list_faults(game, self.field)


def waits_its_turn(game: Game, things: Sequence[Thing], key: str) -> bool:
    """Whether a layer beneath this item can still block."""
    steps = (step for move in game.moves for step in move.start if isinstance(step, Declare))
    beneath = {each for step in steps for each in step.beneath(game, key)}
    return any(each.key in beneath and each.can_block for each in things)


class Unpack(Step):
    """Takes the catalogue's items off a list, to be declared afresh. Others stay."""

    kind: Literal["unpack"]
    who: parameters.Person = "self"
    field: Annotated[Key, parameters.FIELD]

    title = _("Put declared items back")

    def run(self, turn: Turn, task: Task) -> None:
        sheet = turn.world.sheets.get(task.subject)
        keys = {item.key for item in turn.game.items if item.field == self.field}
        declared = [thing for thing in sheet.things if thing.key in keys] if sheet else []
        for thing in declared:
            turn.change(SetThing(owner=task.subject, act=task.act, before=thing, after=None))
        if declared:
            names = listed(thing.label for thing in declared)
            ledger.tell(turn, task.act, task.subject, _("puts back %s") % names)

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s puts back what they have declared under %(field)s.")
        return teller.does(self.who, wording, field=label_of(teller.game.fields, self.field))

    def faults(self, game: Game, move: Move) -> Problems:
        return _list_faults(game, self.field)


def _list_faults(game: Game, key: str) -> Problems:
    if (field := find(game.fields, key)) and field.kind != "things":
        yield "field", _("“%s” isn't a list of things.") % field.label
