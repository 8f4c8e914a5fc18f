"""Works out what a name holds, from its declaration and the statements that add to it."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile

from tree_sitter import Node

from .files import Script, Scripts
from .scopes import (
    FUNCTIONS,
    Helper,
    Imported,
    Scope,
    part,
    parts,
    root_of,
    source,
    unknown_parameters,
)
from .statements import WINDOW, Statements, Subject, is_loop
from .values import UNKNOWN, Value, is_true, members


@dataclass(frozen=True)
class _Module:
    script: Script


class Reader(Statements):
    def __init__(self, scripts: Scripts, labels: Mapping[str, str]) -> None:
        super().__init__(labels)
        self.scripts = scripts
        self._scopes: dict[tuple[Script, int], Scope] = {}
        self._globals: dict[str, Value] = {}
        self._settings: dict[str, Value] = {}

    def assigned(self, *route: str) -> Value:
        """A global such as `game.pbta.sheetConfig`, from wherever the scripts set it."""
        name = ".".join(route)
        if name not in self._globals:
            self._globals[name] = UNKNOWN
            subject = Subject(route, self._globals, name)
            for script, chain in self._statements_with(route[-1]):
                if self._is_reached(script, chain, self._globals[name] is UNKNOWN):
                    self.edit(chain[-1], self._scope(script, chain[:-1]), subject)
        return self._globals[name]

    def _statements_with(self, name: str) -> list[tuple[Script, list[Node]]]:
        """Those that set it whole come first, as the order of the calls isn't known."""
        found = {}
        for script, chain in self._mentions(rf"\b{re.escape(name)}\b"):
            above = list(takewhile(lambda node: not is_loop(node), chain))
            ends = [at for at, node in enumerate(above) if node.type == "expression_statement"]
            if at := len(above) if above != chain else max(ends, default=0):
                found[script, chain[at].id] = (script, chain[: at + 1])

        def adds(mention: tuple[Script, list[Node]]) -> bool:
            expression = next(iter(parts(mention[1][-1])), None)
            return source(part(part(expression, "left"), "property")) != name

        return sorted(found.values(), key=adds)

    def literals(self, pattern: str, kinds: set[str]) -> Iterator[Value]:
        """The innermost literal of these kinds around each match."""
        for script, chain in self._mentions(pattern):
            if found := [at for at, node in enumerate(chain) if node.type in kinds]:
                yield self.value(chain[found[-1]], self._scope(script, chain[: found[-1]]))

    def _mentions(self, pattern: str) -> Iterator[tuple[Script, list[Node]]]:
        self.spend(self.scripts.size // 1_000)
        for script, chain in self.scripts.mentions(pattern):
            self.spend(len(chain))
            yield script, chain

    def _scope(self, script: Script, chain: list[Node]) -> Scope:
        scope = self._scopes.setdefault((script, 0), Scope(script, self.scripts.root(script)))
        for node in chain[1:]:
            if node.type in FUNCTIONS:
                inner = Scope(script, None, scope, unknown_parameters(node))
                scope = self._scopes.setdefault((script, node.id), inner)
            elif node.type == "statement_block":
                scope = self._scopes.setdefault((script, node.id), scope.inside(node))
        return scope

    def _is_reached(self, script: Script, chain: list[Node], in_doubt: bool) -> bool:
        """Whether the `if`s around a statement lead to it, with the settings at their defaults."""
        for at, node in enumerate(chain[:-1]):
            if node.type == "if_statement":
                test = self.value(part(node, "condition"), self._scope(script, chain[:at]))
                wanted = chain[at + 1] == part(node, "consequence")
                if not (in_doubt if test is UNKNOWN else is_true(test) == wanted):
                    return False
        return True

    def named(self, name: str, scope: Scope) -> Value:
        if home := self._home(name, scope):
            return self._held(name, home)
        if name in {"Infinity", "undefined"}:
            return math.inf if name == "Infinity" else None
        self.spend(self.scripts.size // 1_000)
        script = next(self.scripts.declaring(name), None)
        return self._exported(script, name) if script else UNKNOWN

    def _home(self, name: str, scope: Scope | None) -> Scope | None:
        while scope and name not in scope.known and name not in scope.declared:
            scope = scope.parent
        return scope

    def _held(self, name: str, scope: Scope) -> Value:
        if name in scope.known:
            return scope.known[name]
        scope.known[name] = UNKNOWN
        declared = scope.declared[name]
        if isinstance(declared, Imported):
            script = self.scripts.imported(scope.script, declared.path)
            scope.known[name] = self._exported(script, declared.name) if script else UNKNOWN
        elif declared.type == "variable_declarator":
            self.bind(part(declared, "name"), self.value(part(declared, "value"), scope), scope)
        else:
            scope.known[name] = self.value(declared, scope)
        self.edit_all(name, scope, scope)
        return scope.known[name]

    def _exported(self, script: Script, name: str) -> Value:
        if name == "*":
            return _Module(script)
        waiting = [script]
        for each in waiting:
            self.spend(len(waiting))
            top = self._scope(each, [])
            for key in (f"export {name}", name):
                if key in top.declared:
                    return self._held(key, top)
            others = (self.scripts.imported(each, path) for path in top.passed_on)
            waiting += [other for other in others if other and other not in waiting]
        return UNKNOWN

    def within(self, owner: Value, key: str | None) -> Value:
        if isinstance(owner, _Module) and key:
            return self._exported(owner.script, key)
        return super().within(owner, key)

    def member(self, node: Node, scope: Scope) -> Value:
        root = root_of(node)
        if root in {"game", "CONFIG", *WINDOW} and not self._home(root, scope):
            route = self.route(node, scope)
            length = {"game": 3 if route[1:2] == ("pbta",) else 2, "CONFIG": 2}.get(root, 1)
            if len(route) == length:
                return self.assigned(*route)
        key = self.key(part(node, "property") or part(node, "index"), scope)
        return self.within(self.value(part(node, "object"), scope), key)

    def call(self, node: Node, scope: Scope) -> Value:
        callee = part(node, "function") or part(node, "constructor")
        name = source(part(callee, "property")) or root_of(callee)
        given = self.values(parts(part(node, "arguments")), scope)
        above = part(callee, "object")
        if name == "get" and source(part(above, "property")) == "settings":
            return self._default(given[-1] if given else None)
        if name == "bind" and source(part(above, "property")) in {"localize", "format"}:
            return lambda *given: self.library.function("format", list(given))
        if name in {"localize", "format"} and root_of(above) == "game":
            return self.library.function(name, given)
        owner = self.value(above, scope) if above else UNKNOWN
        if isinstance(owner, str | list):
            return self.library.method(owner, name, given)
        function = self.within(owner, name) if above else self.value(callee, scope)
        if isinstance(function, Helper):
            return self.apply(function, given)
        return function(*given) if callable(function) else self.library.function(name, given)

    def _default(self, setting: Value) -> Value:
        if not isinstance(setting, str):
            return UNKNOWN
        if setting not in self._settings:
            self._settings[setting] = UNKNOWN
            pattern = rf"\bregister\s*\([^(),]{{1,99}},\s*['\"`]{re.escape(setting[:99])}['\"`]"
            for script, chain in self._mentions(pattern):
                about = parts(part(chain[-1], "arguments"))[2:3]
                for each in self.values(about, self._scope(script, chain)):
                    self._settings[setting] = members(each).get("default", UNKNOWN)
        return self._settings[setting]
