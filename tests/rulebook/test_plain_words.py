"""Words that a new GM didn't understand are on no page of the workshop."""

import re
from html.parser import HTMLParser

import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import URLPattern, reverse

from moves.builtin import builtin_keys, read_builtin
from moves.engine import queries, rules
from moves.parameters import every_parameter
from tests.installing import built_in

from .pages import url

JARGON = re.compile(
    r"\b(a tick on|hangs on|(?-i:runs)|^runs$|ratings?|entry|entries|keys?|Nd6|pips"
    r"|margins?|piles up|variants?|hooks?|a step ends|pasted text:\d+|LDAP)\b",
    re.IGNORECASE,
)


def jargon_in(texts, game=None):
    """A game's own words are its writer's business."""
    own = game.model_dump_json() if game else ""
    spaced = (" ".join(str(text).split()) for text in texts)
    return sorted({text for text in spaced if JARGON.search(text) and text not in own})


class Wording(HTMLParser):
    """All that a page shows or speaks, in its blank rows too, but what is typed in it."""

    def __init__(self, response):
        super().__init__()
        self.texts = []
        self.feed(response.text)

    def handle_starttag(self, tag, attrs):
        self.texts += (v for name, v in attrs if name in ("aria-label", "placeholder", "title"))

    def handle_data(self, data):
        if self.lasttag not in ("script", "textarea"):
            self.texts.append(data)


def test_no_label_hint_or_choice_has_jargon():
    texts = [kind.title for kind in rules.STEP_KINDS.values()]
    for each in every_parameter():
        texts += (each.label, each.param.hint, *each.labels.values())
    for model in apps.get_app_config("moves").get_models():
        texts += (model._meta.verbose_name, model._meta.verbose_name_plural)
        for field in model._meta.fields:
            texts += (field.verbose_name, field.help_text, *dict(field.choices or ()).values())
    assert jargon_in(texts) == []


@pytest.mark.parametrize("key", builtin_keys())
def test_no_move_is_read_back_in_jargon(key):
    game = read_builtin(key)
    passages = [each for move in game.moves for each in queries.read_back(game, move)]
    passages += [part for each in passages for part in each.parts]
    told = (text for each in passages for text in (each.heading, *each.sentences))
    assert jargon_in((re.sub("“.*?”", "", text) for text in told), game) == []


def pages_of(model, row):
    """Every page of a model's admin that needs no argument, or only a row."""
    for pattern in admin.site.get_model_admin(model).urls:
        if isinstance(pattern, URLPattern) and pattern.name not in (None, "steps"):
            arguments = [row.pk] * pattern.pattern.regex.groups
            if len(arguments) < 2 and "<uuid:" not in str(pattern.pattern):
                yield reverse(f"admin:{pattern.name}", args=arguments)


def test_no_page_has_jargon(admin_client, admin_user):
    """But for the reference, which is for those who write files."""
    game = built_in("heroes")
    rows = (game, game.moves.first(), game.current, admin_user)
    addresses = [address for row in rows for address in pages_of(type(row), row)]
    assert url(game) in addresses
    addresses += (reverse("admin:moves_game_part", args=[game.pk, p]) for p in ("settings", "all"))
    addresses.append(reverse("admin:moves_playbook_add"))
    texts = []
    for address in ("/admin/", *addresses):
        is_for_a_game = address.endswith(("/add/", "/write/"))
        response = admin_client.get(address, {"game": game.pk} if is_for_a_game else {})
        if response.status_code == 200 and "html" in response["Content-Type"]:
            texts += Wording(response).texts
    assert jargon_in(texts, game.current.read()) == []
