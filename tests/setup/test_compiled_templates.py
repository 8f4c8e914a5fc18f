"""A compiled template gives what Django's own engine does."""

from collections import defaultdict, namedtuple
from datetime import UTC, datetime
from decimal import Decimal
from itertools import product
from types import SimpleNamespace

import pytest
from django.core.exceptions import ObjectDoesNotExist
from django.template import Context, Engine, engines
from django.utils import translation
from django.utils.safestring import mark_safe

from moves.engine.wording import _
from play.screens import parts
from tests.play.conftest import _forget_revisions, cast, dice, game, game_key  # noqa: F401

INCLUDED = {
    "piece": "[{{ it }}|{{ other }}|{{ forloop.counter }}]{% url 'home' as set_here %}",
    "cycling": "{% cycle 'a' 'b' %}",
    "parent": "<{% block main %}{{ it }}{% endblock %}>",
}
SOURCES = [
    "{{ it }} {{ nothing }} {{ nothing.at.all }} {{ 3 }} {{ 'a<' }} {{ _('Roll') }} {{ None }}",
    "{{ it.a }} {{ it.a.a }} {{ it.0 }} {{ it.1 }} {{ it.upper }} {{ it.items }} {{ it.gone }}",
    "{{ it|default:other }} {{ it|default:_('Roll') }} {{ it|lower }} {{ it|add:-1 }}",
    "{{ it|linebreaksbr }} {{ it|length }} {{ it|yesno:'y,n' }} {{ it|date:'H' }}",
    "{{ it|default:nothing }}",
    "{% if it %}a{% elif it is None %}b{% else %}c{% endif %}{% if nothing is None %}d{% endif %}",
    "{% if it > 1 %}a{% endif %}{% if not it.a or it in other and it != '' %}b{% endif %}",
    "{% if it|default:nothing %}a{% else %}b{% endif %}{% if it not in 3 or other %}c{% endif %}",
    "{% for x in it %}{{ x }}{{ forloop.last }}{% empty %}-{% endfor %}{{ x }}",
    "{% for x, y in it %}{{ y }}{% endfor %}{% for x in it reversed %}{{ x }}{% endfor %}",
    "{% for x in other %}{% for y in x %}{{ forloop.parentloop.counter }}{% endfor %}{% endfor %}",
    "{% with other=it it=other %}{{ it }}{{ other }}{% endwith %}{{ other }}",
    "{% for x in 'ab' %}{% include 'piece' with other=x %}{% endfor %}{{ set_here }}",
    "{% include 'piece' only %}{% for x in 'ab' %}{% include 'cycling' %}{% endfor %}",
    "{% extends 'parent' %}{% block main %}{% include 'piece' %}{{ block.super }}{% endblock %}",
    "{% autoescape off %}{{ it }}{% include 'piece' %}{% endautoescape %}{% firstof it other %}",
    "{% url 'sheet' 'a-slug' it %}",
    "{% url 'play-menu' 'a-slug' it as found %}{{ found }}",
    "{% load i18n %}{% translate 'Done' %}{% translate 'vs' context 'a score against dice' %}",
    "{% load i18n %}{% blocktranslate with name=it %}by {{ name }}{% endblocktranslate %}",
    "{% load i18n %}{% blocktranslate %}100% of {{ it }}{{ nothing }}{% endblocktranslate %}",
    "{% load i18n %}{% language 'es' %}{% translate 'Done' %}{% endlanguage %}",
    "{% load table %}{% icon other %}{% die 3 sides=6 %}{% icon other as drawn %}{{ drawn }}",
]


class Odd:
    @property
    def a(self):
        raise ObjectDoesNotExist

    def gone(self):
        raise AssertionError("It alters data.")

    gone.alters_data = True

    def __str__(self):
        return "<odd>"


class Broken(Odd):
    @property
    def a(self):
        return self.no_such_thing


VALUES = [
    *(None, "", "a<b\n'", "12", "é/{0}", mark_safe("<I>"), _("Done"), 0, -2, 12345, True),
    *(1.5, Decimal("2.50"), datetime(2020, 1, 2, 3, tzinfo=UTC), lambda: "<called>"),
    *([], ["x", "<"], [("a", 1), ("b", 2)], namedtuple("Pair", "a b")("<", 2)),
    *({"a": {"a": "<"}}, {"items": 1, 1: "one", "0": "zero"}, defaultdict(int)),
    *(SimpleNamespace(a=SimpleNamespace(a=lambda: 5)), Odd(), Broken()),
]


def engine_with(loader, sources):
    files = [("django.template.loaders.locmem.Loader", sources)]
    return Engine(loaders=[(loader, files)], libraries=engines["django"].engine.libraries)


def outcome(engine, value):
    try:
        return engine.get_template("it").render(Context({"it": value, "other": "<other>"}))
    except Exception as error:
        return type(error)


@pytest.mark.parametrize("source", SOURCES)
def test_each_construct_with_each_kind_of_value(source):
    loaders = ("tabletop.templating.loader.Loader", "django.template.loaders.cached.Loader")
    ours, stock = (engine_with(each, INCLUDED | {"it": source}) for each in loaders)
    assert ours.get_template("it").is_compiled != ("extends" in source)
    for language, value in product(("en", "es", "ko"), VALUES):
        with translation.override(language):
            assert outcome(ours, value) == outcome(stock, value), (language, value)


@pytest.mark.parametrize("game_key", ["dungeon", "staff", "heroes", "crew"])
def test_every_part_of_a_played_table(cast, dice, monkeypatch):  # noqa: F811
    ours, render, compared = engines["django"].engine, parts.render_to_string, set()
    stock = Engine(dirs=ours.dirs, app_dirs=True, libraries=ours.libraries)

    def both(name, context):
        compared.add(name)
        html = render(name, context)
        # An error would only be logged, as a write goes on without its update.
        compared.add(html == stock.render_to_string(name, context))
        return html

    monkeypatch.setattr(parts, "render_to_string", both)
    dice.fallback = lambda sides: 1
    for move in [each for each in cast.table.rules.moves if each.use == "player"][:12]:
        cast.actor.start(move.key, words="<b>", expect=None)
    for person in (cast.gm, cast.actor, cast.tv):
        person.screen()
    assert {True, "play/parts/card.html", "play/parts/move_row.html"} <= compared
    assert False not in compared
