"""What a roll sends to each phone, for every move of a built-in game's first ready character."""

import json
from itertools import product
from random import Random

import pytest

from campaigns.broadcasts import Update
from moves.builtin import builtin_keys
from moves.engine import owning

from .cast import player_of
from .routes import then_undone
from .wandering import fill_in

MOST_BYTES = {"crew": 5000}
"""One of its rolls can bring its stakes, a shared sheet and an offer of help."""
MOST_BYTES_OTHERWISE = 4000
MOST_ANSWERS = 8


def bytes_for(person, message):
    html = Update(message["fragments"], message["audiences"]).html_for(person.audience)
    text = json.dumps({"version": message["version"], "html": html}, ensure_ascii=False)
    return len(text.encode())


def leads_to_dice(form):
    return any(button.attrs["value"] == "roll" for button in form.all("button", "value"))


def play_out(cast, player, move, random):
    """Start the move, and have the GM answer all that it asks. Yield after each write."""
    yield player.start(move.key, expect=None)
    for _answer in range(MOST_ANSWERS):
        prompts = [part for key, part in cast.gm.screen().items() if key.startswith("prompt-")]
        # A miss's card also has forms for consequences, which answer nothing.
        posts = (form for part in prompts for form in part.all("form", "hx-post"))
        forms = [form for form in posts if "/answer/" in form.attrs["hx-post"]]
        if not forms:
            return
        # An offer, such as of a bargain, stays open however often it is taken.
        if form := next(filter(leads_to_dice, forms), None):
            data = {"picks": ["push-die", "roll"]}
        else:
            form, data = forms[0], fill_in(forms[0], random, lambda: "I do it quietly")
        yield cast.gm.post(form.attrs["hx-post"], expect=None, **data)


@pytest.mark.parametrize("game_key", builtin_keys())
@pytest.mark.parametrize("face", [1, 4, 6])
def test_a_roll_sends_each_phone_a_few_kb_at_most(cast, dice, sent, face):
    dice.fallback = lambda sides: min(sides, face)
    phones = [cast.actor, cast.other, *(player_of(each, each.name) for each in cast.unclaimed)]
    game, sheet = cast.table.rules, cast.actor.sheet
    moves = [m for m in game.moves if m.use == "player" and m.roll and owning.owns(game, sheet, m)]
    sizes = {}
    # Some answers end a play before its dice, so each move has a few tries.
    for move, seed in product(moves, range(5)):
        if move.key in sizes:
            continue
        with then_undone(cast.actor):
            for _reply in play_out(cast, cast.actor, move, Random(seed)):
                if dice.thrown:
                    largest = max(bytes_for(phone, sent[-1]) for phone in phones)
                    sizes[move.key] = max(largest, sizes.get(move.key, 0))
                    dice.thrown.clear()
    assert set(sizes) == {move.key for move in moves}
    most = MOST_BYTES.get(game.key, MOST_BYTES_OTHERWISE)
    assert {key: size for key, size in sizes.items() if size > most} == {}
