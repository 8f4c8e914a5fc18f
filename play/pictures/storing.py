"""Pictures into a table, and out again once no row names them."""

from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import CharField, Count, Model, Sum
from django.utils.translation import gettext as _

from campaigns.limits import MB
from campaigns.models import Table
from campaigns.refusals import LimitError

from . import limits
from .encoding import Prepared
from .models import Picture


def require_owner(table: Table) -> None:
    """Anyone can open a sample table, so pictures there would be a stranger's to host."""
    if table.expires:
        raise LimitError(_("A visitor's sample table takes no pictures."))


def store(table: Table, picture: Prepared) -> str:
    """Return its key, which some row must hold by the end of this write."""
    require_owner(table)
    held = table.pictures.aggregate(count=Count("pk"), size=Sum("size", default=0))
    if held["count"] >= limits.MOST_OF_A_TABLE:
        message = _("A table holds %d pictures at most. Remove one first.")
        raise LimitError(message % limits.MOST_OF_A_TABLE)
    if held["size"] + picture.size > limits.MOST_BYTES_OF_A_TABLE:
        message = _("A table holds %d MB of pictures at most. Remove one first.")
        raise LimitError(message % (limits.MOST_BYTES_OF_A_TABLE // MB))
    _sweep_afterwards(table)
    return Picture.objects.create(table=table, size=picture.size, **picture._asdict()).key


def discard(table: Table, key: str) -> None:
    """It goes after this write, unless a row still names it, as an NPC's copy may."""
    if key:
        _sweep_afterwards(table)


def _sweep_afterwards(table: Table) -> None:
    # A writer saves its rows last. What a failed sweep leaves, the next one takes.
    transaction.on_commit(partial(_sweep, table.pk), robust=True)


def naming_columns(model: type[Model]) -> list[str]:
    """Those that hold a picture's key, which are known by their names."""
    columns = (field.name for field in model._meta.fields if isinstance(field, CharField))
    return [name for name in columns if name.endswith(("picture", "portrait"))]


def keys_in_use(table_id: int) -> set[str]:
    owned: list[Any] = [Table.objects.filter(pk=table_id)]
    for relation in Table._meta.related_objects:
        model: Any = relation.related_model
        owned.append(model._base_manager.filter(**{relation.field.name: table_id}))
    return {
        key
        for rows in owned
        for column in naming_columns(rows.model)
        for key in rows.exclude(**{column: ""}).values_list(column, flat=True)
    }


@transaction.atomic
def _sweep(table_id: int) -> None:
    if Table.objects.select_for_update().filter(pk=table_id):
        Picture.objects.filter(table=table_id).exclude(key__in=keys_in_use(table_id)).delete()
