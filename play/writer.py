"""The working copy of a table that an action changes, and the code that saves it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from django.db import connection
from django.db.models import F, Model
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns import limits, writes
from campaigns.models import Clock, Seat, Table
from campaigns.precompiled import insert, new_row, update
from campaigns.refusals import LimitError
from characters.models import Character
from moves.engine import NOBODY, Actor, Hand, Pinned, RefusalError, Sheet, Turn, World, state

from . import kept_states
from .lazy_mappings import Copies
from .limits import keep_within
from .models import Appearance, Play
from .table_state import SWITCHES, Roster, TableState, own_copy
from .visibility import knows_of

Row = TypeVar("Row", Seat, Character, Clock)


def touched_by(changes: Iterable[state.AnyChange]) -> Iterator[Actor]:
    for change in changes:
        yield change.owner
        if isinstance(change, state.PassThing):
            yield change.to


class Writer(Roster):
    """An action sets fields on these rows and plays through `referee`. `save` finds the changes."""

    def __init__(self, table: Table, began: TableState | None = None) -> None:
        self.began = began = began or TableState.read(table)
        self.table, self.revision_id, self.game = table, began.revision_id, began.game
        self._stored_rows: list[tuple[Model, dict[str, object]]] = []
        self._stored_sheets = dict(began.world.sheets)
        self._stored_plays = {number: each.play for number, each in began.plays.items()}
        self.seats = {key: self._watch(own_copy(row)) for key, row in began.seats.items()}
        self.clocks = {key: self._watch(own_copy(row)) for key, row in began.clocks.items()}
        self.characters: dict[Actor, Character] = {
            key: self._watch(own_copy(row)) for key, row in began.characters.items()
        }
        self.rows = Copies(began.rows, own_copy)
        self.leaves = began.leaves
        self.referee = began.new_referee()
        self.redraw = False
        """Set by a change that alters who may see cards that aren't loaded."""

    def _watch(self, row: Row) -> Row:
        self._stored_rows.append((row, dict(vars(row))))
        return row

    @property
    def world(self) -> World:
        return self.referee.world

    @property
    def plays(self) -> dict[int, Pinned]:
        return self.referee.plays

    def follow_settings(self) -> None:
        self.referee.world = replace(self.world, **{k: getattr(self.table, k) for k in SWITCHES})

    def load(self, rows: Iterable[Play]) -> None:
        for row in rows:
            if row.number not in self.rows:
                self.rows[row.number] = row
                self.plays[row.number] = pinned = row.read()
                self._stored_plays[row.number] = pinned.play
        self.referee.note_secrets()

    def load_plays(self, numbers: Iterable[int]) -> None:
        if missing := set(numbers).difference(self.rows):
            self.load(self.table.plays.filter(number__in=missing))

    def play(self, seat: Seat, number: int) -> state.Play:
        if number not in self.rows:
            # Unlike `number__in`, this takes a number too large for the database.
            self.load(self.table.plays.filter(number=number))
        if number not in self.rows or not knows_of(self.hand(seat), self.plays[number].play):
            raise Http404
        return self.plays[number].play

    def _add_row(self, number: int, revision_id: int, hand: Hand) -> None:
        by, night = hand.name[: Play.BY_LENGTH], self.table.night
        self.rows[number] = new_row(
            Play, table_id=self.table.pk, number=number, revision_id=revision_id, by=by, night=night
        )

    @contextmanager
    def turn(self, seat: Seat, number: int) -> Iterator[Turn]:
        self.play(seat, number)
        with self.referee.turn(number, self.hand(seat)) as turn:
            yield turn
        # An undo may open a move, which needs a card of its own.
        for opened in set(self.plays).difference(self.rows):
            self._add_row(opened, self.rows[number].revision_id, turn.hand)

    @contextmanager
    def new_play(self, seat: Seat, secret_with: Actor = NOBODY) -> Iterator[Turn]:
        """A write begins one play at most, so the table's version can number it."""
        number, hand = self.table.version, self.hand(seat)
        self._add_row(number, self.revision_id, hand)
        self.plays[number] = Pinned(self.game, state.Play(secret_with=secret_with))
        with self.referee.turn(number, hand) as turn:
            yield turn
        if not (turn.play.acts or turn.play.lines or turn.play.title):
            del self.rows[number], self.plays[number]

    def resume_night(self, ender: Play) -> None:
        """The night goes on, and takes in whatever was played since."""
        self.table.plays.filter(night__gt=ender.night).update(night=F("night") - 1)
        self.table.night -= 1
        ender.ends_night = False

    def add(self, row: Row) -> Row:
        row.table = self.table
        row.save()
        return self._watch(row)

    def remove(self, row: Seat | Clock | Character) -> None:
        type(row).objects.filter(pk=row.pk).delete()

    def end_seat_links(self, seat: Seat | None = None) -> None:
        """Those that lead to this seat's characters, or to anyone's."""
        for character in self.characters_of(seat) if seat else self.characters.values():
            character.seat_link = ""

    def _bring_on(self, character: Character) -> None:
        self.characters[character.key] = character
        self._stored_sheets[character.key] = sheet = character.read()
        self.referee.world = replace(self.world, sheets={**self.world.sheets, sheet.id: sheet})

    def require_room_for_a_character(self) -> None:
        if len(self.characters) >= limits.MOST_CHARACTERS:
            message = _("A table holds %d characters at most. Take one off the table first.")
            raise LimitError(message % limits.MOST_CHARACTERS)

    def add_character(self, sheet: Sheet, **columns: object) -> Character:
        self.require_room_for_a_character()
        if self.table.characters.count() >= limits.MOST_CHARACTERS_WITH_RETIRED:
            message = _("A table keeps %d characters at most. Bring back and rename an old one.")
            raise LimitError(message % limits.MOST_CHARACTERS_WITH_RETIRED)
        character = Character(**columns)
        character.fill_in(sheet)
        self._bring_on(self.add(character))
        return character

    def add_clock(self, clock: Clock) -> Clock:
        if len(self.clocks) >= limits.MOST_CLOCKS:
            message = _("A table holds %d clocks at most. Remove one first.")
            raise LimitError(message % limits.MOST_CLOCKS)
        self.add(clock)
        self.clocks[clock.pk] = clock
        self.follow_clock(clock)
        return clock

    def follow_clock(self, clock: Clock) -> None:
        """After an edit of its row."""
        dial = state.Dial.model_validate(clock, from_attributes=True)
        self.referee.world = replace(self.world, clocks={**self.world.clocks, str(clock.pk): dial})

    def set_sheet(self, sheet: Sheet) -> None:
        """For preparation, which no card tells of."""
        self.referee.world = replace(self.world, sheets={**self.world.sheets, sheet.id: sheet})

    def take_off(self, key: Actor, hand: Hand) -> None:
        character = self.character(key)
        self.referee.dismiss(key, hand)
        self.remove_character(key)
        character.retired, character.player, character.seat_link = True, None, ""
        self.redraw |= not character.npc

    def bring_back(self, key: int) -> None:
        self.require_room_for_a_character()
        if not self.retired().filter(pk=key).update(retired=False):
            raise RefusalError(_("That character isn't retired."))

    def call_back(self, character: Character) -> None:
        """A retired one, whom the rest of this action can use."""
        self.require_room_for_a_character()
        Character.objects.filter(pk=character.pk).update(retired=False)
        character.retired = False
        self._bring_on(self._watch(character))

    @contextmanager
    def including_retired(self, keys: Iterable[str] | None = None) -> Iterator[None]:
        """So that undoing a blow reaches the foe whom it took off the table."""
        retired = list(self.retired(keys))
        for character in retired:
            self._bring_on(self._watch(character))
        yield
        for character in retired:
            self._fill_in_sheet(character.key)
            self.remove_character(character.key)

    def remove_character(self, key: Actor) -> None:
        del self.characters[key]
        self.leaves = tuple(leaf for leaf in self.leaves if leaf.actor != key)
        self.referee.world = self.world.without(key)

    @staticmethod
    def _cast(play: state.Play) -> set[tuple[Actor, str]]:
        if not play.acts:
            unborne = state.SetClock | state.EndEvent | state.SetScene
            borne = (each for each in play.changes if not isinstance(each, unborne))
            speaker = play.speech.speaker if play.speech and play.speech.in_character else NOBODY
            return {(who, "") for who in (*touched_by(borne), play.brings_in, speaker) if who}
        return {(who, act.move) for act in play.acts for who in (act.actor, act.target) if who}

    def _appearances(self, row: Play, play: state.Play, was: state.Play | None) -> list[Appearance]:
        new = self._cast(play) - (self._cast(was) if was else set())
        ids = {key: character.pk for key, character in self.characters.items()}
        appearance = partial(new_row, Appearance, play_id=row.pk)
        return [appearance(character_id=ids.get(who), move=move) for who, move in new]

    def _fill_in_sheet(self, key: Actor) -> None:
        sheet, stored = self.world.sheets[key], self._stored_sheets[key]
        if sheet is not stored and sheet != stored:
            self.characters[key].fill_in(sheet)

    def save(self) -> None:
        """Outside a write, where no new version tells of it."""
        self._store()
        kept_states.forget(self.table.pk)

    def _store(self) -> None:
        """Whatever has changed. `writes.write` saves the table's own row."""
        for key in self.world.sheets:
            self._fill_in_sheet(key)
        for clock in self.clocks.values():
            dial = self.world.clocks.get(str(clock.pk), clock)
            clock.filled, clock.secret = dial.filled, dial.secret
        for row, stored in self._stored_rows:
            if vars(row) != stored:
                writes.save_changes(row, stored)
        for number, (game, play) in self.plays.items():
            if play is not (before := self._stored_plays.get(number)):
                row = self.rows[number]
                row.fill_in(play, game)
                if before:
                    update(row, *Play.CHANGING)
                else:
                    insert(row)
                insert(*self._appearances(row, play, before))
                # Its JSON is of no more use, and would be measured again for each audience.
                self.rows[number] = own_copy(row)
        self.table.modifiers = [each.model_dump(mode="json") for each in self.world.modifiers]
        self.table.endings = list(self.world.endings)

    def apply(self, action: Callable[["Writer"], None]) -> TableState:
        """Run an action and save it. The next state includes the plays that it closed."""
        verbs = set()

        def note(execute: Callable[..., Any], sql: str, *rest: object) -> Any:
            verbs.add(sql.partition(" ")[0])
            return execute(sql, *rest)

        with connection.execute_wrapper(note):
            action(self)
        if self.world.night != self.table.night:
            self.follow_settings()
        keep_within(self.referee, self.began.world, self.table.version)
        self._store()
        if verbs - {"SELECT"}:
            # Rows came or went, and only the database knows all that followed from it.
            return TableState.read(self.table).including(self.rows.values())
        return TableState(**self.contents())
