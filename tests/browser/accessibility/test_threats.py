"""Harm is dealt, taken over, resisted and blocked from phones, and each screen is audited."""

from playwright.sync_api import expect

from tests.browser.table import assert_equals_fresh_load, latest, press, sit, tab

from .audit import Audit


def test_a_teammate_takes_the_blow_and_lessens_it(server, laptop, phone):
    gm, wick, marrow = sit(server, laptop, phone, "crew", "Wick", "Marrow")
    tab(marrow, "Table")
    tab(wick, "Sheet")
    server.load_dice(*[1] * 4)
    wick.get_by_role("button", name="Roll Prowess").click()
    press(wick.locator("#dialog"), "Roll")
    card = gm.locator("#reminders .consequences")
    with Audit() as audit:
        card.get_by_label("Name the consequence").fill("Run through")
        card.get_by_text("How it can be resisted").click()
        card.get_by_role("radio", name="Prowess").check()
        audit(card.get_by_role("group", name="Harm"), "a consequence to deal")
        card.get_by_role("button", name="Severe").press("Enter")
        audit(wick.get_by_role("button", name="Take it"), "a consequence to face")
        audit(marrow.get_by_role("button", name="you face"), "a teammate's consequence")
        assert_equals_fresh_load(gm, wick, marrow)

        marrow.get_by_role("button", name="you face").click()
        expect(wick.get_by_role("button", name="Take it")).to_have_count(0)
        server.load_dice(4, 2, 1, 1)
        marrow.locator(".prompt").get_by_role("button", name="Resist").click()
        expect(latest(wick)).to_contain_text("+2 Stress")
        press(marrow.locator(".prompt"), "Armour")
        expect(latest(wick)).to_contain_text("uses “Armour”")
        press(marrow.locator(".prompt"), "Take it")
        expect(gm.locator("#party")).to_contain_text("Run through 1")
        audit(latest(wick), "a consequence that was met")
        tab(marrow, "Sheet")
        audit(marrow.locator(".slots", has_text="Run through"), "injuries on a sheet")
    assert_equals_fresh_load(gm, wick, marrow)
