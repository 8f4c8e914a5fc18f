from typing import Any

from django import template
from django.db.models import Count, QuerySet

from moves.admin.ownership import may_edit, visible_games
from moves.models import Game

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
