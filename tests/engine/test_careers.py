"""Characters are made, take up playbooks and grow, and keep what they have."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from moves.engine import (
    Answer,
    Entry,
    Play,
    Referee,
    RefusalError,
    Sheet,
    StatRule,
    World,
    answering,
    editing,
    find,
    making,
    outfitting,
    owning,
    queries,
    revising,
    serials,
    starting,
)

from .fitting import whole, wholes
from .table import GM, Declaration, Table, game_of, hand_of, note, run

HERO, FRIEND = "Ann", "Bo"
TOP_LEVEL = 10


def playbooks(*keys):
    return [
        pytest.param(key, playbook.key, id=f"{key}-{playbook.key}")
        for key in keys
        for playbook in game_of(key).playbooks
        if not playbook.shared
    ]


class Career:
    """One character's, in which every deed is done, undone and done again."""

    def __init__(self, key, seed, **values):
        self.game, self.random = game_of(key), Random(seed)
        sheets = {HERO: Sheet(id=HERO, name=HERO, **values), FRIEND: Sheet(id=FRIEND, name=FRIEND)}
        self.referee = Referee(World(sheets), lambda sides: 1, serials("career"))

    @property
    def sheet(self):
        return self.referee.world.sheets[HERO]

    def twice(self, deed):
        """`deed` gets a `Random`, and returns its play."""
        seed, results = self.random.getrandbits(32), []
        before = wholes(self.game, self.referee.world)
        for is_last in (False, True):
            self.referee.serials = serials(seed)
            play_id = deed(Random(seed))
            assert self.referee.plays[play_id].play.decisions == []
            results.append(wholes(self.game, self.referee.world))
            if not is_last:
                run(self.referee, play_id, GM, revising.undo)
                assert wholes(self.game, self.referee.world) == before
        assert before != results[0] == results[1]
        assert Sheet.model_validate_json(self.sheet.model_dump_json()) == self.sheet

    def take_up(self, playbook, stats):
        def deed(random):
            draft = making.Draft(playbook=playbook, stats=stats)
            at_the_table = (self.game, self.referee.world, HERO, hand_of(HERO))
            draft = making.surprise(*at_the_table, draft, random)
            assert making.progress(*at_the_table, draft).question is None
            return note(self.referee, self.game, HERO, making.make, HERO, draft)

        self.twice(deed)

    def level_up(self, random):
        declared = Declaration(move="level-up", actor=HERO)
        play_id = note(self.referee, self.game, HERO, starting.start, declared)
        while questions := self.referee.plays[play_id].play.decisions:
            given = making.any_answer(self.referee.situation(play_id), questions[0], random)
            run(self.referee, play_id, GM, answering.answer, questions[0].token, given)
        return play_id


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("key", "playbook"), playbooks("dungeon"))
def test_a_random_character_of_every_class_reaches_level_10(key, playbook, seed):
    career = Career(key, f"{playbook}{seed}")
    game, rule = career.game, StatRule.of(career.game, playbook)
    career.take_up(playbook, rule.at_random(career.random))

    made, numbers = career.sheet, find(game.playbooks, playbook)
    assert rule.problem(made.stats) == ""
    assert whole(game, made)["tracks"]["hp"] == numbers.maxima["hp"]
    assert whole(game, made)["fields"]["damage"] == numbers.damage
    assert {move.key for move in owning.starting_moves(game, playbook)} <= set(made.moves)

    for level in range(2, TOP_LEVEL + 1):
        note(career.referee, game, GM, editing.adjust, HERO, "tracks", "xp", 5)
        career.twice(career.level_up)
        assert [taken.level for taken in career.sheet.advances] == list(range(2, level + 1))

    grown = career.sheet
    assert owning.level_of(game, grown) == TOP_LEVEL
    assert set(made.moves) <= set(grown.moves)
    for advance, times in Counter(taken.key for taken in grown.advances).items():
        assert times <= (game.moves_by_key[advance].most_times or times)
    for taken in grown.advances:
        assert taken.level >= game.moves_by_key[taken.key].least_level
    for move in (game.moves_by_key[key] for key in grown.moves):
        assert move.requires in ("", *owning.owned(game, career.referee.world, grown), *grown.moves)


