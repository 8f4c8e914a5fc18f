"""Starting gear, written one thing to a line: "2 × Torch (3 uses, 1 weight)"."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from moves.keys import free_key
from moves.models import Item, Step

from .workings import Workings, append

MOST_ALIKE = 20
# With no ×, a number counts only a few plural things: "3 flares", but not "50 feet of rope".
_COUNT = r"(?P<count>\d{1,4}(?= ?[x×] )|(?:[2-9]|1\d)(?= (?![^(]*\bof\b)[^(]*[^s\W]s(?: ?\(|$)))"
_LINE = re.compile(rf"(?:{_COUNT}(?: ?[x×])? )?(?P<label>.+?)(?: ?\((?P<notes>[^()]*)\))?")
_NUMBER = re.compile(
    r"\+?(?P<before>\d{1,4})[ -](?P<noun>\D+)|(?P<name>\D+?):? \+?(?P<after>\d{1,4})"
)
_DICE = r"\+?\d*d\d+(?:[+-]\d+)?"
_AMOUNT = rf"{_DICE}|[+-]\d+|[1-9]\d?(?:[+-]\d+)?"
_MOST = {"uses": 99, "armour": 99, "weight": 999}


def _nouns() -> dict[str, str]:
    spellings = {"use": "uses", "armor": "armour", **{name: name for name in _MOST}}
    return spellings | {_("uses"): "uses", _("armour"): "armour", _("weight"): "weight"}


def _damage(note: str) -> tuple[str, list[str]]:
    """Of a note such as "d8", "harm: 2" or "2-harm close loud": the amount, and any tags after."""
    noun = "|".join(map(re.escape, ("damage", "dmg", "harm", _("damage"), _("harm"))))
    forms = (
        rf"({_DICE})()",
        rf"({_AMOUNT})[ -]?(?:{noun})()",
        rf"(?:{noun}):? ({_AMOUNT})()",
        # Only in this form, since "+1 damage against beasts" goes on with its terms.
        rf"([1-9]\d?)-(?:{noun}) ([\w/ -]+)",
    )
    found = next(filter(None, (re.fullmatch(each, note, re.IGNORECASE) for each in forms)), None)
    return (found[1].lower(), found[2].split()) if found else ("", [])


def read_line(line: str) -> tuple[int, dict[str, Any]]:
    """How many, and the item's cells. A note that gives no number is a tag."""
    found = _LINE.fullmatch(line)
    if found is None or not 1 <= (count := int(found["count"] or 1)) <= MOST_ALIKE:
        message = _("“%(line)s”: give from 1 to %(most)d of a thing.")
        raise ValidationError(message % {"line": line, "most": MOST_ALIKE})
    cells: dict[str, Any] = {"label": found["label"]}
    for note in filter(None, map(str.strip, (found["notes"] or "").split(","))):
        number, (damage, tags) = _NUMBER.fullmatch(note), _damage(note)
        if damage:
            cells["damage"] = damage
            if tags:
                cells.setdefault("tags", []).extend(tags)
        elif number and (name := _nouns().get((number["noun"] or number["name"]).lower())):
            cells[name] = int(number["before"] or number["after"])
            if cells[name] > _MOST[name]:
                message = _("“%(note)s” is too much: the most is %(most)d.")
                raise ValidationError(message % {"note": note, "most": _MOST[name]})
        else:
            cells.setdefault("tags", []).append(note)
    return count, cells


def line_of(item: Item, count: int = 1) -> str:
    nouns = {name: _(name) for name in _MOST if getattr(item, name)}
    notes = [f"{getattr(item, name)} {noun}" for name, noun in nouns.items()]
    notes += [f"{item.damage} damage"] if item.damage else []
    line = f"{item.label} ({', '.join(notes)})" if (notes := notes + item.tags) else item.label
    return " ".join((line if count == 1 else f"{count} × {line}").split())


def _list_for_gear(workings: Workings) -> str:
    holders = ("shared",) if workings.playbook.shared else ("pcs", "everyone")
    lists = workings.game.fields.filter(kind="things", holders__in=holders)
    common = next((each for each in lists if not each.comes_with), None)
    return (common or workings.field_for(_("Gear"), "things", for_all=True)).key


def item_for(workings: Workings, cells: dict[str, Any], field: str = "") -> Item:
    """The catalogue's item that has this name and these numbers, which is added if need be."""
    items, numbers = workings.game.items, {k: v for k, v in cells.items() if k != "label"}
    for item in items.filter(field=field) if field else items.all():
        is_alike = all(getattr(item, name) == value for name, value in numbers.items())
        if is_alike and item.label.casefold() == cells["label"].casefold():
            return item
    made: Item = append(items, cells["label"], field=field or _list_for_gear(workings), **cells)
    return made


def is_named(item: Item, line: str) -> bool:
    found = _LINE.fullmatch(line)
    return found is not None and found["label"].casefold() == item.label.casefold()


def rewrite(workings: Workings, step: Step, line: str) -> None:
    """Make a step give what the line says. Its item keeps all that a line can't say."""
    (count, cells), items = read_line(line), workings.game.items
    item = items.get(key=step.parameters["item"])
    if not is_named(item, line):
        item = item_for(workings, cells, item.field)
    elif line_of(item, count) != line:
        givers = Step.objects.filter(owner__game=workings.game, parameters__item=item.key)
        if givers.exclude(pk=step.pk).exists():
            # Other playbooks and moves keep the item as it was.
            item.pk, item.key = None, free_key(item.label, set(items.values_list("key", flat=True)))
        for name, value in ({**dict.fromkeys(_MOST, 0), "damage": "", "tags": []} | cells).items():
            setattr(item, name, value)
        item.save()
    workings.change_step(step, item=item.key, amount=count)


def starting_gear(workings: Workings) -> list[tuple[str, Step]]:
    """Each line, with the step that gives it."""
    items = {item.key: item for item in workings.game.items.all()}
    return [
        (line_of(items[step.parameters["item"]], step.parameters.get("amount") or 1), step)
        for step in workings.opening_steps()
        if step.kind == "thing"
        and step.parameters.get("item") in items
        and step.parameters.get("handling") in (None, "", "gain")
        and step.parameters.get("who") in (None, "", "self", "actor")
    ]


def change_gear(workings: Workings, before: Sequence[str], after: Sequence[str]) -> None:
    """Only the difference is applied, so gear that was added meanwhile stays."""
    removed, added = Counter(before) - Counter(after), Counter(after) - Counter(before)
    for line, step in starting_gear(workings):
        if removed[line]:
            removed[line] -= 1
            item = workings.game.items.get(key=step.parameters["item"])
            if reworded := next((each for each in +added if is_named(item, each)), ""):
                added[reworded] -= 1
                rewrite(workings, step, reworded)
            else:
                workings.remove_step(step)
    for count, cells in map(read_line, added.elements()):
        item = item_for(workings, cells)
        workings.add_step(workings.opening_move(), "thing", item=item.key, amount=count)
