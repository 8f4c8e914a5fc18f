"""Four phones make characters, tie them together, fight, hand over an item and level up."""

from playwright.sync_api import expect

from tests.browser.making import asked, begin, gm_and_invitation, join
from tests.browser.notebook import add_npc
from tests.browser.sheets import track
from tests.browser.table import (
    assert_equals_fresh_load,
    at_table,
    latest,
    open_move,
    press,
    tab,
)

PARTY = {"Brannoch": "Barbarian", "Ilse": "Paladin", "Moth": "Bard", "Wren": "Wizard"}
TIES = {
    "Brannoch": ("Who stood their ground", "Ilse"),
    "Ilse": ("Who heard you swear", "Moth"),
    "Moth": ("Who is the hero", "Wren"),
    "Wren": ("Who survived", "Brannoch"),
}


def test_four_phones_go_from_nothing_to_a_second_level(server, laptop, phone):
    gm, invitation = gm_and_invitation(server, laptop)
    phones = {name: join(phone(), invitation, f"{name}'s player") for name in PARTY}
    for name, page in phones.items():
        begin(page, PARTY[name], name)
    expect(gm.locator("#newcomers").get_by_text("Step 3 of")).to_have_count(4)
    moved = phones["Wren"].locator("[type=radio]:not(:checked)").first.element_handle()
    name, value = moved.get_attribute("name"), moved.get_attribute("value")
    moved.evaluate("radio => radio.click()")
    phones["Wren"].reload()
    expect(phones["Wren"].locator(f"[name={name}][value='{value}']")).to_be_checked()

    for name, page in phones.items():
        question, other = TIES[name]
        press(page, "Surprise me")
        asked(page, "A last look")
        page.get_by_role("link", name=question).click()
        asked(page, question)
        press(page, other)
        press(page, f"Keep {name}")
        at_table(page)
        expect(latest(gm)).to_contain_text(f"{name} joins the story")
        expect(latest(gm).locator("li", has_text=question)).to_contain_text(other)
    expect(gm.locator("#newcomers .part")).to_have_count(0)
    brannoch, wren = phones["Brannoch"], phones["Wren"]

    add_npc(gm, "Ogre")
    expect(brannoch.locator("#npcs")).to_contain_text("Ogre")
    server.load_dice(6, 6, 5, 3)
    blows = open_move(brannoch, "Trade Blows")
    blows.get_by_label("Foe").select_option(label="Ogre")
    press(blows, "Roll: Melee")
    press(brannoch.locator("#turn"), "You make an opening")
    expect(latest(wren)).to_contain_text("Ogre: ")

    tab(brannoch, "Sheet")
    sheet = brannoch.locator("#pane-sheet")
    brandy = sheet.locator(".thing", has_text="Flask of brandy")
    brandy.locator("summary").first.click()
    brandy.get_by_label("Give it to").select_option(label="Wren")
    press(brandy, "Give")
    tab(wren, "Sheet")
    expect(wren.locator("#pane-sheet .thing", has_text="Flask of brandy")).to_be_visible()
    expect(brandy).to_have_count(0)

    for _xp in range(5):
        press(track(sheet, "XP"), "Raise XP")
    press(open_move(brannoch, "Level Up"), "Level Up")
    press(brannoch.locator("#turn"), "A move of your class")
    brannoch.locator("#turn .option:enabled", has_text="When").first.click()
    expect(latest(gm)).to_contain_text("learns")
    tab(brannoch, "Sheet")
    expect(sheet).to_contain_text("Barbarian 2")
    assert_equals_fresh_load(gm, brannoch)
