"""A rollable table."""

from django.utils.translation import gettext as _

from moves.engine import RefusalError, formulas
from moves.importing.text.spelling import plain
from moves.importing.transcripts import ReadTable

from .item import Item, count, members, parts
from .library import BrokenError, Library
from .parsing import Fields


def read_table(table: Item, library: Library) -> ReadTable:
    rows: list[tuple[int, int, str]] = []
    for result in parts(table.fields.get("results")):
        ends = Fields(dict(zip(("low", "high"), members(result.get("range")), strict=False)))
        low, high = ends.number("low"), ends.number("high")
        if low is None or high is None:
            low = rows[-1][1] + 1 if rows else 1
            high = low + max(count(result, "weight"), 1) - 1
        rows.append((min(low, high), max(low, high), _words(result, library)))
    rows = sorted(row for row in rows if row[2])
    if not rows:
        raise BrokenError(_("The table “%s” has no results.") % table.name)
    return ReadTable(
        name=table.name,
        group=" › ".join(filter(None, (table.pack_label, *table.folders))),
        text=library.words().markdown(table.fields.text("description")),
        dice=_dice(table, max(high for _low, high, _text in rows), library),
        rows=rows,
    )


def _words(result: Fields, library: Library) -> str:
    """Up to Foundry 12 a result has `text`, and since then a `name` and a `description`."""
    address = result.text("documentUuid") or result.text("documentId") or result.text("resultId")
    document = library.find(address)
    name = document.name if document else result.text("name") or result.text("text")
    texts = (plain(library.words().markdown(each)) for each in (name, result.text("description")))
    return ": ".join(dict.fromkeys(filter(None, texts)))


def _dice(table: Item, highest: int, library: Library) -> str:
    formula, one_die = table.fields.text("formula"), f"1d{max(highest, 2)}"
    try:
        return formulas.parse(formula or one_die).text
    except RefusalError:
        message = _("The table “%(name)s” rolls %(formula)s, which can't be rolled here.")
        library.warnings.append(message % {"name": table.name, "formula": formula or one_die})
        return ""
