"""What an import adds to a game, gathered so that the game is copied once and not for each."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.utils.text import capfirst

from moves.engine import rules
from moves.importing.text import Vocabulary
from moves.importing.text.vocabulary import bare
from moves.names import is_blank

from .keys import COLLECTIONS, Keys


class Additions:
    def __init__(self, base: rules.Game, keys: Keys) -> None:
        self.base, self.keys, self.in_base = base, keys, Vocabulary(base)
        self.added: dict[str, dict[str, Any]] = {name: {} for name in COLLECTIONS}
        self.settings: dict[str, Any] = {}
        self.warnings: list[str] = []
        self._playbooks: dict[str, str] = {}

    def add(self, collection: str, part: Any) -> str:
        self.added[collection][part.key] = part
        return str(part.key)

    def every(self, collection: str) -> list[Any]:
        return [*getattr(self.base, collection), *self.added[collection].values()]

    def namesake(self, collection: str, label: str, name: str = "") -> Any:
        """The game's own part with this label, unless the source's `name` came earlier."""

        def by_name() -> dict[str, Any]:
            parts = getattr(self.base, collection)[::-1]
            return {bare(rules.name_of(part)): part for part in parts}

        if self.keys.came_earlier(collection, name or bare(label)):
            return None
        return self.in_base.once(("namesakes", collection), by_name).get(bare(label))

    def playbook(self, name: str) -> str:
        if is_blank(name):
            return ""
        if (known := bare(name)) not in self._playbooks:
            if had := self.namesake("playbooks", name):
                self._playbooks[known] = had.key
            else:
                new = rules.Playbook(key=self.keys.of("playbooks", known), label=capfirst(name))
                self._playbooks[known] = self.add("playbooks", new)
        return self._playbooks[known]

    def playbook_label(self, key: str) -> str:
        new = self.added["playbooks"].get(key)
        return str(new.label) if new else rules.label_of(self.base.playbooks, key)

    def playbook_keys(self, names: Iterable[str]) -> list[str]:
        """Only of those that there are."""
        return [self._playbooks[bare(name)] for name in names if bare(name) in self._playbooks]

    def game(self, moves: Sequence[rules.Move]) -> rules.Game:
        grown = {name: self.every(name) for name in COLLECTIONS}
        grown["moves"][len(self.base.moves) : len(self.base.moves)] = moves
        return self.base.but(**grown, **self.settings)
