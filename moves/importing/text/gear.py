"""Reads the things in a line such as "a rope (3 uses, 1 weight) and a lamp (bright)"."""

import re

from moves.importing.transcripts import ReadThing

from .spelling import fold

_THING = re.compile(r"([^(),.:;]{2,80}) \(([^()]{1,100})\)")
_LEAD = re.compile(
    r"^(?:and|or|plus) |^you (?:start with|begin with|carry|have|get|wear) (?:.* and )?",
    re.IGNORECASE,
)
_DESCRIBE = re.compile(r", (?:describe|name) (?:it|them)")
_ARTICLE = re.compile(r"^(?:an?|some|your) ", re.IGNORECASE)
_COUNTED = re.compile(r"\+?([0-9]{1,2})[ -](use|ammo|weight|armou?r)s?")
_FIELDS = {"use": "uses", "ammo": "uses", "weight": "weight", "armor": "armour", "armour": "armour"}
STARTS_WITH = re.compile(r"\byou (?:start with|carry|have|get|begin with)\b[^.]*", re.IGNORECASE)


def things_in(text: str) -> list[ReadThing]:
    things = []
    for match in _THING.finditer(_DESCRIBE.sub("", text)):
        name = _ARTICLE.sub("", _LEAD.sub("", match[1].strip()))
        tags = [tag.strip() for tag in match[2].split(",")]
        counts = {tag: _COUNTED.fullmatch(fold(tag)) for tag in tags}
        thing = ReadThing(
            id=f"{fold(name)} ({fold(match[2])})",
            name=name[:1].upper() + name[1:],
            tags=tuple(tag for tag in tags if tag and not counts[tag]),
        )
        numbers = {_FIELDS[count[2]]: int(count[1]) for count in counts.values() if count}
        things += [thing.but(**numbers)] if name else []
    return things
