"""What a compiled template calls. A scope is the whole context, as one flat dictionary."""

from collections.abc import Callable, Iterable, Iterator, Sized
from functools import cache, lru_cache
from html import escape
from typing import Any

from django.conf import settings
from django.template import Context, VariableDoesNotExist
from django.template.base import FilterExpression, Node, render_value_in_context
from django.urls import get_resolver, get_script_prefix, get_urlconf
from django.utils.functional import cached_property
from django.utils.html import conditional_escape
from django.utils.safestring import SafeData, SafeString, mark_safe
from django.utils.translation import gettext, pgettext, trans_real

from .addresses import address

Scope = dict[Any, Any]
WORDINGS_KEPT = 8192
_MISSING = object()


@cache
def _has_only_attributes(kind: type) -> bool:
    return issubclass(kind, str | tuple | list) or not hasattr(kind, "__getitem__")


class Rendering:
    def __init__(self, context: Context) -> None:
        self.context, self.output = context, list[str]()

    @cached_property
    def catalogue(self) -> object:
        return trans_real.catalog()

    @cached_property
    def site(self) -> object:
        return get_script_prefix(), get_resolver(get_urlconf())

    def stock(self, method: Callable[..., Any], scope: Scope, *arguments: object) -> Any:
        """Django's own way to do it. Anything that it assigns lands in the scope."""
        self.context.dicts.append(scope)
        try:
            return method(self.context, *arguments)
        finally:
            self.context.dicts.pop()

    def holds(self, condition: Any, scope: Scope) -> Any:
        """For one that raised, which Django's operators forgive."""
        try:
            return self.stock(condition.eval, scope)
        except VariableDoesNotExist:
            return False

    def dotted(self, variable: FilterExpression, scope: Scope, missing: str | None) -> Any:
        """Django tries a key, an attribute and an index, and raises for each that isn't there."""
        value: Any = scope
        for name in variable.var.lookups:
            kind: type = type(value)
            if kind is dict:
                value = value.get(name, _MISSING)
            elif kind is list and name == "0" and value:
                value = value[0]
            elif _has_only_attributes(kind) and not callable(value):
                try:
                    value = getattr(value, name, _MISSING)
                except Exception:
                    break
            else:
                break
            if value is _MISSING:
                if name.isdecimal() or hasattr(kind, name):
                    break
                return missing
        else:
            if not callable(value):
                return value
        return self.stock(variable.resolve, scope, missing is None)

    def text(self, value: Any) -> str:
        kind = type(value)
        if kind is str:
            return value if value.isalnum() else escape(value)
        if kind is SafeString or (kind is int and not settings.USE_THOUSAND_SEPARATOR):
            return str(value)
        if isinstance(value, str) and not hasattr(value, "__html__"):
            return escape(str(value))
        return render_value_in_context(value, self.context)

    def address(self, view_name: str, *arguments: object) -> str:
        return address(self.site, view_name, arguments)

    def include(self, node: Any, scope: Scope, values: Scope) -> None:
        if "included" not in vars(node):
            node.included = node.origin.loader.engine.get_template(node.template.var)
        if node.included.is_compiled:
            node.included.nodelist.run(scope | values, self)
        else:
            self.output.append(self.stock(node.render, scope))

    def translation(self, node: Node) -> str:
        """Of words that are written in the template."""
        known: dict[object, str] = vars(node).setdefault("translations", {})
        if self.catalogue not in known:
            known[self.catalogue] = node.render(self.context)
        return known[self.catalogue]

    def filled(self, node: Any, scope: Scope, values: Scope) -> Any:
        """A `blocktranslate` with no plural."""
        wording, names = _wording_of(node, self.catalogue)
        every = scope | values if values else scope
        try:
            return wording % {name: self.text(every.get(name, "")) for name in names}
        except (KeyError, ValueError):
            return self.stock(node.render, scope)


@lru_cache(maxsize=WORDINGS_KEPT)
def _wording_of(node: Any, _catalogue: object) -> tuple[str, list[str]]:
    message, names = node.render_token_list(node.singular)
    context = node.message_context and node.message_context.var
    return pgettext(context, message) if context else gettext(message), names


def escaped(value: Any) -> str:
    return value if type(value) is SafeString else conditional_escape(value)


def keeping_safe(function: Callable[..., Any], value: Any, *arguments: Any) -> Any:
    result = function(value, *arguments)
    return mark_safe(result) if isinstance(value, SafeData) else result  # noqa: S308


def looping(items: Iterable[Any] | None, scope: Scope) -> Iterator[tuple[Any, Scope]]:
    """Each item, with its `forloop`."""
    items = () if items is None else items if isinstance(items, Sized) else list(items)
    count, parent = len(items), scope.get("forloop", {})
    for place, item in enumerate(items):
        yield (
            item,
            {
                "parentloop": parent,
                "counter0": place,
                "counter": place + 1,
                "revcounter": count - place,
                "revcounter0": count - place - 1,
                "first": place == 0,
                "last": place == count - 1,
            },
        )
