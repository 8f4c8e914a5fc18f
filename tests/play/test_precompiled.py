"""Rows made and stored the quick way are those that Django's own way gives."""

from django.utils import timezone

from campaigns.precompiled import insert, new_row, update
from campaigns.writes import columns
from moves.engine.wording import _
from play.models import Play


def cells_of(cast, number, **more):
    ids = {"table_id": cast.table.pk, "revision_id": cast.table.revision_id}
    return ids | {"number": number, "night": 1, "created": timezone.now(), **more}


def test_a_new_row_has_its_own_defaults(cast):
    cells = cells_of(cast, 900)
    ours, stock = new_row(Play, **cells), Play(**cells)
    assert (columns(ours), vars(ours._state)) == (columns(stock), {"adding": True, "db": None})
    assert ours.state is not new_row(Play, **cells).state


def test_a_cell_of_an_unusual_type_is_prepared_by_its_field(cast):
    insert(row := new_row(Play, **cells_of(cast, "900", by=_("Done"), state="text", secret=1)))
    row.night, row.confidant_id = "2", cast.actor.key
    update(row, "night", "confidant")
    stored = Play.objects.values_list("number", "by", "state", "secret", "night", "confidant")
    assert stored.get(pk=row.pk) == (900, "Done", "text", True, 2, int(cast.actor.key))
