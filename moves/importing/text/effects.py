"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling.

With a game's vocabulary, it also finds those that only that game can make sense of.
"""

import re
from itertools import pairwise

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect

from .asides import words_note
from .clauses import read_clauses
from .common import HOLD
from .doubts import (
    AFTERTHOUGHT,
    without_false_doubts,
)
from .spelling import SENTENCE_END, excerpt, fold
from .vocabulary import Vocabulary

_PIERCES = re.compile(
    r"\b(?:ignor\w+|bypass\w+|regardless of) (?:\w+ )?armou?r|\bap\b|armou?r.piercing"
    r"|\b(?:no|through(?: your| their)?) armou?r|armou?r (?:does(?:n't| not)|won't|is no)\b"
)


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
        plainer = without_false_doubts(sentence, buys=buys, holds=holds) if known else folded
        found = list(read_clauses(sentence, plainer, known, doubtful=doubtful))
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
