"""Every place where the engine's state names a character, and how to name another there."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from pydantic import BaseModel

from moves.engine import Act, Actor, Answer, Move, Prompt, Sheet, Task, kinds, state

Value = TypeVar("Value")
Rename = Callable[[str], str]

NAMING: dict[type[BaseModel], tuple[str, ...]] = {
    Sheet: ("id",),
    state.changing.BaseChange: ("owner",),
    state.PassThing: ("to",),
    Act: ("actor", "target"),
    state.Checkpoint: ("target",),
    state.Line: ("private_to",),
    state.Play: ("against", "secret_with", "last_chooser", "brings_in", "thrown_by"),
    state.Proffers: ("helper",),
    state.Speech: ("speaker",),
    Prompt: ("who",),
    Task: ("subject",),
}


def renamed(value: Value, rename: Rename, clocks: Mapping[str, str] = {}) -> Value:
    """A clock that has no new key has been removed."""
    result: Any = value
    if isinstance(value, list | tuple):
        result = type(value)(renamed(item, rename, clocks) for item in value)
    elif isinstance(value, BaseModel) and not isinstance(value, Move):
        within = {name: renamed(item, rename, clocks) for name, item in value}
        if isinstance(value, state.SetClock | state.Stakes | kinds.Tick):
            within["clock"] = clocks.get(value.clock, "")
        result = value.model_copy(update=within | dict(_own_names(value, rename)))
    return result  # type: ignore[no-any-return]


def _tie(key: str, rename: Rename) -> str:
    kind, toward = state.tie_named("ties", key)
    return state.tie_key(kind, Actor(rename(toward)))


def _own_names(model: BaseModel, rename: Rename) -> Iterator[tuple[str, object]]:
    for kind in type(model).__mro__:
        for name in NAMING.get(kind, ()):
            yield name, rename(getattr(model, name))
    match model:
        case Sheet():
            yield "bonds", {rename(key): bond for key, bond in model.bonds.items()}
            for name in ("ties", "tie_words"):
                yield name, {_tie(key, rename): held for key, held in getattr(model, name).items()}
        case state.Count(group="ties") | state.Rewrite(part="tie_words"):
            yield "key", _tie(model.key, rename)
        case Act(progress=(owner, progress)):
            yield "progress", (rename(owner), progress)
        case state.Count(group="bonds"):
            yield "key", rename(model.key)
        case Task(step=kinds.PickCharacter(), answer=Answer() as answer):
            yield "answer", answer.model_copy(update={"picks": tuple(map(rename, answer.picks))})
