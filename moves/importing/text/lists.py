"""Finds the list that a call to pick, or to spend, leads to."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadOption, Stretch

from .blocks import BULLET, SUB_BULLET, opens_list
from .choices import split_options
from .nesting import listed_option
from .notes import Notes
from .spelling import NUMBER, before, fold, tidy_end
from .tokens import Cue

_LIST = re.compile(rf"(?:^{BULLET}.*\n?)+", re.MULTILINE)
_HOLD_SPENT = re.compile(r"\bspend\b")
_SPENT_ON = re.compile(
    r"\b(?:spend|be spent)\b[^.:\n]{0,120}[.:]?\n(?=•)|\bspend\b[^.:\n]{0,120}: (?P<listed>.+)"
    r"|\bspend\b[^.:\n]{0,40}? to (?P<single>[^.\n]+)"
)
_LIST_END = re.compile(r"(?:; |, or )[^.]*(\. )")
_ONE_STORY = re.compile(r"(?:it|they|he|she) [^,]{1,80}, (?:(?!it |they |you )[^,]{1,80}, )?and ")
_ONE_QUESTION = re.compile(r"[^?]*\? if (?:yes|so|no|not|they|the answer)\b[^?]*$")
_PICKING = re.compile(r"\b(?:choose|pick)")
_LONGEST_HEADING = 40
Options = tuple[ReadOption, ...]


def in_flow(flow: str, text: str, at: Stretch, start: int) -> Stretch:
    """Each line of the text is somewhere in the flow, from `start` on."""
    line_start = text.rfind("\n", 0, at[0]) + 1
    found = flow.find(text[line_start : at[1]], start)
    return (found + at[0] - line_start, found + at[1] - line_start) if found >= 0 else (0, 0)


def placed(flow: str, effects: Sequence[Effect], text: str, start: int) -> tuple[Effect, ...]:
    return tuple(each.but(at=in_flow(flow, text, each.at, start)) for each in effects)


@dataclass
class Lists:
    """One move's lists, each of which is read once, however many outcomes share it."""

    flow: str
    notes: Notes
    shared_from: int | None = None
    """Where the list is that the source sets apart for all the outcomes."""

    def __post_init__(self) -> None:
        self._lists = list(_LIST.finditer(self.flow))
        self._starts = [found.start() for found in self._lists]
        self._options: dict[int, Options] = {}

    def within(self, start: int, end: int) -> Options:
        place = bisect_left(self._starts, start)
        return (
            self._listed(place) if place < len(self._starts) and self._starts[place] < end else ()
        )

    def headed(self, noun: str) -> int | None:
        """Where, of several lists, the one starts that has this noun in the line above it."""
        heading = re.compile(rf"\b{re.escape(noun.removesuffix('s'))}(?:e?s)?\b")
        for start in self._starts if self._starts[1:] else ():
            line = fold(before(self.flow, start, 200)).strip().rpartition("\n")[2]
            if len(line) < _LONGEST_HEADING and heading.search(line) and not _PICKING.search(line):
                return start
        return None

    def follow(self, start: int) -> bool:
        return bool(self._starts) and self._starts[-1] >= start

    def unused_after(self, start: int) -> list[str]:
        return [self._lists[place][0] for place in self._unused() if self._starts[place] >= start]

    def nearest(self, start: int) -> Options:
        start = start if self.shared_from is None else self.shared_from
        return self._listed(bisect_left(self._starts, start)) if self._lists else ()

    def inline(self, cue: Cue, prose: str, start: int) -> tuple[str, Options]:
        """The list that follows a cue in its own sentence, and the words without it."""
        colon = prose.find(":", cue.end, cue.end + 60)
        listed, _break, rest = prose[colon + 1 :].strip().partition("\n")
        is_cut_off = listed[:1].islower() or (not self.notes.is_typed and ", or " in listed)
        if is_cut_off and (end := _LIST_END.search(listed, 0, 1000)):
            listed, rest = listed[: end.start(1)], f"{listed[end.end() :]}\n{rest}"
        # After "choose one door:" may come what happens to it, which has commas too.
        is_told = cue.of_things or _ONE_STORY.match(fold(listed))
        is_prose = is_told and not re.search(r"; |\bor\b|\?", listed)
        is_prose = is_prose or bool(_ONE_QUESTION.match(fold(listed)))
        if colon > 0 and not is_prose and (texts := self._split(listed)):
            return f"{prose[: colon + 1]}\n{rest}", self._read(texts, start + colon)
        return prose, ()

    def spent_on(self, stretches: Sequence[Stretch], paid: str = "") -> tuple[Stretch, Options]:
        """Words such as "spend your hold to", and what they list. They must name what is `paid`."""
        names = re.compile(
            rf"\b{re.escape(fold(paid))}|^spend (?:it|them|these|{NUMBER} to)\b|^be spent"
        )
        spending = list(_SPENT_ON.finditer(fold(self.flow)))
        fitting = (
            [each for each in spending if names.search(each[0][:80])] if paid else spending[:1]
        )
        if not (found := min(fitting, key=lambda each: each.lastgroup == "single", default=None)):
            return (0, 0), ()
        if not found.lastgroup or (paid and found[0].endswith(":") and self.follow(found.end())):
            return found.span(), self._listed(bisect_left(self._starts, found.end()))
        start = found.start(found.lastgroup)
        end = min([found.end(), *(end for _start, end in stretches if end > start)])
        words = tidy_end(self.flow[start:end])
        is_whole = paid and found.lastgroup == "single"
        texts = re.split(",? or to ", words) if is_whole else self._split(words) or [words]
        return (found.start(), end), self._read(texts, start)

    def spare(self) -> Options:
        """The last list that nothing has led to."""
        return next(map(self._listed, reversed(self._unused())), ())

    def own_up(self) -> None:
        """Notes the lists that nothing has led to."""
        spent = _("The list of things to spend on stays as text.")
        unclear = _("A list stays as text until words such as “pick 1” lead to it.")
        for found in (self._lists[place] for place in self._unused()):
            if self.shared_from is not None and found.start() >= self.shared_from:
                self.notes.leave(found[0])
                unclear = _(
                    "It isn't clear when its list is picked from, so the list stays as text."
                )
                self.notes.warnings.append(unclear)
            elif self.notes.is_imported:
                self.notes.pass_over(found[0])
            else:
                is_spent = _HOLD_SPENT.search(fold(self.flow))
                self.notes.warnings.append(spent if is_spent else unclear)
                return

    def _unused(self) -> list[int]:
        """A source may repeat a list, and then one copy does for all."""
        used = {self._lists[place][0].strip() for place in self._options}
        return [place for place, each in enumerate(self._lists) if each[0].strip() not in used]

    def _split(self, text: str) -> list[str]:
        options = split_options(text)
        if options and not self.notes.is_typed and "; " not in text:
            self.notes.warnings.append(_("The options ran together. Check where they were split."))
        return options

    def _read(self, texts: Sequence[str], start: int) -> Options:
        options = []
        are_ways = all(fold(text).startswith("if you ") for text in texts)
        for text, under in self._grouped(texts):
            start = max(self.flow.find(text, start), start)
            option = listed_option(text, self._read(under, start), self.notes, is_a_way=are_ways)
            options.append(option.but(effects=placed(self.flow, option.effects, text, start)))
        return tuple(options)

    def _grouped(self, texts: Sequence[str]) -> list[tuple[str, list[str]]]:
        """Each option, with the list under it if it calls for a pick from that."""
        groups: list[tuple[str, list[str]]] = []
        for text in texts:
            is_under = groups and text.startswith(SUB_BULLET) and self.notes.is_imported
            if is_under and opens_list(groups[-1][0]):
                groups[-1][1].append(text.removeprefix(SUB_BULLET))
            else:
                groups.append((text.removeprefix(SUB_BULLET), []))
        return groups

    def _listed(self, place: int) -> Options:
        place = min(place, len(self._lists) - 1)
        if place not in self._options:
            self.notes.take_back(self._lists[place][0])
            lines = self._lists[place][0].strip().split("\n")
            texts = [line.removeprefix(BULLET) for line in lines]
            # A list of one is no choice, so its alternatives are in its words.
            if len(texts) == 1:
                texts = self._split(texts[0]) or texts
            self._options[place] = self._read(texts, self._starts[place])
        return self._options[place]
