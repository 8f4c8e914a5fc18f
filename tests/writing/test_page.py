"""The page on which a move is written, as a browser posts it."""

import json
from html import unescape
from uuid import uuid4

import pytest
from django.urls import reverse

from moves.admin.writing.forms import as_json
from moves.engine import find, rules
from moves.publishing import revise_rules

from .desk import POCKET

THIEF = rules.Playbook(key="thief", label="Thief")


class Page:
    def __init__(self, client, game, key=None):
        self.client = client
        self.address = f"{reverse('admin:moves_move_write')}?game={game.pk}"
        if key:
            self.address = reverse("admin:moves_move_rewrite", args=[game.moves.get(key=key).pk])
        given = client.get(self.address).context["form"].initial
        self.fields = {name: given[name] for name in ("text", "notes", "playbook")}
        self.fields |= {"game": game.pk, "script": as_json(given["script"]), "once": uuid4().hex}

    def reword(self, old, new):
        assert old in self.fields["text"]
        self.fields["text"] = self.fields["text"].replace(old, new)
        return self

    def post(self, address=None, **more):
        fields = self.fields | more
        return self.client.post(
            address or self.address, fields | {"text": fields["text"].replace("\n", "\r\n")}
        )


def rules_now(game):
    game.refresh_from_db()
    return game.current.read()


def test_one_box_and_a_double_click_save_one_move(gm, mine):
    page = Page(gm, mine)
    for _click in range(2):
        assert page.post(text=POCKET).url == reverse("admin:moves_game_change", args=[mine.pk])
    assert mine.moves.filter(name="Pick a pocket").count() == 1
    assert mine.modifiers.filter(label="+1 forward").exists()
    assert mine.revisions.count() == 2


def test_saving_untouched_publishes_nothing(gm, mine):
    assert Page(gm, mine, "cast-a-spell").post().status_code == 302
    assert mine.revisions.count() == 1


def test_a_fault_is_shown_with_the_words(gm, mine):
    shown = Page(gm, mine).post(text="Sneak Past\nWhen you <b>creep</b>, mark XP.").text
    assert "already has “Sneak Past”" in shown
    assert "When you &lt;b&gt;creep" in shown
    assert mine.revisions.count() == 1


def test_the_full_form_has_what_was_typed(gm, mine):
    response = Page(gm, mine).post(text=POCKET, _full="")
    assert response.url == reverse("admin:moves_move_change", args=[mine.moves.last().pk])
    assert "Nobody notices" in gm.get(response.url).text


def test_edits_to_different_words_merge_and_a_clash_keeps_both(gm, mine):
    first, second, third = (Page(gm, mine, "sneak-past") for _tab in range(3))
    first.reword("Nobody saw a thing.", "Unseen.").post()
    second.reword("roll+DEX", "roll+WIS").post()
    move = rules_now(mine).moves_by_key["sneak-past"]
    assert (move.outcomes[0].text, move.roll.stat) == ("Unseen.", "wis")
    shown = third.reword("Nobody saw a thing.", "Like a ghost.").post().text
    assert "<mark> Unseen.</mark>" in shown
    assert all(words in shown for words in ("changed elsewhere", "Unseen.", "Like a ghost."))
    assert third.post(_overrule=mine.current_id - 1).status_code == 200
    third.post(_overrule=mine.current_id)
    move = rules_now(mine).moves_by_key["sneak-past"]
    assert (move.outcomes[0].text, move.roll.stat) == ("Like a ghost.", "wis")


def test_a_move_that_was_deleted_meanwhile_is_saved_anew(gm, mine):
    page = Page(gm, mine, "spout-lore").reword("your memory", "old tales")
    delete = reverse("admin:moves_move_delete", args=[mine.moves.get(key="spout-lore").pk])
    assert gm.post(delete, {"post": "yes"}).url == reverse(
        "admin:moves_game_change", args=[mine.pk]
    )
    page.post()
    assert rules_now(mine).moves_by_key["spout-lore"].trigger.endswith("old tales")


def test_a_part_is_made_on_the_spot_and_stored_only_with_the_move(gm, mine):
    page = Page(gm, mine)
    page.fields["text"] = "Show Off\nWhen you show off, mark 1 Heat."
    making = json.dumps({"name": "Heat", "make": "tracks"})
    reply = page.post(reverse("admin:moves_move_read"), correction=making)
    assert "Gain 1 Heat" in reply.text
    assert not mine.tracks.filter(key="heat").exists()
    page.post(script=reply.context["script"])
    assert find(rules_now(mine).tracks, "heat")


@pytest.mark.parametrize("bad", [{"script": "{"}, {"text": "x" * 20_001}, {"playbook": "gone"}])
def test_bad_input_is_refused_and_the_words_stay(gm, mine, bad):
    response = Page(gm, mine).post(**{"text": POCKET} | bad)
    assert response.context["faults"]
    assert bad.get("text", POCKET) in unescape(response.text)


def test_only_its_owner_writes_in_a_game(gm, rival, mine, dungeon):
    page = Page(gm, mine, "sneak-past").reword("Nobody", "No one")
    page.client = rival
    others = map(reverse, ("admin:moves_move_write", "admin:moves_move_read", "preview:written"))
    assert {page.post(address).status_code for address in (None, *others)} == {404}
    assert rival.get(page.address).status_code == 404
    built_in = reverse("admin:moves_move_rewrite", args=[dungeon.moves.first().pk])
    assert gm.get(built_in).url.endswith("/change/")
    page.client = gm
    assert page.post(built_in).status_code == 403


def test_a_playbooks_move_is_saved_in_it_and_returns_there(gm, mine):
    revise_rules(mine, lambda game: game.current.read().but(playbooks=[THIEF]), gm.user)
    playbook = mine.playbooks.get()
    page = Page(gm, mine)
    opened = gm.get(f"{page.address}&playbook={playbook.pk}&taken=1").context["form"].initial
    response = page.post(text=POCKET, playbook=opened["playbook"], taken=opened["taken"])
    assert response.url == reverse("admin:moves_playbook_change", args=[playbook.pk])
    assert mine.moves.filter(name="Pick a pocket", playbook="thief", taken=True).exists()


def test_the_move_that_spends_a_playbooks_hold_is_listed_with_it(gm, mine):
    text = "Watch\nWhen you watch, hold 2. Spend hold to:\n- see a foe\n- wake a friend"
    Page(gm, mine).post(text=text, playbook="bard")
    game_page = gm.get(reverse("admin:moves_game_change", args=[mine.pk]))
    own_page = gm.get(reverse("admin:moves_playbook_change", args=[mine.playbooks.get().pk]))
    assert "Spend hold: Watch" not in map(str, game_page.context["moves"])
    assert "Spend hold: Watch" in map(str, own_page.context["starting"])


def test_a_note_is_on_its_row_and_links_to_the_conditions(gm, mine):
    text = (
        "Try\nWhen you try, halve your XP. Roll+DEX. On a 10+, fine. On a 7-9, lose half"
        " your HP. If you are Angry, take -1 to this roll. On a miss, mark Angry."
    )
    reply = Page(gm, mine).post(reverse("admin:moves_move_read"), text=text)
    noted = {row.title: len(row.notes) for row in reply.context["rows"] if row.notes}
    assert (noted, reply.context["advice"]) == ({"First": 1, "Roll": 1, "7–9": 1}, [])
    address = reverse("admin:moves_game_part", args=[mine.pk, "conditions"])
    assert f'href="{address}"' in reply.text
    assert gm.get(address).status_code == 200
