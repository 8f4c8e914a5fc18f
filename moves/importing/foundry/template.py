"""The sheet of a whole system, from the blank actors in its `template.json`."""

import re
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadStat

from .attributes import ARMOUR, Parts, label_of
from .parsing import Fields, text_of
from .sheet_config import SheetConfig

_CHARACTERS = ("character", "pc", "player", "hero")
_STAT_GROUPS = ("stats", "abilities", "approaches")
_DEBILITIES = ("debility", "debilitated", "condition")
# A character's level and playbook are kept already, and what it carries is added up from its gear.
_KEPT_ALREADY = {"level", "class", "playbook", "weight", "load", "encumbrance"}
_GROWING = {"xp", "experience"}
"""The system works out their maximum as a character grows."""
_DEBILITY = -1
_MOST_PARTS = 200
_MOST_LABEL = 40


def read_template(template: Fields, labels: Mapping[str, str]) -> SheetConfig:
    actors, words = template.part("Actor"), _Words(labels)
    character = next(filter(None, (_blank(actors, kind) for kind in _CHARACTERS)), {})
    group = next((each for each in _STAT_GROUPS if Fields(character.get(each)).given), "")
    if not group:
        return SheetConfig()
    parts = Parts()
    for key, value in list(Fields(character[group]).given.items())[:_MOST_PARTS]:
        label = words.label(key, value, key, f"stat{key}", f"ability{key}", f"{group}{key}")
        parts.stats.append(stat := ReadStat(key=text_of(key), label=label))
        if flag := next((each for each in _DEBILITIES if Fields(value).get(each) is False), ""):
            name = words.find(flag + key, key + flag, f"debilities{key}")
            parts.add_debility(name or _("Weakened %s") % label, stat, _DEBILITY)
    attributes = _attributes(character, words)
    npc_attributes = _attributes(_blank(actors, "npc") or _blank(actors, "monster"), words)
    parts.add_attributes(attributes, "pcs")
    # Actors share a base, so an NPC's blank has tracks that its sheet never shows.
    shown = {key: each for key, each in npc_attributes.items() if key.lower() not in _GROWING}
    parts.add_attributes(shown, "npcs")
    assumed = _("The template doesn't say what a debility does, so each gives -1 to its stat.")
    transcript = parts.transcript().but(warnings=(assumed,) if parts.conditions else ())
    return SheetConfig(transcript, attributes=attributes, npc_attributes=npc_attributes)


class _Words:
    """Finds a label by the end of its key, whatever the system's prefix."""

    def __init__(self, labels: Mapping[str, str]) -> None:
        self.by_ending: dict[str, str] = {}
        for key in sorted(labels, key=lambda each: each.count(".")):
            steps = re.sub(r"\.(?:label|name|long)$", "", key.lower()).split(".")
            if 0 < len(labels[key]) <= _MOST_LABEL:
                self.by_ending.setdefault(_letters("".join(steps[1:] or steps)), labels[key])
        self.labels = labels

    def find(self, *keys: str) -> str:
        return next(filter(None, (self.by_ending.get(_letters(key)) for key in keys)), "")

    def label(self, key: str, value: object, *keys: str) -> str:
        own = Fields(value).text("label")
        return label_of(key, self.labels.get(own) or self.find(*keys) or own)


def _letters(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def _blank(actors: Fields, kind: str) -> dict[str, Any]:
    """With the templates that it shares with other actors."""
    own = actors.part(kind)
    names = own.get("templates")
    shared = names[:10] if isinstance(names, list) else []
    blank: dict[str, Any] = {}
    for layer in [*(actors.part("templates").part(text_of(name)) for name in shared), own]:
        for key, value in layer.given.items():
            blank[key] = Fields(blank.get(key)).given | value if isinstance(value, dict) else value
    return blank


def _attributes(actor: dict[str, Any], words: _Words) -> dict[str, dict[str, Any]]:
    """In the PbtA system's terms."""
    tops = {key: each for key, each in actor.items() if "value" in Fields(each).given}
    groups = (Fields(actor.get(group)).given for group in ("attributes", "resources", "details"))
    given = tops | {key: each for group in groups for key, each in group.items()}
    found = {}
    for key, each in list(given.items())[:_MOST_PARTS]:
        about = Fields(each if isinstance(each, dict) else {"value": each})
        value, most, name = about.get("value"), about.number("max"), key.lower()
        spare = most == 0 and about.get("label") is not None
        if name in _KEPT_ALREADY or spare or isinstance(value, dict | list | None):
            continue
        if isinstance(value, bool):
            kind = "Checkbox"
        elif isinstance(value, str):
            kind = "Text" if value else "LongText"
        else:
            counted = name in _GROWING or (most is not None and name not in ARMOUR)
            kind = "Resource" if counted else "Number"
        names = ("armor", "armour", key) if name in ARMOUR else (key, f"attributes{key}")
        label = words.label(key, each, *names)
        most = None if name in _GROWING else most
        found[key] = {"type": kind, "label": label, "value": value, "max": most}
    return found
