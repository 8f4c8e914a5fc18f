"""JSON, YAML and TOML from other programs, as plain values."""

import json
import re
import tomllib
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import yaml
from django.utils.translation import gettext as _

from moves.engine import checks
from moves.files import MOST_DEPTH, FileError, decode, parse_yaml_text
from moves.importing.limits import most_values

T = TypeVar("T")
Records = list[tuple[object, int]]
"""A file's top-level values, or the members of its list, each with its line."""

_STRAIGHT_QUOTES = str.maketrans("“”„", '"""')
_SPACE = re.compile(r"\s*")
_WHOLE = re.compile(r"[-+]?\d{1,4}")
_YAML_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_YAML_INTEGER = re.compile(r"[-+]?(0|[1-9][0-9]{0,17})")
_QUICK_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_DASHES = re.compile(r"[\u2010-\u2015\u2212]")


class Fields:
    """A mapping whose keys are matched in any letter case. Anything else is an empty one."""

    def __init__(self, value: object) -> None:
        self.given: dict[str, object] = value if isinstance(value, dict) else {}
        self._folded = {key.lower(): each for key, each in self.given.items()}

    def get(self, key: str) -> object:
        return self._folded.get(key.lower())

    def part(self, key: str) -> "Fields":
        return Fields(self.get(key))

    def parts(self, key: str) -> list["Fields"]:
        value = self.get(key)
        return [Fields(each) for each in value] if isinstance(value, list) else []

    def text(self, key: str) -> str:
        return text_of(self.get(key))

    def number(self, key: str) -> int | None:
        text = plain_dashes(self.text(key)).replace(" ", "").removesuffix(".0")
        return int(text) if _WHOLE.fullmatch(text) else None


def text_of(value: object) -> str:
    """Foundry wraps some of its text as `{value: …}`."""
    if isinstance(value, dict):
        value = Fields(value).get("value")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return unicodedata.normalize("NFC", checks.UNSTORABLE.sub("", str(value))).strip()


def plain_dashes(text: str) -> str:
    return _DASHES.sub("-", text)


def yaml_records(text: str, name: str) -> Records:
    document = parse_yaml_text(_plain_spaces(text), name, most_values(text))
    if isinstance(document.data, list):
        return [(each, document.line([place])) for place, each in enumerate(document.data)]
    return [(document.data, document.line([]))]


def data_records(content: bytes, name: str) -> Records:
    """A package's file: YAML or JSON, by its ending. A package has them by the thousand."""
    text = decode(content, name) if content.strip() else ""
    if not name.lower().endswith((".yml", ".yaml")):
        return json_records(text, name)
    with suppress(yaml.YAMLError, ValueError):
        return _plain_yaml(_plain_spaces(text))
    return yaml_records(text, name)


def data_object(content: bytes, name: str) -> dict[str, Any]:
    """The mapping that a file holds, or an empty one."""
    records = data_records(content, name)
    return records[0][0] if len(records) == 1 and isinstance(records[0][0], dict) else {}


def _plain_yaml(text: str) -> Records:
    """From libyaml's events, as its composer has no limit on depth.

    Aliases and faults are left to the careful reader, which is many times slower.
    """
    records: Records = []
    levels: list[tuple[list[Any], int]] = []
    for event in yaml.parse(text, _QUICK_LOADER):
        value: object
        if isinstance(event, yaml.AliasEvent) or len(levels) > MOST_DEPTH:
            raise ValueError(event)
        if isinstance(event, yaml.CollectionStartEvent):
            levels.append(([], event.start_mark.line + 1 if event.start_mark else 0))
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            members, line = levels.pop()
            value = members
            if isinstance(event, yaml.MappingEndEvent):
                value = dict(zip(map(str, members[::2]), members[1::2], strict=True))
        elif isinstance(event, yaml.ScalarEvent):
            value, line = event.value if event.style else _yaml_word(event.value), 1
        else:
            continue
        if levels:
            levels[-1][0].append(value)
        else:
            records += [(each, line) for each in (value if isinstance(value, list) else [value])]
    return records


def _yaml_word(text: str) -> object:
    return int(text) if _YAML_INTEGER.fullmatch(text) else _YAML_WORDS.get(text, text)


def json_records(text: str, name: str) -> Records:
    """One value, a list, or one value a line as in NeDB."""
    try:
        records = _forgiving(lambda each: list(_json_values(each)), text)
    except json.JSONDecodeError as error:
        message = _("This isn't valid JSON: %(problem)s (column %(column)d).")
        details = {"problem": error.msg, "column": error.colno}
        raise FileError(name, message % details, error.lineno) from error
    except RecursionError as error:
        raise FileError(name, _("It is nested too deeply.")) from error
    except ValueError as error:
        raise FileError(name, _("It holds a number that is too long.")) from error
    for value, line in records:
        _check_depth(value, name, line)
    return records


def toml_fields(text: str, name: str) -> Fields:
    try:
        data = _forgiving(tomllib.loads, text)
    except ValueError as error:
        line = re.search(r"at line (\d+)", str(error))
        message = _("This isn't valid TOML: %s.") % error
        raise FileError(name, message, int(line[1]) if line else text.count("\n") + 1) from error
    except RecursionError as error:
        raise FileError(name, _("It is nested too deeply.")) from error
    _check_depth(data, name, None)
    return Fields(data)


def _plain_spaces(text: str) -> str:
    return text.replace("\N{NO-BREAK SPACE}", " ").replace("\N{NARROW NO-BREAK SPACE}", " ")


def _forgiving(parse: Callable[[str], T], text: str) -> T:
    """A word processor curls the quotes of the syntax too."""
    text = _plain_spaces(text)
    try:
        return parse(text)
    except ValueError as error:
        try:
            return parse(text.translate(_STRAIGHT_QUOTES))
        except ValueError:
            raise error from None


def _json_values(text: str) -> Iterator[tuple[object, int]]:
    decoder = json.JSONDecoder(strict=False)
    end, counted, line = 0, 0, 1
    while (start := _skip_space(text, end)) < len(text):
        value, end = decoder.raw_decode(text, start)
        position = start
        for member in value if isinstance(value, list) else [value]:
            if isinstance(value, list):
                # The list is valid, so one bracket or comma comes before each member.
                start = _skip_space(text, _skip_space(text, position) + 1)
                position = decoder.raw_decode(text, start)[1]
            line += text.count("\n", counted, start)
            counted = start
            yield member, line


def _skip_space(text: str, position: int) -> int:
    space = _SPACE.match(text, position)
    return space.end() if space else position


def _check_depth(value: object, name: str, line: int | None, depth: int = 0) -> None:
    if depth > MOST_DEPTH:
        raise FileError(name, _("It is nested too deeply."), line)
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            _check_depth(member, name, line, depth + 1)
