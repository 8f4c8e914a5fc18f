"""Fills the product's database, in a process of its own, and prints who sits where as JSON.

python -m benchmarks.seeding '{"tables": 200}'
"""

import json
import sys
from contextlib import suppress
from copy import copy
from dataclasses import asdict
from functools import cache
from importlib import import_module
from io import BytesIO
from itertools import cycle

import django

django.setup()

from django.conf import settings
from django.contrib.auth import login
from django.db import transaction
from django.http import HttpRequest
from django.urls import reverse
from PIL import Image

from campaigns import access, accounts
from campaigns.models import Receipt, Seat, Table, new_secret
from characters.creation import ready_sheet
from moves.builtin import builtin_keys, read_builtin
from moves.creating import create_game
from moves.engine import (
    Actor,
    Declaration,
    RefusalError,
    Sheet,
    World,
    forecast,
    revising,
    rules,
    starting,
)
from moves.models import Game
from play import actions
from play.models import Appearance
from play.notebook.models import Page
from play.pictures.encoding import Prepared, prepared
from play.pictures.models import Picture
from play.writer import Writer
from tabletop.startup import prepare

from .games import of_size
from .seating import PLAYERS, Order, Place, Seating

CARDS_A_NIGHT = 100
PAGES_SHOWN = 3
PROSE = "The road bends past a ruined mill, where somebody has kept a lamp alight. " * 6


def moves_that_roll_at_once(game: rules.Game, sheet: Sheet) -> list[str]:
    world = World({Actor("1"): sheet.but(id="1")})
    return [
        move.key
        for move in game.moves
        if move.use == "player"
        and forecast.of_start(game, world, Declaration(actor="1", move=move.key)).plan
    ]


@cache
def party() -> list[tuple[Sheet, list[str]]]:
    """Each sheet and its rolls. They are the same in a game of any size."""
    game = read_builtin(builtin_keys()[0])
    samples = zip(range(PLAYERS), cycle(game.ready_characters))
    sheets = [ready_sheet(game, sample) for _number, sample in samples]
    return [(sheet, moves_that_roll_at_once(game, sheet)) for sheet in sheets]


@cache
def portrait() -> Prepared:
    file = BytesIO()
    Image.effect_mandelbrot((512, 512), (-0.8, 0.1, -0.7, 0.2), 100).save(file, "PNG")
    file.seek(0)
    return prepared(file, "portrait")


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


def leave_plays_open(gm: Seat, rolls: list[Declaration], wanted: int) -> list[int]:
    """Real rolls: half are misses that wait for the GM, and half wait for a player's choice."""
    misses, choices, turns = list[int](), list[int](), cycle(rolls)

    def roll(writer: Writer) -> None:
        with writer.new_play(gm) as turn:
            starting.start(turn, next(turns))
        kind = choices if any(prompt.holds for prompt in turn.play.prompts) else misses
        if not turn.play.prompts or len(kind) >= wanted / 2:
            raise RefusalError("Roll again.")
        kind.append(writer.table.version)

    while len(misses) + len(choices) < wanted:
        with suppress(RefusalError):
            actions.perform(gm.table_id, gm, new_secret(), "start", roll)
    return sorted(misses + choices)


def fill_notebook(table: Table, pages: int) -> None:
    """Of every kind. A few are in the scene, and the rest wait."""
    kinds = zip(range(pages), cycle(Page.Kind))
    Page.objects.bulk_create(
        Page(
            table=table,
            kind=kind,
            name=f"{kind.label} {number}",
            position=number,
            text=PROSE,
            secret=PROSE,
            lines="" if kind in Page.STILL_KINDS else "Watch\nWarn\nStrike",
            shown=kind == Page.Kind.PLACE and number < PAGES_SHOWN * len(Page.Kind),
        )
        for number, kind in kinds
    )


def seat_a_table(game: Game, order: Order) -> Seating:
    account = accounts.sample_account()
    accounts.let_run_tables(account)
    gm = accounts.open_table(game.name, game, account)
    table, writer, places, rolls = gm.table, Writer(gm.table), [gm_place(gm)], []
    for number, (sheet, moves) in enumerate(party(), start=1):
        seat = table.seats.create(name=f"Player {number}")
        picture = Picture.objects.create(table=table, size=portrait().size, **portrait()._asdict())
        actor = writer.add_character(sheet, player=seat, portrait=picture.key).key
        paths = [reverse("start", args=[table.slug, actor, move]) for move in moves]
        places.append(player_place(seat, paths))
        rolls += [(actor, move) for move in moves]
    fill_notebook(table, order.pages)
    if order.cards:
        fill_log(gm, Declaration(actor=actor, move=moves[0]), order.cards)
    declared = [Declaration(actor=actor, move=move) for actor, move in rolls if order.open_plays]
    left_open = leave_plays_open(gm, declared, order.open_plays)
    return Seating(
        table.get_absolute_url(),
        places,
        version=max([order.cards, *left_open]),
        left_open=left_open,
        name=table.name,
        note_path=reverse("write-field", args=[table.slug, actor]),
        note_key=next(field.key for field in writer.game.fields if field.kind == "long"),
    )


def main(order: Order) -> None:
    prepare()
    key = builtin_keys()[0]
    if order.moves:
        game = create_game(of_size(read_builtin(key), order.moves), None)
    else:
        game = Game.objects.get(key=key)
    with transaction.atomic():
        seatings = [seat_a_table(game, order) for _table in range(order.tables)]
    json.dump([asdict(seating) for seating in seatings], sys.stdout)


if __name__ == "__main__":
    main(Order(**json.loads(sys.argv[1])))
