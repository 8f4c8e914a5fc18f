import re
from typing import Any

from django import template
from django.utils import timezone
from django.utils.translation import gettext as _

from moves.bringing.clearing import KEPT
from moves.models import Import

from .workshop import found_at

register = template.Library()
register.filter(found_at)
_PLACE = re.compile(r"[^:\n]+:\d+: ")


@register.inclusion_tag("admin/moves/bring/unfinished.html", takes_context=True)
def unfinished_imports(context: template.RequestContext) -> dict[str, Any]:
    mine = Import.objects.light().unfinished().filter(owner=context.request.user.pk)
    rows = mine.filter(touched__gt=timezone.now() - KEPT).order_by("-touched")
    return {"rows": rows, "days_kept": KEPT.days, "csrf_token": context.get("csrf_token")}


@register.filter
def in_words(message: str) -> str:
    """A reader's message, which may open with `file:line:`."""
    if place := _PLACE.match(message):
        return f"{found_at(place[0][:-2])}: {message[place.end() :]}"
    return message.removeprefix(_("pasted text") + ": ")
