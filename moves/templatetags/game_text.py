from django import template

from moves.engine import rules
from moves.models import Game
from moves.revisions import rules_of
from moves.translating import text_for_reader

register = template.Library()
register.filter("caption", rules.caption_of)


@register.filter
def translated_in(text: str, game: Game) -> str:
    """For a game's row, outside any table. A table's screens are given translated rules."""
    return text_for_reader(rules_of(game.current_id), text) if game.current_id else text


@register.filter
def shelved_in(text: str, game: Game) -> str:
    """Where the workshop offers the site's games. A GM's own are listed as they are edited."""
    return text if game.owner_id else translated_in(text, game)
