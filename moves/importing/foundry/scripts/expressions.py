"""Folds an expression into the value that it spells out."""

import math
import operator
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping

from tree_sitter import Node

from .library import Library
from .scopes import FUNCTIONS, Helper, Scope, parameters, part, parts, source, string
from .values import (
    MOST_DEPTH,
    UNKNOWN,
    UNREAD,
    Effort,
    TooInvolvedError,
    Value,
    is_number,
    is_true,
    members,
    number,
    unescaped,
    words,
)

_WORDS = {"true": True, "false": False, "null": None, "undefined": None}
_WRAPPERS = {"parenthesized_expression", "await_expression", "computed_property_name"}
_ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Expressions(ABC):
    def __init__(self, labels: Mapping[str, str]) -> None:
        self.spend = Effort().spend
        self.library = Library(labels, self.spend, self.apply)
        self._depth = 0

    @abstractmethod
    def named(self, name: str, scope: Scope) -> Value: ...

    @abstractmethod
    def member(self, node: Node, scope: Scope) -> Value: ...

    @abstractmethod
    def call(self, node: Node, scope: Scope) -> Value: ...

    @abstractmethod
    def returned(self, body: Node, scope: Scope) -> Value: ...

    def value(self, node: Node | None, scope: Scope) -> Value:
        self.spend(1)
        if node is None or node.is_missing:
            return UNKNOWN
        if self._depth >= MOST_DEPTH:
            raise TooInvolvedError
        self._depth += 1
        try:
            return self._value(node, scope)
        finally:
            self._depth -= 1

    def _value(self, node: Node, scope: Scope) -> Value:  # noqa: PLR0911, PLR0912 - a table
        match node.type:
            case "string":
                self.spend((node.end_byte - node.start_byte) // 20)
                return string(node)
            case "template_string":
                return self._template(node, scope)
            case "number":
                return _number(source(node))
            case "identifier" | "shorthand_property_identifier":
                return self.named(source(node), scope)
            case "object" | "class_body":
                return self._object(node, scope)
            case "class_declaration" | "class":
                return self.value(part(node, "body"), scope)
            case "this":
                return self.named("this", scope)
            case "array":
                return self.values(parts(node), scope)
            case "member_expression" | "subscript_expression":
                return self.member(node, scope)
            case "call_expression" | "new_expression":
                return self.call(node, scope)
            case "unary_expression":
                return _unary(
                    source(part(node, "operator")), self.value(part(node, "argument"), scope)
                )
            case "binary_expression":
                return self._binary(node, scope)
            case "ternary_expression":
                if (test := self.value(part(node, "condition"), scope)) is UNKNOWN:
                    return UNKNOWN
                return self.value(
                    part(node, "consequence" if is_true(test) else "alternative"), scope
                )
            case "assignment_expression":
                return self.value(part(node, "right"), scope)
            case kind if kind in _WRAPPERS:
                return self.value(next(iter(parts(node)), None), scope)
            case kind if kind in FUNCTIONS:
                return Helper(node, scope)
        return _WORDS.get(node.type, UNKNOWN)

    def values(self, nodes: Iterable[Node], scope: Scope) -> list[Value]:
        found: list[object] = []
        for node in nodes:
            if node.type == "spread_element":
                spread = self._spread(node, scope)
                found += spread.values()
            else:
                found.append(self.value(node, scope))
        return found

    def key(self, node: Node | None, scope: Scope) -> str | None:
        if node and node.type.endswith("property_identifier"):
            return source(node)
        return words(self.value(node, scope))

    def apply(self, helper: Value, given: list[Value]) -> Value:
        if not isinstance(helper, Helper) or not (body := part(helper.node, "body")):
            return UNKNOWN
        scope = self.entered(helper, given)
        if body.type == "statement_block":
            return self.returned(body, scope)
        return self.value(body, scope)

    def entered(self, helper: Helper, given: list[Value]) -> Scope:
        scope = helper.scope.inside()
        self._bind_each(parameters(helper.node), given, scope)
        return scope

    def bind(self, pattern: Node | None, value: Value, scope: Scope) -> None:
        self.spend(1)
        match pattern and pattern.type:
            case "identifier" | "shorthand_property_identifier_pattern":
                scope.known[source(pattern)] = value
            case "assignment_pattern" | "object_assignment_pattern":
                given = self.value(part(pattern, "right"), scope) if value is None else value
                self.bind(part(pattern, "left"), given, scope)
            case "array_pattern":
                listed = value if isinstance(value, list) else [UNKNOWN] * len(parts(pattern))
                self._bind_each(parts(pattern), listed, scope)
            case "object_pattern":
                for each in parts(pattern):
                    written = part(each, "key")
                    key = (
                        self.key(written, scope) if written else source(part(each, "left") or each)
                    )
                    self.bind(part(each, "value") or each, self.within(value, key), scope)

    def _bind_each(self, patterns: list[Node], given: list[Value], scope: Scope) -> None:
        for place, pattern in enumerate(patterns):
            if pattern.type == "rest_pattern":
                self.spend(len(given))
                self.bind(next(iter(parts(pattern)), None), given[place:], scope)
            else:
                self.bind(pattern, given[place] if place < len(given) else None, scope)

    def within(self, owner: Value, key: str | None) -> Value:
        if key is None or not isinstance(owner, dict | list):
            return UNKNOWN
        if isinstance(owner, list):
            self.spend(len(owner) // 20)
            return len(owner) if key == "length" else members(owner).get(key)
        return owner.get(key, owner.get(UNREAD))

    def _spread(self, node: Node, scope: Scope) -> dict[str, Value]:
        spread = members(self.value(next(iter(parts(node)), None), scope))
        self.spend(len(spread))
        return spread

    def _object(self, node: Node, scope: Scope) -> dict[str, Value]:
        found: dict[str, Value] = {}
        own = scope.inside()
        own.known["this"] = found
        for each in parts(node):
            if each.type == "spread_element":
                found.update(self._spread(each, scope))
            elif each.type == "shorthand_property_identifier":
                found[source(each)] = self.value(each, scope)
            else:
                name = part(each, "key") or part(each, "name") or part(each, "property")
                key = self.key(name, scope)
                where = scope if each.type == "pair" else own
                value = self.value(part(each, "value") or each, where)
                if isinstance(value, Helper) and any(c.type == "get" for c in each.children):
                    value = self.apply(value, [])
                found.update(members(UNKNOWN) if key is None else {key: value})
        return found

    def _template(self, node: Node, scope: Scope) -> Value:
        pieces = []
        for each in parts(node):
            if each.type != "template_substitution":
                pieces.append(unescaped(source(each)))
            elif (text := words(self.value(next(iter(parts(each)), None), scope))) is None:
                return UNKNOWN
            else:
                pieces.append(text)
            self.spend(len(pieces[-1]) // 20 + 1)
        return "".join(pieces)

    def _binary(self, node: Node, scope: Scope) -> Value:
        """A long sum of strings leans to the left, and so is followed in a loop."""
        chain = [node]
        while (left := part(chain[-1], "left")) and left.type == "binary_expression":
            chain.append(left)
        total = self.value(left, scope)
        for each in reversed(chain):
            sign = source(part(each, "operator"))
            if total is UNKNOWN:
                self.spend(1)
            elif sign in {"??", "||", "&&"}:
                settled = total is not None if sign == "??" else is_true(total) == (sign == "||")
                total = total if settled else self.value(part(each, "right"), scope)
            else:
                total = _combined(total, sign, self.value(part(each, "right"), scope))
                self.spend(len(total) // 500 if isinstance(total, str) else 0)
        return total


def _number(text: str) -> Value:
    try:
        return number(float(text))
    except ValueError:
        return UNKNOWN


def _unary(sign: str, value: Value) -> Value:
    if sign == "!" and value is not UNKNOWN:
        return not is_true(value)
    if sign in {"-", "+"} and is_number(value):
        return -value if sign == "-" else value
    return UNKNOWN


def _combined(left: Value, sign: str, right: Value) -> Value:
    if is_number(left) and is_number(right) and math.isfinite(left) and math.isfinite(right):
        if sign in _ARITHMETIC:
            return number(_ARITHMETIC[sign](float(left), float(right)))
        if sign in _ORDER:
            return _ORDER[sign](left, right)
    if sign in {"==", "===", "!=", "!=="} and isinstance(right, str | int | float | None):
        return (left == right) == sign.startswith("=")
    first, second = words(left), words(right)
    return first + second if sign == "+" and first is not None and second is not None else UNKNOWN
