"""Playbooks, ties, things, one-offs and shared sheets, in table files and backups."""

import io
import json
import random

import pytest

from moves.engine import kinds, state
from play.transfer import files, importing
from tests.engine.fitting import whole

from .test_transfer import altered, exported, leaves, unpacked, visit_every_page
from .whole_table import seat_whole_table, use_everything

pytestmark = pytest.mark.django_db


def sheets_at(table):
    """By their values, with each character's place where the id was."""
    rows = list(table.characters.all())
    sheets = [whole(table.rules, row.read()) for row in rows]
    for sheet in sheets:
        sheet["id"], sheet["modifiers"] = None, sorted(each.id for each in sheet["modifiers"])
    text = json.dumps(sheets)
    for place, row in enumerate(rows):
        text = text.replace(f'/{row.key}":', f'/character {place}":')
    return json.loads(text)


def bring_in(gm, content):
    gm.table = importing.import_table(files.unpack(io.BytesIO(content)), gm.seat.user)


@pytest.fixture
def played():
    """The GM, and the sheets as they were before any play."""
    gm, *players = seat_whole_table()
    before = sheets_at(gm.table)
    use_everything(gm, *players)
    return gm, before


def test_a_table_comes_back_the_same_and_all_of_it_can_be_undone(played):
    gm, at_first = played
    original, at_last = gm.table, sheets_at(gm.table)
    plays = [row.read().play for row in original.plays.all()]
    used = {type(change) for play in plays for change in play.changes}
    assert used >= {
        *state.OfGrowth.__args__,
        state.SetThing,
        state.PassThing,
        kinds.injuries.SetInjury,
        kinds.progress.SetProgress,
    }
    assert any(act.roll and act.roll.quality == "critical" for p in plays for act in p.acts)

    bring_in(gm, exported(gm))
    assert sheets_at(gm.table) == at_last
    visit_every_page(gm)
    for number in gm.table.plays.values_list("number", flat=True):
        gm.post("undo", number)

    assert sheets_at(gm.table) == at_first
    assert sheets_at(original) == at_last


def test_a_file_with_faulty_belongings_is_refused_with_the_cause(played):
    gm, _before = played
    data = unpacked(exported(gm))
    paths = [path for path, _value in leaves(data)]

    def first(*ending):
        return next(path for path in paths if path[-len(ending) :] == ending)

    sheet = ("characters", 0, "sheet")
    for path, value, cause in [
        ((*sheet, "ties"), {"favour/999": 1}, "no character 999"),
        ((*sheet, "tie_words"), {"vow/999": "x"}, "no character 999"),
        (first("to"), "999", "no character 999"),
        ((*sheet, "shared"), True, "shared sheet"),
        ((*sheet, "things", 0, "id"), "a/b", "thing's id"),
        ((*sheet, "things", 0, "damage"), "9999d9999", "characters.0"),
        (first("thing", "damage"), "9999d9999", "plays."),
        ((*sheet, "one_offs", 0, "use"), "hook", "could have written"),
        ((*sheet, "one_offs", 0, "outcomes", 0, "low"), 11, "10 has no outcome"),
        (first("one_off", "start"), [{"kind": "choose", "options": "x"}], "no list"),
        (first("rule", "key"), "other", "could have written"),
        (first("rule", "dice"), "3d6", "game's dice"),
        (first("hooks", 0), "gone", "no move gone"),
    ]:
        with pytest.raises(files.BadFileError, match=cause):
            bring_in(gm, altered(data, path, value))


def test_a_file_with_an_altered_sheet_is_refused_or_its_pages_work(played):
    gm, _before = played
    data = unpacked(exported(gm))
    odd = {str: ["", "x/y", "@gm"], int: [-1, 99], bool: [True, False], list: [["x/y"]]}
    changes = [
        (path, new)
        for path, old in leaves(data["characters"][0]["sheet"], ("characters", 0, "sheet"))
        for new in odd.get(type(old), [0])
        if new != old
    ]
    opened = 0
    for path, new in random.Random(1).sample(changes, 8):
        try:
            bring_in(gm, altered(data, path, new))
        except files.BadFileError:
            continue
        opened += 1
        for route in ("sheet", "printable", "move-list"):
            gm.get(route, gm.table.characters.first().key)
    assert opened
