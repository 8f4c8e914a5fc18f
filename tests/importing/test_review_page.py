"""The review at its own address: corrections, browsing, and a source that comes again."""

import pytest
from django.core import signing
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from benchmarks.chores import MOVE
from campaigns.models import Table
from moves.admin.bringing.forms import ReviewForm, review_data
from moves.creating import replace_rules
from moves.importing.sources import read_sources
from moves.models import Game, Import

from .bringing import BRING, LEAP, bundled, desk, new_gm  # noqa: F401

# ruff: noqa: F811 - the fixture


def names(page):
    return [each["read"].name for each in page.context["moves"]]


def notes(text):
    return {"uploads": SimpleUploadedFile("Roofs.md", text.encode())}


def test_no_correction_undoes_an_earlier_one(desk):
    desk.bring(text=LEAP)
    desk.post({"stat-0": "Grace"})
    desk.post({"name-0": "Vault", "out-1": "on"})
    reworded = "When you jump a gap, roll+Nerve. On a 10+, you soar. On a 7-9, you cling."
    page = desk.post({"text-0": reworded, "save": ""})
    assert "Nothing is saved yet" in page.text
    assert "you soar" in page.text.lower()
    assert not Game.objects.exists()
    [move] = desk.save().current.read().moves
    assert (move.name, move.roll.stat) == ("Vault", "grace")
    assert "soar" in move.outcomes[0].text


def test_a_move_that_was_left_out_can_be_put_back(desk):
    desk.bring(text=LEAP)
    desk.post({"out-0": ["", "on"], "out-1": ["", "on"]})
    desk.post({"out-0": ""})
    assert [move.name for move in desk.save().moves.all()] == ["Leap"]


def test_the_sheets_parts_are_renamed_merged_and_dropped(desk):
    desk.bring(text=LEAP)
    nerve, wits, strain = map(desk.part, ("Nerve", "Wits", "Strain"))
    desk.post({f"label-{nerve}": "Daring"})
    page = desk.post({f"fate-{wits}": f"merge:{nerve}", f"fate-{strain}": "drop"})
    assert "Wits joins Daring" in page.text
    assert "Strain is dropped" in page.text
    game = desk.save().current.read()
    assert [stat.label for stat in game.stats] == ["Daring"]
    assert {move.roll.stat for move in game.moves} == {game.stats[0].key}
    assert "Strain" not in [track.label for track in game.tracks]


def test_many_moves_are_paged_and_searched(desk):
    desk.bring(text="".join(MOVE.format(number=number) for number in range(23)))
    assert len(names(desk.page())) == 20
    assert names(desk.post({"go": "page=2"})) == ["Feat 20", "Feat 21", "Feat 22"]
    assert names(desk.post({"at": "page=2", "q": "FEAT 17"})) == ["Feat 17"]
    assert "Feat 21" in names(desk.page("?move=21"))
    assert len(names(desk.page("?page=x&show=y&group=-1&move=99"))) == 20
    desk.post({"group-out-0": "on"})
    desk.post({"out-3": ""})
    assert [move.name for move in desk.save().moves.all()] == ["Feat 3"]


def test_the_page_says_where_in_a_gms_words(desk):
    desk.bring(text=LEAP)
    page = desk.page().text
    assert "2 rolled moves run whole" in page
    assert "of what you pasted" in page
    assert "pasted text" not in page
    broken = desk.bring(**bundled({"leap.json": b'{\n"name": '})).text
    assert "Line 2 of leap.json: " in broken


def test_saving_twice_makes_one_game_and_a_table_is_one_tap_away(desk):
    desk.bring(text=LEAP, name="Roofs")
    game = desk.save()
    assert desk.save() == Game.objects.get() == game
    assert (desk.row.transcript, desk.row.review, desk.row.pasted) == ("", "", "")
    assert reverse("new-sample") in desk.page().text
    desk.client.post(reverse("new-table"), {"name": "Roofs", "game": game.pk})
    assert Table.objects.get().game == game


