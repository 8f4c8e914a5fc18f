"""A change to a sheet lays out only the waiting plays that show it, and leaves none stale."""

from contextlib import suppress
from random import Random

import pytest

from moves.builtin import builtin_keys
from moves.creating import create_game
from moves.engine import Sheet, World, rules
from play.screens import prompts
from play.screens.sheet_reads import Place, changed_between, read_by

from .test_live_state import after, assert_current


def paying(track):
    return {"kind": "track", "track": track, "amount": -1, "must_fit": True}


WARES = [
    {"key": "rope", "label": "Rope", "steps": [paying("coin")]},
    {"key": "look", "label": "Only look"},
]
CHOOSE = {"kind": "choose", "options": "wares"}
MARKET = rules.Game(key="market", name="Market").but(
    tracks=[{"key": key, "label": key.title(), "start": 1} for key in ("coin", "wear")],
    stats=[{"key": "wit", "label": "Wit"}],
    moves=[
        {"key": "shop", "name": "Shop", "start": [CHOOSE], "lists": {"wares": WARES}},
        {"key": "buy", "name": "Buy", "start": [CHOOSE], "lists": {"wares": WARES[:1]}},
    ],
    samples=[{"name": name} for name in ("Ash", "Bo")],
)


class Screens:
    """Each person's live page."""

    def __init__(self, people, sent):
        self.parts, self.sent = {person: person.screen() for person in people}, sent
        sent.clear()

    def check(self):
        for person, parts in self.parts.items():
            for message in self.sent:
                self.parts[person] = after(person, self.parts[person], message)
            if self.parts[person] is not parts:
                assert_current(person, self.parts[person])
        self.sent.clear()


def count(person, key, by, group="tracks"):
    person.post("count", person.key, group=group, key=key, by=by)


class TestAtTheMarket:
    @pytest.fixture
    def game(self, db):
        return create_game(MARKET, None)

    @pytest.fixture
    def forms_made(self, monkeypatch):
        numbers, make = [], prompts.prompt_form

        def noting(situation, prompt, number, *rest):
            numbers.append(number)
            return make(situation, prompt, number, *rest)

        monkeypatch.setattr(prompts, "prompt_form", noting)
        return numbers

    def test_only_the_play_that_shows_the_value_is_laid_out(self, cast, forms_made):
        cast.actor.start("shop")
        actors = cast.number
        cast.other.start("shop")
        count(cast.actor, "wit", 1, "stats")
        forms_made.clear()
        for person in (cast.other, cast.actor):
            count(person, "wit", 1, "stats")
        assert forms_made == []
        count(cast.actor, "coin", -1)
        assert set(forms_made) == {actors}

    def test_an_option_follows_its_price_among_other_changes(self, cast, sent):
        cast.actor.start("shop")
        part_id, screens, barred = (
            f"prompt-{cast.actor.prompt()[1]}",
            Screens(cast.seated, sent),
            [],
        )
        for track, by in (("wear", 1), ("coin", -1), ("wear", 1), ("coin", 1), ("coin", -1)):
            count(cast.actor, track, by)
            screens.check()
            barred.append("not enough" in screens.parts[cast.actor][part_id].text.lower())
        assert barred == [False, True, True, False, True]

    def test_a_pick_with_nothing_left_is_skipped(self, cast):
        cast.actor.start("buy")
        number = cast.number
        count(cast.actor, "wear", 1)
        assert "Waiting for Ash" in cast.gm.card(number)
        count(cast.actor, "coin", -1)
        assert "Nothing was left for Ash to pick" in cast.gm.card(number)


@pytest.mark.parametrize("game_key", builtin_keys())
def test_screens_stay_current_while_sheets_change_under_many_plays(cast, dice, sent):
    random, game, players = Random(0), cast.table.rules, [cast.actor, cast.other]
    dice.fallback = lambda sides: random.randint(1, sides)
    common = [move for move in game.moves if move.use == "player" and not move.playbook]
    for move in common[:10]:
        random.choice(players).start(move.key, expect=None)
    assert sum(bool(row.read().play.decisions) for row in cast.table.plays.all()) > 1
    screens = Screens(cast.seated, sent)
    edits = [("count", {"group": "tracks", "key": t.key, "by": -9}) for t in game.tracks[:5]]
    edits += [("count", {"group": "stats", "key": s.key, "by": 1}) for s in game.set_stats[:2]]
    edits += [("condition", {"key": c.key, "mark": "marked"}) for c in game.conditions[:2]]
    for route, form in random.sample(edits, len(edits)):
        for person in players:
            person.post(route, person.key, expect=None, **form)
        screens.check()


ASH = Sheet(id="1", name="Ash", tracks={"coin": 1, "wear": 0})


def forgiving(sheet):
    with suppress(TypeError):
        sheet.model_dump()


@pytest.mark.parametrize(
    ("work", "read"),
    [
        (lambda sheet: sheet.mark("cold"), [("conditions", "")]),
        (lambda sheet: sheet.tracks.get("luck"), [("tracks", "luck")]),
        (lambda sheet: dict(sheet.tracks), [("tracks", key) for key in ("", "coin", "wear")]),
        (lambda sheet: sheet.but(name="Bo").special, [("special", "")]),
        (lambda sheet: sheet.injuries, [("__pydantic_extra__", "")]),
    ],
)
def test_what_is_read_of_a_sheet_is_noted(work, read):
    found = read_by(lambda world: work(world.sheets["1"]), World({"1": ASH}))
    assert found == {Place("1", *each) for each in read}


@pytest.mark.parametrize("work", [hash, str, forgiving, lambda s: s == ASH])
def test_work_that_takes_a_whole_sheet_may_have_read_anything(work):
    assert read_by(lambda world: work(world.sheets["1"]), World({"1": ASH})) is None


def test_a_change_names_its_fields_and_tracks():
    later = ASH.but(tracks={"wear": 0, "luck": 2}, special=["Lost"])
    places = [("special", ""), ("tracks", ""), ("tracks", "coin"), ("tracks", "luck")]
    assert changed_between({"1": ASH}, {"1": later}) == {Place("1", *each) for each in places}
