"""What a mechanic adds to every roll, card or sheet, besides its steps. A subclass registers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from ..rules import Fault, Game
from ..state import Act, Extra, Factor, Plan, Sheet, World

if TYPE_CHECKING:
    from .situation import Situation

MECHANICS: list["Mechanic"] = []
FEATURES: list["Feature"] = []


class Mechanic:
    """All of it is optional."""

    def __init_subclass__(cls, *, is_base: bool = False) -> None:
        if not is_base:
            cls().register()

    def register(self) -> None:
        MECHANICS.append(self)

    def factors(self, situation: "Situation", act: Act) -> Iterable[Factor]:
        """What it adds to a roll that isn't flat."""
        return ()

    def planned(self, situation: "Situation", act: Act, plan: Plan) -> Plan:
        """Its last word on how the dice are thrown and read, and so on the odds."""
        return plan

    def tags(self, situation: "Situation", index: int) -> Iterable[str]:
        """A few words each, for the card of an act that has rolled. The world is empty."""
        return ()

    def faults(self, game: Game) -> Iterable[Fault]:
        """What is wrong with the parts of a game that are its own."""
        return ()


@dataclass(frozen=True)
class Shelf:
    """One heading's worth of a feature. The stock templates read each row's `called`."""

    key: str
    label: str
    rows: Sequence[Any]
    section: str = ""


class Meter(NamedTuple):
    name: str
    measure: str
    quarters: list[int]
    """How full each of its boxes is drawn."""


class Feature(Mechanic, is_base=True):
    """Things that sheets hold, each with an id. It needs a `place` and a `title`."""

    place: ClassVar[Extra[Any]]
    title: ClassVar[str]
    leads: ClassVar[bool] = False
    """It is shown at the top of a sheet, and not in a section."""

    def register(self) -> None:
        super().register()
        FEATURES.append(self)

    def shelves(self, game: Game, world: World, sheet: Sheet) -> Sequence[Shelf]:
        """For the whole sheet, on a screen and on paper."""
        held = self.place[sheet]
        return [Shelf(self.place.name, self.title, held)] if held else []

    def chips(self, game: Game, sheet: Sheet) -> Iterable[str]:
        """What burdens them, for wherever their Conditions are shown."""
        return ()

    def meters(self, game: Game, sheet: Sheet) -> Iterable[Meter]:
        """For the party list."""
        return ()

    def uses(self, held: Any) -> Iterable[tuple[str, str]]:
        """The game's parts that it rests on, as a collection and a key, for the workshop."""
        return ()
