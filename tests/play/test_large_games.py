"""A game of many playbooks, with long texts and moves that have no trigger."""

import pytest

from moves.creating import create_game
from moves.engine import Sheet, World, owning, rules
from play.screens import move_list

TALE = "# A heading\n\n**Born** on the\nriver. " + "It went on. " * 40 + "The end."
QUIET = {"key": "quiet", "name": "Quiet", "how_to": "You *never* splash."}
FLEET = rules.Game(key="fleet", name="Fleet").but(
    stats=[{"key": "arm", "label": "Arm"}],
    playbooks=[{"key": f"p{n}", "label": f"Pilot {n}", "text": TALE} for n in range(13)],
    moves=[owning.plain_move("row", "Row", "arm"), QUIET],
    samples=[{"name": name} for name in ("Ash", "Bo")],
)


@pytest.fixture
def game(db):
    return create_game(FLEET, None)


def test_many_playbooks_are_a_list_that_leads_to_each_ones_card(cast):
    newcomer = cast.visitor().join("Late")
    listed = [a for a in newcomer.get("new-character").root.all("a") if "Pilot" in a.text]
    assert len(listed) == 13
    assert listed[7].text.startswith("Pilot 7 Born on the river. It went on.")
    assert listed[7].text.endswith("…")
    [card] = newcomer.get(listed[7].attrs["href"]).root.all("article", "data-current")
    assert card.attrs["data-playbook"] == "p7"
    assert card.all("details")[0].text.endswith("The end.")


def test_a_move_with_no_trigger_is_listed_with_its_first_words(cast):
    assert "You never splash." in cast.actor.screen()[f"move-{cast.actor.key}-quiet"].text


def test_a_heading_comes_once_however_its_moves_are_scattered():
    groups = {"row": "Afloat", "trade": "Ashore", "bail": "Afloat", "rest": "Ashore"}
    moves = [{"key": key, "name": key, "group": group} for key, group in groups.items()]
    game = rules.Game(key="river", name="River", moves=moves)
    rows = move_list.rows(game, World({"1": Sheet(id="1", name="Ana")}), "1", "player")
    listed = [(row.heading, row.move.key) for row in rows]
    assert listed == [("Afloat", "row"), ("", "bail"), ("Ashore", "trade"), ("", "rest")]
