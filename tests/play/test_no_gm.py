"""A table with no GM: the players have the GM's say, and none of the GM's secrets."""

from random import Random

import pytest

from moves.builtin import builtin_keys
from moves.engine import GM, TABLE
from play.screens.snapshots import MOST_KEPT

from .cast import stored
from .notebook_routes import a_picture, prepare
from .routes import ROUTES, then_undone
from .test_live_state import after
from .test_marked_secrets import a_marked_page, markers_sent_to
from .test_secrets import everything_open_to, heard
from .wandering import wander

# fmt: off
THE_HOSTS = {
    "switch", "rename-table", "switch-game", "archive", "settings", "tools", "own-seat", "invite",
    "renew-invitation", "invite-gm", "people", "remove-seat", "answer-knock", "assign", "retire",
    "bring-back", "set-retired", "tv-link", "add-tv", "export-table", "delete-table", "webhook",
    "set-webhook", "test-webhook", "remove-webhook", "secret-notes", "spotlight", "preparation",
    "notebook", "notebook-contents", "notebook-section", "desk", "new-page", "add-page",
    "edit-page", "write-page", "page-picture", "link-page", "move-page", "offer-table",
    "forget-page", "delete-page", "tick-page", "npc-page", "clock-page", "speech-menu", "unsay",
    "moves-to-give", "give-move", "write-move", "take-move-away", "recap-editor", "retell",
    "restore-recap", "choose-address",
}
# fmt: on


def dismiss_the_gm(cast):
    cast.gm.post("switch", key="no_gm", on="on")


@pytest.fixture
def cast(cast):
    dismiss_the_gm(cast)
    return cast


def ruling(cast):
    [prompt] = (each for each in cast.play.prompts if each.who == GM)
    return cast.number, prompt.token


def test_a_ruling_falls_to_the_roller_and_anyone_may_make_it(cast, dice):
    dice.load(4, 4)
    cast.actor.start("sneak-past")
    number, token = ruling(cast)
    own, others = (each.screen()[f"prompt-{token}"] for each in (cast.actor, cast.other))
    assert (own.attrs["data-slot"], others.attrs["data-slot"]) == ("turn", "feed")
    assert "Waiting for a ruling" in cast.other.card()
    assert "Waiting for a ruling" in cast.tv.get("snapshot").text
    assert f"prompt-{token}" not in cast.tv.screen()
    cast.other.answer((number, token), picks="suspicious")
    assert not cast.play.prompts
    assert "Noor" in cast.actor.card()


def test_the_ruling_goes_back_to_a_gm_who_returns(cast, dice):
    dice.load(4, 4)
    cast.actor.start("sneak-past")
    cast.gm.post("switch", key="no_gm")
    assert "the-running" not in cast.actor.screen()
    cast.actor.answer(ruling(cast), picks="suspicious", expect=409)
    cast.gm.answer(picks="suspicious")


def test_players_deal_a_miss_its_consequence_and_can_undo_it(cast, dice):
    before = cast.actor.sheet
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    number, token = ruling(cast)
    assert "missed. What goes wrong?" in cast.other.screen()[f"prompt-{token}"].text
    assert "Harm" in cast.other.get("consequences", number).text
    cast.other.post("consequence-condition", number, act=0, on=cast.actor.key, condition="angry")
    cast.other.post("consequence-narration", number, act=0, words="The gate drops.")
    assert cast.actor.sheet.conditions == {"angry": "marked"}
    assert not cast.play.prompts
    cast.actor.post("undo", number)
    assert (cast.actor.sheet.conditions, cast.play.ended) == (before.conditions, "undone")


