"""Random play in which every secret word is a marker, which nobody else may ever be sent."""

import re
from itertools import count
from random import Random

import pytest

from moves.builtin import builtin_keys

from .cast import player_of
from .notebook_routes import a_picture, prepare
from .test_secrets import WORD, everything_open_to, heard
from .wandering import fill_in, panels_in

ATTEMPTS = 110
PLAYING = re.compile(r"/(start|answer|help|take-back|undo|amend|suggest|flag|roll|secret-notes)/")
PLAY = re.compile(r"/plays/(\d+)/")


class Plot:
    """It judges what is secret by the forms alone, never by what the server stored."""

    def __init__(self, cast, random):
        self.cast, self.random = cast, random
        self.markers = (f"mark{number}x" for number in count())
        self.in_on = {}
        """Who may know each marker."""
        self.secret_plays = {}
        self.fetched = {person: [] for person in (*cast.seated, cast.tv)}

    def a_form(self, person):
        """A form on this person's screen, and the play that it came with, if any."""
        parts = person.screen().values()
        asking = [part for part in parts if part.attrs["id"].startswith(("prompt-", "help-"))]
        cards = [part for part in parts if part.attrs["id"].startswith(("card-", "take-back"))]
        moves = [part for part in parts if part.attrs["id"].startswith("move-")]
        pools = [pool for pool in (asking, asking, asking, moves or cards) if pool]
        if not pools or self.random.random() < 0.08:
            panels = [person.url("roller"), person.url("sheet", self.cast.actor.key)]
            forms, origin = [], None
        else:
            part = self.random.choice(self.random.choice(pools))
            panels, forms = panels_in([part]), part.all("form", "hx-post")
            addresses = " ".join([*panels, *(form.attrs["hx-post"] for form in forms)])
            origin = next(map(int, PLAY.findall(addresses)), None)
        if panels:
            forms += person.get(self.random.choice(panels), expect=None).root.all("form", "hx-post")
        forms = [form for form in forms if PLAYING.search(form.attrs["hx-post"])]
        return (self.random.choice(forms), origin) if forms else (None, None)

    def step(self, sent):
        cast, person = self.cast, self.random.choice(self.cast.seated)
        form, origin = self.a_form(person)
        if form is None:
            return
        marker, address = next(self.markers), form.attrs["hx-post"]
        data = fill_in(form, self.random, lambda: marker) | {"formula": "d6"}
        if "secret" in {each.attrs["name"] for each in form.all(having="name")}:
            data["secret"] = self.random.choice(["on", ""])
        actor = re.search(r"/moves/(\d+)/", address)
        owner = next((each for each in cast.seated if actor and each.key == actor[1]), person)
        knowers = self.secret_plays.get(origin)
        if knowers is None and (data.get("secret") or "secret-notes" in address):
            knowers = {cast.gm, owner}
        sent.clear()
        reply = person.post(address, expect=None, **data)
        self.fetched[person].append(reply.html)
        for other, pages in self.fetched.items():
            told = heard(other, [message for message in sent if "fragments" in message])
            pages.extend(told)
            if knowers and other not in knowers:
                assert not any(told), address
        if knowers:
            self.in_on[marker] = knowers
            if reply.status == 200:
                self.secret_plays[cast.version] = knowers
        elif data.get("whisper") and reply.status == 200:
            asker = cast.table.plays.get(number=origin).read().play.acts[0].actor
            self.in_on[marker] = {cast.gm, *(each for each in cast.seated if each.key == asker)}


@pytest.mark.parametrize("game_key", builtin_keys())
def test_no_marker_of_a_secret_reaches_anyone_else(cast, dice, sent):
    random = Random(0)
    dice.fallback = lambda sides: random.randint(1, sides)
    plot = Plot(cast, random)
    for _attempt in range(ATTEMPTS):
        plot.step(sent)
    cast.gm.post("end-night")

    seen = {}
    for person, pages in plot.fetched.items():
        pages.extend(everything_open_to(person, cast).values())
        seen[person] = set(re.findall(r"mark\d+x", "".join(pages)))
    assert len(plot.secret_plays) > 5
    assert seen[cast.gm] & set(plot.in_on)
    for marker, knowers in plot.in_on.items():
        assert {person for person in seen if marker in seen[person]} <= knowers, marker


def markers_sent_to(person, cast, sent):
    """In every page that they can ask for, whether or not their screen leads to it."""
    keys = cast.table.pages.values_list("key", flat=True)
    fetched = [person.get("page", key, expect=None).html for key in keys]
    everything = [*everything_open_to(person, cast).values(), *fetched, *heard(person, sent)]
    return set(re.findall(r"mark-[\w-]+?-x", "".join(everything)))


def a_marked_page(cast, kind, **fields):
    marked = {name: f"mark-{kind}-{name}-x" for name in ("name", "text", "secret", "group")}
    return prepare(cast, kind, picture=a_picture(), **marked, **fields)


