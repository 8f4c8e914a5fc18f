"""What the table has at hand to make trouble with."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.faces import Face
from moves.engine import Actor, Play, Situation, carrying, consequences, find, formulas, rules

from ..visibility import TableView


class Foe(NamedTuple):
    key: Actor
    name: str
    face: Face
    damage: str
    moves: tuple[str, ...]


class Countdown(NamedTuple):
    key: str
    name: str
    filled: int
    size: int
    hidden: bool
    step: str
    """What the next tick brings."""


class Scene(NamedTuple):
    foes: tuple[Foe, ...]
    clocks: tuple[Countdown, ...]
    complications: tuple[rules.RollTable, ...]
    gm_moves: tuple[str, ...]


def _holds_complications(table: rules.RollTable) -> bool:
    return _("complication") in f"{table.title} {table.group}".casefold()


def scene_of(view: TableView) -> Scene:
    game, world = view.game, view.world
    foes = []
    for key, sheet in world.sheets.items():
        if sheet.npc and not sheet.shared:
            damage = carrying.damage_of(Situation(game, Play(), world), sheet)[0]
            moves = getattr(find(game.npcs, sheet.ready_npc), "moves", ())
            damage = damage if formulas.amount_in(damage) else ""
            foes.append(Foe(key, sheet.name, view.characters[key].face, damage, moves))
    clocks = [Countdown(k, c.name, c.filled, c.size, c.secret, "") for k, c in world.clocks.items()]
    tables = tuple(filter(_holds_complications, game.tables))
    return Scene(tuple(foes), tuple(clocks), tables, consequences.gm_moves(game))
