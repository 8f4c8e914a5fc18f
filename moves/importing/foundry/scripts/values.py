"""What an expression can stand for: JSON's values, a helper, or something unknown."""

import math
import re
import time
from collections.abc import Callable, Mapping
from typing import Any

MOST_DEPTH = 120
UNREAD = "..."
"""The key that stands for members which couldn't be read."""

_MOST_STEPS = 500_000
_MOST_SECONDS = 20
_MOST_WHOLE = 1e15
_ESCAPE = re.compile(r"\\(u\{[0-9a-fA-F]{1,6}\}|u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|\r\n|.)", re.DOTALL)
_LETTERS = {"n": "\n", "t": "\t", "r": "", "b": "", "f": "", "v": "", "0": "", "\n": "", "\r\n": ""}

Value = Any
Spend = Callable[[int], None]


class _Unknown:
    """Only running the script would tell."""


UNKNOWN = _Unknown()


class TooInvolvedError(Exception):
    pass


class Effort:
    """Bounds the work on one package, whatever its scripts say."""

    def __init__(self) -> None:
        self.steps = 0
        self.deadline = time.thread_time() + _MOST_SECONDS

    def spend(self, steps: int = 1) -> None:
        self.steps += steps
        if self.steps > _MOST_STEPS or time.thread_time() > self.deadline:
            raise TooInvolvedError


def unescaped(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1]
        if code[0] in "ux" and code[1:]:
            return chr(min(int(code[1:].strip("{}"), 16), 0x10FFFF))
        return _LETTERS.get(code, code)

    halves = _ESCAPE.sub(character, text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def number(value: float) -> Value:
    """Whole numbers stay whole, so that they print as JavaScript prints them."""
    if math.isnan(value):
        return UNKNOWN
    return int(value) if abs(value) < _MOST_WHOLE and value == int(value) else float(value)


def is_number(value: Value) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def words(value: Value) -> str | None:
    """As a key or in a template string."""
    return str(value) if isinstance(value, str) or is_number(value) else None


def is_true(value: Value) -> bool:
    return isinstance(value, dict | list) or bool(value)


def members(value: Value) -> dict[str, Value]:
    if isinstance(value, list):
        return {str(place): each for place, each in enumerate(value)}
    if isinstance(value, dict):
        return value
    return {UNREAD: UNKNOWN} if value is UNKNOWN else {}


def copied(value: Value, spend: Spend, depth: int = 0) -> Value:
    spend(1)
    if depth > MOST_DEPTH:
        raise TooInvolvedError
    if isinstance(value, dict):
        return {key: copied(each, spend, depth + 1) for key, each in value.items()}
    if isinstance(value, list):
        return [copied(each, spend, depth + 1) for each in value]
    spend(len(value) // 20 if isinstance(value, str) else 0)
    return value


def merge(target: dict[str, Value], other: Value, spend: Spend) -> None:
    """As Foundry's `mergeObject`: deeply, with dotted keys, and `-=key` to delete."""
    for dotted, value in members(other).items():
        *above, key = [dotted] if dotted == UNREAD else dotted.split(".", MOST_DEPTH)
        spend(len(above) + 1)
        holder = target
        for step in above:
            if not isinstance(holder.get(step), dict):
                holder[step] = {}
            holder = holder[step]
        if key.startswith("-="):
            holder.pop(key[2:], None)
        elif isinstance(value, dict) and isinstance(holder.get(key), dict):
            merge(holder[key], value, spend)
        else:
            holder[key] = value


def plain(value: Value, labels: Mapping[str, str]) -> tuple[Value, list[str]]:
    """As JSON, with each key of the language file in words; and where something was unknown."""
    unread = []

    def known(each: Value, route: tuple[str, ...]) -> Value:
        if isinstance(each, dict):
            found = {key: known(member, (*route, key)) for key, member in each.items()}
            return {key: member for key, member in found.items() if key != UNREAD}
        if isinstance(each, list):
            return [known(member, route) for member in each]
        if isinstance(each, str):
            return labels.get(each, each) if "." in each else each
        if each is UNKNOWN:
            unread.append(".".join(key[:50] for key in route[:6] if key != UNREAD))
        return each if isinstance(each, int | float) and math.isfinite(each) else None

    return known(copied(value, Effort().spend), ()), list(dict.fromkeys(unread))
