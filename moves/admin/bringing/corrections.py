"""Reads a posted review as decisions. A box that is unsent, or unchanged, decides nothing."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from moves.bringing.reviews import Entry, Review
from moves.importing.assembling import Decisions, MoveDecision, PartDecision, PartReport

NAME_LENGTH = 200
MERGE = "merge:"


@dataclass(frozen=True)
class Corrections:
    data: Mapping[str, Any]
    review: Review
    ticks_are_whole: bool = False
    """A move is left out by `skip-N`, and kept by the lack of it."""

    def over(self, earlier: Decisions) -> Decisions:
        shown = self.review.as_decided(earlier)
        moves = dict(earlier.moves)
        for place, changed in self._moves(shown):
            moves[place] = moves.get(place, MoveDecision()).but(**changed)
        parts = {part.id: decided for part in shown.parts if (decided := self._part(part))}
        decisions = earlier.but(moves=moves, parts=earlier.parts | parts)
        for question in shown.questions:
            answer = self._typed(f"answer-{question.id}", question.answer)
            if answer is not None and answer in dict(question.choices):
                decisions = decisions.with_answer(question.id, answer)
        return decisions

    def rewords(self, earlier: Decisions) -> bool:
        """A changed text is read afresh, and nothing unseen is ever saved."""
        changes = self._moves(self.review.as_decided(earlier))
        return any("text" in changed for _place, changed in changes)

    def _typed(self, box: str, was: str) -> str | None:
        """What a box was changed to, if it was."""
        text = str(self.data.get(box, was)).replace("\r\n", "\n").replace("\0", "").strip()
        return None if text == was.strip() else text

    def _tick(self, box: str, *, was: bool) -> bool | None:
        """A hidden box of the same name comes before each tick, so that its lack is sent too."""
        is_ticked = bool(self.data.get(box, was))
        return None if is_ticked == was else is_ticked

    def _moves(self, shown: Review) -> Iterator[tuple[int, dict[str, Any]]]:
        groups = {
            group.name: self._tick(f"group-out-{group.number}", was=group.is_out)
            for group in shown.groups
        }
        for place, move in enumerate(shown.moves):
            changed: dict[str, Any] = {"left_out": self._left_out(place, move, groups[move.group])}
            if not shown.is_export:
                stat = self._typed(f"stat-{place}", move.stat)
                changed["name"] = (self._typed(f"name-{place}", move.name) or "")[
                    :NAME_LENGTH
                ] or None
                changed["stat"] = stat and stat[:NAME_LENGTH]
                changed["text"] = self._typed(f"text-{place}", move.text)
            if given := {name: value for name, value in changed.items() if value is not None}:
                yield place, given

    def _left_out(self, place: int, move: Entry, group: bool | None) -> bool | None:
        if self.ticks_are_whole:
            is_out = f"skip-{place}" in self.data
            return None if is_out == (move.status == "left out") else is_out
        own = self._tick(f"out-{place}", was=move.is_out)
        return group if own is None else own

    def _part(self, part: PartReport) -> PartDecision | None:
        if self.review.is_export or not part.made:
            return None
        fate = self._typed(f"fate-{part.id}", fate_of(part))
        if fate == "drop":
            return PartDecision(action="drop")
        if fate and fate in {MERGE + each.id for each in self.review.twins_for(part)}:
            return PartDecision(action="merge", to=fate.removeprefix(MERGE))
        if label := self._typed(f"label-{part.id}", part.label):
            return PartDecision(action="rename", to=label[:NAME_LENGTH])
        return PartDecision() if fate == "keep" else None


def fate_of(part: PartReport) -> str:
    return MERGE + part.into if part.into else "drop" if part.action == "drop" else "keep"
