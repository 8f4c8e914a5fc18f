"""What the GM's screen keeps in sight, and what it says of a new table."""

from playwright.sync_api import expect

from tests.browser.making import asked, join
from tests.browser.notebook import new_page
from tests.browser.table import in_step, latest, press, roll, take_seat, tool

SMALL_LAPTOP = {"width": 1280, "height": 800}


def seated(server, laptop, phone):
    links = server.demo("dungeon", prepared=True)
    thief = next(seat["link"] for seat in links["seats"] if seat["character"] == "Thief")
    return take_seat(laptop(viewport=SMALL_LAPTOP), links["gm"]), take_seat(phone(), thief)


def miss(server, gm, thief):
    waiting = gm.locator("#reminders > .part")
    before = waiting.count()
    server.load_dice(1, 1)
    roll(thief, "Sneak Past")
    expect(waiting).to_have_count(before + 1)
    in_step(gm, thief)


def test_the_newest_miss_is_in_sight_unless_the_gm_is_busy_with_another(server, laptop, phone):
    gm, thief = seated(server, laptop, phone)
    cards = gm.locator("#reminders .consequences")
    for _each in range(3):
        miss(server, gm, thief)
    expect(gm.locator("#pane-inbox [data-count]")).to_have_text("3")
    expect(cards.first).to_be_in_viewport(ratio=1)

    server.load_dice(4)
    cards.first.get_by_role("button", name="strikes").first.click()
    expect(cards.first.locator(".so-far li").last).to_contain_text("HP")
    expect(cards.first.locator(".so-far li").last).to_be_in_viewport()
    press(cards.first, "Take back")
    expect(cards.first.locator(".so-far")).not_to_contain_text("HP")
    expect(latest(thief).locator(".struck").first).to_be_attached()
    cards.first.get_by_text("Harm", exact=True).click()
    expect(cards.first.get_by_role("button", name="Tell the table")).to_be_in_viewport(ratio=1)

    miss(server, gm, thief)
    expect(cards.last.get_by_role("button", name="d6").last).to_be_in_viewport()
    toast, bar = (gm.locator(each).bounding_box() for each in ("#toast", ".bar"))
    assert toast["y"] > bar["y"] + bar["height"]
    miss(server, gm, thief)
    expect(cards.first.locator("h3")).to_be_in_viewport()

    # A new night shares the spotlight afresh.
    tool(gm, "More").locator("summary", has_text="End the night").click()
    with gm.expect_response("**/spotlight/"):
        press(gm, "Yes, end the night")


def test_first_steps_are_ticked_when_they_are_done(server, laptop, phone):
    gm = take_seat(laptop(), server.demo("dungeon")["gm"])
    steps = gm.locator(".first-steps")
    expect(steps).to_contain_text("hidden until you show them")
    new_page(gm, "Place", "The ferry")
    expect(steps).to_contain_text("Begun.")

    invitation = tool(gm, "Invite").locator(".address").first.inner_text()
    press(gm, "Close")
    asked(join(phone(), invitation, "Ann"), "Who will you be?")
    expect(gm.locator("#newcomers .when-here")).to_be_visible()
    expect(steps).to_contain_text("Begun.")

    press(steps, "Get the link")
    dialog = gm.locator("#dialog")
    press(dialog, "Make")
    link = dialog.locator(".address").first.inner_text()
    press(gm, "Close")
    expect(steps.get_by_text("Open the link on the TV.")).to_be_visible()
    expect(steps.get_by_text("It is showing the table.")).to_be_hidden()
    take_seat(laptop(), link)
    expect(steps.get_by_text("It is showing the table.")).to_be_visible()


def test_a_miss_that_is_half_in_sight_shows_whose_it_is(server, laptop, phone):
    gm, thief = seated(server, laptop, phone)
    for _miss in range(2):
        miss(server, gm, thief)
    misses = gm.locator("#reminders .card.consequences")
    expect(misses).to_have_count(2)
    heading, footer = (misses.last.locator(each).bounding_box() for each in (".whose", ".telling"))
    assert footer["y"] >= heading["y"] + heading["height"]
