"""A source meets a game that exists, a GM's decisions, and its own earlier version."""

import pytest

from moves.engine import checks, find
from moves.importing.assembling import Decisions, Provenance, assemble
from moves.importing.text import read_move
from moves.importing.transcripts import Effect, ReadMove, Transcript
from moves.writing.phrases import phrase
from tests.installing import basic_dungeon

DUNGEON = basic_dungeon()


def rolled(name, stat="Grit", mixed="it costs you", miss="it goes badly"):
    text = f"When you try, roll+{stat}. On a 10+, you do. On a 7-9, {mixed}. On a miss, {miss}."
    return read_move(name, text)


def brought(*moves, base=None, **more):
    result = assemble(Transcript(title="Test", moves=moves), "", base, **more)
    assert checks.check(result.game) == []
    return result


def said(result, outcome="mixed", place=0):
    move = result.game.moves_by_key[result.moves[place].key]
    return [phrase(result.game, move, step) for step in find(move.outcomes, outcome).steps]


def labels(parts):
    return [part.label for part in parts if getattr(part, "holders", "") != "npcs"]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("you suffer 3 HP", "Lose 3 HP"),
        ("you take 2 harm", "Take 2 damage"),
        ("you heal 2 harm", "Heal 2 HP"),
        ("you mark experience", "Mark 1 XP"),
    ],
)
def test_a_game_lends_its_own_parts(words, expected):
    result = brought(rolled("Heave", "Strength", words, "mark XP"), base=DUNGEON)
    assert (said(result), said(result, "miss")) == ([expected], [])
    assert result.game.but(moves=DUNGEON.moves) == DUNGEON
    assert (result.game.moves[-1].roll.stat, result.questions) == ("str", ())


def test_harm_that_was_read_without_a_game_still_hurts():
    fall = ReadMove(name="Fall", effects=[Effect(kind="track", name="harm", amount=2)])
    [step] = brought(fall, base=DUNGEON).game.moves[-1].start
    assert (step.track, step.amount) == ("hp", -2)


def test_an_unfamiliar_stat_is_asked_about():
    [question] = brought(rolled("Heave", "Might"), base=DUNGEON).questions
    assert (question.answer, question.choices[0][0]) == ("", "")
    decisions = Decisions().with_answer(question.id, "stat:str")
    result = brought(rolled("Heave", "Might"), base=DUNGEON, decisions=decisions)
    assert (result.game.stats, result.game.moves[-1].roll.stat) == (DUNGEON.stats, "str")


def test_a_move_that_the_game_has_is_not_doubled():
    result = brought(rolled("sneak past", "Dex"), base=DUNGEON)
    assert (result.game, result.moves[0].status) == (DUNGEON, "kept")


TWO = (rolled("Ford", "Grit", "mark 1 Stress"), rolled("Wade", "Nerve", "mark 2 Strain"))


def test_parts_are_merged_renamed_and_dropped():
    assert [(part.id, part.uses) for part in brought(*TWO).parts] == [
        ("stat:grit", 1),
        ("stat:nerve", 1),
        ("track:stress", 1),
        ("track:strain", 1),
    ]
    decisions = (
        Decisions()
        .with_part("stat:nerve", "merge", "stat:grit")
        .with_part("stat:grit", "rename", "Sand")
        .with_part("track:stress", "drop")
        .with_part("track:strain", "rename", "Ache")
    )
    result = brought(*TWO, decisions=Decisions.model_validate_json(decisions.model_dump_json()))
    assert (labels(result.game.stats), labels(result.game.tracks)) == (["Sand"], ["Ache"])
    assert [move.roll.stat for move in result.game.moves] == ["grit", "grit"]
    assert (said(result), result.moves[0].left) == ([], ("mark 1 Stress",))
    assert said(result, place=1) == ["Gain 2 Ache"]


def test_parts_that_are_merged_into_each_other_become_one():
    decisions = Decisions().with_part("stat:nerve", "merge", "stat:grit")
    decisions = decisions.with_part("stat:grit", "rename", "nerve")
    assert labels(brought(*TWO, decisions=decisions).game.stats) == ["Grit"]


def test_a_later_correction_leaves_an_earlier_one_alone():
    decisions = Decisions().with_move(0, stat="Wits").with_move(0, name="Swim")
    decisions = decisions.with_move(0, text=rolled("", mixed="mark XP").text)
    result = brought(*TWO, decisions=decisions.with_move(1, left_out=True))
    [move] = result.game.moves
    assert (move.name, move.roll.stat, said(result)) == ("Swim", "wits", ["Mark 1 XP"])
    assert (labels(result.game.stats), result.moves[1].status) == (["Wits"], "left out")


def stored(result):
    return Provenance.model_validate(result.provenance.model_dump(mode="json"))


@pytest.mark.parametrize("base", [None, DUNGEON], ids=["new", "existing"])
def test_the_same_source_twice_changes_nothing(base):
    moves = (*TWO, rolled("Watch", mixed="hold 1 and take +1 forward"))
    decisions = Decisions().with_move(0, name="Swim").with_part("stat:nerve", "rename", "Sand")
    first = brought(*moves, base=base, decisions=decisions)
    again = brought(*moves, base=first.game, earlier=stored(first))
    assert (again.game, again.provenance) == (first.game, first.provenance)
    assert {move.status for move in again.moves} == {"same"}


def test_a_newer_version_updates_what_the_gm_left_alone():
    names = ["Untouched", "Edited", "Both", "Deleted", "Gone"]
    first = brought(*map(rolled, names))
    untouched, edited, both, _deleted, gone = first.game.moves
    mine = [edited.but(trigger="When I say"), both.but(name="Ours")]
    game = first.game.but(moves=[*mine, untouched, gone], miss_reminder="frown")
    newer = [rolled(name, mixed="mark XP") for name in ("Untouched", "Both", "Deleted", "New")]
    result = brought(rolled("Edited"), *newer, base=game, earlier=stored(first))
    assert [move.status for move in result.moves] == ["kept", "updated", "kept", "deleted", "new"]
    assert [move.needs_a_look for move in result.moves] == [False, False, True, False, False]
    assert [move.name for move in result.game.moves] == [
        "Edited",
        "Ours",
        "Untouched",
        "Gone",
        "New",
    ]
    assert (list(result.game.moves[:2]), said(result, place=1)) == (mine, ["Mark 1 XP"])
    assert result.game.miss_reminder == "frown"
    assert all(name in " ".join(result.warnings) for name in ("Gone", "Ours"))
    later = brought(rolled("Edited"), *newer, base=result.game, earlier=stored(result))
    assert later.game == result.game
    assert not any(move.needs_a_look for move in later.moves)
