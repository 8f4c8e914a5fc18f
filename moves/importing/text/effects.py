"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling.

With a game's vocabulary, it also finds those that only that game can make sense of.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, Whom

from .asides import words_note
from .known import RISES_OR_FALLS, read_known, verb_of
from .spelling import NUMBER, SENTENCE_END, excerpt, fold, number
from .vocabulary import Vocabulary

_TRACKS = r"xp|exp|experience|stress|harm|potential|corruption|fatigue|strain|luck|wounds?|hp"
_GAIN = r"(?:take|gain|get|suffer|mark|receive|earn|add)"
_LOSE = r"(?:clear|heal|lose|erase|remove|recover|unmark)"
_VERB = rf"(?:{_GAIN}|(?P<lose>{_LOSE}))"
_WORD = r"[^\W\d_]{2,30}\b"
_MODIFIER = re.compile(
    rf"(?:(?:{_GAIN}|have|carry) (?:an? )?)?(?P<sign>[+-]) ?(?P<amount>[0-9]) ?"
    r"(?P<kind>forward|ongoing)\b"
)
_HOLD = re.compile(
    rf"hold (?:\+?([0-9]{{1,2}})\b|({NUMBER})$)|(?:{_GAIN}|have) \+?({NUMBER})[ -]hold\b"
)
_CONDITION = re.compile(
    rf"{_VERB} (?:(?P<amount>{NUMBER}|an?) conditions?\b|the (?P<name>{_WORD}) condition\b"
    rf"|the condition \"?(?P<after>{_WORD})\"?$)"
)
_LESS_TOTAL = re.compile(
    rf"{_GAIN} (?:(?P<first>{_WORD}) equal to )?\(?(?P<amount>[0-9]{{1,2}}) ?(?:-|minus) ?"
    rf"(?:your|the) (?:roll|total|result)\)?(?: (?P<name>{_WORD}))?$"
)
_TRACK = re.compile(
    rf"{_VERB} (?:(?P<sign>[+-])?(?P<amount>{NUMBER}|an?)[ -](?:points? of )?)?(?P<name>{_WORD})"
    r"(?=$| \(| (?:as|from the|too|now|immediately)\b)"
)
_NOT_TRACKS = re.compile(r"armou?r|more|extra|less|forward|ongoing|hold|other|\w*[^s]s")
_LOOKS_LIKE_EFFECT = re.compile(
    r"[+-] ?[0-9] ?(?:\w+ )?(?:forward|ongoing)|\bhold \+?[0-9]|[0-9][ -]hold\b"
    rf"|\b(?:{_GAIN}|{_LOSE})s? (?:\(?[+-]?[0-9]|(?:an? |one |two )?(?:conditions?|{_TRACKS})\b)"
    rf"|(?<!\ba )(?<!\bthe )\bmark \w|[0-9][ -](?:{_TRACKS})\b"
)
_CONDITIONAL = re.compile(
    r"\b(?:if|unless|when|whenever|may|might|can|could|would|should|either|or|instead|otherwise"
    r"|spend|each|every|per|while|once|next time|long as|choose between|option)\b"
)
_AFTERTHOUGHT = re.compile(r" ?(?:or|otherwise|alternatively|unless)\b")
_JOINT = re.compile(
    r"(?:[;:]|(?<![0-9]) -(?= )|(?<=[a-z])-(?=take|mark|hold)|,| and\b| but\b| then\b| so\b) ?"
)
_LEAD = re.compile(
    r"(?:(?:•|and|but|then|also|so) )*(?P<you>you )?(?:(?:also|still|must|will|now) )*"
)
_PEOPLE = re.compile(r"(?:they|he|she|everyone|anyone|someone|allies)\b")
_THINGS = re.compile(r"(?:the|an?|your|their|it|that|those|both|all)\b")
_NOT_A_ROLL = re.compile(r" (?:to|on|for) (?:your )?(?:damage|harm|armou?r|an? ally|them\b|you\b)")
_PRICE = re.compile(
    rf"(?:you (?:must )?)?(?:(?:spend|pay|burn) (?:{NUMBER}|an?) \w+"
    r"|spend all (?:of )?(?:your )?hold"
    r"|mark (?:an? )?\w+(?= to ))(?P<to> to )?"
)
_TERMS = re.compile(
    r"(?:forward|ongoing|next roll)(?P<terms>,? (?:when|while|(?:for )?as long)\b.*)"
)
_NO_DOUBT = re.compile(
    r"\b(?:each|every) (?:ally|of you|player|pc|(?:\w+ )?member)\b"
    r"|(?<=you )each\b|(?<=hold [0-9]) instead$"
)
_BRACKETED = re.compile(r"\(((?:[+-][0-9] |(?:take|mark|lose|gain|clear|heal|deal) )[^()]*)\)")
_BOTH = re.compile(r"(?:both|each) ")
_INFLECTED = re.compile(r"(?:is|(?!dis\b)[a-z]+[^s ]s) ")
_A_SUM = re.compile(
    r"(?<![\w+-])[+-][0-9]\b|\b(?:damage|harm) by [0-9]"
    rf"|\b{RISES_OR_FALLS} by {NUMBER}\b|\bloses? (?:\w+ ){{0,4}}hold\b(?! o[nf])"
    r"|\b(?:deal|take|suffer|inflict)s? (?!no )(?:\S+ ){1,2}(?:damage|harm)\b"
)
_OF_A_ROLL = re.compile(r"when\b|.*\broll ?(?:\+|with|plus)")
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
    holds = bool(_HOLD.search(fold(text)))
    for (offset, sentence), (_next, following) in pairwise([*sentences_in(text), (0, "")]):
        folded, doubtful = fold(sentence), bool(_AFTERTHOUGHT.match(fold(following)))
        plainer = _without_false_doubts(folded, buys=buys, holds=holds) if known else folded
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


