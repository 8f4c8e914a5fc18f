"""The small drawings that every screen shares."""

from functools import lru_cache
from math import ceil, cos, sin, tau

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from characters.display import MOST_SEGMENTS, Gauge
from characters.faces import Face
from moves.engine import Game

from ..scenery import drawing_for

register = template.Library()

_CENTRE, _RADIUS = 24, 23


@register.simple_tag
@lru_cache(maxsize=2048)
def face(whose: Face | None, slug: str, size: str = "") -> SafeString:
    """It is decoration: a name stands beside it."""
    whose = whose or Face()
    classes = f"face tint-{whose.colour} {size}".strip()
    if whose.portrait:
        address = reverse("picture", args=[slug, whose.portrait])
        address += "" if size == "huge" else "?small"
        return format_html('<img class="{}" src="{}" alt="">', classes, address)
    markup = '<svg class="{}" aria-hidden="true"><use href="{}#{}"/></svg>'
    return format_html(markup, classes, static("emblems.svg"), whose.emblem)


@register.simple_tag
def emblem(name: str, colour: str) -> SafeString:
    """A face that is nobody's, for a page to show."""
    return face(Face(colour, name), "")


def _on_the_rim(turned: float) -> str:
    return (
        f"{_CENTRE + _RADIUS * sin(turned * tau):.1f} {_CENTRE - _RADIUS * cos(turned * tau):.1f}"
    )


@lru_cache
def _wedges(filled: int, size: int) -> SafeString:
    if size == 1:
        # An arc that ends where it began draws nothing.
        return format_html('<circle class="{}" cx="24" cy="24" r="23"/>', "filled" * filled)
    wedges = (
        ("filled" * (place < filled), _on_the_rim(place / size), _on_the_rim((place + 1) / size))
        for place in range(size)
    )
    return format_html_join("", '<path class="{}" d="M24 24L{}A23 23 0 0 1 {}z"/>', wedges)


@register.simple_tag
def dial(filled: int, size: int) -> SafeString:
    label = _("%(filled)d of %(size)d") % {"filled": filled, "size": size}
    markup = '<svg class="dial" viewBox="0 0 48 48" role="img" aria-label="{}">{}</svg>'
    return format_html(markup, label, _wedges(filled, size))


@register.simple_tag
def bar(gauge: Gauge, beside_number: bool = False) -> SafeString:
    """Blank for a track that has no maximum. Every roll may send some, so the markup is terse."""
    segments = gauge.segments
    if not segments and gauge.most and not gauge.track.least:
        # It looks empty or full only when it is.
        filled = ceil(gauge.value * (MOST_SEGMENTS - 1) / (gauge.most - 1))
        segments = [place < filled for place in range(MOST_SEGMENTS)]
    if not segments:
        return SafeString()
    drawn = SafeString("".join("<b></b>" if on else "<i></i>" for on in segments))
    if beside_number:
        markup = '<span class="meter {}" aria-hidden="true">{}</span>'
        return format_html(markup, gauge.track.damage, drawn)
    markup = '<span class="meter {}" role="img" aria-label="{} {}">{}</span>'
    return format_html(markup, gauge.track.damage, gauge.track.label, gauge.text, drawn)


@register.simple_tag
def scenery(picture: str, slug: str, game: Game, title: str = "") -> SafeString:
    if picture:
        address = reverse("picture", args=[slug, picture])
    else:
        address = static(f"scenery/{drawing_for(game.accent, title, game.summary)}.svg")
    return format_html('<img class="scenery" src="{}" alt="">', address)
