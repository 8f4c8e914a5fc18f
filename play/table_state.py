"""A table as of one version: its rows, and what the engine makes of them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self, TypeVar

from django.conf import settings
from django.db.models import Model, OuterRef, QuerySet, Subquery
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from campaigns.models import Clock, Seat, Table
from campaigns.precompiled import stored_row
from characters.faces import Face
from characters.models import Character
from moves.engine import (
    GM,
    Actor,
    Game,
    Hand,
    Modifier,
    Pinned,
    Referee,
    RefusalError,
    Situation,
    World,
    serials,
    situation_in,
)
from moves.engine.state import Dial
from moves.revisions import rules_of

from .models import Play
from .notebook.leaves import Leaf, leaves_of
from .notebook.models import Page

SWITCHES = ("help_needs_approval", "players_enter_rulings", "real_dice", "no_gm", "night")
"""The table's columns that the engine obeys."""


Row = TypeVar("Row", bound=Model)


def own_copy(row: Row, **changed: object) -> Row:
    """It shares nothing that can change. Parsed JSON is left out, so Django defers that column."""
    # `copy` takes several times as long, and a write copies every row.
    cells: dict[str, Any] = vars(row) | changed
    for parsed in ("values", "state"):
        if parsed in vars(row):
            cells["parsed_size"] = len(repr(vars(row)[parsed]))
            if parsed not in changed:
                del cells[parsed]
    if "knocks" in cells:
        cells["knocks"] = [dict(each) for each in cells["knocks"]]
    return stored_row(type(row), cells)


class Roster:
    """What a state and a writer both answer: who is at the table, and whom they play."""

    table: Table
    game: Game
    seats: Mapping[int, Seat]
    characters: Mapping[Actor, Character]

    if TYPE_CHECKING:

        @property
        def plays(self) -> Mapping[int, Pinned]: ...

        @property
        def world(self) -> World: ...

    def contents(self) -> dict[str, Any]:
        """What a `TableState` is made of."""
        return {name: getattr(self, name) for name in TableState.__dataclass_fields__}

    def characters_of(self, seat: Seat) -> list[Character]:
        return [each for each in self.characters.values() if each.player_id == seat.id]

    def finished_by(self, seat: Seat) -> list[Character]:
        """Those of its characters that are no longer being made."""
        sheets = self.world.sheets
        return [each for each in self.characters_of(seat) if not sheets[each.key].unfinished]

    def in_hand(self, seat: Seat) -> Character | None:
        return max(self.finished_by(seat), key=lambda each: each.picked_up, default=None)

    def character(self, key: object) -> Character:
        if str(key) not in self.characters:
            raise RefusalError(_("That character isn't at this table."))
        return self.characters[Actor(str(key))]

    def hand(self, seat: Seat) -> Hand:
        if seat.is_gm:
            if self.table.no_gm:
                return Hand(seat.name, gm=True, only_hosts=True)
            return Hand(f"{seat.name} ({self.game.gm_word})", gm=True)
        own = frozenset([key for key, each in self.characters.items() if each.player_id == seat.id])
        if not (self.table.no_gm and seat.role == Seat.Role.PLAYER and seat.pk in self.seats):
            return Hand(seat.name, characters=own)
        unplayed = (key for key, each in self.characters.items() if not each.player_id)
        return Hand(seat.name, characters=own, stands_in_for=frozenset((GM, *unplayed)))

    def retired(self, keys: Iterable[str] | None = None) -> QuerySet[Character]:
        found = self.table.characters.filter(retired=True)
        if keys is None:
            return found
        return found.filter(pk__in={k for k in keys if k.isdecimal() and k not in self.characters})

    def departed(self, keys: Iterable[str] | None = None) -> Iterator[tuple[Character, Face]]:
        """Those off the table. A forgotten page's picture is left out, even for a GM."""
        picture = Page.objects.filter(cast=OuterRef("pk"), met=True).values("picture")[:1]
        rows = self.retired(keys).annotate(picture=Subquery(picture))
        for each in rows.defer("values", "secret_notes"):
            yield each, each.face.or_else(each.picture or "")

    @cached_property
    def secrets(self) -> list[int]:
        return [number for number, (_game, play) in self.plays.items() if play.secret_with]

    @cached_property
    def departed_faces(self) -> dict[Actor, Face]:
        """Of those whom its plays are about."""
        named = [who for _game, play in self.plays.values() for who in play.subjects]
        return {each.key: face for each, face in self.departed(named)}


@dataclass(frozen=True)
class TableState(Roster):
    """It holds the open plays and the characters in play. `including` adds others."""

    table: Table
    revision_id: int
    game: Game
    seats: Mapping[int, Seat]
    characters: Mapping[Actor, Character]
    clocks: Mapping[int, Clock]
    world: World
    rows: Mapping[int, Play]
    plays: Mapping[int, Pinned]
    leaves: tuple[Leaf, ...] = field(default=(), kw_only=True)

    @classmethod
    def read(cls, table: Table, revision_id: int | None = None) -> Self:
        revision_id = revision_id or table.revision_id
        seats, clocks = table.seats.in_bulk(), table.clocks.in_bulk()
        world = World(
            modifiers=tuple(map(Modifier.model_validate, table.modifiers)),
            clocks={str(k): Dial.model_validate(clocks[k], from_attributes=True) for k in clocks},
            endings=tuple(table.endings),
            **{name: getattr(table, name) for name in SWITCHES},
        )
        empty = cls(table, revision_id, rules_of(revision_id), seats, {}, clocks, world, {}, {})
        present = table.characters.filter(retired=False)
        state = empty.including(table.plays.filter(is_open=True), present)
        return replace(state, leaves=leaves_of(table))

    def including(self, rows: Iterable[Play] = (), characters: Iterable[Character] = ()) -> Self:
        new = {row.number: row for row in rows if row.number not in self.rows}
        joining = {each.key: each for each in characters}
        sheets = {key: each.read() for key, each in joining.items()}
        referee = self.new_referee()
        referee.world = replace(self.world, sheets={**self.world.sheets, **sheets})
        referee.plays |= {number: row.read() for number, row in new.items()}
        referee.note_secrets()
        return replace(
            self,
            characters={**self.characters, **joining},
            world=referee.world,
            rows={**self.rows, **new},
            plays=referee.plays,
        )

    def new_referee(self, numbers: Iterable[int] | None = None) -> Referee:
        """Of all the plays, or only of these."""
        roller, version = import_string(settings.DICE_ROLLER), self.table.version
        plays = dict(self.plays) if numbers is None else {n: self.plays[n] for n in numbers}
        return Referee(self.world, roller, serials(version), plays, spare_id=version)

    def situation(self, number: int) -> Situation:
        return situation_in(self.world, number, self.plays[number])
