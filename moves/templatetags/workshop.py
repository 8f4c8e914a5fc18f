from typing import Any

from django import template
from django.db.models import Count, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from moves.admin.ownership import may_edit, visible_games
from moves.models import Game, Move
from moves.usage import Usage

register = template.Library()
register.filter(may_edit)


@register.simple_tag
def shelves(user: Any) -> dict[str, QuerySet[Game]]:
    """The games that someone can open, by whose they are."""
    games = visible_games(user).annotate(move_count=Count("moves")).order_by("name")
    return {
        "own": games.filter(owner=user),
        "site": games.filter(owner=None),
        "others": games.exclude(owner=user).exclude(owner=None).select_related("owner"),
    }


@register.filter
def labels(parts: Any) -> str:
    return ", ".join(part.label for part in parts)


@register.filter
def how_many(choice: Any) -> str:
    return str(choice.most) if choice.least == choice.most else f"{choice.least}–{choice.most}"


@register.filter
def page_of(move: Move) -> str:
    """Questions and advances aren't written as sentences, so they open in the full form."""
    page = "change" if move.use in ("advance", "creation") else "rewrite"
    return reverse(f"admin:moves_move_{page}", args=[move.pk])


@register.simple_tag
def uses_of(row: Any, request: HttpRequest) -> list[str]:
    """The game's tables are read once for a page."""
    usage: Usage = vars(request).setdefault("usage", Usage(row.game, request.user))
    return usage.of_row(row)


@register.filter
def found_at(place: str) -> str:
    """Where a move was read, given as `file:line`."""
    source, _colon, line = place.rpartition(":")
    if not line.isdecimal():
        return place
    if source == _("pasted text"):
        return _("Line %s of what you pasted") % line
    return _("Line %(line)s of %(file)s") % {"line": line, "file": source}
