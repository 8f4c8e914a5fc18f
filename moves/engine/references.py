"""Check that every key in a game names something that the game has."""

from collections.abc import Iterator

from .base import Frozen
from .base import gettext as _
from .faults import Fault, Place
from .rules import Game, Move, Option, SheetField, find
from .steps import Write

REFERENCES = {
    "stat": "stats",
    "dis_on": "stats",
    "hook_stat": "stats",
    "playbook": "playbooks",
    "track": "tracks",
    "miss_track": "tracks",
    "needs_track": "tracks",
    "condition": "conditions",
    "field": "fields",
    "needs_field": "fields",
    "variant_field": "fields",
    "modifier": "modifiers",
    "guide": "guides",
    "move": "moves",
    "while_needs": "moves",
    "when_full": "moves",
    "when_restored": "moves",
    "conditions_full": "moves",
    "opposed_fallback": "moves",
}
"""A field with this name, in any rule, holds a key from this collection of the game."""


def unknown(part: str, key: str) -> str:
    messages = {
        "stats": _("The game has no stat “%s”."),
        "tracks": _("The game has no track “%s”."),
        "conditions": _("The game has no Condition “%s”."),
        "fields": _("The game has no sheet field “%s”."),
        "modifiers": _("The game has no modifier “%s”."),
        "playbooks": _("The game has no playbook “%s”."),
        "guides": _("The game has no guide “%s”."),
        "moves": _("The game has no move “%s”."),
    }
    return messages[part] % key


def reference_faults(game: Game, rule: Frozen, place: Place) -> Iterator[Fault]:
    for name in type(rule).model_fields:
        if name in REFERENCES and (key := getattr(rule, name)):
            part = REFERENCES[name]
            target = find(getattr(game, part), key)
            if message := _misfit(rule, target) if target else unknown(part, key):
                yield place.fault(message, name)
    if getattr(rule, "when", "") == "variant" and not game.variant_field:
        yield place.fault(_("The game has no variant, so this would never be used."), "when")


def _misfit(rule: Frozen, target: object) -> str:
    if isinstance(target, Move) and target.use == "help":
        return _("%s helps a roll, so nothing else can open it.") % target.name
    if isinstance(target, Move) and target.use == "hook":
        return _("%s hooks onto other moves, so nothing can open it.") % target.name
    if not isinstance(target, SheetField) or isinstance(rule, Option):
        return ""
    if isinstance(rule, Write):
        return (
            "" if target.kind in ("text", "long") else _("“%s” doesn't hold text.") % target.label
        )
    return "" if target.kind == "entries" else _("“%s” isn't a list of entries.") % target.label
