"""Ways in which play alters the world. Each is stored as it landed, and can be reversed."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from ..rules import Entry, Game, find
from .changing import AnyChange, BaseChange, Swap, Toggle
from .sheets import TABLE, Actor, ClockKey, Dial, Mark, Modifier, Sheet, World
from .ties import tie_named

Group = Literal["stats", "tracks", "maxima", "bonds", "ties", "uses"]


def counter(game: Game, sheet: Sheet, group: Group, key: str) -> tuple[int, int, int | None] | None:
    """A counter's value, least and most, or `None` if this sheet has no such counter."""
    if group in ("bonds", "ties"):
        kind = find(game.every_tie, tie_named(group, key)[0])
        most = (kind.most if kind.form == "count" else int(kind.form == "yes")) if kind else 0
        return getattr(sheet, group).get(key, 0), 0, most
    if group == "uses":
        thing = sheet.thing(key)
        return (thing.left, 0, thing.uses) if thing else None
    if group == "stats":
        stat = find(game.stats, key)
        value = sheet.stat(game, key)
        if stat and stat.counts:
            return value, value, value
        return (value, stat.least, stat.most) if stat else None
    track = find(game.tracks, key)
    if track is None or not sheet.has(track):
        return None
    if group == "maxima":
        return (sheet.unlowered_most(track) or 1, 1, None) if sheet.sets_most(track) else None
    return sheet.value(track), track.least, sheet.most(track)


class Count(BaseChange):
    kind: Literal["count"] = "count"
    group: Group
    key: str
    by: int
    price: bool = False
    era: int | None = None
    """For a price that an event gives back: how many endings there had been."""

    def _sheet(self, world: World) -> Sheet:
        """A thing's uses go wherever it has been handed since."""
        holder = world.holder_of(self.key) if self.group == "uses" else None
        return holder or world.sheets[self.owner]

    def returns_at(self, game: Game, world: World) -> str:
        if self.group == "uses" and (holder := world.holder_of(self.key)):
            return getattr(holder.thing(self.key), "uses_return", "")
        return getattr(find(game.tracks, self.key), "refills", "") if self.group == "tracks" else ""

    def has_returned(self, game: Game, world: World) -> bool:
        return self.era is not None and self.returns_at(game, world) in filter(
            None, world.endings[self.era :]
        )

    def apply(self, game: Game, world: World) -> tuple[World, "Count | None"]:
        sheet = self._sheet(world)
        found = counter(game, sheet, self.group, self.key)
        if found is None or self.has_returned(game, world):
            return world, None
        value, least, most = found
        # A value that an edit of the rules left out of bounds is not snapped back.
        new = max(value + self.by, min(least, value))
        new = new if most is None else min(new, max(most, value))
        if new == value:
            return world, None
        landed = self.but(owner=sheet.id, by=new - value)
        return world.with_values(sheet.id, **self._set(game, sheet, new)), landed

    def _set(self, game: Game, sheet: Sheet, new: int) -> dict[str, object]:
        if self.group == "uses":
            things = (t.but(spent=t.uses - new) if t.id == self.key else t for t in sheet.things)
            return {"things": tuple(things)}
        counts = {**getattr(sheet, self.group), self.key: new}
        if self.group == "ties" and not new:
            del counts[self.key]
        if self.group == "maxima" and (track := find(game.tracks, self.key)):
            tracks = {**sheet.tracks, self.key: min(sheet.value(track), new)}
            return {"maxima": counts, "tracks": tracks}
        return {self.group: counts}

    def reverse(self) -> "Count":
        return self.but(by=-self.by)


class SetMark(Swap):
    kind: Literal["mark"] = "mark"
    condition: str
    before: Mark
    after: Mark

    def apply(self, game: Game, world: World) -> tuple[World, "SetMark | None"]:
        sheet = world.sheets[self.owner]
        if sheet.mark(self.condition) != self.before or self.before == self.after:
            return world, None
        marks = {**sheet.conditions, self.condition: self.after}
        kept = {key: mark for key, mark in marks.items() if mark != "clear"}
        return world.with_values(self.owner, conditions=kept), self


class SetSpecial(Toggle):
    kind: Literal["special"] = "special"
    name: str

    def apply(self, game: Game, world: World) -> tuple[World, "SetSpecial | None"]:
        names = world.sheets[self.owner].special
        if (self.name in names) == self.gained:
            return world, None
        names = (*names, self.name) if self.gained else tuple(n for n in names if n != self.name)
        return world.with_values(self.owner, special=names), self


class SetModifier(Toggle):
    kind: Literal["modifier"] = "modifier"
    modifier: Modifier
    ended: bool = False
    """It was lost without being spent."""
    era: int | None = None
    """How many endings there had been."""

    def has_run_out(self, world: World) -> bool:
        until = self.modifier.until
        return bool(until) and self.era is not None and until in world.endings[self.era :]

    def apply(self, game: Game, world: World) -> tuple[World, "SetModifier | None"]:
        held, new = world.modifiers_of(self.owner), self.modifier
        if self.gained:
            if self.has_run_out(world):
                return world, None
            if any(m.id == new.id or (m.key == new.key and not new.stacks) for m in held):
                return world, None
            return world.with_modifiers(self.owner, (*held, new)), self
        rest = tuple(modifier for modifier in held if modifier.id != new.id)
        return (world, None) if rest == held else (world.with_modifiers(self.owner, rest), self)


