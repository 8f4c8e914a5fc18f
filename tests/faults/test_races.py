"""Requests that reach a real server at once, on each database."""

import json
from functools import cache, partial

import pytest

from .client import at_once, version_of

# One process makes them all, since starting it takes longer than a race.
MAKE_TABLES = """
import json
from django.contrib.auth.models import User
from campaigns import accounts
from campaigns.models import Link, Table
from moves.models import Game
from play.samples import sample_links

def make(key):
    links = sample_links(Game.objects.get(key=key))
    table = Table.objects.latest("pk")
    user = User.objects.create_user(f"second-{table.pk}")
    accounts.seat_gm(table, user)
    second = table.seats.get(user=user).links.create(purpose=Link.Purpose.SAMPLE_GM)
    others = {"Second GM": second.get_absolute_url(), "join": f"/join/{table.join_code}/"}
    return {"GM": links.gm, **others, **dict(links.seats)}

print(json.dumps({key: [make(key) for _table in range(6)] for key in ("dungeon", "staff")}))
"""


@cache
def spare_tables(server):
    return json.loads(server.run("shell", "-v0", "-c", MAKE_TABLES).stdout)


@pytest.fixture
def seat(server, person):
    def at(game, *names):
        links = spare_tables(server)[game].pop()
        return [person(server, links[each], name=f"Newcomer {n}") for n, each in enumerate(names)]

    return at


def statuses(replies):
    return [reply.status_code for reply in replies]


def dice_left(server):
    return (server.data_dir / "loaded-dice").read_text().split()


def offer_help(helper, number):
    return helper.post(f"plays/{number}/help/{helper.key}/twist-fate/", act=0, place=1)


def cook(server, gm, chef, *faces):
    """A roll that is waiting to be kept, at a table where help goes straight through."""
    version_of(gm.post("settings/switch/", key="help_needs_approval"))
    server.load_dice(*faces)
    return version_of(chef.start("cook"))


def test_twenty_copies_of_a_tap_count_once(server, seat):
    (thief,) = seat("dungeon", "Thief")
    before = version_of(thief.get("snapshot/"))
    server.load_dice(1, 2, 6, 6)
    replies = at_once(*[partial(thief.start, "sneak-past", once="tap")] * 20)
    assert [version_of(reply) for reply in replies] == [before + 1] * 20
    assert sum("Tabletop-Repeated" in reply.headers for reply in replies) == 19
    assert thief.select("number", "play_play") == [(before + 1,)]
    assert (dice_left(server), thief.track("xp")) == (["6", "6"], 1)


def test_of_two_helpers_only_the_first_pays_the_first_price(server, seat):
    gm, chef, *helpers = seat("staff", "GM", "Chef", "Waiter", "Porter")
    number = cook(server, gm, chef, 1, 2, 6, 5)
    replies = at_once(*(partial(offer_help, helper, number) for helper in helpers))
    paid = [helper.track("stress") for helper in helpers]
    assert sorted(zip(statuses(replies), paid, strict=True)) == [(200, 1), (409, 0)]
    assert (len(chef.play(number)["acts"]), dice_left(server)) == (2, ["5"])


@pytest.mark.parametrize("order", [1, -1])
def test_the_dice_are_kept_or_helped_and_never_both(server, seat, order):
    gm, chef, waiter = seat("staff", "GM", "Chef", "Waiter")
    number = cook(server, gm, chef, 6, 6, 5)
    requests = [partial(chef.post, chef.prompt(number)), partial(offer_help, waiter, number)]
    replies = at_once(*requests[::order])[::order]
    acts = chef.play(number)["acts"]
    end = (bool(acts[0]["roll"]["kept"]), len(acts), waiter.track("stress"), dice_left(server))
    assert (statuses(replies), end) in [
        ([200, 409], (True, 1, 0, ["5"])),
        ([409, 200], (False, 2, 1, [])),
    ]


@pytest.mark.parametrize("order", [1, -1])
def test_an_undo_wins_whether_or_not_a_choice_got_in_first(server, seat, order):
    gm, wizard = seat("dungeon", "GM", "Wizard")
    sheet = partial(wizard.select, '"values"', "characters_character", f"id = {wizard.key}")
    before = sheet()
    server.load_dice(3, 3)
    number = version_of(wizard.start("cast-a-spell"))
    version = version_of(gm.post(gm.prompt(number), number=1))
    requests = [
        partial(gm.post, f"plays/{number}/undo/"),
        partial(wizard.post, wizard.prompt(number), picks="source"),
    ]
    replies = at_once(*requests[::order])[::order]
    log = gm.select("action", "campaigns_entry", f"version > {version} ORDER BY version")
    assert (statuses(replies), log) in [
        ([200, 200], [("answer",), ("undo",)]),
        ([200, 409], [("undo",)]),
    ]
    play = gm.play(number)
    assert (play["ended"], play["prompts"], sheet()) == ("undone", [], before)


def test_of_two_gms_who_rule_at_once_one_is_heard(server, seat):
    *gms, thief = seat("dungeon", "GM", "Second GM", "Thief")
    server.load_dice(3, 3)
    number = version_of(thief.start("sneak-past"))
    rulings = {"suspicious": "Someone grows suspicious", "hurry": "The chance is about to close"}
    requests = [
        partial(gm.post, gm.prompt(number), picks=key) for gm, key in zip(gms, rulings, strict=True)
    ]
    replies = at_once(*requests)
    screen = thief.get("snapshot/")
    shown = [label in screen.text for label in rulings.values()]
    assert sorted(zip(statuses(replies), shown, strict=True)) == [(200, True), (409, False)]
    assert (version_of(screen), thief.play(number)["prompts"]) == (number + 1, [])


def test_of_two_players_who_claim_one_character_one_gets_it(seat):
    rivals = seat("dungeon", "join", "join")
    ((key,),) = rivals[0].select("id", "characters_character", "name = 'Wizard'")
    replies = at_once(
        *(partial(each.post, "characters/", htmx=False, claim=key) for each in rivals)
    )
    holds = [f'id="sheet-{key}"' in each.get().text for each in rivals]
    assert sorted(zip(statuses(replies), holds, strict=True)) == [(200, False), (302, True)]
    assert "Someone else has just taken Wizard" in replies[holds.index(False)].text
    assert rivals[0].select("id", "characters_character", "player_id IS NOT NULL") == [(key,)]
