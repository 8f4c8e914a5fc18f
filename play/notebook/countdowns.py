"""What happens as a threat's clock fills."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import NamedTuple


class Step(NamedTuple):
    at: int
    words: str


def spread(lines: Sequence[str], size: int) -> tuple[Step, ...]:
    """Evenly around the clock, so that the last one comes when it is full."""
    return tuple(Step(ceil(n * size / len(lines)), line) for n, line in enumerate(lines, 1))


def passed(steps: Iterable[Step], before: int, after: int) -> tuple[Step, ...]:
    return tuple(step for step in steps if before < step.at <= after)


def next_after(steps: Iterable[Step], filled: int) -> Step | None:
    return next((step for step in steps if step.at > filled), None)
