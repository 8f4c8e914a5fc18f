"""Real dice, a missing phone or a new one shut nobody out."""

import re

from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.sheets import editing
from tests.browser.table import (
    assert_equals_fresh_load,
    create_account,
    flip,
    latest,
    open_move,
    press,
    roll,
    sheet_of,
    sit,
    tab,
    take_seat,
    tool,
)


def tap_faces(page, *faces):
    for number, face in enumerate(faces, start=1):
        page.get_by_role("group", name=f"Die {number}").get_by_role("radio").nth(face - 1).click()


def test_real_dice_for_a_roll_and_a_twist(server, laptop, phone):
    gm, chef, waiter = sit(server, laptop, phone, "staff", "Chef", "Waiter")
    flip(gm, "Real dice")
    flip(gm, "Approve each offer")
    move = open_move(chef, "Cook")
    move.get_by_label("I roll real dice").check()
    press(move, "Roll")
    tap_faces(chef, 2, 3)
    tab(waiter, "Table")
    waiter.locator("#turn").get_by_label("I roll real dice").check()
    press(waiter, "Twist Fate")
    tap_faces(waiter, 6)
    press(chef, "Swap the 2 for the 6")
    expect(latest(gm).locator(".total")).to_have_text("11")
    expect(latest(gm).get_by_text("real dice")).to_have_count(2)
    expect(open_move(chef, "Sneak").get_by_label("I roll real dice")).to_be_checked()


def test_someone_with_no_phone_is_played_for(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    server.load_dice(6, 6, 5, 5)
    dialog = sheet_of(gm, "Fighter")
    press(dialog, "Make a move for Fighter")
    dialog.get_by_text("Sneak Past").click()
    press(dialog, "Roll")
    expect(latest(thief)).to_contain_text("Made for Fighter by Sample GM (GM)")

    editing(sheet_of(gm, "Fighter")).get_by_label("Played by").select_option(label="Thief")
    press(thief.locator("#switcher"), "Fighter")
    expect(thief.locator("#status")).to_contain_text("Fighter")
    roll(thief, "Sneak Past")
    expect(thief.locator("#feed h3")).to_have_text(["Fighter · Sneak Past"] * 2)
    assert_equals_fresh_load(gm, thief)


def test_a_full_sheet_prints_on_one_page_with_its_moves_overleaf(server, laptop, phone):
    for game, name in (("dungeon", "Wizard"), ("staff", "Chef"), ("heroes", "Seer")):
        page = take_seat(laptop(), server.demo(game)["gm"])
        dialog = editing(sheet_of(page, name))
        with page.expect_response(re.compile("/field/")):
            dialog.get_by_label("Gear").fill("A coil of rope\n" * 200)
            dialog.get_by_label("Gear").blur()
        dialog.get_by_text("Done", exact=True).click()
        dialog.get_by_role("link", name="Print this sheet").click()
        expect(page.locator(".paper").first).to_contain_text("A coil of rope")
        expect(page.locator(".overleaf b").first).to_be_visible()
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
        page.emulate_media(media="print")
        for side in page.locator(".paper").all():
            assert side.evaluate("side => side.scrollHeight <= side.clientHeight")


def test_a_seat_moves_and_a_player_is_removed(server, laptop, phone):
    gm, old = sit(server, laptop, phone, "dungeon", "Thief")
    dialog = tool(gm, "More", "People", "Move seat", "Show the code")
    new = take_seat(phone(), dialog.locator(".address").inner_text())
    expect(new.locator("#status")).to_contain_text("Thief")
    expect(old.get_by_role("heading", name="This browser has no seat here")).to_be_visible()
    press(gm, "Close")

    gm.on("dialog", lambda confirmation: confirmation.accept())
    tool(gm, "More", "People", "Remove")
    expect(new.get_by_role("heading", name="This browser has no seat here")).to_be_visible()
    press(gm, "Close")

    address = tool(gm, "Invite").locator(".address")
    earlier = address.inner_text()
    press(gm, "Renew the invitation")
    expect(address).not_to_have_text(earlier)
    invitation = address.inner_text()
    assert new.goto(earlier).status == 404
    press(gm, "Close")
    flip(gm, "Open to newcomers")
    new.goto(invitation)
    expect(new.get_by_text("closed to newcomers")).to_be_visible()


def test_the_tv_follows_the_table(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    tv = take_seat(
        laptop(), tool(gm, "More", "TV view", "Make its link").locator(".address").inner_text()
    )
    press(gm, "Close")
    server.load_dice(6, 5)
    roll(thief, "Sneak Past")
    expect(latest(tv)).to_contain_text("Success")
    assert latest(tv).locator(".die").first.evaluate("die => die.clientWidth") > 90
    expect(tv.locator("#party")).to_contain_text("Wizard")
    code = tool(gm, "Invite").locator(".code")
    expect(tv.locator(".code")).to_have_text(earlier := code.inner_text())
    press(gm, "Renew the invitation")
    expect(code).not_to_have_text(earlier)
    expect(tv.locator(".code")).to_have_text(code.inner_text())
    assert_equals_fresh_load(tv)


def test_a_turn_is_cued_and_the_app_can_be_installed(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    thief.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes; }")
    tab(thief, "Party")
    thief.get_by_label("Vibrate").check()
    thief.wait_for_function("() => window.buzzes === 1")
    tool(gm, "Ask for a move").get_by_label("Move").select_option(label="Sneak Past")
    press(gm, "Ask Thief")
    expect(thief).to_have_title("(1) The Sunken Keep")
    assert thief.evaluate("window.buzzes") == 2

    manifest = thief.request.get(thief.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    assert [thief.request.get(icon["src"]).status for icon in manifest["icons"]] == [200, 200]


def test_a_gm_invites_another_to_share_the_table(open_page, tmp_path):
    with Server(tmp_path) as fresh:
        founder, guest = (open_page(base_url=fresh.url) for _gm in range(2))
        founder.goto(re.search(r"/link/\S+", fresh.output)[0])
        create_account(founder, "sam")
        press(founder, "Sample table of Heroes")
        invitation = tool(founder, "More", "People", "To share this table").locator(".address")
        guest.goto(link := invitation.inner_text())
        create_account(guest, "kit")
        expect(guest.locator("#party")).to_contain_text("Brick")
        expect(founder.locator("#dialog")).to_contain_text("kit")
        assert guest.goto(link).status == 404
