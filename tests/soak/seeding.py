"""Fills the database, in a process of its own, and prints who sits where as JSON.

python -m tests.soak.seeding TABLES
"""

import json
import sys
from dataclasses import asdict
from itertools import cycle

from benchmarks.seeding import gm_place, player_place  # It sets Django up.

# isort: split
from django.conf import settings
from django.db import transaction

from campaigns import accounts, writes
from campaigns.models import Seat, Table
from moves.builtin import builtin_keys
from moves.models import Game
from play.samples import prepared_table
from tabletop.startup import prepare

from . import history

PLAYERS = 3
ONE_WITH_NO_GM_IN = ONE_IN_MANY_LANGUAGES_IN = 3


def give_languages(table, places, languages):
    for place, language in zip(places, cycle(languages)):
        place["language"] = language
        table.seats.filter(pk=place["seat"]).update(language=language)


def seat_a_table(game, number):
    account = accounts.sample_account()
    accounts.let_run_tables(account)
    gm = prepared_table(game, account)
    table = gm.table
    places = [{"role": "gm", "character": "", **asdict(gm_place(gm))}]
    for rank, character in enumerate(table.characters.filter(npc=False)[:PLAYERS], 1):
        character.player = seat = table.seats.create(name=f"Player {rank}")
        character.save()
        held = asdict(player_place(seat, []))
        places.append({"role": "player", "character": character.key, **held})
    tv = table.seats.create(name="TV", role=Seat.Role.TV)
    places.append({"role": "tv", "character": "", **asdict(player_place(tv, []))})
    # So that a write at some tables is laid out in every language.
    offered = [code for code, _name in settings.LANGUAGES]
    is_mixed = number % ONE_IN_MANY_LANGUAGES_IN == 1
    give_languages(table, places, offered if is_mixed else [settings.LANGUAGE_CODE])
    rows = Table.objects.filter(pk=table.pk)
    rows.update(no_gm=number % ONE_WITH_NO_GM_IN == 0)
    writes.refresh(rows)
    path, version = table.get_absolute_url(), rows.get().version
    return {"key": table.pk, "game": game.key, "path": path, "version": version, "places": places}


def main(tables):
    prepare()
    history.start_recording()
    games = cycle(Game.objects.get(key=key) for key in builtin_keys())
    with transaction.atomic():
        seatings = [seat_a_table(next(games), number) for number in range(1, tables + 1)]
    json.dump(seatings, sys.stdout)


if __name__ == "__main__":
    main(int(sys.argv[1]))
