"""The move that the words alone describe."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from django.utils.text import capfirst

from moves.engine import Move, Step, kinds, rules
from moves.importing.transcripts import (
    Effect,
    ReadChoice,
    ReadMove,
    ReadOption,
    ReadOutcome,
    Stretch,
)
from moves.keys import free_key

from .effects import Translator
from .holds import SPENDS
from .ranges import outcomes_for
from .runs import befalling, picked_lists, unpriced

Source = tuple[Stretch, str, Step | None]
"""Some words, the run that they belong to, and the step that they gave."""
_EDGE = re.compile(
    r"(?i),? (?P<words>with (?:adv(?:antage)?|(?P<dis>dis(?:advantage)?)))(?=[.,:]|$)"
)
_CLAUSE_END = re.compile(r"$|[.!;\n]|,? (?:and|but) ")


def gives_hold(read: ReadMove) -> bool:
    every = [*read.effects, *(each for outcome in read.outcomes for each in outcome.effects)]
    return any(each.kind == "hold" and each.amount > 0 for each in every)


def spends_of(read: ReadMove, like: Move) -> tuple[ReadOption, ...]:
    return read.spends if gives_hold(read) or SPENDS in like.lists else ()


class Builder:
    """Lists and options take their keys from `like`, so that a reworded one is still the same.

    New keys keep clear of those in `beside`.
    """

    def __init__(
        self, translator: Translator, read: ReadMove, flow: str, like: Move, beside: Move
    ) -> None:
        self.translator, self.game, self.read, self.flow = translator, translator.game, read, flow
        self.like, self.beside = like, beside
        self.gives_hold, self.spends = gives_hold(read), spends_of(read, like)
        self.picks_first = bool(read.choice and read.choice.at < read.roll_at)
        self.notes: list[str] = []
        self.lists: dict[str, tuple[rules.Option, ...]] = {}
        self.sources: list[Source] = []
        self.waiting: list[tuple[Stretch, str]] = []
        self._names: dict[tuple[ReadOption, ...], str] = {}

    def move(self) -> Move:
        read = self.read
        start = self._effects(read.effects, "start")
        if not read.rolls or self.picks_first:
            start += self._choose(read.choice, "start")
        move = Move(key=self.like.key, name=read.name, trigger=read.trigger, how_to=read.text)
        if read.rolls:
            dice, ranged = outcomes_for(self.game, read, self.notes)
            outcomes = [
                self._outcome(plain, source) if source else plain for plain, source in ranged
            ]
            if read.bonus:
                start.append(kinds.Bonus(kind="bonus", amount=read.bonus, text=read.name))
            start += [*self._edge(), self._roll()]
            move = move.but(dice=dice, outcomes=outcomes)
        if self.spends:
            self.lists[SPENDS] = self._options(self.spends, SPENDS)
        return move.but(start=start, lists=self.lists)

    def _edge(self) -> list[Step]:
        if not (edge := _EDGE.match(self.flow, self.read.roll_at[1])):
            return []
        step = kinds.Bonus(
            kind="bonus", effect="dis" if edge["dis"] else "adv", text=self.read.name
        )
        self.sources.append((edge.span("words"), "start", step))
        return [step]

    def _roll(self) -> kinds.Roll:
        read, known, roll = self.read, self.translator.known, kinds.Roll(kind="roll")
        if read.rolls == "nothing":
            return roll
        if read.rolls in ("conditions", "number"):
            return roll.but(rating=read.rolls)
        if read.stat:
            if stat := known.stat(read.stat):
                return roll.but(stat=stat.key)
            if track := known.track(read.stat):
                return roll.but(rating="track", track=track.key)
            if tie := known.tie(read.stat):
                return roll.but(rating="tie", tie=tie.key)
            self.translator.lacks(read.stat, "stats")
        return roll.but(rating="chosen" if self.game.stats else "number")

    def _outcome(self, plain: rules.Outcome, source: ReadOutcome) -> rules.Outcome:
        run = plain.key
        steps = self._effects(source.effects, run) + self._choose(source.choice, run)
        steps += self._choose(source.second, run)
        return plain.but(text=self._said(source), steps=steps)

    def _said(self, source: ReadOutcome) -> str:
        """A bare "Pick 2" and a list for later are left off the card, which shows them itself."""
        text = source.text
        if self.spends:
            text = re.split(r"(?i)(?<=[.!])\s[^.!]*\bspend\b|\n- ", text)[0]
        if source.choice:
            for option in source.choice.every_option:
                text = text.replace(f"\n- {option.text}", "")
            cue = re.escape(self.flow[slice(*source.choice.at)])
            text = re.sub(
                rf"(?i)(?:^|(?<=[.!?…”\"]\s))(?:also |you )*{cue}(?:\.\.\.|[.:…]|$) ?", "", text
            )
        return " ".join(re.sub(r":(?=\n|$)", ".", text).split()) if source.choice else text

    def _effects(self, effects: Sequence[Effect], run: str) -> list[Step]:
        steps: list[Step] = []
        for effect in effects:
            if self._is_for_later(effect, effects, run):
                continue
            is_price = self.flow.startswith(" to ", effect.at[1])
            plains = self._translated(effect if is_price else unpriced(effect, run))
            if not plains and effect.name.casefold() in self.translator.missing:
                self.waiting.append((effect.at, run))
            for plain in plains:
                step = plain if is_price else befalling(plain, run)
                own = self._beyond_the_usual(step) if run == "miss" and not effect.extra else step
                self.sources.append((effect.at, run, own))
                steps += [own] if own else []
        return steps

    def _translated(self, effect: Effect) -> list[Step]:
        return self.translator.steps(effect)

    def _is_for_later(self, effect: Effect, beside: Sequence[Effect], run: str) -> bool:
        """A move that gives hold often goes on to say how it is spent."""
        if effect.kind != "hold" or not effect.price or not (self.gives_hold or self.spends):
            return False
        if run == "start" or run.startswith(f"{SPENDS}/"):
            return True
        is_given = any(each.kind == "hold" and each.amount > 0 for each in beside)
        return is_given or not _CLAUSE_END.match(self.flow, effect.at[1])

    def _beyond_the_usual(self, step: Step) -> Step | None:
        """Books restate what every miss marks, and don't mean it twice."""
        usual = kinds.ChangeTrack(kind="track", track=self.game.miss_track or "-")
        applies = all(each.usual_miss for each in self.beside.outcomes if each.key == "miss")
        if not applies or not isinstance(step, kinds.ChangeTrack) or step.amount < 1:
            return step
        if step.but(amount=1) != usual:
            return step
        return step.but(amount=step.amount - 1) if step.amount > 1 else None

    def _choose(self, choice: ReadChoice | None, run: str) -> list[Step]:
        if choice is None or not choice.options:
            return []
        if choice.options not in self._names:
            name = self._names[choice.options] = self._list_name(choice.options, run)
            # The name is taken first, since an option may have a list of its own.
            self.lists[name] = ()
            self.lists[name] = self._options(choice.options, name)
        most = max(choice.most, 1)
        step = kinds.Choose(
            kind="choose",
            who="gm" if choice.who == "gm" else "self",
            options=self._names[choice.options],
            least=min(choice.least, most),
            most=most,
            text=choice.heading,
        )
        self.sources.append((choice.at, run, step))
        return [step]

    def _list_name(self, options: Sequence[ReadOption], run: str) -> str:
        labels = {_label(option.text) for option in options}
        steps = dict(self.like.runs()).get(run, ())
        here = {step.options for step in steps if isinstance(step, kinds.Choose)}

        def likeness(name: str) -> tuple[int, bool]:
            return sum(_label(each.label) in labels for each in self.like.lists[name]), name in here

        free = sorted(picked_lists(self.like) & self.like.lists.keys() - self.lists.keys())
        best = max(free, key=likeness, default="")
        taken = {*self.lists, *self.like.lists, *self.beside.lists}
        return best if best and any(likeness(best)) else free_key("options", taken)

    def _options(self, options: Sequence[ReadOption], name: str) -> tuple[rules.Option, ...]:
        labels = [_label(option.text) for option in options]
        earlier = self.like.lists.get(name, ())
        keys = _kept_keys(labels, earlier) if earlier else {}
        taken = {each.key for each in (*earlier, *self.beside.lists.get(name, ()))}
        made = []
        for place, (option, label) in enumerate(zip(options, labels, strict=True)):
            key = keys.get(place) or free_key(" ".join(label.split()[:4]), taken, "option")
            taken.add(key)
            steps = self._option_steps(option, rules.option_run(name, key))
            made.append(rules.Option(key=key, label=label, steps=steps))
        return tuple(made)

    def _option_steps(self, option: ReadOption, run: str) -> list[Step]:
        return self._effects(option.effects, run)


def _label(text: str) -> str:
    return capfirst(re.sub(r"(?<!\.)[.;,]$", "", text.strip()))


def _kept_keys(labels: Sequence[str], earlier: Sequence[rules.Option]) -> dict[int, str]:
    """By place. An option is known by its words, or by words much like them, or by its place."""
    keys: dict[int, str] = {}
    for cutoff in (1, 0.6):
        for place, label in enumerate(labels):
            free = {_label(o.label): o.key for o in earlier[::-1] if o.key not in keys.values()}
            if place not in keys and (close := get_close_matches(label, free, 1, cutoff)):
                keys[place] = free[close[0]]
    if len(labels) == len(earlier):
        left = (option.key for option in earlier if option.key not in set(keys.values()))
        keys |= dict(zip((p for p in range(len(labels)) if p not in keys), left, strict=True))
    return keys
