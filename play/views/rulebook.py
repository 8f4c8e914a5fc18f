"""The rules of the table's game, as its players read them."""

from django.http import HttpResponse

from characters.creation import starting_rule
from moves.engine import carrying, is_pool, state

from ..screens.rules import Reader
from .base import Visit, read_only

GROWTH = ("creation", "advance")


@read_only
def rulebook(visit: Visit) -> HttpResponse:
    game = visit.game
    pool = is_pool(game.dice)
    every = [Reader(game, move).rule() for move in game.moves]
    common = [rule for rule in every if not rule["playbook"]]
    catalogue = (
        (field, [(i, carrying.item_terms(game, i)) for i in game.items if i.field == field.key])
        for field in game.fields
    )
    context = {
        "starting_rule": starting_rule(game),
        "rules": [rule for rule in common if rule["move"].use not in GROWTH],
        "growth": [rule for rule in common if rule["move"].use in GROWTH],
        "playbooks": [
            (p, [rule for rule in every if rule["playbook"] is p]) for p in game.playbooks
        ],
        "catalogue": [(field, items) for field, items in catalogue if items],
        "conditions": [(each, state.condition_terms(game, each)) for each in game.conditions],
        "modifiers": [
            (m, state.unsaid_effect(m, pool=pool), state.terms_of(game, m)) for m in game.modifiers
        ],
    }
    return visit.render("play/rulebook.html", context)
