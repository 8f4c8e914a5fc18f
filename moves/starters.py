"""The rules of a new game, from a few answers. It can be played as it stands."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from .engine import is_pool, rules
from .keys import free_key
from .playbooks.advances import USUAL_COST, offering_move

RANGES = {"2d6": (10, 7), "Nd6": (6, 4), "2d10": (15, 10), "1d20": (17, 10)}
"""Where a success and a mixed result begin."""
USUAL_HARM = {"boxes": 6, "points": 10}


def _named(labels: Sequence[str], **cells: Any) -> list[dict[str, Any]]:
    parts: list[dict[str, Any]] = []
    for label in labels:
        key = free_key(label, [part["key"] for part in parts])
        parts.append({"key": key, "label": label, **cells})
    return parts


def _harm_track(harm: str, most: int) -> rules.Track:
    if harm == "boxes":
        counts: dict[str, Any] = {"key": "harm", "label": _("Harm"), "damage": "raises"}
        counts["pips"] = min(most, 12)
    else:
        counts = {"key": "hp", "label": _("HP"), "damage": "lowers", "start": most}
    return rules.Track(**counts, most=most, own_most=True, holders="everyone")


def _fields(harm: str) -> list[dict[str, Any]]:
    notes = {"key": "notes", "label": _("Notes"), "kind": "long"}
    label = _("Harm dealt") if harm == "boxes" else _("Damage dealt")
    # A character's comes from their gear.
    dealt = {"key": "damage", "label": label, "kind": "damage", "holders": "npcs", "hint": "2"}
    return [notes, dealt | {"at_a_glance": True}] if harm else [notes]


def _first_move() -> dict[str, Any]:
    return {
        "key": "take-a-risk",
        "name": _("Take a Risk"),
        "trigger": _("When you try something that could go wrong"),
        "start": [{"kind": "roll", "rating": "chosen"}],
        "outcomes": [
            {"key": "success", "text": _("You do it.")},
            {"key": "mixed", "text": _("You do it, but it costs you something.")},
            {"key": "miss", "text": _("Things get worse.")},
        ],
    }


def _growth(track: rules.Track) -> list[dict[str, Any]]:
    better = {"name": _("+1 to a stat of your choice"), "start": [{"kind": "stat"}]}
    return [
        {"key": "take-an-advance", **offering_move(track, USUAL_COST)},
        {"key": "better-stat", "use": "advance", **better},
    ]


def starter(
    name: str,
    dice: str,
    stats: Sequence[str],
    harm: str = "",
    harm_most: int | None = None,
    conditions: Sequence[str] = (),
    experience: str = "",
) -> rules.Game:
    """`harm` is a key of `USUAL_HARM`. `experience` is marked on a `miss`, or as `moves` say."""
    numbers, bounds = [2, 1, 1, 0, -1], {}
    if is_pool(dice):
        numbers, bounds = [3, 2, 2, 1, 1], {"least": 0, "most": 4}
    if len(stats) < len(numbers):
        del numbers[1]
    tracks = [_harm_track(harm, harm_most or USUAL_HARM[harm])] if harm else []
    moves = [_first_move()]
    if experience:
        tracks.append(rules.Track(key="xp", label=_("XP"), pips=USUAL_COST))
        moves += _growth(tracks[-1])
    return rules.Game.model_validate(
        {
            "key": free_key(name, (), "game"),
            "name": name,
            "dice": dice,
            "success_from": RANGES[dice][0],
            "mixed_from": RANGES[dice][1],
            "miss_track": "xp" if experience == "miss" else "",
            "miss_reminder": _("make a move"),
            "start_numbers": [*numbers, *[numbers[-2]] * len(stats)][: len(stats)],
            "stats": _named(stats, **bounds),
            "tracks": tracks,
            "conditions": _named(conditions),
            "fields": _fields(harm),
            "moves": moves,
        }
    )
