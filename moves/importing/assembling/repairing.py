"""Takes the faults out of what was imported, so that no one piece can sink the rest."""

from collections.abc import Mapping
from collections.abc import Set as AbstractSet
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Fault, Place, checks, rules
from moves.writing.runs import with_run

_ROUNDS = 8
_FUSSY_ROUNDS = 4
"""After these, a piece that is still faulty is given up rather than mended."""
_WHO_HAS_IT = ("requires", "replaces", "least_level", "uses", "playbook", "damage")
_WORDS = {"key", "name", "trigger", "how_to", "group", "playbook", "taken"}


class Repairer:
    """A faulty setting goes back to its default, and a faulty effect is taken out. Failing that,
    a move is kept as its text and anything else is dropped."""

    def __init__(self) -> None:
        self.left: dict[str, list[str]] = {}
        """By a move's key: the fault of each effect that was taken out."""
        self.text_only: dict[str, str] = {}
        """By a move's key: the fault for which it is kept as text."""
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
        if gently and is_move and (less := _without_step(part, fault.place)):
            self.left.setdefault(part.key, []).append(str(fault.message))
            return less
        # A move that is nothing but steps has no text to be kept.
        if is_move and part.use in ("player", "hook") and part.key not in self.text_only:
            self.text_only[part.key] = str(fault.message)
            return rules.Move(**part.model_dump(include=_WORDS))
        self.warnings.append(_("%s It was left out.") % fault.sentence)
        return None


def _without_step(move: rules.Move, place: Place) -> rules.Move | None:
    """Nothing, unless the place is that of a step on which no other depends."""
    steps = list(dict(move.runs()).get(place.run, ()))
    if place.step is None or place.step >= len(steps):
        return None
    step = steps.pop(place.step)
    return None if step.rolls or step.steers else with_run(move, place.run, steps)


def _default(rule: Any, name: str) -> dict[str, Any]:
    """Empty if it has none, or has it already."""
    field = type(rule).model_fields.get(name)
    if field is None or field.is_required():
        return {}
    default = field.get_default(call_default_factory=True)
    return {} if getattr(rule, name) == default else {name: default}
