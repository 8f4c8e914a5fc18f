"""Faults in a table that is rolled on."""

from collections.abc import Iterator

from ..base import RefusalError
from ..rules import Fault, Place, RollTable
from ..wording import _


def table_faults(table: RollTable, place: Place) -> Iterator[Fault]:
    try:
        formula = table.formula
    except RefusalError as refusal:
        yield place.fault(refusal.args[0], "dice")
        return
    if not (entries := table.entries):
        yield place.fault(_("Give at least one result."), "rows")
    for row in entries:
        if row.low > row.high:
            yield place.fault(_("No total is from %(low)d to %(high)d.") % row._asdict(), "rows")
    if not formula and table.has_ranges and not table.numbered:
        yield place.fault(_("Say which dice give these totals."), "dice")
    if not (formula and entries):
        return
    values = {"dice": table.dice, "low": formula.lowest, "high": formula.highest}
    if not table.numbered and entries[-1].high != formula.highest:
        message = _(
            "%(dice)s needs one result for each total from %(low)d to %(high)d. Or begin every line"
            " with its totals, as in “1-3 Rain”, or leave the dice blank."
        )
        yield place.fault(message % values, "rows")
    elif not any(row.low <= formula.highest and row.high >= formula.lowest for row in entries):
        message = _("%(dice)s rolls from %(low)d to %(high)d, and no result has such a total.")
        yield place.fault(message % values, "rows")
