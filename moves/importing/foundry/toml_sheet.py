"""Turns a sheet config in TOML into the object that a script would give, as the system does."""

import re
from typing import Any

from .parsing import Fields, text_of

_SETTINGS = {"rollresults", "stattoggle", "stattoken", "statshifting"}
_POSITIONS = {"attributes": None, "attributesTop": "top", "attributesLeft": "left"}


def clean_key(key: str) -> str:
    """The system's `cleanClass`. It leaves nothing of a key in Hangul, which is then kept."""
    return re.sub(r"[^a-z0-9]", "", key.lower()) or key


def converted(sheet: Fields) -> Fields:
    actors = {
        key: _actor(key.lower(), Fields(each))
        for key, each in sheet.given.items()
        if isinstance(each, dict) and key.lower() not in _SETTINGS
    }
    return Fields(sheet.given | {"actorTypes": actors})


def _actor(kind: str, actor: Fields) -> dict[str, Any]:
    attributes = {
        key: _attribute(each, position)
        for group, position in _POSITIONS.items()
        for key, each in actor.part(group).given.items()
    }
    described = actor.get("description")
    return {
        "baseType": "" if kind in {"character", "npc"} else actor.text("baseType") or "character",
        "attributes": attributes,
        "details": {described: {}} if isinstance(described, str) else described,
    } | {key: _cleaned(actor.get(key)) for key in ("stats", "moveTypes", "equipmentTypes")}


def _cleaned(labels: object) -> dict[str, object]:
    if isinstance(labels, list):
        labels = {Fields(each).text("label") or text_of(each): each for each in labels}
    given = Fields(labels).given
    return {clean_key(key): each for key, each in given.items() if key and each is not False}


def _attribute(value: object, position: str | None) -> dict[str, object]:
    if not isinstance(value, dict):
        return {"type": value, "position": position}
    default = Fields(value).get("default")
    return {"position": position} | value | ({} if default is None else {"value": default})
