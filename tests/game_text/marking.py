"""A game whose every text shows which language it is in: ⟪as written⟫, or ⟦translated⟧."""

import re
from functools import cache

from moves.builtin import read_builtin
from moves.engine import Game, queries
from moves.translating import texts_of
from play.sheet_forms import own_events

WRITTEN, TRANSLATED = "⟪", "⟦"
LANGUAGE = "es"


@cache
def marked(key):
    """Names are given once and stay, so they are left plain."""
    game = read_builtin(key)
    # A step's tag can be the key of a list.
    lists = {field.key for field in game.fields}
    marks = {text: f"⟪{text.strip()}⟫" for text in texts_of(game) - lists}
    source = queries.Translation(game, marks).rules(game).model_dump(mode="json")
    for each, original in zip(source["npcs"], game.npcs, strict=True):
        each["name"] = original.name
    source = Game.model_validate(source | {"sample_table": game.sample_table})
    texts = {text: f"⟦{text[1:-1]}⟧" for text in texts_of(source) if WRITTEN in text}
    texts |= {event: f"⟦{event}⟧" for event in own_events(game)}
    return source.but(translations={LANGUAGE: texts})


def reading(person, language=LANGUAGE):
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    person.client.cookies["django_language"] = language
    if person.seat:
        person.get("table")
    return person


def around(mark, text):
    """Each place where it comes, for a failure to show. After a colon it is part of an id."""
    places = (found.start() for found in re.finditer(rf"(?<!\w:){mark}", text))
    return sorted({" ".join(text[max(at - 45, 0) : at + 30].split()) for at in places})
