"""Each of Dungeon's moves, played on the narrowest phone, with the GM on one too."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sheets import condition_menu
from tests.browser.table import (
    assert_equals_fresh_load,
    in_step,
    latest,
    open_move,
    press,
    sit,
    tab,
)

NARROW = {"viewport": {"width": 320, "height": 640}}
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".pane, dialog")]
  .filter((each) => each.scrollWidth > Math.min(each.clientWidth, 320))
  .map((each) => each.id || each.tagName)"""


AWAIT_THE_NEXT_POST = """() => {
  window.nextStatus = new Promise((resolve) =>
    document.addEventListener("htmx:beforeSend", ({ detail: { xhr, requestConfig } }) => {
      if (requestConfig.verb === "post") xhr.addEventListener("loadend", () => resolve(xhr.status));
    }));
}"""


class Table:
    def __init__(self, server, gm, player):
        self.dice, self.gm, self.player = server.load_dice, gm, player
        self.inbox = gm.locator("#inbox")

    def fits(self):
        in_step(self.gm, self.player)
        assert [page.evaluate(TOO_WIDE) for page in (self.gm, self.player)] == [[], []]

    def tap(self, scope, name):
        button = scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))
        button.wait_for()
        self.fits()
        # A move's form goes over the socket, so no response of the browser's tells of it.
        button.page.evaluate(AWAIT_THE_NEXT_POST)
        button.click()
        assert button.page.evaluate("nextStatus") == 200

    def told(self, *texts):
        for text in texts:
            expect(latest(self.player)).to_contain_text(text)
        self.fits()

    def open(self, name):
        return open_move(self.player, name)


@pytest.fixture
def table(server, phone):
    gm, player = sit(server, lambda: phone(**NARROW), phone, "dungeon", "Wizard", **NARROW)
    yield Table(server, gm, player)
    assert_equals_fresh_load(gm, player)


def test_spells_and_rituals(table):
    gm, player, inbox = table.gm, table.player, table.inbox
    spell = table.open("Cast a Spell")
    spell.get_by_label("What does the spell do?").fill("Raise the drowned keep")
    spell.get_by_text("Mag guide").click()
    expect(spell.get_by_role("button", name="behemoth")).to_be_visible()
    table.tap(spell, "Roll")
    table.tap(inbox, "4 too great")
    table.tap(player, "Try something smaller")

    feed = player.locator("#pane-table")
    feed.get_by_text("Restate the spell", exact=True).click()
    feed.get_by_label("What does the spell do?").fill("A dart of flame")
    feed.get_by_label("Aimed at").select_option(label="Fighter")
    table.tap(feed, "Roll")
    expect(feed.get_by_text("Restate the spell", exact=True)).to_have_count(0)
    table.dice(5, 5, 7)
    table.tap(inbox, "1 rolls")
    table.tap(player, "Roll damage")
    table.told("A dart of flame", "Success", "Fighter: −7 HP (10 → 3)")
    expect(gm.locator("#party")).to_contain_text("3/10")

    ritual = table.open("Perform a Ritual")
    ritual.get_by_label("What should the ritual do?").fill("Drain the moat")
    table.tap(ritual, "Ask the GM")
    table.tap(inbox, "2")
    inbox.get_by_label("It takes time").check()
    inbox.get_by_label("How long").fill("three nights")
    inbox.get_by_label("It needs a helper").check()
    inbox.get_by_label("Whom").fill("the ferry keeper")
    table.tap(inbox, "Confirm")
    table.told("Drain the moat", "mag 2", "three nights", "the ferry keeper")


def test_lore_gives_a_lead_and_the_lead_changes_the_odds(table):
    player, inbox = table.player, table.inbox
    lore = table.open("Spout Lore")
    lore.get_by_text("Ways to begin").click()
    press(lore, "Where is…")
    player.keyboard.type("the key?")
    expect(lore.locator(".shares strong")).to_contain_text(["17%"])
    lore.get_by_label("It touches your Origins").check()
    expect(lore.locator(".shares strong")).to_contain_text(["28%"])
    table.dice(5, 4)
    table.tap(lore, "Roll")
    table.gm.get_by_label("Answer generously").fill("Under the altar")
    table.tap(table.gm, "Done")
    table.told("Where is the key?", "Success", "Under the altar")

    sneak = table.open("Sneak Past")
    expect(sneak.locator(".shares strong")).to_contain_text(["28%"])
    sneak.get_by_label("Act on the lead").check()
    expect(sneak.locator(".shares strong")).to_contain_text(["52%"])
    table.dice(1, 3, 4)
    table.tap(sneak, "Roll")
    table.tap(inbox, "Someone grows suspicious")
    table.told("Mixed", "Act on the lead")
    expect(player.locator("#status")).to_contain_text("Suspicion")
    expect(player.locator("#holdings")).to_be_empty()

    strings = table.open("Pull Strings")
    table.dice(1, 2)
    table.tap(strings, "Roll: Threaten")
    table.told("Threaten", "Miss", "+1 XP (0 → 1)")
    table.tap(table.gm.locator("#reminders"), "Said it aloud")
    expect(table.gm.locator("#reminders")).to_be_empty()


def test_picked_prices_mark_the_sheet_up_to_the_limit(table):
    player, inbox = table.player, table.inbox
    turn, status = player.locator("#turn"), player.locator("#status .chip")
    table.tap(table.open("Defy Danger"), "Roll")
    table.dice(3, 4)
    table.tap(inbox, "Speed or aim")
    table.tap(turn, "It takes a lot out of you")
    table.tap(turn, "Exhausted")
    expect(status).to_have_text(["Exhausted"])

    tab(player, "Sheet")
    expect(player.get_by_role("button", name="Exhausted marked")).to_be_visible()
    for name in ("Distracted", "Frightened", "Insecure"):
        table.tap(condition_menu(player.locator("#sheet")), name)
        expect(player.get_by_role("button", name=f"{name} marked")).to_be_visible()
    expect(status).to_have_count(4)

    table.dice(3, 3)
    table.tap(table.open("Unearth Secrets"), "Roll")
    table.tap(inbox, "There are secrets")
    table.tap(turn, "It rattles you")
    table.tap(turn, "Angry")
    table.told("Reach Your Limit")
    table.tap(turn, "Frightened")
    table.told("locks Frightened", "Time to act out the outburst.")
    expect(status).to_have_text([re.compile(r"locked\s+Frightened")])

    for page, names in ((player, ("Sheet", "Party")), (table.gm, ("Table", "Party"))):
        for name in names:
            tab(page, name)
            table.fits()
