"""The moment before the dice: the roller sees the odds, others chip in, and nothing is yet paid."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from ..base import Key, RefusalError
from ..dice import is_pool
from ..queries import Choice, Menu, Situation, Teller, Walk, Ways, in_form, needs, price
from ..rules import (
    LIST_NAME,
    FormPart,
    Game,
    Move,
    Option,
    Param,
    Problems,
    Step,
    dice_of,
    find,
    label_of,
    option_run,
)
from ..rules.parameters import MOVE
from ..state import (
    GM,
    Act,
    Actor,
    Answer,
    Factor,
    Prompt,
    Task,
    effect_label,
)
from ..turns import Turn, give_back_use, tasks
from ..wording import _, about, listed, sentences, signed
from . import stakes
from .chipping_in import (
    BARGAIN,
    MOST_BARGAINS,
    PROFFERS,
    RESTAKE,
    Bargain,
    ChipIn,
    Proffers,
    close_invitations,
)
from .choosing import Choose, option_obstacle
from .injuries import WAIVED, Hindrance, hindrances
from .stakes import shift_stakes, stat_is_named
from .words import Remind

ROLL, BACK_OUT = "roll", "back-out"
WAIVE = "waive:"
"""Begins the pick that says that an injury doesn't bear on this roll."""
BARGAINS = (BARGAIN, *(f"{BARGAIN}-{n}" for n in range(2, MOST_BARGAINS + 1)))
_NOT_WITH = Param(_("a bargain can't be taken with"), names="options", folded=True)
_DESPITE = Param(
    _("the option that lets them act in spite of injury"), names="options", folded=True
)


def _one_more(situation: Situation, act: Act) -> str:
    return effect_label("bonus", 1, pool=is_pool(dice_of(situation.game, situation.move(act))))


def _hindrances(situation: Situation, act: Act) -> list[Hindrance]:
    return list(hindrances(situation.game, situation.sheet_of(act), act.move, WAIVED[act]))


def _lifted(situation: Situation, act: Act, hindrance: Hindrance) -> str:
    pool = is_pool(dice_of(situation.game, situation.move(act)))
    dice = effect_label("bonus", -hindrance.amount, pool=pool) if hindrance.amount else ""
    effect = _("%(by)s effect") % {"by": signed(-hindrance.effect)} if hindrance.effect else ""
    return listed([dice, effect])


def _late_hooks(situation: Situation, act: Act) -> list[Move]:
    """An act that another opened had no form on which to tick them."""
    hooks = [] if act.parent is None else needs.hooks_for(situation, situation.move(act), act.actor)
    return [each for each in hooks if not (each.early or each.hook_stat or each.key in act.hooks)]


