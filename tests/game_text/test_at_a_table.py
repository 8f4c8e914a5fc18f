"""What a reader of a translation is shown, and what their forms store."""

import pytest
from django.utils import translation

from moves.engine import Game
from moves.translating import translate
from play.samples import prepared_table
from tests.installing import built_in, installed
from tests.keeping.test_transfer import exported, send
from tests.play.cast import Cast

from .marking import reading

SPANISH = {
    "Ford the River": "Vadear el río",
    "Grit": "Agallas",
    "How?": "¿Cómo?",
    "On foot": "A pie",
    "You cross.": "Cruzas.",
    "Mood": "Ánimo",
    "Calm": "Sereno",
    "Serene": "Sereno",
    "Wolf": "Lobo",
    "tame": "manso",
    "Guide": "Guía",
    "dawn": "el alba",
}
ROAD = Game(
    key="road",
    name="Road",
    stats=[{"key": "grit", "label": "Grit"}],
    fields=[
        {"key": "mood", "label": "Mood", "kind": "choice", "choices": ["Calm", "Serene"]},
        {"key": "notes", "label": "Notes", "kind": "long"},
        {"key": "gear", "label": "Gear", "kind": "things"},
    ],
    items=[{"key": "wolf", "label": "Wolf", "field": "gear", "tags": ["tame"]}],
    moves=[
        {
            "key": "ford",
            "name": "Ford the River",
            "start": [
                {"kind": "write", "text": "How?", "starters": ["On foot"]},
                {"kind": "roll", "stat": "grit"},
            ],
            "outcomes": [
                {"key": key, "text": "You cross."} for key in ("success", "mixed", "miss")
            ],
        },
        {"key": "sleep", "name": "Sleep", "start": [{"kind": "expire", "until": "dawn"}]},
        {"key": "call", "name": "Call", "uses": 1, "uses_return": "dawn"},
    ],
    samples=[{"name": name, "items": ["wolf"]} for name in ("Ash", "Birch", "Guide")],
    translations={"es": SPANISH},
)


@pytest.fixture
def cast(db, dice):
    dice.fallback = lambda sides: sides
    cast = Cast(*installed(ROAD))
    reading(cast.actor)
    return cast


def test_one_card_is_read_in_two_languages(cast):
    cast.actor.start("ford", words="A pie")
    for words in ("Vadear el río", "Agallas", "A pie", "Cruzas."):
        assert words in cast.actor.card()
    for words in ("Ford the River", "Grit", "On foot", "You cross."):
        assert words in cast.other.card()


def test_what_people_type_stays_as_they_typed_it(cast):
    cast.other.post("rename", cast.other.key, name="Wolf")
    cast.other.post("write-field", cast.other.key, key="notes", words="Wolf")
    cast.other.post("count", cast.other.key, group="stats", key="grit", by=1)
    assert "Wolf" in cast.actor.card()
    cast.other.start("ford", words="Wolf")
    assert "Lobo" not in cast.actor.get("log").text
    sheet = cast.actor.get("sheet", cast.other.key).text
    assert (sheet.count("Lobo"), sheet.count("Wolf")) == (1, 2)
    cast.actor.start("ford", words="Lobo")
    assert "Lobo" in cast.other.card()


def test_a_reader_starts_afresh_when_one_of_the_games_words_stops_being_a_name(cast, sent):
    cast.gm.post("add-clock", name="Wolf", size=4)
    cast.gm.post("add-clock", name="Flood", size=4)
    for clock, is_reached in zip(cast.table.clocks.all(), (False, True), strict=True):
        cast.gm.post("change-clock", clock.pk, change="remove")
        assert (cast.actor.seat.audience_in("es") in sent[-1]["audiences"]) == is_reached
        assert cast.other.audience in sent[-1]["audiences"]


def test_choices_that_are_translated_alike_stay_apart(cast):
    shown = [each.text for each in cast.actor.get("sheet", cast.actor.key).root.all("option")]
    stored = []
    for words in (each for each in shown if "Sereno" in each):
        cast.actor.post("write-field", cast.actor.key, key="mood", words=words)
        stored.append(cast.actor.sheet.fields["mood"])
    assert stored == ["Calm", "Serene"]


def test_editing_a_thing_keeps_what_was_left_as_it_was(cast):
    [wolf] = cast.actor.sheet.things
    cast.actor.post("edit-thing", cast.actor.key, wolf.id, name="Lobo", tags="manso, gris")
    [wolf] = cast.actor.sheet.things
    assert (wolf.label, wolf.tags) == ("Wolf", ("tame", "gris"))


def test_a_new_translation_reaches_the_cards_of_earlier_revisions(cast):
    cast.actor.start("ford", words="mine")
    translate(cast.game, "es", {"You cross.": "Pasas.", "Grit": ""}, None)
    assert "Pasas." in cast.actor.card()
    assert "Grit" in cast.actor.card()


def test_a_ready_character_has_one_name_for_everyone_and_is_offered_once(cast):
    cast.unclaimed[0].delete()
    taker = reading(cast.visitor()).join("Inés")
    assert "Guide" in taker.get("pick-character").text
    taker.post("pick-character", ready="Guide", expect=302)
    assert taker.seat.characters.get().name == "Guide"
    assert "Guide" not in cast.visitor().join("Lee").get("pick-character").text


def test_an_event_is_read_in_translation_and_run_by_its_key(cast):
    cast.actor.start("call")
    assert "hasta el alba" in cast.actor.get("table").text
    assert "until dawn" in cast.other.get("rulebook").text
    options = reading(cast.gm).get("grant-form").root.all("option")
    assert ("dawn", "El alba") in [(each.attrs.get("value"), each.text) for each in options]
    cast.actor.start("sleep")
    cast.actor.start("call")
    assert cast.play.acts[0].move == "call"


def test_the_rulebook_translates_the_names_of_lists(db):
    cast = Cast(built_in("crew"))
    rulebook = reading(cast.actor).get("rulebook").text
    for written, translated in (("Edges", "Ventajas"), ("Troubles", "Problemas")):
        assert (written in rulebook, translated in rulebook) == (False, True)


def test_a_sample_night_is_made_in_its_makers_language(cast):
    game = built_in("staff")
    korean = game.current.read().translations["ko"]
    with translation.override("ko"):
        table = prepared_table(game, cast.gm.seat.user).table
    assert table.scene == korean["Ten minutes to opening"]
    assert table.pages.filter(name=korean["The Critic"], met=True).exists()
    assert table.characters.get(name="Chef").emblem == "flame"


def test_a_table_file_brings_its_games_translations(cast):
    cast.actor.start("ford", words="A pie")
    file = exported(cast.gm)
    translate(cast.game, "es", dict.fromkeys(SPANISH, ""), None)
    send(cast.gm, file)
    assert cast.gm.table != cast.table
    assert "Vadear el río" in reading(cast.gm).get("log").text


def test_the_gms_own_act_is_signed_in_each_readers_word(db):
    cast = Cast(built_in("crew"))
    reading(cast.actor)
    cast.gm.post("deal-threat", on=cast.other.key, what="complication 1")
    assert "DJ · Una consecuencia" in cast.actor.card()
    assert "GM · A consequence" in cast.other.card()
