"""Reads what a playbook says about making a character."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass, field

from moves.importing.transcripts import ReadAdvance, ReadPlaybook, ReadQuestion, ReadThing

from .blocks import Block, as_markdown
from .gear import STARTS_WITH, things_in
from .outline import Section, outline_of
from .passages import passages_in
from .questions import Entry, how_many, read_questions
from .signs import words_of
from .spelling import NUMBER, fold, number, plain
from .stat_lines import Numbers
from .topics import bare

_ADVANCES = re.compile(r"(?:advanced )?(?:advance(?:ment)?s?|improvements?)|level(?:l?ing)? up")
_NAMES = re.compile(r"(?:choose )?(?:an? |your )?names?")
_CHOICES = re.compile(r"looks?|appearance|alignments?|drives?|races?|backgrounds?|origins?")
_MAKING = re.compile(
    r"character creation|(?:creating|making) (?:an? |your )?characters?"
    r"|(?:(?:choose|assign) (?:your )?)?stats"
)
_LEVEL = re.compile(r"\blevel ([0-9]{1,2})(?:\+| or (?:higher|more|above))")
_AFTER = re.compile(rf"\b(?:after|once|when)\b[^.]{{0,30}}?\b({NUMBER}) (?:advance|improve|times)")


@dataclass
class Sheet:
    """What has been read of one playbook so far."""

    numbers: Numbers = field(default_factory=Numbers)
    questions: list[ReadQuestion] = field(default_factory=list)
    advances: list[ReadAdvance] = field(default_factory=list)
    things: list[ReadThing] = field(default_factory=list)
    carried: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def playbook(self, name: str) -> ReadPlaybook:
        numbers = self.numbers
        lines = [numbers.fixed | line for line in numbers.lines or [{}]]
        return ReadPlaybook(
            name=name,
            text="\n\n".join(filter(None, self.text)),
            stat_lines=tuple(filter(None, lines)),
            start_numbers=tuple(numbers.to_assign),
            start_points=numbers.points,
            maxima={"hp": numbers.hp} if numbers.hp else {},
            damage=numbers.damage,
            things=tuple(self.carried),
            questions=tuple(self.questions),
            advances=tuple(self.advances),
        )

    def read(self, section: Section, moves: Container[Section], *, is_top: bool) -> None:
        """Moves, and what introduces them, are left to the caller."""
        if section in moves or section.topic == "moves":
            return
        is_holder = is_top or (not section.topic and any(c.topic for c in section.children))
        entries = list(_entries(section, moves, deep=not is_holder))
        heading = "" if is_top else _in_sentence_case(section.name)
        entries = [
            each for each in entries if each.label or not self.numbers.read(plain(each.markdown))
        ]
        if _ADVANCES.fullmatch(bare(section.name)):
            entries = self.read_advances(entries)
        elif not _NAMES.fullmatch(bare(section.name)):
            is_choice = bool(_CHOICES.fullmatch(bare(section.name)))
            questions, entries = read_questions(heading, entries, is_choice=is_choice)
            is_gear = section.topic == "gear"
            self.questions += self.with_gear(questions, entries) if is_gear else questions
        if entries:
            self.text += [heading and f"## {heading}", _markdown(entries)]
        for child in section.children if is_holder else ():
            is_title = len(section.children) == 1 and not child.topic and not section.passage
            self.read(child, moves, is_top=is_title or not child.name)

    def read_advances(self, entries: list[Entry]) -> list[Entry]:
        left, level, after = [], 0, 0
        for entry in entries:
            text = plain(entry.markdown)
            own_level = _LEVEL.search(fold(text))
            if not entry.is_item:
                left.append(entry)
                level = int(own_level[1]) if own_level else level
                count = _AFTER.search(fold(text))
                after = number(count[1]) if count else after
            elif self.advances and self.advances[-1].text == text:
                self.advances[-1] = self.advances[-1].but(times=self.advances[-1].times + 1)
            elif text:
                least = int(own_level[1]) if own_level else level
                self.advances.append(
                    ReadAdvance(text=text, least_level=least, least_advances=after)
                )
        return left

    def with_gear(self, questions: list[ReadQuestion], left: list[Entry]) -> list[ReadQuestion]:
        for entry in left:
            text = plain(entry.markdown)
            for words in [text] if entry.is_item else STARTS_WITH.findall(text):
                self.carried += () if how_many(fold(words)) else self.keep(words)
        return [
            each.but(answers=tuple(a.but(things=self.keep(a.label)) for a in each.answers))
            for each in questions
        ]

    def keep(self, words: str) -> tuple[str, ...]:
        self.things += (things := things_in(words))
        return tuple(thing.id for thing in things)


def read_playbook(name: str, markdown: str) -> ReadPlaybook:
    """For a playbook whose moves and gear are given elsewhere. Answers grant nothing."""
    sheet = Sheet()
    sheet.read(outline_of([("", passages_in(markdown, name))]), (), is_top=True)
    questions = [
        each.but(answers=tuple(answer.but(things=()) for answer in each.answers))
        for each in sheet.questions
    ]
    return sheet.playbook(name).but(things=(), questions=tuple(questions))


def numbers_for_all(book: Section) -> Numbers:
    """What the chapter on making characters says about stats."""
    numbers = Numbers()
    for section in book.walk():
        names = (bare(each.name) for each in (section, *section.ancestors()))
        if not section.playbook and any(map(_MAKING.fullmatch, names)):
            numbers.read_for_all(" ".join(map(words_of, section.blocks)))
    return numbers


def _entries(section: Section, moves: Container[Section], *, deep: bool) -> Iterator[Entry]:
    yield from map(_entry, section.blocks[:-1] if section.cue else section.blocks)
    for child in section.children if deep else ():
        if child in moves or child.topic == "moves":
            continue
        is_prompt = child.name and (
            not child.blocks or child.blocks[0].is_item or how_many(fold(child.name))
        )
        if is_prompt or not child.name:
            yield from [Entry(child.name)] if child.name else []
            yield from _entries(child, moves, deep=True)
            continue
        blocks = child.blocks
        asks = bool(blocks[1:]) and blocks[-1].markdown.rstrip("*").endswith(":")
        text = as_markdown(blocks[:-1] if asks else blocks)
        yield Entry(text, label=_in_sentence_case(child.name))
        yield from [_entry(blocks[-1])] if asks else []


def _entry(block: Block) -> Entry:
    return Entry(block.markdown, block.is_item)


def _in_sentence_case(name: str) -> str:
    return name.capitalize() if name.isupper() else name


def _markdown(entries: list[Entry]) -> str:
    parts = []
    for before, entry in zip([None, *entries], entries, strict=False):
        parts.append("\n" if before and before.is_item and entry.is_item else "\n\n")
        lead = f"**{entry.label}:** " if entry.label else "- " if entry.is_item else ""
        parts.append(lead + entry.markdown)
    return "".join(parts).strip()
