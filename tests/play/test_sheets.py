import pytest

from campaigns import writes
from campaigns.limits import MOST_ENTRIES
from characters import merging
from characters.merging import merge
from moves.publishing import publish
from play.limits import Merger

from .cast import stored


@pytest.fixture
def edit(cast):
    """Post to the actor's sheet, as its player unless `who` says otherwise."""
    return lambda route, who=cast.actor, **form: who.post(route, cast.actor.key, **form)


def log(cast):
    return [cast.other.card(row.number) for row in cast.table.plays.order_by("number")]


def test_a_run_of_taps_on_one_counter_is_one_card(cast, edit):
    for _tap in range(3):
        edit("count", group="tracks", key="hp", by=-1)
    edit("count", who=cast.gm, group="tracks", key="hp", by=-1)
    edit("count", who=cast.gm, group="tracks", key="xp", by=1)
    assert log(cast) == [
        "Wizard: −3 HP (6 → 3) by Ana",
        "Wizard: −1 HP (3 → 2) by Sam (GM)",
        "Wizard: +1 XP (0 → 1) by Sam (GM)",
    ]


def test_a_tap_after_the_rules_changed_goes_by_the_new_ones(cast, edit):
    edit("count", group="stats", key="int", by=1)
    edit("count", group="stats", key="int", by=1)
    most = cast.actor.sheet.stats["int"]
    cast.game.stats.filter(key="int").update(most=most + 1)
    publish(cast.game)
    edit("count", group="stats", key="int", by=1)
    assert cast.actor.sheet.stats["int"] == most + 1


def test_a_counter_stops_at_its_ends(cast, edit):
    edit("count", group="tracks", key="hp", by=1)
    assert log(cast) == []
    for by in (-5, -1, -1, 1):
        edit("count", group="tracks", key="hp", by=by)
    assert log(cast) == ["Wizard: −5 HP (6 → 1) by Ana"]


def test_taps_that_cancel_out_leave_the_sheet_as_it_was(cast, edit):
    for by in (1, -1):
        edit("count", group="stats", key="dex", by=by)
    assert cast.actor.sheet.stats["dex"] == 1


def test_lowering_a_maximum_takes_the_value_down_with_it(cast, edit):
    edit("count", group="maxima", key="hp", by=-2)
    assert "HP 4/4" in cast.actor.screen()["own-status"].text


def test_a_condition_shows_on_the_sheet_and_the_move_list(cast, edit):
    parts = edit("condition", key="frightened", mark="marked").parts
    assert "Frightened" in parts["own-status"].text
    assert "dis" in parts[f"move-{cast.actor.key}-sneak-past"].text


@pytest.mark.parametrize(
    ("route", "form", "message"),
    [
        ("count", {"group": "tracks", "key": "harm", "by": 1}, "has no “harm”"),
        ("count", {"group": "maxima", "key": "xp", "by": 1}, "has no “xp”"),
        ("count", {"group": "tracks", "key": "xp", "by": 1000}, "less than or equal to 999"),
        ("condition", {"key": "sleepy", "mark": "marked"}, "has no “sleepy”"),
        ("write-field", {"key": "magic", "words": "Song"}, "has no “magic”"),
        ("write-field", {"key": "armour", "words": "-1"}, "Armour takes a whole number"),
        ("write-field", {"key": "armour", "words": "²"}, "Armour takes a whole number"),
        ("write-field", {"key": "damage", "words": "lots"}, "Damage die takes dice"),
        ("write-field", {"key": "struggle", "words": "maybe"}, "isn't one of the choices"),
        ("write-field", {"key": "ancestry", "words": "x" * 2001}, "Ancestry is too long"),
        ("write-entry", {"key": "magic", "name": "Song", "stat": "luck"}, "Pick the Casting Stat"),
        ("write-entry", {"key": "ancestry", "name": "Song", "stat": "cha"}, "has no “ancestry”"),
        ("write-entry", {"key": "magic", "name": "Song", "cost": "x" * 201}, "at most 200"),
        ("rename", {"name": "x" * 61}, "Name: Ensure this value has at most 60"),
    ],
)
def test_a_bad_edit_is_explained_and_its_text_sent_back(edit, route, form, message):
    before = stored()
    reply = edit(route, expect=409, **form)
    assert message in reply.notice
    assert reply.typed == [form[name] for name in ("words", "name", "cost") if name in form]
    assert stored() == before


def test_two_people_in_different_fields_both_keep_their_words(cast, edit):
    edit("write-field", key="ancestry", was="Elf", words="Half-elf")
    edit("write-field", who=cast.gm, key="community", was="The observatory", words="Exiles")
    assert {
        "ancestry": "Half-elf",
        "community": "Exiles",
    }.items() <= cast.actor.sheet.fields.items()


def test_two_people_in_one_field_both_keep_their_words(cast, edit):
    edit("write-field", who=cast.gm, key="ancestry", was="Elf", words="Cursed elf")
    edit("write-field", key="ancestry", was="Elf", words="Sea elf")
    assert cast.actor.sheet.fields["ancestry"] == "Cursed elf / Sea elf"


