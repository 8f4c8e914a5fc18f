"""Finds the plain effects: those that are unconditional, and fall on whoever is rolling."""

import re
from collections.abc import Iterator
from itertools import pairwise

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect

from .spelling import NUMBER, SENTENCE_END, excerpt, fold, number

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


def read_effects(text: str) -> tuple[tuple[Effect, ...], list[str]]:
    """The effects in plain text, and a warning for each that had to be left as words."""
    effects: list[Effect] = []
    warnings = []
    ends = [0, *(end.end() for end in SENTENCE_END.finditer(text)), len(text)]
    sentences = [text[start:end].strip(" .!\n") for start, end in pairwise(ends)]
    for sentence, following in pairwise([*sentences, ""]):
        found = list(_in_sentence(sentence, doubtful=bool(_AFTERTHOUGHT.match(fold(following)))))
        effects += filter(None, found)
        if None in found:
            message = _("“%s” isn't a plain effect on the roller, so it stays as text.")
            warnings.append(message % excerpt(sentence))
    return tuple(effects), warnings


def _in_sentence(sentence: str, *, doubtful: bool) -> Iterator[Effect | None]:
    """`None` stands for something like an effect that can't be applied unasked."""
    folded = fold(sentence)
    condition = _CONDITIONAL.search(folded)
    # A condition reaches back to the start of its clause, and on to the sentence's end.
    sure_until = folded.rfind(";", 0, condition.start()) if condition else len(folded)
    if doubtful or (condition and condition[0] in {"or", "instead", "otherwise"}):
        sure_until = -1
    subject, joint, start = "you", ";", 0
    for end, resume in [*(m.span() for m in _JOINT.finditer(folded)), (len(folded), len(folded))]:
        lead = _LEAD.match(folded, start, end)
        start = lead.end() if lead else start
        words = folded[start:end]
        if (lead and lead["you"]) or joint == ";" or (subject == "thing" and joint in ",:-"):
            subject = "you"
        if not (lead and lead["you"]):
            subject = (
                "they" if _PEOPLE.match(words) else "thing" if _THINGS.match(words) else subject
            )
        sure = subject == "you" and end <= sure_until
        effect = _effect(words, sentence[start:end]) if sure else None
        if effect or _LOOKS_LIKE_EFFECT.search(words):
            yield effect
        joint, start = folded[end:resume].strip(), resume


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
