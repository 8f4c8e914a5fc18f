"""A game's rules: the immutable data that a revision stores and the engine runs."""

import json
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Literal
from zlib import crc32

from pydantic import Field, model_validator

from ..base import Format, Frozen, Key, RefusalError
from ..dice import Notation
from ..wording import _
from .keys import find, label_of, part_key
from .moves import Move
from .parts import (
    Condition,
    Guide,
    HouseRule,
    Item,
    Margin,
    ModifierKind,
    Playbook,
    Sample,
    SheetField,
    Stat,
    TieKind,
    Track,
)
from .preparation import Npc, RollTable
from .progress import ProgressList, Rank
from .steps import Step
from .texts import ManyOffered, Translations, Words

GAME_FORMAT = Format()
BOND = "bond"
"""The kind of tie that a game's `bond_most` declares."""


class Game(Frozen):
    format: Literal[1] = 1
    key: Key
    name: Words
    summary: Words = ""
    how_to: Words = ""
    credit: Words = ""
    accent: Literal["amber", "teal", "rose", "blue", "green", "violet"] = "amber"
    gm_word: Words = "GM"
    character_word: Words = "character"
    stat_word: Words = "Stats"

    dice: Notation = "2d6"
    most_dice: int = Field(10, ge=2, le=12)
    empty_pool: int = Field(2, ge=1, le=6)
    """A pool of no dice rolls this many, and reads the lowest."""
    success_from: int = 10
    mixed_from: int = 7
    bonus_least: int | None = None
    bonus_most: int | None = None
    """Caps on the total modifier: the stat and every bonus together."""
    miss_track: str = ""
    """A track that every miss marks."""
    miss_reminder: Words = ""
    gm_moves: ManyOffered = ()
    """What the GM can do on a miss, in words. With none, a general set is offered."""

    start_numbers: tuple[int, ...] = ()
    """Numbers that a new character spreads over the stats."""
    start_points: int = Field(0, ge=0)
    """Or points to spend, with `start_most` on any one stat."""
    start_most: int | None = None
    level_track: str = ""
    """The track that a move's `least_level` means."""
    conditions_full: str = ""
    """A move that opens when the last clear Condition is filled."""
    special_label: Words = ""
    """What Conditions named by the GM are called. Blank if the game has none."""
    piercing_word: str = "piercing"
    """Damage that says this word ignores armour: all of it, or as much as a number beside it."""
    bond_most: int = Field(0, ge=0)
    """Short for a counted tie with the key `bond`."""
    variant_label: Words = ""
    variant_field: str = ""
    """Any move can be made with an entry of this list, and then rolls that entry's stat."""

    opposed: bool = False
    opposed_fallback: str = ""
    """The move of a defender with no fitting action."""
    fallback_compares: bool = False
    ties: Literal["gm", "challenger", "defender"] = "gm"
    helpers_take_sides: bool = True
    margins: tuple[Margin, ...] = ()
    ill_suited: Words = ""
    """What the card says of a roll that the GM flags. Blank if the game has no such rule."""

    stats: tuple[Stat, ...] = ()
    tracks: tuple[Track, ...] = ()
    conditions: tuple[Condition, ...] = ()
    fields: tuple[SheetField, ...] = ()
    modifiers: tuple[ModifierKind, ...] = ()
    guides: tuple[Guide, ...] = ()
    house_rules: tuple[HouseRule, ...] = ()
    playbooks: tuple[Playbook, ...] = ()
    tie_kinds: tuple[TieKind, ...] = ()
    ranks: tuple[Rank, ...] = ()
    progress_lists: tuple[ProgressList, ...] = ()
    items: tuple[Item, ...] = ()
    moves: tuple[Move, ...] = ()
    npcs: tuple[Npc, ...] = ()
    tables: tuple[RollTable, ...] = ()
    sample_table: Words = ""
    samples: tuple[Sample, ...] = ()
    translations: Translations = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _upgraded(cls, data: Any) -> Any:
        return GAME_FORMAT.current(data)

    def __hash__(self) -> int:
        return self._fingerprint

    @cached_property
    def _fingerprint(self) -> int:
        """Revisions of one game differ little, and a cache must not compare them move by move."""
        return crc32(json.dumps(self.model_dump(mode="json"), sort_keys=True).encode())

    @cached_property
    def moves_by_key(self) -> dict[str, Move]:
        return {move.key: move for move in self.moves}

    @cached_property
    def set_stats(self) -> tuple[Stat, ...]:
        """Those that aren't worked out from others."""
        return tuple(stat for stat in self.stats if not stat.counts)

    def stat_counting(self, key: str) -> Stat | None:
        return next((stat for stat in self.stats if key in stat.counts), None)

    @property
    def ready_characters(self) -> tuple[Sample, ...]:
        """The samples that aren't shared sheets."""
        shared = {playbook.key for playbook in self.playbooks if playbook.shared}
        return tuple(sample for sample in self.samples if sample.playbook not in shared)

    @cached_property
    def help_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.use == "help")

    @cached_property
    def urgent_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.urgent and move.use == "offered")

    @cached_property
    def arming_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.armour or move.damage)

    @cached_property
    def moves_using(self) -> dict[type[Step], list[Move]]:
        found: dict[type[Step], list[Move]] = {}
        for move in self.moves:
            for kind in {type(step) for step in move.every_step()}:
                found.setdefault(kind, []).append(move)
        return found

    @cached_property
    def offered_keys(self) -> frozenset[str]:
        """Of the moves that some step offers."""
        return frozenset(step.offered for move in self.moves for step in move.every_step())

    @cached_property
    def _places(self) -> dict[str, int]:
        return {move.key: place for place, move in enumerate(self.moves)}

    def moves_among(self, keys: Iterable[str]) -> list[Move]:
        """In the game's order."""
        places = {self._places[key] for key in keys if key in self._places}
        return [self.moves[place] for place in sorted(places)]

    @cached_property
    def burnable_tracks(self) -> tuple[Track, ...]:
        return tuple(track for track in self.tracks if track.burns_to is not None)

    @cached_property
    def cancelling_tracks(self) -> tuple[Track, ...]:
        return tuple(track for track in self.tracks if track.cancels)

    @cached_property
    def hook_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.use == "hook")

    @cached_property
    def _hook_places(self) -> dict[str, list[int]]:
        """In `hook_moves`, by a key that they name. Those that name none are under a blank."""
        places: dict[str, list[int]] = {}
        for place, hook in enumerate(self.hook_moves):
            for key in hook.hooks_onto or ("",):
                places.setdefault(key, []).append(place)
        return places

    @cached_property
    def _rolled_moves(self) -> tuple[Move, ...]:
        return tuple(move for move in self.moves if move.roll)

    @cached_property
    def _by_key(self) -> dict[str, tuple[object, dict[str, Any]]]:
        return {}

    @cached_property
    def successors(self) -> dict[str, set[str]]:
        """By a move's key: the moves and advances that replace it."""
        found: dict[str, set[str]] = {}
        for move in self.moves:
            if move.replaces:
                found.setdefault(move.replaces, set()).add(move.key)
        return found

    @cached_property
    def every_tie(self) -> tuple[TieKind, ...]:
        if not self.bond_most or find(self.tie_kinds, BOND):
            return self.tie_kinds
        bond = TieKind.model_construct(key=BOND, label=_("Bond"), most=self.bond_most)
        return (bond, *self.tie_kinds)

    def hooks_onto(self, move: Move) -> list[Move]:
        places = {*self._hook_places.get(move.key, ()), *self._hook_places.get("", ())}
        hooks = (self.hook_moves[place] for place in sorted(places))
        return [hook for hook in hooks if hook.joins(move)]

    def hosts_of(self, hook: Move) -> list[Move]:
        named = map(self.moves_by_key.get, hook.hooks_onto)
        return list(filter(None, named) if hook.hooks_onto else self._rolled_moves)

    def part(self, collection: str, key: str) -> Any:
        """As `find`, for code that asks it of every move."""
        parts = self.every_tie if collection == "tie_kinds" else getattr(self, collection)
        indexed, by_key = self._by_key.get(collection, (None, {}))
        # A copy made by pydantic inherits the indexes of its original.
        if indexed is not parts:
            by_key = {part_key(each): each for each in reversed(parts)}
            self._by_key[collection] = parts, by_key
        return by_key.get(key)

    def require_move(self, key: str) -> Move:
        if key not in self.moves_by_key:
            raise RefusalError(_("This game has no move “%s”.") % key)
        return self.moves_by_key[key]

    def stat_label(self, key: str) -> str:
        return label_of(self.stats, key)

    def condition_label(self, key: str) -> str:
        return label_of(self.conditions, key)
