"""A screen reader hears each result and each prompt once, however the news arrives."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.table import change, latest, press, roll, sit, tab, tool

LISTEN = Path(__file__).with_name("listen.js")
SNAPSHOT = """async () => {
  const { snapshot, seat } = Tabletop.screen.dataset;
  const reply = await fetch(`${snapshot}?seat=${seat}&cards=${Tabletop.cardsShown()}`);
  Tabletop.receive(await reply.text());
}"""
# Speech keeps its order, so all that came before has been heard once this has.
LAST_WORD = "over"


@pytest.fixture
def seat_listeners(server, laptop, phone):
    def listening(page):
        page.add_init_script(path=LISTEN)
        return page

    return lambda *table: sit(
        server, lambda: listening(laptop()), lambda: listening(phone()), *table
    )


def news(page):
    """What was heard since last asked. A snapshot comes first, and must add nothing."""
    page.evaluate(SNAPSHOT)
    page.evaluate("word => Tabletop.say(word)", LAST_WORD)
    page.wait_for_function("word => heard.includes(word)", arg=LAST_WORD)
    return page.evaluate("heard.splice(0).slice(0, -1)")


def test_results_rulings_and_prompts(server, seat_listeners):
    gm, wizard, thief = pages = seat_listeners("dungeon", "Wizard", "Thief")
    roll(wizard, "Cast a Spell")
    assert list(map(news, pages)) == [["Waiting for you: Wizard · Cast a Spell: mag"], [], []]

    server.load_dice(3, 3, 5, 5, 1, 1)
    press(gm.locator("#inbox"), "1 rolls")
    expect(latest(thief)).to_contain_text("Mixed")
    result = "Wizard · Cast a Spell: 8, Mixed · It works, at a price"
    choice = "Waiting for you: Your choice · Pick 1"
    assert list(map(news, pages)) == [[result], [result, choice], [result]]
    change(gm, "Undo")
    assert list(map(news, pages)) == [["Undone by Sample GM (GM)"]] * 3

    roll(thief, "Spout Lore")
    result, prompt = news(gm)
    assert result.startswith("Thief · Spout Lore: 10, Success")
    assert prompt == "Thief · Spout Lore: Answer generously"
    assert news(wizard) == news(thief) == [result]
    gm.get_by_label("Answer generously").fill("Under the altar")
    gm.get_by_label("Only Thief sees").check()
    press(gm, "Done")
    expect(latest(thief)).to_contain_text("altar")
    assert news(thief) == news(gm) == ["Thief · Spout Lore: GM Under the altar private"]
    assert news(wizard) == []

    roll(thief, "Sneak Past")
    assert news(gm) == [
        "Thief · Sneak Past: 4, Miss · You are seen, or they were waiting. +1 XP (0 → 1)",
        "Waiting for you: Thief missed. Your move.",
    ]


def test_help_and_the_result_that_it_changes(server, seat_listeners):
    gm, chef, waiter = pages = seat_listeners("staff", "Chef", "Waiter")
    server.load_dice(1, 4, 6)
    roll(chef, "Cook")
    result = "Chef · Cook: 7, Mixed, if Chef keeps these dice"
    assert list(map(news, pages)) == [
        [result],
        [result, "Waiting for you: Keep these dice?"],
        [result, "Waiter can step in: Twist Fate · 1 Stress"],
    ]
    tab(waiter, "Table")
    press(waiter, "Twist Fate")
    press(gm, "Approve")
    press(chef, "Swap the 1")
    press(chef, "Keep the dice")
    chef.get_by_text("It is hearty").wait_for()
    assert news(chef) == [
        "Waiter · Twist Fate: Approved by the DM. +1 Stress (0 → 1). Rolls a 6",
        "Waiting for you: Waiter rolled you a 6",
        "Chef · Cook: 12, Success, if Chef keeps these dice",
        "Waiter · Twist Fate: Chef swaps 1 → 6",
        "Chef · Cook: 12, Success · It turns out beautifully",
        "Waiting for you: Your choice · Pick 1",
    ]


def roll_loose(server, gm, face):
    server.load_dice(face)
    tool(gm, "Dice").get_by_role("button", name="d20", exact=True).click()
    expect(latest(gm)).to_contain_text(f"= {face}")


def test_dialogs_reconnects_and_the_older_log(server, seat_listeners):
    gm, thief = seat_listeners("dungeon", "Thief")
    # A play that stays open, further back than a page of the log.
    roll(thief, "Defy Danger")
    for face in range(1, 18):
        roll_loose(server, gm, face)
    assert news(gm)[1:] == [f"d20 = {face}, by Sample GM (GM)" for face in range(1, 18)]

    thief.reload()
    assert news(thief) == []
    thief.context.set_offline(True)
    roll_loose(server, gm, 18)
    thief.context.set_offline(False)
    expect(latest(thief)).to_contain_text("= 18")
    assert news(thief) == ["d20 = 18, by Sample GM (GM)"]

    thief.reload()
    press(thief, "Older")
    expect(thief.locator("[data-play]")).to_have_count(19)
    assert news(thief) == []

    tab(thief, "Party")
    press(thief, "Table notes")
    roll_loose(server, gm, 19)
    assert news(thief) == ["d20 = 19, by Sample GM (GM)"]
