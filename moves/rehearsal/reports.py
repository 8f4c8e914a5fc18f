"""Rehearses a whole file, and says how each scene went."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from moves.engine import Game
from moves.files import Document, read_yaml

from .runner import perform
from .scenes import Scene, SceneError, SceneFile, read, require_known


@dataclass(frozen=True)
class Result:
    name: str
    failure: str = ""
    """One line, or nothing if the scene passed."""


@dataclass(frozen=True)
class Programme:
    """A file's scenes, and the rules to play them under."""

    document: Document
    game: Game
    scenes: list[object]

    def results(self) -> Iterator[Result]:
        for place, data in enumerate(self.scenes):
            given = data.get("name") if isinstance(data, dict) else None
            name = str(given or f"Scene {place + 1}")
            try:
                perform(self.game, read(Scene, data))
            except SceneError as error:
                yield Result(name, self._failure(place, name, error))
            else:
                yield Result(name)

    def _failure(self, place: int, name: str, error: SceneError) -> str:
        where = f"{self.document.name}:{self.document.line(('scenes', place, *error.route))}"
        heading = f"{where}: “{name}”"
        match error.route:
            case ("script", int(line), *_):
                heading += f", script line {line + 1}"
        return " ".join(f"{heading}: {error}".splitlines())


def load(path: Path, games: Mapping[str, Callable[[], Game]]) -> Programme:
    """Raises `FileError` if no scene could be played. `games` gives each game's rules by key."""
    document = read_yaml(path)
    if not isinstance(document.data, dict):
        raise document.error((), "A scene file is a mapping with “game” and “scenes”.")
    try:
        file = read(SceneFile, document.data)
        require_known(("game",), "game", file.game, games)
    except SceneError as error:
        raise document.error(error.route, str(error)) from error
    return Programme(document, games[file.game](), file.scenes)
