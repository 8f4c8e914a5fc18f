"""Things and ties change hands, and the log tells of it."""

from ..base import RefusalError
from ..queries import carrying
from ..rules import Item, TieKind
from ..state import Actor, Count, Rewrite, SetThing, Sheet, Thing, tie_counter, tie_key, until_label
from ..wording import _, with_terms
from . import ledger
from .turn import Turn

MOST_THINGS = 200
MOST_TIES = 300


def require_room(sheet: Sheet) -> None:
    if len(sheet.things) >= MOST_THINGS:
        values = {"name": sheet.name, "most": MOST_THINGS}
        raise RefusalError(
            _("%(name)s has %(most)d things, which is all that a sheet holds.") % values
        )


def gain(turn: Turn, act: int | None, who: Actor, item: Item) -> None:
    if sheet := turn.world.sheets.get(who):
        require_room(sheet)
        thing = carrying.thing_from(turn.game, sheet, item, next(turn.serials))
        turn.change(SetThing(owner=who, act=act, before=None, after=thing))
    ledger.tell(turn, act, who, _("gains “%s”") % item.label)


def lose(turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
    turn.change(SetThing(owner=who, act=act, before=thing, after=None))
    ledger.tell(turn, act, who, _("loses “%s”") % thing.label)


def alter(turn: Turn, act: int | None, who: Actor, thing: Thing, **values: object) -> bool:
    return bool(turn.change(SetThing(owner=who, act=act, before=thing, after=thing.but(**values))))


def take_up_thing(turn: Turn, act: int | None, who: Actor, thing: Thing) -> None:
    for other in turn.world.sheets[who].things:
        if other.in_use and other.id != thing.id and other.slot == thing.slot != "":
            put_away(turn, act, who, other)
    if alter(turn, act, who, thing, in_use=True, until=""):
        ledger.tell(turn, act, who, _("readies “%s”") % thing.label)


def put_away(turn: Turn, act: int | None, who: Actor, thing: Thing, until: str = "") -> None:
    if alter(turn, act, who, thing, in_use=False, until=until):
        ledger.tell(
            turn, act, who, with_terms(_("puts “%s” aside") % thing.label, until_label(until))
        )


def use(turn: Turn, act: int | None, who: Actor, thing: Thing, times: int = 1) -> None:
    """A negative number gives uses back."""
    spending = Count(owner=who, act=act, group="uses", key=thing.id, by=-times, price=times > 0)
    landed = turn.change(spending)
    left = _("%d left") % (thing.left + landed.by) if isinstance(landed, Count) else ""
    if times > 0:
        ledger.tell(turn, act, who, with_terms(_("uses “%s”") % thing.label, left))
    elif landed:
        ledger.tell(turn, act, who, with_terms(_("restocks “%s”") % thing.label, left))


def _require_room_for_tie(sheet: Sheet) -> None:
    counts = (*sheet.bonds.values(), *sheet.ties.values(), *sheet.tie_words.values())
    if sum(map(bool, counts)) >= MOST_TIES:
        values = {"name": sheet.name, "most": MOST_TIES}
        raise RefusalError(
            _("%(name)s has %(most)d ties, which is all that a sheet holds.") % values
        )


def change_tie(
    turn: Turn,
    act: int | None,
    who: Actor,
    kind: TieKind,
    toward: Actor,
    by: int,
    *,
    price: bool = False,
) -> None:
    label, held = turn.tie_label(kind.key, toward), turn.tie(who, kind.key, toward)
    both_known = who in turn.world.sheets and toward in turn.world.sheets
    if both_known and by > 0 and not held:
        _require_room_for_tie(turn.world.sheets[who])
    group, key = tie_counter(kind.key, toward)
    if both_known and kind.form == "count":
        ledger.count(turn, act, who, group, key, by, price=price)
    elif both_known and kind.form == "words":
        write_tie(turn, act, who, kind, toward, "")
    elif not both_known or turn.change(
        Count(owner=who, act=act, group=group, key=key, by=by, price=price)
    ):
        ledger.tell(turn, act, who, (_("gains %s") if by > 0 else _("loses %s")) % label)
    elif act is not None and by > 0:
        ledger.tell(turn, act, who, _("has %s already") % label)


def write_tie(
    turn: Turn, act: int | None, who: Actor, kind: TieKind, toward: Actor, words: str
) -> None:
    sheet, key = turn.world.sheets[who], tie_key(kind.key, toward)
    before, label = sheet.tie_words.get(key, ""), turn.tie_label(kind.key, toward)
    if words and not before:
        _require_room_for_tie(sheet)
    if turn.change(
        Rewrite(owner=who, act=act, part="tie_words", key=key, before=before, after=words)
    ):
        ledger.tell(turn, act, who, label if words else _("loses %s") % label, words)
