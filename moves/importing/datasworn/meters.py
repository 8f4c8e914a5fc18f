"""Steps that change a meter or an impact."""

from .customs import CUSTOMS
from .draft import Draft, Steps


class UnreadError(Exception):
    """The words bear on a sheet, and it isn't plain how."""


def _holders(draft: Draft, key: str) -> str:
    """Each character keeps a copy of what is shared, so a table needs no sheet of its own."""
    return "everyone" if key in draft.bench.shared else "self"


def tracks_named(draft: Draft, name: str) -> list[dict[str, str]]:
    """The part of a step that says which track, once for each that the name can mean."""
    if name.lower() == draft.control:
        return [{"track": key, "if_picked": option} for option, key in draft.meters.items()]
    if name.lower() not in draft.tracks:
        raise UnreadError
    return [{"track": draft.tracks[name.lower()]}]


def change(draft: Draft, name: str, amount: int) -> Steps:
    return [
        {"kind": "track", "who": _holders(draft, each["track"]), "amount": amount, **each}
        for each in tracks_named(draft, name)
        if amount
    ]


def set_to(draft: Draft, name: str, value: int) -> Steps:
    return [step | {"change": "to", "amount": value} for step in change(draft, name, 1)]


def lose(draft: Draft, name: str, amount: int) -> Steps:
    steps = change(draft, name, -amount)
    spilling = {"kind": "drain", "amount": amount, "rest_from": CUSTOMS.reserve.key}
    return [step | spilling for step in steps] if draft.is_spilling else steps


def condition_named(draft: Draft, name: str) -> str:
    if name.lower() not in draft.conditions:
        raise UnreadError
    draft.last_condition = name
    return draft.conditions[name.lower()]


def box_on(draft: Draft, track: str, name: str) -> str:
    """The key of the box that goes with an asset's meter. Blank if it has none of that name."""
    source_id = f"{draft.bench.id_of('tracks', track)}/{name.replace(' ', '_')}"
    return draft.bench.key_of("conditions", source_id, may_guess=False)


def mark_on_the_asset(draft: Draft, name: str) -> Steps:
    return [
        {"kind": "condition", "condition": key, "optional": True, "if_picked": option}
        for option, track in draft.meters.items()
        if (key := box_on(draft, track, name))
    ]


def mark(draft: Draft, name: str, action: str = "mark") -> Steps:
    key = condition_named(draft, name)
    step = {"kind": "condition", "who": _holders(draft, key), "action": action, "condition": key}
    return [step | {"optional": True} if action == "mark" else step]
