"""Takes the faults out of what was imported, so that no one piece can sink the rest."""

from collections.abc import Callable, Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Fault, checks, rules

_ROUNDS = 8
_FUSSY_ROUNDS = 4
"""After these, a piece that is still faulty is given up rather than mended."""
_WHO_HAS_IT = ("requires", "replaces", "least_level", "uses", "playbook", "damage")
_WORDS = {"key", "name", "trigger", "how_to", "group", "playbook", "taken"}


class Repairer:
    """A setting at fault goes back to its default. Failing that, a move is kept as its text and
    anything else is dropped."""

    def __init__(self, on_text_only: Callable[[str, str], bool]) -> None:
        """`on_text_only` is given a move's key and its fault, and says whether it has told them."""
        self.on_text_only = on_text_only
        self.warnings: list[str] = []

    def repaired(self, game: rules.Game, ours: Mapping[str, AbstractSet[str]]) -> rules.Game:
        for attempt in range(_ROUNDS):
            faults: dict[str, dict[str, Fault]] = {}
            for fault in checks.check(game):
                place = fault.place
                if not place.part or place.key in ours.get(place.part, ()):
                    faults.setdefault(place.part, {}).setdefault(place.key, fault)
            if not faults:
                break
            changes = self._settings(game, faults.pop("")[""]) if "" in faults else {}
            for collection, found in faults.items():
                mended = (
                    self._mended(part, found[part.key], gently=attempt < _FUSSY_ROUNDS)
                    if part.key in found
                    else part
                    for part in getattr(game, collection)
                )
                changes[collection] = list(filter(None, mended))
            game = game.but(**changes)
        return game

    def _settings(self, game: rules.Game, fault: Fault) -> dict[str, Any]:
        if not fault.field or fault.field == "samples":
            return {"samples": [sample.but(items=(), moves=()) for sample in game.samples]}
        self.warnings.append(fault.sentence)
        return _default(game, fault.field)

    def _mended(self, part: Any, fault: Fault, *, gently: bool) -> Any:
        is_move = isinstance(part, rules.Move)
        is_minor = not is_move or (fault.field in _WHO_HAS_IT and not fault.place.run)
        if gently and is_minor and (default := _default(part, fault.field)):
            self.warnings.append(_("%s That setting was left out.") % fault.sentence)
            return part.but(**default)
        as_text = part.model_dump(include=_WORDS) if is_move else {}
        # A move that is nothing but steps has no text to be kept.
        if is_move and part.use in ("player", "hook") and part != (bare := rules.Move(**as_text)):
            if not self.on_text_only(part.key, str(fault.message)):
                self.warnings.append(_("%s It is kept as text only.") % fault.sentence)
            return bare
        self.warnings.append(_("%s It was left out.") % fault.sentence)
        return None


def _default(rule: Any, name: str) -> dict[str, Any]:
    """Empty if it has none, or has it already."""
    field = type(rule).model_fields.get(name)
    if field is None or field.is_required():
        return {}
    default = field.get_default(call_default_factory=True)
    return {} if getattr(rule, name) == default else {name: default}
