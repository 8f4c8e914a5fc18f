"""A character's colour and likeness, which go wherever their name does."""

from typing import NamedTuple

COLOURS = ("coral", "sky", "gold", "orchid", "mint", "rose", "lime", "iris", "teal", "sand")
"""Each is a class `tint-<colour>` in `faces.css`, legible in both themes."""
NPC_COLOUR = "slate"
EMBLEMS = (
    *("sword", "moon", "sun", "moth", "flame", "key", "leaf", "eye"),
    *("bolt", "anchor", "crown", "feather", "star", "tower", "wave", "helm"),
)
"""Each is a symbol in `emblems.svg`."""


class Face(NamedTuple):
    colour: str = NPC_COLOUR
    emblem: str = "helm"
    portrait: str = ""
    """A picture's key. With one, the emblem isn't shown."""
