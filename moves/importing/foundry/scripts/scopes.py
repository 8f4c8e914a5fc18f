"""Which declaration a name refers to."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from .files import Script
from .values import MOST_DEPTH, UNKNOWN, Value, unescaped

FUNCTIONS = {"arrow_function", "function_expression", "function_declaration", "method_definition"}
_DECLARATIONS = {"lexical_declaration", "variable_declaration"}


@dataclass(frozen=True)
class Imported:
    path: str
    name: str
    """`*` for the whole module."""


@dataclass(eq=False)
class Scope:
    script: Script
    block: Node | None = None
    parent: "Scope | None" = None
    known: dict[str, Value] = field(default_factory=dict)
    """Parameters, and the names that have been worked out."""

    def inside(self, block: Node | None = None) -> "Scope":
        return Scope(self.script, block, self)

    @cached_property
    def statements(self) -> list[Node]:
        return parts(self.block)

    @cached_property
    def declared(self) -> dict[str, Node | Imported]:
        """What it exports is under `export NAME`."""
        return dict(pair for each in self.statements for pair in _declared(each))

    @cached_property
    def passed_on(self) -> list[str]:
        """The modules after `export * from`."""
        exports = (each for each in self.statements if each.type == "export_statement")
        whole = (each for each in exports if any(child.type == "*" for child in each.children))
        return [string(part(each, "source")) for each in whole]

    @cached_property
    def edits(self) -> dict[str, list[Node]]:
        """By name, the statements that may change it. Loops and branches are under ``."""
        edits = defaultdict(list)
        for statement in self.statements:
            if statement.type in {"for_in_statement", "for_statement", "if_statement"}:
                edits[""].append(statement)
            elif statement.type == "expression_statement":
                names = {root_of(each) for each in _targets(parts(statement)[0])}
                for name in {""} if is_for_each(statement) else names:
                    edits[name].append(statement)
        return edits


@dataclass(frozen=True)
class Helper:
    node: Node
    scope: Scope


def parts(node: Node | None) -> list[Node]:
    return [each for each in node.named_children if each.type != "comment"] if node else []


def part(node: Node | None, name: str) -> Node | None:
    return node.child_by_field_name(name) if node else None


def source(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def string(node: Node | None) -> str:
    return unescaped(source(node)[1:-1])


def root_of(node: Node | None) -> str:
    """The `a` of `a.b[c]`."""
    for _step in range(MOST_DEPTH):
        if not node or node.type not in {"member_expression", "subscript_expression"}:
            break
        node = part(node, "object")
    return source(node) if node and node.type == "identifier" else ""


def is_for_each(statement: Node) -> bool:
    calls = [each for each in parts(statement)[:1] if each.type == "call_expression"]
    return any(source(part(part(each, "function"), "property")) == "forEach" for each in calls)


def parameters(function: Node) -> list[Node]:
    lone = part(function, "parameter")
    return [lone] if lone else parts(part(function, "parameters"))


def unknown_parameters(function: Node) -> dict[str, Value]:
    """For a place inside a function, when it isn't known who calls it."""
    return {name: UNKNOWN for each in parameters(function) for name in _bound(each)}


def _targets(expression: Node) -> list[Node | None]:
    if expression.type == "call_expression":
        return [part(expression, "function"), *parts(part(expression, "arguments"))[:1]]
    return [part(expression, "left"), part(expression, "argument")]


def _bound(pattern: Node | None) -> Iterator[str]:
    waiting = [pattern] if pattern else []
    for node in waiting:
        if node.type in {"identifier", "shorthand_property_identifier_pattern"}:
            yield source(node)
        elif inner := part(node, "left") or part(node, "value"):
            waiting.append(inner)
        else:
            waiting += parts(node)


def _declared(statement: Node) -> Iterator[tuple[str, Node | Imported]]:
    if statement.type in _DECLARATIONS:
        for each in parts(statement):
            yield from ((name, each) for name in _bound(part(each, "name")))
    elif statement.type in {"function_declaration", "class_declaration"}:
        yield source(part(statement, "name")), statement
    elif statement.type == "import_statement":
        yield from _imports(statement)
    elif statement.type == "export_statement":
        yield from _exports(statement)


def _imports(statement: Node) -> Iterator[tuple[str, Imported]]:
    path = string(part(statement, "source"))
    for each in (each for clause in parts(statement)[:1] for each in parts(clause)):
        if each.type == "identifier":
            yield source(each), Imported(path, "default")
        elif each.type == "namespace_import":
            yield from ((source(name), Imported(path, "*")) for name in parts(each))
        elif each.type == "named_imports":
            for name, alias in _specifiers(each):
                yield source(alias), Imported(path, source(name))


def _exports(statement: Node) -> Iterator[tuple[str, Node | Imported]]:
    declaration, origin = part(statement, "declaration"), part(statement, "source")
    if declaration:
        yield from _declared(declaration)
    default = part(statement, "value") or declaration
    if default and any(child.type == "default" for child in statement.children):
        yield "export default", default
    for clause in (each for each in parts(statement) if each.type == "export_clause"):
        for name, alias in _specifiers(clause):
            found = Imported(string(origin), source(name)) if origin else name
            yield f"export {source(alias)}", found


def _specifiers(clause: Node) -> Iterator[tuple[Node, Node]]:
    for each in parts(clause):
        if name := part(each, "name"):
            yield name, part(each, "alias") or name
