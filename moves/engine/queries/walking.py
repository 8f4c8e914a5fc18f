"""Every way through a move, followed with no dice and no table."""

from ..rules import Fault, Move, Place

Ways = set[bool]
"""For the ways that get this far, whether the dice have been rolled. Empty if all have stopped."""


class Walk:
    """One form of a move, with one kind of target."""

    def __init__(self, move: Move, place: Place, holds: set[str]) -> None:
        self.move, self.place, self.holds = move, place, holds
        self.runs = dict(move.runs())
        self.faults: list[Fault] = []
        self.trail: list[str] = []
        self.walked: dict[tuple[str, bool], Ways] = {}

    def fault(self, message: str, parameter: str = "") -> None:
        """In the step that is being walked, which must say so before it walks on."""
        self.faults.append(self.place.fault(message, parameter))

    def along(self, run: str, ways: Ways) -> Ways:
        for rolled in ways:
            if (run, rolled) not in self.walked:
                self.trail.append(run)
                self.walked[run, rolled] = self._steps(run, {rolled})
                self.trail.pop()
        return {after for rolled in ways for after in self.walked[run, rolled]}

    def _steps(self, run: str, ways: Ways) -> Ways:
        for index, step in enumerate(self.runs[run]):
            if ways and step.when in self.holds:
                self.place = self.place.at(run, index)
                after = step.walk(self, ways)
                ways = ways | after if step.if_picked else after
        return ways
