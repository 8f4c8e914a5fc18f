"""Made-up languages, in which every marked message is spelt with other letters than English's."""

import re
import unicodedata
from functools import cache, partial
from pathlib import Path
from string import ascii_lowercase, ascii_uppercase

import django
import polib

from tabletop.languages.compiling import compile_all
from tabletop.languages.extracting import source_messages
from tests.once import made_once

# Codes that Django knows, and has no formats of dates for.
WIDE, CIRCLED, LONG = "os", "ia", "io"
LETTERS = {
    WIDE: "".join(chr(0xFF41 + place) for place in range(26)),
    CIRCLED: "".join(chr(0x24D0 + place) for place in range(26)),
    LONG: "áƀçđéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýž",
}
DJANGOS_OWN = ("conf", "contrib/admin", "contrib/auth")
_NOT_WORDS = re.compile(r"(%\(\w+\)[-+.\d]*\w|%[-+.\d]*[sdfgr%]|\{\w*\}|</?\w[^>]*>|&\w+;)")


def spelt(text, language):
    """LONG doubles the vowels within words, which adds about a quarter, as Spanish does."""
    letters = LETTERS[language]
    alphabet = str.maketrans(ascii_lowercase + ascii_uppercase, letters + letters.upper())
    pieces = _NOT_WORDS.split(text)
    if language == LONG:
        pieces[::2] = (re.sub(r"([aeiou])(?=[a-z])", r"\1\1", each) for each in pieces[::2])
    pieces[::2] = (each.translate(alphabet) for each in pieces[::2])
    return "".join(pieces)


def as_english(text):
    """Undoes WIDE and CIRCLED."""
    return unicodedata.normalize("NFKC", text)


def languages_in(text):
    return {code for code in (WIDE, CIRCLED) if not set(LETTERS[code]).isdisjoint(text.lower())}


@cache
def _messages():
    root = Path(django.__file__).parent
    stock = (polib.pofile(root / each / "locale/en/LC_MESSAGES/django.po") for each in DJANGOS_OWN)
    return [entry for entries in (*stock, *source_messages().values()) for entry in entries]


def locale_with(*languages):
    """A folder such as a host's, to read or to copy."""
    return made_once("-".join(["pseudo", *languages]), partial(_write, languages))


def _write(languages, locale):
    for language in languages:
        po = polib.POFile(wrapwidth=0)
        po.metadata = {"Plural-Forms": "nplurals=2; plural=(n != 1);"}
        for each in _messages():
            one, many = (spelt(text, language) for text in (each.msgid, each.msgid_plural))
            words = {"msgstr_plural": {0: one, 1: many}} if many else {"msgstr": one}
            key = {name: getattr(each, name) for name in ("msgid", "msgid_plural", "msgctxt")}
            po.append(polib.POEntry(**key, **words))
        (locale / language).mkdir(parents=True)
        po.save(locale / language / "all.po")
    compile_all(locale)
