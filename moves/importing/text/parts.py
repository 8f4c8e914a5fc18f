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
from .choices import avoiding_cue, bare_count, find_cue, implied_cue, make_choice, muted, named_cues
from .effects import sentences_in
from .lists import Lists, Options, in_flow, placed
from .notes import Notes
from .offers import BOTH, find_offer
from .riders import as_theirs, avoided, with_alternative, with_dearer
from .shapes import listing_verb
from .spelling import before, excerpt, fold, tidy_end
from .tokens import Cue, Mark
from .vocabulary import Vocabulary

_LEADS_TO_LIST = re.compile(rf"(?:^|(?<=\n))(?!{BULLET}).+(?=\n{BULLET})")
_POINTS_AHEAD = re.compile(r"^(?: ?:|[^.]*\b(?:list|following|below)\b)")
_THEY = re.compile(
    r"(?:they|he|she|their player|(?:the|your) (?:target|victim|foe|enemy|opponent))\b"
)
_STUTTER = re.compile(r"(?<!\.)\.\.(?!\.)")
_LONGEST_SENTENCE = 300
_AVOIDED = re.compile(
    r"[\w ]{0,30}? (?:to|(?:that|which) you|you) (?:avoid|ignore|prevent|escape|cancel)\b"
    r"(?= ?(?:[.:,;\n]|$))|[\w ]{0,30}? (?:that|which) (?:do(?:es)?|will|wo)(?: not|n't)\b"
)
"""What is picked is what doesn't happen."""
_OR_ELSE = re.compile(r"\b(?:or|instead|otherwise|either|for n?pcs|above)\b")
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
        self._verb = listing_verb(fold(self.flow)) if self.notes.foreign else ""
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
        cue = self._cue(prose, start, end, borrows=borrows)
        options: Options = ()
        if cue:
            prose, options = self._options_for(cue, prose, start, end, borrows=borrows)
        known = notes.known and replace(notes.known, likely_hurt=hurt)
        if known and offers and not options and (part := self._offered(start, end, known)):
            return part
        choice, said = self._pick(cue, options, prose, start) if cue and options else (None, prose)
        second = None
        if cue and options and borrows and notes.is_imported:
            said, second = self._second_pick(said, cue, options, (start, end))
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

    def _cue(self, prose: str, start: int, end: int, *, borrows: bool) -> Cue | None:
        cue, notes = find_cue(prose, self._verb), self.notes
        if not borrows:
            return (
                self._leading_to_list(cue, prose, start, end) if cue and not notes.is_typed else cue
            )
        if not cue and self.lists.shared_from is not None:
            cue = bare_count(prose, notes.known)
        if not cue and notes.is_imported and self.lists.follow(start):
            cue = implied_cue(prose)
        return cue or (avoiding_cue(prose) if notes.is_imported and self.lists.follow(0) else None)

    def _pick(
        self, cue: Cue, options: Options, prose: str, start: int
    ) -> tuple[ReadChoice | None, str]:
        """Also the words whose effects are still to be read."""
        notes, said = self.notes, muted(prose, cue)
        at = in_flow(self.flow, prose, (cue.start, cue.end), start)
        choice = make_choice(cue, options, notes.warnings).but(at=at)
        if cue.avoids or _AVOIDED.match(fold(prose), cue.end):
            if notes.is_imported and choice.least == choice.most:
                return avoided(choice), _without(said, (cue.start, cue.end))
            return choice.but(options=self.only_as_words(options)), said
        if not notes.is_imported:
            return choice, said
        choice, alternative = with_alternative(choice, cue, prose, notes)
        if _THEY.match(fold(prose), cue.start):
            choice = choice.but(options=[as_theirs(each) for each in choice.options])
        choice, price = with_dearer(choice, cue, prose, notes)
        return choice, _without(_without(said, price), alternative)

    def shared_pick(self, start: int, end: int) -> ReadChoice | None:
        """What some words that stand far from the move's list pick from it."""
        prose = self.prose(start, end)
        cue = find_cue(prose, self._verb)
        is_meant = cue and (self.lists.shared_from or _POINTS_AHEAD.search(fold(prose[cue.end :])))
        if not (cue and is_meant) or not (options := self.lists.nearest(start)):
            return None
        at = in_flow(self.flow, prose, (cue.start, cue.end), start)
        self.notes.take_back(self.sentence_at(at))
        return make_choice(cue, options, self.notes.warnings).but(at=at)

    def only_as_words(self, options: Options) -> Options:
        """For a list whose effects don't simply follow from being picked."""
        for option in options:
            if option.effects:
                self.notes.leave(option.text)
        return tuple(option.but(effects=()) for option in options)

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

    def _second_pick(
        self, prose: str, first: Cue, options: Options, within: Stretch
    ) -> tuple[str, ReadChoice | None]:
        """One with a list of its own, or someone else's from the same. Its words are muted."""
        cue = find_cue(" " * first.end + prose[first.end :], self._verb)
        if not cue or _AVOIDED.match(fold(prose), cue.end) or _OR_ELSE.search(fold(prose)):
            return prose, None
        at = in_flow(self.flow, prose, (cue.start, cue.end), within[0])
        lines = self.flow[within[0] : within[1]]
        line = prose[cue.start :].partition("\n")[0]
        own = self.lists.within(within[0] + max(lines.rfind(line), 0), within[1]) or options
        if own == options and (cue.who == first.who or cue.of_things):
            return prose, None
        return muted(prose, cue), make_choice(cue, own, self.notes.warnings).but(at=at)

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
        found = self.notes.effects(_without(prose, at), known)
        effects = placed(self.flow, [*found, *taken], prose, start)
        return Part(_tidy(self.words(start, end)), effects, offer=choice, start=start)

    def _leading_to_list(self, cue: Cue, prose: str, start: int, end: int) -> Cue | None:
        """A long opening may call for several picks. Its list is for the one that stands by it."""
        lead = _LEADS_TO_LIST.search(self.flow, start, end)
        place = prose.find(lead[0].strip()) if lead else -1
        if cue.start >= place or _POINTS_AHEAD.search(fold(prose[cue.end :][:40])):
            return cue
        return find_cue(" " * place + prose[place:], self._verb)

    def _borrowed(self, start: int) -> Options:
        for other, end in sorted(self.stretches, key=lambda each: each[0] < start):
            prose = self.prose(other, end)
            cue = find_cue(prose, self._verb)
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


def _without(text: str, at: Stretch) -> str:
    return text[: at[0]] + " " * (at[1] - at[0]) + text[at[1] :]


def _tidy(text: str) -> str:
    return capfirst(_STUTTER.sub(".", tidy_end(text))).replace(SUB_BULLET, "").replace(BULLET, "- ")
