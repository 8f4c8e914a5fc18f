"""Choosing a language, typing Korean, and screens whose every label is longer than in English."""

import re
import shutil
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import AT_REST, LAYOUT_FAULTS, NARROW, save_picture
from tests.browser.accessibility.test_table_screens import unfolded
from tests.browser.server import Server
from tests.browser.sheets import mark
from tests.browser.table import at_table, flip, in_step, latest, open_move, roll, sheet_of, sit, tab
from tests.languages import pseudo

# A word wider than its whole box is broken, and so can be read. A shipped label must never be.
BROKEN_WORDS = """() => [...document.querySelectorAll(".tabs button, .button, .badge, .label")]
  .filter((each) => each.checkVisibility() && each.clientWidth > 1)
  .flatMap((each) => [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE))
  .flatMap((node) => [...node.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return new Set([...range.getClientRects()].map((each) => Math.round(each.top))).size > 1;
  }).map(([word]) => `broken word: ${word} in ${node.parentElement.outerHTML.slice(0, 90)}`))"""
LEFT_OF_WORDS = """(button) => {
  const range = new Range();
  range.selectNodeContents(button);
  return range.getClientRects()[0].left;
}"""
COUNT_COMPOSITIONS = """() => {
  window.compositions = [];
  for (const name of ["compositionstart", "compositionend"]) {
    addEventListener(name, () => compositions.push(name), true);
  }
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    site = Server(tmp_path_factory.mktemp("server"))
    shutil.copytree(pseudo.locale_with(pseudo.LONG), site.data_dir / "locale")
    with site:
        yield site


def read_in(page, language):
    cookie = {"name": "django_language", "value": language, "url": urljoin(page.url, "/")}
    page.context.add_cookies([cookie])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", language)


def cut_off(page, name):
    page.wait_for_function(AT_REST)
    save_picture(page, name)
    found = page.evaluate(LAYOUT_FAULTS, page.viewport_size["width"])
    if page.locator("html").get_attribute("lang") != pseudo.LONG:
        found += page.evaluate(BROKEN_WORDS)
    return [f"{name}: {fault}" for fault in found]


def tour(page, name):
    """Each tab, with its folds open."""
    found = []
    for button in page.locator(".tabs [data-tab]").all():
        button.click()
        pane = button.get_attribute("data-tab")
        if pane == "pane-moves":
            page.locator("#moves .move > summary").first.click()
        else:
            unfolded(page.locator(f"#{pane}"))
        found += cut_off(page, f"{name} {pane}")
    return found


def dialog(page, address):
    page.locator(f'[data-dialog$="{address}"]').last.dispatch_event("click")
    page.locator(f'#dialog [data-panel$="{address}"] > *').first.wait_for()
    return cut_off(page, address)


@pytest.mark.parametrize("language", [pseudo.LONG, "es", "ko"])
def test_no_screen_cuts_off_its_words(server, laptop, phone, language):
    gm, wizard = sit(server, laptop, phone, "dungeon", "Wizard", viewport=NARROW)
    server.load_dice(1, 2, 4, 4)
    roll(wizard, "Sneak Past")
    roll(wizard, "Pull Strings", "Roll: Persuade")
    in_step(gm, wizard)
    for page in (gm, wizard):
        read_in(page, language)
    found = tour(wizard, f"{language} phone") + cut_off(gm, f"{language} dashboard")
    gm.set_viewport_size(NARROW)
    found += tour(gm, f"{language} small dashboard")
    for address in ("/tools/", "/settings/", "/invite/"):
        found += dialog(gm, address)
    for address in ("/", "/admin/", "/admin/moves/game/", "/admin/moves/game/add/"):
        gm.goto(address)
        found += cut_off(gm, f"{language} {address}")
    assert not found, "\n".join(found)


def test_a_long_tab_stays_clear_of_the_screens_edge(server, laptop, phone):
    _gm, wizard = sit(server, laptop, phone, "dungeon", "Wizard")
    wizard.set_viewport_size({"width": 360, "height": 740})
    read_in(wizard, "es")
    tabs = [each.bounding_box() for each in wizard.locator(".tabs button").all()]
    assert len({round(each["y"]) for each in tabs if each}) == 1
    assert wizard.locator(".tabs [data-tab]").first.evaluate(LEFT_OF_WORDS) >= 6


def test_two_tabs_of_one_seat_each_stay_in_their_own_language(server, laptop, phone):
    gm, english = sit(server, laptop, phone, "dungeon", "Wizard")
    other = english.context.new_page()
    other.goto(english.url)
    tab(at_table(other), "Party")
    other.get_by_role("button", name="Ido").click()
    expect(other.locator("html")).to_have_attribute("lang", pseudo.LONG)
    at_table(other)
    open_move(english, "Cast a Spell").get_by_role("button", name=re.compile("^(Roll|Ask)")).click()
    expect(latest(english)).to_contain_text("Waiting")
    expect(latest(other)).to_contain_text(pseudo.spelt("Waiting", pseudo.LONG))
    expect(latest(gm)).to_contain_text("Cast a Spell")


@pytest.mark.parametrize("field", ["#say [name=words]", "#pane-moves .move[open] [name=words]"])
def test_korean_keeps_composing_through_live_updates(server, laptop, phone, field):
    gm, wizard, thief = sit(server, laptop, phone, "dungeon", "Wizard", "Thief")
    if "move" in field:
        open_move(wizard, "Cast a Spell")
    else:
        tab(wizard, "Table")
    wizard.evaluate(COUNT_COMPOSITIONS)
    wizard.locator(field).focus()
    keyboard = wizard.context.new_cdp_session(wizard)
    meanwhile = {
        "ㅎ": lambda: roll(thief, "Sneak Past"),
        "하": lambda: flip(gm, "Players enter spoken rulings"),
        "한": lambda: mark(sheet_of(gm, "Wizard"), "Angry"),
    }
    for so_far, write in meanwhile.items():
        caret = {"selectionStart": 1, "selectionEnd": 1}
        keyboard.send("Input.imeSetComposition", {"text": so_far, **caret})
        write()
        in_step(gm, thief, wizard)
        wizard.wait_for_function(AT_REST)
    keyboard.send("Input.insertText", {"text": "한"})
    expect(wizard.locator(field)).to_have_value("한")
    assert wizard.evaluate("compositions") == ["compositionstart", "compositionend"]
