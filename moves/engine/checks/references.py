"""Check that every key in a game names something that the game has."""

from collections.abc import Iterator

from ..base import Frozen
from ..rules import Fault, Game, Item, Move, Place, SheetField, Step, unknown
from ..wording import _

REFERENCES = {
    **dict.fromkeys(("stat", "dis_on", "hook_stat", "load_stat", "needs_stat"), "stats"),
    **dict.fromkeys(("track", "miss_track", "needs_track", "hook_track", "level_track"), "tracks"),
    **dict.fromkeys(("field", "needs_field", "variant_field"), "fields"),
    **dict.fromkeys(("move", "while_needs", "when_full", "when_restored"), "moves"),
    **dict.fromkeys(("conditions_full", "opposed_fallback", "requires", "replaces"), "moves"),
    "playbook": "playbooks",
    "condition": "conditions",
    "modifier": "modifiers",
    "guide": "guides",
}
"""A field with this name, in any rule, holds a key from this collection of the game."""


def reference_faults(game: Game, rule: Frozen, place: Place) -> Iterator[Fault]:
    named = {name: REFERENCES[name] for name in type(rule).model_fields if name in REFERENCES}
    return _faults(game, rule, named, place)


def parameter_faults(game: Game, move: Move, step: Step, place: Place) -> Iterator[Fault]:
    in_the_move = {"lists": move.lists.__contains__, "options": move.options_named}
    named = {name: param.names for name, param in step.parameters().items() if param.names}
    for name, part in named.items():
        if part in in_the_move and (key := getattr(step, name)) and not in_the_move[part](key):
            yield place.fault(unknown(part, key), name)
    yield from _faults(game, step, {n: p for n, p in named.items() if p not in in_the_move}, place)


def _faults(game: Game, rule: Frozen, named: dict[str, str], place: Place) -> Iterator[Fault]:
    for name, part in named.items():
        if key := getattr(rule, name):
            target = game.part(part, key)
            if target and name in ("requires", "replaces"):
                continue
            if message := _misfit(rule, target) if target else unknown(part, key):
                yield place.fault(message, name)
    if getattr(rule, "when", "") == "variant" and not game.variant_field:
        yield place.fault(_("The game has no variant, so this would never be used."), "when")


def _misfit(rule: Frozen, target: object) -> str:
    match target:
        case Move(use="help"):
            return _("%s helps a roll, so nothing else can open it.") % target.name
        case Move(use="hook"):
            return _("%s hooks onto other moves, so nothing can open it.") % target.name
        case Move(is_made=False):
            return _("%s isn't a move that is made, so nothing can open it.") % target.name
        case SheetField() if isinstance(rule, Item) and target.kind != "things":
            return _("“%s” isn't a list of things.") % target.label
        case SheetField() if isinstance(rule, Game | Move) and target.kind != "entries":
            return _("“%s” isn't a list of entries.") % target.label
    return ""
