"""A document to a new table, with new ids throughout."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count
from typing import TypeVar

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models
from django.utils.translation import gettext as _
from pydantic import BaseModel

from campaigns import accounts
from campaigns.limits import MB
from campaigns.models import Clock, Seat, Table
from characters import display
from characters.faces import Face
from characters.models import NAME_LENGTH, Character
from moves.engine import Sheet, rules
from moves.mending import with_visible_names
from moves.models import Game
from moves.storing import Rows

from ..models import Appearance, Play
from ..notebook.models import Page
from ..pictures.storing import keys_in_use
from ..recaps.models import Recap
from ..screens import layout
from ..screens.parts import joined, unpacked
from ..screens.snapshots import page_of
from ..table_state import TableState
from ..visibility import visible_to
from . import notebook
from .checking import NO_SHEET, check_document, trying
from .document import Document
from .files import fault
from .models import UnfinishedTable
from .packed import pages
from .pictures import store_pictures
from .renaming import renamed
from .unfinished import BATCH, arriving, short_write

Row = TypeVar("Row", bound=models.Model)
Record = TypeVar("Record", bound=BaseModel)
BATCH_BYTES = MB // 2


def import_table(document: Document, gm: User) -> Table:
    """Make the table, or raise `BadFileError` and leave nothing. Call it in no transaction."""
    accounts.require_room_for_a_table(gm)
    check_document(document)
    current = with_visible_names(document.revisions[-1])
    games = Game.objects.open_to(gm).values_list("name", flat=True)
    game = Game(key=current.key, name=_copy_name(current.name, set(games)), owner=gm)
    table = UnfinishedTable(**with_visible_names(document.table).model_dump(mode="json"))
    tables = Table.objects.filter(seats__user=gm).values_list("name", flat=True)
    table.name = _copy_name(_valid(table, "table").name, set(tables), Table.NAME_LENGTH)
    try:
        with arriving(table, game, gm):
            current = current.but(key=game.key, name=game.name)
            revisions = _store_game(document, table, current, gm)
            seats = _store_seats(document, table)
            keys = _store_characters(document, table, seats)
            clocks = _store_clocks(document, table)
            _store_plays(document, table, revisions, keys, clocks)
            _store_pages(document, table, keys, clocks)
            _store_recaps(document, table)
            store_pictures(document, table, keys_in_use(table.pk))
            _try_pages(table, gm)
    except (DataError, IntegrityError) as error:
        raise fault("table", _("the database refused it (%s).") % error) from error
    own = [seats[seat.id].pk for seat in document.seats if seat.is_founders]
    Seat.objects.filter(pk__in=own).update(held_by=table.founder)
    return Table.objects.get(pk=table.pk)


def _copy_name(name: str, taken: Collection[str], longest: int | None = None) -> str:
    def numbered(number: int) -> str:
        form = _("%(name)s (imported)") if number == 1 else _("%(name)s (imported %(number)d)")
        room = longest and longest - len(form % {"name": "", "number": number})
        return form % {"name": name[:room], "number": number}

    return next(each for each in map(numbered, count(1)) if each != name and each not in taken)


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


def _batches(records: Iterable[Record]) -> Iterator[list[tuple[int, Record]]]:
    """As many as one short write takes, each with its place in the file."""
    batch, size = [], 0
    for index, record in enumerate(records):
        batch.append((index, record))
        size += len(record.model_dump_json())
        if len(batch) == BATCH or size >= BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _store_game(
    document: Document, table: UnfinishedTable, current: rules.Game, gm: User
) -> list[int]:
    """Return the id of each revision in the file."""
    ids = []
    for number, each in enumerate(document.revisions, start=1):
        is_current = number == len(document.revisions)
        stored = (current if is_current else each).model_dump(mode="json") | {"key": current.key}
        with short_write(table):
            author = gm if is_current else None
            ids.append(table.game.revisions.create(number=number, rules=stored, author=author).pk)
    rows = Rows(current)
    with short_write(table):
        Game.objects.filter(pk=table.game_id).update(**rows.settings)
        rows.write(table.game)
    return ids


def _named(sheet: Sheet) -> Sheet:
    """A game's ready character can have a longer name than the column, if SQLite stored it."""
    return with_visible_names(sheet.but(name=sheet.name[:NAME_LENGTH]))


