"""Every place where the engine's state names a character, and how to name another there."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from moves.engine import Act, Answer, Prompt, Sheet, Task, kinds, state

Value = TypeVar("Value")
Rename = Callable[[str], str]

NAMING: dict[type[BaseModel], tuple[str, ...]] = {
    Sheet: ("id",),
    state.BaseChange: ("owner",),
    Act: ("actor", "target"),
    state.Checkpoint: ("target",),
    state.Line: ("private_to",),
    state.Play: ("against", "secret_with", "last_chooser"),
    Prompt: ("who",),
    Task: ("subject",),
}


def renamed(value: Value, rename: Rename, clocks: Mapping[str, str] = {}) -> Value:
    """A clock that has no new key has been removed."""
    result: Any = value
    if isinstance(value, list | tuple):
        result = type(value)(renamed(item, rename, clocks) for item in value)
    elif isinstance(value, BaseModel):
        within = {name: renamed(item, rename, clocks) for name, item in value}
        if isinstance(value, state.SetClock):
            within["clock"] = clocks.get(value.clock, "")
        result = value.model_copy(update=within | dict(_own_names(value, rename)))
    return result  # type: ignore[no-any-return]


def _own_names(model: BaseModel, rename: Rename) -> Iterator[tuple[str, object]]:
    for kind in type(model).__mro__:
        for name in NAMING.get(kind, ()):
            yield name, rename(getattr(model, name))
    match model:
        case Sheet():
            yield "bonds", {rename(key): bond for key, bond in model.bonds.items()}
        case state.Count(group="bonds"):
            yield "key", rename(model.key)
        case Task(step=kinds.PickCharacter(), answer=Answer() as answer):
            yield "answer", answer.model_copy(update={"picks": tuple(map(rename, answer.picks))})
