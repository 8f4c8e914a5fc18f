from django import template

from moves.engine import Game, is_pool

register = template.Library()


@register.filter
def has_shared_playbooks(game: Game) -> bool:
    return any(playbook.shared for playbook in game.playbooks)


@register.filter
def has_gm_moves(game: Game) -> bool:
    return any(move.use == "gm" for move in game.moves)


@register.filter
def has_advantage(game: Game) -> bool:
    """In a pool it is one more die, which needs no second name unless the game gives it one."""
    steps = (step for move in game.moves for step in move.every_step())
    effects = (getattr(each, "effect", "") for each in (*game.modifiers, *steps))
    is_named = any(each in ("adv", "dis") for each in effects)
    return not is_pool(game.dice) or is_named or any(each.dis_on for each in game.conditions)
