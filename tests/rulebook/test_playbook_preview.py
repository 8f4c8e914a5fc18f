"""The phone beside a playbook's page, and what the game's pages list."""

import pytest
from django.urls import reverse

from characters.things import thing_lists
from moves.engine import Play, Situation, World
from moves.models import Game
from play.samples import sample_table
from tests.rulebook.pages import Form, published, url
from tests.rulebook.test_playbooks import ANSWERS, add_playbook, part


@pytest.fixture
def salt(gm):
    start = Form(gm.get(reverse("admin:moves_game_start")))
    start.post(**ANSWERS, conditions="Afraid", experience="miss")
    return Game.objects.get(name="Salt")


def typed(client, game, page, cells):
    address = reverse("preview:typed-playbook", args=[page], query={"game": game.pk})
    return client.post(address, cells)


@pytest.mark.parametrize("is_saved", [True, False])
def test_the_phone_follows_the_form_and_nothing_is_stored(gm, rival, salt, is_saved):
    scout = add_playbook(gm, salt, "Scout")
    before, page = published(salt), scout.pk if is_saved else 0
    blank = reverse("admin:moves_playbook_add", query={"game": salt.pk})
    cells = Form(gm.get(url(scout) if is_saved else blank)).values
    cells |= {"label": "Guide", "gear-lines": "Pistol (2-harm)\n3 flares"}
    address = typed(gm, salt, page, cells).context["address"]
    last = gm.post(address, {"at": "playbook", "surprise": "on"}, follow=True)
    assert all(words in last.text for words in ("Guide", "2 Harm", "flares ×3"))
    assert published(salt) == before
    assert ([str(each) for each in salt.playbooks.all()], salt.items.count()) == (["Scout"], 0)
    assert typed(rival, salt, page, cells).status_code in (403, 404)
    assert "out of date" in rival.get(address).text
    assert "give from 1 to 20" in typed(gm, salt, page, cells | {"gear-lines": "99 × Pin"}).text


def test_things_that_are_alike_share_a_row_until_they_differ(gm, salt):
    add_playbook(gm, salt, "Scout", **{"gear-lines": "3 × Torch (2 uses)"})
    salt.refresh_from_db()
    sheet = sample_table(salt, gm.user).table.characters.first().read()

    def rows(sheet):
        [gear] = thing_lists(Situation(published(salt), Play(), World({sheet.id: sheet})), sheet)
        return [(held.thing.left, held.count) for held in gear.held]

    assert rows(sheet) == [(2, 3)]
    first, *others = sheet.things
    assert rows(sheet.but(things=[first.but(spent=1), *others])) == [(1, 1), (2, 2)]


def test_a_game_lists_its_playbooks_moves_and_a_condition_only_those_made_in_play(gm, salt):
    add_playbook(gm, salt, "Scout", **{"gear-lines": "Rope"})
    salt.moves.create(key="track", name="Read the Ground", playbook="scout", position=99)
    assert "Read the Ground" in gm.get(url(salt)).text
    page = gm.get(part(salt, "conditions"))
    row = page.context["inline_admin_formsets"][0].formset.forms[0]
    [source] = row.fields["moves"].sources
    assert set(row.names.of(source)) == {"take-a-risk", "take-an-advance", "track"}
