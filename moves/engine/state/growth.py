"""The changes by which a character grows."""

from typing import Literal

from ..rules import Game, Move
from .changing import Toggle
from .sheets import Taken, World


class SetMove(Toggle):
    kind: Literal["move"] = "move"
    key: str
    one_off: Move | None = None

    def apply(self, game: Game, world: World) -> tuple[World, "SetMove | None"]:
        sheet = world.sheets[self.owner]
        if (self.key in sheet.moves) == self.gained:
            return world, None
        one_offs = [move for move in sheet.one_offs if move.key != self.key]
        one_offs += [self.one_off] if self.one_off and self.gained else []
        moves = sorted({*sheet.moves} ^ {self.key})
        return world.with_values(self.owner, moves=moves, one_offs=one_offs), self


class SetAdvance(Toggle):
    kind: Literal["advance"] = "advance"
    taken: Taken

    def apply(self, game: Game, world: World) -> tuple[World, "SetAdvance | None"]:
        held = world.sheets[self.owner].advances
        others = tuple(each for each in held if each.id != self.taken.id)
        if (others != held) == self.gained:
            return world, None
        advances = (*held, self.taken) if self.gained else others
        return world.with_values(self.owner, advances=advances), self


class SetRetired(Toggle):
    kind: Literal["retired"] = "retired"

    def apply(self, game: Game, world: World) -> tuple[World, "SetRetired | None"]:
        if world.sheets[self.owner].retired == self.gained:
            return world, None
        return world.with_values(self.owner, retired=self.gained), self


class SetFormerPlaybook(Toggle):
    kind: Literal["former"] = "former"
    key: str

    def apply(self, game: Game, world: World) -> tuple[World, "SetFormerPlaybook | None"]:
        former = world.sheets[self.owner].former_playbooks
        if (self.key in former) == self.gained:
            return world, None
        return world.with_values(self.owner, former_playbooks=sorted({*former} ^ {self.key})), self


class SetFinished(Toggle):
    kind: Literal["finished"] = "finished"

    def apply(self, game: Game, world: World) -> tuple[World, "SetFinished | None"]:
        if world.sheets[self.owner].unfinished != self.gained:
            return world, None
        return world.with_values(self.owner, unfinished=not self.gained), self


class SetUnasked(Toggle):
    kind: Literal["unasked"] = "unasked"
    key: str

    def apply(self, game: Game, world: World) -> tuple[World, "SetUnasked | None"]:
        unasked = world.sheets[self.owner].unasked
        if (self.key in unasked) == self.gained:
            return world, None
        return world.with_values(self.owner, unasked=sorted({*unasked} ^ {self.key})), self


OfGrowth = SetMove | SetAdvance | SetRetired | SetFormerPlaybook | SetFinished | SetUnasked
