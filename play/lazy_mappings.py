"""Mappings that cost only what is read of them. A write reads few of a table's open plays."""

from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping
from typing import Any, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")

_DUE: Any = object()


class Lazy(MutableMapping[Key, Value]):
    """Each value is made from its key, when it is first asked for."""

    def __init__(self, keys: Iterable[Key], make: Callable[[Key], Value]) -> None:
        self._values: dict[Key, Value] = dict.fromkeys(keys, _DUE)
        self._make = make

    def __getitem__(self, key: Key) -> Value:
        if (value := self._values[key]) is _DUE:
            value = self._values[key] = self._make(key)
        return value

    def __setitem__(self, key: Key, value: Value) -> None:
        self._values[key] = value

    def __delitem__(self, key: Key) -> None:
        del self._values[key]

    def __contains__(self, key: object) -> bool:
        return key in self._values

    def __iter__(self) -> Iterator[Key]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __repr__(self) -> str:
        return repr(dict(self))


class Copies(Lazy[Key, Value]):
    """It hands out only copies, so its originals can be shared."""

    def __init__(self, values: Mapping[Key, Value], copy: Callable[[Value], Value]) -> None:
        shared = unshared(values, copy) if isinstance(values, Copies) else values
        self.originals: Mapping[Key, Value] = shared
        super().__init__(shared, lambda key: copy(shared[key]))


def unshared(values: Mapping[Key, Value], copy: Callable[[Value], Value]) -> dict[Key, Value]:
    """The values as they now are, in objects that nobody has been handed."""
    if not isinstance(values, Copies):
        return {key: copy(value) for key, value in values.items()}
    originals = values.originals
    return {key: originals[key] if v is _DUE else copy(v) for key, v in values._values.items()}
