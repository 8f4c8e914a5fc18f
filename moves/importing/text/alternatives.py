"""Reads any clauses that "or" sets against each other, whoever they are about."""

import re
from collections.abc import Iterator, Sequence

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, Stretch

from .effects import read_effects
from .known import verb_of
from .people import GM, OTHER
from .provisos import bought
from .spelling import fold
from .vocabulary import Vocabulary

WHOSE = re.compile(
    rf"(?:,| -|;)? ?\(?(?:(?:your|player's) (?:choice|call|pick)|you (?:choose|pick|decide)"
    rf"|(?P<gm>(?:the )?{GM}(?:'s (?:choice|call|pick)| (?:choose|pick|decide)s)"
    r"|(?:(?<=[,;-] )|(?<=\())(?:their|his|her|(?:the )?\w+'s) (?:choice|call|pick)))\)?$"
)
_WHO = rf"(?:you|they|he|she|it|{OTHER})"
_OPENING = re.compile(
    r"(?:(?:and|but|then|also) )?(?P<first>either )?"
    rf"(?:(?P<who>{_WHO}|(?P<noun>the (?!{GM}\b)\w+)(?= (?:must|can|may|has to|either) ))"
    r"(?:'ll)? )?(?:also |still |will )*"
    r"(?P<modal>(?:(?P<may>may|can)|must|ha(?:ve|s) to|needs? to) )?(?:also )?"
    r"(?P<told>(?:(?:choose|decide)s? (?:whether )?to )?(?:either )?)"
)
_STARTS = re.compile(r"[:;] |,? (?:but|and) (?=you |they |either )|, but ")
_HAS_SUBJECT = re.compile(rf"(?:{_WHO}|the|your|their|an?|some\w+|every\w+)\b")
_IF_FIRST = re.compile(r"if [^,]{3,100}, ")
_IF_LAST = re.compile(r",? if (?!you (?:spend|pay|burn)\b)[^,]{3,100}$")
_UNSURE = re.compile(
    r"\b(?:when|whenever|instead|otherwise|later|next time|whether(?! to)|while|hold|might|would)\b"
    r"|\bor (?:not|so|more|less|fewer|both|two|three)\b|\?"
)
_DENIES = re.compile(r"n't\b|\b(?:not|never|no|neither|without|cannot|if|unless)\b")
_GOES_ON = re.compile(
    r"\b(?:from|to|against|on|with|for|in|at|by|of|until|as)\b(?! (?:them|you|the pool)$)"
)
"""After these, "or" may join two nouns."""
_SIGNED = re.compile(
    r"(?P<one>[+-][0-9])(?P<why> \([\w ]+\))?,? or (?:an? )?(?P<other>[+-][0-9])"
    r"(?P<else>(?: \([\w ]+\))?)"
)
_UNLESS = re.compile(r"(?P<deed>[^,;:]+?),? unless (?P<way_out>(?P<you>you\b)?[^,;:]+)$")
_ANOTHER_MAY = re.compile(
    rf"(?:the {GM} (?:may|can) (?:also )?(?:(?:have|make) you|(?:ask|tell) you to)"
    rf"|(?P<they>they|{OTHER}) (?:may|can)(?: also)?(?: choose to)?) (?P<deed>[^,;:]+)$"
)
_THE_GM_DOES = re.compile(
    rf"the {GM} (?:(?P<picks>(?:will )?(?:pick|choose)s?(?: between)?)|will(?: either)?) "
)
_ORDERS = re.compile(r"(?:(?:ask|tell) you to|(?:have|make) you) ")
_PAIR = 2
_SHORT = 3
Found = tuple[Stretch, ReadChoice]


def find_alternatives(sentence: str, known: Vocabulary) -> Found | None:
    """The words that the choice takes up, and the choice. Its effects have no places yet."""
    folded = fold(sentence)
    whose = WHOSE.search(folded)
    if _UNSURE.search(folded) or not (whose or read_effects(sentence, known)[1]):
        return None
    first, last = _IF_FIRST.match(folded), _IF_LAST.search(folded)
    end = min(each.start() for each in (whose, last, re.search("$", folded)) if each)
    turn = re.search(r" (?:or|unless) |$", folded[:end])
    starts = _STARTS.finditer(folded, 0, turn.start() if turn else end)
    start = max([first.end() if first else 0, *(each.end() for each in starts)])
    earlier, words = sentence[first.end() if first else 0 : start], sentence[start:end]
    # What else hangs on the condition would be lost.
    is_lost = (first or last) and any(read_effects(earlier, known))
    if is_lost or re.search(r"\b(?:if|unless|may|can)\b", fold(earlier).rpartition(";")[2]):
        return None
    choice = _signed(words, known) or _one_sided(words, known) or _series(words, known, bool(whose))
    if not choice:
        return None
    if whose:
        choice = choice.but(who="gm" if whose["gm"] else "player")
    if first or last:
        # In "this, or that if…", the condition is on the second alone.
        is_due = not first and len(choice.options) == _PAIR and ", or " in words
        return (0, len(sentence)), choice.but(least=choice.least * is_due, heading=sentence)
    return (start, len(sentence)), choice


def _effects(words: str, known: Vocabulary) -> tuple[Effect, ...] | None:
    """`None` unless all of it is understood."""
    effects, unread = read_effects(words, known, buys=True)
    if unread and (paid := bought(words, known)) and paid[1]:
        return tuple(paid[0])
    return None if unread else effects


