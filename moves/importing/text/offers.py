"""Finds the choices that a sentence makes without a list: "this or that", and "you may"."""

import re
from dataclasses import dataclass

from moves.importing.transcripts import ReadChoice, ReadOption, Stretch

from .bonuses import for_anyone
from .effects import read_effects, sentences_in
from .known import verb_of
from .people import GM, OTHER
from .spelling import fold
from .vocabulary import Vocabulary

_WHOSE = re.compile(
    rf"(?:,| -|;)? ?\(?(?:(?:your|player's) (?:choice|call|pick)|you (?:choose|pick|decide)"
    rf"|(?P<gm>(?:the )?{GM}(?:'s (?:choice|call|pick)| (?:choose|pick|decide)s)"
    r"|(?:(?<=[,;-] )|(?<=\())(?:their|his|her|(?:the )?\w+'s) (?:choice|call|pick)))\)?$"
)
_OPENING = re.compile(
    r"(?:^ ?|[:;,] | - | (?=(?:and|but|then|so) ))(?:(?:and|but|then|so|also) )*"
    r"(?P<you>you(?:'ll)? )?(?:(?P<may>(?<=you )(?:may|can)) (?:also )?"
    r"(?:choose to )?|(?P<must>must|have to) )?"
    r"(?P<either>either )?"
)
_BUYS_OFF = r" you (?:mark|spend|pay|burn|take|suffer|lose|become)\b"
"""After "unless", something that the player can choose to do, and not a state of affairs."""
_OR = re.compile(rf",? (or|unless(?={_BUYS_OFF})) (?:else |(?<=unless )you )?")
_THE_GM_TELLS = re.compile(rf" or the {GM} (?:will )?(?:tell|say|show|describe)")
"""Any later "or" is a part of what is told."""
_HEDGE = re.compile(
    rf"\b(?:if|unless(?!{_BUYS_OFF})|when|whenever|instead|otherwise|later|next time|no longer"
    r"|(?<!unless you )spend\b.*\bhold)\b"
)
_OTHERS = re.compile(r"\b(?:they|he|she)\b[^:;,]*$")
_THEIR_ROLL = re.compile(r"they (?:take|get) [+-][0-9] or [+-][0-9]")
_THEY_DECIDE = re.compile(
    rf"(?:^|(?<=[,:;] )|(?<=\bbut )|(?<=\band ))(?:they|he|she|{OTHER}) "
    r"(?:(?:will|must|may|can|then|(?:has|have|gets?|(?:is|are) forced) to) )*"
    r"(?:(?P<told>(?:choose|decide)s? (?:whether )?to (?:either )?|either |(?<=must )(?=.*, or ))"
    r"|(?=.*[,(] ?their (?:choice|call)\)?$))"
    r"(?P<listed>[^:;]+? or [^:;]+?)(?:,? \(?their (?:choice|call)\)?)?"
    r"(?=$|;|, (?:and|but) (?:you|your|the|it|they|their)\b)"
)
_BETWEEN = re.compile(
    rf"(?:^|(?<=[,:;] )|(?<=\bbut ))(?:you |(?P<gm>the {GM} )|(?P<other>they |{OTHER} ))?"
    r"(?:must |ha(?:s|ve) to )?(?:choose|pick)s? between:? (?P<listed>[^:;]+)$"
)
_STEM = re.compile(
    r".* (?:is|are|becomes?|feels?|seems?|looks?|turns?|of|an?|your|their|with) (?=\S+$)"
)
_A_CLAUSE = re.compile(r"(?:they|he|she|it|the|their|some\w+) ")
_UNASKED = re.compile(
    r"\bor\b[^.]*[,(] ?(?:your|their|(?:the )?\w+'s) (?:choice|call)\b"
    r"|\b(?:you|they)(?: must| can| may)? (?:either|choose (?:to|between|whether))\b[^.]* or "
)
_LONGEST_SENTENCE = 300
BOTH = re.compile(
    r"(?:^|(?<=[.:] ))(?:(?:you )?(?:take|suffer|get|do|mark) )?(?:both|all three)"
    r"(?: happen| apply| of (?:them|those|these))?(?=[.!]|$)"
)


