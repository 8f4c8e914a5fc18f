"""A table's pictures into a file and out of one. They keep their keys."""

import io
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterator

from django.utils.translation import gettext as _

from campaigns.limits import MB
from campaigns.models import Table
from moves.engine import RefusalError

from ..pictures import limits, prepared
from ..pictures.models import Picture
from ..pictures.storing import keys_in_use
from .document import Document, PictureRecord
from .files import fault
from .models import UnfinishedTable
from .unfinished import short_write

MOST_PIXELS = max(limits.SIDES.values()) ** 2
"""No table keeps a larger one."""
MOST_BYTES = limits.MOST_BYTES_OF_A_TABLE * 5 // 4
"""Encoded afresh, a full table's may come to a little more than they did."""


def records_of(table: Table) -> Iterator[PictureRecord]:
    for key in sorted(keys_in_use(table.pk)):
        for kind, full in table.pictures.filter(key=key).values_list("kind", "full"):
            yield PictureRecord(key=key, kind=kind, content=b64encode(full).decode())


def store_pictures(document: Document, table: UnfinishedTable, named: Collection[str]) -> None:
    """Each is checked and encoded as an upload is. One that nothing names is left behind."""
    total = 0
    for index, record in enumerate(document.pictures):
        if record.key not in named:
            continue
        try:
            content = io.BytesIO(b64decode(record.content, validate=True))
            picture = prepared(content, record.kind, most_pixels=MOST_PIXELS)
        except (RefusalError, ValueError) as error:
            raise fault(f"pictures.{index}", error) from error
        total += picture.size
        if total > MOST_BYTES:
            cause = _("a table holds %d MB of pictures at most.")
            raise fault("pictures", cause % (limits.MOST_BYTES_OF_A_TABLE // MB))
        with short_write(table):
            Picture(table=table, key=record.key, size=picture.size, **picture._asdict()).save()