def _without_false_doubts(folded: str, *, buys: bool, holds: bool) -> str:
    """Blanks out what only looks like a condition, such as a price or a bonus's terms."""

    def blank(match: re.Match[str]) -> str:
        return "_" * len(match[0])

    def price(match: re.Match[str]) -> str:
        # Where hold has just been given, this is the rule for spending it later.
        if holds and "hold" in match[0]:
            return match[0]
        if not match["to"]:
            return blank(match)
        return blank(match)[:-4] + ",   " if buys else match[0]

    def terms(match: re.Match[str]) -> str:
        return match[0].removesuffix(match["terms"]) + "_" * len(match["terms"])

    plainer = _NO_DOUBT.sub(blank, _PRICE.sub(price, _BRACKETED.sub(r":\1,", folded)))
    return _TERMS.sub(terms, plainer)


def _in_sentence(
    sentence: str, plainer: str, known: Vocabulary | None, *, doubtful: bool
) -> Iterator[Effect | None]:
    """`None` stands for something like an effect that can't be applied unasked."""
    folded = fold(sentence)
    condition = _CONDITIONAL.search(plainer)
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
            found = list(filter(None, [_effect(words, spelled)]))
        if found:
            yield from (each.but(at=(start, start + len(words.rstrip()))) for each in found)
        elif _LOOKS_LIKE_EFFECT.search(words) or (known and _bears_on_a_sheet(spelled, known)):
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


def _bears_on_a_sheet(spelled: str, known: Vocabulary) -> bool:
    words = fold(spelled)
    return not _OF_A_ROLL.match(words) and bool(_A_SUM.search(words) or known.is_named_in(spelled))


def _in_a_game(spelled: str, known: Vocabulary, subject: str, joint: str) -> list[Effect]:
    """With other people on the table, a clause can be theirs, or both theirs and the roller's."""
    if (both := _BOTH.match(fold(spelled))) and (one := read_known(spelled[both.end() :], known)):
        return [one, one.but(who="target")]
    unsaid: Whom | None = "self" if subject == "you" or joint == ":" else None
    effect = read_known(spelled, known, "target" if (subject, joint) == ("they", "and") else unsaid)
    return [effect] if effect else []


def _effect(words: str, spelled: str) -> Effect | None:
    def spelling(match: re.Match[str], *groups: str) -> str:
        return next((spelled[slice(*match.span(group))] for group in groups if match[group]), "")

    if (match := _MODIFIER.match(words)) and not _NOT_A_ROLL.match(words, match.end()):
        amount = int(match["sign"] + match["amount"])
        return Effect(kind="forward" if match["kind"] == "forward" else "ongoing", amount=amount)
    if (match := _HOLD.match(words)) and not words.startswith((" of", "+"), match.end()):
        return Effect(kind="hold", amount=number(match[1] or match[2] or match[3]))
    if (match := _CONDITION.match(words)) and not words.startswith((" from", " on"), match.end()):
        name = spelling(match, "name", "after")
        return Effect(kind="condition", amount=_amount(match), name=name)
    if (match := _LESS_TOTAL.match(words)) and (name := spelling(match, "first", "name")):
        return Effect(kind="track", amount=int(match["amount"]), name=name, less_total=True)
    if (match := _TRACK.match(words)) and _names_track(match):
        amount = -abs(_amount(match)) if match["sign"] == "-" else _amount(match)
        return Effect(kind="track", amount=amount, name=spelling(match, "name"))
    return None


def _amount(match: re.Match[str]) -> int:
    return number(match["amount"] or "1") * (-1 if match["lose"] else 1)


def _names_track(match: re.Match[str]) -> bool:
    """An unfamiliar word is a track only where it is counted like one: "2 Heat", not "2 steps"."""
    if re.fullmatch(_TRACKS, match["name"]):
        return True
    counted = (match["amount"] or "").isdigit()
    # Healing an unfamiliar track could move it either way.
    unclear = match["lose"] in {"heal", "recover"}
    return counted and not unclear and not _NOT_TRACKS.fullmatch(match["name"])
