"""Changing someone else's dice, choosing on two phones at once, and rolling against each other."""

from playwright.sync_api import expect

from tests.browser.table import assert_equals_fresh_load, latest, open_move, press, roll, sit, tab


def test_a_triple_twist_with_the_dms_approval(server, laptop, phone):
    gm, chef, *helpers = sit(server, laptop, phone, "staff", "Chef", "Waiter", "Porter", "Host")
    server.load_dice(1, 1, 3, 1, 4)
    roll(chef, "Cook")
    expect(latest(gm)).to_contain_text("Miss, if Chef keeps these dice")
    swaps = (
        "Swap the 1 for the 3 6 · Miss",
        "Swap neither 6 · Miss",
        "Swap the 1 for the 4 9 · Mixed",
    )
    for price, (helper, swap) in enumerate(zip(helpers, swaps, strict=True), start=1):
        tab(helper, "Table")
        press(helper, f"Twist Fate · {price} Stress")
        expect(chef.get_by_role("button", name="Keep the dice")).to_be_disabled()
        press(gm.locator("#inbox"), "Approve")
        chef.get_by_role("button", name=swap).first.click()
        expect(helper.locator("#status .pips").first).to_have_attribute("aria-label", f"{price}/9")
    press(chef, "Keep the dice")
    press(chef, "You strain yourself +1 Stress")
    for page in (gm, chef, *helpers):
        expect(latest(page)).to_contain_text("Mixed · It is coming along")
        expect(latest(page).locator(".roll .helped")).to_have_count(2)
    assert_equals_fresh_load(gm, chef, *helpers)


def test_with_approval_off_an_offer_goes_straight_through(server, laptop, phone):
    gm, chef, waiter = sit(server, laptop, phone, "staff", "Chef", "Waiter")
    press(gm, "More")
    press(gm, "Table settings")
    approval = gm.get_by_role("switch", name="Approve each offer")
    approval.click()
    expect(approval).not_to_be_checked()
    press(gm, "Close")
    server.load_dice(6, 1, 5)
    roll(chef, "Finesse")
    tab(waiter, "Table")
    press(waiter, "Twist Fate")
    press(chef, "Swap the 1 for the 5")
    gm.locator("#waiting summary", has_text="Keep these dice?").click()
    press(gm, "Keep the dice")
    expect(latest(waiter)).to_contain_text("Success · You do it superbly")
    expect(latest(waiter)).to_contain_text("The dice were kept for Chef by Sample GM (DM)")


def test_a_comfort_is_chosen_on_two_phones_at_once(server, laptop, phone):
    gm, host, chef = sit(server, laptop, phone, "staff", "Host", "Chef")
    server.load_dice(4, 5)
    roll(host, "Cater", "Roll: Comfort")
    press(host.locator("#turn"), "Chef")
    press(host, "Keep the dice")
    expect(latest(gm)).to_contain_text("Waiting for Host, Chef")
    tab(chef, "Table")
    chef.get_by_label("You breathe again").check()
    press(host, "You learn something")
    expect(latest(chef)).to_contain_text("Waiting for Chef")
    chef.get_by_label("You learn something").check()
    press(chef, "Confirm")
    for told in ("Chef: You breathe again", "Chef: +1 XP"):
        expect(latest(host)).to_contain_text(told)
    expect(host.locator("#status .pips").last).to_have_attribute("aria-label", "1")
    assert_equals_fresh_load(gm, host, chef)


def test_an_opposed_roll_shows_both_sides_on_one_card(server, laptop, phone):
    gm, waiter, porter = sit(server, laptop, phone, "staff", "Waiter", "Porter")
    server.load_dice(3, 3, 2, 1)
    sneak = open_move(waiter, "Sneak")
    sneak.get_by_text("Against another").click()
    sneak.get_by_label("Opponent").select_option(label="Porter")
    press(sneak, "Challenge")
    expect(latest(gm).locator(".die")).to_have_count(0)
    tab(porter, "Table")
    press(porter.locator("#turn"), "Hunt")
    expect(latest(gm)).to_contain_text("Waiter leads by 4")
    press(waiter, "Keep the dice")
    press(porter, "Keep the dice")
    expect(latest(gm)).to_contain_text("Waiter wins by 4 · serious")
    expect(latest(gm).locator(".total")).to_have_text(["8", "4"])
    assert_equals_fresh_load(gm, waiter, porter)


def test_the_dm_flags_an_ill_suited_roll_and_suggests_another(server, laptop, phone):
    gm, host = sit(server, laptop, phone, "staff", "Host")
    press(host, "Which action?")
    expect(host.locator("#dialog")).to_contain_text("methodical: Study")
    press(host, "Close")
    server.load_dice(6, 6)
    roll(host, "Sneak")
    press(latest(gm), "Change this play")
    press(gm, "Flag as ill-suited")
    expect(latest(host)).to_contain_text("even a success may bring trouble")
    expect(gm.locator("#reminders")).to_contain_text("add some trouble")
    press(latest(gm), "Change this play")
    gm.get_by_label("Another action").select_option(label="Boss")
    press(gm, "Suggest")
    expect(host.locator("#turn summary", has_text="The DM suggests Boss")).to_be_visible()
    expect(latest(host).locator(".total")).to_have_text("12")


def test_a_powered_team_up_rerolls_one_die(server, laptop, phone):
    gm, brick, spark = sit(server, laptop, phone, "heroes", "Brick", "Spark")
    server.load_dice(2, 6, 3, 1)
    roll(brick, "Aggression")
    tab(spark, "Table")
    spark.locator("#turn").get_by_label("Flame").check()
    press(spark, "Team Up: Disrupt")
    expect(gm.locator("#inbox")).to_contain_text("Disrupt")
    press(gm.locator("#inbox"), "Approve")
    press(spark, "One die")
    press(spark, "Reroll the 6")
    press(brick, "Keep the dice")
    card = latest(gm)
    expect(card).to_contain_text("Miss · The fight turns against you")
    expect(card).to_contain_text("POWERED · Flame")
    faces = "dice => dice.map(die => parseInt(die.ariaLabel))"
    assert card.locator(".roll .die").evaluate_all(faces) == [2, 1, 3]
    assert card.locator(".earlier .die").evaluate_all(faces) == [2, 6, 3]
    assert_equals_fresh_load(gm, brick, spark)
