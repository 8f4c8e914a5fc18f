"""Playbooks, gear and all the rest of a source become a game that plays."""

from random import Random

import pytest

from moves.engine import Referee, Sheet, StatRule, World, checks, find, making, owning, serials
from moves.importing import transcripts as t
from moves.importing.assembling import assemble
from moves.importing.summary import report
from moves.importing.text import read_move
from tests.engine.table import hand_of, note

FORD = "When you ford a river, roll+Grit. On a 10+, you cross. On a 7-9, you mark 1 Thirst."


def move(name, text="When you rest, tell a tale.", **more):
    return read_move(name, text).but(**more)


def answers(*labels):
    return [t.ReadAnswer(label=label) for label in labels]


SCOUT = t.ReadPlaybook(
    name="The Scout",
    stat_lines=[{"grit": 4, "wits": 0}, {"grit": 0, "wits": 2}],
    maxima={"hp": 14},
    damage="d8",
    things=["rope", "rope"],
    questions=[
        t.ReadQuestion(text="Look", answers=answers("Wary", "Tired")),
        t.ReadQuestion(text="Vows", least=2, most=2, answers=answers("Silence", "Salt", "Sun")),
        t.ReadQuestion(text="A knack", answers=[t.ReadAnswer(label="Climbing", moves=["Climb"])]),
        t.ReadQuestion(text="Who taught you?"),
    ],
    advances=[
        t.ReadAdvance(text="Get +1 Grit (max +3)"),
        t.ReadAdvance(text="Get +1 Grit (max +3)"),
        t.ReadAdvance(text="Increase your Grit or Wits by 1"),
        t.ReadAdvance(text="Found a town", least_advances=5),
    ],
)
GUIDE = t.ReadPlaybook(
    name="The Guide", stat_lines=[{"wits": 2}], start_numbers=[-1], moves=["Camp"], learns=["Climb"]
)
SOURCE = t.Transcript(
    title="Salt Road",
    stats=[t.ReadStat(key="grit", label="Grit"), t.ReadStat(key="wits", label="Wits")],
    tracks=[
        t.ReadTrack(key="hp", label="HP", most=10),
        t.ReadTrack(key="xp", label="XP", most=6),
        t.ReadTrack(key="thirst", label="Thirst", most=5),
    ],
    conditions=["Lost", "Sore"],
    hindrances=[
        t.ReadHindrance(condition="Lost", amount=-2, moves=["Ford"]),
        t.ReadHindrance(condition="Sore", amount=-1, stat="grit"),
    ],
    moves=[
        move("Ford", FORD),
        move("Camp", playbook="The Scout"),
        move("Climb", playbook="The Scout"),
        move("Scale", playbook="The Scout", taken=True, replaces="Climb"),
        move("Clever", "When you Ford, roll+Wits instead of +Grit.", playbook="The Guide"),
    ],
    playbooks=[SCOUT, GUIDE],
    things=[t.ReadThing(id="rope", name="Rope", uses=2)],
    npcs=[t.ReadNpc(name="Jackal", hp=4)],
    tables=[t.ReadTable(name="Weather", rows=[(1, 4, "Dry"), (5, 6, "Dust")])],
    guides=[("Tags", "Slow things take time.")],
)


def sound(source):
    result = assemble(source, "")
    assert checks.check(result.game) == []
    return result


@pytest.fixture(scope="module")
def game():
    return sound(SOURCE).game


def made(game, playbook):
    referee = Referee(World({"Ann": Sheet(id="Ann", name="Ann")}), lambda sides: 1, serials("a"))
    draft = making.Draft(playbook=playbook, stats=StatRule.of(game, playbook).at_random(Random(1)))
    at_the_table = (game, referee.world, "Ann", hand_of("Ann"))
    draft = making.surprise(*at_the_table, draft, Random(1))
    assert making.progress(*at_the_table, draft).question is None
    note(referee, game, "Ann", making.make, "Ann", draft)
    sheet = referee.world.sheets["Ann"]
    return sheet, owning.owned(game, referee.world, sheet)


def test_a_playbook_makes_a_character_with_its_numbers_gear_and_answers(game):
    sheet, moves = made(game, "scout")
    assert (sheet.most(find(game.tracks, "hp")), sheet.fields["damage"]) == (14, "d8")
    assert sheet.fields["look"] in ("Wary", "Tired")
    assert sorted(thing.field for thing in sheet.things) == ["gear", "gear", "vows", "vows"]
    assert {"ford", "camp", "climb"} <= moves
    assert not {"scale", "clever"} & moves


