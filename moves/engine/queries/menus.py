"""What can be picked, what it costs, and what stands in its way. Always worked out afresh."""

import re
from collections.abc import Iterable, Mapping

from ..base import Frozen, RefusalError
from ..rules import Quality, Step, source_of
from ..state import Act, Actor, Task
from ..wording import _, about, listed, untranslated
from .situation import Situation

NO_DIE = "0"


class Choice(Frozen):
    key: str
    label: str
    price: str = ""
    disabled: str = ""
    """The reason, if it can't be picked."""
    blank: str = ""
    quality: Quality | None = None
    group: str = ""
    """Only one choice of a group can be picked."""
    is_idle: bool = False
    """The rules allow it, but it would change nothing, so no screen offers it."""


class Menu(Frozen):
    choices: tuple[Choice, ...]
    least: int
    most: int

    @classmethod
    def of(cls, choices: Iterable[Choice], least: int = 1, most: int = 1) -> "Menu":
        """Nobody is asked for more than there is."""
        every = tuple(choices)
        legal = sum(not choice.disabled for choice in every)
        return cls(choices=every, least=min(least, legal), most=min(most, legal))

    @classmethod
    def plain(cls, labels: Mapping[str, str], most: int = 1) -> "Menu":
        return cls.of((Choice(key=key, label=label) for key, label in labels.items()), 1, most)

    @property
    def is_empty(self) -> bool:
        return self.most == 0

    @property
    def instruction(self) -> str:
        if self.least == self.most:
            return _("Pick %d") % self.most
        return _("Pick %(least)d to %(most)d") % {"least": self.least, "most": self.most}

    def check(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """The picks in the list's order, or a refusal."""
        by_key = {choice.key: choice for choice in self.choices}
        for key in picks:
            if key not in by_key:
                raise RefusalError(_("“%s” isn't one of the choices.") % key)
            if reason := by_key[key].disabled:
                values = {"option": by_key[key].label, "reason": reason}
                raise RefusalError(_("“%(option)s” can't be picked: %(reason)s.") % values)
        if len(set(picks)) != len(picks):
            raise RefusalError(_("Pick different options."))
        for group in filter(None, (by_key[key].group for key in picks)):
            rivals = [by_key[key].label for key in picks if by_key[key].group == group]
            if len(rivals) > 1:
                raise RefusalError(_("Pick only one of these: %s.") % listed(rivals))
        if not self.least <= len(picks) <= self.most:
            wrong = _("Pick %(least)d to %(most)d, not %(count)d.")
            wrong = _("Pick %(most)d, not %(count)d.") if self.least == self.most else wrong
            numbers = {"least": self.least, "most": self.most, "count": len(picks)}
            raise RefusalError(wrong % numbers)
        return tuple(key for key in by_key if key in picks)


def menu(situation: Situation, task: Task) -> Menu:
    return task.step.menu(situation, task)


_OTHERS = {
    "target": _("the target"),
    "table": _("the table"),
    "everyone": _("everyone"),
    "others": _("everyone else"),
}


def _price(situation: Situation, step: Step, act: Act) -> str:
    cost = step.cost(situation, act)
    if not cost or (who := getattr(step, "who", "")) not in _OTHERS:
        return cost
    return about((who == "target" and act.target_name) or _OTHERS[who], cost)


def price(situation: Situation, due: Iterable[Step], act: Act, written: str = "") -> str:
    """What the writer says that these steps cost, and then each real cost that this leaves out."""
    costs, unclaimed = [written], _comparable(written)
    for step in (each for each in due if situation.applies(each, act)):
        is_said = 0
        if unclaimed and (cost := step.cost(situation, act)):
            unclaimed, is_said = re.subn(_saying(cost), "", unclaimed, count=1)
        if not is_said:
            costs.append(_price(situation, step, act))
    return listed(costs)


def beside(label: str, cost: str) -> str:
    """The price, unless the label has said all of it."""
    words = _comparable(label)
    is_likely = _comparable(cost) in words or _comparable(untranslated(cost)) in words
    return "" if is_likely and re.search(_saying(cost), words) else cost


def _saying(cost: str) -> str:
    """A pattern. A game may be written in the engine's language, or in its reader's."""
    wordings = {_comparable(cost), _comparable(untranslated(cost))}
    return rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(wordings)))})(?!\w)"


def _comparable(words: str) -> str:
    """A translator words a price freely, so it is compared as it was written."""
    return str(source_of(words)).replace("\N{MINUS SIGN}", "-").casefold()


def obstacle(situation: Situation, due: Iterable[Step], act: Act, subject: Actor) -> str:
    """Why these steps can't be paid for, or nothing if they can."""
    for step in (each for each in due if situation.applies(each, act)):
        who, track = vars(step).get("who", "self"), vars(step).get("track", "")
        # A step for several people stops nobody, and the GM picks on the subject's behalf.
        people = situation.people("self" if who == "gm" else who, act, subject, track)
        if who == "shared" and not people[0]:
            return _("the table has no shared sheet")
        is_for_one = len(people) == 1 and who != "others"
        if is_for_one and (reason := step.obstacle(situation, act, people[0])):
            return reason
    return ""
