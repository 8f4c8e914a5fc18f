"""A move in the making: what its words are read against, and the lists that they give rise to."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from moves.keys import free_key

from .bench import Bench
from .markup import LINK, plain
from .models.moves import Move

Steps = list[dict[str, Any]]
MOVE = r"⟦([\w-]+)⟧"
"""How a link to a move stands in the words that are read."""
_ASIDE = re.compile(r" \(⟦[\w-]+⟧ if unsure\)| \((?:not a progress move|your choice)\)")
_KEY_WORDS = 4


@dataclass
class Draft:
    bench: Bench
    key: str
    source: Move | None = None
    progress: str = ""
    """The sheet's list whose tracks “progress” means here."""
    special: dict[str, str] = field(default_factory=dict)
    """Or the special track that it is rolled against."""
    lists: dict[str, list[dict[str, Any]]] = field(default_factory=dict)
    meters: dict[str, str] = field(default_factory=dict)
    """The assets' tracks that it can be made for, by the option that picks each."""
    control: str = ""
    """What those tracks are called, such as “health”."""
    is_spilling: bool = False
    """What an empty meter can't pay comes off the reserve."""
    fixed_loss: int = 0
    """The size of its loss, when another move has said it."""
    last_move: str = ""
    last_condition: str = ""
    last_meter: str = ""
    has_struck: bool = False
    """These four are what “that move”, “the impact”, “+1 more” and “+1 harm” look back to."""
    reward: tuple[str, list[int]] | None = None
    """The special track that its best outcome marks, and the ticks for each rank."""

    @cached_property
    def tracks(self) -> dict[str, str]:
        """Keys by name, of the move's own asset's and of those that every character has."""
        bench, asset = self.bench, self.source.id.partition("/abilities/")[0] if self.source else ""
        keys = bench.keys_like("tracks", f"{asset}/*", may_guess=False) if asset else []
        own = {bench.id_of("tracks", key).rpartition("/")[2]: key for key in keys}
        return own | {e.label.lower(): e.key for e in bench.every("tracks") if not e.comes_with}

    @cached_property
    def conditions(self) -> dict[str, str]:
        every = self.bench.every("conditions")
        return {each.label.lower(): each.key for each in every if not each.comes_with}

    def linked(self, text: str) -> str:
        def token(link: re.Match[str]) -> str:
            key = self.bench.key_of("moves", link[2]) if "/moves/" in link[2] else ""
            return f"⟦{key}⟧" if key else link[1]

        return LINK.sub(token, text.replace("⟦", "").replace("’", "'").replace("−", "-"))

    def shown(self, words: str) -> str:
        return re.sub(MOVE, lambda link: self.bench.move_name(link[1]), words)

    def leave(self, words: str) -> None:
        self.bench.left[self.key].append(self.shown(words))

    def option(self, label: str, steps: Steps, key: str = "") -> dict[str, Any]:
        label = self.shown(label).strip().removesuffix(".")
        return {"key": key, "label": label[:1].upper() + label[1:], "steps": steps}

    def choice(self, name: str, options: Sequence[dict[str, Any]], **how: Any) -> dict[str, Any]:
        """A step that picks from these. Equal lists are kept once."""
        keyed: dict[str, dict[str, Any]] = {}
        for option in options:
            words = " ".join(option["label"].partition(":")[0].split()[:_KEY_WORDS])
            key = free_key(option["key"] or words, keyed, "option")
            keyed[key] = option | {"key": key}
        listed = list(keyed.values())
        same = (key for key, each in self.lists.items() if each == listed)
        key = next(same, "") or free_key(name, self.lists)
        self.lists[key] = listed
        return {"kind": "choose", "options": key, **how}

    def maybe(self, words: str, steps: Steps) -> Steps:
        """Left for the player to take or to ignore, since only they can tell."""
        if all(step["kind"] == "offer" for step in steps):
            return [{"text": self.option(words, [])["label"]} | step for step in steps]
        if all(step["kind"] == "choose" and step.get("optional") for step in steps):
            return steps
        return [self.choice("extra", [self.option(words, steps)], optional=True)]

    def cases(self, *cases: tuple[str, Steps]) -> Steps:
        """The first whose needs are met happens."""
        options = [self.option(*case) for case in cases]
        return [self.choice("cases", options, least=0, unasked=True)]


def bare(words: str) -> str:
    """Without the markup and the asides that change nothing."""
    return _ASIDE.sub("", plain(words))
