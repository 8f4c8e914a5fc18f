"""Where the parts of a game gather while its Datasworn files are read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from moves.engine import rules
from moves.importing.assembling.keys import Keys
from moves.keys import free_key

from .models.moves import Move
from .models.oracles import Row
from .models.package import Package


class Bench:
    def __init__(self, packages: Sequence[Package], host: rules.Game, keys: Keys) -> None:
        self.packages = packages
        """A ruleset comes before its expansions."""
        self.host = host
        """The game that they join, which for an expansion may hold its ruleset."""
        self.added = defaultdict[str, dict[str, Any]](dict)
        """By the name of a game's collection, and then by key."""
        self.settings: dict[str, Any] = {}
        self.creation: list[dict[str, Any]] = []
        """Steps that a new character goes through."""
        self.left = defaultdict[str, list[str]](list)
        """By a move's key: its words that bear on a sheet, and that the table has to carry out."""
        self.warnings: list[str] = []
        self.sources: dict[str, Move] = {}
        """By key: the moves that are to be built."""
        self.rows: dict[str, Sequence[Row]] = {}
        """By a table's key, as the file has them."""
        self.shared: set[str] = set()
        """The keys of the meters and impacts that change for every character at once."""
        self._keys = keys
        self._ids = defaultdict[str, dict[str, str]](dict)

    def key(self, collection: str, source_id: str, label: str) -> str:
        """A free key made from the label, which the same id gets again in every update."""
        key = self._ids[collection][source_id] = self._keys.of(collection, source_id, label)
        return key

    def share(self, collection: str, source_id: str, key: str) -> str:
        """The id is to mean a part that the host has."""
        self._ids[collection][source_id] = key
        return key

    def key_of(self, collection: str, source_id: str, *, may_guess: bool = True) -> str:
        """Of the part that an id names, here or in the host. Blank if there is none."""
        if known := self._ids[collection].get(source_id):
            return known
        guess = free_key(source_id.rpartition("/")[2].replace("_", "-"), ())
        return guess if may_guess and self.host.part(collection, guess) else ""

    def id_of(self, collection: str, key: str) -> str:
        return next((each for each, known in self._ids[collection].items() if known == key), "")

    def keys_like(self, collection: str, wildcard: str, *, may_guess: bool = True) -> list[str]:
        """Of the parts that an id such as `*/moves/suffer/*` names."""
        found = [key for each, key in self._ids[collection].items() if fnmatchcase(each, wildcard)]
        return found or list(filter(None, [self.key_of(collection, wildcard, may_guess=may_guess)]))

    def add(self, collection: str, part: Any) -> None:
        self.added[collection][part.key] = part

    def offer(self, collection: str, part: Any) -> None:
        """Adds it, unless one of its key is there already."""
        if not self.part(collection, part.key):
            self.add(collection, part)

    def move_name(self, key: str) -> str:
        return str(getattr(self.part("moves", key), "name", key))

    def part(self, collection: str, key: str) -> Any:
        return self.added[collection].get(key) or self.host.part(collection, key)

    def every(self, collection: str) -> Iterator[Any]:
        added = self.added[collection]
        yield from (part for part in getattr(self.host, collection) if part.key not in added)
        yield from added.values()


def key_for(name: str) -> str:
    """Of a stat, a meter, an impact or a special track, from its key in the file's `rules`."""
    return name.replace("_", "-")
