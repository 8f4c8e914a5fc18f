"""What a player's screen gains at a table with no GM, and in a GM's own seat."""

from collections.abc import Iterator

from campaigns import knocks
from moves.engine import GM

from ..visibility import TableView
from .parts import Contents, Part


def parts(contents: Contents) -> Iterator[Part]:
    view = contents.view
    if view.own.directs:
        yield Part("running", "the-running", 0, contents.plain("running"))
    if gm_seat := view.viewer.held_by_id:
        values = {"no_gm": view.table.no_gm, "gm_word": view.game.gm_word, "due": _due(view)}
        content = contents.plain("other_seat", gm_seat, seat_id=gm_seat, **values)
        yield Part("other_seat", "the-other-seat", 0, content)


def _due(view: TableView) -> int:
    """What waits on the GM's screen, less other players' secrets."""
    asked = (prompt.who for _game, play in view.plays.values() for prompt in play.prompts)
    rulings = 0 if view.table.no_gm else sum(who == GM for who in asked)
    return rulings + sum(len(knocks.at(seat)) for seat in view.seats.values())
