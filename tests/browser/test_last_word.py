"""Nothing that the table taps is permanent, and no ruling is refused."""

from playwright.sync_api import expect

from tests.browser.table import (
    assert_equals_fresh_load,
    change,
    flip,
    latest,
    open_move,
    press,
    roll,
    sit,
    tab,
    tool,
)


def test_the_gm_amends_and_undoes_and_a_player_takes_back(server, laptop, phone):
    gm, fighter = sit(server, laptop, phone, "dungeon", "Fighter")
    server.load_dice(3, 3)
    roll(fighter, "Pull Strings", "Roll: Persuade")
    xp = fighter.locator("#status .pips")
    expect(xp).to_have_attribute("aria-label", "1")
    expect(fighter.get_by_role("button", name="Take back")).to_have_count(0)

    change(gm, "+1")
    expect(latest(fighter)).to_contain_text("Mixed")
    expect(xp).to_have_attribute("aria-label", "0")
    change(gm, "Miss")
    expect(xp).to_have_attribute("aria-label", "1")
    change(gm, "Undo")
    expect(xp).to_have_attribute("aria-label", "0")
    expect(latest(fighter).locator("h3")).to_have_css("text-decoration-line", "line-through")
    expect(gm.locator("#reminders .part")).to_have_count(0)

    server.load_dice(3, 3)
    roll(fighter, "Defy Danger")
    press(gm.locator("#inbox"), "Force")
    press(fighter, "It takes a lot")
    press(fighter, "Angry")
    expect(fighter.locator("#status")).to_contain_text("Angry")
    press(fighter, "Take back")
    expect(fighter.locator("#status")).not_to_contain_text("Angry")
    gm.locator("#waiting summary", has_text="Answer for them").click()
    gm.get_by_text("We ruled something else").click()
    gm.get_by_label("What was ruled").fill("he drops the torch")
    press(gm, "Move on")
    expect(latest(fighter)).to_contain_text("The GM ruled something else he drops the torch")
    assert_equals_fresh_load(gm, fighter)


def test_a_roll_is_reopened_for_late_help(server, laptop, phone):
    gm, chef, waiter = sit(server, laptop, phone, "staff", "Chef", "Waiter")
    server.load_dice(1, 4, 6)
    roll(chef, "Cook")
    press(chef, "Keep the dice")
    press(chef, "You strain")
    stress = chef.locator("#status .pips").first
    expect(stress).to_have_attribute("aria-label", "3/9")
    change(gm, "Reopen for help")
    expect(stress).to_have_attribute("aria-label", "0/9")
    tab(waiter, "Table")
    press(waiter, "Twist Fate")
    press(gm.locator("#inbox"), "Approve")
    press(chef, "Swap the 1")
    press(chef, "Keep the dice")
    press(chef, "It is hearty")
    expect(gm.locator("#holdings")).to_contain_text("Meal")
    assert_equals_fresh_load(gm, chef, waiter)


def test_the_gm_asks_grants_and_ends_the_scene(server, laptop, phone):
    gm, thief, cleric = sit(server, laptop, phone, "dungeon", "Thief", "Cleric")
    grant = tool(gm, "More", "Grant")
    grant.get_by_label("Thief").check()
    grant.get_by_label("Name").fill("Fog")
    grant.get_by_label("Applies").select_option("always")
    grant.get_by_label("Lasts").select_option("scene")
    press(grant, "Grant it")
    expect(thief.locator("#status")).to_contain_text("Fog")

    request = tool(gm, "Ask for a move")
    request.get_by_label("Move").select_option(label="Sneak Past")
    press(request, "Ask everyone")
    expect(cleric).to_have_title("(1) The Sunken Keep")
    server.load_dice(4, 3)
    tab(thief, "Table")
    press(thief.locator("#turn"), "Roll")
    expect(latest(gm)).to_contain_text("Fog +1")
    expect(latest(gm).locator(".total")).to_have_text("10")
    expect(thief).to_have_title("The Sunken Keep")

    tool(gm, "More", "End scene")
    expect(thief.locator("#status")).not_to_contain_text("Fog")
    assert_equals_fresh_load(gm, thief, cleric)


def test_a_player_enters_a_spoken_ruling(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    press(open_move(thief, "Unearth Secrets"), "Roll")
    expect(latest(thief)).to_contain_text("Waiting for the GM")
    expect(thief.get_by_text("rule aloud")).to_have_count(0)
    flip(gm, "Players enter spoken rulings")
    thief.get_by_text("Did the GM rule aloud?").click()
    press(thief, "Nothing to find")
    expect(latest(gm)).to_contain_text("GM: Nothing to find by Thief")
    expect(gm.locator("#inbox .part")).to_have_count(0)
