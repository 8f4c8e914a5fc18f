"""What an edit may not bring in. A game that has such a slip already still loads and plays."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from ..rules import Fault, FaultyRulesError, Game, Move, Place, name_of
from ..wording import _, template_of
from .games import require_sound
from .idle import idle_faults
from .telling import with_names

_NAMED_PARTS = ("moves", "stats", "tracks", "conditions", "playbooks", "tie_kinds")


def slips(game: Game, before: Game | None) -> list[Fault]:
    """Those that `before` didn't have. Both games must have passed `check`."""
    found = [fault for part in _NAMED_PARTS for fault in _namesakes(game, before, part)]
    for move in game.moves:
        old = before.moves_by_key.get(move.key) if before else None
        if move != old:
            own = list(idle_faults(game, move))
            known = Counter(map(_sort_of, idle_faults(before, old) if before and old else ()))
            new = Counter(map(_sort_of, own)) - known
            found += (fault for fault in own if _sort_of(fault) in new)
    return with_names(found, game)


def require_fit(game: Game, before: Game | None) -> None:
    require_sound(game)
    if faults := slips(game, before):
        raise FaultyRulesError(faults)


def _sort_of(fault: Fault) -> tuple[str, str]:
    """A slip is still the old one after its step has moved, or its option has been renamed."""
    return fault.field, template_of(fault.message)


def _namesakes(game: Game, before: Game | None, part: str) -> Iterator[Fault]:
    alike = defaultdict[object, list[Any]](list)
    for each in getattr(game, part):
        alike[_identity(each)[0]].append(each)
    for each in getattr(game, part):
        old, identity = before.part(part, each.key) if before else None, _identity(each)
        for other in alike[identity[0]] if old is None or _identity(old) != identity else ():
            if other is not each and _are_confusable(each, other):
                message = _("The game already has “%s”. Give this one a name of its own.")
                field = "name" if isinstance(each, Move) else "label"
                yield Place(part, each.key).fault(message % name_of(other), field)
                break


def _identity(part: Any) -> tuple[object, str]:
    """How it looks on a list, and the playbook whose list that is."""
    name = tuple(unicodedata.normalize("NFKC", name_of(part)).casefold().split())
    if isinstance(part, Move):
        return (name, part.use if part.use in ("advance", "creation") else ""), part.playbook
    return (name, getattr(part, "holders", ""), getattr(part, "comes_with", ())), ""


def _are_confusable(one: Any, other: Any) -> bool:
    """Two playbooks can each have a move of one name, since no sheet starts with both."""
    if any(isinstance(each, Move) and each.comes_with for each in (one, other)):
        # A part of another move isn't listed beside it, and may well go by its name.
        return False
    (looks, whose), (other_looks, other_whose) = _identity(one), _identity(other)
    return looks == other_looks and (whose == other_whose or not (whose and other_whose))