class AddWords(Toggle):
    """A line added to a text field."""

    kind: Literal["words"] = "words"
    field: str
    words: str

    def apply(self, game: Game, world: World) -> tuple[World, "AddWords | None"]:
        fields = world.sheets[self.owner].fields
        text = fields.get(self.field, "")
        if self.gained:
            text = f"{text}\n{self.words}".lstrip("\n")
        else:
            before, found, after = f"\n{text}\n".rpartition(f"\n{self.words}\n")
            if not found:
                return world, None
            text = f"{before}\n{after}".strip("\n")
        return world.with_values(self.owner, fields={**fields, self.field: text}), self


Written = Literal["name", "playbook", "fields", "entries", "tie_words"]
Writing = str | tuple[Entry, ...]


def writing(game: Game, sheet: Sheet, part: Written, key: str) -> Writing:
    if part == "entries":
        return sheet.entries.get(key, ())
    if part == "tie_words":
        return sheet.tie_words.get(key, "")
    if part == "fields":
        field = find(game.fields, key)
        return sheet.text(field) if field else sheet.fields.get(key, "")
    return sheet.name if part == "name" else sheet.playbook


class Rewrite(Swap):
    kind: Literal["rewrite"] = "rewrite"
    part: Written
    key: str = ""
    before: Writing
    after: Writing

    def apply(self, game: Game, world: World) -> tuple[World, "Rewrite | None"]:
        sheet = world.sheets[self.owner]
        if writing(game, sheet, self.part, self.key) != self.before or self.before == self.after:
            return world, None
        if not self.key:
            return world.with_values(self.owner, **{self.part: self.after}), self
        values = {**getattr(sheet, self.part), self.key: self.after}
        if self.part == "tie_words" and not self.after:
            del values[self.key]
        return world.with_values(self.owner, **{self.part: values}), self


class SetClock(Swap):
    """It lands by difference, so that a tick can be taken back after a later one."""

    kind: Literal["clock"] = "clock"
    clock: ClockKey
    before: Dial
    after: Dial

    def apply(self, game: Game, world: World) -> tuple[World, "SetClock | None"]:
        if (dial := world.clocks.get(self.clock)) is None:
            return world, None
        filled = min(max(dial.filled + self.after.filled - self.before.filled, 0), dial.size)
        secret = dial.secret if self.before.secret == self.after.secret else self.after.secret
        if (after := dial.but(filled=filled, secret=secret)) == dial:
            return world, None
        landed = self.but(before=dial, after=after)
        return replace(world, clocks={**world.clocks, self.clock: after}), landed

    @property
    def is_unseen(self) -> bool:
        return self.before.secret and self.after.secret


class Stage(Toggle):
    """A page, or its owner who is an NPC, came into the scene or left it.

    The world holds neither pages nor scenes, so whoever keeps them carries this out.
    """

    kind: Literal["stage"] = "stage"
    page: str = ""
    first: bool = False
    """The players had never met it."""

    def apply(self, game: Game, world: World) -> tuple[World, "Stage | None"]:
        return world, self


class SetScene(Swap):
    """The scene's title, which is likewise kept outside the world."""

    kind: Literal["scene"] = "scene"
    before: str
    after: str

    def apply(self, game: Game, world: World) -> tuple[World, "SetScene | None"]:
        return world, self


class EndEvent(Toggle):
    """Remembered, so that nothing which lasted until it comes back by an undo or a reveal."""

    kind: Literal["ending"] = "ending"
    event: str
    place: int = Field(0, ge=0)

    def apply(self, game: Game, world: World) -> tuple[World, "EndEvent | None"]:
        endings = list(world.endings)
        if self.gained:
            return replace(world, endings=(*endings, self.event)), self.but(place=len(endings))
        if endings[self.place : self.place + 1] != [self.event]:
            return world, None
        endings[self.place] = ""
        return replace(world, endings=tuple(endings)), self


OfTheTable = SetModifier | SetClock | EndEvent | Stage | SetScene
"""The changes whose owner can be the table."""


def is_dated(game: Game, world: World, change: AnyChange) -> bool:
    """Whether a later event could overtake it, so that it needs its `era`."""
    if isinstance(change, Count):
        return change.price and bool(change.returns_at(game, world))
    return isinstance(change, SetModifier)


def apply(game: Game, world: World, change: AnyChange) -> tuple[World, AnyChange | None]:
    """A change to a character who has left the table does nothing."""
    if change.owner != TABLE and change.owner not in world.sheets:
        return world, None
    return change.apply(game, world)


def known_to(game: Game, world: World, character: Actor) -> World:
    """The world less what this character has spent in secret.

    What others have spent so comes last in its pile, to be used only if there is no other.
    """
    if not world.withheld:
        return world
    claimed = set[str]()
    for confidant, spent in world.withheld.values():
        if confidant == character:
            for change in spent:
                world = apply(game, world, change)[0]
        else:
            claimed |= {each.modifier.id for each in spent if isinstance(each, SetModifier)}
    ordered = sorted(world.modifiers, key=lambda modifier: modifier.id in claimed)
    return replace(world, modifiers=tuple(ordered), withheld={})
