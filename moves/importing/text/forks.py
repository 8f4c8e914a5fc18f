"""What a pick before the dice does to the roll: takes its place, or adds to it."""

import re

from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOption

from .nesting import listed_option
from .notes import Notes
from .parts import PartReader
from .riders import unplaced
from .spelling import before, fold

_ROLLS = re.compile(r"\broll\b")
_OR_ROLL = re.compile(
    r"\byou (?:can|may|must) (?:choose to |either ){1,2}(?P<other>[^.,:;\n]{3,80}),? or $"
)
_A_RESULT = re.compile(
    r"\b(?:suffer|take|get|use|accept)s? the (?:(?P<low>7|10)(?:\+|-[0-9]+)|[0-9]?-?6-?|miss)"
    r" (?:effects?|results?|outcome)|\bas (?:if|though) you (?:had )?(?:missed|rolled a miss)"
)
_PER_PICK = re.compile(
    r"\bnumber of \+?\w+ (?:that )?(?:you (?:have )?)?(?:picked|chosen?|selected)\b"
    r"|\broll ?\+ ?(?:the number|options|choices) (?:picked|chosen)\b"
    r"|\+1 (?:to (?:the|your|this) roll )?for (?:each|every)"
    r"(?: (?:one|option|question|statement|of (?:these|them|the following)))?"
    r"(?: (?:that |which )?(?:you (?:pick|choose|picked|chose|(?:can )?answer yes to)"
    r"|(?:is|are) true|appl(?:y|ies)|\"?yes\"?))?(?=[.:\n])"
)


def with_forks(move: ReadMove, reader: PartReader) -> ReadMove:
    """Where only some of the options call for the roll, the others end the move."""
    choice = move.choice or _or_roll(move, reader)
    if not choice or (choice.least, choice.most) != (1, 1):
        return move
    rolling = [each for each in choice.options if _ROLLS.search(fold(each.text))]
    line = reader.flow[reader.flow.rfind("\n", 0, move.roll_at[0]) + 1 :].partition("\n")[0]
    if not any(each.text in line for each in rolling):
        return move
    options = [
        each if each in rolling else _unrolled(each, move, reader.notes) for each in choice.options
    ]
    return move.but(choice=choice.but(options=options))


def _or_roll(move: ReadMove, reader: PartReader) -> ReadChoice | None:
    """As in "you can choose to do this or roll"."""
    earlier = before(reader.flow, move.roll_at[0], 120)
    if not (match := _OR_ROLL.search(fold(earlier))):
        return None
    words, start = earlier[slice(*match.span("other"))], move.roll_at[0] - len(earlier)
    at = (start + match.start("other"), start + match.end("other"))
    reader.notes.take_back(reader.sentence_at(at))
    other = ReadOption(text=words, effects=unplaced(reader.notes.effects(words, buys=True), at))
    return ReadChoice(options=(other, ReadOption(text=reader.flow[slice(*move.roll_at)])), at=at)


def _unrolled(option: ReadOption, move: ReadMove, notes: Notes) -> ReadOption:
    """It may take one of the results as read."""
    option = option.but(stops=True)
    if not (named := _A_RESULT.search(fold(option.text))):
        return option
    for each in move.outcomes:
        if each.low == int(named["low"]) if named["low"] else each.quality == "miss":
            notes.take_back(option.text)
            rest = f"{option.text[: named.start()]}go on{option.text[named.end() :]}"
            own = listed_option(rest, (), notes, is_a_way=True).effects
            effects = (*each.effects, *unplaced(own, (0, 0)))
            choice = option.choice or each.choice
            return option.but(effects=effects, choice=choice, says=each.text)
    return option


def with_tally(move: ReadMove, reader: PartReader, opening_end: int) -> ReadMove:
    """Each option that is picked adds 1 to the roll."""
    if not (tally := _PER_PICK.search(fold(reader.flow), 0, opening_end)):
        return move
    choice = move.choice
    if not choice and (listed := reader.lists.within(tally.end(), opening_end)):
        # They are things that may be so, and nothing that the player does.
        facts = tuple(ReadOption(text=each.text) for each in listed)
        for each in facts:
            reader.notes.take_back(each.text)
        choice = ReadChoice(least=0, most=len(facts), options=facts)
    if not choice:
        return move
    reader.notes.take_back(reader.sentence_at(tally.span()))
    bonus = Effect(kind="bonus", name=move.name, at=tally.span())
    options = [each.but(effects=(*each.effects, bonus)) for each in choice.options]
    return move.but(choice=choice.but(options=options), is_tallied=True)
