"""Every route, a request that its rightful user could send, and what each role gets for it."""

from contextlib import contextmanager
from time import time
from typing import NamedTuple

import pytest
from django.db import transaction

from campaigns import knocks
from campaigns.models import Link, Table
from moves.engine import owning, state
from play.samples import sample_links

from .cast import dice
from .consequence_routes import CONSEQUENCE_ROUTES
from .gmless_routes import GMLESS_ROUTES
from .making_routes import MAKING_ROUTES
from .notebook_routes import NOTEBOOK_ROUTES, a_notebook
from .picture_routes import PICTURE_ROUTES, a_portrait
from .progress_routes import PROGRESS_ROUTES
from .recap_routes import RECAP_ROUTES
from .talk_routes import TALK_ROUTES

# GM, the acting player, another player, a player of another table, a stranger, the TV.
ANYONE = (200, 200, 200, 200, 200, 200)
ANYONE_ONWARD = (302, 302, 302, 302, 302, 302)
WATCHING = (200, 200, 200, 404, 404, 200)
SEATED = (200, 200, 200, 404, 404, 403)
OWNER = (200, 200, 403, 404, 404, 403)
GM_ONLY = (200, 403, 403, 404, 404, 403)
SIGN_IN = "to sign in"
NOBODY = (404, 404, 404, 404, 404, 404)


class Route(NamedTuple):
    """`args` and the values of `data` are filled in from `set_scene`."""

    name: str
    method: str
    args: str
    statuses: tuple
    data: dict = {}
    game: str = "dungeon"

    def __str__(self):
        return f"{self.method}-{self.name}"

    def arguments(self, scene):
        return [arg.format(**scene) for arg in self.args.split()]

    def form(self, scene):
        return {name: value.format(**scene) for name, value in self.data.items()}

    def send(self, person, scene):
        send = getattr(person, self.method)
        return send(self.name, *self.arguments(scene), expect=None, **self.form(scene))


NUMBERS = {"stat-str": "2", "stat-dex": "1", "stat-int": "1", "stat-wis": "0", "stat-cha": "-1"}
NEW_CHARACTER = {"name": "New", "most-hp": "8", **NUMBERS}

