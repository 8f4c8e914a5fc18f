"""Which of a move's steps can come after which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ..kinds import Choose, Judge, Stop
from ..rules import JUDGEMENTS, Move, Step, option_run, outcome_run

Spot = tuple[str, int]
"""A run, and a place along it. The place after its last step is its end."""


class Flow:
    """It errs toward "can", so whatever it says can't happen, never does."""

    def __init__(self, move: Move) -> None:
        self.move, self.runs = move, dict(move.runs())
        self.steps = {(run, at): s for run, due in self.runs.items() for at, s in enumerate(due)}
        self._next = defaultdict[Spot, set[Spot]](set)
        for (run, at), step in self.steps.items():
            if not (isinstance(step, Stop) and step.when == "always" and not step.if_picked):
                self._link((run, at), step, then=(run, at + 1))

    def _link(self, spot: Spot, step: Step, then: Spot) -> None:
        self._next[spot].add(then)
        for run in self._branches(step):
            self._next[spot].add((run, 0))
            ending = self._next[run, len(self.runs[run])]
            ending.add(then)
            if isinstance(step, Choose):
                # Another option may be picked with it.
                ending.update((other, 0) for other in self._branches(step))
            elif step.rolls and run != "hit" and not run.startswith("miss"):
                ending.add(("hit", 0))

    def _branches(self, step: Step) -> list[str]:
        if lists := step.offers(self.move):
            return [option_run(key, each.key) for key, options in lists.items() for each in options]
        if step.rolls:
            return [*(outcome_run(each.key, each.when) for each in self.move.outcomes), "hit"]
        return list(JUDGEMENTS) if isinstance(step, Judge) else []

    def reached_from(self, spots: Iterable[Spot]) -> set[Spot]:
        """These, and all that can follow them."""
        due = list(spots)
        reached = set(due)
        while due:
            fresh = self._next[due.pop()] - reached
            reached |= fresh
            due += fresh
        return reached

    def steps_from(self, spots: Iterable[Spot]) -> Iterator[Step]:
        return (self.steps[spot] for spot in self.reached_from(spots) if spot in self.steps)

    def picks_from(self, list_key: str) -> list[Spot]:
        return [spot for spot, step in self.steps.items() if list_key in step.offers(self.move)]
