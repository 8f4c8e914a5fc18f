"""One phone goes from a new table to the end of a night, and a GM steps into a character."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import (
    assert_equals_fresh_load,
    at_table,
    change,
    flip,
    latest,
    press,
    roll,
    sit,
    tab,
    take_seat,
    tool,
)

SMALL = {"viewport": {"width": 375, "height": 667}}


def test_one_phone_plays_a_night_alone(server, phone):
    page = take_seat(phone(**SMALL), server.demo("dungeon")["gm"])
    name = "from campaigns.accounts import *; let_run_tables(User.objects.latest('pk'))"
    server.run("shell", "-c", name)
    dialog = page.locator("#dialog")
    page.goto("/")
    page.get_by_role("link", name="New table").click()
    page.get_by_label("Name of the table").fill("Alone")
    page.get_by_role("radio", name="Dungeon").check()
    page.get_by_label("Play with no GM").check()
    with Audit() as audit:
        audit(page.get_by_label("Play with no GM"), "a new table with no GM")
        press(page, "Create table")
        page.locator("button[name=ready][value=Thief]").click()

        server.load_dice(3, 3)
        roll(at_table(page), "Sneak Past")
        ruling = page.locator("#turn .prompt")
        audit(ruling, "a ruling on a phone")
        ruling.locator("[value=suspicious]").click()
        expect(ruling).to_have_count(0)

        server.load_dice(1, 1, 1, 20)
        roll(page, "Sneak Past")
        audit(page.get_by_text("Thief missed. What goes wrong?"), "a miss with no GM")
        press(page, "Oracle")
        dialog.get_by_label("A yes-or-no question").fill("Is the guard armed?")
        audit(dialog.get_by_role("searchbox"), "the oracle")
        press(dialog, "Likely")
        expect(latest(page).locator(".answer")).to_contain_text("Yes, and more than that")
        press(page, "Decide")
        dialog.get_by_text("A Condition").click()
        audit(dialog.get_by_role("button", name="Angry"), "consequences with no GM")
        press(dialog, "Angry")
        expect(dialog).to_contain_text("marks Angry")
        press(dialog, "Said it aloud")
        expect(page.get_by_text("What goes wrong?")).to_have_count(0)
        audit(latest(page), "the oracle's answer")

        press(page, "Run the scene")
        dialog.get_by_label("New clock").fill("Alarm")
        audit(dialog.get_by_label("New clock"), "running the scene")
        press(dialog, "Add the clock")
        press(page, "+1: advance Alarm")
        audit(page.locator("#clocks .dial"), "a clock with no GM")
    tab(page, "Table")
    expect(latest(page)).to_contain_text("Alarm: 0 → 1 of 6")
    change(page, "Undo")
    expect(latest(page)).to_contain_text("Undone")
    assert_equals_fresh_load(page)
    press(page, "Run the scene")
    dialog.get_by_text("End the night", exact=True).click()
    press(dialog, "Yes, end the night")
    expect(page.locator("#scene")).to_contain_text("Night 2")


def test_a_gm_plays_a_character_and_then_gives_up_the_chair(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    press(tool(gm, "More"), "Play a character")
    gm.locator("button[name=claim]", has_text="Wizard").click()
    server.load_dice(3, 3)
    roll(at_table(gm), "Sneak Past")
    press(gm.locator(".tabs"), "GM 1")
    expect(gm.locator("#inbox .prompt")).to_be_visible()
    with Audit() as audit:
        audit(at_table(gm).get_by_role("link", name="Play Wizard"), "a GM who has a character")

    expect(thief.get_by_text("Ask the oracle")).to_have_count(0)
    flip(gm, "Play with no GM")
    tab(thief, "Table")
    expect(thief.get_by_role("button", name="Ask the oracle")).to_be_visible()
    thief.get_by_text("Answer", exact=True).click()
    thief.locator("[value=suspicious]").click()
    gm.get_by_role("link", name="Play Wizard").click()
    tab(at_table(gm), "Table")
    expect(latest(gm)).not_to_contain_text("Waiting")
    assert_equals_fresh_load(gm, thief)
