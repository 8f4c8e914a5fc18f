"""People at a table, each with a browser of their own, who act through real requests."""

import secrets
from functools import cached_property

from django.apps import apps
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.test import Client, TestCase
from django.urls import NoReverseMatch, reverse

from campaigns import accounts
from campaigns.access import admit
from campaigns.models import Seat, Table
from characters.models import Character
from moves.engine import GM
from play.samples import sample_table

from .markup import parse, parts_in

BINARY = "application/octet-stream"
ROLES = ("gm", "actor", "other", "outsider", "stranger", "tv")


class Dice:
    """Loaded faces first. After those, `fallback` rolls, and without one a roll is a failure."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.loaded, self.thrown, self.fallback = [], [], None

    def load(self, *faces):
        self.loaded = list(faces)

    def __call__(self, sides):
        assert self.loaded or self.fallback, f"A d{sides} was rolled that the test didn't load."
        face = self.loaded.pop(0) if self.loaded else self.fallback(sides)
        assert 1 <= face <= sides, f"A d{sides} was loaded with {face}."
        self.thrown.append(face)
        return face


dice = Dice()


def stored():
    """Every row that a request could change, to compare before and after."""
    labels = ("campaigns", "characters", "play")
    models = [User, *(m for label in labels for m in apps.get_app_config(label).get_models())]
    stores = (model for model in models if not model._meta.proxy)
    return {model.__name__: list(model.objects.order_by("pk").values()) for model in stores}


class Reply:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code
        self.location = response.get("Location")
        is_binary = response.get("Content-Type") in (BINARY, "image/webp")
        self.html = "" if is_binary else response.content.decode()

    @cached_property
    def root(self):
        return parse(self.html)

    @property
    def text(self):
        return self.root.text

    @property
    def parts(self):
        return parts_in(self.root)

    @property
    def update(self):
        """The attributes of an action's or a snapshot's envelope."""
        return self.root.all(having="data-update")[0].attrs

    @property
    def notice(self):
        return "".join(node.elements[0].text for node in self.root.all(having="data-notice"))

    @property
    def typed(self):
        return [q.text for node in self.root.all(having="data-notice") for q in node.all("q")]


class Person:
    """`get` and `post` take a route's name and its arguments less the table's slug, or a path.

    Keywords are the form's fields. A status other than `expect` fails; `expect=None` takes any.
    """

    def __init__(self, table, seat=None):
        self.client = Client()
        self.table = table
        self.seat = seat
        self.key = None

    def __getstate__(self):
        return vars(self) | {"client": self.client.cookies}

    def __setstate__(self, state):
        vars(self).update(state, client=Client())
        self.client.cookies = state["client"]

    def url(self, route, *args):
        if route.startswith("/"):
            return route
        try:
            return reverse(route, args=[self.table.slug, *args])
        except NoReverseMatch:
            return reverse(route, args=args)

    def request(self, method, route, /, *args, expect=200, **data):
        url = self.url(route, *args)
        # Broadcasts wait for a commit, which a test's own transaction never reaches.
        with TestCase.captureOnCommitCallbacks(execute=True):
            reply = Reply(getattr(self.client, method)(url, data))
        assert expect in (None, reply.status), f"{url}: {reply.status} {reply.notice}"
        return reply

    def get(self, route, /, *args, **query):
        return self.request("get", route, *args, **query)

    def post(self, route, /, *args, **form):
        return self.request("post", route, *args, **{"once": secrets.token_hex(8)} | form)

    def join(self, name):
        self.post("join", self.table.join_code, name=name, expect=302)
        self.seat = self.table.seats.last()
        return self

    def claim(self, character):
        self.post("pick-character", claim=character.key, expect=302)
        self.key = character.key
        return self

    def start(self, move, *, actor=None, **form):
        return self.post("start", actor or self.key, move, **form)

    def prompt(self):
        """The play's number and the token of the newest prompt for this person, decisions first."""
        found = [
            (prompt.holds, row.number, prompt.token)
            for row in self.table.plays.filter(is_open=True)
            for prompt in row.read().play.prompts
            if prompt.who == self.key
        ]
        assert found, f"Nothing is being asked of {self.seat}."
        return max(found, key=lambda each: each[:2])[1:]

    def holds(self):
        return [modifier.label for modifier in self.sheet.modifiers]

    def answer(self, prompt=None, **form):
        return self.post("answer", *(prompt or self.prompt()), **form)

    def screen(self):
        """The parts of a fresh snapshot, by id."""
        return self.get("snapshot").parts

    def card(self, number=None):
        """The text of a card as this person sees it; by default, the newest."""
        return self.screen()[f"card-{number or self.table.plays.first().number}"].text

    @property
    def sheet(self):
        return Character.objects.get(pk=self.key).read()

    @property
    def audience(self):
        return self.seat.audience


def gm_of_a_sample(game, name):
    user = User.objects.create_user(name.lower(), first_name=name)
    accounts.let_run_tables(user)
    seat = sample_table(game, user)
    person = Person(seat.table, seat)
    person.client.force_login(user)
    person.key = GM
    return person


def holder_of(seat):
    person, request = Person(seat.table, seat), HttpRequest()
    admit(request, seat)
    person.client.cookies.load(request.COOKIES)
    return person


def player_of(character, name):
    """Seated directly, which is much quicker than `join` and `claim`."""
    person = holder_of(character.table.seats.create(name=name))
    person.key = character.key
    character.player, character.seat_link = person.seat, ""
    character.save()
    return person


class Cast:
    """A sample table. `actor` and `other` play its first two characters; the rest are unclaimed.

    `outsider` plays at another table, and `stranger` at none. Both aim their requests at this one.
    """

    def __init__(self, game):
        self.game = game
        self.gm = gm_of_a_sample(game, "Sam")
        self.table = self.gm.table
        first, second, *self.unclaimed = self.table.characters.filter(npc=False)
        self.actor = player_of(first, "Ana")
        self.other = player_of(second, "Noor")
        self.elsewhere = gm_of_a_sample(game, "Kim").table
        self.outsider = player_of(self.elsewhere.characters.first(), "Lee")
        self.outsider.table = self.table
        self.stranger = self.visitor()

    @cached_property
    def tv(self):
        """The table has none until a test asks for it."""
        return holder_of(self.table.seats.create(role=Seat.Role.TV, name="TV"))

    def visitor(self):
        """Somebody new, with no cookies."""
        return Person(self.table)

    @property
    def seated(self):
        return [self.gm, self.actor, self.other]

    @property
    def version(self):
        return Table.objects.get(pk=self.table.pk).version

    @property
    def number(self):
        """The newest play's."""
        return self.table.plays.first().number

    @property
    def play(self):
        """The newest play's state."""
        return self.table.plays.first().read().play
