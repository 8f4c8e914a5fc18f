"""Deleting a long campaign, with room for other tables' writes between the steps."""

from .models import Table

ROWS_AT_A_TIME = 500


def delete_log(table: Table) -> None:
    """Call it outside any transaction, just before deleting the table, which is then small.

    If the server stops midway, the table is still there for its GM to delete again. Its open
    plays are part of its state, so they last as long as it does.
    """
    for rows in (table.plays.filter(is_open=False), table.receipts):
        while batch := list(rows.order_by().values_list("pk", flat=True)[:ROWS_AT_A_TIME]):
            rows.model.objects.filter(pk__in=batch).delete()
