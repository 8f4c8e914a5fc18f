import pytest

from campaigns.limits import MOST_WORDS
from campaigns.models import Seat
from moves.engine import GM
from play.models import Play
from play.screens.snapshots import PAGE_SIZE

from .cast import gm_of_a_sample, player_of, stored
from .routes import ROUTES

WORDS = "The ferryman counted us twice."


@pytest.fixture
def third(cast):
    return player_of(cast.unclaimed[0], "Ravi")


def options(person, name):
    [select] = [s for s in person.screen()["own-voices"].all("select") if s.attrs["name"] == name]
    return {option.attrs["value"]: option.text for option in select.all("option")}


def test_everyone_hears_what_is_said_in_character(cast):
    cast.actor.post("say", words=WORDS)
    for person in (*cast.seated, cast.tv):
        assert person.card() == f"{cast.actor.sheet.name} {WORDS}"
    assert not cast.table.plays.first().is_open


def test_out_of_character_it_is_the_person_who_speaks(cast):
    cast.actor.post("say", words=WORDS, voice="self")
    assert cast.other.card() == f"Ana out of character {WORDS}"
    cast.gm.post("say", words=WORDS)
    assert cast.other.card() == f"Sam (GM) {WORDS}"


def test_a_player_with_no_character_speaks_but_cannot_whisper(cast):
    late = cast.visitor().join("Late")
    late.post("say", words=WORDS)
    assert cast.gm.card() == f"Late {WORDS}"
    late.post("say", words=WORDS, whisper="on", hearer=GM, expect=409)


def test_the_gm_speaks_as_an_npc_and_a_player_only_as_their_own(cast):
    npc = cast.table.characters.create(name="The ferryman", npc=True)
    hidden = cast.table.characters.create(name="The toll keeper", npc=True, retired=True)
    assert options(cast.gm, "voice") == {"self": "As GM", npc.key: "As The ferryman"}
    cast.gm.post("say", words=WORDS, voice=hidden.key, expect=409)
    cast.gm.post("say", words=WORDS, voice=npc.key)
    assert cast.actor.card() == f"The ferryman {WORDS}"
    for key in (npc.key, cast.other.key):
        assert cast.actor.post("say", words=WORDS, voice=key, expect=409).typed == [WORDS]


@pytest.mark.parametrize(
    ("speaker", "hearer"), [("actor", "other"), ("actor", "gm"), ("gm", "other")]
)
def test_a_whisper_reaches_its_two_ends_and_the_gm_alone(cast, third, sent, speaker, hearer):
    speaker, hearer, tv = getattr(cast, speaker), getattr(cast, hearer), cast.tv
    speaker.post("say", words=WORDS, whisper="on", hearer=hearer.key)
    number, [update] = cast.number, sent
    for person in (*cast.seated, third, tv):
        hears = person in (speaker, hearer, cast.gm)
        live = "".join(update["fragments"][n] for n in update["audiences"][person.audience])
        pages = [live, person.get("snapshot").html, person.get("table").html]
        if person is not tv:
            pages += [person.get("older", before=number + 1).html, person.get("log").html]
        assert {WORDS in page for page in pages} == {hears}, person.seat
        assert Play.objects.seen_by(person.seat).filter(number=number).exists() == hears
        assert hears or not live
    assert WORDS not in third.get("recap", 1).html


def test_others_whispers_leave_a_page_of_the_log_full(cast, third):
    third.post("say", words=WORDS)
    said = cast.number
    for _each in range(PAGE_SIZE):
        cast.actor.post("say", words="Hush.", whisper="on", hearer=cast.other.key)
    assert WORDS in third.card(said)
    assert f"card-{said}" not in cast.actor.screen()


@pytest.mark.parametrize("hearer", ["", "0", "@table", "own", "unclaimed", "outsider"])
def test_a_whisper_to_nobody_is_not_said_aloud(cast, hearer):
    keys = {
        "own": cast.actor.key,
        "unclaimed": cast.unclaimed[0].key,
        "outsider": cast.outsider.key,
    }
    before, hearer = stored(), keys.get(hearer, hearer)
    reply = cast.actor.post("say", words=WORDS, whisper="on", hearer=hearer, expect=409)
    assert (reply.typed, stored()) == ([WORDS], before)


def test_the_box_follows_who_is_seated(cast, third):
    assert set(options(cast.actor, "hearer")) == {GM, cast.other.key, third.key}
    assert set(options(cast.gm, "hearer")) == {"", cast.actor.key, cast.other.key, third.key}
    assert "own-voices" not in cast.tv.screen()


def test_a_second_gm_speaks_under_their_own_name(cast):
    user = gm_of_a_sample(cast.game, "Ola").seat.user
    second = cast.visitor()
    second.seat = cast.table.seats.create(role=Seat.Role.GM, name="Ola", user=user)
    second.client.force_login(user)
    second.post("say", words=WORDS)
    assert cast.actor.card() == f"Ola (GM) {WORDS}"


@pytest.mark.parametrize("words", ["", " \n ", "a" * (MOST_WORDS + 1), "a\0b"])
def test_bad_words_are_refused(cast, words):
    assert "Your words" in cast.actor.post("say", words=words, expect=409).notice


def test_words_stay_text(cast):
    words = '"><b id="x">*so* {{ 1 }} %s</b>'
    cast.actor.post("say", words=words, whisper="on", hearer=cast.other.key)
    card = cast.other.screen()[f"card-{cast.number}"]
    assert card.text.endswith(words)
    assert card.all("article")[0].attrs["data-headline"].endswith(words)


def test_a_retry_counts_once(cast):
    before = cast.table.plays.count()
    for _try in range(2):
        cast.actor.post("say", words=WORDS, once="same")
    assert cast.table.plays.count() == before + 1


def test_the_gm_removes_words_for_good(cast):
    cast.actor.post("say", words=WORDS)
    cast.actor.post("unsay", cast.number, expect=403)
    assert WORDS in cast.gm.get("speech-menu", cast.number).text
    cast.gm.post("unsay", cast.number)
    assert cast.other.card() == f"{cast.actor.sheet.name} (removed)"
    assert WORDS not in str(stored())


def test_undone_words_leave_the_screens(cast):
    cast.actor.post("say", words=WORDS, whisper="on", hearer=cast.other.key)
    cast.gm.post("undo", cast.number)
    assert WORDS not in cast.other.get("snapshot").html


def test_talk_leaves_a_choice_to_be_taken_back(cast, scene):
    [take_back] = [route for route in ROUTES if route.name == "take-back"]
    before = {row.number: row.state for row in cast.table.plays.all()}
    assert any(state["last_chooser"] == cast.actor.key for state in before.values())
    cast.actor.post("say", words=WORDS)
    cast.actor.post("say", words=WORDS, whisper="on", hearer=GM)
    assert {row.number: row.state for row in cast.table.plays.all()[2:]} == before
    assert take_back.send(cast.actor, scene).status == 200
