"""Settles when a pick is made that the opening words call for: before the dice, or after."""

import re

from moves.importing.transcripts import ReadChoice, ReadMove

from .blocks import BULLET
from .forks import with_forks, with_tally
from .outlines import Outline
from .parts import PartReader
from .people import OTHER
from .riders import as_theirs
from .roll_bonuses import with_option_bonuses
from .spelling import before, fold

_BEFOREHAND = re.compile(r"\b(?:first|before (?:you roll|rolling|the roll)),? (?:\w+ ){0,2}$")
_WHAT_WAS_PICKED = re.compile(
    r"\b(?:the|that|chosen|selected) (?:effect|benefit|boon)s?\b|\bwhat you (?:chose|picked)\b"
    r"|\b(?:it|they|(?:the|your) \w+) (?:still )?(?:works?|takes? effect|happens?)\b"
)
_ALTERED = re.compile(r"n't\b|\b(?:not|no|hal[fv]\w*|doubled?|twice|fails?|instead|only|weak\w*)\b")
_FOR_ANOTHER = re.compile(rf"\b(?:choose|pick) {OTHER} and\b")


def with_picks_placed(move: ReadMove, reader: PartReader, found: Outline) -> ReadMove:
    if not move.outcomes:
        return move
    choice, picks = move.choice, [each.choice for each in move.outcomes if each.choice]
    may_be_far = reader.lists.shared_from or not reader.notes.is_typed
    is_listed = any(f"{BULLET}{each.options[0].text}" in reader.flow for each in picks)
    is_picked = is_listed if reader.notes.is_imported and reader.lists.follow(0) else picks
    if not (choice or is_picked or move.spends) and may_be_far:
        choice = reader.shared_pick(found.trigger.end if found.trigger else 0, found.opening_end)
    # Often the opening only brings in the list, and the outcomes say how many are picked.
    if choice and any(each.options == choice.options for each in picks):
        choice = None
    if choice and choice.at < move.roll_at and _waits_for_the_roll(move):
        move, choice = _delivered(move, choice, reader)
    move = _placed(move, choice, reader) if choice else move.but(choice=None)
    if reader.notes.is_imported and move.choice and not reader.notes.foreign:
        move = move.but(choice=with_option_bonuses(move.choice, move.name, reader.notes))
    if reader.notes.is_imported:
        move = with_tally(with_forks(move, reader), reader, found.opening_end)
    return move if reader.notes.is_typed else _without_lists(move)


def _waits_for_the_roll(move: ReadMove) -> bool:
    """What is picked beforehand may only come about on a hit."""
    return any(_WHAT_WAS_PICKED.search(fold(each.text)) for each in move.outcomes)


def _delivered(
    move: ReadMove, choice: ReadChoice, reader: PartReader
) -> tuple[ReadMove, ReadChoice]:
    """Its effects are carried out only if every hit gives them just as they are."""
    hits = [fold(each.text) for each in move.outcomes if each.quality != "miss"]
    is_plain = all(_WHAT_WAS_PICKED.search(text) and not _ALTERED.search(text) for text in hits)
    if not (is_plain and reader.notes.is_imported):
        return move, choice.but(options=reader.only_as_words(choice.options))
    if _FOR_ANOTHER.search(fold(reader.sentence_at(choice.at))):
        choice = choice.with_options(as_theirs)
    outcomes = [each.but(delivers=each.quality != "miss") for each in move.outcomes]
    return move.but(outcomes=outcomes), choice


def _placed(move: ReadMove, choice: ReadChoice, reader: PartReader) -> ReadMove:
    if choice.at < move.roll_at:
        return move.but(choice=choice)
    if _BEFOREHAND.search(fold(before(reader.flow, choice.at[0]))):
        # Its place is what tells that it comes before the dice.
        return move.but(choice=choice.but(at=(0, 0)))
    outcomes = [
        each.but(choice=choice, second=each.choice)
        if reader.notes.is_imported and not each.second
        else each.but(choice=each.choice or choice)
        for each in move.outcomes
    ]
    return move.but(choice=None, outcomes=move.outcomes if move.spends else outcomes)


def _without_lists(move: ReadMove) -> ReadMove:
    """A list that comes last is no part of the last outcome's words, if it is offered elsewhere."""
    picks = (pick for each in move.outcomes for pick in (each.choice, each.second) if pick)
    picked = (option for pick in picks for option in pick.every_option)
    offered = {f"- {option.text}" for option in (*picked, *move.spends)}
    return move.but(
        outcomes=[
            each.but(text="\n".join(line for line in each.text.split("\n") if line not in offered))
            for each in move.outcomes
        ]
    )
