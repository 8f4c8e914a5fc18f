from django import template
from django.utils.translation import gettext as _

from moves.engine import Game, carrying, rules

register = template.Library()


@register.filter
def numbers_in(npc: rules.Npc, game: Game) -> str:
    damage = carrying.npc_numbers(game, npc)["damage"]
    numbers = (
        npc.hp and _("%d HP") % npc.hp,
        npc.armour and _("armour %d") % npc.armour,
        damage and _("deals %s") % damage,
    )
    return " · ".join(each for each in numbers if each)
