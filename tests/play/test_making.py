"""Making a character screen by screen, through the forms that each screen shows."""

import io
from itertools import cycle
from pathlib import Path

import pytest

from campaigns import accounts
from characters.models import Character
from moves.engine import StatRule, rules
from moves.files import read_yaml
from moves.publishing import publish
from moves.storing import store_game
from play.samples import sample_table
from play.transfer import exporting, files, importing

from .cast import Person, holder_of, stored
from .routes import NEW_CHARACTER
from .test_odd_input import ODD

SPARKS = Path(__file__).parents[1] / "engine" / "games" / "sparks.yaml"
WIZARDLY = {"stat-str": -1, "stat-dex": 1, "stat-int": 2, "stat-wis": 0, "stat-cha": 1}


class Maker:
    """A person and the character whom they are making."""

    def __init__(self, person, key):
        self.person, self.key = person, key

    @classmethod
    def begin(cls, person, name, playbook="", route="new-character", **more):
        reply = person.post(route, name=name, playbook=playbook, expect=302, **more)
        return cls(person, reply.location.split("/")[-2])

    @property
    def sheet(self):
        return Character.objects.get(pk=self.key).read()

    def page(self, **query):
        return self.person.get("making", self.key, **query)

    @property
    def question(self):
        return self.page().root.all("h1")[0].text

    @property
    def at(self):
        inputs = self.page().root.all("input", "name")
        return next(each.attrs["value"] for each in inputs if each.attrs["name"] == "at")

    def say(self, expect=302, **form):
        at = form.pop("at", None) or self.at
        return self.person.post("making", self.key, at=at, expect=expect, **form)

    def surprise(self):
        self.say(at="any", surprise="on")
        return self

    def change(self, question, **form):
        (link,) = [a for a in self.page().root.all("a") if a.text.startswith(question)]
        return self.say(at=link.attrs["href"].rpartition("=")[2], **form)

    def finish(self, expect=302):
        return self.person.post("finish-making", self.key, expect=expect)


def newcomer(cast, player, name, playbook=""):
    return Maker.begin(holder_of(cast.table.seats.create(name=player)), name, playbook)


@pytest.fixture
def wren(cast):
    return newcomer(cast, "Robin", "Wren", "wizard")


@pytest.fixture
def sparks(db):
    game = store_game(rules.Game.model_validate(read_yaml(SPARKS).data))
    publish(game)
    game.refresh_from_db()
    return game


def empty_table(game):
    """Its GM. It has no characters."""
    user = accounts.sample_account()
    seat = accounts.open_table("Bare", game, user)
    gm = Person(seat.table, seat)
    gm.client.force_login(user)
    return gm


def test_a_wizard_is_made_one_question_at_a_time(cast, wren):
    wren.say(**WIZARDLY)
    assert wren.question == "Which schools have you prepared?"
    assert "Pick 3, not 1" in wren.say(picks="illusion", expect=409).text
    answers = {
        "Which schools have you prepared?": {"picks": ["illusion", "evocation", "divination"]},
        "What is your ancestry?": {"starter": "Elf", "words": "Half typ"},
        "Which community raised you?": {"words": "<b>Owls</b>"},
        "What were you before this?": {},
        "Which question keeps you awake?": {"words": "Why?"},
        "What else did you take from the tower?": {"picks": "draught"},
        "Who survived one of your experiments?": {"picks": cast.other.key},
    }
    while answers:
        wren.say(**answers.pop(wren.question))
    assert "<b>Owls</b>" in wren.page().text
    assert (wren.sheet.playbook, cast.table.plays.count()) == ("", 0)
    for _tap in range(2):
        assert wren.finish().location == wren.person.seat.get_absolute_url()
    sheet = wren.sheet
    assert (sheet.playbook, sheet.stats["int"], sheet.maxima) == ("wizard", 2, {"hp": 6})
    assert (sheet.fields["ancestry"], sheet.bonds) == ("Elf", {cast.other.key: 1})
    assert {"illusion", "draught", "staff"} <= {thing.key for thing in sheet.things}
    assert cast.table.plays.count() == 1
    assert cast.actor.card() == (
        "Wren joins the story by Robin Wizard Who survived one of your experiments? Fighter"
    )
    assert wren.person.screen()["own-status"].text.startswith("Wren")


@pytest.mark.parametrize("game_key", ["dungeon", "staff", "heroes"])
def test_a_surprise_is_legal_and_waits_for_a_last_look(cast):
    game = cast.table.rules
    for playbook in [each.key for each in game.playbooks] or [""]:
        made = Maker.begin(cast.gm, f"A {playbook}", playbook, surprise="on")
        assert (made.question, made.sheet.unfinished) == ("A last look", True)
        made.finish()
        assert (made.sheet.playbook, made.sheet.unfinished) == (playbook, False)
        assert StatRule.of(game, playbook).problem(made.sheet.stats) == ""
    assert (
        cast.visitor().join("Robin").claim(Character.objects.get(pk=made.key)).sheet == made.sheet
    )


