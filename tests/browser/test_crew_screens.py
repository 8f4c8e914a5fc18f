"""A roll with stakes, from a new clock to its consequence, on a laptop and a phone."""

from playwright.sync_api import expect

from tests.browser.table import open_move, press, sit, tool


def test_a_roll_is_weighed_and_answered(server, laptop, phone):
    gm, wick = sit(server, laptop, phone, "crew", "Wick")
    gm.set_viewport_size({"width": 1280, "height": 800})
    expect(tool(gm, "Your moves")).to_contain_text("Engagement")
    press(gm, "Close")
    press(gm, "New clock")
    gm.locator("#dialog").get_by_label("New clock").fill("The vault door")
    press(gm, "Add the clock")
    expect(gm.locator("#party, #pane-party").first).to_contain_text("Rep 0/12")

    move = open_move(wick, "Action")
    move.get_by_label("Prowl").check()
    press(move, "Ask the GM")
    expect(wick.locator(".dials")).to_contain_text("The vault door")
    gm.get_by_label("It ticks").select_option(index=1)
    press(gm, "Set the stakes")
    gm.locator("#pane-inbox input[name=words]").first.fill("A lamp falls")
    gm.locator("#pane-inbox [name=picks][value=bargain]").first.click()

    push, bargain = wick.get_by_label("Push for a die"), wick.get_by_label("A lamp falls")
    push.check()
    bargain.check()
    expect(bargain).to_be_checked()
    expect(push).not_to_be_checked()
    wick.reload()
    expect(bargain).to_be_checked()

    server.load_dice(1, 1, 1)
    press(wick.locator("form:has([data-keeps-ticks])"), "Roll")
    card = gm.locator(".card.consequences")
    expect(card).to_contain_text("Risky position")
    expect(card.get_by_role("button", name="Said it aloud")).to_be_in_viewport()
