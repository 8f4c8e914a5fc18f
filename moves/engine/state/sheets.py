"""Sheets, and the world of them that a play reads and changes. All of it is immutable."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, NewType

from pydantic import Field

from ..base import Frozen
from ..rules import (
    TYPED,
    Condition,
    Effect,
    Entry,
    EventName,
    Game,
    Item,
    ModifierKind,
    Move,
    SheetField,
    Track,
    Typed,
    Words,
    caption_of,
    source_of,
)
from ..rules.progress import ProgressList
from ..wording import Text, _, listed, signed, untranslated
from .extras import Extensible

Actor = NewType("Actor", str)
"""Whoever can act, be asked or hold something: a character's id, or one of these."""
GM = Actor("@gm")
TABLE = Actor("@table")
NOBODY = Actor("")
MADE = "made:"
"""Begins the key of a modifier that only records a move with limited uses."""
ClockKey = Annotated[str, "of a clock"]
"""Like an `Actor`, it is given anew wherever it stands when a table is imported."""
Mark = Literal["clear", "marked", "locked"]

# A label is in its writer's language, which needn't be its reader's.
_LASTING = re.compile(
    r"\b(?:until|while|as long as|hasta|mientras|siempre que)\b|까지|동안|는 한\b", re.I
)


class Modifier(Frozen):
    """One modifier or token in someone's hands. It carries its rules, so edits leave it be."""

    id: str
    key: str
    label: Text
    effect: Effect
    amount: int = 1
    opt_in: bool = False
    once: bool = True
    stacks: bool = True
    moves: tuple[str, ...] = ()
    stat: str = ""
    until: EventName = ""
    while_needs: str = ""
    source: Words = ""

    @property
    def is_record(self) -> bool:
        return self.key.startswith(MADE)

    @property
    def ends_in_the_story(self) -> bool:
        """It is a bonus or a penalty whose holder can tell best when it is over."""
        if self.effect not in ("bonus", "adv", "dis") or self.until in ("scene", "night"):
            return False
        return bool(self.until or _LASTING.search(untranslated(source_of(self.label))))

    def bears_on(self, move_key: str) -> bool:
        changes_dice = self.effect in ("bonus", "adv", "dis")
        return changes_dice and (not self.moves or move_key in self.moves)


def effect_label(effect: Effect, amount: int, *, pool: bool = False) -> str:
    if effect == "bonus":
        return f"{signed(amount)}d" if pool else signed(amount)
    return {"adv": _("adv"), "dis": _("dis")}.get(effect, "")


def unsaid_effect(modifier: Modifier | ModifierKind, *, pool: bool = False) -> str:
    """Its effect, unless its name says that already, as “+1 forward” does."""
    effect = effect_label(modifier.effect, modifier.amount, pool=pool)
    said, name = (
        str(words).replace("\N{MINUS SIGN}", "-").casefold() for words in (effect, modifier.label)
    )
    ending = r"(?!\w)" if modifier.effect == "bonus" else r"(?:advantage|antage)?\b"
    return "" if re.search(rf"(?<!\w){re.escape(said)}{ending}", name) else effect


def _rolls_named(game: Game, moves: list[str], stat: str) -> str:
    if not stat:
        return ", ".join(moves)
    values = {"moves": ", ".join(moves), "stat": game.stat_label(stat)}
    return (_("%(moves)s with %(stat)s") if moves else _("%(stat)s rolls")) % values


def terms_of(game: Game, modifier: Modifier | ModifierKind) -> str:
    terms = []
    if modifier.effect in ("bonus", "adv", "dis"):
        names = [game.moves_by_key[key].name for key in modifier.moves if key in game.moves_by_key]
        if rolls := _rolls_named(game, names, modifier.stat):
            terms.append(_("on %s") % rolls)
        if modifier.opt_in:
            terms.append(_("once, when ticked") if modifier.once else _("when ticked"))
        else:
            terms.append(_("next roll") if modifier.once else _("every roll"))
    return listed([*terms, until_label(modifier.until)])


def until_label(event: str) -> str:
    events = {"scene": _("until the scene ends"), "night": _("until the night ends"), "": ""}
    return events.get(event, _("until %s") % caption_of(event))


def modifier_from(kind: ModifierKind, modifier_id: str, source: str) -> Modifier:
    return Modifier(id=modifier_id, source=source, **kind.model_dump(exclude={"house"}))