# fmt: off
ROUTES = [
    Route("home", "get", "", ANYONE),
    Route("login", "get", "", ANYONE),
    Route("login", "post", "", ANYONE, {"username": "sam", "password": "wrong"}),
    Route("logout", "post", "", ANYONE_ONWARD),
    Route("sign-up", "get", "", NOBODY),
    Route("change-password", "get", "", (200, *[SIGN_IN] * 5)),
    Route("change-password", "post", "", (200, *[SIGN_IN] * 5), {"old_password": "wrong"}),
    Route("password-changed", "get", "", (200, *[SIGN_IN] * 5)),
    Route("reset-password", "get", "MQ guessed", NOBODY),
    Route("new-table", "get", "", (200, *[SIGN_IN] * 5)),
    Route("new-table", "post", "", (302, *[SIGN_IN] * 5), {"name": "New", "game": "{game}"}),
    Route("new-sample", "post", "", (302, *[SIGN_IN] * 5), {"game": "{game}"}),
    Route("try-sample", "post", "", (404, *[302] * 5), {"game": "{game}"}),
    Route("link", "get", "{gm_link}", ANYONE),
    Route("link", "post", "{gm_link}", ANYONE_ONWARD),
    Route("link", "post", "guessed", NOBODY),
    Route("take-seat", "get", "{seat_link}", ANYONE),
    Route("take-seat", "post", "{seat_link}", ANYONE_ONWARD),
    Route("take-seat", "post", "guessed", NOBODY),
    Route("join", "get", "{code}", (200, 302, 302, 200, 200, 200)),
    Route("join", "post", "{code}", ANYONE_ONWARD, {"name": "New"}),
    Route("join", "post", "guessed", NOBODY, {"name": "New"}),
    Route("come-back", "get", "{code}", (200, 302, 302, 200, 200, 200)),
    Route("come-back", "post", "{code}", ANYONE_ONWARD, {"seat": "{seat}"}),
    Route("come-back", "post", "guessed", NOBODY, {"seat": "{seat}"}),
    Route("await-answer", "get", "", (200, 204, 200, 200, 200, 200)),
    Route("answer-knock", "post", "{seat} {knock}", GM_ONLY, {"on": "on"}),
    Route("table", "get", "", WATCHING),
    Route("snapshot", "get", "", WATCHING),
    Route("preparation", "get", "", GM_ONLY),
    Route("older", "get", "", SEATED, {"before": "{play}"}),
    Route("rulebook", "get", "", SEATED),
    Route("guide", "get", "mag", SEATED),
    Route("invite", "get", "", (200, 403, 403, 404, 404, 200)),
    Route("pick-character", "get", "", (200, 302, 302, 404, 404, 302)),
    Route("pick-character", "post", "", (302, 302, 302, 404, 404, 302), NEW_CHARACTER),
    Route("starting-numbers", "get", "", SEATED, NUMBERS),
    Route("sheet", "get", "{actor}", SEATED),
    Route("count", "post", "{actor}", OWNER, {"group": "tracks", "key": "hp", "by": "-1"}),
    Route("injure", "post", "{actor}", (409, 409, *OWNER[2:]), {"key": "wounds", "level": "1"}),
    Route("tend", "post", "{actor}", (409, 409, *OWNER[2:]), {"injury": "1-1", "remove": "on"}),
    Route("condition", "post", "{actor}", OWNER, {"key": "angry", "mark": "marked"}),
    Route("write-field", "post", "{actor}", OWNER, {"key": "damage", "words": "d8"}),
    Route("write-entry", "post", "{actor}", OWNER, {"key": "magic", "name": "Song", "stat": "cha"}),
    Route("playbook", "post", "{actor}", OWNER, {"key": ""}),
    Route("rename", "post", "{actor}", OWNER, {"name": "New"}),
    Route("set-retired", "post", "{actor}", GM_ONLY, {"on": "on"}),
    Route("own-move", "get", "{actor} {own_move}", SEATED),
    Route("make-move", "get", "{actor} roll-str", OWNER),
    Route("moves-to-give", "get", "{actor}", GM_ONLY),
    Route("give-move", "post", "{actor}", GM_ONLY, {"key": "companion"}),
    Route("write-move", "post", "{actor}", GM_ONLY, {"name": "{table}", "stat": "str"}),
    Route("take-move-away", "post", "{actor}", GM_ONLY, {"key": "{own_move}"}),
    Route("new-tie", "get", "{actor}", OWNER),
    Route("tie", "post", "{actor}", OWNER, {"key": "quarry", "toward": "{other}", "by": "1"}),
    Route("catalogue", "get", "{actor} equipment", OWNER),
    Route("add-thing", "post", "{actor}", OWNER, {"key": "lantern"}),
    Route("write-thing", "post", "{actor}", OWNER, {"key": "equipment", "name": "{table}"}),
    Route("thing", "get", "{actor} {thing}", SEATED),
    Route("edit-thing", "post", "{actor} {thing}", OWNER, {"name": "New", "uses": "5"}),
    Route("use-thing", "post", "{actor} {thing}", OWNER, {"times": "1"}),
    Route("ready-thing", "post", "{actor} {thing}", OWNER, {"on": ""}),
    Route("hand-over", "post", "{actor} {thing}", OWNER, {"key": "{other}"}),
    Route("drop-thing", "post", "{actor} {thing}", OWNER),
    Route("clear-modifier", "post", "", (200, 409, 409, 404, 404, 403), {"owner": "{actor}", "modifier": "{modifier}"}),  # noqa: E501
    Route("move-form", "get", "{actor} cast-a-spell", OWNER),
    Route("start", "post", "{actor} cast-a-spell", OWNER),
    Route("pin", "post", "{actor} sneak-past", OWNER, {"pinned": "on"}),
    Route("answer", "post", "{play} {token}", (200, 200, 409, 404, 404, 403), {"picks": "persuade"}),  # noqa: E501
    Route("prospect", "get", "{play} {token}", SEATED),
    Route("play-menu", "get", "{play}", GM_ONLY),
    Route("cancel", "post", "{play}", GM_ONLY),
    Route("help", "post", "{play} {actor} team-up", OWNER, {"act": "0", "place": "1"}, "heroes"),
    Route("flag", "post", "{play}", GM_ONLY, {"act": "0"}, "staff"),
    Route("suggest", "post", "{play}", GM_ONLY, {"act": "0", "move": "observe"}, "heroes"),
    Route("settings", "get", "", GM_ONLY),
    Route("switch", "post", "", GM_ONLY, {"key": "help_needs_approval", "on": ""}),
    Route("manifest", "get", "", ANYONE),
    Route("delete-table", "get", "", GM_ONLY),
    Route("delete-table", "post", "", (302, *GM_ONLY[1:]), {"name": "{table}"}),
    Route("printable", "get", "{actor}", SEATED),
    Route("special", "post", "{actor}", GM_ONLY, {"name": "Soaked"}, "staff"),
    Route("secret-notes", "post", "{actor}", GM_ONLY, {"key": "secret", "words": "A spy"}),
    Route("assign", "post", "{actor}", GM_ONLY, {"seat": "{seat}"}),
    Route("pick-up", "post", "{actor}", (403, 200, 403, 404, 404, 403)),
    Route("retire", "post", "{actor}", GM_ONLY),
    Route("bring-back", "post", "{retired}", GM_ONLY),
    Route("move-list", "get", "{actor}", GM_ONLY),
    Route("take-back", "post", "{play}", (409, 200, 409, 404, 404, 403)),
    Route("undo", "post", "{play}", GM_ONLY),
    Route("amend", "post", "{play}", GM_ONLY, {"act": "0", "change": "1"}, "staff"),
    Route("reopen", "post", "{play}", GM_ONLY, {"act": "0"}, "staff"),
    Route("reveal", "post", "{secret}", GM_ONLY),
    Route("renew-invitation", "post", "", GM_ONLY),
    Route("invite-gm", "post", "", GM_ONLY, {"purpose": "share-table"}),
    Route("people", "get", "", GM_ONLY),
    Route("seat-link", "get", "{seat}", OWNER),
    Route("move-seat", "post", "{seat}", OWNER),
    Route("remove-seat", "post", "{seat}", GM_ONLY),
    Route("tv-link", "get", "", GM_ONLY),
    Route("choose-address", "post", "", (409, 403, 403, 404, 404, 403), {"address": "10.8.0.2"}),
    Route("add-tv", "post", "", GM_ONLY),
    Route("rename-table", "post", "", GM_ONLY, {"name": "New"}),
    Route("switch-game", "post", "", (409, 403, 403, 404, 404, 403), {"key": "dungeon"}),
    Route("archive", "post", "", GM_ONLY, {"on": "on"}),
    Route("tools", "get", "", GM_ONLY),
    Route("request-form", "get", "", GM_ONLY),
    Route("request-move", "post", "", GM_ONLY, {"move": "sneak-past", "who": "{actor}"}),
    Route("grant-form", "get", "", GM_ONLY),
    Route("grant", "post", "", GM_ONLY, {"who": "{actor}", "name": "Cover", "amount": "1"}),
    Route("end-scene", "post", "", GM_ONLY),
    Route("end-night", "post", "", GM_ONLY),
    Route("add-npc", "post", "", GM_ONLY, {"name": "Ogre"}),
    Route("notebook", "get", "", GM_ONLY),
    Route("notebook-contents", "get", "", GM_ONLY, {"q": "a"}),
    Route("notebook-group", "get", "npcs", GM_ONLY, {"from": "toll-goblin"}),
    Route("notebook-entry", "get", "tables names", GM_ONLY),
    Route("bring-in", "post", "toll-goblin", GM_ONLY),
    Route("roll-on", "post", "names", GM_ONLY),
    Route("add-clock", "post", "", GM_ONLY, {"name": "Dawn", "size": "4"}),
    Route("clock", "get", "{clock}", GM_ONLY),
    Route("change-clock", "post", "{clock}", GM_ONLY, {"change": "1"}),
    Route("roller", "get", "", SEATED),
    Route("free-roll", "post", "", SEATED, {"formula": "3d6kh2"}),
    Route("show-move", "post", "sneak-past", SEATED),
    Route("notes", "get", "", SEATED),
    Route("write-note", "post", "", SEATED, {"key": "lines", "words": "Spiders"}),
    Route("safety", "get", "", SEATED),
    Route("pause", "post", "", SEATED, {"on": "on"}),
    Route("log", "get", "", SEATED),
    Route("latest-recap", "get", "", SEATED),
    Route("recap", "get", "1", SEATED),
    Route("recap-file", "get", "1", SEATED),
    Route("export-table", "get", "", GM_ONLY),
    Route("import-table", "get", "", (200, *[SIGN_IN] * 5)),
    Route("import-table", "post", "", (200, *[SIGN_IN] * 5)),
    *(Route(*each) for each in (*MAKING_ROUTES, *NOTEBOOK_ROUTES, *CONSEQUENCE_ROUTES)),
    *(Route(*each) for each in PROGRESS_ROUTES),
    *(Route(*each) for each in (*TALK_ROUTES, *GMLESS_ROUTES, *PICTURE_ROUTES, *RECAP_ROUTES)),
]
# fmt: on


