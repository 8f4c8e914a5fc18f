"""Reads what each result of a roll says and does."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, field

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, ReadOption, ReadOutcome

from .blocks import BULLET, as_flow, blocks_in
from .choices import Cue, find_cue, make_choice, read_options, split_options
from .effects import read_effects
from .ranges import Band, Mark, bands_of
from .spelling import excerpt, fold

_LIST = re.compile(rf"(?:^{BULLET}.*\n?)+", re.MULTILINE)
_DANGLING = re.compile(r"(?:[ ,;✴✷✦✱★]|\b(?:and|but)\b){1,8}$", re.IGNORECASE)
_TWO_LISTS = re.compile(r"\babove\b.{1,40}\b(?:following|below)\b")
_HOLD_SPENT = re.compile(r"\bspend\b")


@dataclass(frozen=True)
class Part:
    """What one stretch of a move says."""

    text: str = ""
    effects: tuple[Effect, ...] = ()
    choice: ReadChoice | None = None
    adds: bool = False


@dataclass
class PartReader:
    """Reads stretches of one move's flow, which share its lists and its warnings."""

    flow: str
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._lists = list(_LIST.finditer(self.flow))
        self._starts = [found.start() for found in self._lists]
        self._options: dict[int, tuple[ReadOption, ...]] = {}

    def read(self, start: int, end: int, *, borrows: bool = True) -> Part:
        """If it `borrows`, a stretch with no list of its own uses the nearest one."""
        lines = self.flow[start:end].strip().split("\n")
        prose = "\n".join(line for line in lines if not line.startswith(BULLET))
        cue = find_cue(prose)
        options: tuple[ReadOption, ...] = ()
        if cue:
            prose, options = self._options_for(cue, prose, start, end, borrows=borrows)
        effects, unread = read_effects(prose)
        self.warnings += unread
        if cue and options:
            if _TWO_LISTS.search(fold(prose)):
                self.warnings.append(_("It offers two lists, and only one of them was read."))
            return Part(_tidy(prose), effects, make_choice(cue, options, self.warnings), cue.adds)
        if cue and borrows:
            self.warnings.append(_("“%s” has no list to choose from.") % excerpt(prose))
        return Part(_tidy("\n".join(lines)), effects)

    def warn_of_unused_lists(self) -> None:
        if len(self._options) < len(self._lists):
            spent = _("The list of things to spend on stays as text.")
            unclear = _("A list stays as text: it isn't clear who picks how many.")
            self.warnings.append(spent if _HOLD_SPENT.search(fold(self.flow)) else unclear)

    def _split(self, text: str) -> list[str]:
        if options := split_options(text):
            self.warnings.append(_("The options ran together. Check where they were split."))
        return options

    def _options_for(
        self, cue: Cue, prose: str, start: int, end: int, *, borrows: bool
    ) -> tuple[str, tuple[ReadOption, ...]]:
        place = bisect_left(self._starts, start)
        if not (place < len(self._starts) and self._starts[place] < end):
            colon = prose.find(":", cue.end, cue.end + 60)
            listed, _break, rest = prose[colon + 1 :].strip().partition("\n")
            if colon > 0 and (texts := self._split(listed)):
                return f"{prose[: colon + 1]}\n{rest}", read_options(texts, self.warnings)
            if not borrows or not self._lists:
                return prose, ()
            place = min(place, len(self._lists) - 1)
        if place not in self._options:
            lines = self._lists[place][0].strip().split("\n")
            texts = [line.removeprefix(BULLET) for line in lines]
            if len(texts) == 1:
                texts = self._split(texts[0]) or texts
            self._options[place] = read_options(texts, self.warnings)
        return prose, self._options[place]


def read_outcome_text(text: str) -> tuple[str, tuple[Effect, ...], ReadChoice | None]:
    """One result's words, its effects and its choice. The choice's options leave the words."""
    flow = as_flow(blocks_in(text))
    part = PartReader(flow).read(0, len(flow))
    return part.text, part.effects, part.choice


def read_outcomes(reader: PartReader, marks: Sequence[Mark]) -> tuple[ReadOutcome, ...]:
    shared: dict[Band, list[Part]] = {}
    own: dict[Band, list[Part]] = {}
    limits = [*(mark.start for mark in marks[1:]), len(reader.flow)]
    for mark, limit, bands in zip(marks, limits, bands_of(marks), strict=True):
        end = _outcome_end(reader.flow, mark.end, limit)
        notes = reader.flow[end:limit].strip()
        if notes and not notes.startswith(BULLET):
            reader.warnings.append(_("“%s” belongs to no outcome.") % excerpt(notes))
        if not bands:
            words = excerpt(reader.flow[mark.start : end])
            reader.warnings.append(_("“%s” has no range, so it stays as text.") % words)
            continue
        part = reader.read(mark.end, end)
        for band in bands:
            (shared if len(bands) > 1 else own).setdefault(band, []).append(part)
    ordered = sorted(shared | own, key=lambda band: -(band.span[0] or 0))
    return tuple(_outcome(band, shared.get(band, []), own.get(band, [])) for band in ordered)


def _outcome_end(flow: str, start: int, limit: int) -> int:
    """An outcome is a paragraph, with any list that follows and the words that bring it in."""
    end, said = start, False
    lines = flow[start:limit].split("\n")
    for place, line in enumerate(lines):
        brings_list = place + 1 < len(lines) and lines[place + 1].startswith(BULLET)
        if said and not line.startswith(BULLET) and not (brings_list and find_cue(line)):
            break
        said = said or bool(line.strip())
        end += len(line) + 1
    return min(end, limit)


def _outcome(band: Band, shared: list[Part], own: list[Part]) -> ReadOutcome:
    """An outcome's own amount or count replaces the one that it has from any hit."""
    effects = [effect for part in own for effect in part.effects]
    restated = {(effect.kind, fold(effect.name)) for effect in effects}
    on_a_hit = (effect for part in shared for effect in part.effects)
    inherited = [effect for effect in on_a_hit if (effect.kind, fold(effect.name)) not in restated]
    choice = None
    for part in (*shared, *own):
        if choice and part.choice and part.adds:
            most = min(choice.most + part.choice.most, len(choice.options))
            least = min(choice.least + part.choice.least, most)
            choice = choice.but(least=least, most=most)
        else:
            choice = part.choice or choice
    return ReadOutcome(
        low=band.span[0],
        high=band.span[1],
        quality=band.quality,
        text=" ".join(part.text for part in (*shared, *own) if part.text),
        effects=(*inherited, *effects),
        choice=choice,
    )


def _tidy(text: str) -> str:
    text = text.strip()
    if dangling := _DANGLING.search(text, max(0, len(text) - 30)):
        text = text[: dangling.start()]
    return capfirst(text).replace(BULLET, "- ")
