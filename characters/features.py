"""What the engine's features put on a sheet, and the templates that draw it."""

from collections.abc import Iterator
from dataclasses import dataclass

from moves.engine import Game, Sheet, World, queries

USES = ("sheet", "editing", "printed")


@dataclass(frozen=True)
class Showing:
    """One feature's shelves under one heading."""

    feature: queries.Feature
    section: str
    shelves: list[queries.Shelf]

    @property
    def templates(self) -> dict[str, list[str]]:
        """For each use, its own if it has one, or else the stock one."""
        folders = (f"play/features/{self.feature.place.name}", "play/features")
        return {use: [f"{folder}/{use}.html" for folder in folders] for use in USES}

    @property
    def empty_shelves(self) -> list[queries.Shelf]:
        return [shelf for shelf in self.shelves if not shelf.rows]


def showings(game: Game, world: World, sheet: Sheet) -> Iterator[Showing]:
    for feature in queries.FEATURES:
        shelves = feature.shelves(game, world, sheet)
        for section in dict.fromkeys(shelf.section for shelf in shelves):
            yield Showing(feature, section, [each for each in shelves if each.section == section])
