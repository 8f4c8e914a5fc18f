"""A scoundrel is made on a phone, picks a load, and declares gear from the sheet."""

from playwright.sync_api import expect

from tests.browser.making import asked, begin, gm_and_invitation, join
from tests.browser.table import assert_equals_fresh_load, at_table, latest, press, sit, tab, tool


def test_a_new_scoundrel_is_made_and_reaches_the_table(server, laptop, phone):
    gm, invitation = gm_and_invitation(server, laptop, "crew")
    page = join(phone(), invitation, "Ana")
    begin(page, "Shade", "Ash")
    for action in ("Hunt", "Sway"):
        page.get_by_role("radiogroup", name=action).get_by_role("radio", name="2").check()
    press(page, "Next")
    asked(page, "Pick an ability")
    press(page, "Surprise me")
    page.locator("button.primary").last.click()
    at_table(page)
    expect(latest(gm)).to_contain_text("Ash joins the story")


def test_a_load_is_picked_and_an_item_declared(server, laptop, phone):
    gm, wick = sit(server, laptop, phone, "crew", "Wick")
    dialog = tool(gm, "Your moves")
    dialog.get_by_text("Engagement", exact=True).click()
    dialog.get_by_label("The plan is bold").check()
    press(dialog, "Roll")
    expect(latest(gm)).to_contain_text("position")
    tab(wick, "Table")
    press(wick, "Light")
    expect(latest(wick)).to_contain_text("5 → 3")

    tab(wick, "Sheet")
    press(wick.locator("#pane-sheet"), "Produce an Item")
    press(wick.locator("#dialog"), "Produce an Item")
    press(wick, "Rope and grapnel")
    expect(latest(gm)).to_contain_text("3 → 1")
    assert_equals_fresh_load(gm, wick)