def test_a_player_runs_a_scene_and_ends_the_night(cast, dice):
    ana, npc = cast.actor, cast.table.rules.npcs[0]
    ana.post("begin-scene", name="The ford")
    ana.post("add-clock", name="Flood", size=4)
    clock = cast.table.clocks.get()
    cast.other.post("change-clock", clock.pk, change="1")
    assert npc.name in ana.get("notebook-search", "npcs", q=npc.name).text
    ana.post("bring-in", npc.key)
    foe = cast.table.characters.get(npc=True)
    ana.post("count", foe.key, group="tracks", key="harm", by=1)
    ana.post("say", voice=foe.key, words="Turn back.")
    assert cast.play.speech.name == npc.name
    ana.post("hide-npc", foe.key)
    assert f"member-{foe.key}" not in cast.other.screen()
    page = cast.table.pages.get()
    assert "Bring in" in cast.other.get("page", page.key).text
    cast.other.post("show-page", page.key)
    assert f"member-{foe.key}" in ana.screen()
    ana.post("end-night")
    cast.table.refresh_from_db()
    assert (cast.table.scene, cast.table.clocks.get().filled) == ("The ford", 1)
    assert cast.table.night == 2


def test_the_oracle_and_the_games_tables_answer_in_the_open(cast, dice):
    dice.load(6)
    cast.actor.post("ask-oracle", odds="likely", words="Is <b>it</b> locked?")
    assert "Is <b>it</b> locked?" in cast.other.card()
    assert "Yes The odds: Likely" in cast.tv.card()
    cast.actor.post("ask-oracle", odds="likely", words="a" * 201, expect=409)
    table = cast.table.rules.tables[0]
    assert table.title in cast.actor.get("notebook-search", "tables", q=table.title.upper()).text
    assert "Found: 0" in cast.actor.get("notebook-search", "tables", q="zzzz").text
    dice.fallback = lambda _sides: 1
    cast.actor.post("roll-on", table.key)
    assert table.entries[0].words in cast.other.card()


def test_players_speak_for_the_unplayed_but_not_for_each_other(cast, dice):
    dice.fallback, spare = (lambda _sides: 6), cast.unclaimed[0].key
    cast.actor.start("sneak-past", actor=spare)
    cast.actor.start("sneak-past", actor=spare, secret="on", expect=409)
    cast.actor.start("sneak-past", actor=cast.other.key, expect=403)
    cast.actor.post("count", cast.other.key, group="tracks", key="hp", by=-1, expect=403)


def test_a_players_secret_is_ruled_by_them_and_kept_from_the_host_too(cast, dice, sent):
    dice.load(4, 4)
    cast.actor.start("sneak-past", secret="on", words="Under the marmalade")
    number, token = ruling(cast)
    cast.actor.post("say", words="More marmalade", whisper="on", hearer=cast.other.key)
    for person in (cast.gm, cast.other):
        pages = "".join([*everything_open_to(person, cast).values(), *heard(person, sent)])
        assert "Under the marmalade" not in pages
        assert ("More marmalade" in pages) == (person is cast.other)
        for route in ("undo", "reveal", "cancel"):
            person.post(route, number, expect=404)
        person.answer((number, token), picks="suspicious", expect=404)
    cast.actor.answer((number, token), picks="suspicious")
    cast.actor.post("reveal", number)
    assert "Under the marmalade" in cast.gm.card(number)


def test_a_whisper_needs_two_people_who_will_see_it(cast):
    cast.actor.post("add-npc", name="Ferryman")
    npc = cast.table.characters.get(npc=True).key
    cast.actor.post("say", words="Psst", whisper="on", hearer=GM, expect=409)
    cast.actor.post("say", words="Psst", whisper="on", hearer=cast.other.key, voice=npc, expect=409)
    cast.gm.post("say", words="Psst", whisper="on", hearer=cast.other.key, expect=409)


