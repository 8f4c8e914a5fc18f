"""The players' moves of a package: each of them once, with its place in the game."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _

from moves.importing.progress import Progress
from moves.importing.text.spelling import plain
from moves.importing.transcripts import ReadMove, ReadStat

from .item import Item, count, label_of, name_key
from .library import BrokenError, Library
from .markup import bare
from .move import read_item_move
from .offers import Offer
from .owners import Owner, Owners, alternatives
from .parsing import text_of
from .rolls import stat_named_by
from .sheet_config import SheetConfig

_FOR_THE_GM = re.compile(
    r"(gm|mc|dm|keeper|npc|monster|threat)s?(?: (?:moves?|reactions?|principles?|agendas?))?"
)
_NOTES = re.compile(r"(?:rules?|references?|notes?|tags?|glossary|principles?|agendas?)")
_TRIGGER = re.compile(r"\b(?:When|Whenever|At the (?:start|end) of)\b")
_PREREQUISITE = re.compile(r"^\W{0,4}(requires|replaces)\W{1,6}(\w[^\n]{0,80})$", re.I | re.M)
# With fewer than this, the stats that the moves' fields name may be only some of the game's.
_FEWEST_STATS = 3


def is_for_players(move: Item, playbooks: Collection[str]) -> bool:
    """Modules keep the GM's moves, and notes on the rules, as moves too."""
    if move.system.text("actorType").lower() == "npc":
        return False
    if move.system.text("rollType"):
        return True
    kind = name_key(move.system.text("moveType"))
    shelves = [*move.folders, *([] if move.is_loose else [move.pack_label])]
    keys = [kind, *([] if kind in {"playbook", "class", "basic"} else map(name_key, shelves))]
    # A playbook can share its name with a word for the GM.
    if any((gm := _FOR_THE_GM.fullmatch(key)) and gm[1] not in playbooks for key in keys):
        return False
    is_triggered = _TRIGGER.search(move.system.text("description"))
    return bool(is_triggered) or not any(map(_NOTES.fullmatch, keys))


def _likeness(move: Item) -> tuple[object, ...]:
    system = move.system
    results = map(text_of, system.part("moveResults").given.values())
    texts = (system.text("description"), system.text("choices"), *sorted(map(bare, results)))
    rules = (system.text(key).lower() for key in ("moveType", "rollType", "requiresMove"))
    numbers = (system.number(key) or 0 for key in ("requiresLevel", "rollMod", "uses"))
    return (name_key(move.name) or move.name, "".join(map(bare, texts)), *rules, *numbers)


