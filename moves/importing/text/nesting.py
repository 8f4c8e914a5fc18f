"""Reads an option, with any pick or condition that it holds."""

import re
from collections.abc import Sequence
from functools import partial

from moves.importing.transcripts import ReadChoice, ReadOption, ReadOutcome

from .choices import find_cue, make_choice, muted
from .effects import sentences_in
from .notes import Notes
from .offers import find_offer
from .spelling import NUMBER, fold, number

_A_SAYING = r"if you (?:say|tell|explain|describe|admit|reveal|confess)\b"
_BY_SAYING = re.compile(rf"(?i),? {_A_SAYING}[^.]*")
_ASKS_NOTHING = re.compile(_A_SAYING)
"""Whoever picks such an option means to do it."""
_A_STATE = re.compile(r"if you(?:'|\s(?:are|have|had|were|do|don't|can|cannot|can't|\w+ed)\b)")
_A_QUESTION = re.compile(r"(?:how|what|who|where|which|why)\b[^.?(]*\?")
_A_LIMIT = re.compile(r"(?i) \((?:only )?once (?:per|each|an?) \w+\)")
_ANOTHER_LIST = re.compile(
    rf"(?:(?:they|you|the \w+) (?:\w+ )?)??(?:(?:choose|pick)s? )?(?P<count>{NUMBER})(?: options?)?"
    r" from the (?P<low>[0-9]{1,2})(?:\+|-[0-9]{1,2}) (?:list|options|results?)"
)


def listed_option(
    text: str, under: tuple[ReadOption, ...], notes: Notes, *, is_a_way: bool
) -> ReadOption:
    """If it `is_a_way`, every option of its list opens with "if you", which the pick answers."""
    if notes.is_imported and _A_QUESTION.fullmatch(fold(text)):
        return ReadOption(text=text)
    said, choice = text, None
    if under and (cue := find_cue(text)):
        said, choice = muted(text, cue), make_choice(cue, under, notes.warnings)
    elif notes.known and notes.is_imported and not notes.foreign:
        said, choice = _either_or(text, notes)

    def is_answered(condition: str) -> bool:
        is_chosen = is_a_way and fold(text).startswith(condition) and not _A_STATE.match(condition)
        return is_chosen or bool(_ASKS_NOTHING.search(condition))

    effects = [
        each.but(provided="") if is_answered(fold(each.provided)) else each
        for each in notes.effects(said, buys=True)
    ]
    return ReadOption(text=text, effects=tuple(effects), choice=choice)


def _either_or(text: str, notes: Notes) -> tuple[str, ReadChoice | None]:
    """It is asked only if a sheet depends on the answer. Its sentence is taken out of the text."""
    for start, sentence in sentences_in(text):
        plainer = _A_LIMIT.sub("", _BY_SAYING.sub("", sentence))
        offer = notes.known and find_offer(plainer, notes.known)
        if offer and any(each.effects for each in offer.choice.options):
            end = len(sentence) if offer.at[1] == len(plainer) else offer.at[1]
            unplaced = offer.choice.with_options(
                lambda each: each.but(effects=[e.but(at=(0, 0)) for e in each.effects])
            )
            heading = "" if plainer == sentence else sentence
            said = _blanked(text, start + offer.at[0], start + end)
            return said, unplaced.but(at=(0, 0), heading=heading)
    return text, None


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def with_lists_named(outcomes: Sequence[ReadOutcome], notes: Notes) -> list[ReadOutcome]:
    """An option may be to pick from the list of another outcome."""
    lists = {each.low: each.choice.options for each in outcomes if each.choice}

    def leading_on(outer: ReadChoice, option: ReadOption) -> ReadOption:
        match = _ANOTHER_LIST.search(fold(option.text))
        listed = match and lists.get(int(match["low"]))
        if not (match and listed) or option.choice or option in listed:
            return option
        notes.take_back(option.text)
        notes.effects(_blanked(option.text, *match.span()), buys=True)
        cue, count = find_cue(option.text), min(number(match["count"]), len(listed))
        who = "gm" if cue and cue.who == "gm" else outer.who
        pick = ReadChoice(who=who, least=count, most=count, options=listed)
        return option.but(choice=pick)

    return [
        each.but(choice=each.choice and each.choice.with_options(partial(leading_on, each.choice)))
        for each in outcomes
    ]
