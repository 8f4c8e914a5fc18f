"""The product's main job, from an empty site to a spell's twist."""

import re

from playwright.sync_api import expect

from tests.browser.making import join
from tests.browser.table import (
    assert_equals_fresh_load,
    create_account,
    latest,
    open_move,
    press,
    tab,
    tool,
)


def test_a_gm_and_three_phones_play_a_spell(server, laptop, phone):
    gm = laptop()
    gm.goto(re.search(r"/link/\S+", server.output)[0])
    create_account(gm, "sam")
    gm.get_by_role("link", name="New table").click()
    gm.get_by_label("Name of the table").fill("The Sunken Keep")
    press(gm, "Create table")
    tool(gm, "Invite")
    expect(gm.locator("dialog .qr")).to_be_visible()
    invitation = gm.locator("dialog .address").inner_text()
    press(gm, "Close")

    caster, typist, absent = (join(phone(), invitation, name) for name in ("Ana", "李雷", "Noor"))
    press(caster, "Wizard")
    press(absent, "Thief")
    typist.get_by_role("link", name="Free form").click()
    typist.get_by_label("Character's name").fill("Брунгильда")
    for stat, number in {"STR": "+2", "DEX": "+1", "INT": "−1", "WIS": "+1"}.items():
        typist.get_by_role("group", name=stat).get_by_label(number).check()
    expect(typist.get_by_text("All placed.")).to_be_visible()
    press(typist, "Create character")
    expect(gm.locator("#party [data-here]")).to_have_count(3)
    pages = (gm, caster, typist, absent)
    for page in pages:
        page.evaluate("window.neverReloaded = true")

    tab(absent, "Table")
    absent.context.set_offline(True)
    words = open_move(typist, "Defy Danger").get_by_label("How do you do it?")
    words.press_sequentially("I brace the d")

    server.load_dice(6, 4, 2)
    spell = open_move(caster, "Cast a Spell")
    spell.get_by_label("What does the spell do?").fill("A wall of fire across the bridge")
    spell.get_by_role("radio", name=re.compile("^1")).check()
    press(spell, "Roll")
    inbox = gm.locator("#inbox")
    expect(inbox).to_contain_text("A wall of fire across the bridge")
    expect(inbox).to_contain_text("Wizard proposes 1")
    expect(gm).to_have_title("(1) The Sunken Keep")
    inbox.get_by_role("button", name="2 rolls with dis").click()
    caster.get_by_label("Suggest a twist").fill("the bridge catches")
    press(caster, "It twists")
    expect(inbox.get_by_label("The twist")).to_have_value("the bridge catches")
    press(inbox, "…but")
    expect(latest(caster)).to_contain_text("…but")

    expect(words).to_be_focused()
    typist.keyboard.type("oor")
    expect(words).to_have_value("I brace the door")
    expect(absent.locator("[id^=card-]")).to_have_count(0)
    absent.context.set_offline(False)
    expect(absent.locator("#feed")).to_contain_text("…but", timeout=2000)

    for page in pages:
        card = latest(page)
        expect(card.locator(".total")).to_have_text("8")
        for told in ("Mixed", "mag 2 · set by the GM", "dis: mag at your limit", "bridge catches"):
            expect(card).to_contain_text(told)
        faces = card.locator(".die").evaluate_all("dice => dice.map(die => die.ariaLabel)")
        assert faces == ["6, dropped", "4", "2"]
        assert page.evaluate("window.neverReloaded")
    assert_equals_fresh_load(*pages)
