"""A log is stored in no language, and worded for whoever reads it."""

import re
from random import Random

import pytest
from django.utils import translation
from django.utils.translation import trans_real
from django.utils.translation.trans_real import DjangoTranslation
from pydantic import ValidationError

from moves.builtin import builtin_keys
from moves.engine import state, wording
from tests.play.cast import stored
from tests.play.wandering import wander


@pytest.fixture(autouse=True)
def _bracketed_esperanto(monkeypatch):
    def gettext(self, text):
        return f"⟦{text.rpartition(chr(4))[2]}⟧" if self.language() == "eo" else text

    # In catalogues of their own, since what each has said is remembered.
    monkeypatch.setattr(trans_real, "_translations", {})
    monkeypatch.setattr(trans_real, "_default", None)
    monkeypatch.setattr(DjangoTranslation, "gettext", gettext)
    monkeypatch.setattr(
        DjangoTranslation,
        "ngettext",
        lambda self, one, many, n: gettext(self, many if n != 1 else one),
    )


@pytest.mark.parametrize("game_key", builtin_keys())
def test_nothing_is_stored_in_its_writers_language(cast, dice):
    random = Random(3)
    dice.fallback = lambda sides: random.randint(1, sides)
    with translation.override("eo"):
        for _action in range(120):
            person = random.choice(cast.seated)
            list(wander(person, person.screen(), random, lambda: "typed"))
        assert "⟦" in cast.gm.card()
    assert re.findall(".{0,60}⟦.{0,60}", repr(stored())) == []
    assert "⟦" not in cast.gm.get("log").text


def test_a_line_is_read_in_its_readers_language(cast):
    cast.actor.post("condition", cast.actor.key, key="angry", mark="marked")
    assert "Wizard: marks Angry" in cast.other.card()
    with translation.override("eo"):
        assert "⟦Wizard: ⟦marks Angry⟧⟧" in cast.other.card()


def test_a_message_is_looked_into_in_its_readers_language():
    with translation.override("eo"):
        source = wording.ngettext("%d die", "%d dice", 1) % 1
    assert source.startswith("1 ")
    assert source.partition(" ") == ("1", " ", "die")
    factor = state.Factor(source=source, effect="rating", amount=1)
    plan = state.Plan(dice="Nd6", most_dice=10, bands=(), factors=(factor,))
    assert str(plan.label(factor)) == "1 die"
    with translation.override("eo"):
        assert str(plan.label(factor)) == "⟦1 die⟧"


def test_an_old_line_keeps_its_words():
    line = state.Line.model_validate({"text": "Cancelled"})
    with translation.override("eo"):
        assert (str(line.text), line.model_dump()["text"]) == ("Cancelled", "Cancelled")


def test_a_stored_key_is_never_a_format():
    text = {"key": "%(a)999999999s %(a)s %(b)s %n", "values": {"a": "%(a)s"}}
    assert str(state.Line(text=text).text) == "%(a)999999999s %(a)s %(b)s %n"


@pytest.mark.parametrize(
    "text",
    [
        3,
        [],
        {},
        {"key": 3},
        {"key": "", "more": 1},
        {"key": "%s", "values": 3},
        {"key": "a", "plural": "b", "n": "x"},
        {"key": "a", "context": [1]},
    ],
)
def test_a_stored_line_that_is_no_message_is_refused(text):
    with pytest.raises(ValidationError):
        state.Line(text=text)
