"""A character takes up a playbook, and gains and loses moves."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from ..base import RefusalError
from ..dice import formulas
from ..queries import owning
from ..rules import Move, Playbook
from ..state import Actor, Count, Rewrite, SetFormerPlaybook, SetMove, Task, Written, writing
from ..wording import _, listed, signed
from . import ledger
from .turn import Turn


def rewrite(
    turn: Turn, act: int | None, who: Actor, part: Written, key: str, after: object
) -> bool:
    before = writing(turn.game, turn.world.sheets[who], part, key)
    change = Rewrite(owner=who, act=act, part=part, key=key, before=before, after=before)
    return bool(turn.change(change.but(after=after)))


def learn(turn: Turn, act: int | None, who: Actor, move: Move) -> list[Task]:
    """Returns what a trait does on being gained, for the caller to set going."""
    one_off = None if move.key in turn.game.moves_by_key else move
    with replacing(turn, act, who, move):
        if not turn.change(SetMove(owner=who, act=act, key=move.key, one_off=one_off)):
            return []
        ledger.tell(turn, act, who, _("learns %s") % move.name)
    return turn.begin(move, who, act) if move.use == "trait" and move.start else []


def forget(turn: Turn, who: Actor, move: Move) -> None:
    one_off = None if move.key in turn.game.moves_by_key else move
    in_force = one_off or owning.owns(turn.game, turn.world.sheets[who], move)
    with replacing(turn, None, who, move):
        if turn.change(SetMove(owner=who, key=move.key, one_off=one_off, gained=False)):
            ledger.tell(turn, None, who, _("no longer has %s") % move.name)
            if in_force:
                _sustain(turn, None, who, move, held=False)
            _lift_burdens(turn, who)


def _lift_burdens(turn: Turn, who: Actor) -> None:
    """A Condition that has left the sheet can't be cleared there, so it mustn't weigh on it."""
    sheet, game = turn.world.sheets[who], turn.game
    weighing = {key for track in game.tracks for key in (*track.lowered_by, *track.stopped_by)}
    gone = [each.key for each in game.conditions if each.key in weighing and not sheet.has(each)]
    ledger.mark(turn, None, who, sheet.marked_among(gone), "clear")


@contextmanager
def replacing(turn: Turn, act: int | None, who: Actor, move: Move) -> Iterator[None]:
    """Around the gain or loss of a move or an advance: the one that it replaces goes or returns."""
    old = turn.game.moves_by_key.get(move.replaces)
    had = old and owning.owns(turn.game, turn.world.sheets[who], old)
    yield
    if old and had != owning.owns(turn.game, turn.world.sheets[who], old):
        wording = _("no longer has %s") if had else _("has %s again")
        ledger.tell(turn, act, who, wording % old.name)
        _sustain(turn, act, who, old, held=not had)


def _sustain(turn: Turn, act: int | None, who: Actor, move: Move, *, held: bool) -> None:
    for step in move.start if move.use == "trait" else ():
        step.sustain(turn, act, who, held=held)


def take_up(
    turn: Turn,
    act: int | None,
    who: Actor,
    playbook: Playbook | None,
    stats: Mapping[str, int] | None,
) -> list[Task]:
    """Returns the questions to come. Only a new character has `stats`; any other loses nothing."""
    game, key, is_new = turn.game, playbook.key if playbook else "", stats is not None
    if not is_new and turn.world.sheets[who].playbook not in ("", key):
        _keep_playbook(turn, act, who)
    if playbook:
        ledger.tell(turn, act, who, _("takes up the playbook %s") % playbook.label)
    rewrite(turn, act, who, "playbook", "", key)
    _set_stats(turn, act, who, stats or {})
    if playbook:
        _set_maxima(turn, act, who, playbook, is_new=is_new)
        _set_damage(turn, act, who, playbook, is_new=is_new)
    starting = owning.starting_moves(game, key)
    due = [task for move in starting for task in learn(turn, act, who, move)]
    asks_the_games = is_new and not turn.world.sheets[who].shared
    for move in game.moves:
        if move.use == "creation" and (move.playbook == key if move.playbook else asks_the_games):
            due += turn.begin(move, who, act)
    return due


def _keep_playbook(turn: Turn, act: int | None, who: Actor) -> None:
    """What came with it unwritten is written down, so that it outlasts the change."""
    former = turn.world.sheets[who].playbook
    turn.change(SetFormerPlaybook(owner=who, act=act, key=former))
    for move in owning.starting_moves(turn.game, former):
        turn.change(SetMove(owner=who, act=act, key=move.key))


def _set_stats(turn: Turn, act: int | None, who: Actor, stats: Mapping[str, int]) -> None:
    had = turn.world.sheets[who].stats
    for key, value in stats.items():
        turn.change(Count(owner=who, act=act, group="stats", key=key, by=value - had.get(key, 0)))
    if any(stats.values()):
        rated = (
            {"source": turn.game.stat_label(key), "amount": signed(n)} for key, n in stats.items()
        )
        line = listed(_("%(source)s %(amount)s") % each for each in rated)
        ledger.tell(turn, act, who, line)


def _set_maxima(
    turn: Turn, act: int | None, who: Actor, playbook: Playbook, *, is_new: bool
) -> None:
    """Nothing is told and no move opens: these are the playbook's numbers, and no event."""
    sheet = turn.world.sheets[who]
    for track in (each for each in turn.game.tracks if each.key in playbook.maxima):
        most = playbook.maxima[track.key]
        by = most - (sheet.most(track) or most)
        raised = Count(owner=who, act=act, group="maxima", key=track.key, by=by)
        if by > 0:
            turn.change(raised)
            turn.change(raised.but(group="tracks", by=by * (track.start == track.most)))
        elif is_new:
            turn.change(raised.but(group="tracks", by=min(most - sheet.value(track), 0)))
            turn.change(raised)


def _set_damage(
    turn: Turn, act: int | None, who: Actor, playbook: Playbook, *, is_new: bool
) -> None:
    for field in turn.game.fields if playbook.damage else ():
        own = turn.world.sheets[who].text(field)
        if field.kind == "damage" and (is_new or _is_improved_by(own, playbook.damage)):
            rewrite(turn, act, who, "fields", field.key, playbook.damage)


def _is_improved_by(own: str, offered: str) -> bool:
    """Words that say more than dice are the player's own, and stay."""
    try:
        read = formulas.parse_amount
        return not own or read(own).highest < read(offered).highest
    except RefusalError:
        return False
