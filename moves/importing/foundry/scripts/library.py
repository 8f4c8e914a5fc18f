"""What JavaScript's and Foundry's own functions give, for those that only rearrange values."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from .values import UNKNOWN, Spend, Value, copied, is_true, members, merge, words

_MOST_LENGTH = 1_000
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_TEXT_METHODS: dict[str, Callable[[str], str]] = {
    "toLowerCase": str.lower,
    "toUpperCase": str.upper,
    "trim": str.strip,
    "titleCase": str.title,
    "capitalize": lambda text: text[:1].upper() + text[1:],
}


@dataclass(frozen=True)
class Library:
    labels: Mapping[str, str]
    spend: Spend
    apply: Callable[[Value, list[Value]], Value]

    def function(self, name: str, given: list[Value]) -> Value:  # noqa: PLR0911, PLR0912 - a table
        """By its last name, as Foundry has moved its functions between namespaces."""
        first, second, third = (*given, None, None, None)[:3]
        self.spend(sum(len(each) for each in given if isinstance(each, dict | list)))
        match name, first:
            case "localize" | "format", str():
                return self._localised(first, members(second))
            case "mergeObject", dict():
                in_place = members(third).get("inplace", True)
                target = first if in_place else copied(first, self.spend)
                merge(target, copied(second, self.spend), self.spend)
                return target
            case "assign", dict():
                for other in given[1:]:
                    first.update(members(other))
                return first
            case "deepClone" | "duplicate" | "structuredClone", _:
                return copied(first, self.spend)
            case "freeze" | "seal" | "String", _:
                return first
            case "keys", dict() | list():
                return list(members(first))
            case "values", dict() | list():
                return list(members(first).values())
            case "entries", dict() | list():
                return [list(pair) for pair in members(first).items()]
            case "fromEntries", list():
                pairs = [each for each in first if isinstance(each, list) and each[1:]]
                named = {key: pair[1] for pair in pairs if (key := words(pair[0])) is not None}
                return named | (members(UNKNOWN) if len(pairs) < len(first) else {})
            case "Array", int() if 0 <= first <= _MOST_LENGTH:
                self.spend(first)
                return [None] * first
            case "from", dict() | list():
                blank = first if isinstance(first, list) else None
                listed = (
                    self.function("Array", [members(first).get("length")])
                    if blank is None
                    else blank
                )
                return self.method(listed, "map", [second]) if second else listed
            case "stringify", _:
                return json.dumps(copied(first, self.spend), default=lambda _unknown: None)
            case "parse", str():
                return self._parsed(first)
        return UNKNOWN

    def method(self, owner: Value, name: str, given: list[Value]) -> Value:  # noqa: PLR0911 - a table
        first = given[0] if given else None
        if isinstance(owner, str):
            self.spend(len(owner) // 20)
            if name == "slice" and all(isinstance(each, int) for each in given):
                return owner[slice(*(*given, None, None)[:2])]
            if name == "charAt" and isinstance(first, int):
                return owner[first : first + 1]
            return _TEXT_METHODS[name](owner) if name in _TEXT_METHODS else UNKNOWN
        if not isinstance(owner, list):
            return UNKNOWN
        self.spend(len(owner))
        match name:
            case "map":
                return [self.apply(first, [each, at]) for at, each in enumerate(owner[:])]
            case "filter":
                kept = [(each, self.apply(first, [each])) for each in owner[:]]
                return [UNKNOWN if on is UNKNOWN else each for each, on in kept if is_true(on)]
            case "reduce" if given[1:]:
                total = given[1]
                for at, each in enumerate(owner[:]):
                    total = self.apply(first, [total, each, at])
                return total
            case "fill":
                return [first] * len(owner)
            case "push":
                owner += given
            case "concat":
                lists = [each if isinstance(each, list) else [each] for each in [owner, *given]]
                self.spend(sum(map(len, lists)))
                return [member for each in lists for member in each]
            case "join" if isinstance(first, str) and all(isinstance(e, str) for e in owner):
                self.spend(sum(len(each) + len(first) for each in owner) // 20)
                return first.join(owner)
        return UNKNOWN

    def _localised(self, key: str, details: dict[str, Value]) -> str:
        def filled(placeholder: re.Match[str]) -> str:
            text = words(details.get(placeholder[1]))
            self.spend(len(text or "") // 20 + 1)
            return placeholder[0] if text is None else text

        label = self.labels.get(key, key)
        self.spend(len(label) // 20)
        return _PLACEHOLDER.sub(filled, label)

    def _parsed(self, text: str) -> Value:
        self.spend(len(text) // 5)
        try:
            return json.loads(text, parse_int=lambda digits: int(digits[:15]))
        except ValueError:
            return UNKNOWN
