"""Reads what an outcome says does not happen: "ignore the Strain", "you take no harm"."""

import re
from collections.abc import Sequence

from moves.importing.transcripts import Effect, ReadOutcome

from .effects import read_effects
from .notes import Notes
from .spelling import fold
from .vocabulary import HURT

_WAIVES = r"(?:\b(?:ignore|avoid|skip|no)|(?:n't|\bnot|\bwithout)(?: need to| have to)? \w+)"
_WHICH = r"(?:(?:the|that|their|its|an?|any|all|[0-9]) )?"
_HEDGED = re.compile(r"\b(?:or|if|unless|may|can)\b")
_DEALING = re.compile(r"\b(?:deal|inflict)\w* (?:\w+ )?(?:harm|damage)\b(?! (?:on|to) you)")
_DENIAL = re.compile(
    r"(?:(?:\b(?:do(?:es)?|need|will|wo)(?: not|n't)|\bwithout)(?: need to| have to)? "
    r"(?:mark|tak|suffer|los|spend|clear|gain|inflict|deal|cost|pay)\w*(?: you)? "
    rf"{_WHICH}|\b(?:mark|take|suffer|lose|spend|gain|cost)s? no )"
    r"(?P<name>\w+)(?: (?:on|to) you| in return| yourself)?(?=$|[,;]| and | but )"
)


def _names(effect: Effect) -> set[str]:
    name = fold(effect.name or effect.kind)
    return set(HURT) if name in HURT else {name}


def is_waived(effect: Effect, words: str) -> bool:
    """As the price of any hit is, by a better result's own words."""
    names = _names(effect)
    waiver = re.compile(rf"{_WAIVES} {_WHICH}(?:{'|'.join(map(re.escape, names))})")
    for sentence in words.split(". "):
        if (found := waiver.search(sentence)) and not _HEDGED.search(sentence):
            clause = re.split(r"[,;] | and | but ", sentence[: found.start()])[-1]
            clause += sentence[found.start() :][:40]
            is_theirs = bool(_DEALING.search(clause)) != clause.startswith(("they ", "it "))
            is_theirs = is_theirs and not re.search(r"(?:on|to) you\b", clause)
            return names != HURT or is_theirs == (effect.who == "target")
    return False


def forget_denials(notes: Notes, outcomes: Sequence[ReadOutcome], first: Sequence[Effect]) -> None:
    """They leave nothing to do, unless what they deny is done all the same, or comes `first`."""
    for outcome in outcomes:
        picks = filter(None, (outcome.choice, outcome.second))
        options = [option for pick in picks for option in pick.every_option]
        given = (*first, *outcome.effects, *(each for option in options for each in option.effects))
        done = {name for each in given if each.who != "target" for name in _names(each)}
        for words in [each for each in notes.left if fold(each) in fold(outcome.text)]:
            denied = {each["name"] for each in _DENIAL.finditer(fold(words))}
            # What an option denies may be meant to happen unless it is picked.
            is_listed = any(fold(words) in fold(each.text) for each in options)
            if denied and denied.isdisjoint(done) and not is_listed:
                rest = words
                for each in _DENIAL.finditer(fold(words)):
                    rest = rest[: each.start()] + "rest".ljust(len(each[0])) + rest[each.end() :]
                if not (_HEDGED.search(fold(words)) or read_effects(rest, notes.known)[1]):
                    notes.take_back(words)
