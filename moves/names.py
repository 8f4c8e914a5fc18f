"""A name must show something, or nobody could tell its bearer from a blank."""

import unicodedata
from typing import Any

from django import forms

# Letters and a symbol, by their category, that are nevertheless drawn as nothing.
BLANKS = "\N{HANGUL CHOSEONG FILLER}\N{HANGUL JUNGSEONG FILLER}\N{HANGUL FILLER}"
BLANKS += "\N{HALFWIDTH HANGUL FILLER}\N{BRAILLE PATTERN BLANK}"


def _shows(character: str) -> bool:
    """Unassigned characters count, since an emoji can be newer than Python's tables."""
    category = unicodedata.category(character)
    return category[0] not in "MZ" and category not in ("Cc", "Cf") and character not in BLANKS


def is_blank(name: str) -> bool:
    return not any(map(_shows, name))


def as_read(name: str) -> str:
    """Equal for names that a reader would take for the same."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in letters if _shows(c) or unicodedata.combining(c))


class NameField(forms.CharField):
    """Takes a name of invisible characters for no name at all."""

    def to_python(self, value: Any) -> str | None:
        name = super().to_python(value)
        return "" if is_blank(name or "") else name
