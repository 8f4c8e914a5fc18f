"""The pages round a table: accounts, joining, errors, and the GM's workshop."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility.audit import Audit
from tests.browser.server import Server
from tests.browser.table import create_account, press, tool, use_basic_dungeon

PASTE = """PICK A POCKET
When you lift a purse in a crowd, roll+Sly.
On a 10+, it is yours. On a 7–9, choose one:
• It is lighter than it looked
• You are seen; mark 1 Heat
"""
MAKE_GM = """
from campaigns.accounts import let_run_tables
let_run_tables(User.objects.create_user('tinker', password='open sesame'))
"""
# A healthy server can't be made to send these.
RENDER_ERRORS = """
import json
from django.template.loader import render_to_string
words = {"notice": "The database is away.", "reason": "That is too long."}
names = ("400", "403", "403_csrf", "500", "503", "refused")
print(json.dumps({name: render_to_string(f"{name}.html", words) for name in names}))
"""


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def heading(page, name):
    return page.get_by_role("heading", name=name)


@pytest.fixture
def empty_site(tmp_path):
    with Server(tmp_path, TABLETOP_OPEN_SIGN_UP="1") as site:
        yield site


def test_accounts_tables_and_joining(empty_site, laptop, phone):
    gm, guest = laptop(base_url=empty_site.url), phone(base_url=empty_site.url)
    with Audit() as audit:
        guest.goto("/?code=NOSUCH")
        audit(guest.get_by_text("No table has that code"), "home, with a wrong code")
        gm.goto(re.search(r"/link/\S+", empty_site.output)[0])
        audit(heading(gm, "Become the first GM"), "first GM")
        create_account(gm, "sam")
        follow(gm, "New table")
        audit(heading(gm, "New table"), "new table")
        gm.get_by_label("Name of the table").fill("The Sunken Keep")
        press(gm, "Create table")

        guest.goto(tool(gm, "Invite").locator(".address").inner_text())
        press(gm, "Close")
        audit(guest.get_by_label("Your name"), "joining")
        guest.get_by_label("Your name").fill("Ana")
        press(guest, "Join")
        follow(guest, "Free form")
        audit(guest.get_by_label("Character's name"), "the free form for a character")
        guest.get_by_label("Character's name").fill("Wren")
        press(guest, "Create character")
        audit(guest.locator(".errors:focus"), "a character that is refused")
        follow(guest, "To the table")
        audit(guest.get_by_text("no character yet"), "a seat with no character")

        invitation = tool(gm, "More", "People", "To share this table").locator(".address")
        audit(invitation, "dialog People")
        for name, address in {
            "invited GM": invitation.inner_text(),
            "taking a seat": empty_site.demo()["seats"][0]["link"],
            "sign-up": "/sign-up/",
            "sign-in": "/sign-in/",
        }.items():
            assert guest.goto(address).ok
            audit(guest.locator("main"), name)
        for name, address in {
            "deleting a table": gm.locator("#table").get_attribute("data-url") + "delete/",
            "GM's home": "/",
            "importing a table": "/tables/import/",
            "password": "/password/",
            "password changed": "/password/changed/",
            "admin's workshop": "/admin/",
            "accounts": "/admin/auth/user/",
        }.items():
            assert gm.goto(address).ok
            audit(gm.locator("main"), name)
        gm.locator("#result_list").get_by_role("link", name="sam", exact=True).click()
        audit(gm.get_by_role("button", name="Make a link"), "an account")
        press(gm, "Make a link to reset the password")
        audit(gm.get_by_label("Give them this link"), "a link to reset a password")


def test_error_pages(server, phone):
    page = phone()
    pages = json.loads(server.run("shell", "-v0", "-c", RENDER_ERRORS).stdout)

    def serve(route):
        route.fulfill(body=pages[route.request.url.rpartition("/")[2]], content_type="text/html")

    page.route("**/error/*", serve)
    with Audit() as audit:
        assert page.goto("/nowhere/").status == 404
        audit(heading(page, "Nothing here"), "error 404")
        for name in pages:
            page.goto(f"/error/{name}")
            audit(page.locator("h1"), f"error {name}")


def test_the_workshop(server, laptop):
    server.run("shell", "-c", MAKE_GM)
    use_basic_dungeon(server)
    page = laptop()
    preview = page.frame_locator("#side-panel iframe")
    with Audit() as audit:
        page.goto("/admin/")
        audit(page.get_by_label("Username"), "workshop sign-in")
        page.get_by_label("Username").fill("tinker")
        page.get_by_label("Password").fill("open sesame")
        press(page, "Log in")
        page.get_by_role("link", name="Dungeon", exact=True).click()
        follow(page, "Sneak Past")
        audit(preview.get_by_role("button", name="Roll"), "workshop move, to read")
        follow(page, "Make my own copy")
        audit(page.get_by_label("Name of your copy"), "workshop copying")
        page.get_by_label("Name of your copy").fill("Deeper")
        press(page, "Make my own copy")
        page.locator("#id_name").fill("Slip By")
        press(page, "Save and continue editing")
        page.locator("[data-of=outcomes] > details > summary").first.click()
        page.locator("#side-panel").get_by_role("button", name="Mixed").click()
        expect(preview.locator("[inert]")).to_have_count(0)
        preview.get_by_role("button", name="Roll", exact=True).press("Enter")
        expect(preview.locator(".pane")).to_be_focused()
        audit(preview.locator(".outcome"), "workshop move, tried")

        follow(page, "Deeper")
        follow(page, "Tracks")
        page.locator("[data-of=tracks] > details > summary").first.click()
        audit(page.get_by_role("link", name="Back to the game"), "workshop game's tracks")
        follow(page, "Back to the game")
        expect(page.get_by_role("link", name="Reorder moves")).to_be_visible()
        game = page.url
        page.goto(f"/admin/moves/move/add/?game={game.split('/')[-3]}")
        press(page, "Add option")
        press(page, "Save and continue editing")
        audit(page.get_by_text("Before this can be saved"), "workshop move, refused")
        for link in ("Reorder moves", "History", "Delete"):
            page.goto(game)
            page.locator("#content").get_by_role("link", name=link).click()
            page.wait_for_url(lambda url: url != game)
            audit(page.locator("h1"), f"workshop {link}")
        for name in ("", "moves/game/", "moves/move/", "moves/move/add/", "moves/revision/"):
            assert page.goto(f"/admin/{name}").ok
            audit(page.locator("main"), f"workshop at {name}")
        page.locator("#result_list tbody a").first.click()
        audit(page.locator(".changes"), "workshop revision")

        page.goto("/admin/moves/game/bring/")
        audit(page.get_by_label("Paste its moves"), "workshop bringing")
        page.get_by_label("Paste its moves").fill(PASTE)
        page.get_by_label("Name of the new game").fill("Cutpurses")
        press(page, "Read it")
        page.get_by_text("Correct the text").click()
        audit(page.locator(".read-move"), "workshop review")
