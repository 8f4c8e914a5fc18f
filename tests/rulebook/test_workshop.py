"""Copying, finding, ordering, duplicating, comparing and restoring, as a plain GM."""

from dataclasses import astuple

import pytest
import yaml

from moves.builtin import builtin_keys, read_builtin
from moves.comparing import changes_between
from moves.engine import rules
from moves.models import Game

from .pages import Form, published, url


def keys(game):
    return list(published(game).moves_by_key)


def test_a_copy_is_the_same_game_under_a_new_name_and_owner(gm, dungeon):
    response = gm.post(url(dungeon, "copy") + "?move=sneak-past", {"name": "Deeper"})
    copy = Game.objects.get(owner=gm.user)
    assert response.url == url(copy.moves.get(key="sneak-past"))
    assert (copy.lineage, copy.shipped_file) == (dungeon.lineage, "")
    renamed = {"key": "dungeon-2", "name": "Deeper"}
    assert published(copy) == published(dungeon).model_copy(update=renamed)


def test_a_copy_needs_a_name(gm, dungeon):
    assert "required" in gm.post(url(dungeon, "copy"), {"name": " "}).text
    assert Game.objects.count() == 1


def test_an_export_is_a_download_of_the_rules(gm, mine):
    response = gm.get(url(mine, "export"))
    assert response["Content-Disposition"] == 'attachment; filename="dungeon-2.yaml"'
    assert rules.Game.model_validate(yaml.safe_load(response.content)) == published(mine)


def test_moves_are_searched_and_filtered(gm, mine):
    def found(**query):
        response = gm.get("/admin/moves/move/", {"game__id__exact": mine.pk} | query)
        return [move.key for move in response.context["cl"].result_list]

    mine.playbooks.create(key="spy", label="Spy")
    mine.moves.filter(use="hook").delete()
    mine.moves.filter(key="sneak-past").update(playbook="spy", use="hook")
    assert found(q='"Nobody saw a thing"') == found(playbook="spy") == ["sneak-past"]
    assert found(use__exact="hook") == ["sneak-past"]


def test_an_order_from_a_stale_page_loses_no_move(gm, mine):
    first, second, *rest = keys(mine)
    gm.post(url(mine, "order"), {"move": [second, "gone", first]})
    assert keys(mine) == [second, first, *rest]


def test_a_duplicate_is_whole_and_follows_its_original(gm, mine):
    original = published(mine).moves_by_key["sneak-past"]
    address = url(mine.moves.get(key="sneak-past"), "duplicate")
    assert gm.get(address).status_code == 405
    gm.post(address)
    gm.post(address)
    at = keys(mine).index("sneak-past")
    twins = [
        original.model_copy(update={"key": key, "name": "Sneak Past (copy)"})
        for key in ("sneak-past-copy-2", "sneak-past-copy")
    ]
    assert list(published(mine).moves[at : at + 3]) == [original, *twins]


def test_a_revision_tells_its_changes_and_an_old_one_is_restored(gm, mine):
    first = mine.current
    form = Form(gm.get(url(mine.moves.get(key="sneak-past"))))
    form.set(form.row("steps", kind="roll"), stat="wis")
    form.post(name="<i>Creep</i>")
    Form(gm.get(url(mine))).post(opposed="", gm_word="Keeper")
    third, second, _first = mine.revisions.all()

    page = gm.get(url(second))
    assert [astuple(change) for change in page.context["changes"]] == [
        ("<i>Creep</i>", "Name", "Sneak Past", "<i>Creep</i>"),
        (
            "<i>Creep</i> › When the move is made",
            "Step",
            "Roll the dice (Stat: DEX)",
            "Roll the dice (Stat: WIS)",
        ),
    ]
    assert "<i>" not in page.text
    assert "Creep" not in gm.get(url(third), {"against": "x"}).text
    assert "Creep" in gm.get(url(third), {"against": 1}).text

    gm.post(url(first, "restore"))
    assert published(mine) == first.read()
    assert [each.number for each in mine.revisions.all()] == [4, 3, 2, 1]


def test_a_revision_that_fails_todays_checks_is_not_restored(gm, mine):
    old = mine.revisions.create(number=0, rules=mine.current.rules | {"miss_track": "gone"})
    assert "no track “gone”" in gm.post(url(old, "restore"), follow=True).text
    assert mine.revisions.count() == 2


def test_additions_removals_and_order_are_told():
    def game(*names):
        return rules.Game(key="g", name="G", moves=[{"key": n.lower(), "name": n} for n in names])

    assert [astuple(each) for each in changes_between(game(*"ABC"), game(*"BAD"))] == [
        ("The game", "Order", "A, B, C", "B, A, D"),
        ("The game", "Move", "C", ""),
        ("The game", "Move", "", "D"),
    ]


@pytest.mark.parametrize("key", builtin_keys())
def test_a_game_has_no_changes_from_itself(key):
    assert changes_between(read_builtin(key), read_builtin(key)) == []
