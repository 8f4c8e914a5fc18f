from django import template

from moves.models import Game
from moves.revisions import rules_of
from moves.translating import text_for_reader

register = template.Library()


@register.filter
def translated_in(text: str, game: Game) -> str:
    """For a game's row, outside any table. A table's screens are given translated rules."""
    return text_for_reader(rules_of(game.current_id), text) if game.current_id else text
