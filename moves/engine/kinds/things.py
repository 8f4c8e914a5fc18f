"""Gear and spells: gaining, using, needing and losing them."""

from typing import Annotated, Literal

from pydantic import Field

from ..queries import Choice, Menu, Situation, Teller, carrying, limits
from ..rules import (
    READABLE,
    Game,
    Item,
    Move,
    Param,
    Problems,
    Step,
    find,
    label_of,
    parameters,
    source_of,
)
from ..state import Act, Actor, Task, Thing
from ..turns import Turn, cannot_pay, holding, ledger
from ..wording import _, sentences, with_terms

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
NEEDING = ("use", "need", "pick")
_TAG = Param(_("with the tag"), hint=_("Such as “weapon”."))


class HandleThing(Step):
    """Does something with a thing on a list. If several fit, their holder picks."""

    kind: Literal["thing"]
    who: parameters.Person = "self"
    handling: Annotated[Handling, Param(_("what happens"), choices=HANDLINGS)] = "gain"
    """With `use`, `need` and `pick`, it can't be done without a thing that fits."""
    item: Annotated[str, Param(_("item"), names="items")] = ""
    """With `improve`, the item that is added to the thing with the tag."""
    tag: Annotated[str, _TAG, READABLE] = ""
    amount: parameters.Amount = Field(1, ge=1, le=20)
    """How many are picked. Of one item: how many are gained, or how many uses are spent."""
    until: parameters.Event = ""
    """With `aside`: it can't be used until this event, which puts it back."""
    text: parameters.Wording = ""

    title = _("Gain, use or lose a thing")

    @property
    def _is_of_one_item(self) -> bool:
        return bool(self.item) and self.handling != "improve"

    @property
    def _uses(self) -> int:
        return self.amount if self._is_of_one_item else 1

    def _fits(self, item: Item) -> bool:
        is_it = item.key == self.item or not self._is_of_one_item
        return is_it and self.has_tag(item)

    def has_tag(self, item: Item) -> bool:
        """The key of a list counts as a tag of all that is on it."""
        return self.tag in ("", *item.tags) or source_of(self.tag) == item.field

    def _held(self, situation: Situation, act: Act, subject: Actor) -> list[Thing]:
        if (sheet := situation.means(act.actor).sheets.get(subject)) is None:
            return []
        things = filter(self._fits, sheet.things)
        match self.handling:
            case "use":
                return [t for t in things if t.lasts_for(self._uses) and not t.until]
            case "ready":
                idle = (thing for thing in things if not thing.in_use)
                return [t for t in idle if not carrying.bar_to_using(situation.game, sheet, t)]
            case "lose" | "improve":
                return list(things)
        return [thing for thing in things if thing.in_use]

    def run(self, turn: Turn, task: Task) -> None:
        if (self.handling in NEEDING and cannot_pay(turn, task)) or self.handling == "need":
            return
        choices = self.menu(turn, task).choices
        keys = [*task.answer.picks] if task.answer else [c.key for c in choices if not c.disabled]
        if self._is_of_one_item:
            keys = keys[: 1 if self.handling == "use" else self.amount]
        elif task.answer is None and keys and len(choices) > self.amount:
            turn.ask("pick", task.subject, self.text or _("Which?"), task)
            return
        for key in keys:
            if self.handling == "gain" and (item := find(turn.game.items, key)):
                copies = self.amount if self._is_of_one_item else 1
                holding.gain(turn, task.act, task.subject, item, copies)
            elif thing := turn.world.sheets[task.subject].thing(key):
                self._handle(turn, task.act, task.subject, thing)

    def _handle(self, turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
        match self.handling:
            case "use":
                holding.use(turn, act, who, thing, self._uses)
            case "pick":
                ledger.tell(turn, act, who, _("with “%s”") % thing.label)
            case "ready":
                holding.take_up_thing(turn, act, who, thing)
            case "aside":
                holding.put_away(turn, act, who, thing, self.until)
            case "lose":
                holding.lose(turn, act, who, thing)
            case "improve" if added := find(turn.game.items, self.item):
                holding.improve(turn, act, who, thing, added)

    def _is_needless(self, situation: Situation, subject: Actor, item: Item) -> bool:
        """Nobody picks a second of what is neither carried nor used up, such as a spell."""
        sheet = situation.world.sheets.get(subject)
        is_knowledge = not (item.uses or item.weight or self._is_of_one_item)
        return bool(is_knowledge and sheet and find(sheet.things, item.key))

    def _choices(self, situation: Situation, act: Act, subject: Actor) -> list[Choice]:
        def choice(key: str, item: Item, *, needless: bool = False) -> Choice:
            price = carrying.item_terms(situation.game, item) or item.text
            disabled = _("they have it already") if needless else ""
            return Choice(key=key, label=item.label, price=price, disabled=disabled)

        if self.handling != "gain":
            return [choice(thing.id, thing) for thing in self._held(situation, act, subject)]
        return [
            choice(item.key, item, needless=self._is_needless(situation, subject, item))
            for item in filter(self._fits, situation.game.items)
        ]

    def menu(self, situation: Situation, task: Task) -> Menu:
        choices = self._choices(situation, situation.act(task), task.subject)
        return Menu.of(choices, self.amount, self.amount)

    def _which(self, game: Game) -> str:
        if self._is_of_one_item:
            return ledger.several(label_of(game.items, self.item), self.amount)
        field = game.part("fields", source_of(self.tag))
        return (field.label if field else self.tag) or _("a thing")

    def cost(self, situation: Situation, act: Act) -> str:
        wording = {
            "gain": _("gain “%s”"),
            "use": _("use “%s”"),
            "ready": _("ready “%s”"),
            "aside": _("put “%s” aside"),
            "lose": _("lose “%s”"),
        }
        if self.handling == "improve" and (added := find(situation.game.items, self.item)):
            return carrying.item_terms(situation.game, added)
        if self.handling == "gain" and self.tag and not self._is_of_one_item:
            return with_terms(_("gain a thing"), self._which(situation.game))
        return wording.get(self.handling, _("with “%s”")) % self._which(situation.game)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if self.handling == "gain":
            if all(choice.disabled for choice in self._choices(situation, act, subject)):
                return _("nothing new is left to gain")
            return limits.lack_of_room(situation.world, subject, "things", self.amount)
        is_needed = self.handling in NEEDING and subject in situation.world.sheets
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
        return sentences(
            teller.does(self.who, wording, what=self._which(teller.game), item=item),
            self.amount > 1 and not self._is_of_one_item and _("They pick %d.") % self.amount,
            self.until and _("It lasts until “%s”.") % self.until,
            teller.prompt(self.text),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if self.until and self.handling != "aside":
            yield "until", _("Only a thing that is put out of use waits for an event.")
        if self.handling == "improve" and not self.item:
            yield "item", _("Say which item is added.")
        if self.handling == "gain" and not self.item and not any(map(self._fits, game.items)):
            yield "tag", _("No item has this tag.")
