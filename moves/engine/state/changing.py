"""The shapes that a change can take. Each kind registers itself, wherever it is written."""

from typing import Annotated, Any, ClassVar, Self, get_args

from pydantic import BeforeValidator, SerializeAsAny
from pydantic_core import PydanticKnownError

from ..base import Frozen
from ..rules import Game
from .extras import Extra
from .sheets import Actor, Held, World

CHANGE_KINDS: dict[str, type["BaseChange"]] = {}


class BaseChange(Frozen):
    kind: str
    owner: Actor
    act: int | None = None
    reversed: bool = False
    """An amendment has taken it back."""
    paid_by: int | None = None
    """The play that made this change land, though its own is still secret."""
    consequence: int = 0

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        CHANGE_KINDS.update(dict.fromkeys(get_args(cls.model_fields["kind"].annotation), cls))

    def apply(self, game: Game, world: World) -> "tuple[World, BaseChange | None]":
        """The new world and what really happened, which is `None` if nothing did."""
        raise NotImplementedError

    def reverse(self) -> Self:
        raise NotImplementedError

    @property
    def concerns(self) -> str:
        """What to call it if it can't be taken back."""
        return ""

    @property
    def is_spending(self) -> bool:
        """It uses something up, which a secret play may not do twice."""
        return False


class Swap(BaseChange):
    """It lands only on what it found, so that undoing it never costs a later change."""

    before: object
    after: object

    def reverse(self) -> Self:
        return self.but(before=self.after, after=self.before)


class Toggle(BaseChange):
    gained: bool = True

    def reverse(self) -> Self:
        return self.but(gained=not self.gained)


class SetHeld(Swap):
    """One of a feature's things comes, goes or is altered. A subclass narrows the two types."""

    before: Held | None
    after: Held | None

    place: ClassVar[Extra[Any]]
    recapped: ClassVar[tuple[str, str]]
    """How a recap tells that one came, and that one went."""

    @property
    def held_id(self) -> str:
        return next((each.id for each in (self.after, self.before) if each), "")

    @property
    def concerns(self) -> str:
        return next((each.called for each in (self.after, self.before) if each), "")

    @property
    def is_spending(self) -> bool:
        return self.after is None

    def found_in(self, game: Game, world: World) -> Held | None:
        every = self.place[world.sheets[self.owner]]
        return next((each for each in every if each.id == self.held_id), None)

    def altered(self, game: Game, world: World, found: Any) -> Held | None:
        """What becomes of one that may have changed since. `None` leaves it as it is."""
        return self.after if found == self.before else None

    def stored(self, game: Game, every: list[Any]) -> list[Any]:
        """In an order that an undo can restore."""
        return sorted(every, key=lambda each: each.id)

    def apply(self, game: Game, world: World) -> tuple[World, Self | None]:
        found, after = self.found_in(game, world), self.after
        if (found is None) != (self.before is None):
            return world, None
        if found and after:
            after = self.altered(game, world, found) or found
        if after == found:
            return world, None
        rest = [each for each in self.place[world.sheets[self.owner]] if each.id != self.held_id]
        now = {self.place.name: self.stored(game, [*rest, after] if after else rest)}
        return world.with_values(self.owner, **now), self.but(before=found, after=after)


def _of_its_kind(data: Any) -> Any:
    if not isinstance(data, dict):
        return data
    if kind := CHANGE_KINDS.get(str(data.get("kind"))):
        return kind.model_validate(data)
    tags = {"tag": str(data.get("kind")), "expected_tags": ", ".join(CHANGE_KINDS)}
    raise PydanticKnownError("union_tag_invalid", {"discriminator": "kind", **tags})


AnyChange = BaseChange
Change = Annotated[SerializeAsAny[BaseChange], BeforeValidator(_of_its_kind)]
