"""A miss gets its consequence in two taps, on a laptop and on a phone, and is audited."""

from playwright.sync_api import expect

from tests.browser.table import assert_equals_fresh_load, change, latest, press, roll, sit

from .audit import Audit


def test_a_miss_gets_its_consequences_and_undo_takes_them_back(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    card = gm.locator("#reminders .consequences")
    with Audit() as audit:
        audit(gm.locator(".first-steps"), "first steps")
        server.load_dice(1, 1, 5)
        roll(thief, "Sneak Past")
        expect(gm).to_have_title("(1) The Sunken Keep")
        card.get_by_text("Harm", exact=True).click()
        audit(card.get_by_role("button", name="d6"), "a miss")
        press(card, "d6")
        expect(latest(thief)).to_contain_text("d6 = 5")
        assert_equals_fresh_load(gm, thief)
        gm.reload()
        expect(gm.locator("#pane-scene")).to_contain_text("Tables to roll on")

        press(card, "Someone else")
        dialog = gm.locator("#dialog")
        press(dialog, "Wizard")
        expect(dialog).to_contain_text("On Wizard")
        dialog.get_by_text("A Condition").press("Enter")
        audit(dialog.get_by_role("button", name="Angry"), "consequences for someone else")
    dialog.get_by_role("button", name="Angry").press("Enter")
    expect(dialog.locator("[data-key=condition] > summary")).to_be_focused()
    expect(latest(thief)).to_contain_text("Wizard: marks Angry")
    dialog.get_by_role("button", name="Take back").press("Enter")
    expect(gm.locator("#party")).not_to_contain_text("Angry")
    dialog.get_by_text("A Condition").click()
    press(dialog, "Angry")
    expect(gm.locator("#party")).to_contain_text("Angry")
    dialog.get_by_label("What happens?").fill("The gate drops.")
    gm.keyboard.press("Enter")
    expect(latest(thief)).to_contain_text("The gate drops.")
    expect(dialog).to_be_hidden()
    expect(card).to_have_count(0)
    change(gm, "Undo")
    expect(gm.locator("#party")).not_to_contain_text("Angry")
