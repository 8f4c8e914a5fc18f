"""A feature of the sheet is one file: `debts.py` is all that these tests add to the product."""

import io
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest
from pydantic import ValidationError

from moves import revisions
from moves.creating import create_game
from moves.engine import Act, Game, Sheet, queries, rules, secrecy, state
from moves.engine.wording import Text
from play.transfer import files, importing

OUTCOMES = [{"key": key} for key in ("success", "mixed", "miss")]
BORROW = [{"kind": "pick_character", "among": "pcs"}, {"kind": "borrow", "text": "a horse"}]
RULES = {
    "key": "ledgers",
    "name": "Ledgers",
    "stats": [{"key": "nerve", "label": "Nerve"}],
    "moves": [
        {"key": "borrow", "name": "Borrow", "start": BORROW},
        {
            "key": "bluff",
            "name": "Bluff",
            "start": [{"kind": "roll", "stat": "nerve"}],
            "outcomes": OUTCOMES,
        },
    ],
    "samples": [{"name": name, "stats": {"nerve": 2}} for name in ("Wren", "Moth")],
}


@pytest.fixture(autouse=True)
def _debts():
    # A game that an earlier test read has that test's classes.
    revisions._parsed.cache_clear()
    with (
        patch.object(Sheet, "extras", Sheet.extras),
        patch.dict(rules.STEP_KINDS),
        patch.dict(queries.limits.MOST),
        patch.dict(state.CHANGE_KINDS),
    ):
        runpy.run_path(str(Path(__file__).with_name("debts.py")))
        yield
    del Sheet.debts
    queries.MECHANICS.remove(queries.FEATURES.pop())


@pytest.fixture
def game(db):
    return create_game(Game.model_validate(RULES), None)


def borrow(cast, **form):
    cast.actor.start("borrow", target=cast.other.key, **form)
    return cast.number


def test_it_is_found_by_lying_among_the_kinds(tmp_path):
    shutil.copytree(Path(rules.__file__).parents[1], tmp_path / "moves/engine")
    shutil.copy(Path(__file__).with_name("debts.py"), tmp_path / "moves/engine/kinds")
    (tmp_path / "moves/__init__.py").touch()
    code = "from moves.engine import Sheet; print(Sheet(id='1', name='Wren').debts)"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "()\n"


def test_an_extra_is_neither_declared_nor_set_in_a_way_that_would_lose_it():
    with pytest.raises(TypeError, match="already"):
        state.Extra(Sheet, "debts", int, 0)
    with pytest.raises(TypeError, match="Put it in one"):
        state.Extra(Act, "oaths", tuple[Text, ...], ())
    with pytest.raises(TypeError, match="immutable"):
        queries.FEATURES[-1].place[Sheet(id="1", name="Wren")] = ()


def test_what_is_lost_in_secret_counts_as_spent():
    lost = {"kind": "debt", "owner": "1", "before": {"id": "a", "creditor": "2"}, "after": None}
    play = state.Play(changes=[lost], secret_with="1")
    assert secrecy.spent(play) == (*play.changes,)


def test_a_sheet_refuses_what_nothing_has_declared():
    with pytest.raises(ValidationError) as refusal:
        Sheet(id="1", name="Wren", grudges=[{"id": "1"}])
    [error] = refusal.value.errors()
    assert (error["loc"], error["type"]) == (("grudges",), "extra_forbidden")


def test_a_blank_extra_is_as_good_as_none():
    act = Act(move="bluff", actor="1", actor_name="Wren")
    stored = act.model_dump(mode="json") | {"stakes": None, "waived": [], "proffers": {}}
    assert Act.model_validate(stored) == act
    act.waived = ("harm-1",)
    assert "waived" in act.model_dump().keys() - act.but(waived=()).model_dump().keys()


def test_it_is_stored_shown_printed_and_recapped(cast):
    borrow(cast)
    [debt] = cast.actor.sheet.debts
    assert (debt.name, debt.creditor) == ("a horse", cast.other.key)
    assert "owes a horse" in cast.other.screen()[f"member-{cast.actor.key}"].text
    for page in ("sheet", "printable"):
        assert "Debts owed a horse" in cast.actor.get(page, cast.actor.key).text
    assert "came to owe a horse" in cast.other.get("recap", 1).text


def test_it_bears_on_a_roll_until_it_is_undone(cast, dice):
    borrowed = borrow(cast)
    dice.load(4, 4, 4, 4)
    cast.actor.start("bluff")
    assert cast.play.acts[0].roll.reading.total == 9
    cast.gm.post("undo", borrowed)
    cast.actor.start("bluff")
    assert (cast.actor.sheet.debts, cast.play.acts[0].roll.reading.total) == ((), 10)


def test_a_secret_one_waits_to_be_revealed(cast):
    borrowed = borrow(cast, secret="on")
    assert cast.actor.sheet.debts == ()
    assert "horse" not in cast.other.get("snapshot").html
    cast.gm.post("reveal", borrowed)
    assert len(cast.actor.sheet.debts) == 1


def test_it_moves_with_its_table_and_is_undone_there(cast):
    borrowed = borrow(cast)
    document = files.unpack(io.BytesIO(cast.gm.get("export-table").response.content))
    cast.gm.table = table = importing.import_table(document, cast.gm.seat.user)
    debtor, creditor = table.characters.all()
    assert debtor.read().debts[0].creditor == creditor.key != cast.other.key
    cast.gm.post("undo", borrowed)
    assert table.characters.first().read().debts == ()
