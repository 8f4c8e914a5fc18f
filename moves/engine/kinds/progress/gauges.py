"""A sheet's progress tracks, read against their rules, and the change that alters one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from ...rules import Game, ProgressList, Rank, Typed, find, source_of
from ...state import Act, Actor, Extra, Held, SetHeld, Sheet, World
from ...wording import _, signed

MOST_LAPS = 99
_PARTS_OF_A_BOX = {1: ("",), 2: ("", "½"), 3: ("", "⅓", "⅔"), 4: ("", "¼", "½", "¾")}


class Progress(Held):
    """A named track in one of the game's lists of them."""

    name: Typed
    list: str
    rank: str = ""
    ticks: int = 0
    shared: bool = False
    """Every player's character can mark it."""


class Seen(NamedTuple):
    """A track as an act last saw it, and whose sheet keeps it."""

    owner: Actor
    progress: Progress


PROGRESS = Extra(Sheet, "progress", tuple[Progress, ...], ())
ABOUT = Extra(Act, "progress", Seen | None, None)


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
    kept = {each.id: each for each in PROGRESS[sheet] if each.list == listing.key}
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
        if sheet.shared or PROGRESS[sheet]:
            yield from (g for g in gauges_on(game, sheet) if sheet.shared or g.progress.shared)


def gauge_at(game: Game, world: World, owner: Actor, progress_id: str) -> Gauge | None:
    sheet = world.sheets.get(owner)
    every = (g for each in game.progress_lists if sheet for g in gauges_in(game, sheet, each))
    return next((gauge for gauge in every if gauge.progress.id == progress_id), None)


def progress_in_order(every: Iterable[Progress]) -> list[Progress]:
    """A sheet's order, which an undo can therefore restore."""
    return sorted(every, key=lambda progress: (progress.name.casefold(), progress.id))


class SetProgress(SetHeld):
    """A progress track begins, ends or is altered. Its ticks land by difference."""

    kind: Literal["progress"] = "progress"
    before: Progress | None
    after: Progress | None

    place = PROGRESS
    recapped = _("began “%s”"), _("ended “%s”")

    def found_in(self, game: Game, world: World) -> Progress | None:
        gauge = gauge_at(game, world, self.owner, self.held_id)
        return gauge.progress if gauge else None

    def altered(self, game: Game, world: World, found: Progress) -> Progress | None:
        before, after = self.before or found, self.after or found
        details = {n: new for n, new in after if n != "ticks" and new != getattr(before, n)}
        gauge = Gauge.of(game, self.owner, found)
        if gauge is None or any(getattr(found, n) != getattr(before, n) for n in details):
            return None
        return gauge.moved(after.ticks - before.ticks).but(**details)

    def stored(self, game: Game, every: list[Progress]) -> list[Progress]:
        lists = game.progress_lists
        unmarked = [standing(listing, name) for listing in lists for name in listing.always]
        return progress_in_order(each for each in every if each not in unmarked)
