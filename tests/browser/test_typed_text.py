"""What a person typed is saved, or plainly marked as not saved."""

from itertools import count

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.fields import TEXT_FIELDS, tour, visit
from tests.browser.sheets import editing
from tests.browser.table import (
    latest,
    open_move,
    press,
    roll,
    sheet_of,
    tab,
    take_seat,
    tool,
    version,
)
from tests.browser.test_live_updates import mixed_spell

VALUES = "fields => fields.map((field) => field.value)"
DESCRIBE = """fields => fields.map((field) => ({
  saves: field.form.matches("[data-saves]"),
  numeric: field.matches("[type=number], [inputmode=numeric]"),
}))"""
STORED = "JSON.stringify([{ ...sessionStorage }, { ...localStorage }, history.state])"


@pytest.fixture
def wizard(links, phone):
    return take_seat(phone(), links["Wizard"])


@pytest.fixture
def gm(links, laptop):
    return take_seat(laptop(), links["GM"])


def header_mark(page):
    return page.locator(".bar #unsaved")


def in_another_tab(page, place):
    """A new tab has no drafts, so it shows only what the server has."""
    other = page.context.new_page()
    other.goto(page.url)
    return visit(other, place)


def type_gear(page, text):
    tab(page, "Sheet")
    gear = editing(page.locator("#pane-sheet")).get_by_label("Gear")
    gear.fill(text)
    return gear


def stored_gear(page):
    return in_another_tab(page, "pane-sheet").get_by_label("Gear")


def lose_an_answer(page, address):
    page.route(address, lambda route: (route.fetch(), route.abort()), times=1)


def type_everywhere_offline(page, numbers):
    """Return each place's texts, and whether each field saves itself."""
    found = {}
    for place, scope in tour(page):
        fields = scope.locator(TEXT_FIELDS)
        kinds = fields.evaluate_all(DESCRIBE)
        typed = {text for texts, _saving in found.values() for text in texts if not text.isdigit()}
        # A sheet or a move may be shown in two places.
        if not kinds or typed & set(fields.evaluate_all(VALUES)):
            continue
        # Some fields take only dice or a number.
        texts = ["7" if kind["numeric"] else f"d8 word {next(numbers)}" for kind in kinds]
        saving = [kind["saves"] for kind in kinds]
        page.context.set_offline(any(saving))
        for field, text in zip(fields.all(), texts, strict=True):
            field.fill(text)
        if any(saving):
            fields.last.blur()
            expect(scope.get_by_text("Not saved yet", exact=True)).to_have_count(sum(saving))
            expect(header_mark(page)).to_be_visible()
            page.context.set_offline(False)
            expect(header_mark(page)).to_be_hidden(timeout=15_000)
        found[place] = texts, saving
    return found


def test_every_text_field_keeps_what_was_typed(server, gm, wizard):
    mixed_spell(server, gm, wizard)
    server.load_dice(6, 6)
    roll(wizard, "Spout Lore")
    numbers = count()
    for page, fewest in ((wizard, (8, 8)), (gm, (10, 10))):
        found = type_everywhere_offline(page, numbers)
        page.reload()
        fresh = page.context.new_page()
        fresh.goto(page.url)
        for place, (texts, saving) in found.items():
            assert visit(page, place).locator(TEXT_FIELDS).evaluate_all(VALUES) == texts, place
            if any(saving):
                stored = visit(fresh, place).locator(TEXT_FIELDS).evaluate_all(VALUES)
                assert [a == b for a, b in zip(stored, texts, strict=True)] == saving, place
        fresh.close()
        kinds = [saves for _texts, saving in found.values() for saves in saving]
        assert kinds.count(True) >= fewest[0]
        assert kinds.count(False) >= fewest[1]


def test_a_failed_save_is_told_outlives_its_dialog_and_a_reload_and_counts_once(wizard):
    fates = [lambda route: route.fulfill(status=500)]

    def meet_latest_fate(route):
        fates[-1](route)

    wizard.route("**/notes/write/", meet_latest_fate)
    tab(wizard, "Party")
    press(wizard, "Lines and veils")
    wizard.get_by_label("Lines:").fill("Spiders")
    wizard.keyboard.press("Escape")
    expect(wizard.locator("#spoken")).to_contain_text("stay out of our story” is not saved yet")
    wizard.reload()
    press(wizard.locator(".bar"), "Not saved")
    expect(wizard.get_by_role("alert").locator("q")).to_have_text("Spiders")
    before = version(wizard)
    fates.append(lambda route: (route.fetch(), route.fulfill(status=500)))
    with wizard.expect_response("**/notes/write/"):
        press(wizard, "Try again")
    fates.append(lambda route: route.continue_())
    expect(header_mark(wizard)).to_be_hidden(timeout=45_000)
    expect(wizard.get_by_role("alert")).to_be_hidden()
    expect(wizard.locator("#spoken")).to_contain_text("is saved now")
    press(wizard, "Lines and veils")
    expect(wizard.get_by_label("Lines:")).to_have_value("Spiders")
    assert version(wizard) == before + 1


def test_typing_on_after_a_lost_answer_doubles_no_line(wizard):
    lose_an_answer(wizard, "**/field/")
    gear = type_gear(wizard, "Rope")
    gear.blur()
    expect(header_mark(wizard)).to_be_visible()
    gear.fill("Rope, 50 feet")
    gear.blur()
    expect(wizard.locator("[data-dirty]")).to_have_count(0, timeout=15_000)
    expect(stored_gear(wizard)).to_have_value("Rope, 50 feet")


