"""Follows the statements that build a value up: assignments, merges, and loops over lists."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from tree_sitter import Node

from .expressions import Expressions
from .scopes import Helper, Scope, is_for_each, part, parts, root_of, source
from .values import UNKNOWN, Value, is_true, members

Route = tuple[str, ...]

_ACCESS = {"member_expression", "subscript_expression"}
WINDOW = {"window", "globalThis"}
_MERGES = {"mergeObject", "assign"}
_NOTHING = object()
"""What a block gives that doesn't return."""


@dataclass(frozen=True)
class Subject:
    """What is being worked out, and where its value is kept meanwhile."""

    route: Route
    holder: dict[str, Value]
    key: str


class Statements(Expressions):
    def route(self, node: Node | None, scope: Scope) -> Route:
        """The keys of `a.b[c]`. Empty if one is unknown."""
        keys = []
        while node and node.type in _ACCESS:
            self.spend(1)
            if (key := self.key(part(node, "property") or part(node, "index"), scope)) is None:
                return ()
            keys.append(key)
            node = part(node, "object")
        if not (root := root_of(node)):
            return ()
        return tuple(reversed(keys if root in WINDOW else [*keys, root]))

    def edit_all(self, name: str, scope: Scope, home: Scope) -> None:
        statements = [*scope.edits.get(name, ()), *scope.edits.get("", ())]
        for statement in sorted(statements, key=lambda each: each.start_byte):
            self.edit(statement, scope, Subject((name,), home.known, name))

    def returned(self, body: Node, scope: Scope) -> Value:
        inner = scope.inside(body)
        self.spend(len(inner.statements))
        for name in list(scope.known):
            self.edit_all(name, inner, scope)
        found = self._return_in(inner.statements, inner)
        return None if found is _NOTHING else found

    def _return_in(self, statements: list[Node], scope: Scope) -> Value:
        for each in statements:
            self.spend(1)
            found = _NOTHING
            if each.type == "return_statement":
                found = self.value(next(iter(parts(each)), None), scope)
            elif each.type in {"statement_block", "else_clause"}:
                found = self._return_in(parts(each), scope.inside(each))
            elif each.type == "switch_statement":
                found = UNKNOWN
            elif each.type == "if_statement" and b"return" in (each.text or b""):
                branch = self._branch(each, scope)
                found = UNKNOWN if branch is None else self._return_in(branch, scope)
            if found is not _NOTHING:
                return found
        return _NOTHING

    def _branch(self, statement: Node, scope: Scope) -> list[Node] | None:
        if (test := self.value(part(statement, "condition"), scope)) is UNKNOWN:
            return None
        taken = part(statement, "consequence" if is_true(test) else "alternative")
        return [taken] if taken else []

    def edit(self, statement: Node | None, scope: Scope, subject: Subject) -> None:
        """Carries out as much of a statement as sets a part of the subject."""
        if statement is None:
            return
        self.spend(1 + (statement.end_byte - statement.start_byte) // 2_000)
        if subject.route[-1].encode() not in (statement.text or b""):
            return
        if is_loop(statement):
            for body, turn in self._turns(statement, scope):
                self.edit(body, turn, subject)
        elif statement.type == "if_statement":
            for each in self._branch(statement, scope) or []:
                self.edit(each, scope, subject)
        elif statement.type in {"statement_block", "else_clause", "expression_statement"}:
            inner = scope.inside(statement)
            for each in [] if subject.route[0] in inner.declared else parts(statement):
                self.edit(each, inner, subject)
        else:
            self._change(statement, scope, subject)

    def _change(self, statement: Node, scope: Scope, subject: Subject) -> None:
        if statement.type == "assignment_expression":
            self._assign(statement, scope, subject)
        elif statement.type == "unary_expression":
            if source(part(statement, "operator")) == "delete":
                place = self._place(part(statement, "argument"), scope, subject)
                if place and place[0] is not subject.holder:
                    place[0].pop(place[1], None)
        elif statement.type == "call_expression":
            callee, given = part(statement, "function"), parts(part(statement, "arguments"))
            name = source(part(callee, "property")) or root_of(callee)
            targets = [part(callee, "object")] if name == "push" else given[: name in _MERGES]
            for holder, key in filter(None, (self._place(e, scope, subject) for e in targets)):
                if name in _MERGES and not isinstance(holder.get(key), dict):
                    holder[key] = {}
                self.value(statement, scope)

    def _turns(self, loop: Node, scope: Scope) -> Iterator[tuple[Node | None, Scope]]:
        """The body of a loop over a known list, once for each member."""
        if loop.type == "for_statement":
            yield from self._counted(loop, scope)
            return
        if loop.type == "for_in_statement":
            over = self.value(part(loop, "right"), scope)
            keys = source(part(loop, "operator")) == "in"
            for each in list(members(over) if keys else members(over).values()):
                turn = scope.inside()
                self.bind(part(loop, "left"), each, turn)
                yield part(loop, "body"), turn
            return
        call = parts(loop)[0]
        over = self.value(part(part(call, "function"), "object"), scope)
        for helper in self.values(parts(part(call, "arguments"))[:1], scope):
            if isinstance(helper, Helper):
                for at, each in enumerate(list(members(over).values())):
                    yield part(helper.node, "body"), self.entered(helper, [each, at])

    def _counted(self, loop: Node, scope: Scope) -> Iterator[tuple[Node | None, Scope]]:
        """Only `for (let i = first; test; i++)`."""
        for counter in parts(part(loop, "initializer"))[:1]:
            name, first = source(part(counter, "name")), self.value(part(counter, "value"), scope)
            if not isinstance(first, int) or source(part(loop, "increment")) not in {
                f"{name}++",
                f"++{name}",
            }:
                return
            for each in count(first):
                turn = Scope(scope.script, None, scope, {name: each})
                if self.value(part(loop, "condition"), turn) is not True:
                    return
                yield part(loop, "body"), turn

    def _assign(self, assignment: Node, scope: Scope, subject: Subject) -> None:
        if place := self._place(part(assignment, "left"), scope, subject):
            value = self.value(part(assignment, "right"), scope)
            if value is not UNKNOWN or place[1] not in place[0]:
                place[0][place[1]] = value

    def _place(
        self, target: Node | None, scope: Scope, subject: Subject
    ) -> tuple[dict[str, Value], str] | None:
        """The holder and the key of a target, if it is the subject or a part of it."""
        if root_of(target) not in {subject.route[0], *WINDOW}:
            return None
        route = self.route(target, scope)
        if route[: len(subject.route)] != subject.route:
            return None
        holder, key = subject.holder, subject.key
        for step in route[len(subject.route) :]:
            if not isinstance(holder.get(key), dict):
                return None
            holder, key = holder[key], step
        return holder, key


def is_loop(node: Node) -> bool:
    return node.type in {"for_in_statement", "for_statement"} or (
        node.type == "expression_statement" and is_for_each(node)
    )