def test_a_night_is_prepared_unseen_and_shows_only_what_is_public(cast, dice, sent):
    others = (cast.actor, cast.tv)
    before = [everything_open_to(person, cast) for person in others]
    keys = {
        "place": a_marked_page(cast, "place"),
        "npc": a_marked_page(cast, "npc", drive="mark-drive-x", lines="mark-move-x", count=2),
        "threat": a_marked_page(cast, "threat", size=2, lines="mark-reached-x\nmark-future-x"),
        "handout": a_marked_page(cast, "handout"),
    }
    table = a_marked_page(cast, "table", lines="mark-entry-x")
    unshown = prepare(cast, "npc", "mark-unshown-x", picture=a_picture())
    for key in keys.values():
        cast.gm.post("link-page", key, to=unshown, change="open")
    cast.gm.post("link-page", keys["npc"], to=keys["place"], change="open")
    cast.gm.post("link-page", keys["npc"], to=keys["threat"])
    cast.gm.post("tick-page", keys["threat"], by=1)
    cast.gm.post("offer-table", table, on="on")
    dice.load(1)
    cast.gm.post("roll-on", table)

    def pictures_seen_by(person):
        asked = (
            (p.key, person.get("picture", p.picture, expect=None)) for p in cast.table.pages.all()
        )
        return {key for key, reply in asked if reply.status == 200}

    for person, pages in zip(others, before, strict=True):
        assert set(heard(person, sent)) == {""}
        assert everything_open_to(person, cast) == pages
        assert (markers_sent_to(person, cast, sent), pictures_seen_by(person)) == (set(), set())

    for key in keys.values():
        cast.gm.post("show-page", key)
    public = {f"mark-{kind}-{name}-x" for kind in keys for name in ("name", "text")}
    assert markers_sent_to(cast.actor, cast, sent) == public | {"mark-reached-x"}
    assert markers_sent_to(cast.tv, cast, sent) <= public | {"mark-reached-x"}
    assert [pictures_seen_by(person) for person in others] == [set(keys.values())] * 2
    assert {"mark-future-x", "mark-unshown-x"} < markers_sent_to(cast.gm, cast, sent)
    linked = cast.actor.get("page", keys["npc"]).html
    assert (keys["place"] in linked, keys["threat"] in linked) == (True, False)

    # What a clock does once it is hidden again stays hidden, though they have met it.
    cast.gm.post("hide-page", keys["threat"])
    cast.gm.post("tick-page", keys["threat"], by=1)
    assert "mark-future-x" not in markers_sent_to(cast.actor, cast, sent)


def test_a_whisper_reaches_only_its_speaker_its_hearer_and_the_gm(cast, sent):
    third = player_of(cast.unclaimed[0], "Lee")
    people = {"gm": cast.gm, "actor": cast.actor, "other": cast.other, "third": third}
    for speaker, hearer in (("actor", "gm"), ("actor", "other"), ("gm", "other")):
        words, key = f"mark-{speaker}-{hearer}-x", people[hearer].key
        people[speaker].post("say", words=words, whisper="on", hearer=key)
    cast.gm.post("end-night")
    for name, person in (people | {"tv": cast.tv}).items():
        every = {"mark-actor-gm-x", "mark-actor-other-x", "mark-gm-other-x"}
        due = {marker for marker in every if name == "gm" or name in marker}
        assert markers_sent_to(person, cast, sent) == due, name


def a_spell_that_was_too_great(cast):
    cast.actor.start("cast-a-spell", secret="on", words=WORD)
    cast.gm.answer(number=4)
    cast.actor.answer(picks="lesser")


@pytest.mark.parametrize("source", ["prompt-", "move-"])
def test_a_restated_spell_is_secret_wherever_its_form_was_opened(cast, dice, sent, source):
    a_spell_that_was_too_great(cast)
    parts = [part for key, part in cast.actor.screen().items() if key.startswith(source)]
    [form] = cast.actor.get(panels_in(parts)[0]).root.all("form")
    assert "stays secret" in form.text
    # The form has promised, so it holds even if the offer has lapsed.
    cast.gm.post("end-night")
    sent.clear()
    cast.actor.post(form.attrs["hx-post"], **fill_in(form, Random(0), lambda: WORD))
    dice.load(6, 6, 6)
    cast.gm.answer(number=0)
    assert set(heard(cast.other, sent) + heard(cast.tv, sent)) == {""}
    assert WORD in cast.actor.card()


def test_a_form_opened_before_the_offer_is_secret_while_the_offer_stands(cast):
    a_spell_that_was_too_great(cast)
    cast.actor.start("cast-a-spell", words=WORD)
    assert cast.play.secret_with == cast.actor.key
    cast.actor.start("cast-a-spell")
    assert cast.play.secret_with == ""


def test_words_that_go_on_a_sheet_cannot_be_whispered(cast):
    cast.gm.post("count", cast.actor.key, group="tracks", key="xp", by=5)
    cast.actor.start("level-up")
    reply = cast.gm.answer(cast.actor.prompt(), words=WORD, whisper="on", expect=409)
    assert reply.typed == [WORD]
    assert "advancements" not in cast.actor.sheet.fields


def test_only_its_own_player_sees_that_a_secret_spent_something(cast, dice, sent):
    cast.gm.post("grant", who="@table", kind="lead")
    cast.gm.post("grant", who=cast.actor.key, kind="aid")
    before = everything_open_to(cast.other, cast)
    dice.load(6, 6, 6)
    cast.actor.start("sneak-past", secret="on", use="lead")

    assert '<div id="table-holdings" data-gone>' in heard(cast.actor, sent)[-1]
    screen = cast.actor.screen()
    assert "Aid" not in screen["own-status"].text + screen[f"member-{cast.actor.key}"].text
    assert "Aid" not in cast.actor.get("sheet", cast.actor.key).text
    assert "lead" not in cast.actor.get("move-form", cast.actor.key, "sneak-past").html
    assert everything_open_to(cast.other, cast) == before
