"""A table's rows to a document. No account, device, link or join code goes with it."""

from django.db import transaction

from campaigns import writes
from campaigns.models import Seat
from moves.revisions import rules_of

from ..models import Play
from . import document as records


def export_table(table_id: int) -> records.Document:
    # The lock lasts only while the rows are fetched.
    with transaction.atomic():
        table = writes.lock(table_id)
        seats = list(table.seats.filter(role=Seat.Role.PLAYER).values("id", "name"))
        characters = list(table.characters.all())
        clocks = list(table.clocks.values(*records.ClockRecord.model_fields))
        plays = list(table.plays.order_by("number").prefetch_related("appearances"))
    current = table.revision_id
    revisions = [*sorted({play.revision_id for play in plays} - {current}), current]
    # Limits are for the site that takes the file in: a GM can always take their data out.
    return records.Document.model_construct(
        format=records.FORMAT,
        version=records.VERSION,
        table=records.TableRecord.model_validate(table, from_attributes=True),
        revisions=[rules_of(revision) for revision in revisions],
        seats=[records.SeatRecord(**seat) for seat in seats],
        characters=[
            records.CharacterRecord(
                sheet=character.read(),
                player=character.player_id,
                picked_up=character.picked_up,
                retired=character.retired,
                secret_notes=character.secret_notes,
            )
            for character in characters
        ],
        clocks=[records.ClockRecord(**clock) for clock in clocks],
        plays=[_play(play, revisions.index(play.revision_id)) for play in plays],
    )


def _play(row: Play, revision: int) -> records.PlayRecord:
    return records.PlayRecord(
        number=row.number,
        revision=revision,
        by=row.by,
        created=row.created,
        night=row.night,
        ends_night=row.ends_night,
        state=row.read().play,
        appearances=tuple(
            records.AppearanceRecord(character=str(each.character_id or ""), move=each.move)
            for each in row.appearances.all()
        ),
    )
