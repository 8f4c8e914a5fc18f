"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling.

With a game's vocabulary, it also finds those that only that game can make sense of.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, Whom

from .known import read_known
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
_PRICE = re.compile(rf"(?:you (?:must )?)?(?:spend|pay|burn) (?:{NUMBER}|an?) \w+(?P<to> to )?")
_TERMS = re.compile(
    r"(?:forward|ongoing|next roll)(?P<terms>,? (?:when|while|(?:for )?as long)\b.*)"
)
_NO_DOUBT = re.compile(
    r"\b(?:each|every) (?:ally|of you|player|pc)\b|(?<=you )each\b|(?<=hold [0-9]) instead$"
)
_BRACKETED = re.compile(r"\(((?:[+-][0-9] |(?:take|mark|lose|gain|clear|heal|deal) )[^()]*)\)")
_BOTH = re.compile(r"(?:both|each) ")


def read_effects(
    text: str, known: Vocabulary | None = None, *, buys: bool = False
) -> tuple[tuple[Effect, ...], list[str]]:
    """The effects in plain text, and a warning for each that had to be left as words.

    If the text `buys`, "spend this to do that" is no offer for later: both happen.
    """
    effects: list[Effect] = []
    warnings = []
    holds = bool(_HOLD.search(fold(text)))
    ends = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    sentences = [text[start:end].strip(" .!\n") for start, end in pairwise(ends)]
    for start, (sentence, following) in zip(ends, pairwise([*sentences, ""]), strict=False):
        folded, doubtful = fold(sentence), bool(_AFTERTHOUGHT.match(fold(following)))
        plainer = _without_false_doubts(folded, buys=buys, holds=holds) if known else folded
        found = list(_in_sentence(sentence, plainer, known, doubtful=doubtful))
        offset = text.find(sentence, start)
        effects += (
            each.but(at=(offset + each.at[0], offset + each.at[1])) for each in found if each
        )
        if None in found:
            message = _("“%s” isn't a plain effect on the roller, so it stays as text.")
            warnings.append(message % excerpt(sentence))
    return tuple(effects), warnings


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
    subject, joint, start = "you", ";", 0
    for end, resume in [*(m.span() for m in _JOINT.finditer(plainer)), (len(folded), len(folded))]:
        start += len(plainer[start:end]) - len(plainer[start:end].lstrip())
        lead = _LEAD.match(folded, start, end)
        start = lead.end() if lead else start
        words, spelled = folded[start:end], sentence[start:end]
        if (lead and lead["you"]) or joint == ";" or (subject == "thing" and joint in ",:-"):
            subject = "you"
        if not (lead and lead["you"]):
            subject = (
                "they" if _PEOPLE.match(words) else "thing" if _THINGS.match(words) else subject
            )
        found: list[Effect] = []
        if known and end <= sure_until:
            found = _in_a_game(spelled, known, subject, joint)
        if not found and subject == "you" and end <= sure_until:
            found = list(filter(None, [_effect(words, spelled)]))
        if found:
            yield from (each.but(at=(start, start + len(words.rstrip()))) for each in found)
        elif _LOOKS_LIKE_EFFECT.search(words):
            yield None
        joint, start = plainer[end:resume].strip(), resume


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
