"""A move that changes other moves."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext as _

from moves.engine import Step, kinds, rules
from moves.importing.transcripts import ReadChange, ReadOutcome
from moves.writing.targets import aimed

from .move import MoveBuilder


class HookBuilder(MoveBuilder):
    def hook(self, change: ReadChange, built: Mapping[str, rules.Move]) -> list[rules.Move]:
        """`built` has the moves that it may join. With none of them, it stays a plain move."""
        named = (move for name in change.moves for move in self.parts.known.moves_named(name))
        found = (built.get(key) for key in dict.fromkeys(move.key for move in named))
        hosts = [move for move in found if move and move.roll and move.use != "hook"]
        stat = self.parts.roll_of(change.stat) if change.stat else None
        if (change.moves and not hosts) or (stat and stat.rating not in ("stat", "track")):
            self.left.append(_("How it changes another move stays as text."))
            return self.moves()
        self.beside = self.beside.but(lists={k: v for m in hosts for k, v in m.lists.items()})
        prices = self._prices()
        outcomes = {each.quality: self._added(each, change) for each in change.outcomes}
        self._join_lists(change, hosts)
        hook = self.words().but(
            use="hook",
            hooks_onto=[move.key for move in hosts],
            always=not (change.optional or prices or self.read.uses),
            hook_stat=stat.stat if stat else "",
            hook_track=stat.track if stat else "",
            start=[*prices, *self._bonuses(change)],
            outcomes=list(outcomes.values()),
            lists=self.lists,
            **self._uses(),
        )
        if not (hook.start or hook.outcomes or hook.lists or stat):
            return [self.words()]
        is_aimed = all(any(s.kind == "pick_character" for s in move.start) for move in hosts)
        hook = hook if hosts and is_aimed else aimed(hook)
        return [hook, *self._spenders(hook, self._options(self.spends, "spends"))]

    def _prices(self) -> list[Step]:
        """Anything else that it says would happen before every roll, and so is left alone."""
        for effect in self.read.effects:
            if not effect.price:
                self.leave(effect)
        if self.read.choice:
            self.left.append(_("Its list belongs to no outcome, so it stays as text."))
        return self._effects([each for each in self.read.effects if each.price], "start")

    def _bonuses(self, change: ReadChange) -> list[Step]:
        bonus = kinds.Bonus(kind="bonus", text=self.read.name)
        edge = bonus.but(effect="adv" if change.edge > 0 else "dis")
        steps = ((change.bonus, bonus.but(amount=change.bonus)), (change.edge, edge))
        return [step for is_given, step in steps if is_given]

    def _added(self, read: ReadOutcome, change: ReadChange) -> rules.Outcome:
        low = read.low if read.quality == "critical" else None
        plain = rules.Outcome(key=read.quality, low=low, instead=change.replaces)
        return self._outcome(plain, read)

    def _join_lists(self, change: ReadChange, hosts: Sequence[rules.Move]) -> None:
        runs = (outcome.steps for move in hosts for outcome in move.outcomes)
        picks = (step for steps in runs for step in steps if isinstance(step, kinds.Choose))
        picks = (step for step in picks if not step.optional)
        if pick := next(picks, None) if change.options else None:
            options = self._options(change.options, pick.options)
            # An option with the key of another hook's would take its place.
            self.lists[pick.options] = tuple(
                option.but(key=f"{self.key[:56]}-{place}") for place, option in enumerate(options)
            )
        elif change.options:
            self.left += (option.text for option in change.options)
