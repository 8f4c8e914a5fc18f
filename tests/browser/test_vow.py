"""One phone, with no GM, plays a game that came from a Datasworn file."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.making import asked
from tests.browser.table import (
    assert_equals_fresh_load,
    at_table,
    latest,
    press,
    roll,
    tab,
    take_seat,
)
from tests.importing.datasworn.lanterns import LANTERNS

SMALL = {"viewport": {"width": 375, "height": 667}}


@pytest.fixture(scope="module", autouse=True)
def _imported(server):
    server.run("import", str(LANTERNS))


@pytest.fixture
def page(server, phone):
    """Alone at a new table, with a character just made."""
    page = take_seat(phone(**SMALL), server.demo("lanterns")["gm"])
    name = "from campaigns.accounts import *; let_run_tables(User.objects.latest('pk'))"
    server.run("shell", "-c", name)
    page.goto("/")
    page.get_by_role("link", name="New table").click()
    page.get_by_label("Name of the table").fill("Alone")
    page.get_by_role("radio", name="Lanterns").check()
    page.get_by_label("Play with no GM").check()
    press(page, "Create table")
    page.get_by_label("Character's name").fill("Wick")
    press(page, "Next")
    asked(page, "What are you good at?")
    press(page, "Next")
    asked(page, "Which assets do you begin with?")
    for asset in ("Moth", "Goat", "Toad"):
        page.get_by_role("checkbox", name=asset).check()
    expect(page.locator(".onward")).to_contain_text("ticked: 3")
    press(page, "Next")
    press(page, "Keep Wick")
    return at_table(page)


def test_ones_newest_result_is_seen_beneath_an_unanswered_choice(server, page):
    roll(page, "Light a Vow")
    roll(page, "Square Up")
    expect(page.locator("#turn").get_by_text("Name the foe")).to_be_in_viewport()
    press(page, "Ask the oracle")
    server.load_dice(15)
    page.get_by_role("button", name="Even odds").click()
    expect(latest(page).locator(".answer")).to_be_in_viewport(ratio=1)
    title, stamp = (latest(page).locator(each) for each in ("h3", "time"))
    words_end = (
        "h => h.getBoundingClientRect().right - parseFloat(getComputedStyle(h).paddingRight)"
    )
    assert title.evaluate(words_end) <= stamp.bounding_box()["x"]


def test_a_miss_can_cost_a_meter(server, page):
    server.load_dice(1, 9, 10)
    roll(page, "Swing the Lamp")
    press(latest(page), "Consequence")
    page.get_by_text("A loss").click()
    page.get_by_role("button", name="Hope 5 → 3").click()
    expect(latest(page)).to_contain_text("−2 Hope (5 → 3)")


def test_one_phone_alone_swears_a_vow_and_fulfils_it(server, page):
    turn = page.locator("#turn")

    with Audit() as audit:
        server.load_dice(6, 1, 2)
        roll(page, "Light a Vow")
        turn.get_by_role("textbox").fill("Find the drowned bell")
        audit(turn.locator(".prompt"), "naming a vow")
        press(turn, "Done")
        press(turn, "Troublesome")
        expect(latest(page)).to_contain_text("Strong hit")
        expect(latest(page)).to_contain_text("+2 Momentum (2 → 4)")
        for boxes in (3, 6, 9):
            roll(page, "Feed the Flame", "Feed the Flame")
            expect(latest(page)).to_contain_text(f"→ {boxes}")
        tab(page, "Sheet")
        audit(page.locator("#pane-sheet").get_by_text("Find the drowned bell").first, "a vow")

        server.load_dice(8, 3)
        roll(page, "Keep Your Word")
        expect(latest(page)).to_contain_text("The town knows it.")
        expect(latest(page)).to_contain_text("Oaths")
        audit(latest(page), "a vow that is kept")
    tab(page, "Sheet")
    expect(page.locator("#pane-sheet")).not_to_contain_text("Find the drowned bell")
    assert_equals_fresh_load(page)
