"""What one game calls its parts, and what a writer might call them instead."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar, cast

from moves.engine import rules
from moves.importing.transcripts import Whom

from .spelling import fold

Part = TypeVar("Part", rules.Stat, rules.Track, rules.Condition, rules.TieKind, rules.ModifierKind)
T = TypeVar("T")

HEALTH = frozenset({"hp", "hit point", "hit points", "health", "life"})
HURT = frozenset({"damage", "harm", "wound", "wounds"})
BURDENS = HURT | {"stress", "heat", "strain", "fatigue", "corruption", "trauma", "suspicion"}
"""What these tracks count is suffered, so a cost adds to them."""
EXPERIENCE = frozenset({"xp", "exp", "experience", "experience point", "experience points"})
GOODS = frozenset(
    {"barter", "cash", "coin", "credit", "gold", "money", "ration", "silver", "wealth"}
)
"""Whoever gives these away has less."""
_SYNONYMS = (EXPERIENCE, HEALTH)
_SHORTEST_ABBREVIATION = 3


def named(parts: Iterable[Part], name: str) -> Part | None:
    """In the singular or the plural."""
    wanted = fold(name)
    spellings = {wanted, wanted.removesuffix("s"), f"{wanted}s"}
    spellings.update(*(group for group in _SYNONYMS if wanted in group))
    fitting = [part for part in parts if {fold(part.label), part.key} & spellings]
    return min(fitting, key=lambda part: fold(part.label) != wanted, default=None)


def abbreviates(one: str, other: str) -> bool:
    short, long = sorted((fold(one), fold(other)), key=len)
    return len(short) == _SHORTEST_ABBREVIATION and long.startswith(short)


def _initials(label: str) -> str:
    return "".join(word[0] for word in label.upper().split())


def bare(name: str) -> str:
    """Equal for names that differ only in case, punctuation or a first "the"."""
    words = re.findall(r"\w+", fold(name).replace("&", " and ").replace("'", ""))
    return " ".join(words).removeprefix("the ") or name


@dataclass(frozen=True)
class Vocabulary:
    game: rules.Game
    has_patient: bool = False
    """The move treats someone else, so healing is theirs unless the words say otherwise."""
    likely_hurt: Whom | None = None
    """On whom a blow falls, in this outcome, if the words name nobody."""
    imported: bool = False
    """The words are a book's, and nobody is watching them being read."""
    found: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    """Copies share it, so that a game is searched once however many moves are read in it."""

    def once(self, question: object, answer: Callable[[], T]) -> T:
        if question not in self.found:
            self.found[question] = answer()
        return cast("T", self.found[question])

    def stat(self, name: str) -> rules.Stat | None:
        """A roll gives only a name's first word, and either side may be an abbreviation."""

        def is_near(label: str) -> bool:
            return abbreviates(name, label) or fold(label).startswith(f"{fold(name)} ")

        near = (stat for stat in self.game.stats if is_near(stat.label))
        return self.once(("stat", name), lambda: named(self.game.stats, name) or next(near, None))

    def track(self, name: str, *, npcs: bool = False) -> rules.Track | None:
        """A label of several words also goes by its initials."""

        def find() -> rules.Track | None:
            tracks, letters = self._tracks(npcs=npcs), name.removesuffix("s")
            spelled = (each for each in tracks if letters[1:] and _initials(each.label) == letters)
            return named(tracks, name) or next(spelled, None) or named(tracks, f"{name} points")

        return self.once(("track", name, npcs), find)

    def is_marked(self, track: rules.Track) -> bool:
        """Whether any move speaks of marking it."""
        marking = rf"\bmarks? (?:\S+ )?(?:points? of )?{re.escape(fold(track.label))}\b"
        texts = (fold(move.how_to) for move in self.game.moves)
        return self.once(("marked", track.label), lambda: any(re.search(marking, t) for t in texts))

    def damage_track(self, *, npcs: bool = False) -> rules.Track | None:
        return next((track for track in self._tracks(npcs=npcs) if track.damage), None)

    @property
    def has_armour(self) -> bool:
        def is_worn() -> bool:
            game = self.game
            givers = any(item.armour for item in game.items) or any(m.armour for m in game.moves)
            return givers or any(each.kind == "armour" for each in game.fields)

        return self.once("armour", is_worn)

    def _tracks(self, *, npcs: bool) -> list[rules.Track]:
        holders = ("npcs", "everyone") if npcs else ("pcs", "everyone", "shared")
        return [track for track in self.game.tracks if track.holders in holders]

    def moves_named(self, name: str) -> list[rules.Move]:
        """Playbooks may each have a move of one name."""

        def by_name() -> dict[str, list[rules.Move]]:
            moves: dict[str, list[rules.Move]] = {}
            for move in self.game.moves:
                if move.use not in ("advance", "creation"):
                    moves.setdefault(bare(move.name), []).append(move)
            return moves

        return self.once("moves", by_name).get(bare(name), [])

    def move(self, name: str) -> rules.Move | None:
        return next(iter(self.moves_named(name)), None)

    def thing(self, name: str) -> str:
        """The name again, if it is that of something with uses, or of a tag of one."""
        return name if self.asking_for(name, with_uses=True) else ""

    def asking_for(self, name: str, *, with_uses: bool) -> dict[str, str]:
        """How a step would ask for a thing: by its `item`, or by a `tag`. Empty if neither."""

        def by_name() -> dict[str, dict[str, str]]:
            items = [item for item in self.game.items[::-1] if item.uses or not with_uses]
            tags = {bare(tag): {"tag": tag} for item in items for tag in item.tags}
            return {bare(item.label): {"item": item.key} for item in items} | tags

        things, wanted = self.once(("things", with_uses), by_name), bare(name)
        spellings = (wanted, wanted.removesuffix("s"), f"{wanted}s")
        return next((things[each] for each in spellings if each in things), {})

    def sort_of_thing(self, name: str) -> str:
        """The key of the list of things that has this name, or else the tag."""
        wanted = {bare(name), f"{bare(name)}s"}
        lists = (f.key for f in self.game.fields if f.kind == "things" and bare(f.label) in wanted)
        return next(lists, "") or self.asking_for(name, with_uses=False).get("tag", "")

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
        singulars = (part.label.removesuffix("s") for part in self.game.every_tie)
        every = (*(part.label for each in parts for part in each), *singulars)
        labels = (label for label in every if label and label in words)
        return any(re.search(rf"(?<!\w){re.escape(label)}s?(?!\w)", words) for label in labels)
