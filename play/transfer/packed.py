"""Long lists in little memory: of rows, and of records."""

import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import Any, TypeVar, overload

from django.db.models import QuerySet
from pydantic import BaseModel

from .limits import Budget

Record = TypeVar("Record", bound=BaseModel)
WINDOW = 2**zlib.MAX_WBITS
ROWS_AT_ONCE = 100
RECORDS_AT_A_STRETCH = 8
_records = count()


def _give_way() -> None:
    """Zlib drops the interpreter's lock so briefly and often that no other thread gets it."""
    if next(_records) % RECORDS_AT_A_STRETCH == 0:
        time.sleep(1e-6)


def pages(rows: QuerySet[Any, Any]) -> Iterator[list[Any]]:
    """Unlike `iterator`, it leaves no cursor open when its reader stops early."""
    ids = list(rows.values_list("pk", flat=True))
    for start in range(0, len(ids), ROWS_AT_ONCE):
        yield list(rows.filter(pk__in=ids[start : start + ROWS_AT_ONCE]))


class Packed(Sequence[Record]):
    """Each is kept as compressed JSON, and parsed when asked for: as objects they take far more."""

    def __init__(self, model: type[Record], budget: Budget, records: Iterable[Record] = ()) -> None:
        self.model = model
        self.sizes: list[int] = []
        self._budget = budget
        self._items: list[bytes] = []
        self._sample = b""
        for record in records:
            self.append(record)

    def append(self, record: Record) -> None:
        text = record.model_dump_json().encode()
        _give_way()
        self._budget.spend(len(text))
        # Records are much alike, so the first makes a good dictionary for all.
        self._sample = self._sample or text[:WINDOW]
        packer = zlib.compressobj(zdict=self._sample)
        self._items.append(packer.compress(text) + packer.flush())
        self.sizes.append(len(text))

    def _text(self, item: bytes) -> bytes:
        _give_way()
        return zlib.decompressobj(zdict=self._sample).decompress(item)

    def texts(self) -> Iterator[bytes]:
        return map(self._text, self._items)

    def __len__(self) -> int:
        return len(self._items)

    @overload
    def __getitem__(self, index: int) -> Record: ...
    @overload
    def __getitem__(self, index: slice) -> list[Record]: ...
    def __getitem__(self, index: int | slice) -> Record | list[Record]:
        if isinstance(index, slice):
            return [self[place] for place in range(len(self))[index]]
        return self.model.model_validate_json(self._text(self._items[index]))
