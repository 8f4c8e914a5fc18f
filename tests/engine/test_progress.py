"""Progress tracks by hand, under amendments and in the checks. Scenes cover their steps."""

import pytest

from moves.engine import GM, RefusalError, checks, kinds, limits, progress, revising

from .table import Table, game_of, log

BELL = "quests:Bell"
CAST = """{Isk: {progress: {quests: {Bell: {rank: heavy, ticks: 24}}}}, Maren: {}}"""


@pytest.fixture
def table():
    return Table("oaths", CAST)


def tracks(table, who="Isk"):
    return {each.name: each.ticks for each in table.sheet(who).progress}


def fill(table, who, which=BELL, **amounts):
    return table.new(who, lambda turn: progress.fill(turn, "Isk", which, **amounts))


def revise(table, who, name="Bell", rank="heavy", *, shared=False, which=BELL):
    table.new(who, lambda turn: progress.revise(turn, "Isk", which, name, rank, shared=shared))


def begin(table, name, rank="light", key="quests", *, shared=False):
    table.new("Isk", lambda turn: progress.begin(turn, "Isk", key, name, rank, shared=shared))


def test_an_undo_takes_back_its_own_ticks_and_leaves_later_changes(table):
    first = fill(table, "Isk", marks=1)
    assert log(table.stage, first) == ["Isk: “Bell” (6/10 → 8/10)"]
    fill(table, "Isk", ticks=1)
    revise(table, "Isk", name="The bell")
    table.do(GM, revising.undo, on=first)
    assert tracks(table) == {"The bell": 25}


def test_an_undo_owns_up_to_a_track_that_has_ended(table):
    first = fill(table, "Isk", marks=1)
    table.new("Isk", progress.end, "Isk", BELL)
    with pytest.raises(RefusalError, match="Isk: Bell has changed since"):
        table.do(GM, revising.undo, on=first)
    assert tracks(table) == {}


def test_only_a_shared_track_is_for_others_to_mark_and_only_its_owner_takes_it_back(table):
    with pytest.raises(RefusalError, match="don't play Isk"):
        fill(table, "Maren", marks=1)
    revise(table, "Isk", shared=True)
    fill(table, "Maren", marks=1)
    assert tracks(table) == {"Bell": 32}
    with pytest.raises(RefusalError, match="don't play Isk"):
        revise(table, "Maren", shared=False)


def test_a_slip_corrected_by_hand_gives_back_what_its_box_earned(table):
    before = table.sheet("Isk").progress
    fill(table, "Isk", "renown:Deeds", ticks=4)
    assert table.track("Isk", "xp") == 2
    fill(table, "Isk", "renown:Deeds", ticks=-4)
    assert (table.track("Isk", "xp"), table.sheet("Isk").progress) == (0, before)


@pytest.mark.parametrize(
    ("deed", "reason"),
    [
        (lambda t: begin(t, "bell"), "on the sheet already"),
        (lambda t: begin(t, "x" * 121), "120 characters"),
        (lambda t: begin(t, "Crown", rank="short"), "one of its ranks"),
        (lambda t: begin(t, "Boat", "short", "works", shared=True), "can be shared"),
        (lambda t: begin(t, "Feuds", "", "renown"), "No track can be added"),
        (lambda t: begin(t, "Crown", key="debts"), "no “debts”"),
        (lambda t: revise(t, "Isk", "Feats", "", which="renown:Deeds"), "so it stays"),
        (lambda t: t.new(GM, progress.end, "Isk", "renown:Deeds"), "so it stays"),
        (lambda t: fill(t, "Isk", "nothing", ticks=1), "gone already"),
    ],
)
def test_a_change_that_the_list_does_not_allow_is_refused(table, deed, reason):
    with pytest.raises(RefusalError, match=reason):
        deed(table)
    assert tracks(table) == {"Bell": 24}


def test_a_full_sheet_refuses_another(table, monkeypatch):
    monkeypatch.setitem(limits.MOST, "progress", 1)
    with pytest.raises(RefusalError, match="1 progress tracks at most"):
        begin(table, "Crown")
    with pytest.raises(RefusalError, match="1 progress tracks at most"):
        table.move("Isk", "swear")


def test_an_amendment_goes_back_to_the_track_that_was_rolled(table):
    table.move("Isk", "make-good", 5, 6)
    table.answer("Isk", words="Ring it")
    table.answer("Isk", "own")
    assert (tracks(table), table.track("Isk", "xp")) == ({"Ring it": 0}, 1)
    table.do(GM, revising.amend, 0, None, "success")
    assert (tracks(table), table.track("Isk", "xp")) == ({"Deeds": 4}, 2)


def test_real_dice_clear_the_track_that_was_picked(table):
    begin(table, "Crown")
    table.move("Isk", "make-good", real_dice=True)
    table.answer("Isk", f"Isk/{BELL}")
    table.answer("Isk", faces=(9, 10))
    table.answer("Isk", "falter")
    table.answer("Isk", faces=(8, 2))
    assert tracks(table) == {"Bell": 16, "Crown": 0}


@pytest.mark.parametrize(
    ("key", "ticks", "measure"),
    [
        ("quests", 0, "0/10"),
        ("quests", 1, "¼/10"),
        ("quests", 10, "2½/10"),
        ("favour", -2, "\N{MINUS SIGN}2"),
        ("renown", 47, "1¾/10"),
    ],
)
def test_how_full_a_track_reads(key, ticks, measure):
    track = kinds.progress.Progress(id="a", list=key, name="A", ticks=ticks)
    assert kinds.progress.Gauge.of(game_of("oaths"), "Isk", track).measure == measure


def with_steps(*steps):
    return {"moves": [{"key": "a", "name": "A", "start": steps}], "progress_lists": [RENOWN]}


RENOWN = {"key": "renown", "label": "Renown", "always": ["Deeds"], "closed": True}
FAULTY = [
    ({"progress_lists": [RENOWN | {"ranks": ["vast"]}]}, "no rank “vast”"),
    ({"progress_lists": [RENOWN | {"always": []}]}, "needs a track"),
    ({"progress_lists": [RENOWN | {"always": ["A", "A"]}]}, "used twice"),
    ({"progress_lists": [RENOWN | {"earns": 1}]}, "which track"),
    (with_steps({"kind": "progress-begin", "progress": "renown"}), "No track can be added"),
    (with_steps({"kind": "progress-mark", "progress": "debts"}), "no list of progress tracks"),
    (with_steps({"kind": "progress-mark", "progress": "renown", "named": "X"}), "always has"),
    (with_steps({"kind": "progress-mark", "or_begin": True}), "can be added"),
    (with_steps({"kind": "progress-reward"}), "where the reward goes"),
]


@pytest.mark.parametrize(("parts", "message"), FAULTY)
def test_a_game_that_misuses_them_is_faulted(parts, message):
    [fault] = checks.check(game_of("oaths").but(**{"moves": []} | parts))
    assert message in fault.message