def _signed(words: str, known: Vocabulary) -> ReadChoice | None:
    """In "give them +1 or -2 to their roll", the words on both sides are for either amount."""
    if not (match := _SIGNED.search(fold(words))):
        return None
    lead, rest, options = words[: match.start()], words[match.end() :], []
    for amount, why in (match.group("one", "why"), match.group("other", "else")):
        if not (effects := _effects(lead + amount + rest, known)):
            return None
        options.append(ReadOption(text=lead + amount + (why or "") + rest, effects=effects))
    return ReadChoice(options=options)


def _one_sided(words: str, known: Vocabulary) -> ReadChoice | None:
    """One deed, with a way out of it, or at someone else's pleasure."""
    folded = fold(words)
    if match := _UNLESS.match(folded):
        deed, way_out = words[: match.end("deed")], words[match.start("way_out") :]
        effects, spared = _effects(deed, known), _effects(way_out, known)
        if not effects or effects[1:] or spared is None or " and " in fold(deed):
            return None
        options = (ReadOption(text=deed, effects=effects), ReadOption(text=way_out, effects=spared))
        return ReadChoice(who="player" if match["you"] else "gm", options=options, heading=words)
    if match := _ANOTHER_MAY.match(folded):
        deed = ("they " if match["they"] else "you ") + words[match.start("deed") :]
        if effects := _effects(deed, known):
            return ReadChoice(who="gm", least=0, options=(ReadOption(text=words, effects=effects),))
    return None


def _series(words: str, known: Vocabulary, is_told: bool) -> ReadChoice | None:
    folded = fold(words)
    if " or " in folded and (choice := _the_gms(words, known)):
        return choice
    if not (opening := _OPENING.match(folded)) or " or " not in folded:
        return None
    listed = words[opening.end() :]
    is_told = is_told or any(opening.group("first", "modal", "told"))
    texts = _split(listed)
    if not texts or _DENIES.search(fold(texts[0])):
        return None
    options = list(_options(texts, "they" if opening["noun"] else opening["who"] or "you", known))
    if len(options) < len(texts) or not (is_told or ", or " in folded or _is_clear(options)):
        return None
    is_idle = not all(each.effects for each in options)
    if not is_told and not any(each.effects for each in options):
        return None
    is_yours = opening["who"] == "you" or not (opening["who"] or _HAS_SUBJECT.match(fold(listed)))
    if opening["who"] and any(_HAS_SUBJECT.match(fold(each)) for each in texts[1:]):
        options[0] = options[0].but(text=f"{opening['who']} {texts[0]}")
    least = 0 if opening["may"] and (not is_idle or not is_yours) else 1
    return ReadChoice(who="player" if is_yours else "gm", least=least, options=options)


def _the_gms(words: str, known: Vocabulary) -> ReadChoice | None:
    """The GM does one thing or another to the roller, or names one of several costs."""
    if not (opening := _THE_GM_DOES.match(fold(words))):
        return None
    options = []
    for text in _split(words[opening.end() :]):
        ordered = _ORDERS.match(fold(text))
        lead = "you take " if opening["picks"] and re.match("[-+0-9]", text) else "the GM will "
        effects = _effects(f"you {text[ordered.end() :]}" if ordered else lead + text, known)
        if effects is None:
            return None
        options.append(ReadOption(text=text, effects=effects))
    return ReadChoice(who="gm", options=options) if any(e.effects for e in options) else None


def _split(listed: str) -> list[str]:
    """Empty where words follow the last option that may as well be for them all."""
    *earlier, last = re.split(r"(?i),? or (?:else |to )?", listed)
    if re.search("[,;:]", last) or (len(earlier) > 1 and "," in "".join(earlier)):
        return []
    texts = [text for each in earlier for text in re.split(r", (?!and |but |\w+ing )", each)]
    # Without a comma before its "or", a series of longer clauses may be no series.
    is_doubtful = texts[len(earlier) :] and ", or " not in listed and len(texts[0].split()) > _SHORT
    return [] if is_doubtful else [*texts, last]


def _options(texts: Sequence[str], subject: str, known: Vocabulary) -> Iterator[ReadOption]:
    """Each goes on with the last one's subject, and may lean on the first one's verb."""
    verb = verb_of(texts[0])
    for text in texts:
        own = _HAS_SUBJECT.match(fold(text))
        if own and (text is texts[0] or re.fullmatch(_WHO, own[0])):
            subject = own[0] if re.fullmatch(_WHO, own[0]) else "it"
        effects = _effects(text if own else f"{subject} {text}", known)
        if not effects and verb and (leaning := _effects(f"{subject} {verb}{text}", known)):
            yield ReadOption(text=verb + text, effects=leaning)
        elif effects is not None:
            yield ReadOption(text=text, effects=effects)


def _is_clear(options: Sequence[ReadOption]) -> bool:
    """With nothing to mark where they begin and end, each must be one plain clause."""
    first, *others = options
    if any(each.effects and re.search(r" (?:and|but) |,", each.text) for each in options):
        return False
    is_cut_short = first.effects and _GOES_ON.search(fold(first.text))
    return not is_cut_short or all(each.effects for each in others)
