"""The records of an older file, as the present version would have written them."""

import json
from collections.abc import Iterable, Iterator
from hashlib import sha256
from typing import Any

from moves.engine import Format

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


def with_the_notebook(records: Records) -> Records:
    """Version 3 adds faces, pictures, pages, talk and recaps. A file may have none of them."""
    return records


def with_no_gm(records: Records) -> Records:
    """Version 4 can say that a table has no GM, and which seat is its founder's own."""
    return records


TABLE_FORMAT = Format(moves_apart, with_the_notebook, with_no_gm)
"""Each upgrader takes a file's `Records` to the next version. None is ever removed."""
