"""What the rules make of sheets as a turn leaves them, whichever way they came to be so."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from operator import attrgetter

from ..kinds import Remind
from ..queries import Situation, needs
from ..rules import Game, find
from ..state import Actor, AnyChange, Count, Play, SetModifier, World, apply, secrecy
from ..turns import Turn, ledger, tasks
from ..wording import _


def latest_cause(play: Play, owner: Actor) -> int | None:
    standing = (each for each in reversed(play.changes) if not each.reversed)
    return next((change.act for change in standing if change.owner == owner), None)


def needs_lapsed(game: Game, key: str, owner: Actor, before: World, after: World) -> bool:
    move = game.moves_by_key.get(key)
    if move is None or before.sheets.get(owner) is after.sheets.get(owner):
        return False
    was, now = (Situation(game, Play(), replace(each, withheld={})) for each in (before, after))
    return not needs.unmet_need(was, move, owner) and bool(needs.unmet_need(now, move, owner))


def end_what_has_lapsed(turn: Turn, before: World) -> None:
    for sheet in turn.world.pcs:
        lapsed = partial(needs_lapsed, turn.game, owner=sheet.id, before=before, after=turn.world)
        if over := [modifier for modifier in sheet.modifiers if lapsed(modifier.while_needs)]:
            ledger.end(turn, latest_cause(turn.play, sheet.id), sheet.id, over)


def without_what_has_lapsed(game: Game, play: Play, before: World, after: World) -> list[AnyChange]:
    """A secret's changes, less the gains that would have ended by now had they landed."""
    return [
        change.but(reversed=True)
        if isinstance(change, SetModifier)
        and change.paid_by is None
        and needs_lapsed(game, change.modifier.while_needs, change.owner, before, after)
        else change
        for change in play.changes
    ]


def refilled(turn: Turn, before: World, first_new: int) -> list[tuple[str, Actor, str]]:
    """The move, character and track of whatever is full again now that changes were reversed."""
    asking = {prompt.task.act for prompt in turn.play.prompts}
    acts = enumerate(turn.play.acts)
    under_way = {(act.move, act.actor) for at, act in acts if at >= first_new or at in asking}
    return [
        (move, was.id, track)
        for was in (*before.pcs, *before.shared)
        for move, track in ledger.filled(turn.game, was, turn.world.sheets[was.id])
        if (move, was.id) not in under_way
    ]


def open_overdue_moves(turn: Turn, before: World) -> None:
    """Sheets move on while a secret waits, so its changes may fill what they didn't at first."""
    opened = {(act.move, act.actor) for act in turn.play.acts if not act.void}
    for was in (*before.pcs, *before.shared):
        for key, track in ledger.called_for(turn.game, was, turn.world.sheets[was.id]):
            if (key, was.id) not in opened:
                turn.open(key, was.id, latest_cause(turn.play, was.id), track)


def needless(situation: Situation) -> Iterator[int]:
    """Acts that a full track opened, which have done nothing yet, and whose track has dropped."""
    play = situation.play
    for index in dict.fromkeys(prompt.task.act for prompt in play.decisions):
        if index is not None and (act := play.acts[index]).filled:
            begun = act.picked or act.roll or any(change.act == index for change in play.changes)
            sheet, track = situation.sheet_of(act), find(situation.game.tracks, act.filled)
            if not begun and (track is None or sheet.value(track) != sheet.most(track)):
                yield index


def withdraw(turn: Turn, index: int) -> None:
    act = turn.play.acts[index]
    act.void = True
    turn.play.drop_prompts(lambda prompt: prompt.task.act == index)
    label = turn.counter_label("tracks", act.filled)
    turn.say(index, _("Withdrawn, since %s is no longer full") % label)


def _claim_on_a_modifier(turn: Turn, change: SetModifier) -> tuple[Actor, str] | None:
    def which(each: SetModifier) -> tuple[Actor, str]:
        return each.owner, each.modifier.key if each.gained else each.modifier.id

    for confidant, spent in turn.world.withheld.values():
        if any(isinstance(claim, SetModifier) and which(claim) == which(change) for claim in spent):
            return confidant, change.modifier.label
    return None


def _claim_on_a_count(turn: Turn, change: Count) -> tuple[Actor, str] | None:
    """It matters only if too little is left for the secret."""
    world, which = turn.world, attrgetter("owner", "group", "key")
    for confidant, spent in turn.world.withheld.values():
        for claim in (e for e in spent if isinstance(e, Count) and which(e) == which(change)):
            if claim.has_returned(turn.game, world):
                continue
            world, landed = apply(turn.game, world, claim)
            if not isinstance(landed, Count) or landed.by != claim.by:
                return confidant, turn.counter_label(claim.group, claim.key)
    return None


def report_double_spending(turn: Turn, changes: Collection[AnyChange]) -> None:
    """Whoever spends what a secret play had spent can't know of it, so only the GM is told."""
    if turn.world.no_gm or not turn.world.withheld:
        return
    for change in filter(secrecy.is_spending, changes):
        claim = None
        if isinstance(change, SetModifier):
            claim = _claim_on_a_modifier(turn, change)
        elif isinstance(change, Count):
            claim = _claim_on_a_count(turn, change)
        if claim:
            who, what = claim
            text = secrecy.SPENT_ALREADY % {"name": turn.name(who), "what": what}
            turn.fork(tasks([Remind(kind="remind", text=text)], change.act, who))
