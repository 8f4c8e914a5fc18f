"""Whatever a built-in game's scenes store of its text can be translated when it is read."""

import re
from functools import partial
from pathlib import Path

import pytest
from django.utils import translation

from moves.builtin import builtin_keys, read_builtin
from moves.engine import Message, Referee, queries
from moves.rehearsal.reports import load
from moves.translating import rules_for_reader, texts_of
from play.screens.rules import Reader

SCENES = Path(__file__).parents[1] / "scenes"
GAMES = {key: partial(read_builtin, key) for key in builtin_keys()}


def quoted_in(text):
    if not isinstance(text, Message):
        return [text]
    values = text.recipe.get("values", {}).values()
    return [quote for each in values if isinstance(each, str) for quote in quoted_in(each)]


def said_in(play):
    factors = [f for act in play.acts if act.roll for f in act.roll.plan.factors]
    yield from (play.title, *(act.number_note for act in play.acts))
    yield from (each.text for each in (*play.lines, *play.prompts))
    yield from (factor.source for factor in factors)


@pytest.mark.parametrize("key", builtin_keys())
def test_no_text_is_run_together_with_other_words(key, monkeypatch):
    plays, close = [], Referee._close

    def watched(referee, play_id, turn):
        plays.append(turn.play)
        close(referee, play_id, turn)

    monkeypatch.setattr(Referee, "_close", watched)
    typed = set()
    for path in SCENES.rglob("*.yaml"):
        if re.search(f"^game: {key}$", script := path.read_text(encoding="utf-8"), re.MULTILINE):
            typed |= set(re.findall(r"words: ([^,}]+)", script))
            assert not any(result.failure for result in load(path, GAMES).results())
    game = read_builtin(key)
    texts = texts_of(game)
    dots = queries.Translation(game, dict.fromkeys(texts, "…"))
    said = {q for play in plays for text in said_in(dots.of(play)) for q in quoted_in(text)}
    any_text = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, texts))})(?!\w)")
    assert "…" in said
    # Damage is quoted as the rules read it.
    plain = (each for each in said - typed if game.piercing_word not in each)
    assert sorted(filter(any_text.search, plain)) == []


@pytest.mark.parametrize("language", ["es", "ko"])
def test_a_translated_price_says_no_cost_twice(language):
    def costs_added(game):
        options = ((move, each) for move in game.moves for each in move.every_option())
        prices = ((o.price, Reader(game, m).run(o.steps, o.price)["price"]) for m, o in options)
        return [price is not written for written, price in prices if written]

    game = read_builtin("dungeon")
    as_written = costs_added(game)
    with translation.override(language):
        assert costs_added(rules_for_reader(game)) == as_written
    assert set(as_written) == {True, False}
