from collections.abc import Container
from itertools import count
from unicodedata import category

from django.utils.text import slugify

KEY_LENGTH = 56
"""It leaves room for a number."""


def free_key(name: str, taken: Container[str], fallback: str = "x") -> str:
    # To Python, "other numbers" are word characters. To a key's pattern they aren't.
    slug = "".join(each for each in slugify(name, allow_unicode=True) if category(each) != "No")
    stem = slug[:KEY_LENGTH].strip("-_") or fallback
    keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(key for key in keys if key not in taken)
