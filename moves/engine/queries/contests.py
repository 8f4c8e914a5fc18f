"""Opposed rolls: two acts in one play, whose totals are compared."""

from dataclasses import dataclass

from ..rules import Game, Move
from ..state import Act, Play

SIDES = (0, 1)


@dataclass(frozen=True)
class Standing:
    winner: Act | None
    margin: int
    final: bool
    meaning: str


def is_side(play: Play, index: int) -> bool:
    return play.compared and index in SIDES


def standing(game: Game, play: Play) -> Standing | None:
    """Who is ahead, once both sides' dice are known."""
    rolls = [act.roll for act in play.acts[: len(SIDES)] if act.roll and act.roll.faces]
    if not play.compared or len(rolls) < len(SIDES):
        return None
    lead = rolls[0].reading.total - rolls[1].reading.total
    on_a_tie = {"challenger": play.acts[0], "defender": play.acts[1]}.get(game.ties)
    reached = [margin for margin in game.margins if abs(lead) >= margin.least]
    return Standing(
        winner=play.acts[0 if lead > 0 else 1] if lead else on_a_tie,
        margin=abs(lead),
        final=all(roll.kept for roll in rolls),
        meaning=max(reached, key=lambda margin: margin.least).label if reached else "",
    )


def opposable(game: Game, move: Move) -> bool:
    rolls = move.use == "player" and move.roll is not None and not move.needs_field
    return game.opposed and rolls and move.key != game.opposed_fallback
