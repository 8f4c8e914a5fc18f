"""The lists of moves and gear that a playbook grants, or lets a player pick from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.importing.text.choices import find_cue
from moves.importing.text.spelling import plain

from .item import Item, count, members, parts
from .library import Library
from .parsing import Fields, text_of

_GIVEN = re.compile(r"\bstart(?:s|ing)?\b|\byou (?:have|carry|get)\b", re.IGNORECASE)
_CHOOSING = re.compile(r"\b(?:choose|pick|select)\b", re.IGNORECASE)
# Then a pick of one may take several items.
_IN_BUNDLES = re.compile(r"\b(?:groups?|together|sets?|bundles?)\b|\[[^\[\]]*,", re.IGNORECASE)


@dataclass(frozen=True)
class Offer:
    words: str
    items: tuple[Item, ...]
    picks: tuple[int, int] | None = None
    """The least and the most. With `None`, all are granted."""
    advances: int = 0
    """How many it takes before the offer is made."""


def offers_of(playbook: Item, library: Library) -> list[Offer]:
    offers = [
        offer
        for choices in parts(playbook.system.get("choiceSets"))
        for offer in _choice_set(playbook, choices, library)
    ]
    for group in parts(playbook.system.get("equipment")):
        found = (_found(playbook, text_of(each), library) for each in members(group.get("items")))
        items = tuple(dict.fromkeys(filter(None, found)))
        words, is_single = library.words().label(group.text("label")), group.text("mode") == "radio"
        is_given = not is_single and _GIVEN.search(words) and not _CHOOSING.search(words)
        picks = None if is_given else picks_in(words, len(items), is_single=is_single)
        offers.append(Offer(words, items, picks))
    return [offer for offer in offers if offer.items]


def _choice_set(playbook: Item, choices: Fields, library: Library) -> Iterator[Offer]:
    """As the PbtA system has it: `grantOn` 0 grants the whole set, and any other asks."""
    label = library.words().label
    words = titled(label(choices.text("title")), plain(label(choices.text("desc"))))
    asks = bool(count(choices, "grantOn"))
    if choices.get("grantOn") is None:
        asks = choices.text("type") == "single" or bool(_CHOOSING.search(words))
    stages: dict[tuple[int, bool], list[Item]] = {}
    for choice in parts(choices.get("choices")):
        if item := _found(playbook, choice.text("uuid"), library):
            advances = max(count(choices, "advancement"), count(choice, "advancement"))
            is_granted = choice.get("granted") is True
            stage = (0, False) if is_granted else (advances, asks)
            stages.setdefault(stage, []).append(item)
    for (advances, is_picked), listed in stages.items():
        items = tuple(dict.fromkeys(listed))
        picks = picks_in(words, len(items), is_single=choices.text("type") == "single")
        yield Offer(words, items, picks if is_picked else None, advances)


def titled(title: str, about: str) -> str:
    stop = "" if title.endswith((".", ":", "?", "!", "…")) else ":"
    return f"{title}{stop} {about}" if title and about else title or about


def _found(playbook: Item, address: str, library: Library) -> Item | None:
    item = library.find(address)
    if address and item is None:
        message = _("“%s” offers something that isn't in these files, which was left out.")
        library.warnings.append(message % playbook.name)
    return item


def picks_in(words: str, among: int, *, is_single: bool = False) -> tuple[int, int]:
    """Foundry counts no ticks, so only the words can set a limit."""
    if is_single:
        return 1, 1
    cue = find_cue(words)
    if cue is None or _IN_BUNDLES.search(words):
        return (1 if _CHOOSING.search(words) else 0), among
    least, most = (among if end is None else min(end, among) for end in (cue.least, cue.most))
    return least, max(most, 1)
