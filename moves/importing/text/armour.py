"""Reads what a sentence says of armour: that a blow ignores it, or pierces some of it."""

import re
from collections.abc import Sequence

from moves.importing.transcripts import Effect

from .vocabulary import Vocabulary

IGNORES = re.compile(
    r"\b(?:ignor\w+|bypass\w+|regardless of)[ -](?:\w+ )?armou?r|\bap\b|armou?r.piercing"
    r"|\b(?:no|through(?: your| their)?) armou?r|armou?r (?:does(?:n't| not)|won't|is no)\b"
)
PIERCES = re.compile(
    r"(?<![\w+])\+?([1-9])[ -](?:piercing|ap)\b(?! (?:damage|harm))|\bpierc(?:ing|es?) ([1-9])\b"
    r"|\bignor\w+ ([1-9]) (?:points? of )?armou?r"
)


def with_armour(
    found: Sequence[Effect | None], folded: str, known: Vocabulary | None
) -> list[Effect | None]:
    if pierces := PIERCES.search(folded):
        amount = int(pierces[1] or pierces[2] or pierces[3])
        return [each.but(piercing=amount) if each and _is_blow(each) else each for each in found]
    if IGNORES.search(folded):
        return [_ignoring(each, known) if each and _is_blow(each) else each for each in found]
    return list(found)


def _is_blow(effect: Effect) -> bool:
    return effect.kind == "damage" and effect.amount > 0


def _ignoring(effect: Effect, known: Vocabulary | None) -> Effect:
    """In the box it is a change to the track itself, which its chip can switch back to a blow."""
    if known is None or known.imported or not effect.dice:
        return effect.but(ignores_armour=True)
    track = (effect.who == "target" and known.damage_track(npcs=True)) or known.damage_track()
    if not track:
        return effect.but(ignores_armour=True)
    size, dice = (int(effect.dice), "") if effect.dice.isdecimal() else (1, effect.dice)
    amount = -size if track.damage == "lowers" else size
    return effect.but(kind="track", name=track.label, amount=amount, dice=dice)