class Thing(Item):
    """An item in someone's hands. It carries its rules, so edits leave it be."""

    id: str
    spent: int = 0
    in_use: bool = False
    until: EventName = ""
    """It is out of use until this event, which puts it back."""

    @property
    def left(self) -> int:
        return max(self.uses - self.spent, 0)

    @property
    def can_block(self) -> bool:
        return self.blocks and self.in_use and self.left > 0

    def lasts_for(self, times: int) -> bool:
        return not self.uses or times <= self.left


def in_order(things: Iterable[Thing]) -> list[Thing]:
    """A sheet's order, which an undo can therefore restore."""
    return sorted(things, key=lambda thing: (thing.label.casefold(), thing.id))


class Held(Frozen):
    """One of the things that a feature puts on a sheet."""

    id: str
    name: Typed = ""

    @property
    def called(self) -> str:
        return self.name


class Taken(Frozen):
    """An advance on a sheet."""

    id: str
    key: str
    label: Words
    detail: Text = ""
    night: int
    level: int | None = None


class Sheet(Frozen, Extensible):
    """Values are kept by key, so one whose field has left the game is not lost."""

    id: Actor
    name: str
    npc: bool = False
    playbook: str = ""
    stats: dict[str, int] = Field(default_factory=dict)
    tracks: dict[str, int] = Field(default_factory=dict)
    maxima: dict[str, int] = Field(default_factory=dict)
    bonds: dict[str, int] = Field(default_factory=dict)
    conditions: dict[str, Mark] = Field(default_factory=dict)
    special: tuple[str, ...] = ()
    fields: Annotated[dict[str, str], TYPED] = Field(default_factory=dict)
    entries: dict[str, tuple[Entry, ...]] = Field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    shared: bool = False
    """The table owns it. Nobody plays it, so it counts as an NPC too."""
    retired: bool = False
    unfinished: bool = False
    """Still being made. Only another new character's questions can name them."""
    draft: str = ""
    """What its maker has said so far. The engine doesn't read it."""
    unasked: tuple[str, ...] = ()
    """Moves whose questions about other characters found nobody to name."""
    former_playbooks: tuple[str, ...] = ()
    """Whatever came with them stays on the sheet."""
    moves: tuple[str, ...] = ()
    one_offs: Annotated[tuple[Move, ...], TYPED] = ()
    """Moves that the GM wrote for this character alone."""
    pins: tuple[str, ...] = ()
    advances: tuple[Taken, ...] = ()
    ties: dict[str, int] = Field(default_factory=dict)
    tie_words: Annotated[dict[str, str], TYPED] = Field(default_factory=dict)
    """These two by `tie_key`."""
    things: tuple[Thing, ...] = ()
    ready_npc: str = ""
    """The key of the game's NPC that it was brought in as."""
    numbers: dict[str, str] = Field(default_factory=dict)
    """A prepared NPC's armour and damage, for a game whose sheets have no field for them."""

    def __hash__(self) -> int:
        """Of what changes often. Equality tells the rest apart."""
        groups = (self.stats, self.tracks, self.conditions, self.bonds, self.ties)
        counts = (frozenset(group.items()) for group in groups)
        things = tuple((thing.id, thing.spent, thing.in_use) for thing in self.things)
        return hash((self.id, self.modifiers, self.moves, things, *counts))

    def has(self, part: Track | ProgressList | SheetField | Condition | Item) -> bool:
        among = ("shared",) if self.shared else ("everyone", "npcs" if self.npc else "pcs")
        if part.holders not in among:
            return False
        sources = (self.playbook, *self.former_playbooks, *self.moves) if part.comes_with else ()
        return not part.comes_with or any(key in sources for key in part.comes_with)

    def stat(self, game: Game, key: str) -> int:
        if (stat := game.part("stats", key)) and stat.counts:
            return sum(self.stats.get(each, 0) > 0 for each in stat.counts)
        return self.stats.get(key, 0)

    def start(self, track: Track) -> int:
        most = self.most(track)
        return most if most and track.start == track.most else track.start

    def thing(self, thing_id: str) -> Thing | None:
        return next((thing for thing in self.things if thing.id == thing_id), None)

    def has_free(self, slot: str) -> bool:
        return not slot or not any(each.in_use and each.slot == slot for each in self.things)

    def most(self, track: Track) -> int | None:
        most = self.unlowered_most(track)
        if most is None or not track.lowered_by:
            return most
        return max(most - len(self.marked_among(track.lowered_by)), 0)

    def reset(self, track: Track) -> int:
        usual = self.start(track) if track.burns_to is None else track.burns_to
        return max(usual - len(self.marked_among(track.lowered_by)), min(usual, 0))

    def marked_among(self, conditions: Iterable[str]) -> list[str]:
        return [key for key in conditions if self.mark(key) != "clear"]

    def unlowered_most(self, track: Track) -> int | None:
        return self.maxima.get(track.key, track.most) if self.sets_most(track) else track.most

    def sets_most(self, track: Track) -> bool:
        """A prepared NPC brings its maximum, even to a track that has none of each one's own."""
        return track.own_most or (bool(self.ready_npc or self.numbers) and track.key in self.maxima)

    def value(self, track: Track) -> int:
        most, value = self.most(track), self.tracks.get(track.key, self.start(track))
        return value if most is None else min(value, most)

    def text(self, sheet_field: SheetField) -> str:
        starts_blank = self.npc and sheet_field.holders != "shared"
        return self.fields.get(sheet_field.key, "" if starts_blank else sheet_field.start)

    def mark(self, condition: str) -> Mark:
        return self.conditions.get(condition, "clear")

    def conditions_that_are(self, game: Game, *marks: Mark) -> list[str]:
        return [c.key for c in game.conditions if self.mark(c.key) in marks and self.has(c)]


