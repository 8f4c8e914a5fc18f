"""A table's rows to a document. No account, device, link or join code goes with it."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import Any

from campaigns.models import Seat, Table
from campaigns.moments import held_still
from characters.models import Character
from moves.models import Revision

from ..models import Appearance
from . import document as records
from . import notebook, pictures
from .limits import Budget
from .packed import Packed, pages


def export_table(table_id: int) -> records.Document:
    """One version of the table, which plays on meanwhile. Raises `LimitError` if it is too big."""
    with held_still(table_id) as table:
        return _document(table)


def _document(table: Table) -> records.Document:
    budget, current = Budget(), table.revision_id
    earlier = table.plays.exclude(revision=current).order_by("revision_id")
    revisions = [*earlier.values_list("revision_id", flat=True).distinct(), current]
    places = {revision: place for place, revision in enumerate(revisions)}
    seats = table.seats.filter(role=Seat.Role.PLAYER).values_list("id", "name", "held_by")
    founder = table.founder
    clocks = table.clocks.values(*records.ClockRecord.model_fields)
    characters = chain.from_iterable(pages(table.characters.all()))
    lists: dict[str, Iterator[Any]] = {
        # Not through `rules_of`, which would keep every one.
        "revisions": (Revision.objects.get(pk=revision).read() for revision in revisions),
        "seats": (
            records.SeatRecord(
                id=key, name=name, is_founders=bool(founder and founder.pk == holder)
            )
            for key, name, holder in seats
        ),
        "characters": map(_character, characters),
        "clocks": (records.ClockRecord(**clock) for clock in clocks),
        "plays": _plays(table, places),
        "pages": notebook.records_of(table),
        "recaps": (
            records.RecapRecord.model_validate(recap, from_attributes=True)
            for recap in chain.from_iterable(pages(table.recaps.all()))
        ),
        "pictures": pictures.records_of(table),
    }
    packed: dict[str, Any] = {
        name: Packed(model, budget, lists[name]) for name, model in records.LISTS.items()
    }
    return records.Document.model_construct(
        format=records.FORMAT,
        version=records.VERSION,
        table=records.TableRecord.model_validate(table, from_attributes=True),
        **packed,
    )


def _character(row: Character) -> records.CharacterRecord:
    names = records.CharacterRecord.model_fields.keys() - {"sheet", "player"}
    columns = {name: getattr(row, name) for name in names}
    return records.CharacterRecord(sheet=row.read(), player=row.player_id, **columns)


def _plays(table: Table, places: dict[int, int]) -> Iterator[records.PlayRecord]:
    """Plain values, since prefetched rows refer to each other and linger in memory."""
    columns = records.PlayRecord.model_fields.keys() - {"appearances"}
    for page in pages(table.plays.order_by("number").values("pk", *columns)):
        batch = {row.pop("pk"): row for row in page}
        appearances = defaultdict(list)
        theirs = Appearance.objects.filter(play__in=batch).order_by("pk")
        for play, character, move in theirs.values_list("play", "character", "move"):
            appearances[play].append({"character": str(character or ""), "move": move})
        for play, row in batch.items():
            more = {"revision": places[row["revision"]], "appearances": appearances[play]}
            yield records.PlayRecord.model_validate(row | more)
