"""Settles when a pick is made that the opening words call for: before the dice, or after."""

import re

from moves.importing.transcripts import ReadChoice, ReadMove

from .outlines import Outline
from .parts import PartReader
from .spelling import before, fold

_BEFOREHAND = re.compile(r"\b(?:first|before (?:you roll|rolling|the roll)),? (?:\w+ ){0,2}$")


def with_picks_placed(move: ReadMove, reader: PartReader, found: Outline) -> ReadMove:
    if not move.outcomes:
        return move
    choice, picks = move.choice, [each.choice for each in move.outcomes if each.choice]
    if not (choice or picks or move.spends) and reader.lists.shared_from:
        choice = reader.shared_pick(found.trigger.end if found.trigger else 0, found.opening_end)
    # Often the opening only brings in the list, and the outcomes say how many are picked.
    if choice and any(each.options == choice.options for each in picks):
        choice = None
    move = _placed(move, choice, reader.flow) if choice else move.but(choice=None)
    return move if reader.notes.is_typed else _without_lists(move)


def _placed(move: ReadMove, choice: ReadChoice, flow: str) -> ReadMove:
    if choice.at < move.roll_at:
        return move.but(choice=choice)
    if _BEFOREHAND.search(fold(before(flow, choice.at[0]))):
        # Its place is what tells that it comes before the dice.
        return move.but(choice=choice.but(at=(0, 0)))
    outcomes = [each.but(choice=each.choice or choice) for each in move.outcomes]
    return move.but(choice=None, outcomes=move.outcomes if move.spends else outcomes)


def _without_lists(move: ReadMove) -> ReadMove:
    """A list that comes last is no part of the last outcome's words, if it is offered elsewhere."""
    picked = (option for each in move.outcomes if each.choice for option in each.choice.options)
    offered = {f"- {option.text}" for option in (*picked, *move.spends)}
    return move.but(
        outcomes=[
            each.but(text="\n".join(line for line in each.text.split("\n") if line not in offered))
            for each in move.outcomes
        ]
    )
