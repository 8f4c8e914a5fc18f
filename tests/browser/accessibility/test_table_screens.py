"""Every state of a table's screens, on a phone, on the dashboard and on the TV."""

from tests.browser.accessibility.audit import AT_REST, Audit
from tests.browser.notebook import add_clock, add_npc, open_page
from tests.browser.sheets import editing, mark
from tests.browser.table import (
    change,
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

# Moves open one at a time only because they share a name.
UNFOLD = """(scope) => scope.querySelectorAll("details:not([open])").forEach((fold) => {
  fold.removeAttribute("name");
  fold.open = true;
})"""


def unfolded(scope):
    """Open every fold, and then those that they load."""
    scope.page.wait_for_function(AT_REST)
    while scope.locator("details:not([open])").count():
        scope.evaluate(UNFOLD)
        scope.page.wait_for_function(AT_REST)
    return scope


def every_move(audit, page, game):
    tab(page, "Moves")
    audit(unfolded(page.locator("#pane-moves")), f"{game} every move")
    page.reload()


def test_dungeons_moves_and_prompts(server, laptop, phone):
    gm, wizard = sit(server, laptop, phone, "dungeon", "Wizard")
    inbox, turn = gm.locator("#inbox"), wizard.locator("#turn")
    with Audit() as audit:
        audit(gm.get_by_text("Your table is ready"), "empty dashboard")
        audit(wizard.locator("#moves"), "moves")
        every_move(audit, wizard, "dungeon")
        flip(gm, "Players enter spoken rulings")

        spell = open_move(wizard, "Cast a Spell")
        spell.get_by_label("What does the spell do?").fill("A wall of fire across the bridge")
        spell.get_by_role("radio", name="2 ").check()
        audit(spell, "a move's form")
        press(spell, "Roll")
        wizard.get_by_text("rule aloud").click()
        audit(wizard.locator("#pane-table .segments"), "a spoken ruling")
        inbox.locator(".segments").wait_for()
        audit(unfolded(inbox), "a number to rule")
        server.load_dice(6, 4, 2, 1, 1, 5, 5, 4, 4)
        press(inbox, "2 approve")
        audit(turn.get_by_text("It twists"), "one option to pick")
        press(turn, "It twists")
        inbox.get_by_label("The twist").wait_for()

        roll(wizard, "Pull Strings", "Roll: Threaten")
        roll(wizard, "Spout Lore")
        roll(wizard, "Defy Danger")
        press(inbox, "Force")
        audit(gm.locator("#waiting summary"), "busy dashboard")
        press(turn, "It takes a lot")
        audit(turn.get_by_text("Take back"), "a Condition to pick")
        ritual = open_move(wizard, "Perform a Ritual")
        ritual.get_by_label("What should the ritual do?").fill("Drain the moat")
        press(ritual, "Ask the GM")
        press(inbox, "2")
        inbox.get_by_label("It takes time").check()
        audit(unfolded(gm.locator("#pane-inbox")), "several to pick, and answering for a player")

        tool(gm, "Ask for a move").get_by_label("Move").select_option(label="Sneak Past")
        press(gm, "Ask Wizard")
        audit(turn.get_by_role("button", name="Roll"), "a move that is asked for")


def test_staffs_help_contests_and_real_dice(server, laptop, phone):
    gm, chef, waiter = sit(server, laptop, phone, "staff", "Chef", "Waiter")
    with Audit() as audit:
        flip(gm, "Real dice")
        every_move(audit, chef, "staff")
        press(chef, "Which action?")
        audit(chef.locator("#dialog .guide"), "a guide")
        press(chef, "Close")

        cook = open_move(chef, "Cook")
        cook.get_by_label("I roll real dice").check()
        press(cook, "Roll")
        chef.get_by_role("group", name="Die 1").get_by_role("radio").nth(1).click()
        audit(chef.locator(".faces"), "real dice")
        chef.get_by_role("group", name="Die 2").get_by_role("radio").nth(2).click()
        audit(chef.get_by_text("Keep the dice"), "dice to keep")
        tab(waiter, "Table")
        audit(waiter.locator(".offer"), "an offer of help")
        press(latest(gm), "Change this play")
        audit(gm.get_by_text("Flag as ill-suited"), "changing a play")
        press(gm, "Close")
        server.load_dice(5, 3, 3, 2, 1)
        press(waiter, "Twist Fate")
        audit(gm.locator("#inbox .decision"), "help to approve")
        press(gm.locator("#inbox"), "Approve")
        audit(chef.get_by_text("Swap the 2"), "a die to swap")
        press(chef, "Swap the 2")
        press(chef, "Keep the dice")

        sneak = open_move(waiter, "Sneak")
        sneak.get_by_text("Against another").click()
        sneak.get_by_label("Opponent").select_option(label="Chef")
        press(sneak, "Challenge")
        audit(chef.locator("#turn .many"), "a challenge")
        chef.locator("#turn").get_by_label("I roll real dice").uncheck()
        press(chef.locator("#turn"), "Hunt")
        audit(waiter.locator(".verdict"), "an opposed roll")
        tab(chef, "Sheet")
        audit(chef.locator("#sheet .track"), "staff sheet")


def test_heroes_team_ups_and_powers(server, laptop, phone):
    gm, brick, spark = sit(server, laptop, phone, "heroes", "Brick", "Spark")
    with Audit() as audit:
        every_move(audit, brick, "heroes")
        server.load_dice(2, 6, 3, 1)
        roll(brick, "Aggression")
        tab(spark, "Table")
        spark.locator("#turn").get_by_label("Flame").check()
        audit(unfolded(spark.locator("#turn")), "an offer with variants")
        press(spark, "Team Up: Disrupt")
        press(gm.locator("#inbox"), "Approve")
        press(spark, "One die")
        audit(spark.get_by_text("Reroll the 6"), "a die to reroll")
        press(spark, "Reroll the 6")
        press(brick, "Keep the dice")
        audit(gm.locator("#reminders .part"), "heroes dashboard")
        tab(spark, "Sheet")
        spark.locator("#sheet .track").first.wait_for()
        audit(unfolded(spark.locator("#sheet")), "heroes sheet")


def fill_the_table(server, gm, player):
    """An NPC, a clock, long names, every Condition, and cards of each kind."""
    add_npc(gm, "Ogre")
    add_clock(gm, "The keep floods")
    grant = tool(gm, "More", "Grant")
    grant.get_by_label("Thief").check()
    grant.get_by_label("The table").check()
    grant.get_by_label("Name").fill("High ground")
    grant.get_by_label("Applies").select_option("ticked")
    press(grant, "Grant it")
    sheet = sheet_of(gm, "Thief")
    for condition in ("Distracted", "Frightened", "Insecure", "Exhausted"):
        mark(sheet, condition)
    editing(sheet).locator("[data-key='@name'] input").fill("Thief of the Ninefold Lantern")
    gm.keyboard.press("Enter")
    press(gm, "Close")
    editing(sheet_of(gm, "Fighter")).get_by_label("Played by").select_option(label="Thief")
    press(gm, "Close")
    server.load_dice(1, 1, 1, 6, 6, 6, 17)
    roll(player, "Sneak Past")
    change(gm, "Undo")
    roll(player, "Sneak Past")
    tool(gm, "Dice").get_by_label("Only I see it").check()
    gm.get_by_role("button", name="d20", exact=True).click()


def test_every_tab_dialog_and_notice(server, laptop, phone):
    gm, thief = sit(server, laptop, phone, "dungeon", "Thief")
    fill_the_table(server, gm, thief)
    dialog = gm.locator("#dialog")
    with Audit() as audit:
        for page, who, names in (
            (thief, "phone", ("Table", "Sheet", "Party", "Moves")),
            (gm, "dashboard", ("Table", "Party")),
        ):
            for name in names:
                # The dashboard has tabs only while it is narrow.
                page.locator(f".tabs [data-tab=pane-{name.lower()}]").dispatch_event("click")
                audit(page.locator(f"#pane-{name.lower()}"), f"{who} {name} tab")

        for *path, last in (
            ("Invite", "Renew the invitation"),
            ("Ask for a move", "Ask everyone"),
            ("More", "Grant", "Grant it"),
            ("More", "End the night"),
            ("More", "Table notes", "Save and close"),
            ("More", "Lines and veils", "Save and close"),
            ("More", "Table settings", "Archive the table"),
            ("More", "People", "Move seat", "Show the code", "Replace the code"),
            ("More", "TV view", "Make its link", "Open it here"),
        ):
            audit(tool(gm, *path).get_by_text(last), "dialog " + " ".join(path))
            press(gm, "Close")
        tv = take_seat(laptop(), tool(gm, "More", "TV view").locator(".address").inner_text())
        press(gm, "Close")
        audit(tv.locator(".qr"), "TV")
        audit(open_page(gm, "The keep floods").locator(".dial"), "dialog clock")
        press(gm, "Close")
        audit(editing(open_page(gm, "Ogre")).get_by_label("Secret notes"), "dialog NPC")
        press(gm, "Close")
        audit(editing(sheet_of(gm, "Wizard")).get_by_label("Played by"), "dialog sheet")
        dialog.get_by_text("Done", exact=True).click()
        press(dialog, "Make a move for")
        dialog.locator("summary", has_text="Sneak Past").click()
        audit(dialog.locator(".odds"), "dialog moves")
        press(gm, "Close")

        press(thief, "Roll any dice")
        thief.get_by_label("Dice formula").fill("3d6 or so")
        thief.keyboard.press("Enter")
        audit(thief.get_by_role("alert"), "a notice over the roller")
        thief.keyboard.press("Escape")
        thief.context.set_offline(True)
        audit(thief.get_by_text("Reconnecting…"), "a notice, offline")
        thief.context.set_offline(False)
        press(thief, "OK")
        tab(thief, "Party")
        audit(sheet_of(thief, "Wizard").locator(".track"), "another's sheet")
        press(thief, "Close")
        tab(thief, "Pause")
        audit(thief.get_by_text("We are ready"), "pause")
        press(thief, "We are ready")
        tool(gm, "More", "Table settings", "Archive")
        audit(gm.get_by_text("This table is archived"), "archived")

        table, seat = (thief.locator("#table").get_attribute(f"data-{n}") for n in ("url", "seat"))
        own_sheet = thief.locator("#sheet .part > [data-panel]").get_attribute("data-panel")
        for name, address in {
            "log": f"{table}log/",
            "recap": f"{table}recap/",
            "rulebook": f"{table}rulebook/",
            "printable sheet": f"{own_sheet}print/",
        }.items():
            assert thief.goto(f"{address}?seat={seat}").ok
            audit(thief.locator("main"), name)