@dataclass(frozen=True)
class Offer:
    at: Stretch
    """The words that it takes up. The choice's own place is that of its "or" or "may"."""
    choice: ReadChoice


def find_offer(text: str, known: Vocabulary) -> Offer | None:
    """Places are those in the text."""
    for start, sentence in sentences_in(text):
        folded = fold(sentence)
        if len(sentence) > _LONGEST_SENTENCE or _HEDGE.search(folded):
            continue
        if for_anyone(sentence, known):
            continue
        if known.imported and (offer := _theirs(sentence, start, known)):
            return offer
        if known.imported and (offer := _between(sentence, start, known)):
            return offer
        for opening in _OPENING.finditer(folded):
            if offer := _offer(sentence, opening, start, known):
                return offer
    return None


def has_unasked_choice(text: str) -> list[str]:
    """The sentences that plainly put a choice, for an outcome in which none was found."""
    sentences = (each for _start, each in sentences_in(text) if not each.startswith("- "))
    return [each for each in sentences if _UNASKED.search(fold(each))]


def _theirs(sentence: str, offset: int, known: Vocabulary) -> Offer | None:
    """Someone else decides what they do, and the GM answers for them."""
    if not (match := _THEY_DECIDE.search(fold(sentence))) or " or they " in match["listed"]:
        return None
    listed = sentence[slice(*match.span("listed"))]
    at = (offset + match.start("listed"), offset + match.end("listed"))
    options = []
    for words in re.split(r",? or (?:to )?|, " if ", or " in listed else r" or (?:to )?", listed):
        effects, unread = read_effects(f"they {words}", known, buys=True)
        if unread or words == "not":
            return None
        options.append(ReadOption(text=words, effects=tuple(e.but(at=at) for e in effects)))
    choice = ReadChoice(who="gm", options=tuple(options), at=at)
    return Offer((offset + match.start(), offset + match.end()), choice)


def _between(sentence: str, offset: int, known: Vocabulary) -> Offer | None:
    match = _BETWEEN.search(fold(sentence))
    if not match or len(re.findall(r" (?:and|or) ", match["listed"])) != 1:
        return None
    at, options = (offset + match.start("listed"), offset + match.end("listed")), []
    for words in re.split(r",? (?:and|or) |, ", sentence[slice(*match.span("listed"))]):
        effects, unread = read_effects(words, known, buys=True)
        if unread or (match["other"] and any(each.who != "self" for each in effects)):
            return None
        placed = (e.but(at=at, who="target" if match["other"] else e.who) for e in effects)
        options.append(ReadOption(text=words, effects=tuple(placed)))
    choice = ReadChoice(options=tuple(options), at=at)
    span = (offset + match.start(), offset + match.end())
    return Offer(span, choice.but(who="gm") if match["other"] or match["gm"] else choice)


def _with_stem(options: tuple[ReadOption, ...]) -> tuple[ReadOption, ...]:
    """In "the rope is wet or frayed", the first option's opening words are the others' too."""
    stem = options and _STEM.match(options[0].text)
    if not stem or any(" " in each.text for each in options[1:]):
        return options
    return (options[0], *(each.but(text=stem[0] + each.text) for each in options[1:]))


