from collections import Counter

import pytest

from moves.engine import GM, Game, Hand, Play, RefusalError, Turn, World, oracle, rules, serials

GAME = Game(key="bare", name="Bare")
DIRECTOR = Hand("Ana", stands_in_for=frozenset({GM}))


def asked(game, odds, face, question="", hand=DIRECTOR):
    turn = Turn(game, Play(), World(), hand, lambda _sides: face, serials(""))
    oracle.ask(turn, odds, question)
    return turn.play


def with_tables(**tables):
    made = (
        rules.RollTable(key=key, title=key.title(), dice=dice, rows=rows)
        for key, (dice, rows) in tables.items()
    )
    return GAME.but(tables=tuple(made))


@pytest.mark.parametrize("odds", oracle.odds_in(GAME), ids=lambda odds: odds.key)
def test_the_stated_odds_are_the_true_ones(odds):
    said = (asked(GAME, odds.key, face).lines[0].text for face in range(1, 21))
    answers = Counter(text.split(",")[0] for text in said)
    assert answers == {"Yes": odds.percent // 5, "No": 20 - odds.percent // 5}


def test_the_ends_of_the_die_say_more():
    assert asked(GAME, "long-shot", 20).lines[0].text == "Yes, and more than that"
    assert asked(GAME, "nearly-sure", 1).lines[0].text == "No, far from it"


def test_a_games_own_oracle_takes_the_place_of_the_usual_one():
    game = with_tables(
        doubtful=("2d6", "2-9 No\n10+ **Yes**, at a price"),
        weather=("1d4", "No wind\nDrizzle\nHail\nYes, snow"),
        hopeful=("1d100", "1-80 Yes\n81-100 No"),
        plain=("", "yes\nno\nNo, never"),
        refusals=("", "No entry\nNo refunds"),
    )
    found = [(each.key, each.percent) for each in oracle.odds_in(game)]
    assert found == [("hopeful", 80), ("plain", 33), ("doubtful", 17)]
    play = asked(game, "hopeful", 81, "Is the ferry late?")
    assert (play.title, play.lines[0].text) == ("Is the ferry late?", "No")
    assert play.lines[1].text == "The odds: Hopeful"
    with pytest.raises(RefusalError, match="isn't one of the choices"):
        asked(game, "even", 1)


def test_a_player_who_has_a_gm_asks_them_instead():
    with pytest.raises(RefusalError, match="Only the GM"):
        asked(GAME, "even", 1, hand=Hand("Ana"))
