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
from .vocabulary import HURT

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
_GLOSSED_WITHIN = re.compile(r"(?i)\b(deal|inflict|suffer|take) \w+ \(([+-][0-9])\) (harm|damage)")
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
    outcome = _with_plain_harm_changed(_with_more_stated(outcome, notes), notes)
    if outcome.choice and ((outcome.choice.least, outcome.choice.most) != (1, 1) or outcome.second):
        return _with_blows_last(outcome, notes)
    for whom in ("target", "self"):
        blows = [each for each in outcome.effects if _is_plain_blow(each) and each.who == whom]
        if len(blows) != 1:
            continue
        blow, choice = blows[0], outcome.choice
        if changed := _in_a_list(choice, blow, notes) if choice else _offered(outcome, blow, notes):
            outcome = outcome.but(effects=[e for e in outcome.effects if e != blow], choice=changed)
    return _with_blows_last(outcome, notes)


def _is_plain_harm(effect: Effect) -> bool:
    is_harm = effect.kind == "track" and fold(effect.name) in HURT and effect.amount > 0
    return is_harm and effect.who in ("self", "target") and not (effect.dice or effect.provided)


def _with_more_stated(outcome: ReadOutcome, notes: Notes) -> ReadOutcome:
    """A result's own "deal +1 harm" changes the blow that any hit deals."""
    for _start, sentence in sentences_in(outcome.text.partition("\n")[0]):
        words = re.sub(r"(?i)^(you )?also ", r"\1", sentence)
        blows = (each for each in outcome.effects if _is_plain_blow(each) or _is_plain_harm(each))
        changes = [(each, own) for each in blows if (own := _changed(words, each, notes))]
        if len(changes) != 1 or ":" in words or changes[0][1][1:]:
            continue
        blow, (changed,) = changes[0]
        if blow.kind == "track" and "d" in changed.plus:
            continue
        if blow.kind == "track":
            changed = blow.but(amount=max(blow.amount + int(changed.plus), 0))
        notes.take_back(sentence)
        outcome = outcome.but(effects=[changed if e == blow else e for e in outcome.effects])
    return outcome


def _with_plain_harm_changed(outcome: ReadOutcome, notes: Notes) -> ReadOutcome:
    """In a game with no armour, harm is a change of a track, which an option changes again."""

    def changing(option: ReadOption) -> ReadOption:
        for harm in filter(_is_plain_harm, outcome.effects):
            own = () if option.effects else _changed(option.text, harm, notes)
            if own and "d" not in own[0].plus:
                notes.take_back(option.text)
                by = max(int(own[0].plus), -harm.amount)
                return option.but(effects=(harm.but(amount=by), *own[1:]))
        return option

    return outcome.but(choice=outcome.choice and outcome.choice.with_options(changing))


def _with_blows_last(outcome: ReadOutcome, notes: Notes) -> ReadOutcome:
    """Where several options may be picked, each leaves a boost for the blow that follows."""
    blows = [each for each in outcome.effects if _is_plain_blow(each)]

    def boosting(option: ReadOption) -> ReadOption:
        for blow in blows:
            if (own := _changed(option.text, blow, notes)) and (boost := _as_boost(own[0])):
                notes.take_back(option.text)
                return option.but(effects=(boost, *own[1:]))
        return option

    picks = [pick and pick.with_options(boosting) for pick in (outcome.choice, outcome.second)]
    kinds = {e.kind for pick in picks if pick for each in pick.options for e in each.effects}
    if not blows or kinds.isdisjoint({"boost", "ruling"}):
        return outcome
    effects = [each.but(waits=each in blows) for each in outcome.effects]
    return outcome.but(effects=effects, choice=picks[0], second=picks[1])


def _as_boost(blow: Effect) -> Effect | None:
    boost = Effect(kind="boost", name="damage", plus=blow.plus, at=blow.at)
    if blow.who == "target":
        return boost
    is_guard = re.fullmatch("-[0-9]", blow.plus) and not (blow.ignores_armour or blow.piercing)
    return boost.but(name="armour", plus=f"+{blow.plus[1:]}") if is_guard else None


def _is_plain_blow(effect: Effect) -> bool:
    return effect.kind == "damage" and effect.amount > 0 and not (effect.plus or effect.provided)


def _changed(words: str, blow: Effect, notes: Notes) -> tuple[Effect, ...]:
    """Empty unless the words change the blow, and the rest of them is understood too."""
    for glossed in (_GLOSSED, _GLOSSED_WITHIN):
        words = glossed.sub(r"\1 \2 \3", words)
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
