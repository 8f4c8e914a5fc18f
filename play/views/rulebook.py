"""The rules of the table's game, as its players read them."""

from django.http import HttpResponse

from characters.creation import starting_rule
from moves.engine import is_pool, state

from ..screens.rules import Reader
from .base import Visit, read_only


@read_only
def rulebook(visit: Visit) -> HttpResponse:
    game = visit.game
    pool = is_pool(game.dice)
    context = {
        "starting_rule": starting_rule(game),
        "rules": [Reader(game, move).rule() for move in game.moves],
        "conditions": [(each, state.condition_terms(game, each)) for each in game.conditions],
        "modifiers": [
            (m, state.effect_label(m.effect, m.amount, pool=pool), state.terms_of(game, m))
            for m in game.modifiers
        ],
    }
    return visit.render("play/rulebook.html", context)
