"""What a night came to: who grew, and what was different by its end."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _

from moves.engine import Game, Play, find, rules, state

from .story import Cast, Person


class Summary(NamedTuple):
    who: Person
    items: list[str]


class Item(NamedTuple):
    """Something that adds up over a night, and is left out if it comes to nothing."""

    owner: str
    kind: str
    label: str
    wordings: tuple[str, str] | None = None
    """A feature brings its own."""

    @property
    def is_growth(self) -> bool:
        return self.kind in ("advance", "move", "rating")

    def worded(self, by: int) -> str:
        if self.kind in ("rating", "count"):
            return f"{self.label} {by:+d}".replace(" -", " −")
        wordings = {
            "advance": ("%s", _("gave up %s")),
            "move": (_("learned %s"), _("gave up %s")),
            "mark": (_("marked %s"), _("cleared %s")),
            "thing": (_("gained %s"), _("parted with %s")),
        }
        gained, lost = self.wordings or wordings[self.kind]
        label = self.label if abs(by) == 1 else f"{self.label} ×{abs(by)}"
        return str((gained if by > 0 else lost) % label)


def _counted(game: Game, change: state.Count, party: Cast) -> tuple[str, str] | None:
    key = change.key
    if change.group in ("bonds", "ties"):
        kind, other = state.tie_named(change.group, key)
        if other not in party:
            return None
        names = {"tie": rules.label_of(game.every_tie, kind), "name": party[other].name}
        return "count", _("%(tie)s toward %(name)s") % names
    if change.group == "stats":
        return "rating", game.stat_label(key)
    if change.group == "uses" or not (track := find(game.tracks, key)):
        return None
    if change.group == "maxima":
        return "rating", _("Maximum %(name)s") % {"name": track.label}
    return "rating" if key == game.level_track else "count", track.label


def _items(
    game: Game, changes: Sequence[state.AnyChange], party: Cast
) -> Iterator[tuple[Item, int]]:
    learned = {c.key for c in changes if isinstance(c, state.SetMove)}
    for change in changes:
        item, sign = partial(Item, change.owner), 1 if getattr(change, "gained", True) else -1
        match change:
            case state.Count() if counted := _counted(game, change, party):
                yield item(*counted), change.by
            case state.SetMove() if move := change.one_off or game.moves_by_key.get(change.key):
                yield item("move", move.name), sign
            # An advance that taught a move is told by that move.
            case state.SetAdvance(taken=taken) if not learned:
                yield item("advance", ": ".join(filter(None, (taken.label, taken.detail)))), sign
            case state.SetMark():
                by = (change.before == "clear") - (change.after == "clear")
                yield item("mark", game.condition_label(change.condition)), by
            case state.SetSpecial():
                yield item("mark", change.name), sign
            case state.SetHeld():
                by = bool(change.after) - bool(change.before)
                yield item(change.kind, change.held_id, change.recapped), by
            case state.SetThing():
                # One that only changed goes and comes, which adds up to nothing.
                moved = ((change.before, -1), (change.after, 1))
                yield from ((item("thing", thing.label), by) for thing, by in moved if thing)
            case state.PassThing():
                yield item("thing", change.thing.label), -1
                yield Item(change.to, "thing", change.thing.label), 1


@dataclass
class Changes:
    party: Cast
    totals: Counter[Item] = field(default_factory=Counter)
    names: dict[tuple[str, str], str] = field(default_factory=dict)
    """The latest of each of a feature's things, which are counted by their ids."""
    dials: dict[str, state.Dial] = field(default_factory=dict)

    def add_play(self, game: Game, play: Play) -> None:
        standing = [each for each in play.changes if not each.reversed]
        # All that a new character starts with is no growth.
        new = {each.owner for each in standing if isinstance(each, state.SetFinished)}
        for item, by in _items(game, standing, self.party):
            if item.owner in self.party and item.owner not in new:
                self.totals[item._replace(label=str(item.label))] += by
        for change in standing:
            if isinstance(change, state.SetClock):
                self.dials[change.clock] = change.after
            elif isinstance(change, state.SetHeld):
                self.names[change.kind, change.held_id] = str(change.concerns)

    def summaries(self, *, growth: bool) -> list[Summary]:
        told: Mapping[str, list[str]] = {key: [] for key in self.party}
        for item, by in self.totals.items():
            if by and item.is_growth == growth:
                label = self.names.get((item.kind, item.label), item.label)
                told[item.owner].append(item._replace(label=label).worded(by))
        return [Summary(self.party[key], items) for key, items in told.items() if items]

    @property
    def clocks(self) -> list[state.Dial]:
        return [dial for dial in self.dials.values() if not dial.secret]
