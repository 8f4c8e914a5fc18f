"""What each attribute of a PbtA sheet becomes: a track, Conditions, or a field."""

import re
from typing import Any, Literal

from django.utils.text import camel_case_to_spaces, capfirst
from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadField, ReadHindrance, ReadStat, ReadTrack, Transcript

from .hindrances import read_condition
from .parsing import Fields, text_of

Holders = Literal["pcs", "npcs"]

ARMOUR = {"armor", "armour", "ac"}
KEPT_BY_THE_TABLE = {"forward", "ongoing", "hold", "rollformula"}
"""Every sheet has these already."""

_COUNTERS = {"xp", "clock", "resource"}
_FIELDS = {"text", "longtext", "number", "track", "roll", "listone", "listmany", "checkbox"}
_ROLL_TYPES = {"ask", "formula", "prompt"}
_BOXES = re.compile(r"\|\s*(\d)")
_LANGUAGE_KEY = re.compile(r"[A-Za-z][\w-]+(?:\.[\w-]{2,})+(?:\.\d)?")
_CAMEL_CASE = re.compile(r"[a-z]{2,}(?:[A-Z][a-z]+)+")
_TAG = re.compile(r"<[^<>]{0,200}>")
_MOST_PARTS = 500


def label_of(key: str, about: object) -> str:
    """A label that is missing, or that no language file puts into words, is made from the key."""
    label = _words(about if isinstance(about, str) else Fields(about).get("label"))
    if label.lower() == key.lower() and _CAMEL_CASE.fullmatch(key):
        label = ""
    return label or capfirst(re.sub(r"[-_\s]+", " ", camel_case_to_spaces(text_of(key))))


def attributes_of(actor: Fields) -> dict[str, dict[str, Any]]:
    """Older scripts have two groups of attributes. A detail is a long text."""
    found = {}
    for group in ("attributes", "attrTop", "attrLeft", "details"):
        for key, each in list(actor.part(group).given.items())[:_MOST_PARTS]:
            if isinstance(each, dict) and key not in found:
                found[key] = {"type": "LongText"} | each if group == "details" else each
    return found


class Parts:
    def __init__(self) -> None:
        self.stats: list[ReadStat] = []
        self.tracks: dict[str, ReadTrack] = {}
        self.fields: list[ReadField] = []
        self.conditions: dict[str, list[ReadHindrance]] = {}

    def transcript(self) -> Transcript:
        hindrances = [each for group in self.conditions.values() for each in group]
        return Transcript(
            text="\n".join(
                f"- {each.condition} ({each.text})" for each in hindrances if each.moves
            ),
            stats=tuple(self.stats),
            tracks=tuple(self.tracks.values()),
            fields=tuple(self.fields),
            conditions=tuple(self.conditions),
            hindrances=tuple(hindrances),
        )

    def add_stats(self, stats: Fields, sheet: Fields) -> None:
        """A token is shown among the stats, but is spent and not rolled."""
        token = sheet.get("statToken")
        for key, about in list(stats.given.items())[:_MOST_PARTS]:
            if text_of(key) and key not in _ROLL_TYPES and not (token and key == "token"):
                self.stats.append(ReadStat(key=text_of(key), label=label_of(key, about)))
        if token:
            most = Fields(token).number("max") or sheet.number("statToken") or 1
            about = {"max": most, "value": Fields(token).get("default")}
            self._add_track("token", label_of("token", stats.get("token")), Fields(about), "pcs")
        toggle = sheet.part("statToggle")
        amount = toggle.number("modifier") or 0
        if amount < 0 or toggle.text("modifier") == "dis":
            name = _words(toggle.get("label")) or _("Weakened")
            for stat in self.stats:
                self.add_debility(f"{name} ({stat.label})", stat, amount)

    def add_debility(self, name: str, stat: ReadStat, amount: int) -> None:
        """With no amount, it gives disadvantage."""
        text = _("%(amount)+d to %(stat)s") if amount else _("Disadvantage on %(stat)s")
        text %= {"amount": amount, "stat": stat.label}
        hindrance = ReadHindrance(condition=name, text=text, amount=amount, stat=stat.key)
        self.conditions[name] = [hindrance.but(edge=not amount)]

    def add_attributes(self, attributes: dict[str, dict[str, Any]], holders: Holders) -> None:
        for given, value in attributes.items():
            key, about = text_of(given), Fields(value)
            kind = about.text("type").lower()
            label = label_of(key, _words(about.get("label")) or about.text("checkboxLabel"))
            marked = about.get("condition") is True or "condition" in f"{key} {label}".lower()
            if not key or (kind not in _COUNTERS and key.lower() in KEPT_BY_THE_TABLE):
                continue
            if kind in _COUNTERS:
                self._add_track(key, label, about, holders)
            elif kind == "listmany" and marked:
                for option, _boxes in _options(about) if holders == "pcs" else []:
                    name, hindrance = read_condition(option)
                    self.conditions.setdefault(name, [hindrance] if hindrance else [])
            elif kind in _FIELDS and (made := _field(key, label, about)):
                self._add_field(made.but(holders=holders, playbooks=_playbooks(about)))

    def _add_field(self, field: ReadField) -> None:
        """A blow is worked out from one damage and one armour, whoever has them."""
        for place, twin in enumerate(self.fields if field.kind in {"armour", "damage"} else ()):
            if (twin.kind, twin.holders, field.holders) == (field.kind, "pcs", "npcs"):
                self.fields[place] = twin.but(holders="everyone", playbooks=())
                return
        self.fields.append(field)

    def _add_track(self, key: str, label: str, about: Fields, holders: Holders) -> None:
        steps = about.get("steps")
        most = max(about.number("max") or (len(steps) if isinstance(steps, list) else 0), 0)
        start = max(about.number("value") or about.number("default") or 0, 0)
        track = ReadTrack(
            key=key,
            label=label,
            most=max(most, start) if most else None,
            start=start,
            holders=holders,
            playbooks=_playbooks(about),
        )
        twins = (each for each in self.tracks.values() if key == each.key or label == each.label)
        if holders == "npcs" and (twin := next(twins, None)):
            if twin.holders == "pcs" and not twin.playbooks:
                self.tracks[twin.key] = twin.but(holders="everyone")
        else:
            self.tracks[key] = track


