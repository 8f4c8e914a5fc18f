"""A package's documents, by what they are and by how they point at each other."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from django.utils.translation import gettext as _

from moves.importing.html import TooDeepError
from moves.importing.transcripts import Skipped

from .item import Item, Role, name_key
from .markup import Words, target_of
from .sheet_config import SheetConfig

T = TypeVar("T")


class BrokenError(Exception):
    """A document that can't be read. The message says why."""


class Library:
    def __init__(
        self, items: Sequence[Item], config: SheetConfig, labels: Mapping[str, str]
    ) -> None:
        self.config, self.labels = config, labels
        self.skipped: list[Skipped] = []
        self.warnings: list[str] = []
        self._roles: dict[Role, list[Item]] = defaultdict(list)
        self._held: dict[Item, list[Item]] = defaultdict(list)
        self._by_id: dict[str, list[Item]] = defaultdict(list)
        self._by_name: dict[str, list[Item]] = defaultdict(list)
        self._in_pack: dict[tuple[str, str], Item] = {}
        # What a pack holds comes before an actor's copy of it.
        for item in sorted(items, key=lambda item: item.holder is not None):
            if item.holder:
                self._held[item.holder].append(item)
            if item.holder and item.holder.role != "character":
                continue
            self._roles[item.role].append(item)
            self._by_id[item.id].append(item)
            for name in item.names:
                self._by_name[name].append(item)
            for key in (item.id, *item.names) if item.pack else ():
                self._in_pack.setdefault((item.pack.name if item.pack else "", key), item)
        self.names = {key: found[0].name for key, found in self._by_id.items() if key}
        self.names |= {
            original: item.name
            for item in items
            if (original := item.fields.part("flags").part("babele").text("originalName"))
        }

    def all(self, role: Role) -> list[Item]:
        return self._roles.get(role, [])

    def held_by(self, actor: Item) -> list[Item]:
        return self._held.get(actor, [])

    def find(self, address: str) -> Item | None:
        """By a UUID or a bare id. Ids are unique only within a pack, so the pack is tried first."""
        target = target_of(address)
        if not target:
            return None
        for pack in address.split(".")[1:3]:
            for key in (target, name_key(target)):
                if pack and (found := self._in_pack.get((pack, key))):
                    return found
        anywhere = self._by_id.get(target) or self._by_name.get(name_key(target))
        return anywhere[0] if anywhere else None

    def handle(self, item: Item) -> str:
        """Its id, with its pack's name if another document has the same."""
        if item.id and self._by_id[item.id][0] is not item:
            return f"{item.pack_label}.{item.name}.{item.id}"
        return item.id

    def words(self) -> Words:
        return Words(self.names, self.labels)

    def read(self, items: Iterable[Item], read: Callable[[Item], T]) -> Iterator[tuple[Item, T]]:
        """One broken document doesn't cost a package the rest. A loose move is refused."""
        for item in items:
            try:
                if not item.name:
                    is_move = item.role == "move"
                    why = _("This move has no “name”.") if is_move else _("It has no “name”.")
                    raise BrokenError(why)
                yield item, read(item)
            except TooDeepError:
                self.skip(item, _("The HTML of “%s” is nested too deeply.") % item.name)
            except OverflowError as error:
                self.skip(item, f"{item.name}: {error}")
            except BrokenError as error:
                self.skip(item, str(error))

    def skip(self, item: Item, why: str) -> None:
        if item.is_loose and item.role == "move":
            raise item.error(why)
        self.skipped.append(Skipped(file=item.place, why=why))
