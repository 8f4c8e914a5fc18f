"""Things and one-off moves carry their own rules, which no revision's checks have seen."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.models import Table
from moves.engine import Game, Move, Sheet, carrying, checks, kinds, queries, state


def sheet_faults(sheet: Sheet) -> Iterator[str]:
    if sheet.shared and not sheet.npc:
        yield _("a shared sheet can't be a player's character.")
    lists = (sheet.things, *(feature.place[sheet] for feature in queries.FEATURES))
    if any(len({each.id for each in held}) < len(held) for held in lists):
        yield _("two have the same id or number.")
    for thing in sheet.things:
        yield from _thing_faults(thing)
    for move in sheet.one_offs:
        yield from one_off_faults(move, move.key)


def change_faults(change: state.AnyChange) -> Iterator[str]:
    """An undo puts whatever a change holds on a sheet."""
    for _name, held in change:
        if isinstance(held, state.Thing):
            yield from _thing_faults(held)
    if isinstance(change, state.SetMove) and change.one_off:
        yield from one_off_faults(change.one_off, change.key)
    if isinstance(change, state.SetScene):
        if max(len(change.before), len(change.after)) > Table.NAME_LENGTH:
            yield _("a scene's title is too long.")
    elif isinstance(change, state.Rewrite):
        is_text = change.part != "entries"
        is_keyed = change.part not in ("name", "playbook")
        fits = all(isinstance(each, str) == is_text for each in (change.before, change.after))
        if not fits or bool(change.key) != is_keyed:
            yield _("a change doesn't fit the part of the sheet that it rewrites.")


def _thing_faults(thing: state.Thing) -> Iterator[str]:
    if not thing.id or "/" in thing.id:
        yield _("a thing's id can't be part of an address.")
    if problem := carrying.damage_problem(thing.damage):
        yield problem


def one_off_faults(move: Move, key: str) -> Iterator[str]:
    """It is checked alone, since it outlasts any change to its game, even the loss of its stat."""
    if move.key != key or move.use not in ("player", "trait"):
        yield _("“%s” isn't a move that the GM could have written.") % move.name
    stats = [{"key": "any", "label": "any"}]
    start = [step.but(stat="any") if isinstance(step, kinds.Roll) else step for step in move.start]
    alone = Game(key="alone", name="alone").but(stats=stats, moves=[move.but(start=start)])
    yield from map(str, checks.check(alone))
