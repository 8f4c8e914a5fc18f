"""Results that differ by case: for NPCs and for PCs, or for each item of a list."""

import re
from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from moves.importing.transcripts import ReadChoice, ReadOption, ReadOutcome, Stretch

from .blocks import BULLET
from .ranges import opens_with_mark
from .spelling import fold

_WHOM = re.compile(
    r"(?:^|(?<=[\n•])|(?<=[.!,:•] ))"
    r"(?P<name>(?:for|against|on) (?:an? |another |other )?(?P<key>n?pc)s?(?: \w+)?)[:,]\s?"
)
_ITEM = re.compile(
    rf"^{BULLET}(?P<name>(?P<key>[^\W\d][\w' ]{{1,30}}?))[:.]?\W{{1,4}}(?=\d|on a)", re.M
)
_MOST_CASES = 8


class Cases:
    """The words that name each case. A move has none unless it has several."""

    def __init__(self, flow: str) -> None:
        self.flow, self._folded = flow, fold(flow)
        items = [each for each in _ITEM.finditer(self._folded) if self._heads_results(each)]
        self._labels = next(filter(_are_several, (list(_WHOM.finditer(self._folded)), items)), [])
        self._names = {each["key"]: flow[slice(*each.span("name"))] for each in self._labels[::-1]}

    @property
    def labels(self) -> list[str]:
        return [self.flow[slice(*each.span())] for each in self._labels]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(self._names[each["key"]] for each in self._labels))

    def opens_at(self, place: int) -> bool:
        return any(each.start() == place for each in self._labels)

    def divide(self, start: int, end: int) -> Iterator[tuple[str, Stretch]]:
        """A stretch in pieces, each with its case. That is blank for what holds in any."""
        case = self._carried_to(start)
        for label in self._labels:
            if start <= label.start() < end:
                yield case, (start, label.start())
                case, start = self._names[label["key"]], min(label.end(), end)
        yield case, (start, end)

    def _carried_to(self, place: int) -> str:
        """A case that heads some results lasts until the next, or to the end of its field."""
        last = next((each for each in self._labels[::-1] if each.start() < place), None)
        if last and self._heads_results(last) and "\n\n" not in self.flow[last.end() : place]:
            return self._names[last["key"]]
        return ""

    def _heads_results(self, label: re.Match[str]) -> bool:
        return opens_with_mark(self._folded[label.end() : label.end() + 60])


def _are_several(labels: Sequence[re.Match[str]]) -> bool:
    return len({each["key"] for each in labels}) > 1 and len(labels) <= _MOST_CASES


def merged(by_case: Mapping[str, Sequence[ReadOutcome]]) -> tuple[ReadOutcome, ...]:
    """Each outcome tells every case, and asks which it is if anything depends on that."""
    alike: dict[str, dict[str, ReadOutcome]] = {}
    for case, outcomes in by_case.items():
        for each in outcomes:
            alike.setdefault(each.quality, {})[case] = each
    joined = (_joined(each, list(by_case)) for each in alike.values())
    return tuple(sorted(joined, key=lambda each: -(each.low or 0)))


def _joined(outcomes: Mapping[str, ReadOutcome], cases: Sequence[str]) -> ReadOutcome:
    first, *others = outcomes.values()
    # A miss is told once, after the last case, and is for them all.
    if all(each == first for each in others) and (others or first.quality == "miss"):
        return first
    text = "\n".join(f"{case}: {each.text}" for case, each in outcomes.items())
    options = [_option(case, outcomes.get(case)) for case in cases]
    matters = any(each.effects or each.choice for each in options)
    choice = ReadChoice(options=options, heading=_("Which is it?")) if matters else None
    return first.but(text=text, effects=(), choice=choice, second=None)


def _option(case: str, outcome: ReadOutcome | None) -> ReadOption:
    option = ReadOption(text=case)
    return option.but(effects=outcome.effects, choice=outcome.choice) if outcome else option
