"""Unsaved work in the workshop, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.rulebook.small_game import KEY, SMALL_GAME

SET_UP = f"""
for name in ("author", "other"):
    User.objects.create_superuser(name, password="open sesame")
from moves.creating import create_game
from moves.engine import rules
game = create_game(rules.Game.model_validate_json({SMALL_GAME.model_dump_json()!r}), None)
print(game.moves.get(key={KEY!r}).pk)
"""


@pytest.fixture(scope="module")
def address(server):
    pk = server.run("shell", "-v0", "-c", SET_UP).stdout.strip()
    return f"/admin/moves/move/{pk}/change/"


def sign_in(page, name):
    page.locator("[name=username]").fill(name)
    page.locator("[name=password]").fill("open sesame")
    page.keyboard.press("Enter")
    page.locator("#move_form").wait_for()
    page.wait_for_load_state()


def save(page):
    page.locator("[name=_continue]").click()


def test_a_draft_outlasts_a_reload_a_link_the_connection_and_the_sign_in(address, laptop):
    page = laptop()
    page.goto(address)
    sign_in(page, "author")
    options, status = page.locator("[data-of=options]"), page.locator(".draft [role=status]")
    count = options.count()
    page.locator("#id_trigger").fill("When you hum")
    page.locator("[data-add=options]").first.click()
    page.keyboard.type("It echoes")
    options.last.get_by_role("button", name="Move up").first.click()
    options.first.get_by_label("Remove").first.check()
    expect(status).to_have_text("Draft kept")

    def expect_the_draft():
        expect(status).to_contain_text("This is your unsaved work")
        expect(page.locator("#id_trigger")).to_have_value("When you hum")
        expect(options.nth(count - 1).locator("strong").first).to_have_text("It echoes")
        expect(options.first.get_by_label("Remove").first).to_be_checked()

    page.reload()
    expect_the_draft()
    page.locator("#site-name a").click()
    page.wait_for_url("/admin/")
    page.go_back()
    expect_the_draft()

    page.context.set_offline(True)
    save(page)
    expect(page.locator("#move_form [data-unsent=offline]")).to_be_focused()
    page.context.set_offline(False)
    page.context.clear_cookies()
    save(page)
    page.get_by_role("link", name="Sign in again").click()
    sign_in(page, "other")
    expect(page.locator("#id_trigger")).not_to_have_value("When you hum")
    expect(page.get_by_text("Unsaved draft of")).to_have_count(0)
    page.context.clear_cookies()
    page.reload()
    sign_in(page, "author")
    expect_the_draft()

    page.locator("[name=_continue]").dblclick()
    expect(page.locator(".messagelist .success")).to_have_count(1)
    page.wait_for_load_state()
    expect(options).to_have_count(count)
    assert page.evaluate("localStorage.length") == 0


def test_typing_over_a_restored_draft_sets_it_aside(address, laptop):
    page, words = laptop(), "When you hum a tune that nobody has heard for years"
    page.goto(address)
    sign_in(page, "author")
    status = page.locator(".draft [role=status]")
    page.locator("#id_trigger").fill(words)
    expect(status).to_have_text("Draft kept")
    page.reload()
    expect(status).to_contain_text("This is your unsaved work")
    page.locator("#id_trigger").fill("When you sing")
    page.get_by_role("button", name="Carry on with it").click()
    expect(page.locator("#id_trigger")).to_have_value(words)


def test_a_clash_is_settled_and_a_fault_is_found(address, laptop):
    page = laptop()
    page.goto(address)
    sign_in(page, "author")
    other = page.context.new_page()
    other.goto(address)
    page.locator("#id_how_to").fill("Whisper it.")
    other.locator("#id_how_to").fill("Shout it.")
    save(other)
    other.locator(".messagelist .success").wait_for()
    other.close()
    save(page)
    expect(page.locator("#id_how_to")).to_be_focused()
    with Audit() as audit:
        audit(page.locator(".clash"), "a clash in the workshop")
    page.get_by_role("button", name="Use the saved one").click()
    expect(page.locator("#id_how_to")).to_have_value("Shout it.")

    page.locator("#id_uses").evaluate("(field) => field.value = -1")
    save(page)
    expect(page.locator("#id_uses")).to_be_focused()
    page.locator(".errorlist.summary a").click()
    expect(page.locator("#id_uses")).to_be_focused()

    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Discard draft").click()
    expect(page.locator("#id_uses")).to_have_value("0")
    assert page.evaluate("localStorage.length") == 0