@pytest.mark.parametrize(("key", "playbook"), playbooks("marsh", "sparks"))
def test_a_surprise_is_a_legal_character(key, playbook):
    for seed in range(5):
        career = Career(key, seed)
        rule = StatRule.of(career.game, playbook)
        career.take_up(playbook, rule.at_random(career.random))
        assert (career.sheet.playbook, rule.problem(career.sheet.stats)) == (playbook, "")


@pytest.mark.parametrize(("key", "playbook"), playbooks("dungeon"))
def test_a_character_with_no_class_takes_one_up_and_loses_nothing(key, playbook):
    career = Career(
        key,
        playbook,
        stats={"str": 3, "wis": -1},
        tracks={"hp": 4, "xp": 3, "level": 4},
        maxima={"hp": 11},
        bonds={FRIEND: 2},
        conditions={"angry": "locked"},
        fields={"ancestry": "Hill folk", "gear": "A bent key", "armour": "2"},
        entries={"magic": (Entry(name="A cursed ring", stat="cha"),)},
    )
    game, world = career.game, career.referee.world
    was, had = whole(game, career.sheet), owning.owned(game, world, career.sheet)
    career.take_up(playbook, None)

    now, numbers = whole(game, career.sheet), find(game.playbooks, playbook)
    assert had < owning.owned(game, career.referee.world, career.sheet)
    assert (now["stats"], now["conditions"]) == (was["stats"], was["conditions"])
    assert now["maxima"]["hp"] == max(11, numbers.maxima["hp"])
    assert all(now["tracks"][key] >= value for key, value in was["tracks"].items())
    assert now["bonds"][FRIEND] >= 2
    assert now["entries"]["magic"][0] == was["entries"]["magic"][0]
    assert now["fields"]["damage"] == ("d6" if numbers.damage == "d4" else numbers.damage)
    assert all(now["fields"][key].startswith(was["fields"][key]) for key in ("ancestry", "gear"))
    assert now["fields"]["armour"] == "2"


@pytest.mark.parametrize("own", ["d12", "d6 flaming"])
def test_a_damage_die_of_ones_own_outlasts_taking_up_a_playbook(own):
    career = Career("marsh", 0, fields={"damage": own})
    career.take_up("warden", None)
    assert career.sheet.fields["damage"] == own


def without_the_playbook(game, key):
    moves = [
        move.but(playbook="", taken=True) if move.playbook == key else move for move in game.moves
    ]
    return game.but(playbooks=[p for p in game.playbooks if p.key != key], moves=moves)


def with_lower_numbers(game, key):
    lower = {"maxima": {"hp": 1}, "damage": "d4", "stat_lines": [{"arm": -3, "eye": -3}]}
    return game.but(playbooks=[p.but(**lower) if p.key == key else p for p in game.playbooks])


def with_its_moves_given_to_another(game, key):
    return game.but(moves=[m.but(playbook="witch") if m.playbook == key else m for m in game.moves])


def with_no_catalogue(game, key):
    return game.but(items=[])


@pytest.mark.parametrize(
    "edit",
    [without_the_playbook, with_lower_numbers, with_its_moves_given_to_another, with_no_catalogue],
)
def test_editing_a_playbook_takes_nothing_from_a_character(edit):
    career = Career("marsh", 0)
    career.take_up("warden", {"arm": 2})
    world, sheet = career.referee.world, career.sheet

    def all_they_have(game):
        situation = queries.Situation(game, Play(), world)
        armour = queries.carrying.armour_of(situation, sheet)
        damage = queries.carrying.damage_of(situation, sheet)
        return whole(game, sheet), owning.owned(game, world, sheet), armour, damage

    assert "thick-hide" in sheet.moves
    assert all_they_have(edit(career.game, "warden")) == all_they_have(career.game)