def test_a_surprise_at_the_first_screen_picks_a_playbook_that_nobody_has(cast):
    inputs = cast.gm.get("new-character", surprise="on").root.all("input", "value")
    (picked,) = [each.attrs["value"] for each in inputs if each.attrs["name"] == "playbook"]
    assert picked in {"barbarian", "bard", "druid", "paladin", "ranger"}


def test_the_playbooks_say_who_else_has_picked_them(cast, wren):
    page = cast.visitor().join("Kit").get("pick-character")
    notes = {each.attrs["data-for"]: each.text for each in page.root.all(having="data-for")}
    assert notes["wizard"].startswith("Already at this table: Wizard, Wren")
    assert notes["bard"].startswith("Nobody else")
    assert "Thief Rogue" in page.text
    assert "Wren" not in [each.text for each in page.root.all("button")]


def test_illegal_stats_are_refused_and_shown_again(wren):
    page = wren.say(expect=409, **WIZARDLY | {"stat-str": 1})
    assert "Still to place: −1." in page.text
    checked = {each.attrs["name"]: each.attrs["value"] for each in page.root.all(having="checked")}
    assert checked["stat-str"] == "1"
    assert "one more thing" in wren.finish(expect=409).text


def test_going_back_keeps_every_answer_that_still_fits(wren):
    wren.surprise().change("What is your ancestry?", words="Owl")
    assert wren.question == "A last look"
    wren.say(at="playbook", playbook="barbarian")
    assert wren.at == "stats"
    wren.surprise().finish()
    assert (wren.sheet.playbook, wren.sheet.fields["ancestry"]) == ("barbarian", "Owl")
    assert "staff" not in [thing.key for thing in wren.sheet.things]


def test_a_double_tap_makes_one_draft_and_answers_one_question(cast):
    assert len({Maker.begin(cast.gm, "Moth", "bard", once="tap").key for _tap in range(2)}) == 1
    wren = newcomer(cast, "Robin", "Wren", "wizard")
    wren.say(**WIZARDLY)
    wren.say(picks=["illusion", "evocation", "divination"])
    at, questions = wren.at, []
    for _tap in range(2):
        wren.say(at=at, words="Elf")
        questions.append(wren.question)
    assert questions[0] == questions[1]


def test_a_name_that_is_taken_needs_a_tick(cast):
    before = stored()
    refused = cast.gm.post("new-character", name="wizard", playbook="bard", expect=409)
    assert "Use this name anyway" in refused.text
    assert stored() == before
    assert Maker.begin(cast.gm, "wizard", "bard", namesake="on").sheet.name == "wizard"


def test_a_draft_shows_its_progress_and_takes_no_part_in_play(cast, wren):
    assert "Wren Wizard · Robin Step 3 of 11" in cast.gm.screen()[f"draft-{wren.key}"].text
    wren.say(**WIZARDLY)
    assert "Step 4 of 11" in cast.gm.screen()[f"draft-{wren.key}"].text
    shown = wren.person.screen()
    assert f"own-draft-{wren.key}" in shown
    assert not {f"member-{wren.key}", "own-status"} & shown.keys()
    assert "isn't finished" in wren.person.start("sneak-past", actor=wren.key, expect=409).notice
    cast.actor.start("aid-a-pc", target=wren.key, expect=409)
    cast.actor.start("make-camp")
    assert "Wren" not in cast.actor.card()
    assert wren.key in wren.person.get("pick-character", expect=302).location


def test_two_drafts_name_each_other_and_the_first_to_finish_can_do_so_later(game):
    gm = empty_table(game)
    first = newcomer(gm, "Ash", "Alone", "wizard")
    first.surprise().finish()
    assert first.sheet.unasked == ("new-wizard",)
    assert (
        "nobody to name"
        in first.person.post("name-later", first.key, "new-wizard", expect=409).notice
    )
    wren, moth = (newcomer(gm, name, name, "wizard") for name in ("Wren", "Moth"))
    for one, other in ((wren, moth), (moth, wren)):
        one.surprise().change("Who survived", picks=other.key)
        one.finish()
        assert (one.sheet.bonds, one.sheet.unasked) == ({other.key: 1}, ())
    first.person.key = first.key
    assert "Who survived" in first.person.screen()[f"unasked-{first.key}-new-wizard"].text
    first.person.post("name-later", first.key, "new-wizard")
    first.person.answer(picks=moth.key)
    assert (first.sheet.bonds, first.sheet.unasked) == ({moth.key: 1}, ())
    gm.post("undo", gm.table.plays.first().number)
    assert (any(first.sheet.bonds.values()), first.sheet.unasked) == (False, ("new-wizard",))


def test_a_newcomer_brings_up_one_more_question_and_loses_no_answer(game):
    gm = empty_table(game)
    wren = newcomer(gm, "Robin", "Wren", "wizard").surprise()
    moth = newcomer(gm, "Kit", "Moth", "bard")
    assert "Who survived" in wren.finish(expect=409).text
    wren.say(picks=moth.key)
    assert wren.question == "A last look"