def test_what_a_gm_prepared_stays_hidden(cast, dice, sent):
    npc = a_marked_page(cast, "npc", drive="mark-drive-x", lines="mark-move-x")
    threat = a_marked_page(cast, "threat", size=4, lines="mark-step-x")
    table = a_marked_page(cast, "table", lines="mark-entry-x")
    cast.gm.post("offer-table", table, on="on")
    cast.gm.post("tick-page", threat, by=1)
    cast.gm.post("show-page", npc)
    foe, clock = cast.table.characters.get(npc=True).key, cast.table.clocks.get().pk
    cast.gm.post("secret-notes", foe, key="secret", was="", words="mark-notes-x")
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    miss, ana, before = cast.number, cast.actor, stored()

    refused = [
        ana.post("show-page", threat, expect=404),
        ana.post("roll-on", table, expect=409),
        ana.post("consequence-tick", miss, act=0, clock=clock, expect=409),
        ana.post("consequence-complication", miss, act=0, table=table, expect=409),
        *(ana.post("change-clock", clock, change=c, expect=409) for c in ("1", "reveal", "remove")),
        ana.post("add-clock", name="Mine", size=4, secret="on", expect=403),
        ana.post("begin-scene", name="Mine", picture=a_picture(), expect=403),
        ana.get("notebook-search", "pages", expect=403),
    ]
    assert stored() == before
    panels = [("npc", foe), ("clock", clock), ("consequences", miss), ("play-menu", miss)]
    panels += [("oracle",), ("scene-tools",), ("next-scene",), ("notebook-search", "tables")]
    text = "".join(reply.html for reply in (*refused, *(ana.get(*each) for each in panels)))
    assert "mark-" not in text.replace("mark-npc-name-x", "").replace("mark-npc-text-x", "")
    assert markers_sent_to(ana, cast, sent) == {"mark-npc-name-x", "mark-npc-text-x"}


def test_an_undo_cannot_bring_back_what_a_gm_hid(cast):
    threat = prepare(cast, "threat", "The tide", size=4, show="on")
    cast.gm.post("hide-page", threat)
    before = stored()
    assert "has hidden" in cast.actor.post("undo", cast.number, expect=409).notice
    assert stored() == before
    cast.gm.post("undo", cast.number)


def test_every_route_of_the_gms_is_the_players_or_is_listed_as_the_hosts(cast, scene):
    dismiss_the_gm(cast)
    hosts, tv = set(), cast.tv
    for route in ROUTES:
        if route.game == "dungeon" and route.statuses[1:3] == (403, 403):
            with then_undone(cast.actor):
                if route.send(cast.actor, scene).status == 403:
                    hosts.add(route.name)
            assert route.send(tv, scene).status == route.statuses[-1], route
    assert hosts == THE_HOSTS


@pytest.mark.parametrize("game_key", builtin_keys())
def test_two_phones_play_on_and_nothing_waits_for_the_host(cast, dice, sent):
    random = Random(1)
    dice.fallback = lambda sides: random.randint(1, sides)
    live = {person: person.screen() for person in (cast.actor, cast.other)}
    for _attempt in range(40):
        sent.clear()
        person = random.choice(list(live))
        replies = wander(person, live[person], random, lambda: str(random.randint(1, 9)))
        for reply in replies:
            # Another's sheet has forms whose buttons are all disabled.
            address = reply.response.request["PATH_INFO"]
            assert reply.status in (200, 409) or (reply.status == 403 and "/sheets/" in address)
        for message in sent:
            live = {each: after(each, parts, message) for each, parts in live.items()}
        shown = {key for parts in live.values() for key in parts}
        for play in (row.read().play for row in cast.table.plays.filter(is_open=True)):
            due = (prompt for prompt in play.prompts if not play.blocks(prompt))
            assert {f"prompt-{prompt.token}" for prompt in due} <= shown
    assert cast.table.plays.count() > 5
    for person, parts in live.items():
        fresh = person.get("snapshot", cards=MOST_KEPT).parts
        assert {k: part.text for k, part in parts.items()} == {k: p.text for k, p in fresh.items()}


