"""A kind of step is one file: `wager.py` is all that these tests add to the product."""

import json
import sys
from importlib import import_module
from io import StringIO
from unittest.mock import patch

import pytest
from django.core.management import call_command
from django.urls import reverse

from moves.admin.steps import StepForm
from moves.engine import queries, rules
from moves.exporting import export_yaml
from moves.importing.sources import read_sources
from tests.play.cast import Cast, dice
from tests.play.markup import parse

from .pages import Form, published, row_errors, url


@pytest.fixture(autouse=True)
def _wager():
    with patch.dict(rules.STEP_KINDS):
        module = import_module("tests.rulebook.wager")
        yield
    del sys.modules[module.__name__]


@pytest.fixture
def form(gm, mine):
    form = Form(gm.get(reverse("admin:moves_move_add"), {"game": mine.pk}))
    form.values["name"] = "Gamble"
    form.add("steps", hook="start", kind="wager", purse="hp", stake=3, calls="tails")
    return form


@pytest.fixture
def game(form, mine):
    assert form.post().status_code == 302
    mine.refresh_from_db()
    return mine


def test_the_editor_offers_it_with_its_fields(form):
    page = parse(form.response.text)
    blank = page.all(having="data-kinds")[0].all("template")[0]
    cells = {cell.attrs["data-cell"]: cell for cell in blank.all(having="data-cell")}
    assert "Make a wager" in page.all("dialog")[0].text
    assert "Make a wager" in cells["kind"].text
    assert "Paid from" in cells["purse"].text
    assert "hp" in [option.attrs["value"] for option in cells["purse"].all("option")]
    assert cells["stake"].all("input")[0].attrs["type"] == "number"
    folded = blank.all("details")[1].all(having="data-cell")
    assert cells["calls"] in folded
    assert cells["stake"] not in folded
    usage = json.loads(page.all(having="data-kinds")[0].attrs["data-kinds"])["wager"]
    assert list(usage) == ["purse", "stake", "calls", "when", "if_picked"]
    assert (usage["stake"]["usual"], usage["calls"]["choices"]) == (1, ["heads", "tails"])


def test_it_is_saved_shown_again_and_compared(gm, game):
    [step] = published(game).moves_by_key["gamble"].start
    assert (step.kind, step.purse, step.stake, step.calls) == ("wager", "hp", 3, "tails")
    again = Form(gm.get(url(game.moves.get(key="gamble"))))
    again.set(again.row("steps", kind="wager", purse="hp", stake="3"), stake=4)
    again.post()
    [change] = gm.get(url(game.revisions.first())).context["changes"]
    assert change.after == "Make a wager (Paid from: HP; Stake: 4; Calling: tails)"


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("purse", "gold", "The game has no track “gold”."),
        ("purse", "", "Fill this in."),
        ("stake", 0, "This must be 1 or more."),
        ("stake", 11, "Nobody will take so large a wager."),
    ],
)
def test_it_is_checked(form, field, typed, message):
    form.set("steps-0", **{field: typed})
    assert row_errors(form.post()) == {"steps-0": {field: [message]}}


def test_it_reads_back(game):
    game = published(game)
    first = queries.read_back(game, game.moves_by_key["gamble"])[1]
    assert first.sentences == (f"The {game.character_word} stakes 3 HP on a coin.",)


def test_it_is_exported_and_imported(game):
    text = export_yaml(published(game))
    assert "kind: wager" in text
    assert read_sources([("game.yaml", text.encode())]) == published(game)


def test_it_runs_at_a_table(game, settings):
    settings.DICE_ROLLER = "tests.play.cast.dice"
    cast = Cast(game)
    dice.load(1)
    cast.actor.start("gamble")
    assert "−3 HP" in cast.other.card()


def test_it_is_in_the_reference(gm):
    printed = call_command("steps", stdout=StringIO())
    assert "## Make a wager: `wager`\n\nStakes a track on the toss of a coin." in printed
    assert "- **`purse`** (Paid from). A key from `tracks`." in printed
    assert "At least 1. The default is `1`. It is won on a right call" in printed
    assert "<h2>Make a wager: <code>wager</code></h2>" in gm.get(reverse("admin:steps")).text


def test_no_parameter_hides_what_a_template_asks_of_the_form():
    """A template looks for a field first, and only then for a method of that name."""
    names = {name for kind in rules.STEP_KINDS.values() for name in kind.model_fields}
    assert names & set(dir(StepForm)) == set()
