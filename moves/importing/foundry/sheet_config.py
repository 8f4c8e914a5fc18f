"""The sheet config of Foundry's PbtA system: what a game's moves don't say themselves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Quality, is_notation
from moves.files import FileError
from moves.importing.transcripts import Transcript

from .attributes import Parts, attributes_of, label_of
from .parsing import Fields, plain_dashes, toml_fields
from .toml_sheet import converted

Range = tuple[int | None, int | None]

_A_TYPO = 0.9
_QUALITIES: dict[Quality, set[str]] = {
    "critical": {"critical", "crit", "criticalsuccess", "criticalhit", "advanced"},
    "success": {"success", "stronghit", "strong", "fullsuccess", "fullhit", "hit"},
    "mixed": {"partial", "weakhit", "weak", "partialsuccess", "partialhit", "mixed"},
    "miss": {"failure", "miss", "fail"},
}
_OPEN_END = 99
_RANGE = re.compile(r"(-?\d{1,3})(?:(\+)|(-)(-?\d{1,3})?)?")


@dataclass(frozen=True)
class SheetConfig:
    transcript: Transcript = field(default_factory=Transcript)
    """The game's settings, with no moves."""
    ranges: dict[Quality, Range] = field(default_factory=dict)
    groups: dict[str, str] = field(default_factory=dict)
    """The label of each `moveType`."""
    starting: frozenset[str] = frozenset()
    owned: frozenset[str] = frozenset()
    """The move types that every character starts with, and those that belong to playbooks."""
    shelves: dict[str, str] = field(default_factory=dict)
    """The label of each `equipmentType`. All these keys are in lower case."""
    attributes: dict[str, dict[str, Any]] = field(default_factory=dict)
    npc_attributes: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Attributes and details as the PbtA system holds them, by key, with their labels in words."""


def quality_named(key: str) -> Quality | None:
    """Games spell the keys of their results in their own ways."""
    letters = re.sub(r"[^a-z]", "", key.lower())
    named = {each: quality for quality, keys in _QUALITIES.items() for each in keys}
    return next((named[each] for each in get_close_matches(letters, named, 1, _A_TYPO)), None)


def read_sheet_config(text: str, name: str) -> SheetConfig:
    return config_of(converted(toml_fields(text, name)), name)


def config_of(sheet: Fields, name: str) -> SheetConfig:
    """From the object that the system keeps as `game.pbta.sheetConfig`."""
    types = sheet.part("actorTypes")
    heroes = [types.part("character")] + [
        each for each in map(Fields, types.given.values()) if each.text("baseType") == "character"
    ]
    character = next((each for each in heroes if each.given), heroes[0])
    warnings: list[str] = []
    ranges = _ranges(sheet.part("rollResults"), name, warnings)
    warnings += _uncovered(ranges)
    dice = sheet.text("rollFormula").lower().replace(" ", "")
    if dice and not is_notation(dice):
        warnings.append(_("The dice “%s” aren't supported, so the usual ones are rolled.") % dice)
        dice = ""
    least, most = sheet.number("minMod"), sheet.number("maxMod")
    if least is not None and most is not None and least > most:
        raise FileError(name, _("minMod and maxMod: the lowest value is above the highest."))
    attributes, npc_attributes = attributes_of(character), attributes_of(types.part("npc"))
    parts = Parts()
    parts.add_stats(character.part("stats"), sheet)
    parts.add_attributes(attributes, "pcs")
    parts.add_attributes(npc_attributes, "npcs")
    transcript = parts.transcript().but(
        dice=dice,
        success_from=ranges.get("success", (None, None))[0],
        mixed_from=ranges.get("mixed", (None, None))[0],
        bonus_least=least,
        bonus_most=most,
        warnings=tuple(f"{name}: {warning}" for warning in warnings),
    )
    kinds = {key: each for hero in reversed(heroes) for key, each in _types(hero, "moveTypes")}
    return SheetConfig(
        transcript,
        ranges,
        groups={key: label_of(key, each) for key, each in kinds.items()},
        starting=frozenset(key for key, each in kinds.items() if Fields(each).get("creation")),
        owned=frozenset(key for key, each in kinds.items() if Fields(each).get("playbook")),
        shelves={key: label_of(key, each) for key, each in _types(character, "equipmentTypes")},
        attributes=attributes,
        npc_attributes=npc_attributes,
    )


def is_sheet_config(config: SheetConfig) -> bool:
    return config != SheetConfig()


def _types(actor: Fields, key: str) -> list[tuple[str, object]]:
    return [(name.lower(), each) for name, each in actor.part(key).given.items()]


def _ranges(results: Fields, name: str, warnings: list[str]) -> dict[Quality, Range]:
    ranges: dict[Quality, Range] = {}
    for key, result in results.given.items():
        if not (written := _written(Fields(result))):
            continue
        if (span := _range(written)) is None:
            message = _("rollResults.%(key)s: “%(range)s” isn't a range such as 6-, 7-9 or 10+.")
            raise FileError(name, message % {"key": key, "range": written})
        quality = quality_named(key)
        if quality is None or quality in ranges:
            message = _("The result “%(key)s” (%(range)s) has no counterpart, and was left out.")
            warnings.append(message % {"key": key, "range": written})
        else:
            ranges[quality] = span
    # The config that the system starts a GM off with has a bare `10` for its best result.
    low, high = ranges.get("success", (None, None))
    if low is not None and low == high and "critical" not in ranges:
        ranges["success"] = (low, None)
    return ranges


def _written(result: Fields) -> str:
    """TOML gives a range, and a script its ends. An open end may be a very large number."""
    start, end = (result.number(key) for key in ("start", "end"))
    start = None if start is None or start <= -_OPEN_END else start
    end = None if end is None or end >= _OPEN_END else end
    if start is None:
        return result.text("range") if end is None else f"{end}-"
    return f"{start}+" if end is None else f"{start}-{end}"


def _range(written: str) -> Range | None:
    match = _RANGE.fullmatch(plain_dashes(written).replace(" ", ""))
    if match is None:
        return None
    first = int(match[1])
    if match[4]:
        return (first, int(match[4])) if first <= int(match[4]) else None
    return (None if match[3] else first, None if match[2] else first)


def _uncovered(ranges: dict[Quality, Range]) -> Iterator[str]:
    spans = sorted(ranges.values(), key=lambda span: (span[0] is not None, span[0] or 0))
    message = _("No result covers totals of %s. They count as a neighbouring result.")
    if spans and spans[0][0] is not None:
        yield message % f"{spans[0][0] - 1}-"
    for (_low, high), (low, _high) in pairwise(spans):
        if high is not None and low is not None and low > high + 1:
            yield message % "-".join(map(str, sorted({high + 1, low - 1})))
    if spans and spans[-1][1] is not None:
        yield message % f"{spans[-1][1] + 1}+"
