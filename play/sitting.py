"""A table in memory: its rows, joined to the engine's stage."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from django.conf import settings
from django.db.models import QuerySet
from django.http import Http404
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from campaigns import limits
from campaigns.models import Clock, Seat, Table
from campaigns.prepared import prepared
from campaigns.refusals import LimitError
from characters.models import Character
from moves.engine import (
    NOBODY,
    Actor,
    Hand,
    Modifier,
    Pinned,
    Referee,
    RefusalError,
    Sheet,
    Turn,
    World,
    serials,
    state,
)
from moves.revisions import rules_of

from .models import Appearance, Play


@prepared
def _seats(table_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id)


@prepared
def _characters(table_id: int) -> QuerySet[Character]:
    return Character.objects.filter(table=table_id, retired=False)


@prepared
def _clocks(table_id: int) -> QuerySet[Clock]:
    return Clock.objects.filter(table=table_id)


@prepared
def _open_plays(table_id: int) -> QuerySet[Play]:
    return Play.objects.filter(table=table_id, is_open=True)


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.revision_id = table.revision_id
        self.game = rules_of(self.revision_id)
        self.seats = {seat.pk: seat for seat in _seats(table.pk)}
        self.characters = {each.key: each for each in _characters(table.pk)}
        self.clocks = {clock.pk: clock for clock in _clocks(table.pk)}
        self.redraw = False
        """Set by a change that alters who may see cards that aren't loaded."""
        self.rows: dict[int, Play] = {}
        world = World(
            sheets={key: character.read() for key, character in self.characters.items()},
            modifiers=tuple(map(Modifier.model_validate, table.modifiers)),
            clocks={
                str(key): state.Dial.model_validate(clock, from_attributes=True)
                for key, clock in self.clocks.items()
            },
            endings=tuple(table.endings),
        )
        roller = import_string(settings.DICE_ROLLER)
        self.stage = Referee(world, roller, serials(table.version), spare_id=table.version)
        self.follow_settings()
        self._stored_sheets = dict(world.sheets)
        self._stored_plays: dict[int, state.Play] = {}

    @property
    def world(self) -> World:
        return self.stage.world

    def follow_settings(self) -> None:
        self.stage.world = replace(
            self.world,
            help_needs_approval=self.table.help_needs_approval,
            players_enter_rulings=self.table.players_enter_rulings,
            real_dice=self.table.real_dice,
        )

    def load(self, rows: Iterable[Play]) -> None:
        for row in rows:
            if row.number not in self.rows:
                self.rows[row.number] = row
                self.stage.plays[row.number] = pinned = row.read()
                self._stored_plays[row.number] = pinned.play
        self.stage.note_secrets()

    def load_open_plays(self) -> None:
        self.load(_open_plays(self.table.pk))

    def load_plays_touched_by(self, play: state.Play) -> None:
        self.load(self.table.plays.filter(number__in=set(play.touched).difference(self.rows)))

    def world_known_to(self, character: Actor) -> World:
        """For a page that reads. It shows nothing that this character has spent in secret."""
        self.load(self.table.plays.filter(is_open=True, secret=True))
        return state.known_to(self.game, self.world, character)

    def characters_of(self, seat: Seat) -> list[Character]:
        return [each for each in self.characters.values() if each.player_id == seat.id]

    def in_hand(self, seat: Seat) -> Character | None:
        return max(self.characters_of(seat), key=lambda each: each.picked_up, default=None)

    def character(self, key: object) -> Character:
        if str(key) not in self.characters:
            raise RefusalError(_("That character isn't at this table."))
        return self.characters[Actor(str(key))]

    def hand(self, seat: Seat) -> Hand:
        if seat.is_gm:
            return Hand(f"{seat.name} ({self.game.gm_word})", gm=True)
        return Hand(seat.name, characters=frozenset(c.key for c in self.characters_of(seat)))

    def can_see(self, seat: Seat, play: state.Play) -> bool:
        return not play.secret_with or seat.is_gm or play.secret_with in self.hand(seat).characters

    def play(self, seat: Seat, number: int) -> state.Play:
        """A secret play is missing for those who aren't in on it, like one that never was."""
        if number not in self.rows:
            self.load(self.table.plays.filter(number=number))
        if number not in self.rows or not self.can_see(seat, self.stage.plays[number].play):
            raise Http404
        return self.stage.plays[number].play

    def _add_row(self, number: int, revision_id: int, hand: Hand) -> None:
        self.rows[number] = Play(
            table=self.table,
            number=number,
            revision_id=revision_id,
            by=hand.name[: Play.BY_LENGTH],
            night=self.table.night,
        )

    @contextmanager
    def turn(self, seat: Seat, number: int) -> Iterator[Turn]:
        self.play(seat, number)
        with self.stage.turn(number, self.hand(seat)) as turn:
            yield turn
        # An undo may open a move, which needs a card of its own.
        for opened in self.stage.plays.keys() - self.rows.keys():
            self._add_row(opened, self.rows[number].revision_id, turn.hand)

    @contextmanager
    def new_play(self, seat: Seat, secret_with: Actor = NOBODY) -> Iterator[Turn]:
        """A write begins one play at most, so the table's version can number it."""
        number, hand = self.table.version, self.hand(seat)
        self._add_row(number, self.revision_id, hand)
        self.stage.plays[number] = Pinned(self.game, state.Play(secret_with=secret_with))
        with self.stage.turn(number, hand) as turn:
            yield turn
        if not (turn.play.acts or turn.play.lines or turn.play.title):
            del self.rows[number], self.stage.plays[number]

    def _bring_on(self, character: Character) -> None:
        self.characters[character.key] = character
        self._stored_sheets[character.key] = sheet = character.read()
        self.stage.world = replace(self.world, sheets={**self.world.sheets, sheet.id: sheet})

    def require_room_for_a_character(self) -> None:
        if len(self.characters) >= limits.MOST_CHARACTERS:
            message = _("A table holds %d characters at most. Retire one first.")
            raise LimitError(message % limits.MOST_CHARACTERS)

    def add_character(self, sheet: Sheet, **columns: object) -> Character:
        self.require_room_for_a_character()
        if self.table.characters.count() >= limits.MOST_CHARACTERS_WITH_RETIRED:
            message = _("A table keeps %d characters at most. Bring back and rename an old one.")
            raise LimitError(message % limits.MOST_CHARACTERS_WITH_RETIRED)
        character = Character(table=self.table, **columns)
        character.fill_in(sheet)
        character.save()
        self._bring_on(character)
        return character

    @contextmanager
    def including_retired(self, keys: Iterable[str] | None = None) -> Iterator[None]:
        """So that undoing a blow reaches the foe whom it took off the table."""
        found = self.table.characters.filter(retired=True)
        if keys is not None:
            absent = (key for key in keys if key.isdecimal() and key not in self.characters)
            found = found.filter(pk__in=set(absent))
        retired = list(found)
        for character in retired:
            self._bring_on(character)
        yield
        for character in retired:
            self._save_sheet(character.key)
            self.remove_character(character.key)

    def set_values(self, key: Actor, **values: object) -> None:
        self.stage.world = self.world.with_values(key, **values)

    def remove_character(self, key: Actor) -> None:
        del self.characters[key]
        self.stage.world = self.world.without(key)

    def dismiss(self, seat: Seat, key: Actor) -> None:
        self.stage.dismiss(key, self.hand(seat))
        del self.characters[key]

    @staticmethod
    def _cast(play: state.Play) -> set[tuple[Actor, str]]:
        if not play.acts:
            borne = (
                each
                for each in play.changes
                if not isinstance(each, state.SetClock | state.EndEvent)
            )
            return {(change.owner, "") for change in borne}
        return {(who, act.move) for act in play.acts for who in (act.actor, act.target) if who}

    def _save_sheet(self, key: Actor) -> None:
        if self.world.sheets[key] != self._stored_sheets[key]:
            self.characters[key].fill_in(self.world.sheets[key])
            self.characters[key].save(update_fields=["name", "values"])

    def save(self) -> None:
        """Store what has changed. The door saves the table's own row."""
        for key in self.world.sheets:
            self._save_sheet(key)
        for clock in self.clocks.values():
            dial = self.world.clocks.get(str(clock.pk), clock)
            if (clock.filled, clock.secret) != (dial.filled, dial.secret):
                clock.filled, clock.secret = dial.filled, dial.secret
                clock.save(update_fields=["filled", "secret"])
        for number, (game, play) in self.stage.plays.items():
            if play is not self._stored_plays.get(number):
                self.rows[number].fill_in(play, game)
                self.rows[number].save(
                    update_fields=Play.CHANGING if number in self._stored_plays else None
                )
                new = self._cast(play) - self._cast(self._stored_plays.get(number, state.Play()))
                Appearance.objects.bulk_create(
                    Appearance(
                        play=self.rows[number], character=self.characters.get(who), move=move
                    )
                    for who, move in new
                )
        self.table.modifiers = [each.model_dump(mode="json") for each in self.world.modifiers]
        self.table.endings = list(self.world.endings)
