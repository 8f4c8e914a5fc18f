"""The parts of a game that are made for a move, and saved with it."""

from collections.abc import Iterable
from typing import Any, Literal, Self

from django.utils.text import capfirst

from moves.engine import Frozen, Game, Move, find, is_pool, rules
from moves.importing.text.vocabulary import HEALTH, HURT
from moves.keys import free_key

Collection = Literal["stats", "tracks", "conditions", "tie_kinds", "modifiers"]
_FIRST_HEALTH = 10
_FIRST_SUPPLY = 3
_MOST_BOXES = 10
_POOL_MOST = 4


class Missing(Frozen):
    """Something that the words name, and the game doesn't have."""

    name: str
    part: Collection
    lowered: bool = False
    """The move takes from it, so an empty track would be of no use."""
    near: str = ""
    """The label of the game's own part that the name may be a slip for."""

    @property
    def start(self) -> int:
        """What the page suggests for a track."""
        if (word := self.name.casefold()) in HEALTH:
            return _FIRST_HEALTH
        return _FIRST_SUPPLY if self.lowered and word not in HURT else 0


class NewParts(Frozen):
    stats: tuple[rules.Stat, ...] = ()
    tracks: tuple[rules.Track, ...] = ()
    conditions: tuple[rules.Condition, ...] = ()
    tie_kinds: tuple[rules.TieKind, ...] = ()
    modifiers: tuple[rules.ModifierKind, ...] = ()

    def plus(self, collection: Collection, *parts: Any) -> Self:
        own = getattr(self, collection)
        return self.but(**{collection: (*own, *(p for p in parts if not find(own, p.key)))})

    def added_to(self, game: Game) -> Game:
        """A part that the game has gained meanwhile stays as the game has it."""
        grown = {
            name: (*getattr(game, name), *new)
            for name, parts in self
            if (new := [part for part in parts if not find(getattr(game, name), part.key)])
        }
        return game.but(**grown) if grown else game

    def used_by(self, moves: Iterable[Move]) -> Self:
        named = {
            (param.names, getattr(step, name))
            for move in moves
            for step in move.every_step()
            for name, param in step.parameters().items()
            if param.names in type(self).model_fields
        }
        return self.but(**{n: [p for p in parts if (n, p.key) in named] for n, parts in self})


def new_part(
    game: Game,
    collection: Collection,
    name: str,
    number: int | None = None,
    most: int | None = None,
) -> Any:
    """`number` is where a track starts, or what a bonus adds."""
    taken = {part.key for part in (*getattr(game, collection), *game.every_tie)}
    key, label = free_key(name, taken), capfirst(name)
    match collection:
        case "stats":
            bounds = {"least": 0, "most": _POOL_MOST} if is_pool(game.dice) else {}
            return rules.Stat(key=key, label=label, **bounds)
        case "tracks":
            pips = most if most and most <= _MOST_BOXES else 0
            track = rules.Track(key=key, label=label, start=number or 0, most=most, pips=pips)
            return _track(game, track)
        case "conditions":
            return rules.Condition(key=key, label=label)
        case "tie_kinds":
            return rules.TieKind(key=key, label=label)
    return rules.ModifierKind(key=key, label=label, amount=number or 1, opt_in=(number or 1) > 0)


def _track(game: Game, track: rules.Track) -> rules.Track:
    """In a game that has no harm yet, a track with such a name is where damage goes."""
    word = track.label.casefold()
    if any(each.damage and each.holders != "npcs" for each in game.tracks):
        return track
    if word in HEALTH:
        most = track.most or track.start or _FIRST_HEALTH
        start = track.start or most
        return track.but(start=start, most=most, pips=0, own_most=True, damage="lowers")
    return track.but(damage="raises", holders="everyone") if word in HURT else track
