"""Reads the clauses that mean the same in any game, and so need no vocabulary."""

import re

from moves.importing.transcripts import Effect

from .spelling import NUMBER, number
from .states import DICE
from .vocabulary import HEALTH

TRACKS = r"xp|exp|experience|stress|harm|potential|corruption|fatigue|strain|luck|wounds?|hp|health"
GAIN = r"(?:take|gain|get|suffer|mark|receive|earn|add)"
LOSE = r"(?:clear|heal|lose|erase|remove|recover|regain|unmark)"
_VERB = rf"(?:{GAIN}|(?P<lose>{LOSE}))"
_WORD = r"[^\W\d_]{2,30}\b"
_MODIFIER = re.compile(
    rf"(?:(?:{GAIN}|have|carry) (?:an? )?)?(?P<sign>[+-]) ?(?P<amount>[0-9]) ?"
    r"(?P<kind>forward|ongoing)\b"
)
HOLD = re.compile(
    rf"hold (?:\+?([0-9]{{1,2}})\b|({NUMBER})$)|(?:{GAIN}|have) \+?({NUMBER})[ -]hold\b"
)
_CONDITION = re.compile(
    rf"{_VERB} (?:(?P<amount>{NUMBER}|an?) conditions?\b|the (?P<name>{_WORD}) condition\b"
    rf"|the condition \"?(?P<after>{_WORD})\"?$)"
)
_LESS_TOTAL = re.compile(
    rf"{GAIN} (?:(?P<first>{_WORD}) equal to )?\(?(?P<amount>[0-9]{{1,2}}) ?(?:-|minus) ?"
    rf"(?:your|the) (?:roll|total|result)\)?(?: (?P<name>{_WORD}))?$"
)
_TRACK = re.compile(
    rf"{_VERB} (?:(?P<sign>[+-])?(?P<amount>{NUMBER}|an?)[ -](?:points? of )?)?(?P<name>{_WORD})"
    r"(?=$| \(| (?:as|from the|too|now|immediately)\b)"
)
_BLOW = re.compile(
    rf"(?:take|suffer) (?:(?P<dice>{DICE})[ -](?:damage|harm)|(?P<count>{NUMBER})[ -]damage)"
    r"(?=$| \(| (?:as|from|too|now|ignoring|that ignores|with [0-9]|piercing|[0-9] piercing)\b)"
)
_WOUNDS = re.compile(r"take|suffer|mark|lose|erase|remove")
_NOT_TRACKS = re.compile(
    r"armou?r|damage|piercing|more|extra|less|forward|ongoing|hold|other|too|each|back|again"
    r"|now|\w*[^s]s"
)
_NOT_A_ROLL = re.compile(r" (?:to|on|for) (?:your )?(?:damage|harm|armou?r|an? ally|them\b|you\b)")


def read_common(words: str, spelled: str) -> Effect | None:
    def spelling(match: re.Match[str], *groups: str) -> str:
        return next((spelled[slice(*match.span(group))] for group in groups if match[group]), "")

    if (match := _MODIFIER.match(words)) and not _NOT_A_ROLL.match(words, match.end()):
        amount = int(match["sign"] + match["amount"])
        return Effect(kind="forward" if match["kind"] == "forward" else "ongoing", amount=amount)
    if (match := HOLD.match(words)) and not words.startswith((" of", "+", " +"), match.end()):
        return Effect(kind="hold", amount=number(match[1] or match[2] or match[3]))
    if (match := _CONDITION.match(words)) and not words.startswith((" from", " on"), match.end()):
        name = spelling(match, "name", "after")
        return Effect(kind="condition", amount=_amount(match), name=name)
    if match := _BLOW.match(words):
        dice = re.sub("^d", "1d", (match["dice"] or str(number(match["count"]))).replace(" ", ""))
        return Effect(kind="damage", dice=dice)
    if (match := _LESS_TOTAL.match(words)) and (name := spelling(match, "first", "name")):
        return Effect(kind="track", amount=int(match["amount"]), name=name, less_total=True)
    if (match := _TRACK.match(words)) and _names_track(match):
        amount = -abs(_amount(match)) if match["sign"] == "-" else _amount(match)
        if match["name"] in HEALTH and not match["sign"]:
            amount = abs(amount) * (-1 if _WOUNDS.match(words) else 1)
        return Effect(kind="track", amount=amount, name=spelling(match, "name"))
    return None


def _amount(match: re.Match[str]) -> int:
    return number(match["amount"] or "1") * (-1 if match["lose"] else 1)


def _names_track(match: re.Match[str]) -> bool:
    """An unfamiliar word is a track only where it is counted like one: "2 Heat", not "2 steps"."""
    if re.fullmatch(TRACKS, match["name"]):
        return True
    counted = (match["amount"] or "").isdigit()
    # Healing an unfamiliar track could move it either way.
    unclear = match["lose"] in {"heal", "recover", "regain"}
    return counted and not unclear and not _NOT_TRACKS.fullmatch(match["name"])
