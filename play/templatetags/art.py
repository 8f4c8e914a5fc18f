"""The small drawings that every screen shares."""

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString

from characters.faces import Face

register = template.Library()


@register.simple_tag
def face(whose: Face | None, slug: str, size: str = "") -> SafeString:
    """It is decoration: a name stands beside it."""
    whose = whose or Face()
    markup = '<svg class="face tint-{} {}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, whose.colour, size, static("emblems.svg"), whose.emblem)


@register.simple_tag
def dial(filled: int, size: int) -> SafeString:
    return format_html("<span>{}/{}</span>", filled, size)


@register.simple_tag
def bar(gauge: object) -> SafeString:
    return format_html("<span>{}</span>", getattr(gauge, "text", ""))


@register.simple_tag
def scenery(picture: str, slug: str, game: object, title: str = "") -> SafeString:
    return format_html('<span class="scenery">{}</span>', "")
