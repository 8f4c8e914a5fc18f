"""A sheet's progress tracks, read against their rules, and the change that alters one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from ..rules import Game, ProgressList, Rank, find, source_of
from ..wording import signed
from .changing import Swap
from .sheets import Actor, Progress, Sheet, World

MOST_LAPS = 99
_PARTS_OF_A_BOX = {1: ("",), 2: ("", "½"), 3: ("", "⅓", "⅔"), 4: ("", "¼", "½", "¾")}


def ranks_of(game: Game, listing: ProgressList) -> list[Rank]:
    return [rank for rank in game.ranks if rank.key in listing.ranks]


def standing(listing: ProgressList, name: str) -> Progress:
    """One of those that a list always has. A sheet stores it only once it differs from this."""
    return Progress(id=f"{listing.key}:{source_of(name)}", list=listing.key, name=name)


@dataclass(frozen=True)
class Gauge:
    """A progress track with its rules, and the sheet that keeps it."""

    owner: Actor
    progress: Progress
    listing: ProgressList
    rank: Rank | None

    @classmethod
    def of(cls, game: Game, owner: Actor, progress: Progress) -> "Gauge | None":
        listing = find(game.progress_lists, progress.list)
        return cls(owner, progress, listing, find(game.ranks, progress.rank)) if listing else None

    @property
    def key(self) -> str:
        """Unique at a table, where every sheet has its own of a list's standing tracks."""
        return f"{self.owner}/{self.progress.id}"

    @property
    def is_standing(self) -> bool:
        name = self.progress.name
        return name in self.listing.always and self.progress.id == standing(self.listing, name).id

    @property
    def boxes(self) -> int:
        return (self.rank.boxes if self.rank else 0) or self.listing.boxes

    @property
    def size(self) -> int:
        return self.boxes * self.listing.ticks

    @property
    def mark(self) -> int:
        return self.rank.mark if self.rank else 1

    @property
    def laps(self) -> int:
        """How often it has started over."""
        return max(self.progress.ticks, 0) // self.size if self.listing.starts_over else 0

    @property
    def ticks(self) -> int:
        """Those that show."""
        return min(self.progress.ticks - self.laps * self.size, self.size)

    @property
    def full_boxes(self) -> int:
        return int(self.ticks / self.listing.ticks)

    @property
    def score(self) -> int:
        return self.boxes if self.laps else self.full_boxes

    @property
    def measure(self) -> str:
        """How full it is, in a few characters."""
        if self.listing.least:
            return signed(self.full_boxes)
        part = _PARTS_OF_A_BOX[self.listing.ticks][self.ticks % self.listing.ticks]
        return f"{self.full_boxes or ('' if part else 0)}{part}/{self.boxes}"

    @property
    def earned(self) -> int:
        """By all the boxes that it has filled."""
        again = (self.laps - 1) * self.boxes + self.full_boxes if self.laps else 0
        return max(self.score, 0) * self.listing.earns + again * self.listing.earns_again

    def moved(self, by: int) -> Progress:
        """A value that a change of rank or of the rules left out of bounds is not snapped back."""
        ticks, least = self.progress.ticks, self.listing.least * self.listing.ticks
        most = self.size * (MOST_LAPS if self.listing.starts_over else 1)
        return self.progress.but(ticks=min(max(ticks + by, min(least, ticks)), max(most, ticks)))


def gauges_in(game: Game, sheet: Sheet, listing: ProgressList) -> Iterator[Gauge]:
    kept = {each.id: each for each in sheet.progress if each.list == listing.key}
    always = (standing(listing, name) for name in listing.always)
    for progress in (*(kept.pop(each.id, each) for each in always), *kept.values()):
        yield Gauge(sheet.id, progress, listing, find(game.ranks, progress.rank))


def gauges_on(game: Game, sheet: Sheet) -> Iterator[Gauge]:
    for listing in filter(sheet.has, game.progress_lists):
        yield from gauges_in(game, sheet, listing)


def gauges_for(game: Game, world: World, who: Actor) -> Iterator[Gauge]:
    """All that this character can mark: their own, then those that are the whole table's."""
    if own := world.sheets.get(who):
        yield from gauges_on(game, own)
    for sheet in (each for each in world.sheets.values() if each is not own):
        if sheet.shared or sheet.progress:
            yield from (g for g in gauges_on(game, sheet) if sheet.shared or g.progress.shared)


def gauge_at(game: Game, world: World, owner: Actor, progress_id: str) -> Gauge | None:
    sheet = world.sheets.get(owner)
    every = (g for each in game.progress_lists if sheet for g in gauges_in(game, sheet, each))
    return next((gauge for gauge in every if gauge.progress.id == progress_id), None)


def progress_in_order(every: Iterable[Progress]) -> list[Progress]:
    """A sheet's order, which an undo can therefore restore."""
    return sorted(every, key=lambda progress: (progress.name.casefold(), progress.id))


class SetProgress(Swap):
    """A progress track begins, ends or is altered. Its ticks land by difference."""

    kind: Literal["progress"] = "progress"
    before: Progress | None
    after: Progress | None

    @property
    def progress_id(self) -> str:
        return next((each.id for each in (self.after, self.before) if each), "")

    @property
    def concerns(self) -> str:
        return next((each.name for each in (self.after, self.before) if each), "")

    @property
    def is_spending(self) -> bool:
        return self.after is None

    def apply(self, game: Game, world: World) -> tuple[World, "SetProgress | None"]:
        before, after = self.before, self.after
        gauge = gauge_at(game, world, self.owner, self.progress_id)
        if (gauge is None) != (before is None):
            return world, None
        held = gauge.progress if gauge else None
        if gauge and before and after:
            altered = {n: new for n, new in after if n != "ticks" and new != getattr(before, n)}
            if any(getattr(held, name) != getattr(before, name) for name in altered):
                return world, None
            after = gauge.moved(after.ticks - before.ticks).but(**altered)
        if after == held:
            return world, None
        kept = [each for each in world.sheets[self.owner].progress if each.id != self.progress_id]
        if after and not (gauge and after == standing(gauge.listing, after.name)):
            kept.append(after)
        landed = self.but(before=held, after=after)
        return world.with_values(self.owner, progress=progress_in_order(kept)), landed
