"""Finds who picks how many, and from which options."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadChoice, ReadOption

from .effects import read_effects
from .spelling import JOINING_WORDS, NUMBER, before, fold, has_case, number
from .vocabulary import Vocabulary

GM = r"(?:gm|mc|dm|st|narrator|keeper|referee|game ?master|storyteller|facilitator|overlord)"
_CUE = re.compile(
    r"\b(?P<verb>(?:choose|pick|select|ask)s?|(?:put|take|get|gain)(?= \w{1,5} of the))"
    rf"(?: (?:the {GM}|the player|their player|them))?(?: (?:just|only|any|exactly))?"
    rf" (?:(?P<bound>up to|at least) )?(?:(?P<count>{NUMBER}\b|an?(?= (?:option|question)\b))"
    rf"(?: ?(?:or|-|to) ?(?P<most>{NUMBER}|more|both)\b)?"
    r"(?P<more> (?:more|additional|extra)\b)?|(?P<all>all|both)\b|(?P<some>from\b|(?:an?|your) \w+(?=:)))"
    r"|\b(?P<bare>choose|pick)s?(?=:)"
    rf"|(?:^|(?<=get )|(?<=do ))(?P<every>all {NUMBER}|both)(?=[.:]|$)"
)
_CHOOSER = re.compile(
    rf"\b(?:(?P<gm>(?:the )?{GM})|(?P<other>they|he|she|their player|the (?!{GM}\b)\w+))"
    r"(?: (?:will|must|may|can|also|then|gets? to|ha(?:s|ve) to))* $"
)
_OPTIONAL = re.compile(r"\b(?:may|can)(?: also)? $")
_LATER = re.compile(r"\b(?:spend|if|unless|when|whenever)\b[^.!?\n]*$")
_OPENERS = re.compile(r"the|your|you|they|their|it|someone|something")
_COUNTING = re.compile(r"[0-9+-]+|mark|take|gain|clear|one|two")
_SHORTEST_OPTION = 3


@dataclass(frozen=True)
class Cue:
    """Words such as "the GM picks two"."""

    end: int
    who: Literal["player", "gm"]
    least: int | None
    most: int | None
    """`None` is every option."""
    adds: bool
    """As in "choose one more"."""
    by_other: bool
    start: int = 0


def find_cue(text: str) -> Cue | None:
    folded = fold(text)
    for match in _CUE.finditer(folded):
        earlier = before(folded, match.start(), 160)
        if _LATER.search(earlier):
            continue
        chooser = _CHOOSER.search(earlier[-60:])
        if chooser and chooser["other"] and chooser["other"].startswith("the "):
            chooser = chooser if match[0].split()[0].rstrip(":").endswith("s") else None
        least, most = _counts(match)
        least = 0 if _OPTIONAL.search(earlier) else least
        by_other, adds = bool(chooser and chooser["other"]), bool(match["more"])
        start = match.start() - len(chooser[0] if chooser else "")
        return Cue(match.end(), "gm" if chooser else "player", least, most, adds, by_other, start)
    return None


def _counts(match: re.Match[str]) -> tuple[int | None, int | None]:
    if match["all"] or match["every"]:
        return None, None
    count = number(match["count"] or "1")
    if match["bound"] == "at least" or match["most"] in {"more", "both"}:
        return count, None
    most = max(count, number(match["most"] or "0"))
    return 0 if match["bound"] else count, most


def read_options(
    texts: Sequence[str], warnings: list[str], known: Vocabulary | None = None
) -> tuple[ReadOption, ...]:
    options = []
    for text in texts:
        effects, unread = read_effects(text, known, buys=True)
        warnings += unread
        options.append(ReadOption(text=text, effects=effects))
    return tuple(options)


def make_choice(cue: Cue, options: tuple[ReadOption, ...], warnings: list[str]) -> ReadChoice:
    size = len(options)
    least = size if cue.least is None else cue.least
    most = size if cue.most is None else cue.most
    if most > size:
        message = _("It asks for %(most)d of only %(size)d options.")
        warnings.append(message % {"most": most, "size": size})
    if cue.by_other:
        warnings.append(_("Someone other than the roller chooses, so the GM is asked."))
    return ReadChoice(who=cue.who, least=min(least, size), most=min(most, size), options=options)


def split_options(text: str) -> list[str]:
    """Options that share one line. Fewer than two means that no list could be made out."""
    splits = (
        re.split(r" [-*] ", f" {text}") if text.startswith(("- ", "* ")) else [],
        re.split(r"; (?:or )?", text, flags=re.IGNORECASE) if text[:1].islower() else [],
        [] if text[:1].islower() and ", or " in text else _run_together(text),
        re.split(r"; (?:or )?", text, flags=re.IGNORECASE),
        re.split(r"(?<=[.?]) ", text) if text.endswith("?") else [],
        re.split(r", or |, ", text, flags=re.IGNORECASE) if ", or " in fold(text) else [],
        re.split(r" or ", text, flags=re.IGNORECASE),
        text.split(", ") if text.count(", ") > 1 else [],
    )
    for split in splits:
        if len(options := [option.strip() for option in split if option.strip()]) > 1:
            return options
    return []


def _run_together(text: str) -> list[str]:
    words, cased = text.split(), has_case(text)
    options: list[list[str]] = [[]]
    for place, word in enumerate(words):
        if options[-1] and _starts_option(words, place, len(options[-1]), cased=cased):
            options.append([])
        options[-1].append(word)
    return [" ".join(option) for option in options]


def _starts_option(words: list[str], place: int, so_far: int, *, cased: bool) -> bool:
    word, previous = words[place], fold(words[place - 1])
    if JOINING_WORDS.fullmatch(previous) or previous.endswith((",", ";", ":")):
        return False
    opener = bool(_OPENERS.fullmatch(fold(word).partition("'")[0]))
    if not cased:
        room = min(so_far, len(words) - place) >= _SHORTEST_OPTION
        return previous.endswith((".", "?")) or (opener and room and not previous.endswith("s"))
    if not word[0].isupper() or (word.isupper() and word != "A"):
        return False
    goes_on = place + 1 < len(words) and not words[place + 1][0].isupper() and word[-1].isalpha()
    return opener or (goes_on and so_far > 1 and not _COUNTING.fullmatch(previous))
