"""A character's colour and likeness, which go wherever their name does."""

from collections import Counter
from collections.abc import Collection, Iterable
from string import digits
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import pgettext_lazy

COLOUR_NAMES = {
    "coral": pgettext_lazy("colour", "Coral"),
    "sky": pgettext_lazy("colour", "Sky"),
    "gold": pgettext_lazy("colour", "Gold"),
    "orchid": pgettext_lazy("colour", "Orchid"),
    "mint": pgettext_lazy("colour", "Mint"),
    "rose": pgettext_lazy("colour", "Rose"),
    "lime": pgettext_lazy("colour", "Lime"),
    "iris": pgettext_lazy("colour", "Iris"),
    "teal": pgettext_lazy("colour", "Teal"),
    "sand": pgettext_lazy("colour", "Sand"),
    "slate": pgettext_lazy("colour", "Slate"),
}
"""Each is a class `tint-<colour>` in `faces.css`, legible in both themes."""
EMBLEM_NAMES = {
    "sword": pgettext_lazy("emblem", "Sword"),
    "moon": pgettext_lazy("emblem", "Moon"),
    "sun": pgettext_lazy("emblem", "Sun"),
    "moth": pgettext_lazy("emblem", "Moth"),
    "flame": pgettext_lazy("emblem", "Flame"),
    "key": pgettext_lazy("emblem", "Key"),
    "leaf": pgettext_lazy("emblem", "Leaf"),
    "eye": pgettext_lazy("emblem", "Eye"),
    "bolt": pgettext_lazy("emblem", "Bolt"),
    "anchor": pgettext_lazy("emblem", "Anchor"),
    "crown": pgettext_lazy("emblem", "Crown"),
    "feather": pgettext_lazy("emblem", "Feather"),
    "star": pgettext_lazy("emblem", "Star"),
    "tower": pgettext_lazy("emblem", "Tower"),
    "wave": pgettext_lazy("emblem", "Wave"),
    "helm": pgettext_lazy("emblem", "Helm"),
}
"""Each is a symbol in `emblems.svg`."""

NPC_COLOUR = "slate"
COLOURS = tuple(colour for colour in COLOUR_NAMES if colour != NPC_COLOUR)
EMBLEMS = tuple(EMBLEM_NAMES)
NPC_EMBLEMS = ("helm", "eye", "tower", "crown", "flame", "key")


class Face(NamedTuple):
    colour: str = NPC_COLOUR
    emblem: str = "helm"
    portrait: str = ""
    """A picture's key. With one, the emblem isn't shown."""

    def or_else(self, picture: str) -> "Face":
        return self if self.portrait else self._replace(portrait=picture)


def _rarest(choices: Iterable[str], taken: Iterable[str]) -> str:
    return min(choices, key=Counter(taken).__getitem__)


def first_face(name: str, npc: bool, party: Collection[Face]) -> Face:
    """Unlike any in the party, while that can be.

    An NPC's comes of its name alone, so numbered copies match and none hints at a hidden one.
    """
    if npc:
        stem = name.rstrip(digits + " ").encode(errors="replace")
        return Face(NPC_COLOUR, NPC_EMBLEMS[crc32(stem) % len(NPC_EMBLEMS)])
    colours, emblems = (each.colour for each in party), (each.emblem for each in party)
    return Face(_rarest(COLOURS, colours), _rarest(EMBLEMS, emblems))
