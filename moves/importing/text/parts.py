"""Reads what one stretch of a move says and does, with the list that it picks from."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, Stretch, Whom

from .asides import about_the_roll, on_any_result, roll_note
from .blocks import BULLET
from .choices import Cue, find_cue, make_choice, read_options, split_options
from .effects import read_effects
from .offers import BOTH, find_offer
from .ranges import Mark
from .spelling import excerpt, fold
from .vocabulary import Vocabulary

_LIST = re.compile(rf"(?:^{BULLET}.*\n?)+", re.MULTILINE)
_DANGLING = re.compile(r"(?:[ ,;–—✴✷✦✱★]|\b(?:and|but)\b){1,8}$", re.IGNORECASE)
_TWO_LISTS = re.compile(r"\babove\b.{1,40}\b(?:following|below)\b")
_HOLD_SPENT = re.compile(r"\bspend\b")
_SPENT_ON = re.compile(
    r"\bspend\b[^.:\n]{0,120}[.:]?\n(?=•)|\bspend\b[^.:\n]{0,120}: (?P<listed>.+)"
    r"|\bspend\b[^.:\n]{0,40}? to (?P<single>[^.\n]+)"
)
_LIST_END = re.compile(r"(?:; |, or )[^.]*(\. )")


@dataclass(frozen=True)
class Part:
    """What one stretch of a move says."""

    text: str = ""
    effects: tuple[Effect, ...] = ()
    choice: ReadChoice | None = None
    adds: bool = False
    offer: ReadChoice | None = None
    """A choice in a sentence, which gives way to one from a list."""
    start: int = 0


@dataclass
class PartReader:
    """Reads stretches of one move's flow, which share its lists and its warnings."""

    flow: str
    warnings: list[str] = field(default_factory=list)
    known: Vocabulary | None = None
    stretches: Sequence[Stretch] = ()
    """Those of the outcomes, any of which may hold a list in its sentence for the others."""

    def __post_init__(self) -> None:
        self._lists = list(_LIST.finditer(self.flow))
        self._starts = [found.start() for found in self._lists]
        self._options: dict[int, tuple[ReadOption, ...]] = {}
        self._asides = about_the_roll(self.flow) if self.known else []
        self.warnings += map(roll_note, self._asides)

    def read(
        self,
        start: int,
        end: int,
        *,
        borrows: bool = True,
        offers: bool = True,
        hurt: Whom | None = None,
    ) -> Part:
        """If it `borrows`, a stretch with no list of its own uses the nearest one."""
        prose = self._prose(start, end)
        cue = find_cue(prose)
        options: tuple[ReadOption, ...] = ()
        if cue:
            prose, options = self._options_for(cue, prose, start, end, borrows=borrows)
        if (
            self.known
            and offers
            and not options
            and (part := self._offered(start, end, self.known))
        ):
            return part
        known = self.known and replace(self.known, likely_hurt=hurt)
        found, unread = read_effects(prose, known, buys=not borrows)
        effects = self._placed(found, prose, start)
        self.warnings += unread
        if cue and options:
            if _TWO_LISTS.search(fold(prose)):
                self.warnings.append(_("It offers two lists, and only one of them was read."))
            at = self._in_flow(prose, (cue.start, cue.end), start)
            choice = make_choice(cue, options, self.warnings).but(at=at)
            return Part(_tidy(prose), effects, choice, cue.adds)
        if cue and borrows:
            self.warnings.append(_("“%s” has no list to choose from.") % excerpt(prose))
        return Part(_tidy(self.words(start, end)), effects)

    def every_outcomes(self, marks: Sequence[Mark]) -> list[Part]:
        """What holds whatever is rolled. No stretch that is read after this includes it."""
        parts = []
        for start, end in on_any_result(self.flow, marks) if self.known else ():
            words = self.flow[start:end]
            found, unread = read_effects(words, self.known)
            self.warnings += unread
            self._asides.append(words)
            parts.append(Part(words, self._placed(found, words, start)))
        return parts

    def words(self, start: int, end: int) -> str:
        """A stretch without the sentences that belong elsewhere."""
        words = self.flow[start:end]
        for aside in self._asides:
            words = words.replace(aside, "\n")
        return words

    def _offered(self, start: int, end: int, known: Vocabulary) -> Part | None:
        """A stretch that offers a choice in a sentence, or that takes both sides of another's."""
        prose, choice, taken = self._prose(start, end), None, list[Effect]()
        if offer := find_offer(prose, known):
            at, choice = offer.at, offer.choice
            options = [o.but(effects=self._placed(o.effects, prose, start)) for o in choice.options]
            choice = choice.but(options=options, at=self._in_flow(prose, choice.at, start))
        elif both := BOTH.search(fold(prose)):
            nearest = sorted(self.stretches, key=lambda other: abs(other[0] - start))
            others = filter(None, (find_offer(self._prose(*each), known) for each in nearest))
            if not (other := next((each for each in others if each.choice.options[1:]), None)):
                return None
            at = both.span()
            taken = [each.but(at=at) for option in other.choice.options for each in option.effects]
        else:
            return None
        rest = prose[: at[0]] + " " * (at[1] - at[0]) + prose[at[1] :]
        found, unread = read_effects(rest, known)
        self.warnings += unread
        effects = self._placed([*found, *taken], prose, start)
        return Part(_tidy(self.words(start, end)), effects, offer=choice)

    def spends(self) -> tuple[ReadOption, ...]:
        """The list that follows words such as "spend your hold to"."""
        found = _SPENT_ON.search(fold(self.flow))
        if found and found.lastgroup:
            start = found.start(found.lastgroup)
            end = min([found.end(), *(end for _start, end in self.stretches if end > start)])
            words = _tidy_end(self.flow[start:end])
            return self._read_options(self._split(words) or [words], start)
        return self._listed(bisect_left(self._starts, found.end())) if found and self._lists else ()

    def warn_of_unused_lists(self) -> None:
        if len(self._options) < len(self._lists):
            spent = _("The list of things to spend on stays as text.")
            unclear = _("A list stays as text until words such as “pick 1” lead to it.")
            self.warnings.append(spent if _HOLD_SPENT.search(fold(self.flow)) else unclear)

    def _prose(self, start: int, end: int) -> str:
        lines = self.words(start, end).strip().split("\n")
        return "\n".join(line for line in lines if not line.startswith(BULLET))

    def _in_flow(self, text: str, at: Stretch, start: int) -> Stretch:
        """Each line of the text is somewhere in the flow, from `start` on."""
        line_start = text.rfind("\n", 0, at[0]) + 1
        found = self.flow.find(text[line_start : at[1]], start)
        return (found + at[0] - line_start, found + at[1] - line_start) if found >= 0 else (0, 0)

    def _placed(self, effects: Sequence[Effect], text: str, start: int) -> tuple[Effect, ...]:
        return tuple(each.but(at=self._in_flow(text, each.at, start)) for each in effects)

    def _split(self, text: str) -> list[str]:
        # Someone who is typing sees the options as they are split.
        if (options := split_options(text)) and not self.known:
            self.warnings.append(_("The options ran together. Check where they were split."))
        return options

    def _read_options(self, texts: Sequence[str], start: int) -> tuple[ReadOption, ...]:
        options = []
        for option in read_options(texts, self.warnings, self.known):
            start = max(self.flow.find(option.text, start), start)
            options.append(option.but(effects=self._placed(option.effects, option.text, start)))
        return tuple(options)

    def _inline(self, cue: Cue, prose: str, start: int) -> tuple[str, tuple[ReadOption, ...]]:
        """The list that follows a cue in its own sentence, and the words without it."""
        colon = prose.find(":", cue.end, cue.end + 60)
        listed, _break, rest = prose[colon + 1 :].strip().partition("\n")
        if listed[:1].islower() and (end := _LIST_END.search(listed)):
            listed, rest = listed[: end.start(1)], f"{listed[end.end() :]}\n{rest}"
        if colon > 0 and (texts := self._split(listed)):
            return f"{prose[: colon + 1]}\n{rest}", self._read_options(texts, start + colon)
        return prose, ()

    def _borrowed(self, start: int) -> tuple[ReadOption, ...]:
        for other, end in sorted(self.stretches, key=lambda each: each[0] < start):
            prose = self._prose(other, end)
            if (cue := find_cue(prose)) and (options := self._inline(cue, prose, other)[1]):
                return options
        return ()

    def _options_for(
        self, cue: Cue, prose: str, start: int, end: int, *, borrows: bool
    ) -> tuple[str, tuple[ReadOption, ...]]:
        place = bisect_left(self._starts, start)
        if not (place < len(self._starts) and self._starts[place] < end):
            words, options = self._inline(cue, prose, start)
            if options or not borrows:
                return words, options
            if not self._lists:
                return prose, self._borrowed(start)
        return prose, self._listed(place)

    def _listed(self, place: int) -> tuple[ReadOption, ...]:
        place = min(place, len(self._lists) - 1)
        if place not in self._options:
            lines = self._lists[place][0].strip().split("\n")
            texts = [line.removeprefix(BULLET) for line in lines]
            # A list of one is no choice, so its alternatives are in its words.
            if len(texts) == 1:
                texts = self._split(texts[0]) or texts
            self._options[place] = self._read_options(texts, self._starts[place])
        return self._options[place]


def _tidy_end(text: str) -> str:
    text = text.strip()
    if dangling := _DANGLING.search(text, max(0, len(text) - 30)):
        text = text[: dangling.start()]
    return text


def _tidy(text: str) -> str:
    return capfirst(_tidy_end(text)).replace(BULLET, "- ")
