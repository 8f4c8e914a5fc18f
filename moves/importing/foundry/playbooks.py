"""A playbook. Its fields come first, and its words fill in what they leave out."""

import re
from collections.abc import Iterable, Mapping

from django.utils.translation import gettext as _

from moves.engine import formulas
from moves.importing.text.playbooks import read_playbook
from moves.importing.text.spelling import NUMBER, number, plain
from moves.importing.transcripts import (
    ReadAdvance,
    ReadAnswer,
    ReadPlaybook,
    ReadQuestion,
    ReadThing,
)

from .item import Item, name_key
from .markup import joined, section
from .offers import Offer
from .owners import Owner
from .parsing import Fields
from .playbook_fields import PlaybookFields
from .rolls import key_among
from .roster import Roster

_PICKS_MOVES = re.compile(rf"\b(?:choose|pick) ({NUMBER})\b[\w' ]{{0,30}}\bmoves?\b", re.IGNORECASE)


class PlaybookReader:
    def __init__(
        self, owner: Owner, roster: Roster, things: Mapping[Item, ReadThing], bonds: list[Item]
    ) -> None:
        self.owner, self.roster, self.things, self.bonds = owner, roster, things, bonds
        self.library = roster.library

    def bare(self) -> ReadPlaybook:
        """Only what its moves and offers say, which is all there is if it has no item."""
        owner, moves = self.owner, self.roster.moves
        shared = {m: starts for m, starts in owner.moves.items() if moves[m].playbook != owner.name}
        now = [offer for offer in owner.offers if not offer.advances]
        granted = [item for offer in now if offer.picks is None for item in offer.items]
        questions = (self._question(offer, *offer.picks) for offer in now if offer.picks)
        return ReadPlaybook(
            name=owner.name,
            moves=self._handles(move for move, starts in shared.items() if starts),
            learns=self._handles(move for move, starts in shared.items() if not starts),
            things=[self.things[item].id for item in granted if item in self.things],
            questions=[question for question in questions if question.answers],
        )

    def read(self, item: Item) -> ReadPlaybook:
        words, playbook = self.library.words(), self.bare()
        description = words.markdown(item.system.text("description"))
        detail = section(_("Stats"), words.markdown(item.system.text("statsDetail")))
        told, fields = (
            read_playbook(item.name, description),
            PlaybookFields(self.library).read(item),
        )
        questions = [*playbook.questions, *fields.questions]
        if not questions:
            questions, description = [self._linked(each) for each in told.questions], told.text
        questions += self._unsaid_moves(questions, description)
        if answers := [ReadAnswer(label=bond.name) for bond in self.bonds if bond.name]:
            questions.append(
                ReadQuestion(text=_("Bonds"), least=0, most=len(answers), answers=answers)
            )
        die = formulas.amount_in(item.system.text("damage"))
        tracks = self.library.config.transcript.tracks
        maxima = {key_among(tracks, name): most for name, most in told.maxima.items()}
        numbers = read_playbook(item.name, detail) if detail else told
        return playbook.but(
            text=joined(description, detail, *fields.texts),
            maxima={key: most for key, most in maxima.items() if key} | fields.maxima,
            damage=die.text if die else told.damage,
            questions=questions,
            advances=fields.advances or told.advances or self._advances(),
            **self._stats(item, numbers if _has_numbers(numbers) else told, fields.unused_stats),
        )

    def _handles(self, items: Iterable[Item]) -> list[str]:
        moves, original = self.roster.moves, self.roster.original
        return [moves[original[item]].handle for item in items if original.get(item) in moves]

    def _question(self, offer: Offer, least: int, most: int) -> ReadQuestion:
        answers = []
        for item in offer.items:
            if handles := self._handles([item]):
                text = self.roster.moves[self.roster.original[item]].text
                answers.append(ReadAnswer(label=item.name, text=text, moves=handles))
            elif thing := self.things.get(item):
                text = thing.text or ", ".join(thing.tags)
                answers.append(ReadAnswer(label=item.name, text=text, things=[thing.id]))
        least, most = min(least, len(answers)), min(most, len(answers))
        return ReadQuestion(
            text=offer.words or _("Choose"), least=least, most=most, answers=answers
        )

    def _linked(self, question: ReadQuestion) -> ReadQuestion:
        """An answer that is the name of one of its moves gives that move."""
        named = {name: move for move in self.owner.moves for name in move.names}
        answers = [
            answer.but(moves=self._handles([move]))
            if (move := named.get(name_key(answer.label)))
            else answer
            for answer in question.answers
        ]
        return question.but(answers=answers)

    def _unsaid_moves(self, questions: list[ReadQuestion], description: str) -> list[ReadQuestion]:
        """Where no field says which moves it starts with, the player reads its text and ticks."""
        asked = {handle for each in questions for one in each.answers for handle in one.moves}
        unsaid = [
            move
            for move, starts in self.owner.moves.items()
            if starts is None and asked.isdisjoint(self._handles([move]))
        ]
        if not unsaid:
            return []
        told = None if asked else _PICKS_MOVES.search(plain(description))
        picks = number(told[1].lower()) if told else 0
        offer = Offer(_("Which moves do you start with?"), tuple(unsaid))
        # Its words may grant some of them outright, on top of those that are picked.
        return [self._question(offer, picks, len(unsaid))]

    def _advances(self) -> list[ReadAdvance]:
        advances, offered = [], set()
        for offer in self.owner.offers:
            if offer.advances and (handles := self._handles(offer.items)):
                offered.update(handles)
                advance = ReadAdvance(text=offer.words or _("Take a move"), moves=handles)
                advances.append(advance.but(times=len(handles), least_advances=offer.advances - 1))
        later = self._handles(move for move, starts in self.owner.moves.items() if not starts)
        if rest := [handle for handle in later if handle not in offered]:
            text = _("Take another move from your playbook")
            advances.insert(0, ReadAdvance(text=text, times=len(rest), moves=rest))
        return advances

    def _stats(self, item: Item, told: ReadPlaybook, unused: set[str]) -> dict[str, object]:
        stats = self.library.config.transcript.stats

        def on_sheet(line: Mapping[str, int]) -> dict[str, int]:
            keyed = {key_among(stats, name) if stats else name: n for name, n in line.items()}
            return {key: value for key, value in keyed.items() if key}

        listed = Fields(item.system.get("stats"))
        own = on_sheet({key: listed.number(key) or 0 for key in listed.given})
        lines = [line for line in map(on_sheet, told.stat_lines) if line]
        if not lines and any(own.values()):
            lines = [{key: n for key, n in own.items() if n or not told.start_numbers}]
        if told.start_numbers:
            lines = [dict.fromkeys(sorted(unused), 0) | line for line in lines or [{}]]
        return {
            "stat_lines": [line for line in lines if line],
            "start_numbers": told.start_numbers,
            "start_points": told.start_points,
        }


def _has_numbers(playbook: ReadPlaybook) -> bool:
    return bool(playbook.stat_lines or playbook.start_numbers or playbook.start_points)