def test_undo_returns_a_character_to_the_last_look(cast, wren):
    look = wren.surprise().page().root.all("article")[0].text
    wren.finish()
    made = wren.sheet
    cast.gm.post("undo", cast.number)
    assert (wren.sheet.unfinished, wren.sheet.things, wren.sheet.moves) == (True, (), ())
    assert wren.page().root.all("article")[0].text == look
    wren.finish()
    assert wren.sheet.but(things=()) == made.but(things=())


def test_a_character_in_play_takes_up_a_playbook_and_loses_nothing(cast):
    before, maker = cast.other.sheet, Maker(cast.other, cast.other.key)
    assert "Fighter has this one already" in cast.other.get("take-up", maker.key).text
    cast.other.post("take-up", maker.key, at="playbook", playbook="fighter", expect=409)
    cast.other.post("take-up", maker.key, at="playbook", playbook="wizard", expect=302)
    assert f"own-draft-{maker.key}" in cast.other.screen()
    maker.surprise().finish()
    after = maker.sheet
    assert (after.playbook, after.stats, after.maxima) == ("wizard", before.stats, before.maxima)
    assert set(before.moves) < set(after.moves)
    assert {thing.id for thing in before.things} < {thing.id for thing in after.things}
    assert f"draft-{maker.key}" not in cast.gm.screen()


def test_a_player_makes_a_second_character_and_picks_it_up(cast):
    second = Maker.begin(cast.actor, "Moth", "bard")
    assert second.key in cast.actor.get("new-character", expect=302).location
    second.surprise().finish()
    assert cast.actor.screen()["own-status"].text.startswith("Moth")
    cast.actor.post(
        cast.actor.url("pick-character") + "?another=on", claim=cast.unclaimed[0].key, expect=302
    )
    assert cast.actor.seat.characters.count() == 3


def test_the_free_form_takes_a_drafts_place(cast, wren):
    assert 'value="Wren"' in wren.person.get("pick-character", free="on").html
    wren.person.post("pick-character", expect=302, **NEW_CHARACTER | {"name": "Wren"})
    assert wren.person.seat.characters.get().key == wren.key
    assert (wren.sheet.unfinished, wren.sheet.stats["str"]) == (False, 2)


def test_a_draft_can_be_discarded_but_not_claimed(cast, wren):
    rival = cast.visitor().join("Kit")
    unowned = Maker.begin(cast.gm, "Moth", "bard")
    assert "isn't finished" in rival.post("pick-character", claim=unowned.key).text
    wren.person.post("discard-draft", wren.key, expect=302)
    assert "Robin has no character yet" in cast.gm.get("snapshot").text
    assert "Who will you be?" in wren.person.get("pick-character").text


def test_the_gm_adds_a_shared_sheet(sparks):
    gm = empty_table(sparks)
    assert "Add a shared sheet" in gm.get("table").text
    gm.post("new-shared-sheet", playbook="dynamo", expect=409)
    club = Maker.begin(gm, "", "club", "new-shared-sheet")
    assert club.question == "Where do you meet?"
    assert "needs a word" in club.say(expect=409).text
    club.say(words="The roof")
    club.finish()
    sheet = club.sheet
    assert (sheet.shared, sheet.playbook, sheet.fields) == (True, "club", {"hideout": "The roof"})
    assert (sheet.name, sheet.moves) == ("The After-School Club", ("huddle",))


def test_a_sample_table_has_its_shared_sheets_and_outfitted_characters(cast, sparks):
    assert "spellbook" in cast.actor.sheet.moves
    assert {thing.key for thing in cast.actor.sheet.things} >= {"evocation", "staff", "pack"}
    assert "Add a shared sheet" not in cast.gm.get("table").text
    table = sample_table(sparks, cast.gm.seat.user).table
    shared = [each.read().playbook for each in table.characters.filter(npc=True)]
    assert shared == ["club", "outlaws"]


def test_a_draft_travels_with_an_exported_table(cast, wren):
    wren.surprise().change("Who survived", picks=cast.other.key)
    content = files.pack(exporting.export_table(cast.table.pk))
    table = importing.import_table(files.unpack(io.BytesIO(content)), cast.gm.seat.user)
    row = table.characters.get(name="Wren")
    copy = Maker(holder_of(row.player), row.key)
    copy.finish()
    assert copy.sheet.bonds == {table.characters.get(name="Fighter").key: 1}


def test_odd_values_on_any_screen_are_no_server_error(wren):
    links = wren.surprise().page().root.all("a")
    screens = {a.attrs["href"].partition("&at=")[2] for a in links} - {""}
    names = ["playbook", "name", "line", "picks", "words", "starter", "number", *WIZARDLY]
    for at, value in zip(cycle(sorted(screens)), ODD * 2):
        form = dict.fromkeys(names, value)
        assert wren.say(at=at, expect=None, **form).status in (302, 409)
        wren.page(at=at, **form)
