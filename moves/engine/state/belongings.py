"""The changes by which things come, go and pass from hand to hand."""

from typing import Literal

from ..rules import Game
from .changing import BaseChange, Swap
from .sheets import Actor, Thing, World, in_order


class SetThing(Swap):
    """A thing is gained, lost or altered.

    Whatever is undone, it is never on two sheets, nor in use in a slot that is filled.
    """

    kind: Literal["thing"] = "thing"
    before: Thing | None
    after: Thing | None

    def apply(self, game: Game, world: World) -> tuple[World, "SetThing | None"]:
        sheet, before, after = world.sheets[self.owner], self.before, self.after
        held = sheet.thing(before.id) if before else None
        if before is None:
            if after is None or world.holder_of(after.id):
                return world, None
        elif held is None:
            return world, None
        elif after:
            altered = {name: new for name, new in after if new != getattr(before, name)}
            if not altered or any(getattr(held, n) != getattr(before, n) for n in altered):
                return world, None
            after = held.but(**altered)
        rest = sheet.but(things=[each for each in sheet.things if each is not held])
        if after and after.in_use and not rest.has_free(after.slot):
            after = after.but(in_use=False)
        if after == held:
            return world, None
        things = in_order([*rest.things, after] if after else rest.things)
        return world.with_values(self.owner, things=things), self.but(before=held, after=after)


class PassThing(BaseChange):
    """It goes as it then is, so that passing it back restores no use that was spent since."""

    kind: Literal["pass"] = "pass"
    to: Actor
    thing: Thing
    """As its owner had it."""
    in_use: bool = False
    """Whether it is once it arrives."""

    def apply(self, game: Game, world: World) -> tuple[World, "PassThing | None"]:
        giver, taker = world.sheets[self.owner], world.sheets.get(self.to)
        if taker is None or taker is giver or (held := giver.thing(self.thing.id)) is None:
            return world, None
        passed = held.but(in_use=self.in_use and taker.has_free(held.slot))
        world = world.with_values(giver.id, things=[t for t in giver.things if t is not held])
        world = world.with_values(taker.id, things=in_order([*taker.things, passed]))
        return world, self.but(thing=held)

    def reverse(self) -> "PassThing":
        return self.but(owner=self.to, to=self.owner, in_use=self.thing.in_use)
