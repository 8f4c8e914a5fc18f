from django import template

from moves.engine import Game

register = template.Library()


@register.filter
def has_shared_playbooks(game: Game) -> bool:
    return any(playbook.shared for playbook in game.playbooks)
