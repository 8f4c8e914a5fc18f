"""Translations in the workshop, and wherever a game's rules go."""

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns import accounts
from moves import builtin, po_files, translating
from moves.arranging import copy_game
from moves.comparing import changes_between
from moves.engine import Game as Rules
from moves.exporting import export_yaml
from moves.importing.native import read_game
from moves.models import Game
from moves.publishing import publish
from tests.installing import installed

RULES = Rules(key="salt", name="Salt", summary="No", stats=[{"key": "grit", "label": "Grit"}])
SPANISH = {"Salt": "Sal", "No": "12", "Grit": "Agallas"}


@pytest.fixture
def shipped(db):
    return installed(RULES.but(translations={"es": SPANISH}))[0]


@pytest.fixture
def own(shipped, client):
    user = User.objects.create_user("sam")
    accounts.let_run_tables(user)
    client.force_login(user)
    return copy_game(shipped.current, "Salt", user)


def page_of(game):
    return reverse("admin:moves_game_translations", args=[game.pk])


def upload(client, game, text, **form):
    file = SimpleUploadedFile("salt.po", text.encode())
    return client.post(page_of(game), {"file": file, **form}, follow=True)


def translations_of(game):
    return Game.objects.get(pk=game.pk).current.read().translations


def test_a_copy_and_an_export_carry_them(own):
    rules = own.current.read()
    assert rules.translations == {"es": SPANISH}
    assert read_game(export_yaml(rules), "salt.yaml") == rules
    assert "translations" not in export_yaml(RULES)


def test_an_edit_keeps_them_and_its_new_text_is_untranslated(own):
    own.stats.update(label="Nerve")
    rules = publish(own).read()
    assert translating.coverage(rules) == [("es", "español", 2, 6)]


def test_a_blank_file_is_filled_in_and_uploaded(client, own):
    blank = client.get(reverse("admin:moves_game_po_file", args=[own.pk])).text
    filled = blank.replace('"Grit"\nmsgstr ""', '"Grit"\nmsgstr "근성"')
    assert "say which language" in upload(client, own, filled).text
    stray = '\nmsgid "Gone"\nmsgstr "없음"\n'
    page = upload(client, own, filled + stray, language="ko").text
    assert "1 entry was left out" in page
    assert "Texts translated: 1 of 6." in page
    assert translations_of(own) == {"es": SPANISH, "ko": {"Grit": "근성"}}
    again = client.get(reverse("admin:moves_game_po_file", args=[own.pk]), {"language": "ko"})
    assert po_files.read(again.content, "salt.ko.po").filled == {"Grit": "근성"}


def test_a_part_of_a_file_changes_only_what_it_names(client, own):
    before = own.current.read()
    header = 'msgid ""\nmsgstr "Language: es_ES\\n"\n\n'
    upload(client, own, header + 'msgid "Grit"\nmsgstr "Temple"\n\nmsgid "No"\nmsgstr ""\n')
    assert translations_of(own) == {"es": {"Salt": "Sal", "Grit": "Temple"}}
    changes = changes_between(before, Game.objects.get(pk=own.pk).current.read())
    assert [(each.what, each.before, each.after) for each in changes] == [
        ("Grit", "Agallas", "Temple"),
        ("No", "12", ""),
    ]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("name: Salt", "salt.po:1: This isn&#x27;t a line"),
        ('msgid "Other"\nmsgstr "Otro"', "It translates none of this game"),
        ('msgid "Grit"\nmsgstr "%s"' % ("a" * 200), "characters at most"),
    ],
    ids=["garbled", "another game's", "too much"],
)
def test_a_refused_upload_changes_nothing(client, own, monkeypatch, text, told):
    monkeypatch.setattr(translating, "MOST_CHARACTERS", 100)
    assert told in upload(client, own, text, language="es").text
    assert translations_of(own) == {"es": SPANISH}


def test_only_its_owner_can_change_them(client, own, shipped):
    assert "Download español" in client.get(page_of(shipped)).text
    assert client.post(page_of(shipped), {"remove": "es"}).status_code == 403
    client.post(page_of(own), {"remove": "es"})
    assert (translations_of(own), translations_of(shipped)) == ({}, {"es": SPANISH})


def test_a_site_gets_a_releases_translations_and_keeps_its_own(db, tmp_path, monkeypatch):
    def release(**words):
        for language, name in words.items():
            path = builtin.catalogue_path("salt", language)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(po_files.write(RULES, language, {"Salt": name}), encoding="utf-8")
        builtin.load_builtin_games()
        return Game.objects.get()

    monkeypatch.setattr(builtin, "FOLDER", tmp_path)
    (tmp_path / "salt.yaml").write_text(export_yaml(RULES))
    assert translations_of(release()) == {}
    translating.translate(release(es="Sol", ko="소금"), "ko", {"Salt": "소금길"}, None)
    expected = {"es": {"Salt": "Sal"}, "ko": {"Salt": "소금길"}}
    assert translations_of(release(es="Sal", ko="염")) == expected


@pytest.mark.parametrize(
    "page", ["index", "moves_game_changelist", "moves_game_start", "moves_move_changelist"]
)
def test_the_sites_games_are_offered_in_translation(client, own, shipped, page):
    translating.translate(shipped, "es", {"Salt": "Salina"}, None)
    assert "Salina" in client.get(reverse(f"admin:{page}"), HTTP_ACCEPT_LANGUAGE="es").text
    assert "Salina" not in client.get(reverse(f"admin:{page}")).text
