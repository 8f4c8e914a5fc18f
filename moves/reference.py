"""The reference of steps in a game file, written from what the kinds declare."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from inspect import cleandoc, getsource
from itertools import pairwise

from django.utils.translation import gettext as _

from .engine import Step, rules
from .models.step import kind_choices
from .parameters import Parameter, parameters_of


def step_reference() -> str:
    """In Markdown."""
    blocks = ["## " + _("Every step"), _("`kind` is one of those below. **Bold** is required.")]
    blocks.append(_items(Step, parameters_of("")))
    for kind, title in kind_choices():
        own = (each for each in parameters_of(kind) if each.name not in Step.model_fields)
        step = rules.STEP_KINDS[kind]
        blocks += [f"## {title}: `{kind}`", cleandoc(step.__doc__ or ""), _items(step, own)]
    return "\n\n".join(filter(None, blocks))


def _items(step: type[Step], parameters: Iterable[Parameter]) -> str:
    bases = (base for base in reversed(step.__mro__) if issubclass(base, Step))
    notes = {name: note for base in bases for name, note in _docstrings_of_fields(base).items()}
    return "\n".join(_item(each, notes.get(each.name, "")) for each in parameters)


@cache
def _docstrings_of_fields(step: type[Step]) -> dict[str, str]:
    """Pydantic can read these too, but only as it makes each class, which slows every start."""
    [declared], found = ast.parse(getsource(step)).body, {}
    for pair in pairwise(ast.iter_child_nodes(declared)):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                found[name] = cleandoc(text)
    return found


def _item(each: Parameter, note: str) -> str:
    name = f"**`{each.name}`**" if each.field.is_required() else f"`{each.name}`"
    choices = (f"\n  - `{choice}`: {each.labels[choice]}" for choice in each.choices)
    about = " ".join(filter(None, (*_terms(each), note)))
    return f"- {name} ({each.label}). {about}".rstrip() + "".join(choices)


def _terms(each: Parameter) -> Iterator[str]:
    if each.param.names:
        yield _("A key from `%s`.") % each.param.names
    elif not each.choices:
        types = {bool: _("`true` or `false`."), int: _("A whole number."), tuple: _("A list.")}
        yield types.get(each.holds, _("Text."))
    if (least := each.bound("ge")) is not None:
        yield _("At least %d.") % least
    if (most := each.bound("le")) is not None:
        yield _("At most %d.") % most
    if each.usual:
        yield _("The default is `%s`.") % (each.usual,)
    if each.holds is not tuple:
        # A list's hint is about how the editor takes it.
        yield str(each.param.hint)
