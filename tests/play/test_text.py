"""People's words stay text, in any script, and the interface's own words can be translated."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import translation
from django.utils.translation import trans_real

from campaigns.models import Seat, Table
from moves.builtin import builtin_keys
from moves.engine import Game
from moves.publishing import publish
from moves.storing import store_game

from .cast import Cast
from .markup import as_html, parse
from .routes import NEW_CHARACTER, ROUTES, set_scene, then_undone
from .wandering import panels_in, wander

CHECKOUT = Path(__file__).resolve().parents[2]
HOSTILE = """"'><xss>&amp;%s{0}李雷 نور 🎲"""
PROSE = {
    *("name", "label", "text", "hint", "title", "trigger", "summary", "how_to", "price", "blank"),
    *("credit", "gm_word", "character_word", "stat_label", "cost_label", "cost", "beyond"),
}


def assert_stays_text(html):
    assert "<xss" not in html
    root = parse(html)
    values = [value for node in root.all() for value in node.attrs.values() if value]
    # Escaping twice is as wrong as not escaping, and an attribute cut short would show here too.
    for text in (root.text, *values):
        assert not re.search(r"&(lt|gt|quot|#x27);", text), text[:200]
    assert not [name for node in root.all() for name in node.attrs if set(name) & set("\"'&")]


def rename_everyone(cast):
    Table.objects.update(name=HOSTILE)
    Seat.objects.update(name=HOSTILE)
    User.objects.update(first_name=HOSTILE)
    for character in cast.table.characters.all():
        cast.gm.post("rename", character.key, name=HOSTILE)
    newcomer, code = cast.visitor(), cast.table.join_code
    assert_stays_text(newcomer.post("join", code, name=HOSTILE).html)
    waiting = newcomer.post("come-back", code, seat=cast.other.seat.pk, expect=302).location
    assert_stays_text(newcomer.get(waiting).html)
    newcomer.post("join", code, name=HOSTILE, namesake=HOSTILE, expect=302)


def assert_every_route_stays_text(cast):
    scene = set_scene(cast)
    for route in ROUTES:
        for person in (cast.gm, cast.actor):
            with then_undone(person):
                reply = route.send(person, scene)
                is_markdown = route.name == "recap-file"
                assert_stays_text(as_html(reply.html) if is_markdown else reply.html)


def test_names_stay_text_on_every_route(cast):
    rename_everyone(cast)
    assert_every_route_stays_text(cast)
    assert cast.stranger.get("join", cast.table.join_code).root.all("h1")[0].text == HOSTILE
    assert f"{HOSTILE} · Pull Strings" in cast.other.card()


def test_a_games_own_words_stay_text_on_every_route(game):
    def spoil(value, key=""):
        # A `fill` step's text must match a choice or the name of a ready entry.
        if isinstance(value, dict) and value.get("kind") == "fill":
            return value
        if key == "presets":
            return [each | {"cost": spoil(each.get("cost"), "cost") or ""} for each in value]
        if isinstance(value, dict):
            return {name: spoil(each, name) for name, each in value.items()}
        if isinstance(value, list):
            return [spoil(each) for each in value]
        return f"{value} <xss>\"'" if value and key in PROSE else value

    spoiled = store_game(Game.model_validate(spoil(game.current.rules)))
    publish(spoiled)
    cast = Cast(spoiled)
    assert_every_route_stays_text(cast)
    assert "Sneak Past <xss>\"'" in cast.actor.get("rulebook").text
    for panel in panels_in(cast.actor.screen().values()):
        assert_stays_text(cast.actor.get(panel, expect=None).html)


@pytest.mark.parametrize("game_key", builtin_keys())
def test_words_typed_into_any_form_stay_text(cast, dice, sent):
    random = Random(1)
    dice.fallback = lambda sides: random.randint(1, sides)
    cast.gm.post("rename", cast.actor.key, name=HOSTILE)
    for _action in range(40):
        person = random.choice(cast.seated)
        for reply in wander(person, person.screen(), random, lambda: HOSTILE):
            assert_stays_text(reply.html)
    broadcast = "".join(fragment for message in sent for fragment in message.get("fragments", ()))
    assert_stays_text(broadcast)
    assert HOSTILE in parse(broadcast).text
    for person in cast.seated:
        assert_stays_text(person.get("table").html)


