"""A notebook's pages into a file and out of one. They keep their keys, by which plays name them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from itertools import chain, islice
from typing import Any

from campaigns.models import Table
from moves.engine import RefusalError, formulas
from moves.mending import with_visible_names

from ..notebook.models import Page
from .checking import trying
from .document import Document, PageRecord
from .files import fault
from .models import UnfinishedTable
from .packed import pages
from .unfinished import short_write

RELATIONS = {"links": "key", "open_links": "key", "cast": "pk"}
"""Each, with what a file calls the rows at its other end."""
PAIRS_AT_ONCE = 1_000


def _if_throwable(dice: str) -> str:
    """A page keeps dice that are half typed, for which a whole file would be refused."""
    try:
        formulas.parse(dice)
    except RefusalError:
        return ""
    return dice


def records_of(table: Table) -> Iterator[PageRecord]:
    columns = PageRecord.model_fields.keys() - RELATIONS.keys()
    related = defaultdict[int, dict[str, list[str]]](lambda: {name: [] for name in RELATIONS})
    for name, label in RELATIONS.items():
        pairs = table.pages.exclude(**{name: None}).order_by(f"{name}__pk")
        for page, other in pairs.values_list("pk", f"{name}__{label}"):
            related[page][name].append(str(other))
    for row in chain.from_iterable(pages(table.pages.values("pk", *columns))):
        relations, row["dice"] = related[row.pop("pk")], _if_throwable(row["dice"])
        yield PageRecord.model_validate(row | relations)


def row_of(record: PageRecord, table: Table, clocks: Mapping[str, str], place: str) -> Page:
    columns = with_visible_names(record).model_dump(exclude={"clock", *RELATIONS})
    clock = None if record.clock is None else int(clocks[str(record.clock)])
    page = Page(table=table, clock_id=clock, **columns)
    try:
        with trying(place):
            _shown = page.npc, page.steps, page.roll_table.entries
    except RefusalError as refusal:
        raise fault(place, refusal) from refusal
    return page


def store_relations(
    document: Document, table: UnfinishedTable, characters: Mapping[str, str]
) -> None:
    """Once every page has an id. A link goes both ways."""
    ids, records = dict(table.pages.values_list("key", "pk")), document.pages
    for name in ("links", "open_links"):
        pairs = {(ids[each.key], ids[key]) for each in records for key in getattr(each, name)}
        _relate(table, name, pairs | {(other, page) for page, other in pairs})
    cast = {(ids[each.key], int(characters[key])) for each in records for key in each.cast}
    _relate(table, "cast", cast)


def _relate(table: UnfinishedTable, name: str, pairs: Collection[tuple[int, int]]) -> None:
    through: Any = getattr(Page, name).through
    rows = (through(None, *pair) for pair in sorted(pairs))
    while batch := list(islice(rows, PAIRS_AT_ONCE)):
        with short_write(table):
            through.objects.bulk_create(batch)
