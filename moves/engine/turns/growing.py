"""A character takes up a playbook, and gains and loses moves."""

from collections.abc import Mapping

from ..base import RefusalError
from ..queries import owning
from ..rules import Move, Playbook, find
from ..state import Actor, Rewrite, SetMove, Task, Written, writing
from ..wording import _, listed, signed
from . import ledger
from .turn import Turn

MOST_MOVES = 200


def rewrite(
    turn: Turn, act: int | None, who: Actor, part: Written, key: str, after: object
) -> bool:
    before = writing(turn.game, turn.world.sheets[who], part, key)
    change = Rewrite(owner=who, act=act, part=part, key=key, before=before, after=before)
    return bool(turn.change(change.but(after=after)))


def learn(turn: Turn, act: int | None, who: Actor, move: Move) -> list[Task]:
    """Returns what a trait does on being gained, for the caller to set going."""
    sheet = turn.world.sheets[who]
    if len(sheet.moves) >= MOST_MOVES:
        values = {"name": sheet.name, "most": MOST_MOVES}
        raise RefusalError(
            _("%(name)s has %(most)d moves, which is all that a sheet holds.") % values
        )
    one_off = None if move.key in turn.game.moves_by_key else move
    had = owning.owned(turn.game, turn.world, sheet)
    if not turn.change(SetMove(owner=who, act=act, key=move.key, one_off=one_off)):
        return []
    ledger.tell(turn, act, who, _("learns %s") % move.name)
    if move.replaces in had and (old := turn.game.moves_by_key.get(move.replaces)):
        _relinquish(turn, act, who, old)
    return turn.begin(move, who, act) if move.use == "trait" and move.start else []


def forget(turn: Turn, who: Actor, move: Move) -> None:
    one_off = None if move.key in turn.game.moves_by_key else move
    if turn.change(SetMove(owner=who, key=move.key, one_off=one_off, gained=False)):
        _relinquish(turn, None, who, move)


def _relinquish(turn: Turn, act: int | None, who: Actor, move: Move) -> None:
    ledger.tell(turn, act, who, _("no longer has %s") % move.name)
    for step in move.start if move.use == "trait" else ():
        step.relinquish(turn, act, who)


def take_up(
    turn: Turn,
    act: int | None,
    who: Actor,
    playbook: Playbook | None,
    stats: Mapping[str, int] | None,
) -> list[Task]:
    """Returns the questions to come. Only a new character has `stats`; any other loses nothing."""
    game, told, key = turn.game, len(turn.play.lines), playbook.key if playbook else ""
    # Written down, so that neither this change nor a later edit of a playbook takes them away.
    for move in owning.starting_moves(game, turn.world.sheets[who].playbook):
        if stats is None:
            turn.change(SetMove(owner=who, act=act, key=move.key))
    rewrite(turn, act, who, "playbook", "", key)
    for stat, value in (stats or {}).items():
        ledger.count(
            turn, act, who, "stats", stat, value - turn.world.sheets[who].stats.get(stat, 0)
        )
    if playbook:
        _set_numbers(turn, act, who, playbook, is_new=stats is not None)
    del turn.play.lines[told:]
    if playbook:
        ledger.tell(turn, act, who, _("takes up the playbook %s") % playbook.label)
    if stats and any(stats.values()):
        line = listed(f"{game.stat_label(stat)} {signed(value)}" for stat, value in stats.items())
        ledger.tell(turn, act, who, line)
    due = [
        task for move in owning.starting_moves(game, key) for task in learn(turn, act, who, move)
    ]
    asks_the_games = stats is not None and not turn.world.sheets[who].shared
    for move in game.moves:
        if move.use == "creation" and (move.playbook == key if move.playbook else asks_the_games):
            due += turn.begin(move, who, act)
    return due


def _set_numbers(
    turn: Turn, act: int | None, who: Actor, playbook: Playbook, *, is_new: bool
) -> None:
    sheet = turn.world.sheets[who]
    for key, most in playbook.maxima.items():
        track = find(turn.game.tracks, key)
        by = most - (sheet.most(track) or most) if track else 0
        if track and (is_new or by > 0):
            ledger.count(turn, act, who, "maxima", key, by)
            if by > 0 and track.start == track.most:
                ledger.count(turn, act, who, "tracks", key, by)
    for field in turn.game.fields if playbook.damage else ():
        if field.kind == "damage" and (is_new or sheet.text(field) in ("", field.start)):
            rewrite(turn, act, who, "fields", field.key, playbook.damage)
