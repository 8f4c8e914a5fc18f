"""Reads what one stretch of a move says and does, with the list that it picks from."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.importing.transcripts import Effect, ReadChoice, Stretch, Whom

from .asides import about_the_roll, on_any_result, roll_note
from .blocks import BULLET, SUB_BULLET
from .cases import Cases
from .choices import find_cue, make_choice, muted, named_cues
from .effects import sentences_in
from .lists import Lists, Options, in_flow, placed
from .notes import Notes
from .offers import BOTH, find_offer
from .picking import POINTS_AHEAD, Picker, without
from .riders import unplaced
from .spelling import SENTENCE_END, before, excerpt, fold, tidy_end
from .tokens import Cue, Mark
from .vocabulary import Vocabulary

_STUTTER = re.compile(r"(?<!\.)\.\.(?!\.)")
_LONGEST_SENTENCE = 300
_TWO_LISTS = re.compile(r"\babove\b.{1,40}\b(?:following|below)\b")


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
    second: ReadChoice | None = None
    case: str = ""


@dataclass
class PartReader:
    """Reads stretches of one move's flow, which share its lists and its notes."""

    flow: str
    notes: Notes
    stretches: Sequence[Stretch] = ()
    """Those of the outcomes, any of which may hold a list in its sentence for the others."""

    def __post_init__(self) -> None:
        self.lists = Lists(self.flow, self.notes)
        self.cases = Cases(self.flow if self.notes.is_imported else "")
        self.asides = about_the_roll(self.flow) if self.notes.known else []
        """Sentences that belong elsewhere than where they stand."""
        self.picker = Picker(self.lists)
        for aside in self.asides:
            self.notes.leave(aside, roll_note(aside))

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
        prose, notes = self.prose(start, end), self.notes
        if borrows and notes.is_imported and (part := self._by_heading(prose, start)):
            return part
        cue = self.picker.cue(prose, start, end, borrows=borrows)
        options: Options = ()
        if cue:
            prose, options = self._options_for(cue, prose, start, end, borrows=borrows)
        known = notes.known and replace(notes.known, likely_hurt=hurt)
        if known and offers and not options and (part := self._offered(start, end, known)):
            return part
        choice, said = (
            self.picker.pick(cue, options, prose, start) if cue and options else (None, prose)
        )
        second = None
        if cue and options and borrows and notes.is_imported:
            said, second = self.picker.second_pick(said, cue, options, (start, end))
            if known and not second:
                said, second = self._other_offer(said, cue.end, known, start)
        effects = placed(self.flow, notes.effects(said, known, buys=not borrows), prose, start)
        if cue and options:
            if _TWO_LISTS.search(fold(prose)):
                notes.leave(prose)
                notes.warnings.append(_("It offers two lists, and only one of them was read."))
            return Part(_tidy(prose), effects, choice, cue.adds, start=start, second=second)
        if cue and borrows and not cue.of_things and not notes.is_imported:
            notes.warnings.append(_("“%s” has no list to choose from.") % excerpt(prose))
        return Part(_tidy(self.words(start, end)), effects, start=start)

    def read_result(self, start: int, end: int, hurt: Whom | None) -> list[Part]:
        """One part for each case that it speaks of."""
        pieces = list(self.cases.divide(start, end))
        said = [(case, at) for case, at in pieces if self.flow[slice(*at)].strip()]
        return [replace(self.read(*at, hurt=hurt), case=case) for case, at in said or pieces[:1]]

    def _by_heading(self, prose: str, start: int) -> Part | None:
        """A stretch that names its lists, as in "pick one boon and one cost"."""
        named = [(cue, self.lists.headed(noun)) for cue, noun in named_cues(prose)]
        places = [(cue, place) for cue, place in named if place is not None]
        if not places or len(places) < len(named):
            return None
        choice, *second = (
            make_choice(cue, self.lists.within(place, place + 1), self.notes.warnings)
            for cue, place in places
        )
        said = self.notes.effects(muted(prose, places[-1][0]))
        effects = placed(self.flow, said, prose, start)
        return Part(_tidy(prose), effects, choice, start=start, second=next(iter(second), None))

    def shared_pick(self, start: int, end: int) -> ReadChoice | None:
        """What some words that stand far from the move's list pick from it."""
        prose = self.prose(start, end)
        cue = find_cue(prose, self.picker.verb)
        is_meant = cue and (self.lists.shared_from or POINTS_AHEAD.search(fold(prose[cue.end :])))
        if not (cue and is_meant) or not (options := self.lists.nearest(start)):
            return None
        at = in_flow(self.flow, prose, (cue.start, cue.end), start)
        self.notes.take_back(self.sentence_at(at))
        return make_choice(cue, options, self.notes.warnings).but(at=at)

    def every_outcomes(self, marks: Sequence[Mark]) -> list[Part]:
        """What holds whatever is rolled. No stretch that is read after this includes it."""
        parts = {}
        for start, end in on_any_result(self.flow, marks) if self.notes.known else ():
            words = self.flow[start:end]
            self.asides.append(words)
            parts[words] = Part(words, placed(self.flow, self.notes.effects(words), words, start))
        return list(parts.values())

    def await_advance(self, at: Stretch) -> None:
        words = self.flow[slice(*at)]
        self.asides.append(words)
        self.notes.leave(words, _("“%s” needs an advance, so it stays as text.") % excerpt(words))

    def words(self, start: int, end: int) -> str:
        """A stretch without the sentences that belong elsewhere."""
        words = self.flow[start:end]
        for aside in self.asides:
            words = words.replace(aside, "\n")
        return words

    def prose(self, start: int, end: int) -> str:
        lines = self.words(start, end).strip().split("\n")
        return "\n".join(line for line in lines if not line.startswith(BULLET))

    def sentence_at(self, at: Stretch) -> str:
        lead = before(self.flow, at[0], _LONGEST_SENTENCE).rpartition("\n")[2]
        start = at[0] - len(lead)
        line = self.flow[start : at[0] + _LONGEST_SENTENCE].partition("\n")[0]
        earlier = [each for place, each in sentences_in(line) if each and place <= at[0] - start]
        return earlier[-1] if earlier else line

    def _offered(self, start: int, end: int, known: Vocabulary) -> Part | None:
        """A stretch that offers a choice in a sentence, or that takes both sides of another's."""
        prose, choice, taken = self.prose(start, end), None, list[Effect]()
        if self.notes.foreign:
            return None
        if offer := find_offer(prose, known):
            at, choice = offer.at, offer.choice
            options = [
                each.but(effects=placed(self.flow, each.effects, prose, start))
                for each in choice.options
            ]
            choice = choice.but(options=options, at=in_flow(self.flow, prose, choice.at, start))
        elif both := BOTH.search(fold(prose)):
            nearest = sorted(self.stretches, key=lambda other: abs(other[0] - start))
            others = filter(None, (find_offer(self.prose(*each), known) for each in nearest))
            if not (other := next((each for each in others if each.choice.options[1:]), None)):
                return None
            at = both.span()
            taken = [each.but(at=at) for option in other.choice.options for each in option.effects]
        else:
            return None
        said, second = without(prose, at), None
        if choice and known.imported and self.stretches:
            said, second = self._other_offer(said, at[1], known, start)
        found = self.notes.effects(said, known)
        effects = placed(self.flow, [*found, *taken], prose, start)
        return Part(
            _tidy(self.words(start, end)), effects, offer=choice, start=start, second=second
        )

    def _other_offer(
        self, said: str, first: int, known: Vocabulary, start: int
    ) -> tuple[str, ReadChoice | None]:
        """One with effects, in a sentence after the `first` pick's. Its words are taken out."""
        stop = SENTENCE_END.search(said, first)
        offer = stop and find_offer(without(said, (0, stop.end())), known)
        if not offer or not any(each.effects for each in offer.choice.options):
            return said, None
        at = in_flow(self.flow, said[offer.at[0] :], (0, offer.at[1] - offer.at[0]), start)
        choice = offer.choice.with_options(lambda o: o.but(effects=unplaced(o.effects, at)))
        return without(said, offer.at), choice.but(at=at)

    def _borrowed(self, start: int) -> Options:
        for other, end in sorted(self.stretches, key=lambda each: each[0] < start):
            prose = self.prose(other, end)
            cue = find_cue(prose, self.picker.verb)
            if cue and (options := self.lists.inline(cue, prose, other)[1]):
                return options
        return ()

    def _options_for(
        self, cue: Cue, prose: str, start: int, end: int, *, borrows: bool
    ) -> tuple[str, Options]:
        if options := self.lists.within(start, end):
            return prose, options
        words, options = self.lists.inline(cue, prose, start)
        if (
            options
            or not borrows
            or (cue.of_things and re.match(r"[^.:\n]*: \w", prose[cue.end :]))
        ):
            return words, options
        return prose, self.lists.nearest(start) or self._borrowed(start)


def _tidy(text: str) -> str:
    return capfirst(_STUTTER.sub(".", tidy_end(text))).replace(SUB_BULLET, "").replace(BULLET, "- ")
