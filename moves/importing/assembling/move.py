"""One move that was read, as rules, with outcomes that leave no total out."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from moves.engine import Quality, Step, is_pool, kinds, quality_word, rules
from moves.importing.transcripts import Effect, ReadChoice, ReadMove, ReadOutcome
from moves.keys import free_key

from .parts import Parts

from moves.writing.ranges import *

class MoveBuilder:
    def __init__(self, parts: Parts, read: ReadMove) -> None:
        self.parts, self.read = parts, read
        self.key = parts.move_key(read.name)
        self.notes: list[str] = []
        self.lists: dict[str, tuple[rules.Option, ...]] = {}
        self._words = rules.Move(
            key=self.key,
            name=read.name,
            trigger=read.trigger,
            how_to=read.text,
            group=read.group,
            playbook=parts.playbook(read.playbook),
        )

    def text_only(self, problem: str) -> rules.Move:
        self.notes[:] = [_("It is kept as text only. %s") % problem]
        return self._words

    def moves(self) -> list[rules.Move]:
        read = self.read
        start = self._effects(read.effects)
        if not (read.rolls or read.outcomes):
            start += self._choose(read.choice)
            return [self._words.but(start=start, lists=self.lists)]
        dice, ranged = outcomes_for(self.parts.base, read, self.notes)
        outcomes = []
        for outcome, source in ranged:
            steps = self._effects(source.effects) + self._choose(source.choice) if source else []
            usual = rules.usual_miss(self.parts.base) if outcome.key == "miss" else []
            outcomes.append(outcome.but(steps=[step for step in steps if step not in usual]))
        if read.bonus:
            start.append(kinds.Bonus(kind="bonus", amount=read.bonus, text=read.name))
        start.append(self._roll())
        move = self._words.but(dice=dice, start=start, outcomes=outcomes, lists=self.lists)
        return [move, *self._spending()]

    def _roll(self) -> kinds.Roll:
        read, parts = self.read, self.parts
        if read.rolls == "nothing":
            return kinds.Roll(kind="roll")
        if read.rolls == "conditions":
            parts.need_conditions(self.notes)
            return kinds.Roll(kind="roll", rating="conditions")
        if read.rolls == "stat" and read.stat:
            return parts.roll_of(read.stat)
        chosen = read.rolls != "number" and bool(parts.stats)
        if read.rolls not in ("chosen", "number"):
            picks = _("The source names no stat, so the player picks one each time.")
            types = _("The source names no stat, so the player types a number.")
            self.notes.append(picks if chosen else types)
        return kinds.Roll(kind="roll", rating="chosen" if chosen else "number")

    def _effects(self, effects: tuple[Effect, ...]) -> list[Step]:
        made = (self.parts.step_for(each, self.key, self.read.name, self.notes) for each in effects)
        return [step for step in made if step]

    def _choose(self, choice: ReadChoice | None) -> list[Step]:
        if choice is None or not choice.options:
            return []
        listed: dict[str, rules.Option] = {}
        for option in choice.options:
            key = free_key(" ".join(option.text.split()[:4]), listed, "option")
            steps = self._effects(option.effects)
            listed[key] = rules.Option(key=key, label=option.text, steps=steps)
        options = tuple(listed.values())
        name = next((name for name, same in self.lists.items() if same == options), "")
        name = name or free_key("options", self.lists)
        self.lists[name] = options
        most = max(min(choice.most, len(options)), 1)
        least = min(choice.least, most)
        who: rules.Asked = "gm" if choice.who == "gm" else "self"
        return [kinds.Choose(kind="choose", who=who, options=name, least=least, most=most)]

    def _spending(self) -> list[rules.Move]:
        """A rolled move's own list is what its hold buys: a move that shows while some is held."""
        hold = self.parts.hold_of(self.key)
        if not self.read.choice:
            return []
        if not hold:
            self.notes.append(_("Its list belongs to no outcome, so it stays as text."))
            return []
        self.lists = {}
        choice = self.read.choice.but(least=1, most=1)
        start = [kinds.Spend(kind="spend", modifier=hold), *self._choose(choice)]
        name = _("Spend hold: %s") % self.read.name
        self.notes.append(_("Its list became the move “%s”.") % name)
        key, trigger = self.parts.move_key(name), _("When you spend 1 hold")
        words = self._words.but(key=key, name=name, trigger=trigger)
        return [words.but(use="offered", start=start, lists=self.lists)]


def picks_first(move: ReadMove) -> bool:
    return bool(move.rolls and move.choice and move.choice.at < move.roll_at)
