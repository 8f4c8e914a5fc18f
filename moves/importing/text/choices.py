"""Finds who picks how many, and from which options."""

import re
from dataclasses import replace
from typing import Literal

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadChoice, ReadOption

from .common import TRACKS
from .people import A_PERSON, GM
from .shapes import cue_by_shape
from .spelling import JOINING_WORDS, NUMBER, before, fold, has_case, number
from .tokens import Cue
from .vocabulary import Vocabulary

_LISTED = r"option|question|effect|consequence|complication|benefit|drawback|boon|glitch"
_CUE = re.compile(
    r"\b(?P<verb>(?:choose|pick|select|ask)s?|(?:put|take|get|gain)(?= \w{1,5} of the))"
    rf"(?: (?:the {GM}|the player|their player|them|you))?(?: (?:just|only|any|exactly))?"
    rf"(?: (?:an?|your) \w+ and(?= an? (?:{_LISTED})\b))?"
    rf" (?:(?P<bound>up to|at least) )?(?:(?P<count>{NUMBER}\b|an?(?= "
    rf"(?:{_LISTED}|\w+ from (?:the list|below)"
    rf"|(?:extra|additional|follow-up) (?:{_LISTED}))\b))"
    rf"(?: ?(?:or|-|to) ?(?P<most>{NUMBER}|more|both)\b)?"
    r"(?P<more> (?:more|additional|extra|follow-up)\b)?|(?P<all>all|both)\b"
    r"|(?P<another>another)(?=[.:]|$| (?:question|option)\b)"
    r"|(?P<some>from\b|(?:an?|your) \w+(?=:)))"
    r"|\b(?P<bare>choose|pick)s?(?=:)"
    rf"|(?:^|(?<=get )|(?<=do ))(?P<every>all (?:{NUMBER}|of the(?:m|se))|both)"
    r"(?=[.:]|$| apply| happen|(?: \w+)? from the [0-9-]+ list)"
)
_RESULT_ENDS = r"(?=[.:;]|$| \+|,? (?:and|but) )"
_CHOOSER = re.compile(
    rf"\b(?:(?P<gm>(?:the )?{GM})|(?P<other>they|he|she|their player|the (?!{GM}\b)\w+"
    r"|your (?:target|opponent|opposition|victim|foe|enemy)"
    r"|(?:let|make|have) them|(?:ask|tell) them to))"
    r"(?P<modal>(?: (?:decides and|will|must|may|can|also|then|instead|(?:gets?|has|have|needs?) to"
    r"|(?:is|are|be) (?:forced|made|left|obliged|asked|free) to))*)"
    r"(?: either [^.:;\n]{1,40} or)? $"
)
_ANOTHER_DOES = re.compile(
    r"(?:^|(?<=[.,:;] )|(?<=\band )|(?<=\bbut ))(?!.*\b(?:you|player|who|that|which|and|but)\b)"
    r"(?P<other>(?:your|their|an?|each|one|whoever|someone)(?: [\w']+){0,3})(?P<modal>) $"
)
"""The subject of "chooses"."""
_THEY_GO_ON = re.compile(
    r"(?:^|(?<=[.\n])|(?<=\. ))(?P<other>they|he|she)(?P<modal> will| must) "
    r"(?:(?!\byou\b)[^.:;\n])* and (?:then )?$"
)
_MODAL = re.compile(r"will|must|may|can| to")
_THE_GMS = re.compile(rf"[^.:\n]{{0,40}}\b{GM}(?:'s (?:choice|call|pick)| decides| chooses\))")
_OF_THESE = re.compile(
    rf"(?:(?P<gm>\b{GM}(?: will)? (?:tell|give|offer|show)s? you)|(?P<asked>\banswers?))? ?"
    rf"\b(?P<count>{NUMBER})(?: of (?:these|them|the following)\b"
    r"|(?(asked)(?: questions?\b|\.|$)|(?!)))"
)
_AVOIDS = re.compile(
    r"(?:^|(?<=[.!,:] )|(?<=\byou )|(?<=\bcan )|(?<=\bmay ))"
    r"(?:avoid|ignore|prevent|negate|escape|cancel|dodge|skip) (?:only |just )?"
    rf"(?P<count>{NUMBER}|none|both|all(?: {NUMBER})?)"
    rf"(?: of (?:these|them|those|the \w+)| (?:{_LISTED}|cost|problem|danger)s?)?{_RESULT_ENDS}"
)
_SO_MANY = re.compile(
    rf"(?:(?:you )?(?:get|keep|achieve|manage)(?: just| only)? (?={NUMBER}{_RESULT_ENDS})"
    rf"|(?:just|only) |(?:you get )?(?={NUMBER} of the {NUMBER}))"
    rf"(?P<count>{NUMBER})(?: of the {NUMBER})?{_RESULT_ENDS}"
)
_NAMED = re.compile(
    rf"(?<!may )(?<!can )\b(?:choose|pick)(?P<s>s)? (?P<count>{NUMBER}|an?|your) (?P<noun>\w{{3,}})"
    rf"(?: and (?P<count_2>{NUMBER}|an?) (?P<noun_2>\w{{3,}}))?(?=[.:]|$)"
)
_OPTIONAL = re.compile(r"\b(?:may|can)(?: also)? $")
_LATER = re.compile(r"\b(?:spend|be spent|if|unless|when|whenever)\b[^.!?\n]*$")
_AN_OPTION = re.compile(
    r" ?(?:$|[^\w ]|(?:\w+ )?(?:option|question|thing|effect|consequence|complication|cost|benefit"
    r"|result|outcome|drawback|choice|answer|boon|problem)s?\b"
    r"|(?:of|from|below|or|and|then|to|as|for|instead|each|anyway|too)\b)"
)
_OPENERS = re.compile(r"the|your|you|they|their|it|someone|something")
_COUNTING = re.compile(r"[0-9+-]+|mark|take|gain|clear|one|two")
_BARE_COUNT = re.compile(rf"({NUMBER})(?: ([^\W\d_]+))?(?=\.|$| \+|,? (?:and|but) )")
_COUNTED = rf"{TRACKS}|holds?|damage|conditions?"
_GOES_ON = re.compile(r"(?:(?!\w*thing)\w{2,}ing|and|but|which|so) ")
_SHORTEST_OPTION = 3


