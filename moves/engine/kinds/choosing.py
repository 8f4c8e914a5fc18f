"""A pick from one of the move's lists."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from .. import rules
from ..base import Key, RefusalError
from ..queries import Choice, Menu, Situation, Teller, Walk, Ways, beside, in_form, obstacle, price
from ..rules import READABLE, FormPart, Game, Move, Option, Param, Problems, Step, find, parameters
from ..state import Act, Actor, Answer, Task
from ..turns import Turn, serials, tasks
from ..wording import _, about, sentences

MOST_DEPTH = 20
_ONLY = Param(_("only these options"), hint=_("With none chosen, all are offered."), folded=True)
_UNASKED = Param(_("the first option that fits happens by itself"), folded=True)


class Choose(Step):
    """Someone picks from one of the move's lists, and the picked options' steps run."""

    kind: Literal["choose"]
    who: parameters.Asked = "self"
    options: Annotated[Key, Param(_("from the list"), names="lists")]
    least: Annotated[int, Param(_("at least"))] = Field(1, ge=0)
    most: Annotated[int, Param(_("at most"))] = Field(1, ge=1)
    text: parameters.Wording = ""
    """The heading."""
    only: Annotated[tuple[str, ...], _ONLY] = ()
    """A part of the list. Empty means all of it."""
    words: Annotated[str, Param(_("a blank for the player to fill in")), READABLE] = ""
    """The words are optional."""
    optional: parameters.Skippable = False
    """It holds nothing up, and may be ignored."""
    propose: parameters.Proposable = False
    up_to_number: Annotated[bool, Param(_("at most the GM's number"))] = False
    """In place of `most`."""
    together: Annotated[bool, Param(_("asked together with the next choice"), folded=True)] = False
    unasked: Annotated[bool, _UNASKED] = False
    """Nobody picks: the first option that nothing bars is carried out, and its label isn't told."""

    title = _("Pick from a list")
    steers = True
    can_whisper: ClassVar[bool] = True

    def own_options(self, move: Move) -> list[Option]:
        every = move.lists.get(self.options, ())
        return [option for option in every if not self.only or option.key in self.only]

    def options_in(self, situation: Situation, act: Act) -> list[Option]:
        options = {option.key: option for option in self.own_options(situation.move(act))}
        for hook in situation.hooks(act):
            options |= {option.key: option for option in hook.lists.get(self.options, ())}
        return [
            option
            for option in options.values()
            if in_form(option.when, act)
            and not any(step.conceals(situation, act, act.actor) for step in option.steps)
        ]

    def run(self, turn: Turn, task: Task) -> None:
        who, act, answer = turn.speaker(self.who, task), turn.act(task), task.answer
        if self.unasked:
            if first := self._first_free(turn, task):
                turn.do_next(tasks(self._picked(act, first), task.act, task.subject))
            return
        if answer is None:
            if (self.who == "gm" or task.subject) and self._first_free(turn, task):
                later = turn.suspend() if self.together else ()
                turn.ask("pick", who, self.text, task, holds=not self.optional)
                turn.do_next(later)
            return
        due: list[Task] = []
        words = answer.words
        for option in (each for each in self.options_in(turn, act) if each.key in answer.picks):
            quote = answer.blanks.get(option.key, "") if option.blank else ""
            said, words = " ".join(filter(None, (quote, words))), ""
            text = option.label if who == act.actor else about(turn.name(who), option.label)
            if said and answer.whisper:
                turn.quote(task, who, text, "")
                text, quote = turn.name(who), ""
            turn.quote(task, who, text, said)
            due += tasks(self._picked(act, option), task.act, task.subject, quote)
        turn.do_next(due)

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        """Each of several picks may be within their means, and not all of them together."""
        # The fewest allowed are never refused, or there might be no answer left.
        if not given.all_or_none or len(given.picks) <= max(self.least, 1):
            return
        play = turn.play.working_copy()
        trial = Turn(turn.game, play, turn.world, turn.hand, lambda _sides: 1, serials(""))
        act = trial.act(task)
        for option in (each for each in self.options_in(turn, act) if each.key in given.picks):
            if reason := option_obstacle(trial, option, act, task.subject):
                wording = _("“%(option)s” can't be picked with the rest: %(reason)s.")
                raise RefusalError(wording % {"option": option.label, "reason": reason})
            _pay(trial, tasks(self._picked(act, option), task.act, task.subject))

    def _first_free(self, situation: Situation, task: Task) -> Option | None:
        act = situation.act(task)
        every = self.options_in(situation, act)
        return next(
            (o for o in every if not option_obstacle(situation, o, act, task.subject)), None
        )

    def _picked(self, act: Act, option: Option) -> rules.Run:
        act.picked += (option.key,)
        act.picked_in += (rules.option_run(self.options, option.key),)
        act.stat = option.stat or act.stat
        return option.steps

    def menu(self, situation: Situation, task: Task) -> Menu:
        act = situation.act(task)
        choices = (
            Choice(
                key=option.key,
                label=option.label,
                price=beside(option.label, price(situation, option.steps, act, option.price)),
                disabled=option_obstacle(situation, option, act, task.subject),
                blank=option.blank,
            )
            for option in self.options_in(situation, act)
        )
        most = max(act.number or 0, self.least, 1) if self.up_to_number else self.most
        extra = sum(hook.extra_pick == self.options for hook in situation.hooks(act))
        return Menu.of(choices, self.least, most + extra)

    def has_a_choice(self, situation: Situation, task: Task) -> bool:
        return self._first_free(situation, task) is not None

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        options = [] if self.optional else self.options_in(situation, act)
        reasons = [option_obstacle(situation, option, act, subject) for option in options]
        return next(filter(None, reasons), "") if reasons.count("") < self.least else ""

    def proposal(self, situation: Situation, act: Act, typed: str) -> str:
        return typed if self.propose and find(self.options_in(situation, act), typed) else ""

    def describe(self, teller: Teller) -> str:
        most = _("the GM's number") if self.up_to_number else str(self.most)
        span = _("%(least)d to %(most)s") % {"least": self.least, "most": most}
        count = most if most == str(self.least) else span
        wording = _("%(who)s picks %(n)s from the list “%(list)s”.")
        if self.optional:
            wording = _("%(who)s may pick %(n)s from the list “%(list)s”.")
        if self.unasked:
            wording = _("%(who)s takes the first option that fits from the list “%(list)s”.")
        only = "; ".join(option.label for option in self.own_options(teller.move))
        return sentences(
            teller.does(self.who, wording, n=count, list=self.options),
            teller.prompt(self.text),
            self.only and _("Only these are offered: %s.") % only,
            self.words and _("They may add words for “%s”.") % self.words,
            self.propose and _("The player may propose an answer."),
            self.together and _("What comes next doesn't wait for it."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if self.least > self.most:
            message = _("“At least” is more than “at most”: %(least)d is more than %(most)d.")
            yield "least", message % {"least": self.least, "most": self.most}
        for key in self.only if self.options in move.lists else ():
            if not find(move.lists[self.options], key):
                yield "only", _("The list has no option “%s”.") % key

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        options = (each for each in self.own_options(walk.move) if each.when in walk.holds)
        runs = [rules.option_run(self.options, option.key) for option in options]
        if problem := self._problem(walk, runs):
            walk.fault(problem, "options")
            return ways
        after = set[bool]()
        for run in runs:
            after |= walk.along(run, ways | after if self.most > 1 or self.up_to_number else ways)
        # The next character picks after whatever the last one set off.
        for run in runs if self.who in ("everyone", "others") else ():
            after |= walk.along(run, set(after))
        return after | ways if self.optional or not self.least or not runs else after

    def _problem(self, walk: Walk, runs: list[str]) -> str:
        if self.options in walk.move.lists and self.least > len(runs):
            message = _("Nobody can pick %(least)d from a list that offers %(count)d.")
            return message % {"least": self.least, "count": len(runs)}
        if any(run in walk.trail for run in runs):
            return _("An option of “%s” leads back to its own list, in a loop.") % self.options
        if len(walk.trail) > MOST_DEPTH:
            return _("Choices can be nested %d deep at most.") % MOST_DEPTH
        return ""

    @property
    def inner_pick(self) -> "Choose":
        return self

    @property
    def form_part(self) -> FormPart:
        if self.unasked:
            return ""
        if self.who == "gm":
            return "ruling"
        return "choice" if self.who in ("self", "actor") and not self.optional else ""


def _pay(trial: Turn, due: Iterable[Task]) -> None:
    """Carry out the steps that cost or give something, to one person who is known by now."""
    for task in due:
        step, act = task.step, trial.act(task)
        if step.steers or not (trial.applies(step, act) and step.cost(trial, act)):
            continue
        who, track = vars(step).get("who", "self"), vars(step).get("track", "")
        if who != "gm" and len(people := trial.people(who, act, task.subject, track)) == 1:
            with suppress(RefusalError):
                step.run(trial, task.but(subject=people[0]))


def option_obstacle(situation: Situation, option: Option, act: Act, subject: Actor) -> str:
    sheet = situation.world.sheets.get(subject)
    needed = find(situation.game.fields, option.needs_field)
    if sheet and needed and not (sheet.entries.get(needed.key) or sheet.text(needed)):
        return about(needed.label, needed.hint if needed.choices else _("none"))
    return obstacle(situation, option.steps, act, subject)
