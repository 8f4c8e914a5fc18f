"""Do a thing, undo it, and the whole table is as it was."""

from dataclasses import replace
from random import Random

import pytest

from campaigns import writes
from campaigns.models import Table
from moves.builtin import builtin_keys
from play.writer import Writer
from tests.engine.table import as_seen

from .routes import ROUTES, then_undone, with_games
from .wandering import wander

WRITES = [route for route in ROUTES if route.method == "post" and route.statuses[0] == 200]
BOOKKEEPING = ("version", "modifiers", "endings")


def whole_table(cast, but_for):
    table = Table.objects.get(pk=cast.table.pk)
    writer = Writer(table)
    # Cards name an NPC who is undone, so the row stays. So does a hidden page's empty clock.
    characters = table.characters.exclude(retired=True, npc=True)
    clocks = table.clocks.exclude(filled=0, secret=True, page__isnull=False)
    with writer.including_retired(each.key for each in characters):
        sheets = writer.world.sheets.values()
        dials = {str(each.pk): writer.world.clocks[str(each.pk)] for each in clocks}
        seen = as_seen(writer.game, replace(writer.world, clocks=dials))
        writing = [(each.name, each.playbook, sorted(each.entries.items())) for each in sheets]
    [columns] = Table.objects.filter(pk=table.pk).values()
    plays = {
        row.number: (row.night, row.ends_night, play.changes, {*map(repr, play.prompts)})
        for row in table.plays.exclude(number=but_for)
        for play in [row.read().play]
    }
    return {
        "sheets": (seen, writing),
        "table": {name: value for name, value in columns.items() if name not in BOOKKEEPING},
        "endings": [event for event in table.endings if event],
        "clocks": list(clocks.values()),
        "characters": list(characters.values("player", "retired", "secret_notes")),
        "plays": plays,
    }


def offers_undo(cast, number):
    forms = cast.gm.get("play-menu", number).root.all("form", "hx-post")
    return cast.gm.url("undo", number) in [form.attrs["hx-post"] for form in forms]


def states(cast):
    return dict(cast.table.plays.values_list("number", "state"))


def assert_undo_is_true(cast, deed):
    """Return whether the deed left a card of its own."""
    number = cast.version + 1
    before = whole_table(cast, number)
    deed()
    if number not in states(cast) or cast.play.ended:
        return False
    assert offers_undo(cast, number)
    with then_undone(cast.gm):
        cast.gm.post("undo", number)
        assert whole_table(cast, number) == before
        assert not offers_undo(cast, number)
    return True


@with_games(WRITES)
def test_every_write_is_undone_whole_or_leaves_no_card_to_undo(cast, scene, route):
    cast.gm.post("grant", who="@table", name="Cover", until="scene")
    cast.table.clocks.update(filled=3)
    writes.refresh(Table.objects.filter(pk=cast.table.pk))
    earlier, undone = states(cast), {}
    for number in earlier:
        with then_undone(cast.gm):
            cast.gm.post("undo", number)
            undone[number] = whole_table(cast, number)

    if assert_undo_is_true(cast, lambda: route.send(cast.gm, scene)):
        return
    # It went on with an earlier play, or with none. Either way, no card's undo misses a thing.
    changed = [number for number, state in states(cast).items() if state != earlier[number]]
    for number in changed if "/plays/" in cast.gm.url(route.name, *route.arguments(scene)) else ():
        if offers_undo(cast, number):
            cast.gm.post("undo", number)
        assert whole_table(cast, number) == undone[number]
    assert states(cast).keys() == earlier.keys()


@pytest.mark.parametrize("game_key", builtin_keys())
def test_whatever_leaves_a_card_in_random_play_is_undone_whole(cast, dice):
    random = Random(0)
    dice.fallback = lambda sides: random.randint(1, sides)

    def deed():
        person = random.choice(cast.seated)
        wander(person, person.screen(), random, lambda: str(random.randint(1, 9)))

    assert sum(assert_undo_is_true(cast, deed) for _attempt in range(60)) > 5


def test_undoing_the_end_of_the_night_brings_back_what_it_said_it_would_end(cast, dice):
    dice.load(1, 1, 1, 1)
    cast.other.start("sneak-past")
    cast.actor.start("sneak-past", secret="on")
    cast.gm.post("request-move", move="sense-motive", who=cast.other.key)
    cast.gm.post("grant", who="@table", effect="token", amount=5, until="night")
    warning = cast.gm.get("tools").root.all("details")[-1].text
    for loss in ("The table: Hold ×5", "Fighter · Sneak Past: make a move", "Wizard: +1 XP"):
        assert loss in warning
    assert "Fighter: The GM asks for Sense Motive" in warning

    assert assert_undo_is_true(cast, lambda: cast.gm.post("end-night"))

    assert not cast.table.plays.filter(is_open=True)
    assert cast.actor.sheet.tracks["xp"] == 1
    assert "XP" not in cast.other.card()


@pytest.mark.parametrize(
    ("route", "form"),
    [("rename", {"name": "Mine"}), ("write-field", {"key": "gear", "words": "A"})],
)
def test_undo_is_not_offered_once_it_would_change_nothing(cast, route, form):
    cast.gm.post(route, cast.actor.key, **{**form, "name": "Theirs", "words": "B"})
    cast.actor.post(route, cast.actor.key, was="B", **form)
    assert not offers_undo(cast, cast.number)
    assert "changed since" in cast.gm.get("play-menu", cast.number).text
    cast.gm.post("undo", cast.number, expect=409)


def test_a_released_card_that_stored_no_change_offers_no_undo(cast):
    state = {"lines": [{"text": "Wizard: Gear changed"}]}
    cast.table.plays.create(number=0, revision_id=cast.table.revision_id, night=1, state=state)
    assert not offers_undo(cast, 0)


@pytest.mark.parametrize("game_key", ["staff"])
def test_an_undo_that_refills_a_track_opens_its_move_on_a_new_card(cast):
    cast.gm.post("count", cast.actor.key, group="tracks", key="stress", by=9)
    cast.gm.answer(picks="out")
    cast.gm.post("count", cast.actor.key, group="tracks", key="stress", by=9)
    cast.gm.post("count", cast.actor.key, group="tracks", key="stress", by=-1)
    assert "Burn Out" in cast.gm.post("undo", cast.number).parts[f"card-{cast.version}"].text
    assert cast.gm.prompt()[0] == cast.version
