"""Says of a playbook's moves who starts with them, who picks them, and what they need."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadAnswer, ReadMove, ReadQuestion

from .outline import Section
from .questions import how_many
from .spelling import fold, plain
from .topics import bare

_PREREQUISITE = re.compile(
    r"(?:^|(?<=[.;,] )|(?<=\())(requires?|required|prerequisites?|replaces):? "
    r"([^.;()\n]{1,80}?)(?=,? (?:When|Whenever|Replaces|Requires)\b|[.;()\n]|$)",
    re.IGNORECASE | re.MULTILINE,
)
_LEVEL = re.compile(r"\blevels? (?:from |of |between )?([0-9]{1,2})\b")
_LATER = re.compile(r"\badvance(?:d|ment)?\b|\bgain a level|\blevel up|\bimprove")
_CHOOSES = re.compile(r"\b(?:choose|pick|select)\b")


@dataclass
class _Offer:
    """The moves that follow one cue."""

    cue: str
    is_later: bool
    level: int
    picks: list[ReadMove] = field(default_factory=list)


def with_prerequisites(move: ReadMove) -> ReadMove:
    text = "\n".join(map(plain, move.text.split("\n")[:6]))
    for match in _PREREQUISITE.finditer(text):
        if level := _LEVEL.match(fold(match[2])):
            move = move.but(taken=True, least_level=int(level[1]))
        elif ":" in match[0] or match[2][0].isupper():
            kind = "replaces" if fold(match[1]) == "replaces" else "requires"
            move = move.but(**{kind: match[2].strip()}, taken=True)
    return move


def owned(
    playbook: Section, name: str, moves: Mapping[Section, ReadMove]
) -> tuple[dict[Section, ReadMove], list[ReadQuestion]]:
    """Its moves, and the questions by which a new character picks among them."""
    offers, own = [_offer("", "")], {}
    for section in playbook.walk():
        if move := moves.get(section):
            offer = offers[-1]
            is_picked = not offer.is_later and not move.taken and _is_picked(section, offer)
            own[section] = move.but(
                playbook=name,
                id=f"{name}/{move.name}",
                taken=move.taken or offer.is_later or is_picked,
                least_level=move.least_level or offer.level,
            )
            if is_picked:
                offer.picks.append(own[section])
        if section.cue or section.topic == "moves":
            holders = (each for each in (section, section.parent) if each and each.topic == "moves")
            offers.append(_offer(section.cue, next((bare(each.name) for each in holders), "")))
    return own, [_question(offer) for offer in offers if offer.picks and how_many(offer.cue)]


def _offer(cue: str, heading: str) -> _Offer:
    level = _LEVEL.search(cue) or _LEVEL.search(heading)
    least = int(level[1]) if level and int(level[1]) > 1 else 0
    is_later = _LATER.search(heading) or _LATER.search(_CHOOSES.split(cue)[0])
    return _Offer(cue, bool(is_later or least), least)


def _is_picked(section: Section, offer: _Offer) -> bool:
    heading = section.passage.heading if section.passage else None
    chooses = _CHOOSES.search(offer.cue)
    if not chooses or (heading and heading.ticked):
        return False
    given = offer.cue[: chooses.start()]
    is_first = section.parent is not None and section.parent.children[0] is section
    name = bare(section.name).partition(" (")[0]
    return name not in given and not (is_first and "this one" in given)


def _question(offer: _Offer) -> ReadQuestion:
    least, most = (min(count, len(offer.picks)) for count in how_many(offer.cue) or (1, 1))
    return ReadQuestion(
        text=_("Which of these moves do you start with?"),
        least=least,
        most=most,
        answers=tuple(ReadAnswer(label=move.name, moves=(move.handle,)) for move in offer.picks),
    )
