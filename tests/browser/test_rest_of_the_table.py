"""NPCs, clocks, loose dice, secrets, notes, safety, and looking back on the night."""

from playwright.sync_api import expect

from tests.browser.notebook import add_clock, add_npc, open_page
from tests.browser.sheets import editing, track
from tests.browser.table import (
    assert_equals_fresh_load,
    change,
    in_step,
    latest,
    open_move,
    press,
    roll,
    sheet_of,
    sit,
    tab,
    tool,
)


def write(field, text):
    with field.page.expect_response(lambda response: response.request.method == "POST"):
        field.fill(text)
        field.blur()


def test_a_fight_with_an_npc_beside_a_clock(server, laptop, phone):
    gm, fighter = sit(server, laptop, phone, "dungeon", "Fighter")
    add_npc(gm, "Ogre")
    write(editing(open_page(gm, "Ogre")).get_by_label("Damage die"), "d12")
    press(gm, "Close")
    add_clock(gm, "The keep floods")
    press(gm, "+1: advance The keep floods")

    server.load_dice(5, 5, 7)
    move = open_move(fighter, "Trade Blows")
    move.get_by_label("Foe").select_option(label="Ogre")
    press(move, "Roll: Melee")
    press(fighter, "You hit as hard")
    expect(gm.locator("#npcs")).to_contain_text("Harm 10")
    expect(fighter.locator("#status")).to_contain_text("HP 5/10")
    expect(fighter.locator("#clocks .dial")).to_have_attribute("aria-label", "1 of 6")
    assert_equals_fresh_load(gm, fighter)


