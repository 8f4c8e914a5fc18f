"""Reads what a move does to other moves: another stat, a bonus, an option, or a 12+."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from moves.importing.transcripts import ReadChange, ReadOption

from .effects import sentences_in
from .naming import moves_in, moves_rolling
from .opening import Trigger
from .outcomes import read_outcomes
from .parts import PartReader
from .spelling import fold
from .tokens import Mark
from .vocabulary import Vocabulary

_STAT = r"[^\W\d_]{2,30}\b"
_ROLLING = r"(?:(?:roll(?:ing)?|us(?:e|ing)|with|at|your) ?){0,3}\+? ?"
_INSTEAD = r"(?:instead of|rather than|in place of)"
_SWAPS = (
    re.compile(rf"\b(?P<new>{_STAT}),? {_INSTEAD} {_ROLLING}(?P<old>{_STAT})"),
    re.compile(
        rf"\b{_INSTEAD} {_ROLLING}(?P<old>{_STAT})[^.\n]{{0,40}}?\broll ?\+ ?(?P<new>{_STAT})"
    ),
    re.compile(rf"(?:\broll|\bwith|\busing) ?\+ ?(?P<new>{_STAT})(?P<old>)"),
)
_BONUS = re.compile(
    r"(?:^|(?<=,)|\byou(?: also| always)?) ?(?:(?:take|get|add|gain|have|roll with) (?:an? )?"
    r"(?P<amount>[+-][0-9])(?: bonus| penalty)?(?P<ongoing> ongoing)?"
    r"|(?:roll with|have|take|gain|do (?:it|so) with) (?:an? )?(?P<edge>(?:dis)?advantage))"
    r"(?:$| (?:to|on) (?:the|that|your) roll$| (?:to|on|when(?:ever)?|for) (?P<on>.+))"
)
_MORE_OPTIONS = re.compile(
    r"\badd (?:the following|th(?:is|ese)|one|\")[^\n]{0,160}\b(?:list|options|questions|choices)\b"
    r"|\b(?:also|always) (?:ask|choose|pick)\b"
)
_QUOTED = re.compile(r'"([^"\n]{5,160})"')
_MAY = re.compile(r"\b(?:may|can|if|unless|while|as long)\b")
_FILLER = re.compile(
    r"\b(?:when(?:ever)?|you|use|make|roll|the|move|to|try|an?|or|with|someone)\b|\W"
)
_ROLLS_STAT = re.compile(rf"\broll(?:ing)? ?(?:\+|with) ?({_STAT})")


@dataclass
class ChangeReader:
    reader: PartReader
    known: Vocabulary
    name: str
    trigger: Trigger | None

    def __post_init__(self) -> None:
        self.flow = self.reader.flow
        self.when = self.flow[self.trigger.start : self.trigger.end] if self.trigger else ""
        self.moves, rest = self._named(self.when)
        self.hedged = bool(_FILLER.sub("", rest))
        """The trigger asks for more than that those moves are made."""
        self.said: list[str] = []

    def read(self, marks: Sequence[Mark], end: int) -> ReadChange | None:
        """Only the trigger's own sentence changes a roll, as it alone is sure to be about it."""
        start = self.trigger.start if self.trigger else 0
        sentences = [each for _place, each in sentences_in(self.flow[start:end]) if each]
        found = (self._swap(each) or self._bonus(each) for each in sentences[:1])
        change = next(found, None) or self._options(sentences)
        moves = change.moves if change else self.moves
        if marks and moves and start <= marks[0].start and "\n" not in self.flow[start:end]:
            outcomes = read_outcomes(self.reader, marks)
            replaces = any(re.search(r"\binstead\b", each.text) for each in outcomes)
            change = change or ReadChange(moves=moves, optional=self.hedged)
            return change.but(outcomes=outcomes, replaces=replaces)
        return change

    def _named(self, words: str) -> tuple[tuple[str, ...], str]:
        """The moves that are named, outright or by their stat, and the other words."""
        moves, rest = moves_in(words, self.known)
        if not moves and (rolled := _ROLLS_STAT.search(rest)):
            moves, rest = moves_rolling(rolled[1], self.known), rest.replace(rolled[0], "")
        return tuple(each for each in moves if each != self.name), rest

    def _swap(self, sentence: str) -> ReadChange | None:
        folded = fold(sentence)
        for match in filter(None, (each.search(folded) for each in _SWAPS)):
            if not (stat := self.known.stat(match["new"])) or re.search(
                r"n't|\bn(?:ot|ever)\b", folded
            ):
                continue
            named = self._named(sentence.replace(match[0], ""))[0]
            rolling = moves_rolling(match["old"], self.known) if match["old"] else ()
            moves = tuple(each for each in named if each in rolling) or named or rolling
            if moves and (match["old"] or moves_in(sentence, self.known)[0]):
                self.said.append(sentence)
                optional = self.hedged or bool(_MAY.search(folded))
                return ReadChange(moves=moves, stat=stat.label, optional=optional)
        return None

    def _bonus(self, sentence: str) -> ReadChange | None:
        match = _BONUS.search(fold(sentence))
        # After a trigger, an ongoing bonus is something that the move gives.
        if not match or (match["ongoing"] and self.trigger):
            return None
        moves, rest = self._named(match["on"]) if match["on"] else (self.moves, "")
        earlier = fold(sentence[: match.start()])
        is_ours = not earlier.strip(" ,") or self.trigger or _MAY.match(earlier)
        if not moves or not is_ours:
            return None
        self.said.append(sentence)
        is_sure = not (self.hedged or _FILLER.sub("", rest) or _MAY.search(earlier))
        edge = -1 if match["edge"] == "disadvantage" else int(bool(match["edge"]))
        return ReadChange(
            moves=moves, bonus=int(match["amount"] or 0), edge=edge, optional=not is_sure
        )

    def _options(self, sentences: Sequence[str]) -> ReadChange | None:
        for sentence in sentences[:4]:
            if not _MORE_OPTIONS.search(folded := fold(sentence)):
                continue
            moves = self._named(sentence)[0] or self.moves
            quoted = [sentence[slice(*each.span(1))] for each in _QUOTED.finditer(folded)]
            options = tuple(ReadOption(text=each) for each in quoted)
            if moves and not options and "add " in folded:
                options = self.reader.lists.nearest(self.flow.find(sentence))
            if moves and options:
                self.said.append(sentence)
                return ReadChange(moves=moves, options=options, optional=self.hedged)
        return None