def test_a_refused_text_stays_marked_until_it_is_mended_or_discarded(wizard):
    tab(wizard, "Sheet")
    armour = editing(wizard).get_by_label("Armour")
    for way_out in ("mend", "discard"):
        armour.fill("thick")
        armour.blur()
        expect(wizard.get_by_role("alert")).to_contain_text("Armour takes a whole number")
        wizard.reload()
        expect(armour).to_have_value("thick")
        expect(armour).to_have_accessible_name("Armour Not saved")
        if way_out == "mend":
            armour.fill("3")
            armour.blur()
        else:
            press(wizard.locator(".bar"), "Not saved")
            with Audit() as audit:
                audit(wizard.get_by_text("Discard"), "text that isn't saved")
            press(wizard, "Discard")
        expect(header_mark(wizard)).to_be_hidden()
        expect(armour).to_have_value("3")


def test_text_whose_sheet_is_taken_away_is_shown_back(gm, wizard):
    type_gear(wizard, "A last letter")
    press(editing(sheet_of(gm, "Wizard")), "Take off the table")
    expect(wizard.get_by_role("alert")).to_contain_text("“Wizard · Other gear” is not saved.")
    expect(wizard.get_by_role("alert").locator("q")).to_have_text("A last letter")
    expect(header_mark(wizard)).to_be_visible()


@pytest.mark.parametrize("leave", ["reload", "back", "link"])
def test_text_in_the_focused_field_survives_leaving(wizard, leave):
    table = wizard.url

    def leave_and_return():
        if leave == "reload":
            wizard.reload()
        elif leave == "back":
            wizard.go_back()
            wizard.go_forward()
        else:
            wizard.locator("a[href*=rulebook]").first.dispatch_event("click")
            wizard.wait_for_url("**/rulebook/*")
            wizard.go_back()
        assert wizard.url.startswith(table)

    spell = open_move(wizard, "Cast a Spell")
    spell.get_by_text("How to use it").click()
    spell.get_by_label("In secret").check()
    spell.get_by_label("What does the spell do?").fill("A light")
    leave_and_return()
    expect(spell.get_by_label("What does the spell do?")).to_have_value("A light")
    expect(spell.get_by_label("In secret")).to_be_checked()
    gear = type_gear(wizard, "A lantern")
    leave_and_return()
    expect(gear).to_have_value("A lantern")
    expect(wizard.locator("[data-saves][data-dirty]")).to_have_count(0)
    expect(stored_gear(wizard)).to_have_value("A lantern")


def test_words_for_a_prompt_that_was_settled_while_away_are_shown_back(server, gm, wizard):
    mixed_spell(server, gm, wizard)
    wizard.get_by_label("Suggest a twist").fill("The roof falls")
    wizard.goto("/")
    gm.locator("#waiting").get_by_text("Answer for them").click()
    press(gm.locator("#waiting"), "Your source takes its due")
    expect(gm.locator("#waiting").get_by_text("Your source takes its due")).to_have_count(0)
    wizard.go_back()
    expect(wizard.get_by_role("alert").locator("q")).to_have_text("The roof falls")


def test_a_gms_drafts_stay_for_them_and_are_gone_for_the_next_person(gm):
    gm.route("**/secret-notes/", lambda route: route.abort())
    editing(sheet_of(gm, "Wizard")).get_by_label("Secret notes").fill("Is the lich")
    table = gm.url
    gm.goto("/")
    assert "Is the lich" in gm.evaluate(STORED)
    press(gm, "Sign out")
    gm.get_by_role("button", name="Sign out").wait_for(state="detached")
    gm.wait_for_load_state()
    assert "lich" not in gm.evaluate(STORED)
    assert gm.goto(table).status == 404


def test_back_closes_the_dialog_and_only_then_leaves(gm):
    table, dialog = gm.url, gm.locator("#dialog")
    gm.goto("/")
    gm.goto(table)
    tool(gm, "More", "Table notes").get_by_label("Everyone can read").fill("Owe Mab a goat")
    gm.go_back()
    expect(dialog).to_be_hidden()
    assert gm.url.startswith(table)
    expect(tool(gm, "More", "Table notes").get_by_label("Everyone")).to_have_value("Owe Mab a goat")
    gm.reload()
    expect(dialog.get_by_label("Everyone")).to_have_value("Owe Mab a goat")
    press(dialog, "Close")
    tool(gm, "Dice")
    press(dialog, "Close")
    gm.wait_for_function("history.state.dialog === null")
    gm.evaluate("history.back()")
    gm.wait_for_url(lambda url: "/t/" not in url)


@pytest.mark.parametrize("arrived", [True, False])
def test_a_roll_that_is_changed_after_a_lost_answer_counts_once(server, wizard, arrived):
    if arrived:
        lose_an_answer(wizard, "**/dice/roll/")
    else:
        wizard.route("**/dice/roll/", lambda route: route.abort(), times=1)
    press(wizard, "Roll any dice")
    wizard.get_by_label("What for?").fill("Luck")
    press(wizard, "d20")
    expect(wizard.get_by_role("alert")).to_contain_text("it will count only once")
    wizard.reload()
    wizard.get_by_label("What for?").fill("Luck at cards")
    press(wizard, "d20")
    expect(wizard.locator("#dialog")).to_be_hidden()
    expect(wizard.locator("[data-play]")).to_have_count(1)
    expect(latest(wizard).locator("q")).to_have_text("Luck" if arrived else "Luck at cards")
    if arrived:
        expect(wizard.get_by_role("alert")).to_contain_text("What you changed since was not used")
        expect(wizard.get_by_role("alert").locator("q")).to_have_text("Luck at cards")
    tab(wizard, "Moves")
    press(wizard, "Roll any dice")
    expect(wizard.get_by_label("What for?")).to_have_value("Luck at cards" if arrived else "")
    press(wizard, "d20")
    expect(wizard.locator("[data-play]")).to_have_count(2)
