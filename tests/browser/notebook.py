"""Steps that a GM takes in the notebook."""

from playwright.sync_api import expect

from tests.browser.table import press, tab


def new_page(gm, kind, name, fields=None, *, show=False):
    """`fields` are by label."""
    if gm.locator(".tabs").is_visible():
        tab(gm, "Scene")
    press(gm, "New page")
    dialog = gm.locator("#dialog")
    if kind != "NPC":
        press(dialog, kind)
    expect(dialog.locator(".kinds [aria-current]")).to_have_text(kind)
    for label, words in {"Name": name, **(fields or {})}.items():
        dialog.get_by_label(label).fill(words)
    press(dialog, "Show it now" if show else "Keep it hidden")
    expect(dialog).to_be_hidden()


def add_npc(gm, name):
    new_page(gm, "NPC", name, show=True)
    expect(gm.locator("#npcs")).to_contain_text(name)


def add_clock(gm, name, secret=False):
    new_page(gm, "Threat", name, show=not secret)
    expect(gm.locator("#pane-scene")).to_contain_text(name)


def open_page(page, name):
    """An NPC in the scene too, whose dialog holds their sheet."""
    page.locator(".opener", has=page.locator(".name").get_by_text(name, exact=True)).first.click()
    return page.locator("#dialog")
