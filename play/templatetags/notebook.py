from django import template
from django.forms import BoundField
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moves.engine import Game, carrying, rules

from ..notebook.models import Page

register = template.Library()


@register.filter
def numbers_in(npc: rules.Npc, game: Game) -> str:
    damage = carrying.npc_numbers(game, npc)["damage"]
    numbers = (
        npc.hp and _("%d HP") % npc.hp,
        npc.armour and _("armour %d") % npc.armour,
        damage and _("deals %s") % damage,
    )
    return " · ".join(each for each in numbers if each)


@register.filter
def summary_in(page: Page, game: Game) -> str:
    """For the GM."""
    kind, count = page.get_kind_display(), len(page.each_line)
    if page.kind == Page.Kind.NPC:
        return numbers_in(page.npc, game) or kind
    if page.kind == Page.Kind.THREAT and count:
        return f"{kind} · " + ngettext("%d step", "%d steps", count) % count
    if page.kind == Page.Kind.TABLE:
        return f"{page.dice or kind} · " + ngettext("%d result", "%d results", count) % count
    return kind


@register.filter
def named(field: BoundField, name: str) -> SafeString:
    """Its control under another name, for a form that saves one field."""
    widget = field.field.widget
    control: SafeString = widget.render(name, field.value(), field.build_widget_attrs({}, widget))
    return control