@pytest.mark.parametrize("game_key", ["crew"])
def test_one_player_sets_the_stakes_deals_the_harm_and_resists_it(cast, dice):
    ana, dice.fallback = cast.actor, lambda _sides: 2
    ana.post("add-clock", name="The wall", size=6)
    ana.start("action", stat="wreck", words="Through it")
    number, token = ruling(cast)
    assert "The wall" in ana.screen()[f"prompt-{token}"].text
    ana.answer((number, token), **{"pick-position": "desperate", "pick-effect": "limited"})
    assert "Desperate position" in ana.get("prospect", *ana.prompt()).text
    ana.answer(picks="roll")
    [button] = (b for b in ana.get("consequences", number).root.all("button") if "Severe" in b.text)
    harm = {button.attrs["name"]: button.attrs["value"], "words": "Crushed", "stat": "prowess"}
    ana.post("consequence-threat", number, act=0, on=ana.key, **harm)
    ana.answer(picks="resist")
    ana.answer(picks="accept")
    assert [(each.name, each.level) for each in ana.sheet.injuries] == [("Crushed", 2)]
    assert ana.sheet.tracks["stress"] == 4


@pytest.mark.parametrize("game_key", builtin_keys())
def test_a_phone_is_offered_each_of_the_gms_moves(cast, dice):
    dice.fallback, tools = (lambda _sides: 2), cast.actor.get("scene-tools").html
    for move in (each for each in cast.table.rules.moves if each.use == "gm"):
        assert cast.actor.url("move-form", GM, move.key) in tools
        assert cast.actor.get("move-form", GM, move.key).root.all("form", "hx-post")


@pytest.mark.parametrize("game_key", ["crew"])
def test_a_shared_sheet_that_one_player_begins_is_everyones(cast):
    playbook = next(each for each in cast.table.rules.playbooks if each.shared)
    reply = cast.actor.post("new-shared-sheet", playbook=playbook.key, expect=302)
    draft = cast.table.characters.latest("pk")
    assert (draft.read().shared, draft.player) == (True, None)
    assert reply.location.startswith(cast.actor.url("making", draft.key))
    assert cast.other.url("making", draft.key) in cast.other.get("scene-tools").html
    cast.other.get("making", draft.key)


@pytest.mark.parametrize("gm_leaves_late", [False, True])
def test_nobody_is_told_what_another_spent_in_secret(cast, dice, gm_leaves_late):
    dice.fallback = lambda _sides: 6
    cast.actor.post("grant", who=TABLE, kind="lead")
    if gm_leaves_late:
        cast.gm.post("switch", key="no_gm")
    cast.actor.start("sneak-past", secret="on", use="lead")
    cast.other.start("sneak-past", use="lead")
    if gm_leaves_late:
        assert "had already used" in cast.gm.get("table").text
        dismiss_the_gm(cast)
    for person, tools in ((cast.other, "scene-tools"), (cast.gm, "tools")):
        assert "had already used" not in person.get("table").text + person.get(tools).text


def test_the_gm_cannot_leave_a_secret_that_nobody_else_could_finish(cast, dice):
    cast.gm.post("switch", key="no_gm")
    dice.load(4, 4)
    spare = cast.unclaimed[0]
    cast.gm.start("sneak-past", actor=spare.key, secret="on")
    assert spare.name in cast.gm.post("switch", key="no_gm", on="on", expect=409).notice
    cast.gm.answer(picks="suspicious")
    dismiss_the_gm(cast)


@pytest.mark.parametrize("route", ["consequence-tick", "consequence-threat"])
def test_a_players_tick_tells_the_step_that_it_reaches_and_no_more(cast, dice, route):
    prepare(cast, "threat", "The tide", size=4, lines="Ankles\nKnees\nWaist\nNeck", show="on")
    clock = cast.table.clocks.get().pk
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    form = {"act": 0, "clock": clock, "on": cast.actor.key, "what": f"clock 1 {clock}"}
    cast.actor.post(route, cast.number, **form)
    assert "Ankles" in cast.other.card()
    assert "Knees" not in cast.other.get("table").html


def test_a_player_neither_strikes_anothers_words_nor_publishes_their_whisper(cast):
    cast.actor.post("say", words="Marmalade")
    cast.other.post("undo", cast.number, expect=403)
    cast.actor.post("say", words="Quince", whisper="on", hearer=cast.other.key)
    cast.other.post("reveal", cast.number, expect=403)
    assert "Quince" not in cast.tv.get("snapshot").text
