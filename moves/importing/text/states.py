"""Reads what comes to be so, with no deed: “you are Angry”, “your Heat goes up”."""

import re

from moves.importing.transcripts import Effect, Whom

from .people import BAND
from .spelling import NUMBER, fold, number
from .vocabulary import Vocabulary

DICE = r"[1-9]?d[0-9]{1,2}(?: ?[+-] ?[0-9]{1,2}\b)?"
BECOMES = re.compile(
    r"(?:you're|they're|are|is|becomes?|feels?|gets?|ends? up)"
    r"(?: (?:now|left|also|both|still|feeling))*(?: (?P<ends>no longer))? "
)
_HOLD_LEFT = (
    r"(?:(?:all|any|the rest)(?: of)?(?: your| their)?(?: remaining| unspent| leftover)?"
    r"|(?:your|their) (?:remaining|unspent|leftover)) holds?"
    r"(?: (?:that )?(?:you|they)(?: still)?(?: have| had|'ve got| are holding|'re holding))?"
    r"(?: left| remaining)?"
)
LOSES_HOLD = re.compile(
    rf"(?:(?P<pays>spend)|lose|clear|erase|drop|forfeit|discard)s? {_HOLD_LEFT}$"
)
_HOLD_IS_LOST = re.compile(rf"{_HOLD_LEFT} (?:is|are) (?:lost|gone)$")
RISES_OR_FALLS = (
    r"(?:(?P<up>(?:go(?:es)?|ticks?) up|rises?|increases?|climbs?|grows?)"
    r"|(?:go(?:es)?|ticks?) down|drops?|falls?|decreases?)"
)
_SHIFTS = re.compile(
    rf"(?P<whose>your |their |everyone's |the (?:{BAND}'s )?)?(?P<name>.{{1,40}}?) "
    rf"{RISES_OR_FALLS}(?: (?:by )?(?:(?P<dice>{DICE})|(?P<count>{NUMBER})))?$"
)
_OWNERS: dict[str, Whom] = {"your ": "self", "their ": "target", "everyone's ": "everyone"}
FELT = re.compile(r"(?:ed|en|ry|zy|ty|id|ful|less|ous|ure|ing|sick)$")
"""How a word ends that describes someone, and so is a Condition rather than a track."""


def befalls(spelled: str, known: Vocabulary) -> Effect | None:
    """A clause whose subject is the thing that changes."""
    words = fold(spelled)
    if _HOLD_IS_LOST.match(words):
        who: Whom = "target" if re.search(r"\bthe(?:y|ir)\b", words) else "self"
        return Effect(kind="hold", amount=-1, whole=True, who=who)
    match = _SHIFTS.match(words)
    return _shift(match, spelled, known) if match else None


def _shift(match: re.Match[str], spelled: str, known: Vocabulary) -> Effect | None:
    """As in "your Heat goes up by 2"."""
    name, said = spelled[slice(*match.span("name"))], match.groupdict("")
    who, dice = _OWNERS.get(said["whose"], "self"), said["dice"].replace(" ", "")
    track = known.track(name) or (known.track(name, npcs=True) if who == "target" else None)
    is_counted = bool(said["count"] or dice)
    is_new = is_counted and said["whose"] and name.isalpha() and name.istitle()
    is_meant = track and (is_counted or track.label == name or said["whose"] != "the ")
    if not is_meant and (not is_new or known.stat(name)):
        return None
    return Effect(
        kind="track",
        name=track.label if track else name,
        amount=number(said["count"] or "1") * (1 if said["up"] else -1),
        who=who,
        dice=f"1{dice}" if dice.startswith("d") else dice,
    )


def felt_in(spelled: str, known: Vocabulary) -> str:
    """The Condition that these words name, or one that the game may come to have."""
    name = re.split(
        r" (?:from|by|as|too|now|about|after|for|until|at|with|of you|yourself)\b", spelled
    )[0]
    if condition := known.condition(name):
        return condition.label
    return name if name.isalpha() and name.istitle() and FELT.search(name) else ""
