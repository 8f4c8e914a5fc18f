"""A game's text as a PO file, which translators' tools read and write."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import polib
from django.utils.translation import gettext as _

from .engine import checks, rules
from .files import FileError, decode

MOST_BYTES = 2_000_000
_MOST_PLACES = 3
_WIDTH = 100
_HEADER = (
    "The text of a game for Tabletop. An entry left blank is shown as it was written.\n"
    "Keep dice, numbers and Markdown as they are."
)
_PLACEHOLDER = re.compile(r"\[\[[^\[\]]+\]\]|\{\w+\}")
# polib takes the first and last characters of a string to be its quotes, unseen.
_WHOLE_LINE = re.compile(r'(?:#.*|(?:msg\w+(?:\[\d\])?\s+)?"(?:[^"\\]|\\.)*+")?')
_LINE_NUMBER = re.compile(r"\(line (\d+)\)")
_SEPARATORS = re.compile("[\x0b\x0c\x1c-\x1e\x85\u2028\u2029]")


class Catalogue(NamedTuple):
    language: str
    """As the file's header has it, which may be blank."""
    texts: dict[str, str]
    """By the text as it was written. One that is untranslated or fuzzy has a blank."""
    header: str = ""
    """The comment at its top, which may say who translated it."""

    @property
    def filled(self) -> dict[str, str]:
        return {text: words for text, words in self.texts.items() if words}


def write(
    game: rules.Game,
    language: str,
    known: Mapping[str, str],
    more: Iterable[rules.Passage] = (),
    header: str = "",
) -> str:
    """Every text of the game, in its order, with the translations that are `known`."""
    places: dict[str, dict[str, None]] = {}
    for passage in (*rules.passages_of(game), *more):
        places.setdefault(passage.text, {})[" ".join(" › ".join(passage.place).split())] = None
    file = polib.POFile(wrapwidth=_WIDTH)
    file.header = header or _HEADER
    file.metadata = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Transfer-Encoding": "8bit",
    }
    for text, used in places.items():
        # polib would take these for the end of a line, and fail to read its own file.
        if not _SEPARATORS.search(text):
            comment = "\n".join(list(used)[:_MOST_PLACES])
            file.append(polib.POEntry(msgid=text, msgstr=known.get(text, ""), comment=comment))
    return str(file)


def read(content: bytes, name: str) -> Catalogue:
    """Raises `FileError`, with the line of the first fault."""
    if len(content) > MOST_BYTES:
        raise FileError(name, _("It is larger than %d MB.") % (MOST_BYTES // 1_000_000))
    file, texts = _parsed(decode(content, name), name), dict[str, str]()
    for entry in (each for each in file if not each.obsolete):
        words = entry.msgstr if entry.msgstr.strip() and not entry.fuzzy else ""
        if problem := _problem(entry, words, texts):
            raise FileError(name, problem, entry.linenum)
        texts[entry.msgid] = words
    if not texts:
        raise FileError(name, _("It has no entries. Start from the game's own PO file."))
    language = file.metadata.get("Language", "").lower().replace("_", "-")
    return Catalogue(language, texts, file.header)


def _parsed(text: str, name: str) -> polib.POFile:
    garbled, lines = _("This isn't a line of a PO file. Check its quotes."), text.splitlines()
    for number, line in enumerate(lines, start=1):
        if not _WHOLE_LINE.fullmatch(line.strip()):
            raise FileError(name, garbled, number)
    try:
        # Given a single line, polib would open the file of that name.
        return polib.pofile(f"{text}\n\n", encoding="utf-8")
    except (OSError, ValueError, LookupError, StopIteration) as error:
        found = _LINE_NUMBER.search(str(error))
        raise FileError(name, garbled, int(found[1]) if found else None) from error


def _problem(entry: polib.POEntry, words: str, earlier: Mapping[str, str]) -> str:
    if entry.msgctxt or entry.msgid_plural:
        return _("A game's text has no contexts and no plurals.")
    if earlier.get(entry.msgid, words) != words:
        return _("This text comes twice, with different translations.")
    ours, theirs = (Counter[str](_PLACEHOLDER.findall(each)) for each in (entry.msgid, words))
    if words and (missing := ours - theirs):
        return _("The translation must keep %s as it is.") % next(iter(missing))
    if added := theirs - ours:
        return _("The translation has %s, which the text doesn't.") % next(iter(added))
    return checks.value_problem(words)