@pytest.mark.parametrize(
    ("base", "theirs", "mine", "merged"),
    [
        ("a", "a", "b", "b"),
        ("a", "b", "b", "b"),
        ("a", "b", "a", "b"),
        ("a", "b", "c", "b c"),
        ("", "b", "c", "b c"),
        ("a", "b", "", "b"),
        ("a", "", "c", "c"),
        ("a b c", "A b c", "a b C", "A b C"),
        ("a b c", "a c", "a b c d", "a c d"),
        ("a b", "a b x", "a b y", "a b x y"),
        ("a b c", "A b c x", "A b c", "A b c x"),
        ("a b c", "", "a B c", "B"),
        ("a b", "a B", "a x b", "a x B"),
        ("a", "a x", "a x y", "a x y"),
    ],
)
def test_merging_keeps_what_both_wrote(base, theirs, mine, merged):
    """Each letter is a line."""
    texts = (text.replace(" ", "\n") for text in (base, theirs, mine))
    assert merge(*texts).replace("\n", " ") == merged


def test_entries_are_added_replaced_and_removed_by_name(cast, edit):
    edit("write-entry", key="magic", name="Song", stat="wis")
    edit("write-entry", key="magic", name="Song", stat="cha", cost="Your voice")
    assert "Song Your voice Casting Stat: CHA" in cast.other.get("sheet", cast.actor.key).text
    edit("write-entry", key="magic", name="Arcane", remove="on")
    assert [entry.name for entry in cast.actor.sheet.entries["magic"]] == ["Song"]
    edit("write-entry", key="magic", name="Song", remove="on")
    assert f"move-{cast.actor.key}-cast-a-spell" not in cast.actor.screen()


def test_a_list_has_an_end(edit):
    for number in range(1, MOST_ENTRIES):
        edit("write-entry", key="magic", name=number, stat="wis")
    assert "at most" in edit("write-entry", key="magic", name="x", stat="wis", expect=409).notice


def test_the_log_tells_of_the_gms_edits_and_not_of_ones_own(cast, edit):
    edit("write-field", key="ancestry", was="Elf", words="Orc")
    edit("write-field", who=cast.gm, key="ancestry", was="Orc", words="Orc")
    edit("write-field", who=cast.gm, key="armour", words="3")
    edit("write-entry", who=cast.gm, key="magic", name="Song", stat="cha")
    edit("condition", who=cast.gm, key="angry", mark="locked")
    edit("rename", who=cast.gm, name="Witch")
    assert log(cast) == [
        "Wizard: Armour changed by Sam (GM)",
        "Wizard: Magic sources changed by Sam (GM)",
        "Wizard: locks Angry by Sam (GM)",
        "Wizard: Name changed by Sam (GM)",
    ]
    assert cast.actor.sheet.name == "Witch"


def test_another_player_reads_a_sheet_with_nothing_to_press(cast):
    cast.actor.post("condition", cast.actor.key, key="angry", mark="marked")
    sheet = cast.other.get("sheet", cast.actor.key)
    assert "Failed archivist" in sheet.text
    assert "Angry marked" in sheet.text
    assert all("disabled" in button.attrs for button in sheet.root.all("button"))
    assert {each.attrs.get("type") for each in sheet.root.all("input")} == {"hidden"}


def test_a_track_that_damage_has_emptied_stands_out_for_everyone(cast, edit):
    def marked():
        member = cast.gm.screen()[f"member-{cast.actor.key}"]
        return [each.text for each in member.all("span") if "miss" in each.attrs.get("class", "")]

    edit("count", group="tracks", key="hp", by=-5)
    assert marked() == []
    edit("count", group="tracks", key="hp", by=-1)
    assert marked() == ["HP 0/6"]


def test_a_long_note_of_repeated_lines_merges_whole():
    lines = ["-"] * 10_000
    theirs, mine = ["theirs", *lines], [*lines[:-1], "mine"]
    assert merge(*map("\n".join, (lines, theirs, mine))).split() == ["theirs", *mine]


def test_notes_are_merged_before_the_lock_is_taken(cast, edit, monkeypatch):
    events, lock = [], writes.lock
    monkeypatch.setattr(writes, "lock", lambda key: events.append("lock") or lock(key))
    monkeypatch.setattr(merging, "_edits", lambda *texts: events.append("merge") or [])
    for send in (
        lambda words: edit("write-field", key="gear", words=words),
        lambda words: edit("secret-notes", cast.gm, key="secret", words=words),
        lambda words: cast.actor.post("write-note", key="notes", words=words),
    ):
        send("a")
        events.clear()
        send("b")
        assert events == ["merge", "merge", "lock"]


def test_an_edit_saved_between_the_merge_and_the_lock_is_kept_too():
    assert Merger.of("a", "a\nb", "z\na").over("a\nb\nc") == "z\na\nb\nc"
