"""The night's story: read on a phone, retold by the GM through a lost connection, and audited."""

import re

from playwright.sync_api import expect

from tests.browser.table import assert_equals_fresh_load, at_table, press, roll, sit, tool

from .audit import Audit


def test_the_gm_retells_a_night_and_it_opens_the_next(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    server.load_dice(6, 6)
    roll(thief, "Sneak Past")
    tool(gm, "More").get_by_text("End the night").first.click()
    gm.locator("#dialog [hx-post$='end-night/'] button").click()
    previously = thief.locator("#feed > :first-child .previously")
    expect(previously).to_contain_text("Thief tried Sneak Past. Success (")
    assert_equals_fresh_load(gm, thief)

    with Audit() as audit:
        audit(previously, "previously")
        gm.get_by_role("link", name="Read all of night 1").click()
        audit(gm.locator(".chapter"), "a night's story")
        gm.get_by_role("link", name="Edit the story").click()
        story = at_table(gm).locator("#dialog textarea")
        audit(story, "retelling a night")
    gm.route("**/edit/save/", lambda route: route.abort())
    story.fill("# The gate\n\nThief was never there.")
    press(gm.locator("#dialog"), "Done")
    expect(gm.locator(".bar #unsaved")).to_be_visible()
    gm.unroute("**/edit/save/")
    gm.reload()
    expect(previously).to_contain_text("Thief was never there.")

    press(gm.locator(".previously"), "Edit the story")
    gm.once("dialog", lambda question: question.accept())
    press(gm, "Go back to the written-up story")
    expect(previously).to_contain_text("Thief tried Sneak Past. Success (")
    expect(story).to_have_value(re.compile(r"^\*\*Thief\*\* tried \*Sneak Past\*\. Success \("))
