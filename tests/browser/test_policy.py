"""Every kind of page works under the Content-Security-Policy that the server sends."""

from playwright.sync_api import expect

from tests.browser.table import latest, press, sit, tool

MAKE_ADMIN = "User.objects.create_superuser('warden', password='open sesame')"
ADD_INLINE_SCRIPT = """document.head.append(
    Object.assign(document.createElement("script"), {textContent: "window.ran = true"}))"""


def watched(open_one, violations):
    def open_watched(**options):
        page = open_one(**options)
        page.on("console", lambda say: "Content Security" in say.text and violations.append(say))
        return page

    return open_watched


def test_a_table_raises_no_violation_and_an_inline_script_does(server, laptop, phone):
    violations = []
    links = server.demo()
    name = links["seats"][0]["character"]
    gm, player = sit(
        server, watched(laptop, violations), watched(phone, violations), "dungeon", name
    )
    # The page that is being left may still open a socket of its own.
    table = gm.url
    gm.goto("about:blank")
    with gm.expect_websocket() as opened:
        gm.goto(table)
    opened.value.wait_for_event("framereceived")
    tool(gm, "Dice").get_by_role("button", name="d20", exact=True).click()
    expect(latest(player)).to_contain_text("d20")
    gm.reload()
    expect(tool(gm, "Invite").locator(".qr")).to_be_visible()
    assert violations == []

    with player.expect_console_message(lambda say: "Content Security" in say.text):
        player.evaluate(ADD_INLINE_SCRIPT)
    assert player.evaluate("window.ran") is None


def test_the_admin_site_raises_no_violation(server, laptop):
    server.run("shell", "-c", MAKE_ADMIN)
    violations = []
    page = watched(laptop, violations)()
    page.goto("/admin/moves/move/add/")
    page.get_by_label("Username").fill("warden")
    page.get_by_label("Password").fill("open sesame")
    press(page, "Log in")
    page.get_by_role("link", name="Dungeon", exact=True).click()
    page.locator("#id_name").fill("Vault a Wall")
    page.locator("[data-of=steps] [data-cell=stat] select").first.select_option(label="DEX")
    page.locator("#side-panel").get_by_role("button", name="Mixed").click()
    page.frame_locator("#side-panel iframe").get_by_role("button", name="Roll", exact=True).click()
    expect(page.frame_locator("#side-panel iframe").locator(".outcome")).to_contain_text("Mixed")

    page.goto("/admin/moves/game/bring/")
    page.get_by_label("Paste its moves").fill("LEAP\nWhen you leap, roll+Spry. On a 10+, you land.")
    page.get_by_label("Name of the new game").fill("Leapers")
    press(page, "Read it")
    expect(page.locator(".read-move")).to_be_visible()

    for path in ("", "moves/game/", "moves/game/1/change/", "moves/move/", "auth/user/"):
        assert page.goto(f"/admin/{path}").ok
    page.locator("#result_list").get_by_role("link", name="warden").click()
    press(page, "Make a link to reset the password")
    assert "/reset/" in page.get_by_label("Give them this link").input_value()
    assert violations == []


def test_an_action_past_a_limit_shows_its_reason(server, laptop, phone):
    (gm,) = sit(server, laptop, phone, "dungeon")
    dialog = tool(gm, "Dice")
    dialog.locator("[name=words]").evaluate("field => field.value = 'x'.repeat(4e6)")
    dialog.get_by_role("button", name="d20", exact=True).click()
    expect(gm.locator("#notice")).to_contain_text("the limit is 3 MB")