class Roster:
    def __init__(self, library: Library, progress: Progress) -> None:
        self.library = library
        playbooks = {name for playbook in library.all("playbook") for name in playbook.names}
        items = [move for move in library.all("move") if is_for_players(move, playbooks)]
        self.owners = Owners(library, items)
        self.original = _originals(items)
        """For each copy of a move, the one that is read."""
        self._config = _with_stats(library.config, items)
        self._is_spread = len({move.pack_label for move in items}) > 1
        folders = {(move.pack_label, move.folders[-1]) for move in items if move.folders}
        self._packs_with = Counter(folder for _pack, folder in folders)
        distinct = list(dict.fromkeys(self.original.values()))
        read: dict[Item, ReadMove] = {}
        for item, move in library.read(distinct, self._read):
            progress(_("Reading moves"), len(read), len(distinct))
            read[item] = move
        self._owned: dict[Item, list[Owner]] = defaultdict(list)
        self._everyones: set[Item] = set()
        self._share_out([item for item in items if self.original[item] in read])
        self._named: dict[str, list[Item]] = defaultdict(list)
        for item in read:
            for name in item.names:
                self._named[name].append(item)
        self.moves = {item: self._placed(item, move) for item, move in read.items()}

    def _read(self, item: Item) -> ReadMove:
        if not isinstance(item.fields.get("system") or item.fields.get("data"), dict):
            raise BrokenError(_("“%s” has no “system” or “data” with its rules.") % item.name)
        return read_item_move(item.name, item.system, self.library.names, self._config)

    def _share_out(self, items: Sequence[Item]) -> None:
        claims: dict[Item, dict[Owner, bool | None]] = defaultdict(dict)
        common = set()
        for item in items:
            original = self.original[item]
            # A ready character's copy says who has the move only if no pack does.
            if item.holder and not original.holder and claims[original]:
                continue
            found = self.owners.of(item)
            if not found and self.owners.is_for_all(self.owners.kind(item)):
                common.add(original)
            for owner, starts in found.items():
                claims[original][owner] = claims[original].get(owner) or starts
        for move, owners in claims.items():
            if len(owners) == len(self.owners.all) > 1 and all(owners.values()):
                self._everyones.add(move)
            elif move not in common:
                self._owned[move] = list(owners)
                for owner, starts in owners.items():
                    owner.moves[move] = starts
        for owner in self.owners.all:
            for group in list(alternatives(owner)):
                owner.offers.append(Offer(_("Which move do you start with?"), (*group,), (1, 1)))
                owner.moves |= dict.fromkeys(group, False)

    def _placed(self, item: Item, move: ReadMove) -> ReadMove:
        home = next(iter(self._owned[item]), None)
        level = count(item.system, "requiresLevel")
        stated = {"requires": item.system.text("requiresMove"), "replaces": ""}
        stated |= {word.lower(): plain(name) for word, name in _PREREQUISITE.findall(move.text)}
        needs = {word: self._name_of(name, home) for word, name in stated.items()}
        warnings = list(move.warnings)
        if (wanted := item.system.text("requiresMove")) and not any(needs.values()):
            warnings.append(_("It requires “%s”, which isn't among these moves.") % wanted)
        taken = not home.moves[item] if home else self.owners.is_taken(item)
        taken = taken and item not in self._everyones
        return move.but(
            id=self.library.handle(item),
            place=item.place,
            group=self._group(item, home),
            playbook=home.name if home else "",
            taken=taken or bool(needs["replaces"]),
            requires="" if needs["requires"] == needs["replaces"] else needs["requires"],
            replaces=needs["replaces"],
            least_level=level if level > 1 else 0,
            uses=count(item.system, "uses") or move.uses,
            warnings=warnings,
        )

    def _name_of(self, name: str, home: Owner | None) -> str:
        found = self._named.get(name_key(name), [])
        own = (move for move in found if home and move in home.moves)
        return next(own, found[0]).name if found else ""

    def _group(self, item: Item, home: Owner | None) -> str:
        kind = self.owners.kind(item)
        written = item.system.text("moveType") or kind
        group = self.library.config.groups.get(kind) or label_of(written)
        if home:
            return group
        shelf = item.folders[-1] if item.folders else ""
        is_own_shelf = item.is_loose or not kind or self.owners.is_taken(item)
        is_vague = _says(shelf, kind, group) or self._packs_with[shelf] > 1
        if self._is_spread and is_own_shelf and (not shelf or is_vague):
            shelf = item.pack_label
        if not shelf or _says(shelf, kind, group):
            return group
        return f"{shelf}: {group}" if group else shelf


def _says(shelf: str, kind: str, group: str) -> bool:
    return any(word and name_key(word) in name_key(shelf) for word in (kind, group))


def _originals(items: Sequence[Item]) -> dict[Item, Item]:
    """An actor's move is a copy of any with its name, since players write on theirs."""
    alike: dict[tuple[object, ...], Item] = {}
    named: dict[str, Item] = {}
    originals = {}
    for item in items:
        copied = named.get(name_key(item.name)) if item.holder else None
        originals[item] = copied or alike.setdefault(_likeness(item), item)
        named.setdefault(name_key(item.name), originals[item])
    return originals


def _with_stats(config: SheetConfig, moves: Sequence[Item]) -> SheetConfig:
    """With no sheet, a package's stats are those that its moves' fields roll."""
    keys = {stat_named_by(move.system).lower() for move in moves if not move.is_loose} - {""}
    if config.transcript.stats or len(keys) < _FEWEST_STATS:
        return config
    stats = [ReadStat(key=key, label=key) for key in sorted(keys)]
    return replace(config, transcript=config.transcript.but(stats=stats))
