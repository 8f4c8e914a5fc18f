"""The engine's words. It can't import Django, so the host supplies the translations."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, lru_cache, reduce
from gettext import NullTranslations
from typing import Annotated, Any, Self

from pydantic import PlainSerializer, PlainValidator
from pydantic_core import PydanticKnownError

from . import particles

_PLACEHOLDER = re.compile(r"(%(?:\((\w+)\))?([sd%]))")
WORDINGS_KEPT = 8192
_catalogue: Any = NullTranslations()
_catalogue.reader = bool


def translate_with(
    translate: Callable[[str], str],
    reader: Callable[[], Hashable] = object,
    **others: Callable[..., str],
) -> None:
    """The others are `ngettext` and `pgettext`. While `reader` gives the same, so must they."""
    vars(_catalogue).update(others, gettext=translate, reader=reader)
    _pieces.cache_clear()
    _plain.cache_clear()


class Message(str):
    """Words that remember their key and values. So they are stored, and worded again when shown."""

    recipe: dict[str, Any]

    def __new__(cls, **recipe: Any) -> Self:
        message = super().__new__(cls, _worded(**recipe))
        message.recipe = recipe
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, Any]]:
        return (), self.recipe

    def __mod__(self, values: Any) -> "Message":
        named = values if isinstance(values, Mapping) else {"": values}
        plain = {name: v if isinstance(v, int | str) else str(v) for name, v in named.items()}
        return Message(**self.recipe | {"values": plain})

    def __str__(self) -> str:
        return _worded(**self.recipe)

    def __eq__(self, other: object) -> bool:
        """Two messages are the same in any language, or in none."""
        return self.recipe == other.recipe if isinstance(other, Message) else str(self) == other

    __ne__ = object.__ne__

    def __hash__(self) -> int:
        return hash(self.english)

    @cached_property
    def english(self) -> str:
        key, plural, n = (self.recipe.get(name) for name in ("key", "plural", "n"))
        values = {name: untranslated(v) for name, v in self.recipe.get("values", {}).items()}
        return _filled(str(plural if plural and n not in (None, 1) else key), values)


def _on_the_readers_words(method: str) -> Callable[..., Any]:
    return lambda message, *arguments: getattr(str(message), method)(*arguments)


# As a plain string it is in the language of whoever made it, who may not be its reader.
for _method in (
    *("__contains__", "startswith", "endswith", "removeprefix", "removesuffix"),
    *("partition", "rpartition", "split", "lower", "casefold"),
):
    setattr(Message, _method, _on_the_readers_words(_method))


def _worded(
    key: str, plural: str = "", n: int = 1, context: str = "", values: Mapping[str, Any] = {}
) -> str:
    pieces = _pieces(_catalogue.reader(), key, plural, n, context, bool(values))
    return particles.settled(_joined(pieces, values)) if values else pieces[0]


@lru_cache(maxsize=WORDINGS_KEPT)
def _pieces(
    _reader: Hashable, key: str, plural: str, n: int, context: str, has_values: bool
) -> list[str]:
    if plural:
        wording = _catalogue.ngettext(key, plural, n)
    else:
        wording = _catalogue.pgettext(context, key) if context else _catalogue.gettext(key)
    return _PLACEHOLDER.split(particles.marked(wording)) if has_values else [wording]


def _joined(pieces: list[str], values: Mapping[str, Any]) -> str:
    """A stored key may come from anyone's file, so it is never used as a format."""
    text = pieces[0]
    for at in range(1, len(pieces), _PLACEHOLDER.groups + 1):
        whole, name, kind, after = pieces[at : at + _PLACEHOLDER.groups + 1]
        text += ("%" if kind == "%" else str(values.get(name or "", whole))) + after
    return text


def _filled(wording: str, values: Mapping[str, Any]) -> str:
    return _joined(_PLACEHOLDER.split(wording), values) if values else wording


@lru_cache(maxsize=WORDINGS_KEPT)
def _plain(_reader: Hashable, key: str) -> Message:
    return Message(key=key)


def gettext(message: str) -> str:
    return _plain(_catalogue.reader(), message)


_ = gettext


def ngettext(singular: str, plural: str, number: int) -> str:
    return Message(key=singular, plural=plural, n=number)


def pgettext(context: str, message: str) -> str:
    return Message(key=message, context=context)


def template_of(message: str) -> str:
    """Its untranslated words, with no values filled in."""
    return str(message.recipe["key"]) if isinstance(message, Message) else message


def untranslated(text: object) -> str:
    """For a rule that looks at words, and mustn't depend on who is reading."""
    # A game's translated text knows its source.
    return text.english if isinstance(text, Message) else str(getattr(text, "source", text))


def reworded(message: str, wording: str) -> str:
    """Other words around the same values."""
    values = message.recipe.get("values") if isinstance(message, Message) else None
    return wording % values if values else wording


def listed(items: Iterable[str]) -> str:
    """Those that aren't blank, with commas between. `join` would forget their keys."""
    present = [item for item in items if item] or [""]
    return reduce(lambda a, b: gettext("%(list)s, %(more)s") % {"list": a, "more": b}, present)


def sentences(*each: object) -> str:
    """Those that apply, one after another."""
    return " ".join(sentence for sentence in each if sentence and isinstance(sentence, str))


def about(subject: str, text: str) -> str:
    return pgettext("a label", "%(subject)s: %(text)s") % {"subject": subject, "text": text}


def with_terms(text: str, terms: str) -> str:
    return gettext("%(text)s (%(terms)s)") % {"text": text, "terms": terms} if terms else text


def signed(number: int) -> str:
    """A number as a sheet prints it, with a true minus sign."""
    return f"{number:+d}".replace("-", "\N{MINUS SIGN}") if number else "0"


def amount_of(by: int | str, label: str) -> str:
    """Such as “+2 Stress”. A string is dice, with their sign."""
    return gettext("%(by)s %(what)s") % {
        "by": signed(by) if isinstance(by, int) else by,
        "what": label,
    }


_RECIPE = {"key": str, "plural": str, "n": int, "context": str, "values": dict}


def _read(stored: Any) -> str:
    if isinstance(stored, str):
        return stored
    is_recipe = isinstance(stored, dict) and "key" in stored
    if not is_recipe or any(type(part) is not _RECIPE.get(name) for name, part in stored.items()):
        raise PydanticKnownError("string_type")
    values = {k: v if isinstance(v, int) else _read(v) for k, v in stored.get("values", {}).items()}
    return Message(**stored | ({"values": values} if values else {}))


def _stored(text: Any) -> Any:
    if not isinstance(text, Message):
        return text
    values = {name: _stored(value) for name, value in text.recipe.get("values", {}).items()}
    return text.recipe | ({"values": values} if values else {})


Text = Annotated[str, PlainValidator(_read), PlainSerializer(_stored)]
"""A person's own words, stored as they are, or a `Message`, stored as its key and values."""
