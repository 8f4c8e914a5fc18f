"""Gear, spells, and whatever else a playbook hands out."""

import json
import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine import formulas
from moves.importing.text.spelling import fold
from moves.importing.transcripts import ReadThing

from .item import Item, count, label_of, members, parts
from .library import Library
from .markup import Words, joined
from .parsing import Fields, text_of

_AMOUNT = r"[-+]?(?:\d?d\d{1,3}(?:[-+]\d{1,2})?|\d{1,2})"
_IGNORES_ARMOUR = re.compile(r"ap|piercing|(?:ignores?[ -]armou?r)|armou?r[ -]piercing")


def tags_of(system: Fields, words: Words) -> dict[str, str]:
    """Each with what it means, if it says. They are a list, as JSON in a string or with commas."""
    value = system.get("tags") or system.get("tagsString")
    if isinstance(value, str):
        try:
            value = json.loads(value) if value.lstrip().startswith("[") else value.split(",")
        except (ValueError, RecursionError):
            value = system.text("tagsString").split(",")
    return {
        words.label(text_of(tag)): words.label(Fields(tag).text("description"))
        for tag in members(value)
        if text_of(tag)
    }


def _tagged(tags: list[str], word: str) -> str:
    """The amount in a tag such as "2 armour", "2-harm" or "uses: 3"."""
    pattern = re.compile(rf"({_AMOUNT})[ -]?(?:{word})|(?:{word}):? ?({_AMOUNT})")
    return next((found[1] or found[2] for tag in tags if (found := pattern.fullmatch(tag))), "")


def _number(tags: list[str], word: str) -> int:
    amount = _tagged(tags, word).removeprefix("+")
    return int(amount) if amount.isdigit() else 0


def read_thing(item: Item, library: Library) -> ReadThing:
    system, words = item.system, library.words()
    tags = [*_spell_tags(item), *tags_of(system, words)]
    folded = [fold(tag) for tag in tags]
    formula = system.text("rollFormula")
    own_damage = formulas.amount_in(system.text("damage") or system.text("harm"))
    quantity = count(system, "quantity")
    return ReadThing(
        id=library.handle(item) or item.name,
        name=item.name,
        shelf=_shelf(item, library),
        text=joined(
            _description(item, words),
            formula and _("Formula: `%s`") % formula,
            _("Quantity: %d") % quantity if quantity > 1 else "",
        ),
        # The count is kept as its uses, and moves ask for the tag by its bare word.
        tags=["ammo" if _tagged([fold(tag)], "ammo") else tag for tag in tags],
        uses=count(system, "uses") or _number(folded, "uses?|ammo|charges?"),
        weight=count(system, "weight") or _number(folded, "weight|load"),
        armour=count(system, "armor") or count(system, "armour") or _number(folded, "armou?r"),
        damage=own_damage.text if own_damage else _tagged(folded, "damage|harm"),
        piercing=any(map(_IGNORES_ARMOUR.fullmatch, folded)),
        pierces=_number(folded, "piercing"),
    )


def _spell_tags(item: Item) -> Iterator[str]:
    if item.kind == "spell":
        if caster := item.system.text("class"):
            yield label_of(caster)
        if level := count(item.system, "spellLevel"):
            yield _("level %d") % level


def _shelf(item: Item, library: Library) -> str:
    if item.kind == "spell":
        return _("Spells")
    if item.role != "thing":
        return kind_label(item, library)
    shelves, kind = library.config.shelves, item.system.text("equipmentType").lower()
    return shelves.get(kind, "") if len(shelves) > 1 and kind not in {"gear", "equipment"} else ""


def kind_label(item: Item, library: Library) -> str:
    return library.labels.get(f"TYPES.Item.{item.fields.text('type')}") or label_of(item.kind)


def _description(item: Item, words: Words) -> str:
    """A module's own type of item names its fields as it likes."""
    texts, names = [], []
    for key, value in item.system.given.items():
        if key.lower().endswith("description"):
            texts.append(words.markdown(text_of(value)))
        elif item.role == "item" and isinstance(value, list):
            names += [f"- {name}" for each in parts(value) if (name := each.text("name"))]
    return joined(*texts, "\n".join(names))
