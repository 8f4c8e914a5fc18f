"""Progress tracks begin, fill and end, and the log tells of it."""

from ...base import RefusalError
from ...rules import LONGEST_PROGRESS_NAME, ProgressList, find
from ...state import Actor
from ...turns import Turn, ledger
from ...wording import _, about, listed, with_terms
from .gauges import ABOUT, Gauge, Progress, Seen, SetProgress, gauge_at, gauges_for


def vet_name(turn: Turn, who: Actor, listing: ProgressList, name: str) -> None:
    if not name:
        raise RefusalError(_("This needs a word or two."))
    if len(name) > LONGEST_PROGRESS_NAME:
        raise RefusalError(_("A name can be %d characters long at most.") % LONGEST_PROGRESS_NAME)
    others = (each for each in gauges_for(turn.game, turn.world, who) if each.listing == listing)
    if any(each.progress.name.casefold() == name.casefold() for each in others):
        raise RefusalError(_("“%s” is on the sheet already.") % name)


def _tell(turn: Turn, act: int | None, gauge: Gauge, text: str) -> None:
    if gauge.progress.shared:
        turn.say(act, text, tone="effect")
    else:
        ledger.tell(turn, act, gauge.owner, text)


def begin(turn: Turn, act: int | None, who: Actor, progress: Progress) -> Gauge | None:
    turn.change(SetProgress(owner=who, act=act, before=None, after=progress))
    if gauge := gauge_at(turn.game, turn.world, who, progress.id):
        terms = [gauge.rank.label if gauge.rank else "", _("shared") if progress.shared else ""]
        named = with_terms(_("“%s”") % progress.name, listed(terms))
        _tell(turn, act, gauge, about(gauge.listing.label, named))
    return gauge


def _alter(turn: Turn, act: int | None, gauge: Gauge, after: Progress) -> Gauge | None:
    """The track as it has become, if it changed."""
    landed = turn.change(
        SetProgress(owner=gauge.owner, act=act, before=gauge.progress, after=after)
    )
    return gauge_at(turn.game, turn.world, gauge.owner, after.id) if landed else None


def fill(turn: Turn, act: int | None, gauge: Gauge, ticks: int) -> None:
    name, listing = gauge.progress.name, gauge.listing
    if (now := _alter(turn, act, gauge, gauge.moved(ticks))) is None:
        if act is not None:
            values = {"name": name, "measure": gauge.measure}
            _tell(turn, act, gauge, _("“%(name)s” stays at %(measure)s") % values)
        return
    _tell(turn, act, gauge, with_terms(_("“%s”") % name, f"{gauge.measure} → {now.measure}"))
    # By hand, clearing a box corrects a slip. In a move it is a setback, which refunds nothing.
    earned = now.earned - gauge.earned
    if listing.track and (earned > 0 or (earned and act is None)):
        ledger.count(turn, act, gauge.owner, "tracks", listing.track, earned)
    if gauge.score < now.score == now.boxes and find(turn.game.moves, listing.when_full):
        actor = gauge.owner if act is None else turn.play.acts[act].actor
        turn.open(listing.when_full, actor, act)
        ABOUT[turn.play.acts[-1]] = Seen(now.owner, now.progress)


def revise(turn: Turn, act: int | None, gauge: Gauge, **values: object) -> None:
    """Its name, its rank, or whether it is shared."""
    if (now := _alter(turn, act, gauge, gauge.progress.but(**values))) is None:
        return
    was, name = gauge.progress, now.progress.name
    if name != was.name:
        _tell(turn, act, now, _("“%(old)s” is now “%(new)s”") % {"old": was.name, "new": name})
    if now.rank and now.rank != gauge.rank:
        ranked = {"name": name, "rank": now.rank.label}
        _tell(turn, act, now, _("“%(name)s” has the rank %(rank)s") % ranked)
    if now.progress.shared != was.shared:
        wording = _("“%s” is no longer shared") if was.shared else _("“%s” is now shared")
        _tell(turn, act, now, wording % name)


def end(turn: Turn, act: int | None, gauge: Gauge, how: str = "") -> None:
    if turn.change(SetProgress(owner=gauge.owner, act=act, before=gauge.progress, after=None)):
        name = gauge.progress.name
        _tell(turn, act, gauge, about(_("“%s”") % name, how) if how else _("“%s” ends") % name)
