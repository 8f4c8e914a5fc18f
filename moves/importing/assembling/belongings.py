"""A sheet's other fields, and the catalogue of gear and spells."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from moves.engine import carrying, rules
from moves.importing.text.vocabulary import bare
from moves.importing.transcripts import ReadField, ReadThing, Transcript

from .additions import Additions

_MOST_USES = 99
_MOST_WEIGHT = 999


def within(number: int, most: int) -> int:
    return max(0, min(number, most))


def field_for(parts: Additions, label: str, kind: str, holders: str = "pcs") -> str:
    """The field that has this label and can hold the same, which is added if need be."""
    kinds = ("text", "long") if kind in ("text", "long") else (kind,)
    name = f"{holders}/{kinds[0]}/{bare(label).replace(' ', '').removesuffix('s')}"
    had = parts.namesake("fields", label, name)
    if had and had.kind in kinds and had.holders in (holders, "everyone") and not had.comes_with:
        return str(had.key)
    key = parts.keys.of("fields", name, label)
    if key not in parts.added["fields"]:
        new = {"key": key, "label": label, "kind": kind, "holders": holders}
        parts.add("fields", rules.SheetField.model_validate(new))
    return key


def _fields(parts: Additions, transcript: Transcript) -> Iterator[ReadField]:
    yield from transcript.fields
    kinds = {each.kind for each in parts.base.fields} | {each.kind for each in transcript.fields}
    if "damage" not in kinds and any(each.damage for each in transcript.playbooks):
        yield ReadField(key="damage", label=_("Damage"), kind="damage", holders="everyone")


def add_fields(parts: Additions, transcript: Transcript, *, has_level: bool) -> None:
    only_one = {each.kind for each in parts.base.fields} & {"damage", "armour"}
    for read in _fields(parts, transcript):
        if read.kind in only_one or (has_level and bare(read.label) == "level"):
            continue
        key = field_for(parts, read.label or read.key, _kind(read), read.holders)
        if new := parts.added["fields"].get(key):
            cells = read.model_dump(include={"hint", "start", "choices", "section"})
            for label in cells.pop("choices") if new.kind == "things" else ():
                add_listed(parts, key, label)
            parts.add("fields", new.but(**cells, comes_with=parts.playbook_keys(read.playbooks)))


def _kind(read: ReadField) -> str:
    """A long field with choices holds any number of them, so it is a list."""
    if read.choices:
        return "things" if read.kind == "long" else read.kind
    return "text" if read.kind == "choice" else read.kind


def add_listed(parts: Additions, field: str, label: str, text: str = "") -> str:
    """Something that a sheet's list may hold. Returns its key in the catalogue."""
    key = parts.keys.of("items", f"+{field}/{label}", label)
    return parts.add("items", rules.Item(key=key, label=label, field=field, text=text))


def add_usual_fields(parts: Additions) -> None:
    """For a new game, where its source has nothing of the name."""
    had = {bare(each.label) for each in parts.every("fields")}
    for field in (
        rules.SheetField(key="pronouns", label=_("Pronouns"), at_a_glance=True),
        rules.SheetField(key="tags", label=_("Tags"), holders="npcs", at_a_glance=True),
        rules.SheetField(key="gear", label=_("Gear"), kind="long"),
        rules.SheetField(key="notes", label=_("Notes"), kind="long"),
    ):
        if bare(field.label) not in had:
            parts.add("fields", field.but(key=parts.keys.of("fields", f"+{field.key}")))


def _shelf(parts: Additions, label: str) -> str:
    lists = (each for each in parts.base.fields if each.kind == "things" and not each.comes_with)
    common = next((each.key for each in lists if each.holders in ("pcs", "everyone")), "")
    return common if common and not label else field_for(parts, label or _("Gear"), "things")


def _item(thing: ReadThing, key: str, shelf: str) -> rules.Item:
    is_worded = carrying.damage_problem(thing.damage)
    return rules.Item(
        key=key,
        label=thing.name,
        field=shelf,
        text=thing.text,
        tags=(*thing.tags, thing.damage) if is_worded else thing.tags,
        uses=within(thing.uses, _MOST_USES),
        weight=within(thing.weight, _MOST_WEIGHT),
        armour=within(thing.armour, rules.MOST_ARMOUR),
        damage="" if is_worded else thing.damage,
        piercing=thing.piercing,
        pierces=within(thing.pierces, rules.MOST_ARMOUR),
    )


def add_things(parts: Additions, transcript: Transcript) -> dict[str, str]:
    """Returns their keys, by their ids. Packs often repeat a thing, which is then added once."""
    keys: dict[str, str] = {}
    alike: dict[ReadThing, str] = {}
    for thing in transcript.things:
        if (same := thing.but(id="")) not in alike:
            name = parts.keys.distinct("items", thing.id)
            if had := parts.namesake("items", thing.name, name):
                alike[same] = had.key
            else:
                key, shelf = parts.keys.of("items", name, thing.name), _shelf(parts, thing.shelf)
                alike[same] = parts.add("items", _item(thing, key, shelf))
        keys.setdefault(thing.id, alike[same])
    return keys
