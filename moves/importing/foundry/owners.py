"""Which playbooks have each move, and whether they start with it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations

from django.utils.translation import gettext as _

from .item import Item, count, label_of, name_key
from .library import Library
from .markup import links_in
from .offers import Offer, offers_of

_BASIC = re.compile(r"basic|common|general|universal")
_FOR_ALL = re.compile(rf"{_BASIC.pattern}|special|peripheral")
_OWNED = re.compile(r"playbook|class")
_STARTING = re.compile(r"start|core|initial")
_LATER = re.compile(r"advanc|growth|improve")
_WORD_FOR_MOVES = re.compile(r"^moves?\b[\s:-]*|[\s:-]*\bmoves?$", re.IGNORECASE)
_WORDS_IN_TITLES = re.compile(r"moves?|bonds|playbook|class|starting|core|advanced|of|for|the|\d+")
_MOST_TITLE_WORDS = 10

Shelf = tuple[str, ...]
"""A pack, and any folders within it."""


@dataclass(eq=False)
class Owner:
    """A playbook. It has no item if only its moves name it."""

    name: str
    item: Item | None = None
    offers: list[Offer] = field(default_factory=list)
    moves: dict[Item, bool | None] = field(default_factory=dict)
    """Whether it starts with each. `None` if nothing says."""


def shelves_of(item: Item) -> list[Shelf]:
    """Those that it lies on, the narrowest first."""
    path = (str(item.loose_pack) if item.is_loose else item.pack_label, *item.folders)
    return [path[:end] for end in range(len(path), 0, -1)]


class Owners:
    def __init__(self, library: Library, moves: Sequence[Item]) -> None:
        self.library, self.config = library, library.config
        self.all: list[Owner] = []
        self._named: dict[str, Owner] = {}
        self._shelved: dict[Shelf, set[Owner]] = defaultdict(set)
        self._offered: dict[Item, dict[Owner, bool]] = defaultdict(dict)
        self._linked: dict[Item, set[Owner]] = defaultdict(set)
        for item in library.all("playbook"):
            if not item.names or item.names[0] not in self._named:
                self._add(item)
            elif item.holder is None:
                library.skip(item, _("An earlier playbook has the same name."))
        self._has_items = bool(self.all)
        self._homes = self._named_shelves([*moves, *library.all("bond")])
        # An item of a module's own type, such as a second class, hands out the moves it links to.
        self._handed_out = {
            library.find(address)
            for item in library.all("item")
            for address in links_in(item.system.text("description"))
        }
        self._listing = {owner for move in moves for owner in self._offered.get(move, ())}
        self._kinds: dict[Shelf, Counter[str]] = defaultdict(Counter)
        for move in moves:
            for shelf in shelves_of(move):
                self._kinds[shelf][move.system.text("moveType").lower()] += 1
        self._mixed = {
            shelf for shelf, kinds in self._kinds.items() if any(map(self._is_basic, kinds))
        }
        self._is_one_shelf = sum(len(shelf) == 1 for shelf in self._kinds) == 1

    def _add(self, item: Item) -> None:
        if not item.name:
            self.library.skip(item, _("It has no “name”."))
            return
        owner = Owner(item.name, item, offers_of(item, self.library))
        self.all.append(owner)
        for name in item.names:
            self._named.setdefault(name, owner)
        for shelf in shelves_of(item) if item.holder is None else ():
            self._shelved[shelf].add(owner)
        for offer in owner.offers:
            for offered in offer.items:
                starts = offer.picks is None and not offer.advances
                self._offered[offered][owner] = starts or self._offered[offered].get(owner, False)
        for address in links_in(item.system.text("description")):
            if linked := self.library.find(address):
                self._linked[linked].add(owner)

    def kind(self, move: Item) -> str:
        """Its `moveType`. One that was left blank in a package is taken to be its neighbours'."""
        kind = move.system.text("moveType").lower()
        if kind or move.is_loose:
            return kind
        return self._kinds[shelves_of(move)[0]].most_common(1)[0][0]

    def _is_owned(self, kind: str) -> bool:
        return kind in self.config.owned or bool(_OWNED.search(kind))

    def _is_basic(self, kind: str) -> bool:
        is_given = kind in self.config.starting or bool(_BASIC.search(kind))
        return is_given and not self._is_owned(kind)

    def is_for_all(self, kind: str) -> bool:
        return self._is_basic(kind) or (bool(_FOR_ALL.search(kind)) and not self._is_owned(kind))

    def of(self, move: Item) -> dict[Owner, bool | None]:
        """Its owners, its home first, each with whether it starts with the move."""
        kind, offered = self.kind(move), self._offered.get(move, {})
        if not self._is_basic(kind):
            home = self.home(move) or (None if offered else self._unlisted(move, kind))
        elif kind in self.config.starting or len(self.all) == 1:
            return {}
        else:
            # A new move's type is basic until somebody changes it.
            home = next(filter(None, map(self._homes.get, shelves_of(move))), None)
        return ({home: self._starts(move, home, kind)} if home else {}) | offered

    def home(self, item: Item) -> Owner | None:
        """The playbook that its own fields name, or else its folder or its pack."""
        if stated := self._stated(item):
            return stated
        is_owned = self._is_owned(item.system.text("moveType").lower())
        for shelf in shelves_of(item):
            if shelf in self._homes:
                return self._homes[shelf]
            is_pack = len(shelf) == 1
            beside = self._shelved.get(shelf, set())
            is_own = shelf not in self._mixed and not (is_pack and self._is_one_shelf)
            if len(beside) == 1 and (is_owned or is_own):
                return next(iter(beside))
        return None

    def _stated(self, item: Item) -> Owner | None:
        names = [item.system.text("class"), item.system.text("playbook")]
        if actor := item.holder:
            sheet = actor.system
            held = (each.name for each in self.library.held_by(actor) if each.role == "playbook")
            details = (sheet.part("details").text(key) for key in ("playbook", "class"))
            if not self.is_for_all(item.system.text("moveType").lower()):
                names += [*held, sheet.part("playbook").text("name"), *details, actor.name]
        names = [name for name in names if name_key(name)]
        known = next(filter(None, (self._named.get(name_key(name)) for name in names)), None)
        if known or not names or item.role != "move":
            return known
        return None if item in self._offered else self._invent(label_of(names[0]))

    def _titled(self, item: Item) -> Iterator[tuple[Shelf, Owner, str]]:
        """Its shelves that have a playbook's name in their titles, each with the other words."""
        for shelf in shelves_of(item):
            pack = (item.pack_label, item.pack.name if item.pack else "")
            for title in pack if len(shelf) == 1 else shelf[-1:]:
                words = name_key(title).split()[:_MOST_TITLE_WORDS]
                # The longest name counts, since one playbook's may hold another's.
                runs = sorted(combinations(range(len(words) + 1), 2), key=lambda r: r[0] - r[1])
                for start, end in runs:
                    name = " ".join(words[start:end])
                    if owner := self._named.get(name) or self._named.get(name.removesuffix("s")):
                        yield shelf, owner, " ".join((*words[:start], *words[end:]))
                        break

    def _named_shelves(self, items: Iterable[Item]) -> dict[Shelf, Owner]:
        """The other words must be a pattern, or a title could name anything after a playbook."""
        samples = {shelves_of(item)[0]: item for item in items}.values()
        titled = [found for item in samples for found in self._titled(item)]
        uses = Counter(rest for rest, _owner in {(rest, owner) for _shelf, owner, rest in titled})
        return {
            shelf: owner
            for shelf, owner, rest in reversed(titled)
            if uses[rest] > 1 or all(map(_WORDS_IN_TITLES.fullmatch, rest.split()))
        }

    def _unlisted(self, move: Item, kind: str) -> Owner | None:
        if self.is_for_all(kind):
            return None
        linked = self._linked.get(move, set())
        is_class_move = self._is_owned(kind) or _STARTING.search(kind) or _LATER.search(kind)
        if len(linked) == 1 and (is_class_move or shelves_of(move)[0] not in self._mixed):
            return next(iter(linked))
        if self._has_items or not self._is_owned(kind):
            return None
        titles = [*([] if self._is_one_shelf else [move.pack_label]), *move.folders]
        names = (_WORD_FOR_MOVES.sub("", title) for title in reversed(titles))
        name = next((name for name in names if not _is_generic(name)), "")
        return self._invent(name) if name else None

    def _invent(self, name: str) -> Owner:
        if name_key(name) not in self._named:
            self.all.append(Owner(name))
            self._named[name_key(name)] = self.all[-1]
        return self._named[name_key(name)]

    def _starts(self, move: Item, owner: Owner, kind: str) -> bool | None:
        if count(move.system, "requiresLevel") > 1 or move.system.text("requiresMove"):
            return False
        if _LATER.search(kind) or owner in self._listing:
            return False
        is_starting = _STARTING.search(kind) or self.is_for_all(kind)
        return True if is_starting or owner.item is None else None

    def is_taken(self, move: Item) -> bool:
        """Of a move that no playbook owns: whether it has to be learned or given."""
        kind = self.kind(move)
        if count(move.system, "requiresLevel") > 1:
            return True
        if not kind or self.is_for_all(kind):
            return False
        is_unclaimed = bool(self.all) and self._is_owned(kind)
        return bool(self.config.starting) or is_unclaimed or move in self._handed_out


def _is_generic(title: str) -> bool:
    key = name_key(title)
    return not key or any(kind.match(key) for kind in (_OWNED, _STARTING, _LATER, _FOR_ALL))


def alternatives(owner: Owner) -> Iterator[list[Item]]:
    """Starting moves that share a `moveGroup`, of which a new character takes one."""
    groups: dict[str, list[Item]] = defaultdict(list)
    for move, starts in owner.moves.items():
        if starts is not False and (group := move.system.text("moveGroup")):
            groups[group].append(move)
    return (group for group in groups.values() if len(group) > 1)
