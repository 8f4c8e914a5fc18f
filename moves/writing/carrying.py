"""Carries the difference between two versions of a move onto a third.

That is how rewording keeps what was set by hand, and how a save keeps someone else's edit.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from moves.engine import Frozen, Game, Step, rules

from . import harm
from .runs import inserted, subject_of, without

Rule = TypeVar("Rule", bound=Frozen)


@dataclass
class Carrier:
    clashes: list[str] = field(default_factory=list)
    """The fields that both sides changed, in which the difference has won."""
    game: Game | None = None
    """With it, harm is still known after its writer has switched whether armour counts."""

    def carry(self, before: Rule, after: Rule, onto: Rule) -> Rule:
        changed: dict[str, Any] = {}
        for name in type(onto).model_fields:
            old, new, own = (getattr(each, name) for each in (before, after, onto))
            if new in (old, own):
                continue
            if name in (*rules.MOVE_RUNS, "steps"):
                new = self._steps(old, new, own)
            elif name == "outcomes":
                new = self._keyed(old, new, own, lambda o: rules.outcome_run(o.key, o.when))
            elif name == "lists":
                new = self._lists(old, new, own)
            elif own != old:
                self.clashes.append(name)
            changed[name] = new
        return onto.but(**changed) if changed else onto

    def _lists(self, before: Any, after: Any, onto: Any) -> dict[str, list[rules.Option]]:
        """A list that is no longer written stays, since a step set by hand may pick from it."""
        lists = dict(onto)
        for name, options in after.items():
            if options != before.get(name):
                old, own = before.get(name, ()), onto.get(name)
                lists[name] = self._keyed(old, options, own, lambda o: o.key) if own else options
        return lists

    def _keyed(
        self,
        before: Sequence[Rule],
        after: Sequence[Rule],
        onto: Sequence[Rule],
        key_of: Callable[[Any], str],
    ) -> list[Rule]:
        old, new, own = ({key_of(each): each for each in side} for side in (before, after, onto))
        kept = []
        for key in own | new if list(old) == list(new) else new | own:
            if key not in new:
                if key not in old:
                    kept.append(own[key])
            elif key in own:
                kept.append(self.carry(old.get(key) or _bare(new[key]), new[key], own[key]))
            elif new[key] != old.get(key):
                kept.append(new[key])
        return kept

    def _steps(self, before: rules.Run, after: rules.Run, onto: rules.Run) -> list[Step]:
        steps, added, by_hand = list(onto), without(after, before), without(onto, before)
        for old in without(before, after):
            own = old if old in steps else _alike(old, by_hand)
            new = _alike(old, added)
            was, now = old, new
            if own is None and self.game and (twin := harm.switched(self.game, old)):
                own, was = _alike(twin, by_hand), twin
                now = harm.switched(self.game, new) if new else None
            if own is None:
                continue
            place = steps.index(own)
            steps[place : place + 1] = [self.carry(was, now, own)] if now else []
            added, by_hand = without(added, [new] if new and now else []), without(by_hand, [own])
        # Words that only spell out what was set by hand don't do it a second time.
        for step in without(added, by_hand):
            if not (step.rolls and any(each.rolls for each in steps)):
                steps = inserted(steps, step)
        return steps


def _alike(step: Step, others: Sequence[Step]) -> Step | None:
    return next((each for each in others if subject_of(each) == subject_of(step)), None)


def _bare(rule: Rule) -> Rule:
    """With only what it can't be without."""
    needed = (name for name, each in type(rule).model_fields.items() if each.is_required())
    return type(rule).model_validate({name: getattr(rule, name) for name in needed})
