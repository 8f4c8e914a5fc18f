"""Which rules and characters use each part of a game, to say so before it is removed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from .engine import Frozen, Sheet, Step, checks, queries, rules
from .mirror import PARTS, keys_in, part_of
from .models import Game
from .revisions import rules_of

MOST_NAMED = 12
Part = tuple[str, str]
"""A collection of the game, and a key in it."""


def _named_by(rule: Frozen) -> Iterator[Part]:
    named = checks.REFERENCES
    if isinstance(rule, Step):
        named = {name: param.names for name, param in rule.parameters().items() if param.names}
    for name, value in rule:
        if (parts := keys_in(type(rule), name)) and not isinstance(rule, rules.Game):
            yield from ((part, key) for part in parts for key in value)
        elif name in named and value:
            yield named[name], value
    match rule:
        case rules.Move():
            for child in (*rule.every_step(), *rule.every_option()):
                yield from _named_by(child)
        case rules.Playbook():
            yield from (("stats", key) for line in rule.stat_lines for key in line)
            yield from (("tracks", key) for key in rule.maxima)
        case rules.SheetField():
            yield from (("stats", entry.stat) for entry in rule.presets)


def _held_by(sheet: Sheet) -> Iterator[Part]:
    held: dict[str, Iterable[str]] = {
        "stats": sheet.stats,
        "tracks": (*sheet.tracks, *sheet.maxima),
        "conditions": (key for key, mark in sheet.conditions.items() if mark != "clear"),
        "fields": (*sheet.fields, *sheet.entries, *(each.field for each in sheet.things)),
        "modifiers": (modifier.key for modifier in sheet.modifiers),
        "playbooks": (sheet.playbook, *sheet.former_playbooks),
        "items": (thing.key for thing in sheet.things),
        "npcs": (sheet.ready_npc,),
        "moves": (*sheet.moves, *(taken.key for taken in sheet.advances)),
    }
    yield from ((part, key) for part, keys in held.items() for key in keys)
    for feature in queries.FEATURES:
        yield from (part for each in feature.place[sheet] for part in feature.uses(each))


def _listed(names: list[str]) -> str:
    shown, rest = ", ".join(names[:MOST_NAMED]), len(names) - MOST_NAMED
    return _("%(names)s and %(n)d more") % {"names": shown, "n": rest} if rest > 0 else shown


class Usage:
    """Characters are named only at tables where `user` is a GM. Any others are counted."""

    def __init__(self, game: Game, user: Any) -> None:
        self.game, self.user = game, user

    @cached_property
    def _rules(self) -> rules.Game | None:
        return rules_of(self.game.current_id) if self.game.current_id else None

    @cached_property
    def _users(self) -> dict[Part, dict[Part, str]]:
        found = defaultdict[Part, dict[Part, str]](dict)
        if self._rules:
            for used in _named_by(self._rules):
                found[used]["", ""] = _("the game's settings")
            for part in PARTS:
                for rule in getattr(self._rules, part):
                    for used in _named_by(rule):
                        found[used][part, rules.part_key(rule)] = rules.name_of(rule)
        return found

    @cached_property
    def _holders(self) -> dict[Part, list[str]]:
        """A blank stands for a character at someone else's table."""
        found, tables = defaultdict[Part, list[str]](list), self.game.tables
        own = set(tables.filter(seats__user=self.user, seats__role="gm"))
        for table in tables.prefetch_related("characters"):
            for character in (each for each in table.characters.all() if not each.retired):
                name = f"{character.name} ({table.name})" if table in own else ""
                for held in {*self._on_the_sheet(character.read())}:
                    found[held].append(name)
        return found

    def _on_the_sheet(self, sheet: Sheet) -> Iterator[Part]:
        yield from _held_by(sheet)
        if self._rules and not sheet.npc:
            given = (m for m in self._rules.moves if m.can_be_owned and not m.taken)
            yield from (("moves", m.key) for m in given if m.playbook in ("", sheet.playbook))
            yield from (("stats", each.key) for each in self._rules.stats)
            yield from (("tracks", each.key) for each in self._rules.tracks if sheet.has(each))

    def of_row(self, row: Any, *, is_refused: bool = False) -> list[str]:
        """In sentences. A refusal to remove the row has named the rules that use it already."""
        part, key = part_of(type(row)), rules.part_key(row)
        users = [
            name for user, name in self._users.get((part, key), {}).items() if user != (part, key)
        ]
        holders = self._holders.get((part, key), [])
        named, unnamed = list(filter(None, holders)), holders.count("")
        said = [_("It is used by %s.") % _listed(users)] if users and not is_refused else []
        if named:
            wording = ngettext(
                "This character has it: %s.", "These characters have it: %s.", len(named)
            )
            said.append(wording % _listed(named))
        if unnamed:
            wording = ngettext(
                "%d character at another GM's table has it.",
                "%d characters at other GMs' tables have it.",
                unnamed,
            )
            said.append(wording % unnamed)
        return said if said or is_refused else [_("No move or character uses it.")]