def _offer(sentence: str, opening: re.Match[str], offset: int, known: Vocabulary) -> Offer | None:
    folded, start = opening.string, opening.end()
    whose = _WHOSE.search(folded, start)
    end = whose.start() if whose else len(folded)
    told = _THE_GM_TELLS.search(folded, start, end)
    ors = list(_OR.finditer(folded, start, told.end() if told else end))
    is_said = opening["may"] or opening["either"]
    if not (ors or opening["may"]) or re.search("[:;]", folded[start:end]):
        return None
    tail = ors and known.imported and re.search(", (?:and|but) (.*)", sentence[ors[-1].end() : end])
    # An effect after the last option may as well be for all of them.
    if _is_no_series(folded[start:end]) or (tail and read_effects(tail[1], known)[0]):
        return None
    is_said = is_said or (whose and known.imported and _THEIR_ROLL.fullmatch(folded, start, end))
    is_all = not opening.start() and "," not in folded[start:end]
    is_said = is_said or (whose and known.imported and is_all and whose["gm"])
    if not is_said and not _stands_alone(sentence, opening, ors[0].start(), known):
        return None
    cuts = [each.span() for each in ors]
    if ors:
        commas = re.finditer(", ", folded[: ors[0].start()])
        cuts[:0] = (each.span() for each in commas if each.start() > start)
    # "Unless" sets just two things against each other.
    if "unless" in folded and (is_said or len(cuts) > 1 or ors[0][1] != "unless"):
        return None
    starts, ends = [start, *(cut[1] for cut in cuts)], [*(cut[0] for cut in cuts), end]
    verb = verb_of(sentence[start:end])
    if verb and folded.startswith("either ", start + len(verb)):
        starts[0] += len(f"{verb}either ")
    read = [
        _option(sentence[first:last], offset + first, verb, known)
        for first, last in zip(starts, ends, strict=True)
    ]
    options = tuple(each for each in read if each)
    # Only words that say outright that there is a choice can offer one that does nothing.
    is_stressed = known.imported and " OR " in sentence and not sentence.isupper()
    is_plain = opening["either"] or is_stressed or (whose and len(cuts) == len(ors))
    is_deeds = known.imported and all(each.effects or " " in each.text for each in options)
    enough = any if is_plain or (is_deeds and options and options[0].effects) else all
    is_forced = opening["you"] and (opening["must"] or opening["either"]) and is_deeds
    are_others = all(_A_CLAUSE.match(fold(each.text)) for each in options)
    is_yours = any(fold(each.text).startswith("you ") for each in options)
    is_either = known.imported and opening["either"] and not opening["you"]
    is_forced = is_forced or (is_either and (are_others or is_yours))
    is_told = ors and (whose or is_forced or is_stressed) and known.imported and not opening["may"]
    is_the_gms = whose["gm"] if whose else is_either and are_others
    if len(options) < len(read) or not (is_told or enough(option.effects for option in options)):
        return None
    cue = ors[0].span(1) if ors else opening.span("may")
    choice = ReadChoice(
        who="gm" if is_the_gms else "player",
        least=0 if opening["may"] else 1,
        options=_with_stem(options),
        at=(offset + cue[0], offset + cue[1]),
    )
    return Offer((offset + opening.start(), offset + len(sentence)), choice)


def _is_no_series(words: str) -> bool:
    """Its "or" is part of something else, such as "whether or not"."""
    return bool(re.search(r"\bwhether\b|\bor not\b|\bor [^,]*, (?!or\b).*\bor\b", words))


def _stands_alone(sentence: str, opening: re.Match[str], first_or: int, known: Vocabulary) -> bool:
    """Whether it is the roller's, and clear where it starts. "This and that or those" isn't."""
    earlier, first = sentence[: opening.start()], opening.string[opening.end() : first_or]
    first = first.removeprefix(f"{verb_of(first)}either ")
    if re.search(r"\b(?:and|but|then|so|may|can|either|they|he|she)\b", first):
        return False
    if opening["you"] or re.match(r"[:;]|,? but", opening[0]):
        return True
    return not _OTHERS.search(fold(earlier)) and not read_effects(earlier, known)[0]


def _option(words: str, place: int, verb: str, known: Vocabulary) -> ReadOption | None:
    """It may lean on the first option's verb: "mark this or that"."""
    effects, unread = read_effects(words, known, buys=True)
    if not effects and verb and (leaning := read_effects(verb + words, known))[0]:
        (effects, unread), at = leaning, (place, place + len(words))
        placed = tuple(each.but(at=at) for each in effects)
        return None if unread else ReadOption(text=verb + words, effects=placed)
    placed = tuple(each.but(at=(place + each.at[0], place + each.at[1])) for each in effects)
    return None if unread else ReadOption(text=words, effects=placed)
