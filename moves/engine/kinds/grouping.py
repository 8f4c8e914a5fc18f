"""Several characters roll, and the best result stands for them all."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ..base import Key
from ..queries import Choice, Menu, Situation, Teller, needs, steps_after_form
from ..rules import QUALITIES, READABLE, Game, Move, Problems, find, label_of, parameters
from ..rules.steps import Step
from ..state import UNNAMED, Act, Actor, Extra, Rolled, Task
from ..turns import Turn, ledger, tasks
from ..wording import _, about, sentences, signed
from . import stakes
from .rolling import Roll, settle
from .stakes import SCALES, STAKES, shift_stakes, stat_is_named
from .words import Remind

POOLS_DICE = Extra(Act, "pools_dice", bool, False)
_EXTRAS = parameters.Param(_("followers with no sheet are called"), folded=True)


class GroupRoll(Roll):
    """The leader says who else rolls. Each makes `move`, and the best dice become this move's own.

    Their rolls share this move's stat, position and effect, and have no outcome of their own.
    """

    kind: Literal["group_roll"]  # type: ignore[assignment]
    move: Annotated[Key, parameters.MOVE]
    toll: Annotated[str, parameters.Param(_("each miss costs the leader"), names="tracks")] = ""
    """It goes up by one."""
    extras: Annotated[str, _EXTRAS, READABLE] = ""
    """With this, they can join too, and the leader says how many dice they have."""

    title = _("Roll as a group")
    can_overrule = False

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if not stat_is_named(turn, task):
            return
        if act.hooks and not act.hooks_ran:
            act.hooks_ran, each_makes = True, turn.game.moves_by_key[self.move]
            own = (hook for hook in turn.hooks(act) if not (hook.early or hook.joins(each_makes)))
            due = (step for hook in own for step in hook.start)
            turn.do_next([*tasks(due, task.act, act.actor), task])
        elif task.answer is None and not self._company(turn, act).is_empty:
            turn.ask("pick", act.actor, _("Who rolls with you?"), task)
        else:
            gather = Gather(kind="gather", then=turn.suspend())
            for who in (act.actor, *(task.answer.picks if task.answer else ())):
                join = self._muster if who == UNNAMED else self._join
                steps = [*join(turn, task.act or 0, Actor(who)), self._straggle]
                theirs = tasks(steps, len(turn.play.acts) - 1, turn.play.acts[-1].actor)
                turn.fork([*theirs, Task(step=gather, act=task.act, subject=act.actor)])

    @property
    def _straggle(self) -> "Straggle":
        return Straggle(kind="straggle", track=self.toll)

    def _muster(self, turn: Turn, index: int, who: Actor) -> list[Step]:
        """The leader throws for them, with none of the leader's own bonuses."""
        group, move = turn.play.acts[index], turn.game.moves_by_key[self.move]
        start = [Muster(kind="muster"), Roll(kind="roll", rating="number", flat=True)]
        bare = Move(key=move.key, name=move.name, dice=move.dice, start=start[1:])
        act = Act(move=move.key, actor=group.actor, actor_name=self.extras, parent=index)
        act.rule, act.part_of = bare.but(outcomes=move.outcomes), index
        act.real_dice, act.after_lines = group.real_dice, len(turn.play.lines)
        turn.play.acts.append(act)
        return start

    def _join(self, turn: Turn, index: int, who: Actor) -> list[Step]:
        group, move = turn.play.acts[index], turn.game.moves_by_key[self.move]
        act = needs.blank_act(turn, move, who)
        act.parent = act.part_of = index
        act.stat, act.typed = turn.stat_rolled(self, group), group.typed
        act.factors, act.real_dice = group.factors, group.real_dice
        if (staked := STAKES[group]) and stakes.setting_of(move):
            levels = {scale: stakes.level(turn, index, scale) for scale in SCALES}
            STAKES[act] = staked.but(**{s: each.key for s, each in levels.items() if each})
        if act.actor == group.actor:
            ticked = (hook for hook in turn.hooks(group) if hook.joins(move) and not hook.always)
            act.use, act.hooks = group.use, tuple(hook.key for hook in ticked)
        turn.add_act(act)
        return [*turn.early_steps(act), *steps_after_form(move, act, has_words=True)]

    def _company(self, situation: Situation, act: Act) -> Menu:
        """Nobody else knows of a secret play."""
        move = situation.game.moves_by_key[self.move]
        others = () if situation.play.secret_with else situation.world.pcs
        choices = [
            Choice(key=pc.id, label=pc.name, disabled=needs.unmet_need(situation, move, pc.id))
            for pc in others
            if pc.id != act.actor
        ]
        choices += [Choice(key=UNNAMED, label=self.extras)] if self.extras else []
        return Menu.of(choices, least=0, most=len(choices))

    def menu(self, situation: Situation, task: Task) -> Menu:
        act = situation.act(task)
        if self.rating == "chosen" and not situation.rating(self, act):
            return super().menu(situation, task)
        return self._company(situation, act)

    def describe(self, teller: Teller) -> str:
        move, toll = label_of(teller.game.moves, self.move), label_of(teller.game.tracks, self.toll)
        wording = _("%(who)s says who rolls. Each makes %(move)s, and the best result counts.")
        values = {"by": signed(1), "track": toll}
        return sentences(
            teller.does("actor", wording, move=move),
            super().describe(teller),
            toll and _("Each miss gives the leader %(by)s %(track)s.") % values,
            self.extras and _("Followers can join in, as “%s”.") % self.extras,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if (each_makes := find(game.moves, self.move)) is None:
            return
        if not each_makes.roll or _shape(each_makes) != _shape(move):
            message = _("%s must roll, with the same outcomes, positions and effects as this move.")
            yield "move", message % each_makes.name

    def opens(self, game: Game) -> Iterator[str]:
        yield self.move


def _shape(move: Move) -> object:
    setting = stakes.setting_of(move)
    levels = setting and [[o.key for o in setting.ladder(move, scale)] for scale in SCALES]
    return {outcome.key for outcome in move.outcomes}, levels


class Muster(Step):
    kind: Literal["muster"]

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if task.answer:
            act.typed = task.answer.number
        else:
            turn.ask("number", act.actor, about(act.actor_name, _("what is their rating?")), task)


class PoolDice(Step):
    """In a group's roll, highest faces in different hands count together toward a critical."""

    kind: Literal["pool_dice"]

    title = _("A group's dice count together")

    def run(self, turn: Turn, task: Task) -> None:
        POOLS_DICE[turn.act(task)] = True

    def describe(self, teller: Teller) -> str:
        return _("Highest faces in different hands count together.")


class Straggle(Step):
    """It belongs to the member's own act, so an amendment of their roll puts it right."""

    kind: Literal["straggle"]
    track: str

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if self.track and act.roll and act.roll.quality == "miss":
            leader = turn.play.acts[act.part_of or 0].actor
            ledger.count(turn, task.act, leader, "tracks", self.track, 1)


class Gather(Step):
    """Follows each member's roll. After the last, the best becomes the group's."""

    kind: Literal["gather"]
    then: tuple[Task, ...] = ()

    def run(self, turn: Turn, task: Task) -> None:
        group, index = turn.act(task), task.act or 0
        acts = enumerate(turn.play.acts)
        members = {at: act.roll for at, act in acts if act.part_of == index and not act.void}
        rolls = {at: roll for at, roll in members.items() if roll and roll.kept}
        if not rolls or len(rolls) < len(members):
            return

        def merit(at: int) -> tuple[int, int]:
            staked = at if STAKES[turn.play.acts[at]] else index
            return -QUALITIES.index(rolls[at].quality), stakes.rung(turn, staked, "effect")

        best = max(rolls, key=merit)
        result = rolls[best]
        top_faces = sum(roll.reading.top_faces for roll in rolls.values()) * POOLS_DICE[group]
        for band in result.plan.bands:
            if 0 < band.top_faces <= top_faces and result.quality != band.key:
                result = result.but(ruled=band.key)
        if group.roll is None:
            self._adopt(turn, index, best, result)
        elif group.roll.quality != result.quality:
            text = _("The group's best result has changed. Amend the group's roll to match.")
            turn.fork(tasks([Remind(kind="remind", text=text)], index, group.actor))

    def _adopt(self, turn: Turn, index: int, best: int, roll: Rolled) -> None:
        group, name = turn.play.acts[index], turn.play.acts[best].actor_name
        turn.say(index, _("The best roll was made by %s") % name)
        for scale in SCALES if STAKES[turn.play.acts[best]] else ():
            lead = stakes.rung(turn, best, scale) - stakes.rung(turn, index, scale)
            shift_stakes(turn, index, scale, lead, name)
        if setting := stakes.setting_of(turn.move(group)):
            setting.note_levels(turn, index)
        group.roll = roll.but(kept=None, then=self.then)
        settle(turn, index)
