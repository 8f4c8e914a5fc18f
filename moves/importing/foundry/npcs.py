"""An actor that the GM plays, for the notebook."""

import re

from django.utils.text import capfirst

from moves.engine import formulas
from moves.importing.text.spelling import plain
from moves.importing.transcripts import ReadNpc

from .item import Item, count, label_of, name_key, parts
from .library import Library
from .markup import Words, joined, section
from .parsing import Fields, text_of
from .things import tags_of

_HEALTH = {"hp", "hit points", "health", "harm", "harm capacity", "wounds"}
_ARMOUR = {"ac", "armor", "armour"}
_DAMAGE = {"damage", "harm", "attack"}
_DRIVES = ("instinct", "impulse", "drive", "motivation", "want")
# A system gives every actor these, whether they mean anything for it or not.
_FOR_PCS = {"level", "xp"}
_DRIVE_AND_MOVES = re.compile(
    rf"^[*_]*(?:{'|'.join(_DRIVES)})[*_]*:[*_ ]*(.+)((?:\n+- .+)*)", re.IGNORECASE | re.MULTILINE
)


def read_npc(actor: Item, library: Library) -> ReadNpc:
    words = library.words()
    npc = ReadNpc(
        name=actor.name,
        group=" › ".join(filter(None, (actor.pack_label, *actor.folders))),
        tags=tuple(tags_of(actor.system, words)),
    )
    paragraphs = [words.markdown(actor.system.text("description"))]
    for key, value in actor.system.part("details").given.items():
        text = words.markdown(text_of(value))
        is_main = key in {"biography", "description"}
        title = words.label(Fields(value).text("label")) or label_of(key)
        paragraphs.append(text if is_main else section(title, text))
    for group in ("attributes", "attrTop", "attrLeft", "stats"):
        for key, value in actor.system.part(group).given.items():
            attribute = Fields(value if isinstance(value, dict) else {"value": value})
            if found := _known(key, attribute, words):
                npc = npc.but(**found)
            elif key not in _FOR_PCS:
                paragraphs.append(_line(key, attribute, words))
    text = joined(*paragraphs)
    moves = [_move(item, words) for item in library.held_by(actor) if item.name]
    if not npc.drive and (told := _DRIVE_AND_MOVES.search(text)):
        npc = npc.but(drive=plain(told[1]))
        moves += [plain(line[2:]) for line in told[2].splitlines() if line]
        text = joined(text[: told.start()].strip(), text[told.end() :].strip())
    return npc.but(text=text, moves=tuple(dict.fromkeys(moves)))


def _known(key: str, attribute: Fields, words: Words) -> dict[str, object]:
    names = {name_key(key), name_key(words.label(attribute.text("label")))}
    value = plain(words.markdown(attribute.text("value")))
    most = count(attribute, "max")
    if names & _HEALTH and (most or ("harm" not in names and count(attribute, "value"))):
        return {"hp": most or count(attribute, "value")}
    if names & _ARMOUR and attribute.number("value") is not None:
        return {"armour": count(attribute, "value")}
    if names & _DAMAGE and formulas.amount_in(value):
        return {"damage": " ".join(filter(None, (value, attribute.text("piercing"))))}
    return {"drive": value} if value and names.intersection(_DRIVES) else {}


def _line(key: str, attribute: Fields, words: Words) -> str:
    label = words.label(attribute.text("label")) or label_of(key)
    if attribute.get("value") is True:
        return f"**{capfirst(words.label(attribute.text('checkboxLabel')) or label)}**"
    ticked = [each.text("label") for each in parts(attribute.get("options")) if each.get("value")]
    value = ", ".join(map(words.label, ticked)) or words.markdown(attribute.text("value"))
    return f"**{label}:** {value}" if value not in {"", "0"} else ""


def _move(item: Item, words: Words) -> str:
    text = plain(words.markdown(item.system.text("description")))
    return f"{item.name}: {text}" if text and name_key(text) != name_key(item.name) else item.name