def test_a_move_can_belong_to_two_playbooks(game):
    sheet, moves = made(game, "guide")
    assert (sheet.stats, "camp" in moves, "climb" in moves) == (
        {"wits": 2, "grit": -1},
        True,
        False,
    )
    [learn] = (each for each in game.moves if (each.use, each.playbook) == ("advance", "guide"))
    assert learn.start[0].moves == ("climb",)
    listed = report(SOURCE, sound(SOURCE))["playbooks"]
    assert listed[1] == {"name": "The Guide", "moves": ["Clever", "Camp", "Climb"]}


def test_advances_do_what_they_say_and_a_full_track_offers_them(game):
    advances = [each for each in game.moves if (each.use, each.playbook) == ("advance", "scout")]
    assert [(each.start[0].kind, each.most_times) for each in advances] == [
        ("stat", 2),
        ("choose", 1),
        ("note", 1),
        ("learn", 0),
    ]
    offer = game.moves_by_key["take-an-advance"]
    assert (offer.use, offer.needs_track, offer.needs_at_least) == ("offered", "xp", 6)


def test_the_rest_of_the_source_comes_too(game):
    lost, sore = game.conditions
    assert (lost.amount, lost.moves, sore.amount, sore.stat) == (-2, ("ford",), -1, "grit")
    hook = game.moves_by_key["clever"]
    assert (hook.use, hook.hooks_onto, hook.hook_stat) == ("hook", ("ford",), "wits")
    assert game.moves_by_key["scale"].replaces == "climb"
    assert (game.npcs[0].hp, game.tables[0].rows) == (4, "1-4 Dry\n5-6 Dust")
    assert [guide.title for guide in game.guides] == ["Tags"]
    assert (game.samples[0].playbook, game.samples[0].items) == ("scout", ("rope",))


def test_with_a_sheet_no_move_adds_a_stat_or_a_track():
    text = "When you bet, roll+Luck. On a 10+, you win. On a 7-9, mark 1 Stress."
    result = sound(SOURCE.but(moves=[move("Bet", text)]))
    assert [stat.label for stat in result.game.stats] == ["Grit", "Wits"]
    assert result.game.moves[0].roll.rating == "number"
    assert "Stress" in result.moves[0].left[0]
    assert (result.rolled_whole, result.rolled_in_part) == (0, 1)


def test_a_faulty_piece_does_not_sink_the_rest():
    blow = t.Effect(kind="damage", dice="99d6")
    source = SOURCE.but(
        moves=[
            t.ReadMove(name="Fall", effects=[blow, t.Effect(kind="track", name="XP")]),
            move("Hen", taken=True, requires="Egg"),
            move("Egg", taken=True, requires="Hen"),
        ],
        fields=[t.ReadField(key="coin", label="Coin", kind="number", start="plenty")],
        tables=[t.ReadTable(name="Empty"), *SOURCE.tables],
    )
    result = sound(source)
    game = result.game
    assert [step.kind for step in game.moves[0].start] == ["track"]
    assert not result.moves[0].runs_whole
    assert [table.title for table in game.tables] == ["Weather"]
    assert find(game.fields, "coin").start == ""
    assert all(word in " ".join(result.warnings) for word in ("Empty", "plenty", "loop"))


@pytest.mark.parametrize(
    ("mixed", "asked_in"), [("they take -1 forward", ["start"]), ("you slip", ["success"])]
)
def test_a_target_is_asked_for_only_where_one_is_needed(mixed, asked_in):
    text = f"When you taunt, roll+Wits. On a 10+, they take -1 forward. On a 7-9, {mixed}."
    taunt = sound(SOURCE.but(moves=[move("Taunt", text)])).game.moves[0]
    asking = (run for run, steps in taunt.runs() if steps and steps[0].kind == "pick_character")
    assert list(asking) == asked_in


def test_a_pool_that_one_move_keeps_is_only_on_its_owners_sheets():
    brew = move("Brew", "When you brew, gain 2 Tonic.", playbook="The Cook")
    game = sound(t.Transcript(moves=[brew])).game
    assert find(game.tracks, "tonic").comes_with == ("brew",)
