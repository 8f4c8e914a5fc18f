"""Joins "+1d6 damage" to the blow that its outcome deals, so that armour counts only once."""

import re
from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, ReadOutcome

from .effects import read_effects, sentences_in
from .notes import Notes
from .provisos import MAY
from .spelling import fold
from .states import DICE

_BY = (
    r"(?:an? )?(?:(?P<sign>[+-])|(?:extra|additional) |(?=\w+ (?:extra|additional|more|less) ))"
    rf"(?P<size>{DICE}|[0-9])(?: (?:extra|additional|more|(?P<less>less)))?[ -]?(?:damage|harm)"
    r"(?=$|[.,]| (?:but|and|as|by)\b)"
)
_CHANGE = re.compile(
    rf"(?:^(?:you )?|: |(?:you )?\b(?=deal|do|inflict|add))(?:(?:deal|do|inflict|add) )?{_BY}"
)
_SUFFERED = re.compile(rf"^(?:you )?(?:suffer|take) (?=-|\w+ less ){_BY}")
_GLOSSED = re.compile(r"(?i)\b(deal|inflict|suffer|take) \w+ \w+ \(([+-][0-9])[ -]?(harm|damage)\)")
_OPTIONAL = re.compile(rf"{MAY.pattern}|if [^,]{{3,120}}, (?:you )?")
_STILL = re.compile(
    r"\byou still (?:(?:damage|hurt|harm) (?:them|it|(?:the|your) \w+)"
    r"|(?:deal|inflict|do) (?:the |that )?(?:damage|harm))(?=$|[.,]| but\b| and\b)"
)


def with_blow_repeated(outcomes: Sequence[ReadOutcome], notes: Notes) -> tuple[ReadOutcome, ...]:
    """In "you still hurt them", the blow is the one that a success deals."""
    best = (effect for each in outcomes if each.quality == "success" for effect in each.effects)
    blows = [each for each in best if _is_plain_blow(each) and each.who == "target"]

    def repeating(outcome: ReadOutcome) -> ReadOutcome:
        if len(blows) != 1 or not (still := _STILL.search(fold(outcome.text))):
            return outcome
        for _start, sentence in sentences_in(outcome.text):
            if still[0] in (words := fold(sentence)):
                notes.take_back(sentence)
                notes.effects(words.replace(still[0], "you do it"))
        others = (e for e in outcome.effects if not (_is_plain_blow(e) and e.who == "target"))
        return outcome.but(effects=(*blows, *others))

    return tuple(map(repeating, outcomes))


def with_blow_changed(outcome: ReadOutcome, notes: Notes) -> ReadOutcome:
    """The blow waits for the pick, and each option deals it in its own way."""
    if outcome.choice and (outcome.choice.least, outcome.choice.most) != (1, 1):
        return outcome
    for whom in ("target", "self"):
        blows = [each for each in outcome.effects if _is_plain_blow(each) and each.who == whom]
        if len(blows) != 1:
            continue
        blow, choice = blows[0], outcome.choice
        if changed := _in_a_list(choice, blow, notes) if choice else _offered(outcome, blow, notes):
            outcome = outcome.but(effects=[e for e in outcome.effects if e != blow], choice=changed)
    return outcome


def _is_plain_blow(effect: Effect) -> bool:
    return effect.kind == "damage" and effect.amount > 0 and not (effect.plus or effect.provided)


def _changed(words: str, blow: Effect, notes: Notes) -> tuple[Effect, ...]:
    """Empty unless the words change the blow, and the rest of them is understood too."""
    words = _GLOSSED.sub(r"\1 \2 \3", words)
    match = (_CHANGE if blow.who == "target" else _SUFFERED).search(fold(words))
    if not match or (match.start() and match[0][0] != ":"):
        return ()
    effects, unread = read_effects(words[: match.start()] + words[match.end() :], notes.known)
    size = re.sub("^d", "1d", match["size"].replace(" ", ""))
    plus = ("-" if match["less"] else match["sign"] or "+") + size
    return () if unread else (blow.but(plus=plus), *(each.but(at=blow.at) for each in effects))


def _in_a_list(choice: ReadChoice, blow: Effect, notes: Notes) -> ReadChoice | None:
    changes = {each: _changed(each.text, blow, notes) for each in choice.options}
    for option in filter(changes.get, changes):
        notes.take_back(option.text)
    options = [
        each.but(effects=(*own, *_other_blows(each, own)) if own else (blow, *each.effects))
        for each, own in changes.items()
    ]
    return choice.but(options=options) if any(changes.values()) else None


def _other_blows(option: ReadOption, changed: tuple[Effect, ...]) -> list[Effect]:
    """In an exchange, the option has been given the first blow already."""
    return [
        e for e in option.effects if e.kind == "damage" and e.who not in {c.who for c in changed}
    ]


def _offered(outcome: ReadOutcome, blow: Effect, notes: Notes) -> ReadChoice | None:
    for _start, sentence in sentences_in(outcome.text):
        lead = _OPTIONAL.match(fold(sentence))
        if lead and (effects := _changed(sentence[lead.end() :], blow, notes)):
            notes.take_back(sentence)
            usual = ReadOption(text=_("Just the usual damage"), effects=(blow,))
            return ReadChoice(options=(usual, ReadOption(text=sentence, effects=effects)))
    return None
