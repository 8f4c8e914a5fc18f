"""Progress tracks, changed by hand."""

from ...base import RefusalError
from ...rules import ProgressList, find
from ...state import Actor
from ...turns import Turn, editable
from ...wording import _
from . import progressing
from .gauges import Gauge, Progress, gauge_at, ranks_of


def _gauge(turn: Turn, owner: Actor, progress_id: str) -> Gauge:
    """A shared one is for anyone who has a character."""
    gauge = gauge_at(turn.game, turn.world, owner, progress_id)
    if not (gauge and gauge.progress.shared and turn.hand.characters):
        editable(turn, owner)
    if gauge is None:
        raise RefusalError(_("That is gone already."))
    return gauge


def _vet(turn: Turn, listing: ProgressList, rank: str, *, shared: bool) -> None:
    if rank not in ([each.key for each in ranks_of(turn.game, listing)] or [""]):
        raise RefusalError(_("Pick one of its ranks."))
    if shared and not listing.sharable:
        raise RefusalError(_("Nothing under %s can be shared.") % listing.label)


def begin(turn: Turn, who: Actor, key: str, name: str, rank: str, *, shared: bool) -> None:
    sheet, listing = editable(turn, who), find(turn.game.progress_lists, key)
    if listing is None or not sheet.has(listing):
        raise RefusalError(_("This sheet has no “%s”.") % key)
    if listing.closed:
        raise RefusalError(_("No track can be added to “%s”.") % listing.label)
    progressing.vet_name(turn, who, listing, name)
    _vet(turn, listing, rank, shared=shared)
    progress = Progress(id=next(turn.serials), list=key, name=name, rank=rank, shared=shared)
    progressing.begin(turn, None, who, progress)


def fill(turn: Turn, owner: Actor, progress_id: str, *, marks: int = 0, ticks: int = 0) -> None:
    """By difference, so that two people's taps add up."""
    gauge = _gauge(turn, owner, progress_id)
    progressing.fill(turn, None, gauge, marks * gauge.mark + ticks)


def _unfixed(turn: Turn, owner: Actor, progress_id: str) -> Gauge:
    if (gauge := _gauge(turn, owner, progress_id)).is_standing:
        raise RefusalError(_("“%s” comes with the game, so it stays.") % gauge.progress.name)
    return gauge


def revise(
    turn: Turn, owner: Actor, progress_id: str, name: str, rank: str, *, shared: bool
) -> None:
    gauge = _unfixed(turn, owner, progress_id)
    if name.casefold() != gauge.progress.name.casefold():
        progressing.vet_name(turn, owner, gauge.listing, name)
    if shared != gauge.progress.shared:
        editable(turn, owner)
    _vet(turn, gauge.listing, rank, shared=shared and not gauge.progress.shared)
    progressing.revise(turn, None, gauge, name=name, rank=rank, shared=shared)


def end(turn: Turn, owner: Actor, progress_id: str) -> None:
    progressing.end(turn, None, _unfixed(turn, owner, progress_id))