class Dial(Frozen):
    """Where a clock stands."""

    name: str
    size: int
    filled: int
    secret: bool

    @property
    def is_seen_full(self) -> bool:
        return self.filled == self.size and not self.secret


@dataclass(frozen=True)
class World:
    sheets: Mapping[Actor, Sheet] = field(default_factory=dict)
    modifiers: tuple[Modifier, ...] = ()
    """Those that belong to the whole table."""
    help_needs_approval: bool = True
    players_enter_rulings: bool = False
    real_dice: bool = True
    clocks: Mapping[str, Dial] = field(default_factory=dict)
    endings: tuple[str, ...] = ()
    """Every event that has ended modifiers, in order. One that was undone is blank."""
    withheld: Mapping[int, tuple[Actor, tuple[Any, ...]]] = field(default_factory=dict)
    """By secret play: whose it is, and the changes for what it spent, which no sheet shows."""
    night: int = 1
    no_gm: bool = False
    """Whatever the rules ask of the GM then falls to the players."""

    @property
    def pcs(self) -> list[Sheet]:
        return [s for s in self.sheets.values() if not (s.npc or s.retired or s.unfinished)]

    @cached_property
    def shared(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets.values() if sheet.shared and not sheet.unfinished]

    def keeper_of(self, track: Track, sheet: Sheet) -> Sheet:
        """A character who lacks a track reads it from a shared sheet."""
        return next((each for each in (sheet, *self.shared) if each.has(track)), sheet)

    def holder_of(self, thing_id: str) -> Sheet | None:
        return next((sheet for sheet in self.sheets.values() if sheet.thing(thing_id)), None)

    def modifiers_of(self, owner: Actor) -> tuple[Modifier, ...]:
        if owner == TABLE:
            return self.modifiers
        return self.sheets[owner].modifiers if owner in self.sheets else ()

    def with_values(self, sheet_id: Actor, **values: object) -> "World":
        sheet = self.sheets[sheet_id].but(**values)
        return replace(self, sheets={**self.sheets, sheet_id: sheet})

    def without(self, sheet_id: Actor) -> "World":
        return replace(self, sheets={k: v for k, v in self.sheets.items() if k != sheet_id})

    def with_modifiers(self, owner: Actor, modifiers: tuple[Modifier, ...]) -> "World":
        if owner == TABLE:
            return replace(self, modifiers=modifiers)
        return self.with_values(owner, modifiers=modifiers)


def condition_terms(game: Game, condition: Condition) -> str:
    """What it does while it is marked."""
    terms = [_("dis on %s") % game.stat_label(condition.dis_on)] if condition.dis_on else []
    if condition.amount:
        names = [move.name for move in game.moves_among(condition.moves)]
        rolls = _rolls_named(game, names, condition.stat) or _("every roll")
        values = {"amount": signed(condition.amount), "moves": rolls}
        terms.append(_("%(amount)s on %(moves)s") % values)
    return ", ".join(terms)
