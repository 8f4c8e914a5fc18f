"""What an ability does to other moves, as hooks on them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules

from .ability_words import Understood, passages, understood
from .bench import Bench, key_for
from .customs import CUSTOMS
from .markup import LINK, plain
from .models.assets import Ability, Asset, MoveEnhancement
from .models.moves import RollOption, TriggerCondition

_MOVES_ALONE = re.compile(r"when you (?:(?P<own_move>perform this ritual)|@(?:,? or @|, @)*),")
"""An occasion that names its moves and no circumstance."""
_ROLLED_WITH = re.compile(r"(?<!add )(?<!take )\+[a-z]")
_TOLD_TO_ROLL = re.compile(r"\broll \+|\(instead of \+?[a-z]")
_QUALITIES = ("success", "mixed", "miss")


@dataclass
class HookMaker:
    bench: Bench
    asset: Asset
    others: Sequence[Asset]
    roll_types: dict[str, str]
    """Of every move that can be enhanced, by its key."""
    disablers: Sequence[str]

    def hooks(self, ability: Ability, name: str) -> Iterator[rules.Move]:
        """One for each passage that bears on a roll. The caller gives each its key."""
        hosted = [(each, self._hosts(each)) for each in ability.enhance_moves if _is_own_roll(each)]
        every = passages(ability.text)
        for passage, meant in zip(every, self._meant(every, hosted), strict=True):
            if hosts := list(dict.fromkeys(key for _each, keys in meant for key in keys)):
                yield self._hook(name, passage, [each for each, _keys in meant], hosts)

    def _hosts(self, enhancement: MoveEnhancement) -> list[str]:
        named = (self.bench.keys_like("moves", each) for each in enhancement.enhances or ())
        keys = [key for each in named for key in each] if enhancement.enhances else self.roll_types
        return [key for key in keys if self.roll_types.get(key) == enhancement.roll_type]

    def _meant(
        self, every: list[str], hosted: list[tuple[MoveEnhancement, list[str]]]
    ) -> list[list[tuple[MoveEnhancement, list[str]]]]:
        """For each passage, the enhancements that it tells of, with the moves that it means."""
        names = [self._linked(passage) for passage in every]
        meant: list[list[tuple[MoveEnhancement, list[str]]]] = [[] for _passage in every]
        for enhancement, keys in hosted:
            told = [at for at, own in enumerate(names) if enhancement.enhances and own & set(keys)]
            for at in told:
                meant[at].append((enhancement, [key for key in keys if _stem(key) in names[at]]))
            unlinked = [at for at, own in enumerate(names) if not own and _is_occasion(every[at])]
            if not told and (len(every) == 1 or len(unlinked) == 1):
                meant[unlinked[0] if unlinked else 0].append((enhancement, keys))
        return meant

    def _linked(self, passage: str) -> set[str]:
        """The moves that its first sentence links to. A later one's are only what follows."""
        first = re.split(r"(?<=[.!?])\s", passage, maxsplit=1)[0]
        keys = (self.bench.key_of("moves", link[2]) for link in LINK.finditer(first))
        return {_stem(key) for key in keys if key}

    def _hook(
        self, name: str, passage: str, enhancements: list[MoveEnhancement], hosts: list[str]
    ) -> rules.Move:
        conditions = [c for e in enhancements if e.trigger for c in e.trigger.conditions or ()]
        # Options with no method say which rolls it is for, unless the words say to roll them.
        offers = [each for each in conditions if each.method or _TOLD_TO_ROLL.search(passage)]
        swap = self._swap(offers) if _ROLLED_WITH.search(passage) else None
        fights = getattr(
            self.bench.part("progress_lists", key_for(CUSTOMS.fights.lower())), "key", ""
        )
        read = understood(passage, name, self._track_named, swaps=bool(swap), fights=fights)
        for step in (step for steps in read.runs.values() for step in steps):
            if step["kind"] == "track" and step["track"] in self.bench.shared:
                step["who"] = "everyone"
        needs = [{"kind": "need", "unmarked": key} for key in self.disablers]
        left = _("Not applied, so do this by hand: %s") % read.left
        reminder = [{"kind": "note", "text": left}] if read.left else []
        return rules.Move(key="unkeyed", name=name, use="hook", trigger=plain(passage)).but(
            hooks_onto=hosts,
            always=not swap and self._is_automatic(passage, read),
            start=[*needs, *filter(None, [swap]), *read.runs["start"], *reminder],
            hit=read.runs["hit"],
            outcomes=[
                {"key": key, "steps": read.runs[key]} for key in _QUALITIES if read.runs[key]
            ],
        )

    @property
    def _carriers(self) -> list[Asset]:
        return [each for each in self.others if _carries(each, self.asset)]

    def _is_automatic(self, passage: str, read: Understood) -> bool:
        """It needs no tick if it names no circumstance, and all of it is carried out."""
        opening = _MOVES_ALONE.match(LINK.sub("@", passage).casefold())
        if not opening or read.left or self.asset.requirement:
            return False
        # A vehicle, a part of one or a companion may be somewhere else.
        has_a_meter = any(e.field_type == "condition_meter" for e in self.asset.controls.values())
        if (has_a_meter or self._carriers) and not opening["own_move"]:
            return False
        return opening[0].count(",") == read.occasion.count(",")

    def _track_named(self, words: str) -> str:
        """Of a name with any words that say whose it is, such as “your otter's pluck”.

        The asset's own meter comes first, and then its carrier's. If the sheet has the name too,
        only an owner makes it clear.
        """
        *whose, name = words.split()
        ids = (f"{each.id}/{name}" for each in (self.asset, *self._carriers))
        keys = (self.bench.key_of("tracks", each, may_guess=False) for each in ids)
        own = next(filter(None, keys), "")
        usual = name if self.bench.part("tracks", name) else ""
        if whose:
            return usual or own if whose == ["your"] else own
        return "" if own and usual not in ("", own) else own or usual

    def _swap(self, conditions: list[TriggerCondition]) -> dict[str, Any] | None:
        """The step that says what is rolled instead. Given a choice, anyone takes the highest."""
        options = [option for each in conditions for option in each.roll_options or ()]
        if options and options[0].using == "asset_option":
            key = self.bench.key_of("fields", f"{self.asset.id}/{options[0].option}")
            is_a_stat = key and self.bench.part("fields", key).kind == "entries"
            return {"kind": "rate", "field": key} if is_a_stat else None
        keys = list(dict.fromkeys(key for option in options for key in self._rated(option)))
        lowest = any(each.method == "lowest" for each in conditions)
        return (
            {"kind": "rate", "rating": "lowest" if lowest else "highest", "of": keys}
            if keys
            else None
        )

    def _rated(self, option: RollOption) -> list[str]:
        if name := key_for(option.stat or option.condition_meter or ""):
            return (
                [name] if self.bench.part("stats", name) or self.bench.part("tracks", name) else []
            )
        owners = option.assets or (self.asset.id,)
        if option.using == "attached_asset_control":
            owners = tuple(each.id for each in self._carriers)
        like = (self.bench.keys_like("tracks", f"{each}/{option.control}") for each in owners)
        return [key for keys in like for key in keys]


def _stem(key: str) -> str:
    """Moves of one name differ only by a number at the end of their keys."""
    return re.sub(r"-\d+$", "", key)


def _carries(carrier: Asset, asset: Asset) -> bool:
    wildcards = carrier.attachments.assets if carrier.attachments else ()
    return any(fnmatchcase(asset.id, each) for each in wildcards)


def _is_own_roll(enhancement: MoveEnhancement) -> bool:
    conditions = (enhancement.trigger.conditions or ()) if enhancement.trigger else ()
    is_an_allys = conditions and all(each.by and not each.by.player for each in conditions)
    return enhancement.roll_type != "no_roll" and not is_an_allys


def _is_occasion(passage: str) -> bool:
    return "when you" in passage.casefold()