def _store_seats(document: Document, table: UnfinishedTable) -> dict[int | None, Seat]:
    seats: dict[int | None, Seat] = {
        seat.id: _valid(Seat(table=table, name=with_visible_names(seat).name), f"seats.{index}")
        for index, seat in enumerate(document.seats)
    }
    with short_write(table):
        Seat.objects.bulk_create(seats.values())
    return seats


def _store_characters(
    document: Document, table: UnfinishedTable, seats: dict[int | None, Seat]
) -> dict[str, str]:
    """Return the new key for each one in the file."""
    keys = {key: key for key in NO_SHEET}
    party: list[Face] = []
    for batch in _batches(document.characters):
        rows = {}
        for index, record in batch:
            columns = record.model_dump(exclude={"sheet", "player"})
            row = Character(table=table, player=seats.get(record.player), **columns)
            row.name, row.npc = _named(record.sheet).name, record.sheet.npc
            row.give_face(party)
            if not (row.npc or row.retired):
                party.append(row.face)
            rows[record.sheet.id] = _valid(row, f"characters.{index}")
        with short_write(table):
            Character.objects.bulk_create(rows.values())
        keys |= {key: row.key for key, row in rows.items()}
    # Bonds can be renamed only once everyone has an id.
    for batch in _batches(document.characters):
        filled = []
        for _index, record in batch:
            filled.append(row := Character(pk=int(keys[record.sheet.id])))
            row.fill_in(renamed(_named(record.sheet), keys.__getitem__))
        with short_write(table):
            Character.objects.bulk_update(filled, ["values"])
    return keys


def _store_clocks(document: Document, table: UnfinishedTable) -> dict[str, str]:
    """Return the new key for each one in the file."""
    rows = [
        _valid(Clock(table=table, **cells), f"clocks.{index}")
        for index, clock in enumerate(document.clocks)
        for cells in [with_visible_names(clock).model_dump(exclude={"id"})]
    ]
    with short_write(table):
        Clock.objects.bulk_create(rows)
    return {str(clock.id): str(row.pk) for clock, row in zip(document.clocks, rows, strict=True)}


def _store_plays(
    document: Document,
    table: UnfinishedTable,
    revisions: list[int],
    keys: dict[str, str],
    clocks: dict[str, str],
) -> None:
    for batch in _batches(document.plays):
        rows, appearances = [], []
        for index, record in batch:
            columns = record.model_dump(exclude={"revision", "state", "appearances"})
            row = Play(table=table, revision_id=revisions[record.revision], **columns)
            row.fill_in(renamed(record.state, keys.__getitem__, clocks))
            rows.append(_valid(row, f"plays.{index}"))
            for each in record.appearances:
                character = None if each.character in NO_SHEET else int(keys[each.character])
                appearances.append(Appearance(play=row, character_id=character, move=each.move))
        with short_write(table):
            Play.objects.bulk_create(rows)
            Appearance.objects.bulk_create(appearances)


def _store_pages(
    document: Document, table: UnfinishedTable, keys: dict[str, str], clocks: dict[str, str]
) -> None:
    for batch in _batches(document.pages):
        placed = ((f"pages.{index}", record) for index, record in batch)
        rows = [_valid(notebook.row_of(each, table, clocks, at), at) for at, each in placed]
        with short_write(table):
            Page.objects.bulk_create(rows)
    notebook.store_relations(document, table, keys)


def _store_recaps(document: Document, table: UnfinishedTable) -> None:
    for batch in _batches(document.recaps):
        rows = [Recap(table=table, **record.model_dump()) for _index, record in batch]
        with short_write(table):
            Recap.objects.bulk_create(rows)


def _try_pages(table: UnfinishedTable, user: User) -> None:
    gm = Seat(table=table, role=Seat.Role.GM, user=user)
    with trying("characters"):
        for character in chain.from_iterable(pages(table.characters.all())):
            display.glance(table.rules, character.read())
    with trying("plays"):
        state = TableState.read(table).including(page_of(table.plays.all())[0])
        joined(layout.parts_of(visible_to(state, gm)))
        for screen in layout.screens(state).values():
            joined(unpacked(screen.values()))
