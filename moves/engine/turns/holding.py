"""Things are gained, used and lost, and the log tells of it."""

from ..queries import carrying
from ..rules import MOST_ARMOUR, Item
from ..state import Actor, Count, SetThing, Thing, until_label
from ..wording import _, with_terms
from . import ledger
from .turn import Turn


def gain(turn: Turn, act: int | None, who: Actor, item: Item, amount: int = 1) -> None:
    """For someone with no list to put it on, the log alone records it."""
    for _each in range(amount):
        sheet = turn.world.sheets.get(who)
        if sheet and carrying.can_hold(turn.game, sheet, item):
            thing = carrying.thing_from(turn.game, sheet, item, next(turn.serials))
            turn.change(SetThing(owner=who, act=act, before=None, after=thing))
    ledger.tell(turn, act, who, _("gains “%s”") % ledger.several(item.label, amount))


def lose(turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
    turn.change(SetThing(owner=who, act=act, before=thing, after=None))
    ledger.tell(turn, act, who, _("loses “%s”") % thing.label)


def alter(turn: Turn, act: int | None, who: Actor, thing: Thing, **values: object) -> bool:
    return bool(turn.change(SetThing(owner=who, act=act, before=thing, after=thing.but(**values))))


def improve(turn: Turn, act: int | None, who: Actor, thing: Thing, added: Item) -> None:
    joined = thing.damage + added.damage if carrying.is_term(added.damage) else added.damage
    improved = {
        "tags": tuple(dict.fromkeys((*thing.tags, added.label, *added.tags))),
        "text": thing.text if added.text in thing.text else f"{thing.text} {added.text}".strip(),
        "armour": min(thing.armour + added.armour, MOST_ARMOUR),
        "damage": joined if joined and not carrying.damage_problem(joined) else thing.damage,
        "pierces": min(thing.pierces + added.pierces, MOST_ARMOUR),
        "piercing": thing.piercing or added.piercing,
    }
    alter(turn, act, who, thing, **improved)
    values = {"thing": thing.label, "what": added.label}
    ledger.tell(turn, act, who, _("“%(thing)s” gains %(what)s") % values)


def take_up_thing(turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
    for other in turn.world.sheets[who].things:
        if other.in_use and other.id != thing.id and other.slot == thing.slot != "":
            put_away(turn, act, who, other)
    if alter(turn, act, who, thing, in_use=True, until=""):
        ledger.tell(turn, act, who, _("readies “%s”") % thing.label)


def put_away(turn: Turn, act: int | None, who: Actor, thing: Thing, until: str = "") -> None:
    if alter(turn, act, who, thing, in_use=False, until=until):
        text = with_terms(_("puts “%s” aside") % thing.label, until_label(until))
        ledger.tell(turn, act, who, text)


def use(turn: Turn, act: int | None, who: Actor, thing: Thing, times: int = 1) -> None:
    """A negative number gives uses back."""
    spending = Count(owner=who, act=act, group="uses", key=thing.id, by=-times, price=times > 0)
    # Read afresh: `thing` may be as its holder knows it, less what they spent in secret.
    now = turn.world.sheets[who].thing(thing.id) if turn.change(spending) else None
    if now or times > 0:
        wording = _("uses “%s”") if times > 0 else _("restocks “%s”")
        left = _("%d left") % now.left if now else ""
        ledger.tell(turn, act, who, with_terms(wording % thing.label, left))
