"""A roll that the GM rules on and the table haggles over, before any die is thrown."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import assert_equals_fresh_load, latest, open_move, press, sit, tab


def test_the_odds_follow_the_ticks_and_the_teams_offers(server, laptop, phone):
    gm, wick, odile = sit(server, laptop, phone, "crew", "Wick", "Odile")
    form = open_move(wick, "Action")
    form.get_by_label("What do you do").fill("Over the wall")
    form.get_by_role("radio", name="Prowl").check()
    form.locator("[data-key=go]").click()
    press(gm, "Set the stakes")

    weighing = wick.locator(".prompt.decision")
    expect(weighing).to_contain_text("Risky position · Standard effect")
    expect(weighing).to_contain_text("Roll 2, and read the highest.")
    weighing.get_by_label("Risk more").check()
    expect(weighing).to_contain_text("Desperate position · Great effect")
    tab(odile, "Table")

    press(odile.locator(".prompt"), "Assist")
    expect(weighing).to_contain_text("Roll 3, and read the highest.")
    expect(weighing).to_contain_text("Desperate position · Great effect")
    odile.get_by_label("How you help").fill("The dog has your scent")
    press(odile.locator(".prompt"), "Offer a bargain")
    weighing.get_by_label("The dog has your scent").check()
    expect(weighing).to_contain_text("Roll 4, and read the highest.")
    weighing.get_by_label("Push for a die").check()
    expect(weighing.get_by_label("The dog has your scent")).not_to_be_checked()
    weighing.get_by_label("The dog has your scent").check()

    server.load_dice(1, 6, 3, 2)
    press(weighing, "Roll")
    expect(latest(odile)).to_contain_text("Success")
    expect(latest(gm)).to_contain_text("+1 Prowess XP")
    expect(odile.locator(".prompt")).to_have_count(0)
    assert_equals_fresh_load(gm, wick, odile)


def test_a_group_rolls_by_keyboard_and_every_prompt_is_audited(server, laptop, phone):
    gm, wick, odile = sit(server, laptop, phone, "crew", "Wick", "Odile")
    form = open_move(wick, "Lead a Group")
    form.get_by_role("radio", name="Prowl").check()
    form.locator("[data-key=go]").click()
    with Audit() as audit:
        audit(gm.get_by_role("button", name="Set the stakes"), "the stakes")
        gm.get_by_role("radio", name="Risky").press("ArrowRight")
        gm.get_by_role("button", name="Set the stakes").press("Enter")
        wick.get_by_role("checkbox", name="Odile").press("Space")
        wick.get_by_role("button", name="Confirm").press("Enter")
        expect(wick.locator(".prompt.decision")).to_contain_text("Controlled position")
        audit(wick.get_by_role("button", name="Back out"), "weighing a roll")
        audit(gm.get_by_role("button", name="Offer a bargain").first, "chipping in")

    server.load_dice(6, 2)
    wick.get_by_role("button", name="Roll", exact=True).press("Enter")
    tab(odile, "Table")
    odile.get_by_role("button", name="Back out").press("Enter")
    expect(latest(gm)).to_contain_text("The best roll was made by Wick")
    assert_equals_fresh_load(gm, wick, odile)