def with_games(routes):
    """Parametrize a test by route, with the cast seated at that route's game."""
    cases = [pytest.param(route, route.game, id=str(route)) for route in routes]
    return pytest.mark.parametrize(("route", "game_key"), cases)


def _a_choice(cast):
    """The actor holds a modifier, and is being asked to choose."""
    cast.actor.start("sneak-past")
    cast.gm.answer(picks="suspicious")
    cast.actor.start("pull-strings")
    return {"modifier": cast.actor.sheet.modifiers[0].id, "token": cast.actor.prompt()[1]}


def _an_outfit(cast):
    """The actor has a thing and a move that were written at the table. No card tells of them."""
    character, name = cast.table.characters.get(pk=cast.actor.key), cast.table.name
    thing = state.Thing(id="t", key="own", label=name, text=name, field="equipment", uses=3)
    move, sheet = owning.plain_move("own-m", name, "str", success=name), character.read()
    things = state.in_order([*sheet.things, thing.but(in_use=True, tags=[name])])
    character.fill_in(
        sheet.but(things=things, one_offs=[move], moves=sorted([*sheet.moves, move.key]))
    )
    character.save()
    return {"thing": thing.id, "own_move": move.key}


def _a_roll_to_help(cast):
    """The other player has rolled, and has yet to keep the dice."""
    moves = (move for move in cast.table.rules.moves if move.use == "player" and not move.taken)
    bare = owning.STAT_ROLL + cast.table.rules.stats[0].key
    cast.other.start(next((move.key for move in moves if move.roll and move.roll.stat), bare))
    return {}


