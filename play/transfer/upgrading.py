"""The records of an older file, as the present version would have written them."""

import json
from collections.abc import Callable, Iterable, Iterator
from hashlib import sha256
from typing import Any

from .document import VERSION

Records = Iterable[tuple[str, Any]]
"""Plain values, each after the name of its section."""


def moves_apart(records: Records) -> Iterator[tuple[str, Any]]:
    """Version 2 has each distinct move once, in `moves`. A revision gives their places there."""
    places: dict[bytes, int] = {}
    for section, value in records:
        if section != "revisions" or not isinstance(value, dict):
            yield section, value
            continue
        moves, numbers = value.get("moves", []), []
        for move in moves if isinstance(moves, list) else [moves]:
            digest = sha256(json.dumps(move).encode()).digest()
            if digest not in places:
                places[digest] = len(places)
                yield "moves", move
            numbers.append(places[digest])
        yield section, value | {"moves": numbers}


UPGRADERS: dict[int, Callable[[Records], Records]] = {1: moves_apart}
"""Each takes a file from its version to the next. None is ever removed."""


def upgraded(records: Records, version: int) -> Records:
    for step in range(version, VERSION):
        records = UPGRADERS[step](records)
    return records
