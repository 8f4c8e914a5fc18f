"""Gear and spells: gaining, using, needing and losing them."""

from typing import Annotated, Literal

from ..queries import Choice, Menu, Situation, Teller, carrying
from ..rules import Game, Item, Move, Param, Problems, Step, find, label_of, parameters
from ..state import MADE, Act, Actor, Task, Thing
from ..turns import Turn, cannot_pay, holding, ledger
from ..wording import _

HANDLINGS = {
    "gain": _("Gain it"),
    "use": _("Spend a use"),
    "need": _("Only need it in use"),
    "pick": _("Pick one that is in use"),
    "ready": _("Put it to use"),
    "aside": _("Put it out of use"),
    "lose": _("Lose it"),
    "improve": _("Add an item's numbers and tags to it"),
}
Handling = Literal["gain", "use", "need", "pick", "ready", "aside", "lose", "improve"]
_TAG = Param(_("with the tag"), hint=_("Or the key of a list of things."))


class HandleThing(Step):
    """Does something with a thing on a list. If several fit, their holder picks."""

    kind: Literal["thing"]
    who: parameters.Person = "self"
    handling: Annotated[Handling, Param(_("what happens"), choices=HANDLINGS)] = "gain"
    """With `use`, `need` and `pick`, it can't be done without a thing that fits."""
    item: Annotated[str, Param(_("item"), names="items")] = ""
    """With `improve`, the item that is added to the thing with the tag."""
    tag: Annotated[str, _TAG] = ""
    amount: parameters.Amount = 1
    """How many are picked."""
    until: parameters.Event = ""
    """With `aside`: it can't be used until this event, which puts it back."""
    text: parameters.Wording = ""

    title = _("Gain, use or lose a thing")

    def _fits(self, item: Item) -> bool:
        is_it = self.handling == "improve" or self.item in ("", item.key)
        return is_it and self.tag in ("", item.field, *item.tags)

    def _held(self, situation: Situation, act: Act, subject: Actor) -> list[Thing]:
        sheet = situation.means(act.actor).sheets.get(subject)
        things = [thing for thing in sheet.things if self._fits(thing)] if sheet else []
        if self.handling == "use":
            return [thing for thing in things if thing.left and not thing.until]
        if self.handling == "ready" and sheet:
            idle = (thing for thing in things if not thing.in_use)
            return [t for t in idle if not carrying.bar_to_using(situation.game, sheet, t)]
        return [thing for thing in things if thing.in_use or self.handling in ("lose", "improve")]

    def run(self, turn: Turn, task: Task) -> None:
        if cannot_pay(turn, task) or self.handling == "need":
            return
        keys = task.answer.picks if task.answer else [c.key for c in self.menu(turn, task).choices]
        if task.answer is None and self.item and self.handling != "improve":
            keys = keys[:1]
        elif task.answer is None and len(keys) > self.amount:
            turn.ask("pick", task.subject, self.text or _("Which?"), task)
            return
        for key in keys:
            if self.handling == "gain" and (item := find(turn.game.items, key)):
                holding.gain(turn, task.act, task.subject, item)
            elif thing := turn.world.sheets[task.subject].thing(key):
                self._handle(turn, task.act, task.subject, thing)

    def _handle(self, turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
        if self.handling == "aside":
            holding.put_away(turn, act, who, thing, self.until)
        elif self.handling == "pick":
            ledger.tell(turn, act, who, _("with “%s”") % thing.label)
        elif self.handling == "improve" and (added := find(turn.game.items, self.item)):
            holding.alter(turn, act, who, thing, **_improved(thing, added))
            ledger.tell(
                turn,
                act,
                who,
                _("“%(thing)s” gains %(what)s") % {"thing": thing.label, "what": added.label},
            )
        else:
            deeds = {"use": holding.use, "ready": holding.take_up_thing, "lose": holding.lose}
            deeds[self.handling](turn, act, who, thing)

    def menu(self, situation: Situation, task: Task) -> Menu:
        game = situation.game
        if self.handling == "gain":
            found = {item.key: item for item in game.items if self._fits(item)}
        else:
            found = {t.id: t for t in self._held(situation, situation.act(task), task.subject)}
        choices = (
            Choice(key=key, label=item.label, price=carrying.item_terms(game, item) or item.text)
            for key, item in found.items()
        )
        return Menu.of(choices, self.amount, self.amount)

    def _which(self, game: Game) -> str:
        if self.item and self.handling != "improve":
            return label_of(game.items, self.item)
        return label_of(game.fields, self.tag) or _("a thing")

    def cost(self, situation: Situation, act: Act) -> str:
        wording = {
            "gain": _("gain “%s”"),
            "use": _("use “%s”"),
            "aside": _("put “%s” aside"),
            "lose": _("lose “%s”"),
        }
        if self.handling == "improve" and (added := find(situation.game.items, self.item)):
            return carrying.item_terms(situation.game, added)
        return wording.get(self.handling, _("with “%s”")) % self._which(situation.game)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        is_needed = self.handling in ("use", "need", "pick") and subject in situation.world.sheets
        lacks = is_needed and not self._held(situation, act, subject)
        return _("no “%s” is ready") % self._which(situation.game) if lacks else ""

    def describe(self, teller: Teller) -> str:
        wording = {
            "gain": _("%(who)s gains “%(what)s”."),
            "use": _("%(who)s spends a use of “%(what)s”, and can't do this without it."),
            "need": _("%(who)s needs “%(what)s” in use."),
            "pick": _("%(who)s picks “%(what)s” from what they have in use."),
            "ready": _("%(who)s puts “%(what)s” to use."),
            "aside": _("%(who)s puts “%(what)s” out of use."),
            "lose": _("%(who)s loses “%(what)s”."),
            "improve": _("%(who)s improves “%(what)s” with “%(item)s”."),
        }[self.handling]
        item = label_of(teller.game.items, self.item)
        return teller.does(self.who, wording, what=self._which(teller.game), item=item)

    def faults(self, game: Game, move: Move) -> Problems:
        if self.amount < 1:
            yield "amount", _("Give 1 or more.")
        if self.handling == "improve" and not self.item:
            yield "item", _("Say which item is added.")
        if self.handling == "gain" and not self.item and not any(map(self._fits, game.items)):
            yield "tag", _("No item has this tag.")


def _improved(thing: Thing, added: Item) -> dict[str, object]:
    is_term = added.damage.startswith(("+", "-"))
    return {
        "tags": tuple(dict.fromkeys((*thing.tags, added.label))),
        "text": f"{thing.text} {added.text}".strip(),
        "armour": min(thing.armour + added.armour, 99),
        "damage": thing.damage + added.damage if is_term else added.damage or thing.damage,
        "piercing": thing.piercing or added.piercing,
    }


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
