"""Progress tracks at a table: on sheets and screens, and in a table's file."""

import pytest

from moves.creating import create_game
from tests.engine.table import game_of


@pytest.fixture
def game(db):
    return create_game(game_of("oaths"), None)


def begin(person, name="Find <the> bell", **form):
    person.post("begin-progress", person.key, key="quests", name=name, rank="heavy", **form)
    return next(each.id for each in person.sheet.progress if each.name == name)


def ticks(person):
    return {each.name: each.ticks for each in person.sheet.progress}


def test_a_track_shows_on_the_sheet_the_party_the_tv_and_paper(cast):
    actor = cast.actor
    which = begin(actor)
    actor.post("fill-progress", actor.key, which=which, marks=1)
    actor.post("fill-progress", actor.key, which=which, ticks=1)

    assert "“Find <the> bell” (2/10 → 2¼/10)" in cast.other.card()
    for route in ("sheet", "printable"):
        assert "Find <the> bell 2¼/10 · Heavy" in cast.other.get(route, actor.key).text
    drawn = actor.get("sheet", actor.key).html
    assert '<i class="q4"></i><i class="q4"></i><i class="q1"></i><i></i>' in drawn
    for viewer in (cast.gm, cast.other, cast.tv):
        assert "Find <the> bell 2¼/10" in viewer.get("snapshot").text
    assert "Find <the> bell" not in cast.other.get("sheet", cast.other.key).text


def test_another_player_marks_a_track_only_while_it_is_shared(cast):
    actor, other = cast.actor, cast.other
    which = begin(actor, "Bell")
    other.post("fill-progress", actor.key, which=which, marks=1, expect=403)
    other.get("progress", actor.key, which=which, expect=403)

    actor.post("revise-progress", actor.key, which=which, name="Bell", rank="light", shared="on")
    assert "Bell 0/10 · Light · shared" in other.get("sheet", other.key).text
    assert "Shared with the table" not in other.get("progress", actor.key, which=which).text
    other.post("fill-progress", actor.key, which=which, marks=1)
    assert ticks(actor) == {"Bell": 12}
    cast.tv.post("fill-progress", actor.key, which=which, marks=1, expect=403)


def test_a_removal_is_undone_whole(cast):
    which = begin(cast.actor)
    cast.actor.post("fill-progress", cast.actor.key, which=which, marks=2)
    before = cast.actor.sheet
    cast.actor.post("end-progress", cast.actor.key, which=which)
    assert cast.actor.sheet.progress == ()
    assert cast.actor.get("progress", cast.actor.key, which=which).text == ""
    cast.gm.post("undo", cast.number)
    assert cast.actor.sheet == before


def test_a_track_that_the_game_names_is_reached_whatever_is_in_its_name(cast):
    actor = cast.actor
    panels = actor.get("sheet", actor.key).root.all(having="data-panel")
    [address] = [url for each in panels if "Ringers" in (url := each.attrs["data-panel"])]
    assert "Add one to Bell/Ringers" in actor.get(address).html
    actor.post("fill-progress", actor.key, which="favour:Bell/Ringers", marks=-1)
    assert "Bell/Ringers \N{MINUS SIGN}1" in actor.get("sheet", actor.key).text


def test_a_refused_name_says_why(cast):
    begin(cast.actor, "Bell")
    form = {"key": "quests", "name": "  bell ", "rank": "heavy"}
    reply = cast.actor.post("begin-progress", cast.actor.key, expect=409, **form)
    assert reply.notice == "“bell” is on the sheet already."


def test_a_track_begun_in_secret_shows_nowhere_until_it_is_revealed(cast):
    actor = cast.actor
    actor.start("swear", secret="on")
    actor.answer(words="Betray the ferryman")
    actor.answer(picks="light")
    actor.answer(picks="own")
    for viewer in (cast.other, cast.tv):
        assert "ferryman" not in viewer.get("snapshot").text
    assert "ferryman" not in cast.other.get("sheet", actor.key).text
    cast.gm.post("reveal", cast.number)
    assert "Betray the ferryman" in cast.other.get("sheet", actor.key).text


def test_a_recap_sums_up_the_tracks_that_began_and_ended(cast):
    actor = cast.actor
    which = begin(actor, "Bell")
    cast.gm.post("end-night")
    actor.post("end-progress", actor.key, which=which)
    assert "began “Bell”" in cast.other.get("recap", 1).text
    assert "ended “Bell”" in cast.other.get("recap", 2).text


def test_a_recap_calls_a_track_by_its_latest_name_and_a_new_name_begins_nothing(cast):
    actor = cast.actor
    which = begin(actor, "Bell")
    actor.post("revise-progress", actor.key, which=which, name="Gong", rank="heavy")
    cast.gm.post("end-night")
    actor.post("revise-progress", actor.key, which=which, name="Drum", rank="heavy")
    first, second = (cast.other.get("recap", night).text for night in (1, 2))
    assert ("began “Gong”" in first, "began “Bell”" in first) == (True, False)
    assert ("began “" in second, "ended “" in second) == (False, False)
