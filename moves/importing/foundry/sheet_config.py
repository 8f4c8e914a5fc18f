"""The TOML sheet config of Foundry's PbtA system: what a game's moves don't say themselves."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import Quality, is_notation
from moves.files import FileError
from moves.importing.transcripts import ReadStat, ReadTrack, Transcript

from .parsing import Fields, plain_dashes, text_of, toml_fields

Range = tuple[int | None, int | None]

_QUALITIES: dict[Quality, set[str]] = {
    "critical": {"critical", "crit", "criticalsuccess", "criticalhit", "advanced"},
    "success": {"success", "stronghit", "strong", "fullsuccess", "fullhit", "hit"},
    "mixed": {"partial", "weakhit", "weak", "partialsuccess", "partialhit", "mixed"},
    "miss": {"failure", "miss", "fail"},
}
_COUNTERS = {"xp", "clock", "resource"}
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
    return next((quality for quality, keys in _QUALITIES.items() if letters in keys), None)


def read_sheet_config(text: str, name: str) -> SheetConfig:
    sheet = toml_fields(text, name)
    character = sheet.part("character")
    warnings: list[str] = []
    ranges = _ranges(sheet.part("rollResults"), name, warnings)
    warnings += _uncovered(ranges)
    dice = sheet.text("rollFormula").lower().replace(" ", "")
    if dice and not is_notation(dice):
        warnings.append(_("The dice “%s” aren't supported, so the usual ones are rolled.") % dice)
        dice = ""
    tracks, conditions = _attributes(character, warnings)
    # What follows a Condition's name, in brackets, is its effect in the game's own words.
    names = [condition.partition(" (")[0] for condition in conditions]
    explained = [condition for condition in conditions if " (" in condition]
    if explained:
        warnings.append(_("What the Conditions do is kept as text, and isn't applied to rolls."))
    transcript = Transcript(
        text="\n".join(f"- {condition}" for condition in explained),
        dice=dice,
        success_from=ranges.get("success", (None, None))[0],
        mixed_from=ranges.get("mixed", (None, None))[0],
        stats=tuple(ReadStat(key=key, label=label) for key, label in _labels(character, "stats")),
        tracks=tuple(tracks),
        conditions=tuple(dict.fromkeys(names)),
        bonus_least=sheet.number("minMod"),
        bonus_most=sheet.number("maxMod"),
        warnings=tuple(f"{name}: {warning}" for warning in warnings),
    )
    groups = {key.lower(): label for key, label in _labels(character, "moveTypes")}
    return SheetConfig(transcript, ranges, groups)


def is_sheet_config(config: SheetConfig) -> bool:
    return config != SheetConfig()


def _labels(parent: Fields, key: str) -> list[tuple[str, str]]:
    """From a list of labels, or a table of labels or of tables with a `label`."""
    value = parent.get(key)
    if isinstance(value, list):
        labels = (Fields(each).text("label") or text_of(each) for each in value)
        return [(label, label) for label in labels if label]
    return [
        (name, (text_of(each) if isinstance(each, str) else Fields(each).text("label")) or name)
        for name, each in Fields(value).given.items()
        if each is not False
    ]


def _ranges(results: Fields, name: str, warnings: list[str]) -> dict[Quality, Range]:
    ranges: dict[Quality, Range] = {}
    for key, result in results.given.items():
        if not (written := Fields(result).text("range")):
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
    return ranges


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


def _attributes(character: Fields, warnings: list[str]) -> tuple[list[ReadTrack], list[str]]:
    tracks, conditions, others = [], [], []
    for section in ("attributes", "attributesTop", "attributesLeft"):
        for key, value in character.part(section).given.items():
            attribute = Fields(value)
            kind = (attribute.text("type") or text_of(value)).lower()
            label = attribute.text("label") or capfirst(key)
            marked = attribute.get("condition") is True or "condition" in f"{key} {label}".lower()
            if kind in _COUNTERS:
                most = attribute.number("max")
                tracks.append(ReadTrack(key=key, label=label, most=max(most or 0, 0) or None))
            elif kind == "listmany" and marked:
                conditions += [option for _key, option in _labels(attribute, "options")]
            else:
                others.append(label)
    if others:
        warnings.append(_("These parts of the sheet weren't imported: %s.") % ", ".join(others))
    return tracks, conditions
