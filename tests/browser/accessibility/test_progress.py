"""Progress tracks, worked on two phones and audited on the way."""

from playwright.sync_api import expect

from tests.browser.table import press, sit, tab
from tests.engine.table import HOMEBREW

from .audit import Audit

NAME = "Bring the drowned bell back to Saltmarsh before the thaw"


def test_one_player_begins_a_shared_track_and_another_marks_it(server, laptop, phone):
    server.run("import", str(HOMEBREW["oaths"]))
    gm, isk, maren = sit(server, laptop, phone, "oaths", "Isk", "Maren")
    tab(isk, "Sheet")
    tab(maren, "Sheet")
    new = isk.locator("#sheet details", has_text="Add to Quests")
    new.get_by_text("Add to Quests").click()
    new.get_by_label("Name").fill(NAME)
    new.get_by_label("Rank").select_option(label="Heavy")
    new.get_by_label("Shared with the table").check()
    press(new, "Add")

    press(maren.locator("#sheet"), f"Mark {NAME}")
    row = isk.locator("#sheet .progress", has_text=NAME)
    expect(row).to_contain_text("2/10")
    row.locator("summary").press("Enter")
    press(row, f"Add one to {NAME}")
    row.get_by_label("Rank").select_option(label="Crushing")
    press(row, "Save")
    expect(maren.locator("#sheet [data-key=progress-quests]")).to_contain_text("2¼/10 · Crushing")
    with Audit() as audit:
        audit(row.get_by_label("Rank"), "a progress track being edited")
        audit(gm.locator(".underway", has_text="2¼/10"), "a party with progress tracks")
    assert gm.locator(".member", has_text=NAME).evaluate("e => e.scrollWidth <= e.clientWidth")

    paper = isk.context.new_page()
    paper.goto(server.url + isk.get_by_role("link", name="Print this sheet").get_attribute("href"))
    assert paper.locator(".ticks i").first.bounding_box()["width"] > 12

    press(row, f"Remove {NAME}")
    expect(maren.locator("#sheet")).not_to_contain_text(NAME)
    expect(gm.locator(".underway")).to_have_count(0)