def test_the_free_roller_and_a_move_shown(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    press(thief, "Roll any dice")
    formula = thief.get_by_label("Dice formula")
    formula.fill("3d6 or so")
    formula.press("Enter")
    expect(thief.locator("#notice")).to_contain_text("isn't a dice formula")
    expect(formula).to_have_value("3d6 or so")
    server.load_dice(2, 6, 5)
    formula.fill("3d6kh2")
    formula.press("Enter")
    expect(latest(gm)).to_contain_text("3d6kh2 = 11")

    move = open_move(thief, "Sneak Past")
    move.get_by_text("How to use it").click()
    press(move, "Show it to the table")
    expect(gm.locator("#feed")).to_contain_text("Someone grows suspicious")
    expect(latest(gm).locator(".die")).to_have_count(0)


def test_no_secret_reaches_another_browser(server, laptop, phone):
    gm, thief, outsider = sit(server, laptop, phone, "dungeon", "Thief", "Cleric")
    received = []
    outsider.on("websocket", lambda socket: socket.on("framereceived", received.append))
    outsider.reload()

    add_npc(gm, "Abbot")
    write(editing(open_page(gm, "Abbot")).get_by_label("Secret notes"), "HUSH a vampire")
    press(gm, "Close")
    add_clock(gm, "HUSH moonrise", secret=True)
    server.load_dice(4, 4, 1, 1)
    roll(thief, "Spout Lore")
    gm.get_by_label("Answer generously").fill("HUSH under the altar")
    gm.get_by_label("Only Thief sees").check()
    press(gm.locator("#reminders"), "Done")
    expect(latest(thief)).to_contain_text("under the altar")

    move = open_move(thief, "Pull Strings")
    move.get_by_label("What do you want").fill("HUSH his keys")
    move.get_by_text("How to use it").click()
    move.get_by_label("In secret").check()
    in_step(gm, thief, outsider)
    before = len(received)
    press(move, "Roll: Deceive")
    expect(gm.locator("#feed")).to_contain_text("his keys")
    in_step(gm, thief, outsider)
    assert all('"html": ""' in frame for frame in received[before:] if '"html"' in frame)
    xp = outsider.locator(".member", has_text="Thief").locator(".pips")
    expect(xp).to_have_attribute("aria-label", "0")

    table = outsider.locator("#table").get_attribute("data-url")
    npc = outsider.locator("#npcs .opener").get_attribute("data-dialog")
    for path in (
        npc,
        *(table + p for p in ("", "snapshot/", "older/", "log/", "recap/1/download/")),
    ):
        received.append(outsider.request.get(path).text())
    assert "Abbot" in received[0] + received[1] + received[2]
    assert not [text for text in received if "HUSH" in text]

    change(gm, "Reveal it")
    expect(outsider.locator("#feed")).to_contain_text("his keys")
    expect(xp).to_have_attribute("aria-label", "1")
    assert_equals_fresh_load(gm, thief, outsider)


def test_two_people_write_the_notes_at_once(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    tab(thief, "Party")
    press(thief, "Table notes")
    mine = thief.locator("#dialog textarea")
    mine.fill("We owe the ferryman")
    theirs = tool(gm, "More", "Table notes").locator("textarea")
    write(theirs, "The abbot lies")
    in_step(gm, thief)
    expect(mine).to_be_focused()
    mine.blur()
    for notes in (mine, theirs):
        expect(notes).to_have_value("The abbot lies\nWe owe the ferryman")
    press(thief, "Close")
    other = sheet_of(thief, "Wizard")
    expect(other).to_contain_text("Failed archivist")
    expect(other.locator("input:visible, textarea")).to_have_count(0)


def test_a_pause_covers_every_screen(server, laptop, phone):
    gm, thief, cleric = sit(server, laptop, phone, "dungeon", "Thief", "Cleric")
    safety = tool(gm, "More", "Lines and veils")
    write(safety.get_by_label("Lines:"), "Spiders")
    tab(thief, "Pause")
    for page in (gm, thief, cleric):
        expect(page.get_by_text("Someone has asked for a pause")).to_be_visible()
    press(cleric, "We are ready")
    for page in (gm, thief, cleric):
        expect(page.locator("#pause-dialog")).to_be_hidden()
    tab(cleric, "Party")
    press(cleric, "Lines and veils")
    expect(cleric.get_by_label("Lines:")).to_have_value("Spiders")


def test_the_night_is_recapped_then_archived_then_deleted(server, laptop, phone):
    gm, thief, cleric = sit(server, laptop, phone, "dungeon", "Thief", "Cleric")
    server.load_dice(6, 6, 1, 1, 5, 5)
    roll(thief, "Sneak Past")
    roll(cleric, "Sneak Past")
    tool(gm, "More")
    gm.locator("#dialog summary", has_text="End the night").click()
    expect(gm.locator("#dialog")).to_contain_text("Cleric · Sneak Past: make a move")
    gm.get_by_role("button", name="Yes, end the night").click()
    expect(latest(thief)).to_contain_text("The night ends")
    roll(thief, "Pull Strings", "Roll: Deceive")

    tab(cleric, "Party")
    cleric.get_by_role("link", name="Whole log").click()
    expect(cleric.locator("h2")).to_contain_text(["Night 2", "Night 1"])
    cleric.get_by_label("Character").select_option(label="Thief")
    cleric.get_by_label("Move").select_option(label="Sneak Past")
    press(cleric, "Filter")
    expect(cleric.locator(".play h3")).to_have_text(["Thief · Sneak Past"])
    cleric.get_by_role("link", name="Recap").click()
    expect(cleric.locator("section", has_text="1 move, 50% of the night")).to_have_count(2)
    with cleric.expect_download() as download:
        cleric.get_by_role("link", name="Download").click()
    assert download.value.suggested_filename == "the-sunken-keep-1.md"
    assert "**Thief** tried *Sneak Past*. Success (14)." in download.value.path().read_text()

    tool(gm, "More", "Table settings", "Archive")
    expect(thief.get_by_text("This table is archived")).to_be_visible()
    tool(gm, "More", "Table settings").get_by_role("link", name="Delete the table").click()
    gm.get_by_label("to confirm").fill("The Sunken Keep")
    press(gm, "Delete for good")
    expect(thief.get_by_role("heading", name="This browser has no seat here")).to_be_visible()


def test_quick_taps_on_a_counter_all_count_and_are_told_as_one(server, laptop, phone):
    gm, fighter = sit(server, laptop, phone, "dungeon", "Fighter")
    tab(fighter, "Sheet")
    track(fighter, "HP")
    lower = fighter.get_by_role("button", name="Lower HP")
    lower.evaluate("button => { for (let tap = 0; tap < 6; tap++) button.click(); }")
    expect(fighter.locator("#status")).to_contain_text("HP 4/10")
    expect(gm.locator("#feed .play")).to_contain_text(["−6 HP (10 → 4)"])


def test_a_counters_tap_that_got_no_answer_counts_once_when_repeated(server, laptop, phone):
    gm, fighter = sit(server, laptop, phone, "dungeon", "Fighter")
    tab(fighter, "Sheet")
    track(fighter, "HP")
    fighter.route("**/count/", lambda route: (route.fetch(), route.abort()), times=1)
    press(fighter, "Lower HP")
    expect(fighter.locator("#notice")).to_contain_text("No answer")
    press(fighter, "Lower HP")
    expect(fighter.locator("#notice")).to_contain_text("had gone through")
    press(fighter, "Lower HP")
    expect(gm.locator("#feed")).to_contain_text("−2 HP (10 → 8)")
