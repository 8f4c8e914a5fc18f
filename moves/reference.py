"""The reference of steps in a game file, written from what the kinds declare."""

from collections.abc import Iterator
from inspect import cleandoc

from django.utils.translation import gettext as _

from .engine import Step, rules
from .models.step import kind_choices
from .parameters import Parameter, parameters_of


def step_reference() -> str:
    """In Markdown."""
    blocks = [f"## {_('Every step')}", _("`kind` is one of those below. **Bold** is required.")]
    blocks.append("\n".join(map(_item, parameters_of(""))))
    for kind, title in kind_choices():
        own = (each for each in parameters_of(kind) if each.name not in Step.model_fields)
        about = cleandoc(rules.STEP_KINDS[kind].__doc__ or "")
        blocks += [f"## {title}: `{kind}`", about, "\n".join(map(_item, own))]
    return "\n\n".join(filter(None, blocks))


def _item(each: Parameter) -> str:
    name = f"**`{each.name}`**" if each.field.is_required() else f"`{each.name}`"
    choices = (f"\n  - `{choice}`: {each.labels[choice]}" for choice in each.choices)
    about = " ".join(filter(None, (*_terms(each), each.field.description)))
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
