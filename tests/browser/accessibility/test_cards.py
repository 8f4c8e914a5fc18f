"""A card's working opens by keyboard, and stays open while the roll is helped and amended."""

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.table import assert_equals_fresh_load, change, latest, press, roll, sit, tab


def test_the_working_stays_open_through_live_updates(server, laptop, phone):
    gm, chef, waiter = sit(server, laptop, phone, "staff", "Chef", "Waiter")
    server.load_dice(1, 2, 5)
    roll(chef, "Cook")
    tab(waiter, "Table")
    card = latest(waiter)
    expect(card.get_by_text("Dice: 1, 2")).to_be_hidden()
    card.locator("summary").press("Enter")
    expect(card.get_by_text("Dice: 1, 2")).to_be_visible()

    press(waiter, "Twist Fate")
    press(gm.locator("#inbox"), "Approve")
    press(chef, "Swap the 1")
    # Keeping the dice moves the card from the top of the helper's screen into the log.
    press(chef, "Keep the dice")
    press(chef, "You strain yourself")
    change(gm, "+1")
    for told in ("Dice: 5, 2", "Total: 10", "Chef swaps 1 → 5", "by Sample GM"):
        expect(card.get_by_text(told)).to_be_visible()
    expect(latest(chef).get_by_text("Chef swaps 1 → 5")).to_be_hidden()
    assert_equals_fresh_load(waiter)
    with Audit() as audit:
        audit(card.locator(".working[open]"), "a card's working")
