"""Three people play at random, each in a language of their own."""

import re
from difflib import ndiff
from pprint import pformat
from random import Random

import pytest
from django.utils import translation

from campaigns.broadcasts import Update
from moves.builtin import builtin_keys
from moves.engine import Modifier
from moves.revisions import _parsed, rules_of
from play import kept_states
from play.screens import parts as parts_module
from play.screens.snapshots import MOST_KEPT
from tests.play.cast import stored
from tests.play.markup import apply_update, parse
from tests.play.routes import ROUTES, then_undone
from tests.play.wandering import panels_in, wander

from .pseudo import CIRCLED, LETTERS, WIDE, as_english, languages_in

pytestmark = pytest.mark.usefixtures("pseudo_languages")
ACTIONS = 60
# A name is given once, in the language of whoever gives it.
NAMING = {"try-sample", "new-sample"}


def speak(person, language):
    person.client.defaults["HTTP_ACCEPT_LANGUAGE"] = person.language = language


def forget_everything():
    for cache in (rules_of, _parsed, parts_module._last_content):
        cache.cache_clear()
    kept_states._kept.clear()


def strays(text, own=""):
    """Where it has another pseudo-language's words."""
    foreign = "".join(LETTERS[code] for code in languages_in(text) - {own})
    return re.findall(f".{{0,60}}[{foreign}].{{0,40}}", text)[:3] if foreign else []


def words_of(node):
    return as_english(node.text).casefold().split()


def differences(ours, theirs):
    return " ".join(line for line in ndiff(ours, theirs) if line[0] in "+-")


@pytest.mark.parametrize(("seed", "game_key"), list(enumerate(builtin_keys())))
def test_each_reads_the_same_play_in_their_own_language(cast, dice, sent, seed):
    random = Random(seed)
    dice.fallback = lambda sides: random.randint(1, sides)
    people = [*cast.seated, cast.tv]
    languages = [WIDE, CIRCLED, "en", WIDE] if seed % 2 else [CIRCLED, "en", WIDE, "en"]
    for person, language in zip(people, languages, strict=True):
        speak(person, language)
        person.get("table")
    live, faults = {person: person.screen() for person in people}, []

    for _action in range(ACTIONS):
        sent.clear()
        acting = random.choice(cast.seated)
        for reply in wander(acting, live[acting], random, lambda: str(random.randint(1, 9))):
            faults += strays(reply.html, acting.language)
        for message in sent:
            for person, parts in live.items():
                if "fragments" in message:
                    update = Update(message["fragments"], message["audiences"])
                    audience = person.seat.audience_in(person.language)
                    assert update.reaches(audience)
                    faults += strays(update.html_for(audience), person.language)
                    live[person] = apply_update(parts, parse(update.html_for(audience)))
                else:
                    live[person] = person.get("snapshot", cards=MOST_KEPT).parts

    for person in cast.seated:
        for address in ("log", *dict.fromkeys(panels_in(live[person].values()))):
            faults += strays(person.get(address, expect=None).html, person.language)
    assert faults + strays(repr(stored())) == []
    for person, parts in live.items():
        forget_everything()
        assert parts == person.get("snapshot", cards=MOST_KEPT).parts
        speak(person, "en")
        english = person.get("snapshot", cards=MOST_KEPT).parts
        assert parts.keys() == english.keys()
        unlike = {differences(words_of(parts[key]), words_of(english[key])) for key in parts}
        assert unlike == {""}


@pytest.mark.parametrize("game_key", sorted({route.game for route in ROUTES}))
def test_no_route_stores_its_writers_language_or_shows_anothers(cast, scene, game_key):
    speak(cast.gm, WIDE)
    speak(cast.actor, CIRCLED)
    faults = {}
    for route in (route for route in ROUTES if route.game == game_key):
        person = cast.gm if route.statuses[0] in (200, 302) else cast.actor
        with then_undone(person):
            found = strays(route.send(person, scene).html, person.language)
            if route.method == "post" and route.name not in NAMING:
                found += strays(repr(stored()))
        faults |= {str(route): found} if found else {}
    assert not faults, pformat(faults)


@pytest.mark.parametrize("language", ["en", "ko", WIDE])
@pytest.mark.parametrize(
    ("label", "ends"),
    [("+1 while hidden", True), ("+1 hasta el alba", True), ("새벽까지 +1", True), ("+1", False)],
)
def test_whether_a_bonus_ends_in_the_story_is_the_same_for_every_reader(language, label, ends):
    with translation.override(language):
        assert Modifier(id="1", key="edge", label=label, effect="bonus").ends_in_the_story == ends