def _field(key: str, label: str, about: Fields) -> ReadField | None:
    kind, names = about.text("type").lower(), {key.lower(), label.lower()}
    start = about.text("value") or about.text("default")
    made = ReadField(key=key, label=label, hint=_words(about.get("description")), start=start)
    options = _options(about)
    match kind:
        case "number" | "track":
            return made.but(kind="armour" if names & ARMOUR else "number")
        case "roll" | "text" if "damage" in names:
            return made.but(kind="damage")
        case "checkbox":
            no, yes = _("No"), _("Yes")
            start = yes if about.get("value") is True else no
            return made.but(kind="choice", choices=(no, yes), start=start)
        case "listone" if options:
            choices = tuple(option for option, _boxes in options)
            picked = dict(zip(_option_keys(about), choices, strict=False)).get(start, "")
            return made.but(kind="choice", choices=choices, start=picked)
        case "listmany":
            # Where `playbook` is true, each playbook brings a list of its own.
            if about.get("playbook") is True:
                return None
            return _checklist(made, options)
        case "longtext":
            return made.but(kind="long", start=_words(start))
    return made.but(start="") if kind == "listone" else made


def _checklist(made: ReadField, options: list[tuple[str, int]]) -> ReadField:
    """A list to pick from can't count boxes, so those are written out."""
    if all(boxes == 1 for _option, boxes in options):
        return made.but(kind="long", start="", choices=[option for option, _boxes in options])
    lines = (f"{'☐' * boxes} {option}" for option, boxes in options)
    return made.but(kind="long", start="\n".join(lines))


def _listed(about: Fields) -> dict[str, str]:
    options = about.get("options")
    pairs = enumerate(options) if isinstance(options, list) else Fields(options).given.items()
    labels = {str(key): _words(Fields(each).get("label") or each) for key, each in pairs}
    return {key: label for key, label in labels.items() if label.partition("|")[0].strip()}


def _option_keys(about: Fields) -> list[str]:
    return list(_listed(about))


def _options(about: Fields) -> list[tuple[str, int]]:
    """Each label and its boxes: `Label|3` has three."""
    options = []
    for key, label in list(_listed(about).items())[:_MOST_PARTS]:
        if boxes := _BOXES.search(label):
            options.append((label.partition("|")[0].strip(), int(boxes[1])))
        else:
            boxes_given = about.part("options").given.get(key)
            options.append((label, min(len(Fields(boxes_given).part("values").given), 9) or 1))
    return options


def _playbooks(about: Fields) -> tuple[str, ...]:
    """By slug or by name. The system takes a text to hold any number of them."""
    given = about.get("playbook")
    names = given if isinstance(given, list) else text_of(given).split(",")
    return tuple(filter(None, map(text_of, names)))


def _words(value: object) -> str:
    text = " ".join(_TAG.sub(" ", text_of(value)).split())
    return "" if _LANGUAGE_KEY.fullmatch(text[:200]) else text