class Weigh(Step):
    """Before the dice, the roller sees the odds and ticks any of a list's options, or backs out.

    Meanwhile a teammate may assist, and anyone may offer a bargain. Each adds 1 to the roll.
    """

    kind: Literal["weigh"]
    options: Annotated[Key, Choose.parameters()["options"], LIST_NAME]
    move: Annotated[str, MOVE] = ""
    """What one teammate makes to assist, which says its price. With none, nobody can."""
    bargains: Annotated[bool, Param(_("anyone may offer a bargain"))] = False
    not_with: Annotated[str, _NOT_WITH] = ""
    despite: Annotated[str, _DESPITE] = ""
    """It is offered only to someone whose injury needs help, and who has none."""

    title = _("Weigh the roll first")
    steers = True
    can_overrule = False
    form_part: ClassVar[FormPart] = "end"
    picks = (ROLL, BACK_OUT, RESTAKE, *BARGAINS)

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if task.answer is None:
            if stat_is_named(turn, task):
                turn.ask("pick", act.actor, _("Before you roll"), task)
                chip_in = ChipIn(kind="chip_in", move=self.move, bargains=self.bargains)
                for who in self._bystanders(turn, act):
                    chip_in.invite(turn, task.act, who)
            return
        close_invitations(turn, task.act)
        if BACK_OUT in task.answer.picks:
            _back_out(turn, task)
        else:
            self._go_ahead(turn, task, task.answer.picks)
        PROFFERS[act] = Proffers()

    def _bystanders(self, situation: Situation, act: Act) -> Iterator[Actor]:
        yield GM
        acts = situation.play.acts
        rolling = {each.actor for each in acts if each.part_of == act.part_of is not None}
        if not situation.play.secret_with:
            yield from (pc.id for pc in situation.world.pcs if pc.id not in {act.actor, *rolling})

    def _options(self, situation: Situation, act: Act) -> list[Option]:
        every = (situation.move(act), *situation.hooks(act))
        options = {o.key: o for each in every for o in each.lists.get(self.options, ())}
        if not self._stopped_by(situation, act):
            options.pop(self.despite.rpartition("/")[2], None)
        offered = (option for option in options.values() if in_form(option.when, act))
        return [
            option
            for option in offered
            if not any(step.conceals(situation, act, act.actor) for step in option.steps)
        ]

    def _stopped_by(self, situation: Situation, act: Act) -> list[Hindrance]:
        found = [] if PROFFERS[act].helper else _hindrances(situation, act)
        return [each for each in found if each.needs_help]

    def _go_ahead(self, turn: Turn, task: Task, picks: tuple[str, ...]) -> None:
        act, index, due = turn.act(task), task.act or 0, list[Task]()
        if act.part_of is not None:
            # The card then tells of a group in the order that it rolled, and names each once.
            act.after_lines = len(turn.play.lines)
        for option in (each for each in self._options(turn, act) if each.key in picks):
            act.picked += (option.key,)
            act.picked_in += (option_run(self.options, option.key),)
            due += tasks(option.steps, index, act.actor)
        for hook in (each for each in _late_hooks(turn, act) if each.key in picks):
            act.hooks += (hook.key,)
            turn.use_up(hook, index)
        for each in (found for found in _hindrances(turn, act) if WAIVE + found.key in picks):
            WAIVED[act] += (each.key,)
            turn.quote(task, act.actor, _("No hindrance here: %s") % each.label, "")
        for key, bargain in zip(BARGAINS, PROFFERS[act].bargains, strict=False):
            if key in picks:
                _strike_bargain(turn, task, bargain)
        if proxy := turn.proxy_for(act.actor):
            turn.say(index, _("Rolled for %s") % act.actor_name, by=proxy)
        commit = Task(step=Commit(kind="commit"), act=index, subject=act.actor)
        turn.do_next([*self._assistance(turn, index), *due, commit])

    def _assistance(self, turn: Turn, index: int) -> list[Task]:
        act = turn.play.acts[index]
        if not (helper := PROFFERS[act].helper):
            return []
        move = turn.game.moves_by_key[self.move]
        if not turn.is_pc(helper) or needs.hindrance(turn, move, helper):
            turn.say(index, _("%s can no longer assist") % turn.name(helper))
            return []
        due = turn.begin(move, helper, None)
        helping = turn.play.acts[-1]
        helping.helps, helping.place, helping.words = index, 1, PROFFERS[act].help_words
        turn.use_up(move, len(turn.play.acts) - 1)
        act.factors += (Factor(source=helping.actor_name, effect="bonus", amount=1),)
        return due

    def menu(self, situation: Situation, task: Task) -> Menu:
        act = situation.act(task)
        choices = [
            Choice(
                key=option.key,
                label=option.label,
                price=option.price or price(situation, option.steps, act),
                disabled=option_obstacle(situation, option, act, act.actor),
                group=BARGAIN if option.key == self.not_with.rpartition("/")[2] else "",
            )
            for option in self._options(situation, act)
        ]
        choices += (
            Choice(key=key, label=_offer_of(each), price=_one_more(situation, act), group=BARGAIN)
            for key, each in zip(BARGAINS, PROFFERS[act].bargains, strict=False)
        )
        choices += (
            Choice(key=hook.key, label=hook.name, price=price(situation, hook.start, act))
            for hook in _late_hooks(situation, act)
        )
        choices += (
            Choice(
                key=WAIVE + each.key,
                label=_("No hindrance here: %s") % each.label,
                price=_lifted(situation, act, each),
            )
            for each in _hindrances(situation, act)
        )
        ends = {ROLL: _("Roll"), BACK_OUT: _("Back out")}
        choices += (Choice(key=key, label=label, group="end") for key, label in ends.items())
        return Menu.of(choices, least=0, most=len(choices))

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        act = turn.act(task)
        despite = find(self._options(turn, act), self.despite.rpartition("/")[2])
        if BACK_OUT in given.picks or (despite and despite.key in given.picks):
            return
        stopping = self._stopped_by(turn, act)
        left = listed(each.label for each in stopping if WAIVE + each.key not in given.picks)
        if left and despite:
            wording = _("With “%(injury)s”, this needs help, or “%(option)s”.")
            raise RefusalError(wording % {"injury": left, "option": despite.label})
        if left:
            raise RefusalError(_("With “%s”, this needs help.") % left)

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        act = situation.act(prompt.task)
        waivers = (WAIVE + each.key for each in _hindrances(situation, act))
        options = self._options(situation, act) if PROFFERS[act].bargains else ()
        rival = find(options, self.not_with.rpartition("/")[2])
        return {
            "layout": "weigh",
            "wordy": (*BARGAINS, *waivers),
            "either_or": rival and _("A bargain can't go with “%s”.") % rival.label,
            "has_prospect": True,
        }

    def offers(self, move: Move) -> dict[str, list[Option]]:
        return {self.options: list(move.lists.get(self.options, ()))}

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s sees the odds, and may tick any of the list “%(list)s”, or back out.")
        assist = label_of(teller.game.moves, self.move)
        return sentences(
            teller.does("actor", wording, list=self.options),
            assist and _("One teammate may add 1, by making %s.") % assist,
            self.bargains and _("Anyone may offer a bargain, which adds 1."),
            self.not_with and _("A bargain can't go with “%s”.") % teller.option(self.not_with),
            self.despite and _("“%s” lets them act when injured.") % teller.option(self.despite),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if not move.roll:
            yield "", _("No roll comes after this, so there is nothing to weigh.")
        for option in move.lists.get(self.options, ()):
            if option.key in self.picks:
                yield "options", _("“%s” is taken. Give that option another key.") % option.key

    def opens(self, game: Game) -> Iterator[str]:
        yield self.move

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if True in ways:
            walk.fault(_("A roll is weighed before the dice."))
        for option in walk.move.lists.get(self.options, ()):
            if any(step.steers for step in option.steps):
                walk.fault(_("“%s” can't steer the move.") % option_run(self.options, option.key))
        return ways


def _offer_of(bargain: Bargain) -> str:
    return about(_("Bargain from %s") % bargain.by, bargain.words or _("as they said"))


def _strike_bargain(turn: Turn, task: Task, bargain: Bargain) -> None:
    act = turn.act(task)
    act.factors += (Factor(source=_("Bargain"), effect="bonus", amount=1),)
    turn.say(task.act, _("Takes a bargain from %s") % bargain.by, words=bargain.words)
    owed = about(_("Bargain"), bargain.words) if bargain.words else _offer_of(bargain)
    turn.fork(tasks([Remind(kind="remind", text=owed)], task.act, act.actor))


def _back_out(turn: Turn, task: Task) -> None:
    """What waits on this act, such as the rest of its group, goes on."""
    act = turn.act(task)
    turn.do_next([each for each in turn.suspend() if each.act != task.act])
    turn.say(task.act, _("%s backs out") % act.actor_name, by=turn.proxy_for(act.actor))
    give_back_use(turn, task.act)
    act.void = act.part_of is not None


class Commit(Step):
    """The last of what shifts the stakes, and then whatever the position brings."""

    kind: Literal["commit"]

    def run(self, turn: Turn, task: Task) -> None:
        act, index = turn.act(task), task.act or 0
        if act.hooks and not act.hooks_ran:
            act.hooks_ran = True
            due = (step for hook in turn.hooks(act) if not hook.early for step in hook.start)
            turn.do_next([*tasks(due, index, act.actor), task])
            return
        setting, position = stakes.setting_of(turn.move(act)), stakes.level(turn, index, "position")
        if setting and position:
            for each in _hindrances(turn, act):
                shift_stakes(turn, index, "effect", each.effect, each.label)
            setting.note_levels(turn, index)
            turn.do_next(tasks(position.steps, index, act.actor))
