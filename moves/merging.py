"""Bring a new release of a built-in game into a copy that may have been edited."""

import json
from hashlib import sha256
from typing import Any

from .engine import Frozen, rules
from .mirror import PARTS, cell_names

Fingerprints = dict[str, list[tuple[str, str]]]
"""For each collection, its keys in order, each with a digest of what it held."""

_Pieces = dict[str, Any]
_SETTINGS = "settings"
_TRANSLATIONS = "translations"
_SHORT = 16


def fingerprints(game: rules.Game) -> Fingerprints:
    return {
        name: [(key, _digest(piece)) for key, piece in pieces.items()]
        for name, pieces in _pieces(game).items()
    }


def merge(ours: rules.Game, release: rules.Game, shipped: Fingerprints) -> rules.Game:
    """Take from the release each setting, part and move that is still as it was last shipped."""
    new = _pieces(release)
    merged = {
        name: _merge_pieces(pieces, new[name], dict(shipped.get(name, ())))
        for name, pieces in _pieces(ours).items()
    }
    settings = merged.pop(_SETTINGS) | {_TRANSLATIONS: merged.pop(_TRANSLATIONS)}
    parts = {name: list(pieces.values()) for name, pieces in merged.items()}
    return rules.Game.model_validate(settings | parts)


def _pieces(game: rules.Game) -> dict[str, _Pieces]:
    # Without defaults, a field that the engine gains later doesn't look like an edit.
    data = game.model_dump(mode="json", exclude_defaults=True)
    pieces = {_SETTINGS: {name: data[name] for name in cell_names(rules.Game) if name in data}}
    # Each language is a piece, so one that the site has added holds up no other.
    pieces[_TRANSLATIONS] = data.get(_TRANSLATIONS, {})
    for name in PARTS:
        keys = map(rules.part_key, getattr(game, name))
        pieces[name] = dict(zip(keys, data.get(name, ()), strict=True))
    return pieces


def digest_of(value: object) -> str:
    """Of one part or one setting."""
    return _digest(_without_defaults(value))[:_SHORT]


def _without_defaults(value: object) -> object:
    if isinstance(value, tuple):
        return [_without_defaults(each) for each in value]
    return (
        value.model_dump(mode="json", exclude_defaults=True) if isinstance(value, Frozen) else value
    )


def _digest(piece: object) -> str:
    return sha256(json.dumps(piece, sort_keys=True).encode()).hexdigest()


def _merge_pieces(ours: _Pieces, new: _Pieces, shipped: dict[str, str]) -> _Pieces:
    reordered = [key for key in ours if key in shipped] != [key for key in shipped if key in ours]
    merged = {}
    for key in ours | new if reordered else new | ours:
        untouched = shipped.get(key) == (_digest(ours[key]) if key in ours else None)
        source = new if untouched else ours
        if key in source:
            merged[key] = source[key]
    return merged
