"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling.

With a game's vocabulary, it also finds those that only that game can make sense of.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, Whom

from .asides import words_note
from .common import HOLD, read_common
from .doubts import (
    AFTERTHOUGHT,
    CONDITIONAL,
    LOOKS_LIKE_EFFECT,
    bears_on_a_sheet,
    without_false_doubts,
)
from .known import read_known, verb_of
from .spelling import SENTENCE_END, excerpt, fold
from .vocabulary import Vocabulary

_JOINT = re.compile(
    r"(?:[;:]|(?<![0-9]) -(?= )|(?<=[a-z])-(?=take|mark|hold)|,| and\b| but\b| then\b| so\b) ?"
)
_LEAD = re.compile(
    r"(?:(?:•|and|but|then|also|so) )*(?P<you>you )?(?:(?:also|still|must|will|now) )*"
)
_PEOPLE = re.compile(r"(?:they|he|she|everyone|anyone|someone|allies)\b")
_THINGS = re.compile(r"(?:the|an?|your|their|it|that|those|both|all)\b")
_BOTH = re.compile(r"(?:both|each) ")
_INFLECTED = re.compile(r"(?:is|(?!dis\b)[a-z]+[^s ]s) ")
_PIERCES = re.compile(
    r"\b(?:ignor\w+|bypass\w+|regardless of) (?:\w+ )?armou?r|\(ap\)|armou?r.piercing"
)
_MOST_LEANING_WORDS = 4


def sentences_in(text: str) -> list[tuple[int, str]]:
    """Each with its place, and without its full stop."""
    ends = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    stripped = ((start, text[start:end].strip(" .!\n")) for start, end in pairwise(ends))
    return [(text.find(sentence, start), sentence) for start, sentence in stripped]


def read_effects(
    text: str, known: Vocabulary | None = None, *, buys: bool = False
) -> tuple[tuple[Effect, ...], list[str]]:
    """The effects in plain text, and a warning for each that had to be left as words.

    If the text `buys`, "spend this to do that" is no offer for later: both happen.
    """
    effects: list[Effect] = []
    warnings = []
    holds = bool(HOLD.search(fold(text)))
    for (offset, sentence), (_next, following) in pairwise([*sentences_in(text), (0, "")]):
        folded, doubtful = fold(sentence), bool(AFTERTHOUGHT.match(fold(following)))
        plainer = without_false_doubts(folded, buys=buys, holds=holds) if known else folded
        found = list(_in_sentence(sentence, plainer, known, doubtful=doubtful))
        if known and _PIERCES.search(folded):
            found = [each and _past_armour(each, known) for each in found]
        effects += (
            each.but(at=(offset + each.at[0], offset + each.at[1])) for each in found if each
        )
        if None in found:
            message = _("“%s” isn't a plain effect on the roller, so it stays as text.")
            warnings.append(words_note(sentence) if known else message % excerpt(sentence))
    return tuple(effects), warnings


def _past_armour(effect: Effect, known: Vocabulary) -> Effect | None:
    """Armour counts against a blow, and not against a change to the track itself."""
    if effect.kind != "damage" or effect.amount < 0:
        return effect
    track = (effect.who == "target" and known.damage_track(npcs=True)) or known.damage_track()
    if not (track and effect.dice):
        return None
    size, dice = (int(effect.dice), "") if effect.dice.isdecimal() else (1, effect.dice)
    amount = -size if track.damage == "lowers" else size
    return effect.but(kind="track", name=track.label, amount=amount, dice=dice)


def _in_sentence(
    sentence: str, plainer: str, known: Vocabulary | None, *, doubtful: bool
) -> Iterator[Effect | None]:
    """`None` stands for something like an effect that can't be applied unasked."""
    folded = fold(sentence)
    condition = CONDITIONAL.search(plainer)
    # A condition reaches back to the start of its clause, and on to the sentence's end.
    sure_until = folded.rfind(";", 0, condition.start()) if condition else len(folded)
    if doubtful or (condition and condition[0] in {"or", "instead", "otherwise"}):
        sure_until = -1
    subject, joint, start, was_aimed = "you", ";", 0, False
    lean: tuple[str, str, str] | None = None
    for end, resume in [*(m.span() for m in _JOINT.finditer(plainer)), (len(folded), len(folded))]:
        start += len(plainer[start:end]) - len(plainer[start:end].lstrip())
        lead = _LEAD.match(folded, start, end)
        start = lead.end() if lead else start
        words, spelled = folded[start:end], sentence[start:end]
        subject = _subject(subject, joint, lead[0] if lead else "", words, typed=bool(known))
        found: list[Effect] = []
        if known and end <= sure_until:
            found = _in_a_game(spelled, known, subject, joint)
            if found:
                lean = (verb, subject, joint) if (verb := verb_of(spelled)) else None
            elif was_aimed and joint in ("and", "but") and _INFLECTED.match(words):
                found = list(filter(None, [read_known(spelled, known, "target")]))
            elif lean and joint in (",", "and") and _leans(words):
                found = _in_a_game(lean[0] + spelled, known, *lean[1:])
        if not found and subject == "you" and end <= sure_until:
            found = list(filter(None, [read_common(words, spelled)]))
        if found:
            yield from (each.but(at=(start, start + len(words.rstrip()))) for each in found)
        elif LOOKS_LIKE_EFFECT.search(words) or (known and bears_on_a_sheet(spelled, known)):
            yield None
        lean = lean if found else None
        was_aimed = subject != "you" and any(each.who == "target" for each in found)
        joint, start = plainer[end:resume].strip(), resume


def _subject(earlier: str, joint: str, lead: str, words: str, *, typed: bool) -> str:
    """Whose a clause is: "you", "they", or "thing" for anything else."""
    if "you " in lead:
        return "you"
    if _PEOPLE.match(words) or _THINGS.match(words):
        return "they" if _PEOPLE.match(words) else "thing"
    if typed and earlier != "you" and _INFLECTED.match(words):
        return earlier
    turns = typed and joint == "," and lead.startswith(("but ", "so "))
    return "you" if turns or joint == ";" or (earlier == "thing" and joint in ",:-") else earlier


def _leans(words: str) -> bool:
    return 0 < len(words.split()) <= _MOST_LEANING_WORDS and not words.startswith(("the ", "your "))


def _in_a_game(spelled: str, known: Vocabulary, subject: str, joint: str) -> list[Effect]:
    """With other people on the table, a clause can be theirs, or both theirs and the roller's."""
    if (both := _BOTH.match(fold(spelled))) and (one := read_known(spelled[both.end() :], known)):
        return [one, one.but(who="target")]
    unsaid: Whom | None = "self" if subject == "you" or joint == ":" else None
    effect = read_known(spelled, known, "target" if (subject, joint) == ("they", "and") else unsaid)
    return [effect] if effect else []
