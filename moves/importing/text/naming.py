"""Finds a game's moves, named in passing."""

import re

from .spelling import fold
from .vocabulary import Vocabulary

_MOST_WORDS = 6
_LONGEST = 400
_WORD = re.compile(r"[\w'&-]+")
_A_NOUN_FOLLOWS = frozenset({"a", "an", "your", "their", "of", "in"})


def moves_in(words: str, known: Vocabulary) -> tuple[tuple[str, ...], str]:
    """The rolled moves that some words name, and the rest of the words, folded."""
    folded = fold(words[:_LONGEST])
    found = list(_WORD.finditer(folded))
    names, rest, place = [], folded, 0
    while place < len(found):
        start, length = found[place].start(), 1
        is_noun = place > 0 and found[place - 1][0] in _A_NOUN_FOLLOWS and words[start].islower()
        for last in range(min(place + _MOST_WORDS, len(found)), place, -1):
            end = found[last - 1].end()
            if not is_noun and (move := known.move(folded[start:end])) and move.roll:
                names.append(move.name)
                rest, length = rest[:start] + " " * (end - start) + rest[end:], last - place
                break
        place += length
    return tuple(dict.fromkeys(names)), rest


def moves_rolling(name: str, known: Vocabulary) -> tuple[str, ...]:
    if not (stat := known.stat(name)):
        return ()
    names = (each.name for each in known.game.moves if each.roll and each.roll.stat == stat.key)
    return known.once(("rolling", stat.key), lambda: tuple(dict.fromkeys(names)))