@pytest.mark.parametrize("name", ["李雷", "نور", "Брунгильда", "अनु", "👩‍🚀", "é" * 60, HOSTILE])
def test_a_name_in_any_script_comes_back_as_it_was_typed(cast, name):
    player = cast.visitor().join(name)
    player.post("pick-character", expect=302, **NEW_CHARACTER | {"name": name})
    assert player.seat.name == name
    assert player.screen()["own-status"].all("p")[0].text == name


def test_a_plays_words_stay_text_for_everyone(cast, dice):
    dice.load(3, 3)
    cast.actor.start("cast-a-spell", words=HOSTILE)
    cast.gm.answer(number=1)
    assert_stays_text(cast.actor.answer(picks="twist", **{"blank-twist": HOSTILE}).html)
    inbox = cast.gm.get("snapshot")
    assert_stays_text(inbox.html)
    assert HOSTILE in [each.attrs["value"] for each in inbox.root.all("input", "value")]
    cast.gm.answer(picks="but", words=HOSTILE)
    assert {quote.text for quote in cast.other.get("table").root.all("q")} == {HOSTILE}


def test_a_refused_form_shows_its_text_as_text(cast):
    newcomer = cast.visitor().join("Late")
    for reply in (
        newcomer.post("pick-character", ready=HOSTILE),
        newcomer.post("pick-character", name=HOSTILE),
        cast.actor.get("move-form", cast.actor.key, "cast-a-spell", entry=HOSTILE),
        cast.actor.start("cast-a-spell", proposal=HOSTILE, words=HOSTILE, expect=409),
        cast.stranger.get("home", code=HOSTILE),
        cast.stranger.post("login", username=HOSTILE, next=HOSTILE),
    ):
        assert "xss" in reply.html
        assert_stays_text(reply.html)


def reword(monkeypatch, gettext):
    """In catalogues of their own, since what each has said is remembered."""
    monkeypatch.setattr(trans_real, "_translations", {})
    monkeypatch.setattr(trans_real, "_default", None)
    monkeypatch.setattr(trans_real.DjangoTranslation, "gettext", gettext)


def test_templates_views_and_the_engine_all_speak_through_the_catalog(cast, monkeypatch):
    reword(monkeypatch, lambda _self, text: f"⟦{text}⟧")
    with translation.override("en"):
        assert "⟦Waiting for you⟧" in cast.gm.get("table").text
        assert "⟦Join code⟧" in cast.stranger.get(reverse("home")).text
        refused = cast.other.post("rename", cast.actor.key, name="Mine", expect=403)
        assert refused.notice == "⟦That isn't your character.⟧"
        cast.actor.start("cast-a-spell")
        cast.gm.post("cancel", cast.number)
        assert "⟦Cancelled⟧" in cast.other.card()


@pytest.mark.parametrize("languages", [("en", "de"), ("de", "en")])
def test_nothing_that_is_cached_keeps_its_first_language(cast, dice, monkeypatch, languages):
    def marked(catalog, text):
        return f"{catalog.language()}⟦{text}⟧"

    reword(monkeypatch, marked)
    first, second = languages
    with translation.override(first):
        dice.fallback = lambda sides: 1
        cast.gm.post("grant", who=cast.actor.key, effect="adv", applies="always")
        cast.actor.start("sneak-past")
        cast.actor.get("table")
    with translation.override(second):
        page = cast.actor.get("table").html
    assert f"{second}⟦1, dropped⟧" in page
    assert f"{second}⟦no roll⟧" in page
    assert re.findall(f"{first}⟦.*?⟧", page) == []


@pytest.mark.skipif(not shutil.which("xgettext"), reason="Install gettext to extract messages.")
def test_messages_can_be_extracted(tmp_path):
    for folder in ("tabletop", "play", "characters", "campaigns", "moves", "templates"):
        shutil.copytree(CHECKOUT / folder, tmp_path / folder, ignore=lambda *_: ["__pycache__"])
    (tmp_path / "locale").mkdir()
    code = "import django.core.management as m, os; os.environ.pop('DJANGO_SETTINGS_MODULE', 0)\n"
    code += "m.execute_from_command_line(['django', 'makemessages', '-l', 'de', '--no-wrap'])"
    result = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert (result.returncode, result.stdout, result.stderr) == (0, "processing locale de\n", "")
    catalog = (tmp_path / "locale/de/LC_MESSAGES/django.po").read_text(encoding="utf-8")
    for message in ("Waiting for you", "That isn't your character.", "That is gone already."):
        assert f'msgid "{message}"' in catalog
