"""The panel beside the move editor, in Chromium."""

from playwright.sync_api import expect

from tests.browser.editor import add_effect, cell

MAKE_WRITER = "User.objects.create_superuser('writer', password='open sesame')"
STRICT = {"content-security-policy": "default-src 'self'"}


def with_strict_policy(route):
    if route.request.resource_type == "document" and route.request.method == "GET":
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | STRICT)
    else:
        route.continue_()


def test_an_unsaved_move_is_read_back_and_tried(server, laptop):
    server.run("shell", "-c", MAKE_WRITER)
    page, blocked = laptop(), []
    page.goto("/admin/moves/move/add/")
    page.get_by_label("Username").fill("writer")
    page.get_by_label("Password").fill("open sesame")
    page.get_by_role("button", name="Log in").click()
    page.route("**/*", with_strict_policy)
    page.on("console", lambda line: "Content Security" in line.text and blocked.append(line.text))
    page.get_by_role("link", name="Dungeon", exact=True).click()
    panel, phone = page.locator("#side-panel"), page.frame_locator("#side-panel iframe")
    panel.get_by_text("Name: This field is required.").wait_for()

    page.locator("#id_name").fill("Vault a Wall")
    cell(page.locator("[data-of=steps]"), "stat").select_option(label="DEX")
    mixed = page.locator("[data-of=outcomes]").nth(1)
    mixed.locator("[data-cell=text] textarea").first.fill("You land badly.")
    step = add_effect(mixed, "Ask for words")
    step.locator("[data-cell=who] select").select_option("gm")
    step.locator("[data-cell=required] input").check()
    step.locator("[data-cell=text] :is(input, textarea)").fill("What breaks?")
    expect(panel).to_contain_text("must answer “What breaks?”")
    expect(panel.get_by_role("row", name="Success")).to_contain_text("5/18")
    panel.get_by_role("slider").fill("2")
    expect(panel.get_by_role("row", name="Success")).to_contain_text("5/12")

    panel.get_by_role("button", name="Mixed").click()
    phone.get_by_role("button", name="Roll", exact=True).click()
    expect(phone.locator(".outcome")).to_contain_text("Mixed · You land badly.")
    phone.get_by_label("What breaks?").fill("A strap")
    phone.get_by_role("button", name="Done").click()
    expect(phone.locator(".play")).to_contain_text("A strap")
    expect(phone.get_by_text("Played to its end.")).to_be_visible()
    assert not blocked
