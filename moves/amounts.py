"""Numbers by the key of a stat or a track, as people write them: "STR +2, WIS +2"."""

import re
from collections.abc import Iterator, Mapping

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from .keys import free_key

NOTHING = "\N{EM DASH}"
"""A stat line that sets no stat."""
_NUMBER = r"(?P<number>[+-]?[0-9]{1,12})"
_FORMS = (
    re.compile(rf"(?P<name>.*?[^\s:=])(?:[\s:=]+|(?=[+-])){_NUMBER}"),
    re.compile(rf"{_NUMBER} (?P<name>.+)"),
)
_GAPS = (re.compile(r"(?<=[0-9])[\s;/|]+"), re.compile(r"(?<![\s;/|])[\s;/|]+(?=[+-]?[0-9])"))


def write_amounts(amounts: Mapping[str, int], names: Mapping[str, str], *, signed: bool) -> str:
    """In the game's order. A key stands in for a name that wouldn't be read back."""

    def name_of(key: str) -> str:
        name = names.get(key, key)
        return name if "," not in name and _key_of(name.strip(" :="), names) == key else key

    keys = (key for key in {**names, **amounts} if key in amounts)
    return ", ".join(f"{name_of(key)} {amounts[key]:{'+d' if signed else 'd'}}" for key in keys)


def read_amounts(text: str, names: Mapping[str, str]) -> dict[str, int]:
    amounts: dict[str, int] = {}
    for term in _terms(text.replace("\N{MINUS SIGN}", "-"), names):
        if not (found := _reading(term, names)):
            raise ValidationError(_("“%s” isn't a name and a number.") % term)
        if (key := _key_of(found["name"], names)) in amounts:
            raise ValidationError(_("“%s” is used twice.") % found["name"])
        amounts[key] = int(found["number"])
    return amounts


def _terms(text: str, names: Mapping[str, str]) -> Iterator[str]:
    """Books often leave out the commas, but a name may have a number in it."""
    for term in filter(None, map(str.strip, text.split(","))):
        found = _reading(term, names)
        if found and _key_of(found["name"], names) in names:
            yield term
        elif term != NOTHING:
            gaps = (gap.split(term) for gap in _GAPS)
            yield from next((cut for cut in gaps if _are_terms(cut, names)), [term])


def _are_terms(pieces: list[str], names: Mapping[str, str]) -> bool:
    return len(pieces) > 1 and all(_reading(piece, names) for piece in pieces)


def _reading(term: str, names: Mapping[str, str]) -> re.Match[str] | None:
    readings = filter(None, (form.fullmatch(term) for form in _FORMS))
    return max(readings, key=lambda each: _key_of(each["name"], names) in names, default=None)


def _key_of(name: str, names: Mapping[str, str]) -> str:
    """An unknown name may be that of a row in the same save. If not, the checks say so."""
    if name in names:
        return name
    named = (key for key, label in names.items() if label.casefold() == name.casefold())
    return next(named, None) or free_key(name, (), name)
