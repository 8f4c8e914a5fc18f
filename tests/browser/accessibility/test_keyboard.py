"""Whole plays with no pointer. After every key, the focus is somewhere, ringed and in sight."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import AT_REST, FOCUS_FAULTS, NARROW, ZOOMED
from tests.browser.table import flip, latest, sit

MOST_TABS = 80
IS_AHEAD = """(control) => Boolean(
  document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_FOLLOWING)"""


class Keyboard:
    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.check()

    def check(self):
        self.page.wait_for_function(AT_REST)
        assert self.page.evaluate(FOCUS_FAULTS, False) == []

    def reach(self, control):
        control.wait_for()
        for _tab in range(MOST_TABS):
            if control.evaluate("control => control === document.activeElement"):
                return
            self.press("Tab" if control.evaluate(IS_AHEAD) else "Shift+Tab")
        pytest.fail(f"Tab never reaches {control}.")

    def button(self, name):
        scope = self.page.locator(":modal") if self.page.locator(":modal").count() else self.page
        return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def push(self, *names):
        for name in names:
            self.reach(self.button(name))
            self.press("Enter")

    def unfold(self, text):
        self.reach(self.page.locator("summary:visible", has_text=text))
        self.press("Enter")

    def write(self, label, text):
        self.reach(self.page.get_by_label(label))
        self.page.keyboard.type(text)


@pytest.fixture
def keyboards(server, laptop):
    """The GM's at this size, and a player's on the narrowest screen."""

    def sit_down(size, *table):
        pages = sit(server, lambda: laptop(**size), laptop, *table, viewport=NARROW)
        return map(Keyboard, pages)

    return sit_down


@pytest.mark.parametrize("size", [{}, {"viewport": ZOOMED}], ids=["laptop", "zoomed"])
def test_a_spell_from_its_words_to_its_undoing(server, keyboards, size):
    gm, wizard = keyboards(size, "dungeon", "Wizard")
    server.load_dice(6, 4, 2)
    wizard.unfold("Cast a Spell")
    wizard.write("What does the spell do?", "A wall of fire")
    wizard.press("Tab", "Tab", "ArrowRight", "ArrowRight")
    wizard.push("Roll, once")
    expect(wizard.page.locator("#pane-table")).to_be_focused()

    gm.push("2 approve")
    expect(gm.page.locator("#pane-inbox")).to_be_focused()
    wizard.push("It tires you", "Angry", "Take back", "Exhausted")
    expect(wizard.page.locator("#status")).to_contain_text("Exhausted")

    if size:
        gm.push("Table")
    gm.push("Change this play")
    expect(gm.page.get_by_role("dialog", name="Wizard · Cast a Spell")).to_be_visible()
    gm.push("Undo")
    expect(gm.button("Change this play")).to_be_focused()
    expect(latest(wizard.page)).to_contain_text("Undone")
    wizard.check()


def test_real_dice_are_entered_with_arrow_keys(keyboards):
    gm, thief = keyboards({}, "dungeon", "Thief")
    flip(gm.page, "Real dice")
    thief.unfold("Sneak Past")
    thief.reach(thief.page.get_by_label("I roll real dice"))
    thief.press("Space")
    thief.reach(thief.page.get_by_role("button", name="Roll", exact=True))
    thief.press("Enter")
    thief.reach(thief.page.get_by_role("radio").first)
    thief.press(*["ArrowRight"] * 4, "Tab", *["ArrowRight"] * 3, "Enter")
    expect(latest(gm.page).locator(".total")).to_have_text("11")


def test_the_focus_outlives_dialogs_notices_and_other_peoples_answers(server, keyboards):
    gm, thief = keyboards({}, "dungeon", "Thief")
    gm.push("More", "Table settings")
    expect(gm.page.get_by_role("heading", name="Table settings")).to_be_focused()
    gm.press("Escape")
    expect(gm.button("More")).to_be_focused()
    gm.push("Fighter")
    gm.unfold("Edit")
    gm.push("Take off the table")
    expect(gm.page.locator("#pane-party")).to_be_focused()

    thief.push("Roll any dice")
    thief.write("Dice formula", "lots")
    thief.press("Enter")
    thief.push("OK")
    thief.push("d20")
    expect(thief.page.locator("#pane-table")).to_be_focused()

    server.load_dice(4, 4)
    thief.push("Moves")
    thief.unfold("Defy Danger")
    thief.push("Roll, once")
    gm.push("Force")
    thief.reach(thief.button("It takes a lot"))
    thief.push("Pause")
    gm.push("We are ready")
    expect(thief.button("Pause")).to_be_focused()
    thief.reach(thief.button("It takes a lot"))
    gm.unfold("Answer for them")
    gm.push("It takes a lot")
    expect(thief.button("Angry")).to_be_visible()
    thief.check()