def find_cue(text: str, verb: str = "") -> Cue | None:
    """In another language, `verb` may be known to mean "pick"."""
    folded = fold(text)
    for match in _CUE.finditer(folded):
        earlier = before(folded, match.start(), 160)
        if _LATER.search(earlier) or (match["count"] and A_PERSON.match(folded, match.end())):
            continue
        chooser = _chooser(
            earlier, is_inflected=bool(re.match(r"(?:choose|pick|select|ask)s", match[0]))
        )
        least, most = _counts(match)
        least = 0 if _OPTIONAL.search(earlier) else least
        by_other, adds = bool(chooser and chooser["other"]), bool(match["more"] or match["another"])
        start = match.start() - len(chooser[0] if chooser else "")
        named = match.end() if match["count"] else match.start("some")
        of_things = named > 0 and not _AN_OPTION.match(folded, named)
        is_the_gms = chooser or _THE_GMS.match(folded, match.end())
        who: Literal["player", "gm"] = "gm" if is_the_gms else "player"
        return Cue(match.end(), who, least, most, adds, by_other, start, of_things)
    return cue_by_shape(folded, verb)


def _chooser(earlier: str, *, is_inflected: bool) -> re.Match[str] | None:
    """Whoever picks, if that isn't the roller."""
    if not (chooser := _CHOOSER.search(earlier[-80:])):
        return (_ANOTHER_DOES if is_inflected else _THEY_GO_ON).search(earlier)
    if not (chooser["other"] or "").startswith("the "):
        return chooser
    is_subject = is_inflected or _MODAL.search(chooser["modal"])
    return chooser if is_subject and chooser["other"] != "the player" else None


def named_cues(text: str) -> list[tuple[Cue, str]]:
    """One or two picks, each with the noun for what is picked."""
    folded = fold(text)
    match = _NAMED.search(folded)
    if not match or _LATER.search(earlier := before(folded, match.start(), 160)):
        return []
    chooser = _chooser(earlier, is_inflected=bool(match["s"]))
    cue = Cue(match.end(), "gm" if chooser else "player", 1, 1, start=match.start())
    pairs = (match.group("count", "noun"), match.group("count_2", "noun_2"))
    counts = [(number(count.replace("your", "1")), noun) for count, noun in pairs if count]
    return [(replace(cue, least=count, most=count), noun) for count, noun in counts]


