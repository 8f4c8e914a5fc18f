"""A game's text as a PO file, which translators' tools read and write."""

from collections.abc import Iterable, Mapping
from io import BytesIO

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from .engine import rules

_MOST_PLACES = 3
_WIDTH = 100
# Babel's own has a date, which would change the file at every update.
_HEADER = """\
# The text of a game for Tabletop. An entry left blank is shown as it was written.
# Keep dice, numbers and Markdown as they are.
msgid ""
msgstr ""
"Language: %s\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def write(
    game: rules.Game,
    language: str,
    known: Mapping[str, str],
    more: Iterable[rules.Passage] = (),
) -> bytes:
    """Every text of the game, in its order, with the translations that are `known`."""
    places: dict[str, dict[str, None]] = {}
    for text, place in (*rules.passages_of(game), *more):
        places.setdefault(text, {})[" ".join(" › ".join(place).split())] = None
    catalogue = Catalog()
    for text, used in places.items():
        entry = catalogue.add(text, known.get(text, ""), auto_comments=list(used)[:_MOST_PLACES])
        # A game's text is never used as a format, whatever Babel makes of its per cent signs.
        entry.flags.clear()
    file = BytesIO()
    write_po(file, catalogue, width=_WIDTH, omit_header=True)
    return (_HEADER % language).encode() + file.getvalue()


def read(content: bytes) -> dict[str, str]:
    entries = read_po(BytesIO(content), abort_invalid=True)
    return {str(e.id): str(e.string) for e in entries if e.id and e.string and not e.fuzzy}
