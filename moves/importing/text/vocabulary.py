"""What one game calls its parts, and what a writer might call them instead."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from moves.engine import rules
from moves.importing.transcripts import Whom

from .spelling import fold

Part = TypeVar("Part", rules.Stat, rules.Track, rules.Condition, rules.TieKind, rules.ModifierKind)

HEALTH = frozenset({"hp", "hit point", "hit points", "health", "life"})
HURT = frozenset({"damage", "harm", "wound", "wounds"})
BURDENS = HURT | {"stress", "heat", "strain", "fatigue", "corruption", "trauma", "suspicion"}
"""What these tracks count is suffered, so a cost adds to them."""
_SYNONYMS = (
    frozenset({"xp", "exp", "experience", "experience point", "experience points"}),
    HEALTH,
)
_SHORTEST_ABBREVIATION = 3


def named(parts: Iterable[Part], name: str) -> Part | None:
    """In the singular or the plural."""
    wanted = fold(name)
    spellings = {wanted, wanted.removesuffix("s"), f"{wanted}s"}
    spellings.update(*(group for group in _SYNONYMS if wanted in group))
    fitting = [part for part in parts if {fold(part.label), part.key} & spellings]
    return min(fitting, key=lambda part: fold(part.label) != wanted, default=None)


@dataclass(frozen=True)
class Vocabulary:
    game: rules.Game
    has_patient: bool = False
    """The move treats someone else, so healing is theirs unless the words say otherwise."""
    likely_hurt: Whom | None = None
    """On whom a blow falls, in this outcome, if the words name nobody."""

    def stat(self, name: str) -> rules.Stat | None:
        """A roll gives only a name's first word, and either side may be an abbreviation."""
        wanted = fold(name)

        def is_near(label: str) -> bool:
            short, long = sorted((wanted, label), key=len)
            abbreviates = len(short) == _SHORTEST_ABBREVIATION and long.startswith(short)
            return abbreviates or label.startswith(f"{wanted} ")

        near = (stat for stat in self.game.stats if is_near(fold(stat.label)))
        return named(self.game.stats, name) or next(near, None)

    def track(self, name: str, *, npcs: bool = False) -> rules.Track | None:
        return named(self._tracks(npcs=npcs), name)

    def damage_track(self, *, npcs: bool = False) -> rules.Track | None:
        return next((track for track in self._tracks(npcs=npcs) if track.damage), None)

    @property
    def has_armour(self) -> bool:
        game = self.game
        is_worn = any(item.armour for item in game.items) or any(m.armour for m in game.moves)
        return is_worn or any(field.kind == "armour" for field in game.fields)

    def _tracks(self, *, npcs: bool) -> list[rules.Track]:
        holders = ("npcs", "everyone") if npcs else ("pcs", "everyone", "shared")
        return [track for track in self.game.tracks if track.holders in holders]

    def condition(self, name: str) -> rules.Condition | None:
        return named(self.game.conditions, name)

    def tie(self, name: str) -> rules.TieKind | None:
        return named(self.game.every_tie, name)

    def modifier(self, name: str) -> rules.ModifierKind | None:
        return named(self.game.modifiers, name)

    def has_part(self, name: str) -> bool:
        return any(find(name) for find in (self.track, self.condition, self.tie, self.modifier))

    def is_named_in(self, words: str) -> bool:
        """Spelled as the game spells it, since many a label is an everyday word too."""
        parts = (self.game.tracks, self.game.conditions, self.game.every_tie, self.game.modifiers)
        labels = (part.label for each in parts for part in each if part.label in words)
        return any(re.search(rf"(?<!\w){re.escape(label)}s?(?!\w)", words) for label in labels)
