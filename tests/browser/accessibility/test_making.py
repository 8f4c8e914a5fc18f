"""Every kind of screen on the way to a new character."""

import re

from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.making import asked, gm_and_invitation, join, swipe_to
from tests.browser.table import press

# The row of playbooks is meant to run off the side. The page itself still may not.
SWIPED = re.compile(r'too wide: <div class="playbooks"|off the side: <article class="playbook ')


def test_the_screens_that_make_a_character(server, laptop, phone):
    gm, invitation = gm_and_invitation(server, laptop)
    page = join(phone(), invitation, "Ana")
    with Audit() as audit:
        asked(page, "Who will you be?")
        swipe_to(page, "Wizard")
        audit(page.get_by_role("button", name="Choose Wizard"), "playbooks")
        audit.faults = [fault for fault in audit.faults if not SWIPED.search(fault)]
        page.get_by_role("link", name="All 9").click()
        audit(page.get_by_role("link", name="One at a time"), "all playbooks")
        press(page, "Wizard INT")
        audit(asked(page, "What are you called?"), "the name")
        page.get_by_label("Character's name").fill("Wren")
        page.keyboard.press("Enter")
        expect(asked(page, "What are you good at?")).to_be_focused()
        page.get_by_role("radiogroup", name="CHA").get_by_label("+1").check()
        expect(page.get_by_role("radiogroup", name="STR").get_by_label("−1")).to_be_checked()
        audit(page.get_by_role("status"), "the stats")
        audit(gm.get_by_text("Step 3 of 11"), "a draft on the dashboard")
        press(page, "Next")
        for school in ("Illusion", "Evocation", "Divination"):
            page.get_by_label(school).check()
        expect(page.get_by_label("Necromancy")).to_be_disabled()
        audit(asked(page, "Which schools"), "several picks")
        press(page, "Next")
        asked(page, "Which question keeps you awake?")
        page.get_by_role("textbox").fill("Who?")
        page.context.set_offline(True)
        press(page, "Next")
        audit(page.locator("[data-offline]:focus"), "words with no connection")
        page.context.set_offline(False)
        press(page, "Next")
        asked(page, "What else did you take")
        page.reload()
        audit(asked(page, "What else did you take"), "one pick")
        press(page, "Surprise me")
        audit(asked(page, "A last look"), "a last look")
        expect(page.get_by_role("link", name="keeps you awake")).to_contain_text("Who?")


def test_spending_points(server, laptop, phone):
    page = join(phone(), gm_and_invitation(server, laptop, "staff")[1], "Ana")
    with Audit() as audit:
        audit(asked(page, "Who will you be?"), "a name and ready characters")
        page.get_by_label("Character's name").fill("Wren")
        press(page, "Next")
        ratings = page.get_by_role("radiogroup")
        for place in range(3):
            ratings.nth(place).get_by_label("+2").check()
        expect(page.get_by_role("status")).to_have_text("Points left to spend: 1")
        expect(ratings.nth(3).get_by_label("+2")).to_be_disabled()
        press(page, "Next")
        audit(page.get_by_text("1 point is left."), "points")
