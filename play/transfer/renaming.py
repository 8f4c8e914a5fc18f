"""Every place where the engine's state names a character, and how to name another there."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from itertools import cycle
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel

from moves.engine import Actor, Answer, Move, Sheet, Task, kinds, state

Value = TypeVar("Value")
Rename = Callable[[str], str]


def renamed(value: Value, rename: Rename, clocks: Mapping[str, str] = {}) -> Value:
    """They are known by their types. A clock that has no new key has been removed."""

    def within(item: Any, kind: object = None) -> Any:
        kinds = get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)
        if isinstance(item, str) and Actor in kinds:
            return rename(item)
        if isinstance(item, str) and state.ClockKey in kinds:
            return clocks.get(item, "")
        if isinstance(item, BaseModel) and not isinstance(item, Move):
            cells = {name: within(cell, _types(type(item)).get(name)) for name, cell in item}
            return item.model_copy(update=cells | dict(_keys(item, rename)))
        if hasattr(item, "_fields"):
            return item._make(map(within, item, type(item).__annotations__.values()))
        inner = cycle([arg for arg in get_args(kinds[0]) if arg is not ...] or [None])
        if isinstance(item, dict):
            return {within(k, next(inner)): within(cell, next(inner)) for k, cell in item.items()}
        return type(item)(map(within, item, inner)) if isinstance(item, list | tuple) else item

    result: Value = within(value)
    return result


@cache
def _types(model: type[BaseModel]) -> dict[str, object]:
    return {name: field.rebuild_annotation() for name, field in state.fields_of(model).items()}


def _tie(key: str, rename: Rename) -> str:
    kind, toward = state.tie_named("ties", key)
    return state.tie_key(kind, Actor(rename(toward)))


def _keys(model: BaseModel, rename: Rename) -> Iterator[tuple[str, object]]:
    """Those that hold a character's id only sometimes, or in part."""
    match model:
        case Sheet():
            yield "bonds", {rename(key): bond for key, bond in model.bonds.items()}
            for name in ("ties", "tie_words"):
                yield name, {_tie(key, rename): held for key, held in getattr(model, name).items()}
        case state.Count(group="ties") | state.Rewrite(part="tie_words"):
            yield "key", _tie(model.key, rename)
        case state.Count(group="bonds"):
            yield "key", rename(model.key)
        case Task(step=kinds.PickCharacter(), answer=Answer() as answer):
            yield "answer", answer.model_copy(update={"picks": tuple(map(rename, answer.picks))})
