"""A document to a new table, with new ids throughout."""

from typing import TypeVar

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models, transaction
from django.utils.translation import gettext as _

from campaigns import accounts
from campaigns.models import Clock, Seat, Table
from characters import display
from characters.models import Character
from moves.creating import create_game
from moves.engine import rules
from moves.engine.faults import FaultyRulesError
from moves.models import Game
from moves.publishing import publish

from ..models import Appearance, Play
from ..recap import recap
from ..screens import layout
from ..screens.parts import joined, unpacked
from ..screens.snapshots import load_page
from ..sitting import Sitting
from .checking import NO_SHEET, check_document, trying
from .document import Document
from .files import fault
from .renaming import renamed

Row = TypeVar("Row", bound=models.Model)
BATCH = 500


def import_table(document: Document, gm: User) -> Table:
    """Make the table, or raise `BadFileError` and make nothing."""
    check_document(document)
    try:
        with transaction.atomic():
            game, revisions = _store_game(document.revisions, gm)
            table = Table(game=game, **document.table.model_dump(mode="json"))
            _valid(table, "table").save()
            seat = accounts.seat_gm(table, gm)
            keys = _store_characters(document, table)
            for index, clock in enumerate(document.clocks):
                _valid(Clock(table=table, **clock.model_dump()), f"clocks.{index}").save()
            _store_plays(document, table, revisions, keys)
            _try_pages(seat)
    except FaultyRulesError as error:
        raise fault("revisions", error) from error
    except (DataError, IntegrityError) as error:
        raise fault("table", _("the database refused it (%s).") % error) from error
    return table


def _valid(row: Row, place: str) -> Row:
    """SQLite would take a name of any length, and the site could then never move."""
    checked = models.CharField | models.IntegerField
    others = [field.name for field in row._meta.fields if not isinstance(field, checked)]
    try:
        row.clean_fields(exclude=others)
    except ValidationError as error:
        name, messages = next(iter(error.message_dict.items()))
        raise fault(f"{place}.{name}", messages[0]) from error
    return row


def _store_game(revisions: list[rules.Game], gm: User) -> tuple[Game, list[int]]:
    *earlier, current = revisions
    game = create_game(current, gm)
    # The current revision must be the newest, so it is published again after the others.
    game.revisions.all().delete()
    rows = [
        game.revisions.create(number=number, rules=each.model_dump(mode="json") | {"key": game.key})
        for number, each in enumerate(earlier, start=1)
    ]
    rows.append(publish(game, gm))
    return game, [row.pk for row in rows]


def _store_characters(document: Document, table: Table) -> dict[str, str]:
    """Return the new key for each one in the file."""
    seats: dict[int | None, Seat] = {}
    for index, seat in enumerate(document.seats):
        seats[seat.id] = _valid(Seat(table=table, name=seat.name), f"seats.{index}")
        seats[seat.id].save()
    keys, rows = {key: key for key in NO_SHEET}, []
    for index, record in enumerate(document.characters):
        columns = record.model_dump(exclude={"sheet", "player"})
        row = Character(table=table, player=seats.get(record.player), **columns)
        row.fill_in(record.sheet)
        _valid(row, f"characters.{index}").save()
        keys[record.sheet.id] = row.key
        rows.append(row)
    # Bonds can be renamed only once everyone has an id.
    for row, record in zip(rows, document.characters, strict=True):
        row.fill_in(renamed(record.sheet, keys.__getitem__))
    Character.objects.bulk_update(rows, ["values"], BATCH)
    return keys


def _store_plays(
    document: Document, table: Table, revisions: list[int], keys: dict[str, str]
) -> None:
    rows, appearances = [], []
    for index, record in enumerate(document.plays):
        columns = record.model_dump(exclude={"revision", "state", "appearances"})
        row = Play(table=table, revision_id=revisions[record.revision], **columns)
        row.fill_in(renamed(record.state, keys.__getitem__))
        rows.append(_valid(row, f"plays.{index}"))
        for each in record.appearances:
            character = None if each.character in NO_SHEET else int(keys[each.character])
            appearances.append(Appearance(play=row, character_id=character, move=each.move))
    Play.objects.bulk_create(rows, BATCH)
    Appearance.objects.bulk_create(appearances, BATCH)


def _try_pages(gm: Seat) -> None:
    sitting = Sitting(gm.table)
    with trying("characters"), sitting.including_retired():
        for sheet in sitting.world.sheets.values():
            display.glance(sitting.game, sheet)
    with trying("plays"):
        load_page(sitting, gm)
        sitting.load_open_plays()
        for screen in layout.screens(sitting).values():
            joined(unpacked(screen.values()))
        party = [(sheet.id, sheet.name) for sheet in sitting.world.pcs]
        recap(gm.table.plays.order_by("number").iterator(), party)
