"""Three phones and a GM play a score, from the engagement roll to the end of downtime."""

from playwright.sync_api import expect

from tests.browser.table import (
    assert_equals_fresh_load,
    latest,
    open_move,
    press,
    sheet_of,
    sit,
    tab,
    tool,
)

CREW = "The Mudlarks"


def gm_move(gm, name):
    move = tool(gm, "More").locator(".move", has=gm.get_by_text(name, exact=True))
    move.locator("> summary").click()
    move.locator("form").wait_for()
    return move


def prompt(page, words):
    return page.locator(".prompt", has_text=words)


def go(form):
    form.locator("[data-key=go]").click()


def engage(server, gm, wick):
    form = gm_move(gm, "Engagement")
    form.get_by_label("The plan, and its detail").fill("By stealth, entering at the coal chute")
    form.get_by_label("The plan is bold").check()
    server.load_dice(2, 5)
    go(form)
    expect(latest(wick)).to_contain_text("You begin in a risky position.")
    press(prompt(wick, "How much do you carry?"), "Light")
    expect(latest(gm)).to_contain_text("Light")


def act(gm, player, deed, action):
    """Up to the moment before the dice."""
    form = open_move(player, "Action")
    form.get_by_label("What do you do").fill(deed)
    form.get_by_role("radio", name=action).check()
    go(form)
    press(gm, "Set the stakes")
    return prompt(player, "Risky position")


def crack_the_safe(server, gm, wick, odile):
    weighing = act(gm, wick, "I work the dial", "Finesse")
    weighing.get_by_label("Push for a die").check()
    tab(odile, "Table")
    press(prompt(odile, "Wick"), "Assist")
    expect(weighing).to_contain_text("Roll 4, and read the highest.")
    server.load_dice(1, 6, 3, 2)
    press(weighing, "Roll")
    expect(latest(odile)).to_contain_text("Success")


def hold_the_door(server, gm, marrow):
    weighing = act(gm, marrow, "I hold the stairs", "Skirmish")
    server.load_dice(2, 3)
    press(weighing, "Roll")
    card = gm.locator("#reminders .consequences")
    card.get_by_label("Name the consequence").fill("Cracked ribs")
    card.get_by_text("How it can be resisted").click()
    card.get_by_role("radio", name="Prowess").check()
    card.get_by_role("button", name="Severe").click()
    server.load_dice(3, 2, 1)
    press(marrow.locator(".prompt"), "Resist")
    expect(latest(gm)).to_contain_text("+3 Stress")
    press(marrow.locator(".prompt"), "Take it")
    expect(gm.locator("#party")).to_contain_text("Cracked ribs 2")
    press(card, "Said it aloud")


def end_the_score(server, gm, wick):
    form = gm_move(gm, "End the Score")
    press(form, "A fair haul")
    press(prompt(gm, "Whom did they hit?"), "Tier 2")
    press(prompt(gm, "Does a boss get a cut?"), "They pay their tithe")
    press(prompt(gm, "Was a faction hurt"), "Change their standing")
    press(gm, "The Highwater Banks")
    press(gm, "They hurt it badly")
    press(prompt(gm, "How much noise"), "The whole street woke")
    worse = prompt(gm, "make it worse")
    worse.get_by_label("The mark has powerful friends").check()
    server.load_dice(6, 2)
    press(worse, "Confirm")
    expect(latest(wick)).to_contain_text("Hired Trouble · A Few Questions")
    press(prompt(gm, "Entanglements at heat 4–5"), "A Few Questions")
    press(prompt(gm, "The Watch picks up"), "Buy them out")
    for line in ("+6 Crew coin", "+4 Rep", "+4 Heat", "−2 Crew coin", "−1 Crew coin (8 → 7)"):
        expect(latest(wick)).to_contain_text(line)


def indulge(server, wick):
    form = open_move(wick, "Indulge Your Vice")
    server.load_dice(5)
    go(form)
    press(prompt(wick, "You go too far"), "You tell the whole room")
    expect(latest(wick)).to_contain_text("−2 Stress (2 → 0)")
    expect(latest(wick)).to_contain_text("+2 Heat (5 → 7)")


def recover(server, marrow):
    press(open_move(marrow, "Recover"), "Roll: A healer")
    server.load_dice(6, 1)
    marrow.get_by_role("button", name="Quality 2").click()
    press(marrow, "Spend Coin")
    expect(latest(marrow)).to_contain_text("Critical")
    press(marrow, "Keep")
    expect(latest(marrow)).to_contain_text("+5 Healing")


def work(server, odile):
    """Two free activities, and a third for rep."""
    form = open_move(odile, "Reduce Heat")
    form.get_by_role("radio", name="Consort").check()
    server.load_dice(6, 2)
    go(form)
    press(odile, "Keep")
    expect(latest(odile)).to_contain_text("−3 Heat (7 → 4)")

    press(open_move(odile, "Train"), "Resolve")
    expect(latest(odile)).to_contain_text("+1 Resolve XP")

    form = open_move(odile, "Work on a Project")
    form.get_by_role("radio", name="Sway").check()
    go(form)
    naming = prompt(odile, "what is the new one called?")
    naming.get_by_role("textbox").fill("A friend at the bank")
    naming.get_by_role("textbox").press("Enter")
    press(odile, "6 segments")
    press(odile, "Mine alone")
    server.load_dice(4, 1)
    press(prompt(odile, "no free activity left"), "−1 Rep")
    press(odile, "Keep")
    expect(latest(odile)).to_contain_text("It comes along.")


def test_a_score_is_played_through_to_downtime(server, laptop, phone):
    everyone = gm, wick, marrow, odile = sit(
        server, laptop, phone, "crew", "Wick", "Marrow", "Odile"
    )
    for player in (wick, marrow, odile):
        tab(player, "Table")
    engage(server, gm, wick)
    crack_the_safe(server, gm, wick, odile)
    hold_the_door(server, gm, marrow)
    end_the_score(server, gm, wick)
    assert_equals_fresh_load(*everyone)

    indulge(server, wick)
    recover(server, marrow)
    expect(gm.locator("#party")).to_contain_text("Cracked ribs 1")
    work(server, odile)
    go(gm_move(gm, "End Downtime"))
    expect(latest(marrow)).to_contain_text("The factions have been busy")

    tab(wick, "Party")
    sheet = sheet_of(wick, CREW)
    expect(sheet).to_contain_text("The Highwater Banks")
    assert_equals_fresh_load(*everyone)