def scene_die(sides):
    return min(sides, 4)


def set_scene(cast):
    dice.fallback = scene_die
    cast.table.refresh_from_db(fields=["name"])
    outfit = _an_outfit(cast) if cast.game.key == "dungeon" else {}
    cast.gm.post("free-roll", formula="d6", secret="on")
    secret, table = cast.number, Table.objects.get(pk=cast.table.pk)
    details = (_a_choice if cast.game.key == "dungeon" else _a_roll_to_help)(cast)
    sample_links(cast.game)
    # From the actor's own phone, so that letting it in leaves them their seat.
    knock = knocks.Knock("ACDE", cast.actor.seat.devices.get().digest, time())
    knocks.keep(cast.actor.seat, [knock])
    cast.actor.seat.save()
    return {
        "actor": cast.actor.key,
        "other": cast.other.key,
        "game": cast.game.pk,
        "code": cast.table.join_code,
        "gm_link": Link.objects.get().secret,
        "seat_link": cast.unclaimed[0].seat_link,
        "play": cast.number,
        "secret": secret,
        "table": table.name,
        "seat": cast.actor.seat.pk,
        "knock": knock.tag,
        "clock": table.clocks.create(name=table.name, size=4).pk,
        "retired": table.characters.create(name=table.name, retired=True).pk,
        "picture": a_portrait(cast),
        "npc": a_notebook(table),
        **details,
        **outfit,
    }


@contextmanager
def then_undone(person):
    """Put the database and this person's cookies back afterwards."""
    cookies = {name: morsel.value for name, morsel in person.client.cookies.items()}
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    person.client.cookies.clear()
    person.client.cookies.load(cookies)