def implied_cue(text: str) -> Cue | None:
    """A count with no word for picking, where it is clear all the same who picks."""
    folded = fold(text)
    if match := _SO_MANY.match(folded):
        return Cue(match.end(), "player", number(match["count"]), number(match["count"]))
    match = _OF_THESE.search(folded)
    if not match or _LATER.search(before(folded, match.start(), 160)):
        return None
    count, is_yours = number(match["count"]), match["asked"] or "your choice" in folded
    if match["gm"] or _THE_GMS.match(folded, match.end()):
        return Cue(match.end(), "gm", count, count, start=match.start())
    return Cue(match.end(), "player", count, count, start=match.start()) if is_yours else None


def avoiding_cue(text: str) -> Cue | None:
    """As in "avoid 2", of a list that may stand before the roll."""
    folded = fold(text)
    match = _AVOIDS.search(folded)
    if not match or _LATER.search(before(folded, match.start(), 160)):
        return None
    said = match["count"]
    count = None if said.startswith(("all", "both")) else 0 if said == "none" else number(said)
    return Cue(match.end(), "player", count, count, start=match.start(), avoids=True)


def bare_count(text: str, known: Vocabulary | None) -> Cue | None:
    """A result that says only how many, such as "Two favours", beside a list of them."""
    match = _BARE_COUNT.match(fold(text))
    is_effect = match and (
        re.fullmatch(_COUNTED, match[2] or "") or (known and known.has_part(match[2] or "-"))
    )
    count = number(match[1]) if match and not is_effect else 0
    return Cue(match.end(), "player", count, count) if match and count else None


def _counts(match: re.Match[str]) -> tuple[int | None, int | None]:
    if match["all"] or match["every"]:
        return None, None
    count = number(match["count"] or "1")
    if match["bound"] == "at least" or match["most"] in {"more", "both"}:
        return count, None
    most = max(count, number(match["most"] or "0"))
    return 0 if match["bound"] else count, most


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


def muted(text: str, cue: Cue) -> str:
    """With other spaces, a pick that has been read no longer looks like one that hasn't."""
    words = text[cue.start : cue.end].replace(" ", "\N{NO-BREAK SPACE}")
    return text[: cue.start] + words + text[cue.end :]


def split_options(text: str) -> list[str]:
    """Options that share one line. Fewer than two means that no list could be made out."""
    text = re.sub(r"(?i)^either (?=.* or )", "", text)
    first, _stop, more = text.partition(". ")
    is_one_sentence = text[:1].islower() or not re.search(r"\?|[a-z] (?:You|The|They|It)\b", first)
    if is_one_sentence and more and ", or " in first and ";" not in text:
        return split_options(first)
    splits = (
        re.split(r" [-*] ", f" {text}") if text.startswith(("- ", "* ")) else [],
        re.split(r"; (?:or )?", text, flags=re.IGNORECASE) if text[:1].islower() else [],
        [] if is_one_sentence and ", or " in text else _run_together(text),
        re.split(r"; (?:or )?", text, flags=re.IGNORECASE),
        re.split(r"(?<=[.?]) ", text) if text.endswith("?") else [],
        split_series(text) if ", or " in fold(text) else [],
        re.split(r" or ", text, flags=re.IGNORECASE),
        text.split(", ") if text.count(", ") > 1 else [],
    )
    for split in splits:
        if len(options := [option.strip() for option in split if option.strip()]) > 1:
            return options
    return []


def split_series(text: str) -> list[str]:
    """After a long option, single words are a series of its own: "it is slow, loud, or both"."""
    joints_and_options = re.split(r"(, or |, )", text, flags=re.IGNORECASE)
    options = joints_and_options[:1]
    for joint, option in zip(joints_and_options[1::2], joints_and_options[2::2], strict=True):
        is_series = " " not in option and options[1:] and options[-1].count(" ") > _SHORTEST_OPTION
        if is_series or (joint == ", " and _GOES_ON.match(option)):
            options[-1] += joint + option
        else:
            options.append(option)
    return options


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
