"""After any sequence of actions, each audience's live page equals a fresh load."""

from collections import Counter
from random import Random

import pytest

from campaigns.broadcasts import Update
from moves.builtin import builtin_keys
from play.screens import parts as parts_module
from play.screens.snapshots import MOST_KEPT

from .markup import apply_update, parse, parts_in
from .routes import ROUTES, set_scene
from .wandering import wander

WRITES = 30
# fmt: off
NIGHT = (
    "grant", "request-move", "add-npc", "add-clock", "change-clock", "reveal", "amend", "reopen",
    "undo", "switch", "rename-table", "renew-invitation", "pause", "show-move", "end-scene",
    "end-night", "assign", "bring-back", "retire", "archive",
)
# fmt: on


def heard_by(person, message):
    return parse(Update(message["fragments"], message["audiences"]).html_for(person.audience))


def after(person, parts, message):
    """A version that comes with no fragments makes a page fetch a snapshot."""
    if "fragments" in message:
        return apply_update(parts, heard_by(person, message))
    return person.get("snapshot", cards=MOST_KEPT).parts


@pytest.mark.parametrize("game_key", builtin_keys())
@pytest.mark.parametrize("seed", range(2))
def test_a_first_snapshot_and_every_broadcast_make_a_fresh_snapshot(cast, dice, sent, seed):
    random = Random(seed)
    dice.fallback = lambda sides: random.randint(1, sides)
    live = {person: person.screen() for person in cast.seated}
    version = cast.version

    def act():
        person = random.choice(list(live))
        if random.random() > 0.06:
            return person, wander(person, live[person], random, lambda: str(random.randint(1, 9)))
        free = cast.table.characters.filter(player=None, npc=False, retired=False).first()
        # The GM may have wandered into the invitation.
        cast.table.refresh_from_db(fields=["join_code", "open_to_newcomers"])
        if free and person is not cast.gm and not person.seat.characters.exists():
            person.claim(free)
        elif cast.table.open_to_newcomers:
            person = cast.visitor().join(f"Late {len(live)}")
            live[person] = person.get("snapshot", cards=MOST_KEPT).parts
        return person, []

    last = version + WRITES
    for _attempt in range(10 * WRITES):
        sent.clear()
        acting, replies = act()
        assert [each["version"] for each in sent] == list(range(version + 1, cast.version + 1))
        if not sent:
            continue
        version = cast.version
        if replies and "fragments" in sent[0]:
            assert replies[-1].parts == parts_in(heard_by(acting, sent[0]))
        for person, parts in live.items():
            live[person] = after(person, parts, sent[0])
        if version % 3 == 0:
            person = random.choice(list(live))
            assert_current(person, live[person])
        if version == last:
            break
    assert version == last
    for person, parts in live.items():
        assert_current(person, parts)


def assert_current(person, parts):
    parts_module._last_content.cache_clear()
    assert parts == person.get("snapshot", cards=MOST_KEPT).parts


def test_a_write_renders_each_part_once_however_many_see_it(cast, dice, sent, monkeypatch):
    for character in cast.unclaimed:
        cast.visitor().join(character.name).claim(character)
    rendered, render = Counter(), parts_module.render_to_string

    def counting(template, context):
        rendered[template.removeprefix("play/parts/")] += 1
        return render(template, context)

    monkeypatch.setattr(parts_module, "render_to_string", counting)
    dice.load(1, 1)
    cast.actor.start("sneak-past")
    assert rendered == {
        "card.html": 1,
        "member.html": 1,
        "status.html": 1,
        "consequences/card.html": 1,
    }
    message = sent[-1]
    assert len(message["fragments"]) == 5
    assert sorted(map(len, message["audiences"].values())) == [2, 2, 2, 3, 3]


def test_a_page_that_is_current_gets_no_snapshot(cast):
    cast.actor.get("snapshot", version=cast.version, expect=204)
    for version in (cast.version - 1, cast.version + 1):
        update = cast.actor.get("snapshot", version=version).update
        assert (int(update["data-update"]), "data-whole" in update) == (cast.version, True)


def test_the_page_and_the_snapshot_hold_the_same_parts(cast, dice):
    dice.load(6, 6)
    cast.actor.start("spout-lore", chose="on")
    cast.actor.start("cast-a-spell")
    cast.other.start("pull-strings")
    for person in [*cast.seated, cast.visitor().join("Late")]:
        assert person.get("table").parts == person.screen()


@pytest.mark.parametrize("game_key", builtin_keys())
def test_every_action_of_a_night_keeps_every_screen_current(cast, dice, sent):
    """Each action in turn, with random play between, so that none is left to chance."""
    random, scene = Random(0), set_scene(cast)
    dice.fallback = lambda sides: random.randint(1, sides)
    live = {person: person.screen() for person in (*cast.seated, cast.tv)}
    routes = {route.name: route for route in ROUTES if route.method == "post"}
    common = (m for m in cast.table.rules.moves if m.use == "player" and not m.taken)
    rolled = next((m.key for m in common if m.start[0].kind == "roll"), "luck")
    done = []

    def follow():
        for message in sent:
            for person, parts in live.items():
                live[person] = after(person, parts, message)
        sent.clear()

    sent.clear()
    for name in NIGHT:
        route = routes[name]
        if name in ("amend", "reopen", "undo"):
            cast.other.start(rolled, typed=1)
            scene["play"] = cast.number
        elif name == "request-move":
            route = route._replace(data={"move": rolled})
        elif name == "show-move":
            route = route._replace(args=rolled)
        if route.send(cast.gm, scene).status == 200:
            done.append(name)
        follow()
        for person, parts in live.items():
            assert_current(person, parts)
        person = random.choice([cast.actor, cast.other])
        wander(person, live[person], random, lambda: "3")
        follow()
    helps = cast.table.rules.help_moves
    anyone_can_help = any(not (move.taken or move.playbook or move.hooks_onto) for move in helps)
    assert done == [name for name in NIGHT if name != "reopen" or anyone_can_help]