def test_a_draft_drops_the_answers_that_no_longer_fit():
    career = Career("sparks", 0)
    stats = {"menace": 2, "marvel": 2, "kid": -1}
    answers = [Answer(words="Static"), Answer(picks=("overload",)), Answer(picks=(FRIEND,))]
    draft = making.Draft(playbook="dynamo", stats=stats, answers=answers)
    world = career.referee.world
    assert making.progress(career.game, world, HERO, hand_of(HERO), draft).question is None

    newcomer = Sheet(id="Cy", name="Cy")
    world = replace(world, sheets={HERO: career.sheet, "Cy": newcomer})
    found = making.progress(career.game, world, HERO, hand_of(HERO), draft)
    assert (len(found.draft.answers), found.question.text) == (2, "Who talked you down?")
    assert "isn't one of the choices" in found.refusal


def test_a_draft_with_too_many_answers_is_refused():
    draft = making.Draft(stats={}, answers=[Answer()] * (making.MOST_ANSWERS + 1))
    with pytest.raises(RefusalError, match="100 answers at most"):
        Table("sparks", "{Ann: }").new("Ann", making.make, "Ann", draft)


def test_an_advance_is_noted_with_its_night_its_level_and_what_came_of_it():
    table = Table("sparks", "{Ann: {playbook: dynamo, tracks: {promise: 5}}}")
    table.allow(night=7)
    table.move("Ann", "grow-up")
    table.answer("Ann", "own-move")
    table.answer("Ann", "overload")
    [taken] = table.sheet("Ann").advances
    assert (taken.key, taken.night, taken.level) == ("own-move", 7, 2)
    assert taken.detail == "learns Overload"


def test_an_advance_that_is_barred_says_why():
    cast = "{Ann: {playbook: dynamo, tracks: {promise: 5}, taken: [other-move]}}"
    table = Table("sparks", cast)
    table.move("Ann", "grow-up")
    menu = queries.menu(table.stage.situation(0), table.play.decisions[0].task)
    assert {choice.key: choice.disabled for choice in menu.choices if choice.disabled} == {
        "steady-current": "needs Overload",
        "other-move": "taken already",
        "unmask": "needs A lesson",
        "new-look": "after 2 other advances",
        "hang-up": "from level 4",
    }


def test_taking_away_a_replacement_brings_back_what_it_replaced():
    table = Table("sparks", "{Ann: {playbook: dynamo}}")

    def most_after(command, key):
        table.new(GM, command, "Ann", key)
        return table.sheet("Ann").maxima["charge"]

    assert most_after(outfitting.give_move, "deep-cells") == 4
    assert most_after(outfitting.give_move, "bottomless") == 6
    assert most_after(outfitting.take_move_away, "bottomless") == 4
    assert most_after(outfitting.give_move, "bottomless") == 6
    assert most_after(outfitting.take_move_away, "deep-cells") == 6
    assert most_after(outfitting.take_move_away, "bottomless") == 3


def test_an_unfinished_character_is_named_only_by_another_new_one():
    table = Table("sparks", "{Ann: , Bo: }")
    table.stage.world = table.stage.world.with_values("Bo", unfinished=True)
    with pytest.raises(RefusalError, match="Bo isn't finished"):
        table.move("Bo", "show-off")
    with pytest.raises(RefusalError, match="isn't one of the choices"):
        table.move("Ann", "wade-in", target="Bo")
    answers = [Answer(picks=("overload",)), Answer(picks=("Bo",))]
    table.new("Ann", making.make, "Ann", making.Draft(playbook="dynamo", answers=answers))
    assert table.sheet("Bo").ties == {"sway/Ann": 1}


def test_the_first_character_names_another_once_there_is_one():
    table = Table("sparks", "{Ann: }")
    draft = making.Draft(playbook="dynamo", answers=[Answer(picks=("overload",))])
    table.new("Ann", making.make, "Ann", draft)
    with pytest.raises(RefusalError, match="still nobody"):
        table.new("Ann", making.name_later, "Ann", "new-dynamo")
    table.allow(sheets={**table.stage.world.sheets, "Bo": Sheet(id="Bo", name="Bo")})
    table.new("Ann", making.name_later, "Ann", "new-dynamo")
    table.answer("Ann", "Bo")
    assert (table.sheet("Ann").unasked, table.sheet("Bo").ties) == ((), {"sway/Ann": 1})
    assert (table.sheet("Ann").moves, table.waiting) == (("discharge", "overload"), [])
