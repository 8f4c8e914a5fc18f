"""A table with ready characters, for trying a game."""

from dataclasses import dataclass

from django.contrib.auth.models import User
from django.db import transaction
from django.urls import reverse

from campaigns import accounts
from campaigns.models import Link, Seat, Table, new_secret
from characters.creation import ready_shared_sheets, ready_sheet
from moves.models import Game
from moves.revisions import rules_of
from moves.translating import name_for_reader

from . import sample_nights
from .stand_ins import stand_ins
from .writer import Writer


@dataclass(frozen=True)
class SampleLinks:
    gm: str
    seats: list[tuple[str, str]]


def sample_table(game: Game, gm: User) -> Seat:
    rules = rules_of(game.current_id)
    name = name_for_reader(rules, rules.sample_table or rules.name)[: Table.NAME_LENGTH]
    party = [ready_sheet(rules, sample) for sample in rules.ready_characters] or stand_ins(rules)
    with transaction.atomic():
        seat = accounts.open_table(name, game, gm)
        writer = Writer(seat.table)
        for sheet in party:
            writer.add_character(sheet, seat_link=new_secret())
        for sheet in ready_shared_sheets(rules):
            writer.add_character(sheet)
    return seat


@transaction.atomic
def prepared_table(game: Game, gm: User) -> Seat:
    """With a first night in its notebook, if one has been written for the game."""
    seat = sample_table(game, gm)
    sample_nights.prepare(seat)
    return seat


@transaction.atomic
def sample_links(game: Game, *, prepared: bool = False) -> SampleLinks:
    seat = (prepared_table if prepared else sample_table)(game, accounts.sample_account())
    link = seat.links.create(purpose=Link.Purpose.SAMPLE_GM)
    return SampleLinks(
        gm=link.get_absolute_url(),
        seats=[
            (character.name, reverse("take-seat", args=[character.seat_link]))
            for character in seat.table.characters.filter(npc=False)
        ],
    )
