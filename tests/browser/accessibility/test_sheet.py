"""A whole character's sheet, worked by its player and by the GM, and audited on the way."""

from playwright.sync_api import expect

from tests.browser.sheets import condition_menu, editing, mark, track
from tests.browser.table import latest, press, sheet_of, sit, tab

from .audit import Audit


def test_a_player_rolls_a_stat_and_finds_uses_and_hands_over_a_thing(server, laptop, phone):
    _gm, wizard, fighter = sit(server, laptop, phone, "dungeon", "Wizard", "Fighter")
    sheet = wizard.locator("#sheet")
    tab(fighter, "Sheet")
    tab(wizard, "Sheet")
    mark(sheet, "Frightened")
    sheet.locator(".tie summary", has_text="Fighter").click()
    press(sheet, "Raise Bond toward Fighter")
    theirs = fighter.locator(".tie", has_text="Wizard").locator("small .pips")
    expect(theirs).to_have_attribute("aria-label", "1")

    sheet.get_by_text("Add to Equipment").click()
    sheet.get_by_label("Search the catalogue").fill("brandy")
    expect(sheet.locator(".shelf .option:visible")).to_have_count(1)
    press(sheet, "Flask of brandy")
    press(sheet, "Use Flask of brandy")
    expect(wizard.locator("#dialog").get_by_role("button", name="Brandy").first).to_be_enabled()
    wizard.keyboard.press("Escape")
    flask = sheet.locator(".thing", has_text="Flask of brandy")
    flask.locator("summary").first.press("Enter")
    press(flask, "Just spend a use")
    expect(flask.get_by_role("img")).to_have_attribute("aria-label", "1/2")
    flask.get_by_text("Edit", exact=True).click()
    track(condition_menu(sheet), "HP")
    with Audit() as audit:
        audit(flask.get_by_label("What it is called"), "a whole sheet")
        editing(sheet).get_by_text("Add a tie").click()
        audit(sheet.get_by_text("Change by hand"), "a sheet being edited")
    sheet.get_by_text("Done", exact=True).click()
    flask.get_by_label("Give it to").select_option(label="Fighter")
    flask.get_by_role("button", name="Give", exact=True).click()
    expect(flask).to_have_count(0)
    expect(fighter.locator(".thing", has_text="Flask of brandy")).to_be_visible()

    server.load_dice(6, 4, 3)
    press(sheet, "Roll DEX")
    press(wizard.locator("#dialog"), "Roll")
    expect(latest(wizard).locator(".total")).to_contain_text("8")


def test_the_gm_gives_writes_and_takes_away_a_move(server, laptop, phone):
    gm, fighter = sit(server, laptop, phone, "dungeon", "Fighter")
    tab(fighter, "Sheet")
    own = fighter.locator("#sheet [data-key=moves]")
    dialog = editing(sheet_of(gm, "Fighter"))
    dialog.get_by_text("Give a move").click()
    dialog.get_by_text("Write a one-off move").click()
    dialog.get_by_label("What the move is called").fill("Headbutt")
    dialog.get_by_label("It rolls").select_option(label="STR")
    dialog.get_by_label("Search the moves").fill("riposte")
    with Audit() as audit:
        audit(dialog.locator(".givable"), "giving a move")
    press(dialog, "Give it to Fighter")
    expect(own).to_contain_text("Headbutt")
    press(dialog, "Riposte")
    expect(own).to_contain_text("Riposte")
    dialog.get_by_text("Done", exact=True).click()
    dialog.locator(".aside", has_text="Riposte").locator("summary").click()
    press(dialog, "Take it away")
    expect(own).not_to_contain_text("Riposte")

    own.get_by_text("Headbutt").click()
    press(own, "Make this move")
    press(fighter.locator("#dialog"), "Roll")
    expect(latest(fighter)).to_contain_text("Fighter · Headbutt")
