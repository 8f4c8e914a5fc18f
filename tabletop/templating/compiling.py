"""Writes a template's nodes as the source of one function.

No text of the template goes into that source. It names its values, and `repr`s its variables.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.template import defaulttags as tags
from django.template.base import FilterExpression, Node, Parser, TextNode, VariableNode
from django.template.library import SimpleNode
from django.template.loader_tags import IncludeNode
from django.templatetags.i18n import BlockTranslateNode, TranslateNode
from django.utils.safestring import mark_safe

from .running import Rendering, Scope, escaped, keeping_safe, looping

Compiled = Callable[[Scope, Rendering], None]
_NO_FILTERS = Parser([])


def _is_constant(expression: Any) -> bool:
    return not (expression and (expression.filters or getattr(expression.var, "lookups", None)))


def _is_name(expression: Any, *unwanted: str) -> bool:
    is_text = not expression.filters and isinstance(expression.var, str)
    return is_text and not any(each in expression.var for each in unwanted)


def _is_simple(function: Any) -> bool:
    return not any(getattr(function, flag, 0) for flag in ("expects_localtime", "needs_autoescape"))


class Source:
    """In it, `scope` is the innermost scope, `r` the rendering, and `write` adds to its output."""

    def __init__(self) -> None:
        self.lines = ["def run(scope, r):", " write = r.output.append"]
        self.names: dict[str, object] = {}
        self._depth = 1

    def name(self, value: object) -> str:
        self.names[name := f"_{len(self.names)}"] = value
        return name

    def add(self, line: str) -> None:
        self.lines.append(" " * self._depth + line)

    @contextmanager
    def beneath(self, line: str) -> Iterator[None]:
        self.add(line)
        self._depth += 1
        self.add("pass")
        yield
        self._depth -= 1

    @contextmanager
    def scoped(self, values: str) -> Iterator[None]:
        outer = f"outer{len(self.lines)}"
        self.add(f"{outer}, scope = scope, scope | {values}")
        yield
        self.add(f"scope = {outer}")

    def variable(self, variable: Any, missing: str | None) -> str:
        if variable.lookups is None:
            return self.name(variable.literal)
        bare = self.name(FilterExpression(variable.var, _NO_FILTERS))
        code = f"r.dotted({bare}, scope, {missing!r})"
        if len(variable.lookups) > 1:
            return code
        return f"({code} if callable(found := scope.get({variable.var!r}, {missing!r})) else found)"

    def argument(self, is_variable: bool, given: Any) -> str:
        """Of a filter. A missing one raises."""
        if not is_variable:
            return self.name(mark_safe(given))  # noqa: S308 - it is written in the template
        stock = f"r.stock({self.name(given.resolve)}, scope)"
        return f"({stock} if (given := {self.variable(given, None)}) is None else given)"

    def value(self, expression: Any, missing: str | None = "") -> str:
        start, filters = expression.var, expression.filters
        is_translated = expression.is_var and start.translate
        if is_translated or not all(_is_simple(each) for each, _ in filters):
            return f"r.stock({self.name(expression.resolve)}, scope, {missing is None})"
        code = self.variable(start, missing) if expression.is_var else self.name(start)
        for function, arguments in filters:
            given = ", ".join([code, *(self.argument(*each) for each in arguments)])
            if getattr(function, "is_safe", False):
                code = f"{self.name(keeping_safe)}({self.name(function)}, {given})"
            else:
                code = f"{self.name(function)}({given})"
        return code

    def values(self, expressions: dict[str, Any]) -> str:
        return "{" + ", ".join(f"{k!r}: {self.value(v)}" for k, v in expressions.items()) + "}"

    def condition(self, part: Any) -> str:
        """Django's operators are spelt as Python's are."""
        if part.id == "literal":
            return self.value(part.value, missing=None)
        if part.second is None:
            return f"({part.id} {self.condition(part.first)})"
        return f"({self.condition(part.first)} {part.id} {self.condition(part.second)})"

    def branches(self, branches: list[tuple[Any, list[Node]]]) -> None:
        (condition, nodes), *rest = branches
        if condition is None:
            self.nodes(nodes)
            return
        self.add(f"try: holds = {self.condition(condition)}")
        self.add(f"except Exception: holds = r.holds({self.name(condition)}, scope)")
        with self.beneath("if holds:"):
            self.nodes(nodes)
        if rest:
            with self.beneath("else:"):
                self.branches(rest)

    def loop(self, node: Any) -> None:
        targets = ", ".join(f"scope[{name!r}]" for name in node.loopvars)
        turns = f"turns{len(self.lines)}"
        items = self.value(node.sequence, missing=None)
        self.add(f"{turns} = [*{self.name(looping)}({items}, scope)]")
        with self.scoped("{}"):
            with self.beneath(f"for ({targets}), scope['forloop'] in {turns}:"):
                self.nodes(node.nodelist_loop)
            with self.beneath(f"if not {turns}:"):
                self.nodes(node.nodelist_empty)

    def url(self, node: Any) -> None:
        found = f"r.address({', '.join(map(self.value, (node.view_name, *node.args)))})"
        if node.asvar:
            self.add(f"try: scope[{node.asvar!r}] = {found}")
            self.add(f"except Exception: r.stock({self.name(node.render)}, scope)")
        else:
            self.add(f"write(r.text({found}))")

    def output(self, node: Any) -> str:
        """An expression for what it writes."""
        kind = type(node)
        if kind is TextNode:
            return self.name(node.s)
        if kind is VariableNode:
            return f"r.text({self.value(node.filter_expression)})"
        if kind is SimpleNode and not (node.takes_context or node.target_var):
            named = [f"**{self.values(node.kwargs)}"] if node.kwargs else []
            given = ", ".join([*map(self.value, node.args), *named])
            return f"{self.name(escaped)}({self.name(node.func)}({given}))"
        is_worded = kind in (TranslateNode, BlockTranslateNode)
        if is_worded and _is_constant(node.message_context) and not node.asvar:
            if kind is BlockTranslateNode and not node.plural:
                return f"r.filled({self.name(node)}, scope, {self.values(node.extra_context)})"
            if kind is TranslateNode and _is_constant(node.filter_expression):
                return f"r.translation({self.name(node)})"
        return f"r.stock({self.name(node.render)}, scope)"

    def nodes(self, nodes: Iterable[Any]) -> None:
        for node in nodes:
            kind = type(node)
            if kind is tags.IfNode:
                self.branches(node.conditions_nodelists)
            elif kind is tags.ForNode and not node.is_reversed:
                self.loop(node)
            elif kind is tags.WithNode:
                with self.scoped(self.values(node.extra_context)):
                    self.nodes(node.nodelist)
            elif (
                kind is IncludeNode and _is_name(node.template, "./") and not node.isolated_context
            ):
                self.add(f"r.include({self.name(node)}, scope, {self.values(node.extra_context)})")
            elif kind is tags.URLNode and _is_name(node.view_name, ":") and not node.kwargs:
                self.url(node)
            elif kind not in (tags.LoadNode, tags.CommentNode):
                self.add(f"write({self.output(node)})")


def compiled(nodes: Iterable[Node]) -> Compiled:
    source = Source()
    source.nodes(nodes)
    names: dict[str, Any] = source.names
    exec("\n".join(source.lines), names)  # noqa: S102
    run: Compiled = names["run"]
    return run
