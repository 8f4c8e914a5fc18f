"""A game's translations: the one that a reader gets, and how a GM changes them."""

from collections.abc import Mapping
from typing import NamedTuple

from django.conf.locale import LANG_INFO
from django.contrib.auth.models import User
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from .engine import RefusalError, queries, rules
from .models import Game
from .publishing import revise_rules
from .revisions import rules_of

LONGEST_NAME = 60
MOST_CHARACTERS = 2_000_000
"""Of all a game's translations, with their sources. Each revision holds them."""


def for_reader(game: rules.Game) -> queries.Translation | None:
    """Into the active language. With none, the game is read as it was written."""
    return queries.translation_of(game, get_language() or "") if game.translations else None


def rules_for_reader(game: rules.Game) -> rules.Game:
    """For showing. It is never played."""
    return translation.rules(game) if (translation := for_reader(game)) else game


def text_for_reader(game: rules.Game, text: str) -> str:
    return translation.text(text) if (translation := for_reader(game)) else text


def name_for_reader(game: rules.Game, name: str) -> str:
    """A name is given once, in the language of whoever gives it, as if they had typed it."""
    given = text_for_reader(game, name)
    return name if given == name else plain_name(given)


def plain_name(translated: str) -> str:
    return " ".join(translated.replace("\N{WORD JOINER}", "").split())[:LONGEST_NAME]


def languages() -> dict[str, str]:
    """Each in its own words, by its code."""
    return {code: str(about["name_local"]) for code, about in LANG_INFO.items() if "name" in about}


class Coverage(NamedTuple):
    language: str
    name: str
    done: int
    total: int


def texts_of(game: rules.Game) -> set[str]:
    return {passage.text for passage in rules.passages_of(game)}


def coverage(game: rules.Game) -> list[Coverage]:
    texts, names = texts_of(game), languages()
    return [
        Coverage(code, names.get(code, code), sum(bool(known.get(t)) for t in texts), len(texts))
        for code, known in game.translations.items()
    ]


def translate(game: Game, language: str, texts: Mapping[str, str], author: User | None) -> None:
    """A blank takes a translation away. Those that aren't named stay, for old cards."""

    def revise(saved: Game) -> rules.Game:
        current = rules_of(saved.current_id)
        merged = current.translations.get(language, {}) | dict(texts)
        every = current.translations | {language: {k: v for k, v in merged.items() if v}}
        size = sum(len(k) + len(v) for known in every.values() for k, v in known.items())
        if size > MOST_CHARACTERS and any(texts.values()):
            message = _("A game's translations hold %d million characters at most.")
            raise RefusalError(message % (MOST_CHARACTERS // 1_000_000))
        return current.but(translations={code: known for code, known in every.items() if known})

    revise_rules(game, revise, author)
