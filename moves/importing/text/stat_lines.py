"""Reads the numbers that a playbook starts with."""

import re
from dataclasses import dataclass, field

from .spelling import NUMBER, fold, number

_WORD = r"[^\W\d_]{2,20}"
_VALUE = r"(?:= ?[+-]?|[+-] ?|±|(?=0))[0-9](?![0-9a-z])"
_NAME_FIRST = re.compile(rf"\b(?P<stat>{_WORD}):? ?(?P<value>{_VALUE})")
_VALUE_FIRST = re.compile(rf"(?P<value>{_VALUE}) (?P<stat>{_WORD})\b")
_FIXED = re.compile(rf"\byour (?P<stat>{_WORD})(?: stat)? (?:is|starts at) (?P<value>{_VALUE})")
_ASSIGN = re.compile(r"\b(?:assign|distribute|arrange|allocate|place|divide)\b[^.]{0,200}")
_SIGNED = re.compile(r"(?<![\w+-])(?:[+-][0-9]|0)(?![0-9a-z])")
_POINTS = re.compile(
    rf"\b(?:add|distribute|spend) \+?({NUMBER})(?: points?)? (?:to|among|between) "
    r"(?:any|one|a|your|the)\b[^.]{0,20}\b(?:stats?|labels?|ratings?|of (?:them|these|your choice))"
)
_HP = re.compile(
    r"\b(?:max(?:imum|\.)? (?:hp|hit points)(?: is| are|:)?|(?:hp|hit points):) ([0-9]{1,3})\b"
    r"|\byou (?:have|start with) ([0-9]{1,3}) (?:hp|hit points)\b"
)
_ADDED = re.compile(rf" ?\+ ?(?:your )?({_WORD})")
_SCORES = re.compile(r"(?:\b[0-9]{1,2},? (?:and )?){3,11}[0-9]{1,2}\b")
_MODIFIER = re.compile(r"(?<![\w+-])([0-9]{1,2})(?:-([0-9]{1,2}))?: ([+-][0-9]|0)\b")
_DAMAGE = re.compile(
    r"\b(?:base damage|damage die|your damage|damage(?=:))(?: is|:)? (?:an? )?([1-9]?d[0-9]{1,2})\b"
)
_NOT_STATS = re.compile(r"and|or|to|is|at|take|add|assign|forward|ongoing|armou?r|damage|weight")
_FEWEST_STATS = 3


@dataclass
class Numbers:
    lines: list[dict[str, int]] = field(default_factory=list)
    fixed: dict[str, int] = field(default_factory=dict)
    to_assign: list[int] = field(default_factory=list)
    points: int = 0
    hp: int = 0
    added_to_hp: str = ""
    damage: str = ""
    scores: list[int] = field(default_factory=list)
    modifiers: dict[int, int] = field(default_factory=dict)
    """Some books assign scores, and give a table of what each adds to a roll."""

    def read(self, text: str) -> bool:
        """Whether the paragraph is a stat line, and so says nothing else."""
        folded = fold(text)
        if hp := _HP.search(folded):
            self.hp = self.hp or int(hp[1] or hp[2])
            if added := _ADDED.match(folded, hp.end()):
                self.added_to_hp = text[slice(*added.span(1))]
        if damage := _DAMAGE.search(folded):
            self.damage = self.damage or damage[1]
        if points := _POINTS.search(folded):
            self.points = self.points or number(points[1])
        self.fixed = _pairs(_FIXED, text) | self.fixed
        assign = _ASSIGN.search(folded)
        if assign and len(values := _SIGNED.findall(assign[0])) > 1:
            self.to_assign = self.to_assign or [int(value) for value in values]
            return False
        line = max(_pairs(_NAME_FIRST, text), _pairs(_VALUE_FIRST, text), key=len)
        is_line = _FEWEST_STATS <= len(line) >= len(re.findall(_WORD, text)) - _FEWEST_STATS
        if is_line:
            self.lines.append(line)
        return is_line

    def read_for_all(self, folded: str) -> None:
        for assign in _ASSIGN.findall(folded):
            if len(values := _SIGNED.findall(assign)) >= _FEWEST_STATS:
                self.to_assign = self.to_assign or [int(value) for value in values]
            elif scores := _SCORES.search(assign):
                self.scores = self.scores or [int(each) for each in re.findall("[0-9]+", scores[0])]
        for low, high, modifier in _MODIFIER.findall(folded):
            scored = range(int(low), int(high or low) + 1)
            self.modifiers = dict.fromkeys(scored, int(modifier)) | self.modifiers

    def fall_back_on(self, for_all: "Numbers") -> None:
        if self.lines or self.fixed or self.to_assign or self.points:
            return
        self.to_assign = for_all.to_assign
        if not self.to_assign and all(score in for_all.modifiers for score in for_all.scores):
            self.to_assign = [for_all.modifiers[score] for score in for_all.scores]


def _pairs(pattern: re.Pattern[str], text: str) -> dict[str, int]:
    return {
        text[slice(*match.span("stat"))]: int(re.sub(r"[=± ]", "", match["value"]))
        for match in pattern.finditer(fold(text))
        if not _NOT_STATS.fullmatch(match["stat"])
    }
