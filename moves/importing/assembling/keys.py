"""Keys for what an import adds. A piece keeps its key from one version of a source to the next."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from moves.engine import rules
from moves.keys import free_key

COLLECTIONS = (
    *("stats", "tracks", "conditions", "fields", "modifiers", "guides"),
    *("playbooks", "tie_kinds", "ranks", "progress_lists", "items", "moves", "npcs", "tables"),
)


class Keys:
    def __init__(self, game: rules.Game, earlier: Mapping[str, str] | None = None) -> None:
        self.given = dict(earlier or {})
        self._earlier = frozenset(self.given)
        self._taken = defaultdict[str, set[str]](set)
        self._tried, self._seen = Counter[tuple[str, str]](), Counter[tuple[str, str]]()
        for collection in COLLECTIONS:
            self._taken[collection] |= {part.key for part in getattr(game, collection)}
        self._taken["tie_kinds"] |= {tie.key for tie in game.every_tie}
        for name, key in self.given.items():
            self._taken[name.partition(":")[0]].add(key)

    def came_earlier(self, collection: str, name: str) -> bool:
        return f"{collection}:{name}" in self._earlier

    def of(self, collection: str, name: str, label: str = "") -> str:
        """`name` is what the source knows the piece by. Its key is made from the `label`."""
        if (known := f"{collection}:{name}") not in self.given:
            self.given[known] = self._free(collection, free_key(label or name, ()))
        return self.given[known]

    def distinct(self, collection: str, name: str) -> str:
        """Tells apart pieces that the source calls the same, by the order that they come in."""
        self._seen[collection, name] += 1
        count = self._seen[collection, name]
        return name if count == 1 else f"{name}#{count}"

    def _free(self, collection: str, stem: str) -> str:
        key, taken = stem, self._taken[collection]
        while key in taken:
            self._tried[collection, stem] += 1
            key = f"{stem}-{self._tried[collection, stem] + 1}"
        taken.add(key)
        return key
