"""In a pseudo-language, the only English on a page is a game's or a person's."""

import re
from html.parser import HTMLParser
from random import Random

import pytest
from django.contrib.auth.models import User
from django.urls import reverse

from moves import translating
from moves.builtin import builtin_keys
from moves.models import Game
from tabletop.languages.extracting import ROOT
from tests.play.cast import stored
from tests.play.routes import ROUTES, then_undone
from tests.play.wandering import wander
from tests.rulebook.test_plain_words import pages_of

from .pseudo import WIDE

pytestmark = pytest.mark.usefixtures("pseudo_languages")
SPOKEN = re.compile(r"aria-label|placeholder|title|alt|label|hx-confirm|data-says-.*")
NOT_READ = {"script", "style", "textarea", "code", "pre", "kbd"}
PHRASE = re.compile(r"[a-z][a-z']+(?: [a-z']+)*")
NOTATION = re.compile(r"\S*(?:\d|://|@)\S*|\b[A-Z]{5}\b")
# Only a request that no page sends is told the name of a field that has no label.
FIELD_NAME = re.compile(r"(?<=<div data-notice>)\s*<p>[A-Z][a-z ]+: ")
NAMES = {"tabletop", "discord", "english", "interlingua"}


class Reading(HTMLParser):
    """All that a page shows or speaks."""

    def __init__(self, html):
        super().__init__()
        self.texts, self.hidden = [], 0
        self.feed(FIELD_NAME.sub("<p>", html))

    def handle_starttag(self, tag, attrs):
        self.hidden += tag in NOT_READ
        self.texts += (value for name, value in attrs if value and SPOKEN.fullmatch(name))
        if tag == "input" and ("type", "submit") in attrs:
            self.texts.append(dict(attrs).get("value", ""))

    def handle_endtag(self, tag):
        self.hidden -= tag in NOT_READ

    def handle_data(self, data):
        if not self.hidden:
            self.texts.append(data)


def phrases(text):
    return PHRASE.findall(" ".join(NOTATION.sub("|", text).lower().replace("’", "'").split()))


def strings_in(data):
    """A stored message's key is the interface's English, so it excuses nothing."""
    if isinstance(data, dict):
        is_message = "key" in data and data.keys() <= {"key", "plural", "n", "context", "values"}
        data = [data.get("values")] if is_message else list(data.values())
    if isinstance(data, list):
        return [text for each in data for text in strings_in(each)]
    return [data] if isinstance(data, str) else []


def unmarked(pages, typed=()):
    """A word or two must be a whole phrase of somebody's. More may be a part of one."""
    games = [game.current.rules for game in Game.objects.exclude(current=None)]
    texts = [*strings_in([games, stored()]), *typed]
    texts += [piece for text in texts for piece in re.split(r"\n|\]\(", text)]
    own = NAMES | {each for text in texts for each in phrases(text)}
    prose = "|".join(own)

    def is_own(phrase):
        words = phrase.split()
        halves = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
        return (
            phrase in own
            or (len(words) > 2 and phrase in prose)
            or any(first in own and is_own(rest) for first, rest in halves)
        )

    read = {" ".join(text.split()): name for name, html in pages for text in Reading(html).texts}
    return {
        phrase: f"{name}: {text[:100]}"
        for text, name in read.items()
        for phrase in phrases(text)
        if not is_own(phrase)
    }


def assert_all_marked(pages, typed=()):
    found = unmarked(pages, typed)
    assert not found, "\n".join(f"{phrase!r} on {where}" for phrase, where in found.items())


def in_pseudo(*clients):
    for client in clients:
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = WIDE


def test_it_finds_unmarked_text_and_excuses_a_games(cast):
    page = '<p title="Sneak Past">Frobnicate it</p><input placeholder="Quux"><p>Wizard</p>'
    assert unmarked([("", page)]).keys() == {"frobnicate it", "quux"}


def test_no_template_has_words_of_its_own():
    """Whichever branch they are in, and however common the word."""
    marked = re.compile(r"\{% (blocktranslate|comment).*?\{% end\1 %\}|\{#.*?#\}", re.DOTALL)
    found = {}
    for path in (ROOT / "templates").rglob("*.html"):
        bare = re.sub(r"\{%.*?%\}|\{\{.*?\}\}", " ", marked.sub(" ", path.read_text("utf-8")))
        # A block may hold attributes for its parent's tag.
        texts = (re.sub(r"\bdata-[\w-]+", "", text) for text in Reading(bare).texts)
        if words := {each for text in texts for each in phrases(text)} - NAMES:
            found[path.name] = words
    assert found == {}


@pytest.mark.parametrize("game_key", sorted({route.game for route in ROUTES}))
def test_every_route_of_a_table(cast, scene, game_key):
    in_pseudo(cast.gm.client, cast.actor.client, cast.tv.client)
    pages = [("tv", cast.tv.get("table").html)]
    for route in (route for route in ROUTES if route.game == game_key):
        for person in (cast.gm, cast.actor):
            with then_undone(person):
                reply = route.send(person, scene)
            if "html" in reply.response.get("Content-Type", ""):
                pages.append((str(route), reply.html))
    assert_all_marked(pages, [text for route in ROUTES for text in route.data.values()])


@pytest.mark.parametrize("game_key", builtin_keys())
def test_random_play(cast, dice):
    random, pages = Random(5), []
    dice.fallback = lambda sides: random.randint(1, sides)
    in_pseudo(*(person.client for person in (*cast.seated, cast.tv)))
    for _action in range(25):
        person = random.choice(cast.seated)
        replies = wander(person, person.screen(), random, lambda: "Ana")
        pages += [(reply.response.request["PATH_INFO"], reply.html) for reply in replies]
    pages += [("table", person.get("table").html) for person in (*cast.seated, cast.tv)]
    pages += [(name, cast.gm.get(name).html) for name in ("log", "rulebook")]
    assert_all_marked(pages)


@pytest.mark.parametrize("game_key", ["heroes"])
def test_the_workshop(game, admin_client):
    """But for the reference, which is for those who write files."""
    in_pseudo(admin_client)
    rows = (game, game.moves.first(), game.current, User.objects.get())
    addresses = [address for row in rows for address in pages_of(type(row), row)]
    addresses += (reverse("admin:moves_game_part", args=[game.pk, p]) for p in ("settings", "all"))
    pages = []
    for address in ("/admin/", reverse("admin:moves_playbook_add"), *addresses):
        is_for_a_game = address.endswith(("/add/", "/write/"))
        response = admin_client.get(address, {"game": game.pk} if is_for_a_game else {})
        if response.status_code == 200 and "html" in response["Content-Type"]:
            pages.append((address, response.text))
    assert len(pages) > 15
    languages = [f"{name} ({code})" for code, name in translating.languages().items()]
    # A move's box is written in English. The rest are a list's key, and an icon of Django's.
    assert_all_marked(pages, [*languages, "On a 6: pick 1 to 2", "On a miss", "options", "Search"])
