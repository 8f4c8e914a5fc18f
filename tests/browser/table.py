"""Steps that people take at a table, for the browser tests."""

import re

from playwright.sync_api import expect

# What a page shows, less what is rightly its own: open panels, times, presence and htmx's marks.
PARTS = """() => [...document.querySelectorAll(".slot > .part")].map((part) => {
  const local = ["open", "data-here", "data-dirty", "hx-sync", "tabindex"];
  const copy = part.cloneNode(true);
  for (const each of copy.querySelectorAll("[data-panel], time")) each.replaceChildren();
  for (const each of copy.querySelectorAll("*")) {
    for (const name of local) each.removeAttribute(name);
    each.classList.remove("htmx-request");
    const attributes = [...each.attributes].map((a) => [a.name, a.value.trim()]).sort();
    for (const [name] of attributes) each.removeAttribute(name);
    for (const [name, value] of attributes) if (value) each.setAttribute(name, value);
  }
  return [part.parentElement.id, part.id, copy.innerHTML];
})"""


def links_of(server):
    """A new sample table's links, by who sits there."""
    links = server.demo()
    return {"GM": links["gm"]} | {seat["character"]: seat["link"] for seat in links["seats"]}


def at_table(page):
    """The table shows before its scripts have loaded, and until then its buttons do nothing."""
    page.locator("#table").wait_for()
    page.wait_for_load_state()
    return page


def take_seat(page, link):
    page.goto(link)
    page.get_by_role("button", name="Take seat").click()
    return at_table(page)


def sit(server, laptop, phone, game, *names, **options):
    """A sample table's GM on a laptop, then each named character on a phone."""
    links = server.demo(game)
    seats = {seat["character"]: seat["link"] for seat in links["seats"]}
    players = [take_seat(phone(**options), seats[name]) for name in names]
    return take_seat(laptop(), links["gm"]), *players


def tab(page, name):
    page.locator(".tabs").get_by_role("button", name=re.compile(f"^{name}")).click()


def open_move(page, name):
    tab(page, "Moves")
    move = page.locator("#pane-moves .move").filter(
        has=page.locator("summary .name").get_by_text(name, exact=True)
    )
    move.locator("> summary").click()
    move.locator("form").wait_for()
    return move


def press(scope, name):
    scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).click()


def roll(page, name, button="Roll"):
    press(open_move(page, name), button)
    expect(page.locator("#pane-table")).to_be_visible()


def latest(page):
    """The newest card, wherever this page has put it."""
    return page.locator("xpath=//article[@data-play][not(@data-play < //article/@data-play)]")


def version(page):
    return int(page.locator("#table").get_attribute("data-version"))


def in_step(*pages):
    newest = max(map(version, pages))
    for page in pages:
        page.wait_for_function(
            "v => +document.getElementById('table').dataset.version >= v", arg=newest
        )


def assert_equals_fresh_load(*pages):
    in_step(*pages)
    for page in pages:
        fresh = page.context.new_page()
        fresh.goto(page.url)
        expected = fresh.evaluate(PARTS)
        fresh.close()
        # A live page keeps the cards that have since dropped off the first page of the log.
        oldest = max((place for place, part in enumerate(expected) if part[0] == "feed"), default=0)
        shown = {part[1] for part in expected}
        live = page.evaluate(PARTS)
        extra = [place for place, part in enumerate(live) if part[1] not in shown]
        assert all(live[place][0] == "feed" and place > oldest for place in extra)
        assert [part for part in live if part[1] in shown] == expected


def tool(gm, *path):
    """Open one of the GM's dialogs, by way of any others."""
    press(at_table(gm).locator(".bar"), path[0])
    for name in path[1:]:
        press(gm.locator("#dialog"), name)
    return gm.locator("#dialog")


def flip(gm, name):
    switch = tool(gm, "More", "Table settings").get_by_role("switch", name=name)
    was = switch.is_checked()
    switch.click()
    expect(switch).to_be_checked(checked=not was)
    press(gm, "Close")


def change(gm, button, card=None):
    """Use the GM's menu on a card."""
    press(card or latest(gm), "Change this play")
    press(gm.locator("#dialog"), button)
    expect(gm.locator("#dialog")).to_be_hidden()


def sheet_of(page, name):
    page.locator(".member", has=page.locator(".name").get_by_text(name, exact=True)).click()
    return page.locator("#dialog")


def create_account(page, name):
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill("nine lanterns")
    page.get_by_label("Password confirmation").fill("nine lanterns")
    press(page, "Create account")


def use_basic_dungeon(server):
    """For tests of the editor, whose pages are otherwise many times as long."""
    code = "from tests.installing import *; installed(basic_dungeon())"
    server.run("shell", "-c", code)
