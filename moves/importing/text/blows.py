"""Joins "+1d6 damage" to the blow that its outcome deals, so that armour counts only once."""

import re

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, ReadOutcome

from .effects import read_effects, sentences_in
from .notes import Notes
from .provisos import MAY
from .spelling import fold
from .states import DICE

_CHANGE = re.compile(
    r"(?:^(?:you )?|: |(?:you )?\b(?=deal|do|inflict|add))(?:(?:deal|do|inflict|add) )?(?:an? )?"
    r"(?:(?P<sign>[+-])|(?:extra|additional) |(?=\w+ (?:extra|additional|more|less) ))"
    rf"(?P<size>{DICE}|[0-9])(?: (?:extra|additional|more|(?P<less>less)))?[ -](?:damage|harm)"
    r"(?=$|[.,]| (?:but|and|as|by)\b)"
)
_OPTIONAL = re.compile(rf"{MAY.pattern}|if [^,]{{3,120}}, (?:you )?")


def with_blow_changed(outcome: ReadOutcome, notes: Notes) -> ReadOutcome:
    """The blow waits for the pick, and each option deals it in its own way."""
    blows = [each for each in outcome.effects if _is_dealt(each)]
    choice = outcome.choice
    if len(blows) != 1 or (choice and (choice.least, choice.most) != (1, 1)):
        return outcome
    changed = _in_a_list(choice, blows[0], notes) if choice else _offered(outcome, blows[0], notes)
    if not changed:
        return outcome
    return outcome.but(effects=[e for e in outcome.effects if e != blows[0]], choice=changed)


def _is_dealt(effect: Effect) -> bool:
    is_plain = not (effect.plus or effect.provided)
    return effect.kind == "damage" and effect.who == "target" and effect.amount > 0 and is_plain


def _changed(words: str, blow: Effect, notes: Notes) -> tuple[Effect, ...]:
    """Empty unless the words change the blow, and the rest of them is understood too."""
    if not (match := _CHANGE.search(fold(words))) or (match.start() and match[0][0] != ":"):
        return ()
    effects, unread = read_effects(words[: match.start()] + words[match.end() :], notes.known)
    size = re.sub("^d", "1d", match["size"].replace(" ", ""))
    plus = ("-" if match["less"] else match["sign"] or "+") + size
    return () if unread else (blow.but(plus=plus), *(each.but(at=blow.at) for each in effects))


def _in_a_list(choice: ReadChoice, blow: Effect, notes: Notes) -> ReadChoice | None:
    changes = {each: _changed(each.text, blow, notes) for each in choice.options}
    for option in filter(changes.get, changes):
        notes.take_back(option.text)
    options = [each.but(effects=own or (blow, *each.effects)) for each, own in changes.items()]
    return choice.but(options=options) if any(changes.values()) else None


def _offered(outcome: ReadOutcome, blow: Effect, notes: Notes) -> ReadChoice | None:
    for _start, sentence in sentences_in(outcome.text):
        lead = _OPTIONAL.match(fold(sentence))
        if lead and (effects := _changed(sentence[lead.end() :], blow, notes)):
            notes.take_back(sentence)
            usual = ReadOption(text=_("Just the usual damage"), effects=(blow,))
            return ReadChoice(options=(usual, ReadOption(text=sentence, effects=effects)))
    return None
