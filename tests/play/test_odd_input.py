"""Whatever is sent, the answer is never a server error, and the table can still be shown."""

from urllib.parse import quote

import pytest

from .cast import stored
from .routes import ROUTES, then_undone, with_games

ODD = [
    "",
    "a\x00b",
    "-1",
    "9" * 30,
    "9" * 4400,
    "٣",
    "²",
    "@gm",
    "@table",
    "%s {0} \u202e🎲",
]
CHOICE_FIELDS = ["picks", "use", "words", "real_dice"]
DECLARATION_FIELDS = [*CHOICE_FIELDS, "proposal", "target", "against", "entry", "variant", "chose"]
OPTIONAL_FIELDS = {
    "home": ["code"],
    "table": ["seat"],
    "snapshot": ["version", "cards"],
    "pick-character": ["claim", "ready", "preset-magic"],
    "write-field": ["was"],
    "write-entry": ["cost", "remove"],
    "move-form": DECLARATION_FIELDS,
    "special": ["remove"],
    "amend": ["quality", "words"],
    "request-move": ["words"],
    "grant": ["kind", "effect", "applies", "move", "until"],
    "free-roll": ["quick", "words"],
    "write-note": ["was"],
    "log": ["character", "move", "before"],
    "help": ["picks", "variant", "chose"],
    "start": DECLARATION_FIELDS,
    "answer": [*CHOICE_FIELDS, "number", "face-0", "blank-persuade", "overrule", "whisper"],
}
TAKES_INPUT = [
    route
    for route in ROUTES
    if (route.args or route.data or route.name in OPTIONAL_FIELDS) and route.args != "guessed"
]


def variations(route, person, scene):
    path, form = person.url(route.name, *route.arguments(scene)), route.form(scene)
    for value in ODD:
        for name in [*form, *OPTIONAL_FIELDS.get(route.name, [])]:
            yield path, form | {name: value}
        for argument in route.arguments(scene):
            start, _found, end = path.rpartition(f"/{argument}/")
            yield f"{start}/{quote(value)}/{end}", form


@with_games(TAKES_INPUT)
def test_odd_values_in_any_field_or_address(cast, scene, route):
    gm = cast.gm
    gm.client.raise_request_exception = False
    version, faults = cast.version, []
    for path, form in variations(route, gm, scene):
        with then_undone(gm):
            reply = getattr(gm, route.method)(path, expect=None, **form)
            if reply.status >= 500:
                faults.append(f"{path:.70} {form!r:.99}: {reply.response.exc_info[1]!r:.99}")
            elif cast.version != version:
                cast.actor.get("snapshot")
    assert faults == []


def test_an_action_needs_a_well_formed_token(cast):
    before = stored()
    for once in ("", "a b", "x" * 65, "٣", "a\x00"):
        assert cast.actor.start("sneak-past", once=once, expect=409).notice.startswith("The form:")
    assert stored() == before


def test_a_number_in_other_digits_is_that_number(cast):
    cast.actor.start("cast-a-spell", proposal="٣")
    assert "Wizard proposes 3" in cast.gm.get("snapshot").text
    cast.gm.answer(other_number="३")
    assert "mag 3" in cast.other.card()


@pytest.mark.parametrize("armour", ["٢", "999999999"])
def test_any_armour_that_a_sheet_accepts_can_meet_damage(cast, dice, armour):
    cast.other.post("write-field", cast.other.key, key="armour", words=armour)
    dice.load(6, 6, 4)
    cast.actor.start("cast-a-spell", target=cast.other.key)
    cast.gm.answer(number=0)
    cast.actor.answer(picks="damage")
    assert cast.other.sheet.tracks["hp"] == 10 - max(1, 4 - int(armour))