def test_a_source_that_comes_again_updates_its_game_and_keeps_edits(desk):
    desk.bring(**notes(LEAP))
    game = desk.save()
    rules = game.current.read()
    edited = rules.moves[1].but(name="Dicker")
    replace_rules(game, rules.but(moves=[rules.moves[0], edited]), desk.user)

    newer = LEAP.replace("you land", "you soar").replace("half", "free") + MOVE.format(number=1)
    desk.bring(**notes(newer))
    assert "You have brought this before, as Roofs" in desk.page().text
    page = desk.post({"update": game.pk})
    assert [each["read"].status for each in page.context["moves"]] == ["updated", "kept", "new"]
    assert "1 move is kept as you edited it" in page.text
    moves = desk.save().current.read().moves
    assert [move.name for move in moves] == ["Leap", "Dicker", "Feat 1"]
    assert "soar" in moves[0].outcomes[0].text
    assert (Game.objects.count(), Import.objects.count()) == (1, 1)


def test_a_review_outlasts_the_game_that_it_was_to_join(desk):
    desk.bring(text=MOVE.format(number=1))
    game = desk.save()
    desk.bring(text=LEAP, into=game.pk)
    desk.post({"name-0": "Vault"})
    desk.client.post(reverse("admin:moves_game_delete", args=[game.pk]), {"post": "yes"})
    assert "Name of the new game" in desk.page().text
    assert [move.name for move in desk.save().moves.all()] == ["Vault", "Haggle"]


def test_only_its_owner_reaches_an_import_and_it_joins_only_their_games(desk):
    desk.bring(text=LEAP)
    theirs = desk.save()
    desk.bring(text=LEAP, name="Unfinished")
    reading = desk.page().context["form"].initial["reading"]
    assert desk.address in desk.client.get(reverse("admin:index")).text

    desk.client.force_login(new_gm("kit"))
    for tail in ("", "progress/", "discard/"):
        assert desk.client.post(desk.address + tail).status_code == 404
    assert "gone stale" in desk.client.post(reverse(BRING), {"reading": reading, "save": ""}).text
    assert "Unfinished" not in desk.client.get(reverse(BRING)).text
    desk.bring(text=MOVE.format(number=1))
    assert "Select a valid choice" in desk.post({"into": theirs.pk, "save": ""}).text
    assert (Game.objects.count(), theirs.moves.count()) == (1, 2)


def test_a_whole_signed_reading_is_still_taken(desk):
    posted = review_data(read_sources([("leap.md", LEAP.encode())]), "Roofs", None)
    assert isinstance(signing.loads(posted["reading"], salt="moves.bringing"), list)
    posted |= {"into": "", "name-0": "Vault", "skip-1": "on"}
    form = ReviewForm(desk.user, posted)
    assert form.is_valid()
    assert not form.needs_another_look()
    assert [move.name for move in form.kept().moves] == ["Vault"]
    desk.client.post(reverse(BRING), posted | {"save": ""})
    assert [move.name for move in Game.objects.get().moves.all()] == ["Vault"]


def test_a_folder_keeps_its_shape_and_may_hold_more_than_a_hundred_files(desk):
    files = {f"Roofs/art/{n}.css": b"" for n in range(120)} | {"Roofs/moves/leap.md": LEAP.encode()}
    desk.bring(**bundled(files))
    page = desk.page()
    assert (names(page), page.context["review"].name) == (["Leap", "Haggle"], "Roofs")
    assert "moves/leap.md" in page.text
    assert str(Import.folders()) not in page.text
    assert not desk.row.folder.exists()


@pytest.mark.parametrize("listing", ["", "{", "[[1]]", '[["a.md", 3]]', '[["a.md", 1e999]]'])
def test_files_that_dont_fit_their_listing_are_refused(desk, listing):
    page = desk.bring(**bundled({"a.md": LEAP.encode()}) | {"listing": listing})
    assert "arrive whole" in page.text
    assert not Import.objects.exists()


def test_a_changed_stat_is_pointed_out_while_the_text_names_the_old_one(desk):
    desk.bring(text=LEAP)
    assert "Its text still names Nerve" in desk.post({"stat-0": "Grace"}).text
    reworded = "When you jump a gap, roll+Grace. On a 10+, you soar. On a 7-9, you cling."
    assert "Its text still names" not in desk.post({"text-0": reworded}).text


def test_moves_that_are_left_out_are_not_counted(desk):
    desk.bring(text=LEAP)
    assert desk.post({"out-1": "on"}).context["review"].found == [(1, "move")]


def test_a_corrected_stat_is_not_taken_for_short_for_the_misspelt_one(desk):
    desk.bring(text=LEAP.replace("Wits", "Witt"))
    desk.post({"stat-1": "Wit"})
    assert [stat.label for stat in desk.save().current.read().stats] == ["Nerve", "Wit"]
