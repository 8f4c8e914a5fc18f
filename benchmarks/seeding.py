"""Fills the product's database, in a process of its own, and prints who sits where as JSON.

python -m benchmarks.seeding TABLES CARDS_IN_EACH_LOG
"""

import json
import sys
from copy import copy
from dataclasses import asdict
from importlib import import_module
from itertools import cycle

import django

django.setup()

from django.conf import settings
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse

from campaigns import access, accounts
from campaigns.models import Receipt, Seat, Table, new_secret
from characters.creation import ready_sheet
from moves.builtin import builtin_keys
from moves.engine import Declaration, forecast, revising, starting
from moves.models import Game
from play import actions
from play.models import Appearance
from play.writer import Writer
from tabletop.startup import prepare

from .seating import PLAYERS, Place, Seating

CARDS_A_NIGHT = 100


def moves_that_roll_at_once(writer: Writer, actor: str) -> list[str]:
    return [
        move.key
        for move in writer.game.moves
        if move.use == "player"
        and forecast.of_start(
            writer.game, writer.world, Declaration(actor=actor, move=move.key)
        ).plan
    ]


def gm_place(seat: Seat) -> Place:
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore()
    login(request, seat.user)
    request.session.save()
    return Place(seat.pk, f"{settings.SESSION_COOKIE_NAME}={request.session.session_key}")


def player_place(seat: Seat, rolls: list[str]) -> Place:
    request = HttpRequest()
    access.admit(request, seat)
    cookie = f"{access.DEVICE_COOKIE}={request.COOKIES[access.DEVICE_COOKIE]}"
    return Place(seat.pk, cookie, rolls)


def fill_log(gm: Seat, declared: Declaration, cards: int) -> None:
    """One real roll, and copies of all that it stored."""

    def roll(writer: Writer) -> None:
        with writer.new_play(gm) as turn:
            starting.start(turn, declared)
        if turn.play.prompts:
            with writer.turn(gm, writer.table.version) as turn:
                revising.cancel(turn)

    table = gm.table
    actions.perform(table.pk, gm, new_secret(), "start", roll)
    first, numbers = table.plays.get(), range(2, cards + 1)
    plays = [copy(first) for _number in numbers]
    for number, play in zip(numbers, plays, strict=True):
        play.pk, play.number, play.night = None, number, 1 + number // CARDS_A_NIGHT
    Appearance.objects.bulk_create(
        Appearance(play=play, character_id=int(declared.actor), move=declared.move)
        for play in table.plays.bulk_create(plays)
    )
    Receipt.objects.bulk_create(
        Receipt(table=table, version=number, seat=gm, token=new_secret(), action="start")
        for number in numbers
    )
    Table.objects.filter(pk=table.pk).update(version=cards, night=1 + cards // CARDS_A_NIGHT)


def seat_a_table(game: Game, cards: int) -> Seating:
    account = accounts.sample_account()
    accounts.let_run_tables(account)
    gm = accounts.open_table(game.name, game, account)
    table, writer, places = gm.table, Writer(gm.table), [gm_place(gm)]
    for number, sample in zip(range(PLAYERS), cycle(writer.game.ready_characters)):
        seat = table.seats.create(name=f"Player {number + 1}")
        actor = writer.add_character(ready_sheet(writer.game, sample), player=seat).key
        moves = moves_that_roll_at_once(writer, actor)
        paths = [reverse("start", args=[table.slug, actor, move]) for move in moves]
        places.append(player_place(seat, paths))
    if cards:
        fill_log(gm, Declaration(actor=actor, move=moves[0]), cards)
    return Seating(
        table.get_absolute_url(),
        places,
        version=cards,
        name=table.name,
        note_path=reverse("write-field", args=[table.slug, actor]),
        note_key=next(field.key for field in writer.game.fields if field.kind == "long"),
    )


def main(tables: int, cards: int) -> None:
    prepare()
    game = Game.objects.get(key=builtin_keys()[0])
    with transaction.atomic():
        seatings = [seat_a_table(game, cards) for _table in range(tables)]
    json.dump([asdict(seating) for seating in seatings], sys.stdout)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
