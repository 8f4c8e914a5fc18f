"""A secret play's changes wait, so that no sheet gives it away. It can't spend a thing twice."""

from collections.abc import Iterator

from ..rules import Game
from ..wording import _, template_of
from .belongings import SetThing
from .changes import Count, Rewrite, SetClock, SetModifier, apply
from .changing import AnyChange
from .plays import Play, Prompt
from .sheets import World

SPENT_ALREADY = _("%(name)s had already used “%(what)s”, in secret")


def _waits(change: AnyChange) -> bool:
    return not change.reversed and change.paid_by is None


def replay(game: Game, world: World, play: Play) -> tuple[World, list[AnyChange]]:
    """Land the changes that a secret play has held back."""
    landed = []
    for change in play.changes:
        world, real = apply(game, world, change) if _waits(change) else (world, change)
        # One that no longer lands keeps its place, which checkpoints count on.
        kept = real or change.but(reversed=True)
        landed.append(kept.but(paid_by=None))
    return world, landed


def is_spending(change: AnyChange) -> bool:
    if isinstance(change, SetModifier):
        return change.modifier.is_record or not (change.gained or change.ended)
    if isinstance(change, SetThing):
        return change.after is None or bool(change.before and change.after.until)
    if isinstance(change, Rewrite):
        return change.part == "tie_words" and not change.after
    return change.price if isinstance(change, Count) else change.is_spending


def spent(play: Play) -> tuple[AnyChange, ...]:
    waiting = filter(_waits, play.changes if play.secret_with else ())
    return tuple(filter(is_spending, waiting))


def debts(game: Game, play: Play) -> Iterator[int]:
    """The places of the changes that can't wait beyond the night.

    They are costs, a miss's reward, and ticks of a clock that nobody sees.
    """
    for place, change in enumerate(play.changes if play.secret_with else ()):
        track = change.key if isinstance(change, Count) and change.group == "tracks" else None
        unseen = isinstance(change, SetClock) and change.is_unseen
        if _waits(change) and (track == game.miss_track or unseen or is_spending(change)):
            yield place


def pay(game: Game, world: World, play: Play, payer: int) -> tuple[World, list[AnyChange]]:
    changes = list(play.changes)
    for place in debts(game, play):
        world, real = apply(game, world, changes[place])
        changes[place] = (real or changes[place]).but(paid_by=payer, reversed=real is None)
    return world, changes


def unpay(game: Game, world: World, play: Play, payer: int) -> tuple[World, list[AnyChange]]:
    changes = list(play.changes)
    for place, change in reversed(list(enumerate(changes))):
        if change.paid_by == payer:
            world = world if change.reversed else apply(game, world, change.reverse())[0]
            changes[place] = change.but(paid_by=None, reversed=False)
    return world, changes


def refund(game: Game, world: World, before: Play, after: Play) -> World:
    """Take off the sheets what was paid, if an undo or an amendment has since taken it back."""
    for place, change in reversed(list(enumerate(before.changes))):
        was_paid = change.paid_by is not None and not change.reversed
        if was_paid and after.changes[place : place + 1] != [change]:
            world = apply(game, world, change.reverse())[0]
    return world


def tells_a_secret(prompt: Prompt) -> bool:
    """It hangs on a public play, yet is for a GM alone."""
    return template_of(prompt.text) == template_of(SPENT_ALREADY)
