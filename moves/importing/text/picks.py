"""Settles when a pick is made that the opening words call for: before the dice, or after."""

import re

from moves.importing.transcripts import ReadChoice, ReadMove

from .outlines import Outline
from .parts import PartReader
from .spelling import before, fold

_BEFOREHAND = re.compile(r"\b(?:first|before (?:you roll|rolling|the roll)),? (?:\w+ ){0,2}$")
_WHAT_WAS_PICKED = re.compile(
    r"\b(?:the|that|chosen|selected) (?:effect|benefit|boon)s?\b|\bwhat you (?:chose|picked)\b"
    r"|\b(?:it|they) (?:works?|takes? effect|happens?)\b"
)


def with_picks_placed(move: ReadMove, reader: PartReader, found: Outline) -> ReadMove:
    if not move.outcomes:
        return move
    choice, picks = move.choice, [each.choice for each in move.outcomes if each.choice]
    may_be_far = reader.lists.shared_from or not reader.notes.is_typed
    if not (choice or picks or move.spends) and may_be_far:
        choice = reader.shared_pick(found.trigger.end if found.trigger else 0, found.opening_end)
    # Often the opening only brings in the list, and the outcomes say how many are picked.
    if choice and any(each.options == choice.options for each in picks):
        choice = None
    if choice and choice.at < move.roll_at and _waits_for_the_roll(move):
        choice = choice.but(options=reader.only_as_words(choice.options))
    move = _placed(move, choice, reader.flow) if choice else move.but(choice=None)
    return move if reader.notes.is_typed else _without_lists(move)


def _waits_for_the_roll(move: ReadMove) -> bool:
    """What is picked beforehand may only come about on a hit."""
    return any(_WHAT_WAS_PICKED.search(fold(each.text)) for each in move.outcomes)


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
    picks = (pick for each in move.outcomes for pick in (each.choice, each.second) if pick)
    picked = (option for pick in picks for option in pick.options)
    offered = {f"- {option.text}" for option in (*picked, *move.spends)}
    return move.but(
        outcomes=[
            each.but(text="\n".join(line for line in each.text.split("\n") if line not in offered))
            for each in move.outcomes
        ]
    )
