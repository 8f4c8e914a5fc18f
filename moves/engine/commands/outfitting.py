"""Moves, ties and things, changed by hand. What bars a player doesn't bar the GM."""

from ..base import RefusalError
from ..queries import carrying, owning
from ..rules import Item, Move, TieKind, find
from ..state import Actor, PassThing, SetRetired, Thing
from ..turns import Turn, editable, growing, holding, ledger, tying
from ..wording import _

ONE_OFF = "own-"


def give_move(turn: Turn, who: Actor, key: str) -> None:
    turn.require_gm()
    editable(turn, who)
    move = turn.game.require_move(key)
    if not move.can_be_owned:
        raise RefusalError(_("Nobody can own %s.") % move.name)
    turn.fork(growing.learn(turn, None, who, move))


def write_move(turn: Turn, who: Actor, move: Move) -> None:
    """A one-off, which takes a key that nothing else has."""
    turn.require_gm()
    editable(turn, who)
    if move.use not in ("player", "trait"):
        raise RefusalError(_("A one-off is a move that its owner makes, or one that is always on."))
    if problem := carrying.damage_problem(move.damage):
        raise RefusalError(problem)
    turn.fork(growing.learn(turn, None, who, move.but(key=ONE_OFF + next(turn.serials))))


def take_move_away(turn: Turn, who: Actor, key: str) -> None:
    turn.require_gm()
    sheet = editable(turn, who)
    move = owning.move_for(turn.game, turn.world, who, key)
    if move in owning.starting_moves(turn.game, sheet.playbook) or key not in sheet.moves:
        raise RefusalError(_("%s comes with the game or the playbook, so it stays.") % move.name)
    growing.forget(turn, who, move)


def set_retired(turn: Turn, who: Actor, *, retired: bool) -> None:
    turn.require_gm()
    if editable(turn, who).npc:
        raise RefusalError(_("Only a player's %s can retire.") % turn.game.character_word)
    if turn.change(SetRetired(owner=who, gained=retired)):
        ledger.tell(turn, None, who, _("retires") if retired else _("returns to play"))


def _tie(turn: Turn, who: Actor, key: str, toward: Actor) -> TieKind:
    editable(turn, who)
    kind = find(turn.game.every_tie, key)
    if kind is None or toward == who or toward not in turn.world.sheets:
        raise RefusalError(_("This sheet has no “%s”.") % key)
    return kind


def change_tie(turn: Turn, who: Actor, key: str, toward: Actor, by: int) -> None:
    if (kind := _tie(turn, who, key, toward)).form == "words" and by >= 0:
        raise RefusalError(_("This needs a word or two."))
    tying.change_tie(turn, None, who, kind, toward, by)


def write_tie(turn: Turn, who: Actor, key: str, toward: Actor, words: str) -> None:
    if (kind := _tie(turn, who, key, toward)).form != "words":
        raise RefusalError(_("This sheet has no “%s”.") % key)
    tying.write_tie(turn, None, who, kind, toward, words)


def _thing(turn: Turn, who: Actor, thing_id: str) -> Thing:
    """As the hand knows it, less what its characters have spent in secret."""
    editable(turn, who)
    views = [turn.means(key) for key in turn.hand.characters] or [turn.world]
    held = [view.sheets[who].thing(thing_id) for view in views]
    if not all(held):
        raise RefusalError(_("That is gone already."))
    return min(filter(None, held), key=lambda thing: thing.left)


def _require_list(turn: Turn, who: Actor, item: Item) -> None:
    if not carrying.can_hold(turn.game, turn.world.sheets[who], item):
        values = {"name": turn.name(who), "thing": item.label}
        raise RefusalError(_("%(name)s has no list for “%(thing)s”.") % values)
    if problem := carrying.damage_problem(item.damage):
        raise RefusalError(problem)


def add_thing(turn: Turn, who: Actor, item: Item) -> None:
    """From the catalogue, or written on the spot."""
    editable(turn, who)
    _require_list(turn, who, item)
    holding.gain(turn, None, who, item)


def edit_thing(turn: Turn, who: Actor, thing_id: str, item: Item) -> None:
    thing = _thing(turn, who, thing_id)
    _require_list(turn, who, item)
    values = item.model_dump(include=set(Item.model_fields))
    if holding.alter(turn, None, who, thing, **values):
        ledger.tell(turn, None, who, _("“%s” is changed") % item.label)


def drop_thing(turn: Turn, who: Actor, thing_id: str) -> None:
    holding.lose(turn, None, who, _thing(turn, who, thing_id))


def use_thing(turn: Turn, who: Actor, thing_id: str, times: int = 1) -> None:
    """A negative number gives uses back."""
    thing = _thing(turn, who, thing_id)
    if not thing.lasts_for(times):
        raise RefusalError(_("“%s” has no use left.") % thing.label)
    holding.use(turn, None, who, thing, times)


def set_in_use(turn: Turn, who: Actor, thing_id: str, *, in_use: bool) -> None:
    thing = _thing(turn, who, thing_id)
    reason = carrying.bar_to_using(turn.game, turn.world.sheets[who], thing)
    if in_use and reason and not turn.hand.directs:
        values = {"thing": thing.label, "reason": reason}
        raise RefusalError(_("“%(thing)s” can't be put to use: %(reason)s.") % values)
    if in_use:
        holding.take_up_thing(turn, None, who, thing)
    elif thing.in_use:
        holding.put_away(turn, None, who, thing)


def hand_over(turn: Turn, who: Actor, thing_id: str, to: Actor) -> None:
    thing = _thing(turn, who, thing_id)
    if to == who or to not in turn.world.sheets:
        raise RefusalError(_("That character isn't at this table."))
    _require_list(turn, to, thing)
    turn.change(PassThing(owner=who, to=to, thing=thing))
    values = {"giver": turn.name(who), "thing": thing.label, "taker": turn.name(to)}
    turn.say(None, _("%(giver)s hands “%(thing)s” to %(taker)s") % values, tone="effect")
