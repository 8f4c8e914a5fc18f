"""Finds a stretch's calls to pick, and makes a choice of each."""

import re

from moves.importing.transcripts import ReadChoice, Stretch

from .blocks import BULLET
from .choices import (
    avoiding_cue,
    bare_count,
    conditional_cue,
    find_cue,
    implied_cue,
    make_choice,
    muted,
)
from .lists import Lists, Options, in_flow
from .riders import as_theirs, avoided, mirrored, with_alternative, with_dearer
from .shapes import listing_verb
from .spelling import fold
from .tokens import Cue

_LEADS_TO_LIST = re.compile(rf"(?:^|(?<=\n))(?!{BULLET}).+(?=\n{BULLET})")
POINTS_AHEAD = re.compile(r"^(?: ?:|[^.]*\b(?:list|following|below)\b)")
_THEY = re.compile(
    r"(?:they|he|she|their player|(?:the|your) (?:target|victim|foe|enemy|opponent))\b"
)
_AVOIDED = re.compile(
    r"[\w ]{0,30}? (?:to|(?:that|which) you|you) (?:avoid|ignore|prevent|escape|cancel)\b"
    r"(?= ?(?:[.:,;\n]|$))|[\w ]{0,30}? (?:that|which) (?:do(?:es)?|will|wo)(?: not|n't)\b"
)
"""What is picked is what doesn't happen."""
_OR_ELSE = re.compile(r"\b(?:or|instead|otherwise|either|for n?pcs|above)\b")


class Picker:
    def __init__(self, lists: Lists) -> None:
        self.lists, self.flow, self.notes = lists, lists.flow, lists.notes
        self.verb = listing_verb(fold(self.flow)) if self.notes.foreign else ""
        """What "pick" is, in another language."""

    def cue(self, prose: str, start: int, end: int, *, borrows: bool) -> Cue | None:
        cue, notes = find_cue(prose, self.verb), self.notes
        if not borrows:
            return (
                self._leading_to_list(cue, prose, start, end) if cue and not notes.is_typed else cue
            )
        if not cue and self.lists.shared_from is not None:
            cue = bare_count(prose, notes.known)
        if not cue and notes.is_imported and self.lists.follow(start):
            cue = implied_cue(prose)
        if not cue and notes.is_imported and self.lists.follow(0):
            cue = conditional_cue(prose)
        return cue or (avoiding_cue(prose) if notes.is_imported and self.lists.follow(0) else None)

    def pick(
        self, cue: Cue, options: Options, prose: str, start: int
    ) -> tuple[ReadChoice | None, str]:
        """Also the words whose effects are still to be read."""
        notes, said = self.notes, muted(prose, cue)
        at = in_flow(self.flow, prose, (cue.start, cue.end), start)
        choice = make_choice(cue, options, notes.warnings).but(at=at)
        if cue.avoids or _AVOIDED.match(fold(prose), cue.end):
            if notes.is_imported and choice.least == choice.most:
                return avoided(choice), without(said, (cue.start, cue.end))
            return choice.but(options=self.only_as_words(options)), said
        if not notes.is_imported:
            return choice, said
        choice, alternative = with_alternative(choice, cue, prose, notes)
        if _THEY.match(fold(prose), cue.start):
            choice = choice.but(options=[as_theirs(each) for each in choice.options])
        choice, price = with_dearer(choice, cue, prose, notes)
        return choice, without(without(said, price), alternative)

    def second_pick(
        self, prose: str, first: Cue, options: Options, within: Stretch
    ) -> tuple[str, ReadChoice | None]:
        """One with a list of its own, or someone else's from the same. Its words are muted."""
        rest = " " * first.end + prose[first.end :]
        cue = find_cue(rest, self.verb) or conditional_cue(rest)
        if not cue or _AVOIDED.match(fold(prose), cue.end) or _OR_ELSE.search(fold(prose)):
            return prose, None
        at = in_flow(self.flow, prose, (cue.start, cue.end), within[0])
        lines = self.flow[within[0] : within[1]]
        line = prose[cue.start :].partition("\n")[0]
        own = self.lists.within(within[0] + max(lines.rfind(line), 0), within[1]) or options
        is_other_sort = re.search(r"\ban?$", fold(prose[: cue.end]))
        if own == options and (
            is_other_sort or cue.of_things or (cue.who == first.who and not cue.provided)
        ):
            return prose, None
        choice = make_choice(cue, own, self.notes.warnings).but(at=at)
        if cue.by_other and _THEY.match(fold(prose), cue.start):
            choice = choice.with_options(mirrored if own == options else as_theirs)
        return muted(prose, cue), choice

    def only_as_words(self, options: Options) -> Options:
        """For a list whose effects don't simply follow from being picked."""
        for option in options:
            if option.effects:
                self.notes.leave(option.text)
        return tuple(option.but(effects=()) for option in options)

    def _leading_to_list(self, cue: Cue, prose: str, start: int, end: int) -> Cue | None:
        """A long opening may call for several picks. Its list is for the one that stands by it."""
        lead = _LEADS_TO_LIST.search(self.flow, start, end)
        place = prose.find(lead[0].strip()) if lead else -1
        if cue.start >= place or POINTS_AHEAD.search(fold(prose[cue.end :][:40])):
            return cue
        return find_cue(" " * place + prose[place:], self.verb)


def without(text: str, at: Stretch) -> str:
    return text[: at[0]] + " " * (at[1] - at[0]) + text[at[1] :]
