"""A game, its sheets and its plays as they read in another language.

The rules run on the text as it was written, and only that is stored. A reader is shown copies.
"""

from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from typing import Any, TypeVar, get_args

from pydantic import BaseModel

from ..rules import Captioned, Game, Item, Move, Readable, Translated, passages_of, readable_fields
from ..state import GM, Act, Line
from ..state.sheets import Thing
from ..wording import Message, Text

TRANSLATIONS_KEPT = 32
_COPIES_KEPT = 512
_BETWEEN_RESULTS = " · "
_WRITTEN = "_as_written"
"""Where a translated game keeps its original, as a `cached_property` would."""

T = TypeVar("T")


def translation_of(game: Game, language: str) -> "Translation | None":
    """A reader of `pt-br` is given `pt`, if that is all there is."""
    for code in (language, language.partition("-")[0]):
        if code in game.translations:
            return _translation(vars(game).get(_WRITTEN, game), code, language)
    return None


@lru_cache(maxsize=TRANSLATIONS_KEPT)
def _translation(game: Game, code: str, _of_the_messages: str) -> "Translation":
    return Translation(game, game.translations[code])


@cache
def _stored_texts(model: type[BaseModel]) -> frozenset[str]:
    """The fields that hold what the engine said, which may quote the game."""
    mark = get_args(Text)[1]
    return frozenset(name for name, field in model.model_fields.items() if mark in field.metadata)


class Translation:
    def __init__(self, game: Game, texts: Mapping[str, str]) -> None:
        self._source = game
        self.texts = {text: Translated(new, text) for text, new in texts.items() if new.strip()}
        self._offered: dict[str, Translated] = {}
        self._sources: dict[str, str] = {}
        for text in dict.fromkeys(each.text for each in passages_of(game) if each.is_offered):
            if text in self.texts:
                self._offer(text)
        self._copies: dict[object, tuple[object, Any]] = {}
        self.rules = lru_cache(maxsize=4)(self._copy_of_rules)
        """Any revision of the game, since a play keeps the one that it began under."""

    def _offer(self, text: str) -> None:
        """Forms post these back. So two that are translated alike differ by a word joiner."""
        words = self.texts[text].strip()
        while words in self._sources:
            words += "\N{WORD JOINER}"
        self._sources[words] = text
        self._offered[text] = self.texts[text] = Translated(words, text)

    def text(self, text: str) -> str:
        """One of the game's own. Without a translation it is as it was written."""
        return text if isinstance(text, Translated) else self.texts.get(text, text)

    def as_written(self, typed: str) -> str:
        """A suggestion that was taken is stored as the game has it, for each reader to read."""
        return self._sources.get(typed.strip(), typed)

    def item_as_written(self, item: Item, before: Item) -> Item:
        """From a form that showed `before`. Its tags may be any of the game's."""
        tags = (tag for each in (*self._source.items, before) for tag in each.tags)
        sources = {self.text(tag): tag for tag in tags}
        return item.but(
            label=before.label if item.label == self.text(before.label) else item.label,
            text=before.text if item.text == self.text(before.text).strip() else item.text,
            tags=[sources.get(tag, tag) for tag in item.tags],
        )

    def signature(self, by: str) -> str:
        """A GM signs with a name and the game's word for them."""
        word = self._source.gm_word
        name = by.removesuffix(f" ({word})")
        return by if name == by else f"{name} ({self.text(word)})"

    def said(self, text: str, names: Collection[str] = ()) -> str:
        """What the engine said. `names` are people's, even if the game has the same words."""
        if isinstance(text, Message):
            values = text.recipe.get("values", {})
            quoted = {k: self.said(v, names) for k, v in values.items() if isinstance(v, str)}
            return Message(**text.recipe | ({"values": values | quoted} if values else {}))
        if text in names:
            return text
        if text not in self.texts and _BETWEEN_RESULTS in text:
            results = text.split(_BETWEEN_RESULTS)
            return _BETWEEN_RESULTS.join(self.said(each, names) for each in results)
        return self.text(text)

    def of(self, stored: T, names: Collection[str] = ()) -> T:
        """A sheet, a play or the like. Asked again, it gives the same copy, for caches to know."""
        key = id(stored), (names := frozenset(self.texts.keys() & names))
        if (kept := self._copies.get(key)) is None:
            if len(self._copies) >= _COPIES_KEPT:
                self._copies.clear()
            # Holding the original keeps its id from being used again.
            kept = self._copies[key] = stored, self._copy(stored, names)
        copy: T = kept[1]
        return copy

    def _copy_of_rules(self, game: Game) -> Game:
        if _WRITTEN in vars(game):
            return game
        copy: Game = self._copy(game, ())
        vars(copy)[_WRITTEN] = game
        return copy

    def _copy(self, held: Any, names: Collection[str]) -> Any:
        if isinstance(held, BaseModel):
            return self._model(held, names)
        if type(held) in (tuple, list):
            return type(held)([self._copy(each, names) for each in held])
        if isinstance(held, dict):
            return {key: self._copy(each, names) for key, each in held.items()}
        return held

    def _model(self, model: BaseModel, names: Collection[str]) -> BaseModel:
        kind = type(model)
        readable, stored = readable_fields(kind), _stored_texts(kind)
        if isinstance(model, Thing) and not self._source.part("items", model.key):
            # Somebody's own. Steps still look for the game's tags on it.
            readable = {
                name: mark for name, mark in readable.items() if mark.is_key or name == "tags"
            }
        cells = {name: vars(model)[name] for name in kind.__pydantic_fields__}
        cells |= model.__pydantic_extra__ or {}
        for name, held in cells.items():
            if not held or type(held) in (int, bool) or name == "translations":
                continue
            if name in stored:
                cells[name] = self.said(held, names)
            elif mark := readable.get(name):
                cells[name] = self._marked(model, held, mark)
            else:
                cells[name] = self._copy(held, names)
        if isinstance(model, Line):
            cells["by"] = self.signature(model.by)
        elif isinstance(model, Act) and model.rule and model.rule.trigger:
            # A one-off is in the GM's own words, unlike a bare roll of a stat.
            cells["rule"] = model.rule
        if isinstance(model, Act) and model.actor == GM:
            cells["actor_name"] = self.text(model.actor_name)
        # Validation would make plain strings of them.
        return kind.model_construct(**cells)

    def _marked(self, owner: BaseModel, held: Any, mark: Readable) -> Any:
        if isinstance(held, tuple):
            return tuple(self._marked(owner, each, mark) for each in held)
        if isinstance(held, dict):
            return {key: self._marked(owner, each, mark) for key, each in held.items()}
        if isinstance(held, Move):
            # The GM wrote it for one character. Only its event is the game's.
            return held.model_copy(update={"uses_return": self._captioned(held.uses_return)})
        if not isinstance(held, str):
            return held
        if mark.is_key:
            return self._captioned(held)
        if mark.pieces:
            return self._piecemeal(held, mark.pieces(owner))
        if mark.is_typed:
            lines = (self._offered.get(line, line) for line in held.split("\n"))
            return "\n".join(lines) if "\n" in held else next(lines)
        return self.text(held)

    def _captioned(self, key: str) -> str:
        return Captioned(key, self.texts[key]) if key in self.texts else key

    def _piecemeal(self, text: str, pieces: list[str]) -> str:
        """Whatever lies between the pieces stays, and no translation can add a row or a cell."""
        done = []
        for piece in filter(None, pieces):
            before, _piece, text = text.partition(piece)
            words = " ".join(self.text(piece).replace("|", "/").split())
            done += [before, words if piece in self.texts else piece]
        return "".join([*done, text])
