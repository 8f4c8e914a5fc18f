"""What is in play, as far as one viewer knows, with what its pages say of it."""

from collections.abc import Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from characters.faces import Face
from moves.engine import Actor, RefusalError, carrying, find, rules

from ..visibility import TableView
from .countdowns import Step, next_after, passed
from .leaves import Leaf


class Foe(NamedTuple):
    key: Actor
    name: str
    face: Face
    damage: str
    moves: tuple[str, ...]
    drive: str = ""
    leaf: Leaf = Leaf()


class Countdown(NamedTuple):
    key: str
    name: str
    filled: int
    size: int
    hidden: bool
    leaf: Leaf = Leaf()

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.leaf.steps

    @property
    def coming(self) -> Step | None:
        return next_after(self.steps, self.filled)

    @property
    def next_step(self) -> str:
        return self.coming.words if self.coming else ""

    @property
    def last_step(self) -> str:
        return next(reversed(self.reached(0, self.filled)), "")

    def reached(self, before: int, after: int) -> list[str]:
        return [step.words for step in passed(self.steps, before, after)]


class Threats(NamedTuple):
    npcs: tuple[Foe, ...]
    clocks: tuple[Countdown, ...]
    tables: tuple[rules.RollTable, ...]
    """Those that the GM wants at hand on a miss."""


def foes(view: TableView) -> tuple[Foe, ...]:
    leaves, found = {leaf.actor: leaf for leaf in view.leaves}, []
    for key, sheet in view.world.sheets.items():
        if sheet.npc and not sheet.shared and not sheet.unfinished:
            leaf, face = leaves.get(key, Leaf()), view.faces[key]
            ready = find(view.game.npcs, sheet.ready_npc) if view.own.directs else None
            moves, drive = (npc.moves, npc.drive) if (npc := leaf.npc or ready) else ((), "")
            damage = carrying.written(view.game, sheet, "damage")
            found.append(Foe(key, sheet.name, face, damage, moves, drive, leaf))
    return tuple(found)


def foe_in(view: TableView, key: str) -> Foe:
    if foe := next((each for each in foes(view) if each.key == key), None):
        return foe
    raise RefusalError(_("They are no longer in the scene."))


def countdowns(view: TableView) -> tuple[Countdown, ...]:
    leaves = {str(leaf.clock): leaf for leaf in view.leaves}
    return tuple(
        Countdown(key, dial.name, dial.filled, dial.size, dial.secret, leaves.get(key, Leaf()))
        for key, dial in view.world.clocks.items()
    )


def steps_of(leaves: Iterable[Leaf], clock: str) -> tuple[Step, ...]:
    """A clock's whole countdown, for a tick by someone who can't see what it will reach."""
    return next((leaf.steps for leaf in leaves if str(leaf.clock) == clock), ())


def in_scene(view: TableView) -> Threats:
    tables = tuple(leaf.table for leaf in view.leaves if leaf.table)
    return Threats(foes(view), countdowns(view), tables)
