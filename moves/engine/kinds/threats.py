"""A consequence that waits for its player, who takes it, lessens it, or is covered by a friend.

The ways to meet one are data: any move with a `lessen` or a `take_over` step, and any thing that
blocks. What is left of a threat hangs on the act that met it, so amending that act reopens it.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from ..queries import Choice, Menu, Situation, Teller, needs, price
from ..rules import DueStep, Game, Move, Param, Step, find, parameters
from ..state import Act, Actor, Answer, Prompt, Task, Thing
from ..turns import Turn, holding, ledger, record_use, tasks
from ..wording import _, listed
from .choosing import Choose
from .packing import Declare, waits_its_turn
from .stakes import STAKES

ACCEPT = "accept"
WHOLLY = 0
"""As an amount of relief: nothing is left."""


class Lessen(Step):
    """Its move is offered against a consequence, once for each, and makes that smaller."""

    kind: Literal["lessen"]
    amount: parameters.Amount = Field(1, ge=0)
    """In levels or ticks. 0 avoids it altogether."""
    as_ruled: Annotated[bool, Param(_("as far as the GM rules, whatever the amount"))] = False

    title = _("Lessen a consequence")
    picks = (ACCEPT,)

    def relief(self, threat: "Threat") -> int:
        return threat.relief if self.as_ruled else self.amount

    def run(self, turn: Turn, task: Task) -> None:
        """With no threat to come, the consequence was only spoken, and so is what is left."""
        for place, due in enumerate(turn.todo):
            if isinstance(due.step, Threat):
                turn.todo[place] = due.but(step=due.step.less(self.relief(due.step)))
                return

    def describe(self, teller: Teller) -> str:
        if self.as_ruled:
            return _("A consequence is lessened as far as the %s rules.") % teller.game.gm_word
        if self.amount == WHOLLY:
            return _("A consequence is avoided.")
        return _("A consequence is lessened by %d.") % self.amount


class TakeOver(Step):
    """Its move is offered when a teammate faces a consequence, which its maker faces instead."""

    kind: Literal["take_over"]

    title = _("Face a teammate's consequence")
    picks = (ACCEPT,)

    def run(self, turn: Turn, task: Task) -> None:
        if name := turn.act(task).target_name:
            ledger.tell(turn, task.act, task.subject, _("faces it in place of %s") % name)

    def describe(self, teller: Teller) -> str:
        return teller.does("actor", _("%(who)s faces a consequence in a teammate's place."))


def moves_with(game: Game, kind: type[Step]) -> list[Move]:
    return [move for move in game.moves_using.get(kind, ()) if move.is_made]


def _stat_picks(move: Move) -> Iterator[tuple[Step, str, str]]:
    """Each choice at the move's start, with an option that stands for a stat, and that stat."""
    for step in move.start:
        for option in step.own_options(move) if isinstance(step, Choose) else ():
            if option.stat:
                yield step, option.key, option.stat


def resisting_stats(game: Game) -> list[str]:
    """Those among which the GM may choose."""
    moves = moves_with(game, Lessen)
    stats = [stat for move in moves for _step, _key, stat in _stat_picks(move)]
    if any(move.roll and move.roll.rating == "chosen" for move in moves):
        stats += [stat.key for stat in game.set_stats]
    return list(dict.fromkeys(stats))


class Threat(Step):
    """Asks its subject what they do about the `blow`, until nothing more can be done."""

    kind: Literal["threat"]
    id: str
    blow: DueStep
    """Any step with an `amount`, which lessening brings toward 0."""
    stat: str = ""
    relief: int = Field(1, ge=0)
    """These two are the GM's word: what it is resisted with, and how far that goes."""
    can_be_blocked: bool = True
    is_of_the_roll: bool = False
    """The blow alters the stakes of the roll that it answers, whoever has faced it since."""
    tried: tuple[str, ...] = ()
    is_averted: bool = False
    is_new: bool = True

    can_overrule = False

    def less(self, relief: int) -> "Threat":
        amount: int = getattr(self.blow, "amount", 1)
        if relief == WHOLLY or relief >= abs(amount):
            return self.but(is_averted=True)
        return self.but(
            blow=self.blow.but(amount=amount - relief if amount > 0 else amount + relief)
        )

    def label(self, situation: Situation, task: Task) -> str:
        return self.blow.threat_to(situation, situation.act(task), task.subject)

    def in_brief(self, situation: Situation, task: Task) -> str:
        """Without its name, which the prompt has given."""
        blow = self.blow.but(text="") if getattr(self.blow, "text", "") else self.blow
        return self.but(blow=blow).label(situation, task)

    def facing(self, situation: Situation, task: Task) -> str:
        values = {"name": situation.name(task.subject), "what": self.label(situation, task)}
        return _("%(name)s faces %(what)s") % values

    def _moves(self, situation: Situation, who: Actor) -> dict[str, Move]:
        untried = (m for m in moves_with(situation.game, Lessen) if m.key not in self.tried)
        theirs = needs.in_force(situation, untried, who)
        return {move.key: move for move in theirs if not needs.hindrance(situation, move, who)}

    def _shields(self, situation: Situation, who: Actor) -> dict[str, Thing]:
        sheet = situation.means(who).sheets.get(who) if self.can_be_blocked else None
        things = sheet.things if sheet else ()
        shields = (each for each in things if each.can_block)
        return {e.id: e for e in shields if not waits_its_turn(situation.game, things, e.key)}

    def _undeclared(self, situation: Situation, task: Task) -> dict[str, tuple[Step, Choice]]:
        """Things that block, which they could turn out to have brought."""
        game, moves = situation.game, moves_with(situation.game, Declare) * self.can_be_blocked
        sheet = situation.means(task.subject).sheets.get(task.subject)
        return {
            choice.key: (step, choice)
            for move in needs.in_force(situation, moves, task.subject)
            for step in move.start
            if isinstance(step, Declare) and move.use == "player" and len(move.start) == 1
            for choice in step.menu(situation, task).choices
            if game.part("items", choice.key).blocks and not choice.disabled
            if sheet and not waits_its_turn(game, sheet.things, choice.key)
        }

    def run(self, turn: Turn, task: Task) -> None:
        who = task.subject
        if task.answer:
            self.withdraw_offers(turn)
            self._meet(turn, task, task.answer)
        elif self.is_averted:
            ledger.tell(turn, task.act, who, _("avoids %s") % self.blow.cost(turn, turn.act(task)))
        else:
            is_covered = self.is_new and self._offer_cover(turn, task)
            if turn.is_pc(who) and (is_covered or self.menu(turn, task).choices[1:]):
                if self.is_new:
                    turn.say(task.act, self.facing(turn, task), tone="ruling")
                turn.ask("pick", who, self.facing(turn, task), task)
            else:
                self._land(turn, task)

    def _land(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        while self.is_of_the_roll and not STAKES[act] and act.parent is not None:
            task = task.but(act=act.parent)
            act = turn.act(task)
        turn.do_next(tasks([self.blow], task.act, task.subject))

    def _meet(self, turn: Turn, task: Task, answer: Answer) -> None:
        who, key, rest = task.subject, answer.picks[0], self.but(is_new=False)
        if undeclared := self._undeclared(turn, task).get(key):
            undeclared[0].run(turn, task)
            key = getattr(find(turn.world.sheets[who].things, key), "id", key)
        if shield := turn.world.sheets[who].thing(key):
            holding.use(turn, task.act, who, shield)
            turn.do_next(tasks([rest.less(1)], task.act, who))
        elif move := self._moves(turn, who).get(key):
            act = self._act(turn, move, who, answer.use).but(parent=task.act)
            act.real_dice = answer.real_dice or (turn.act(task).real_dice and turn.world.real_dice)
            rest.but(tried=(*self.tried, key)).follow(turn, act)
        else:
            self._land(turn, task)

    def follow(self, turn: Turn, act: Act) -> None:
        """Make the act's move, and then have its maker face whatever is left."""
        move, index = turn.move(act), turn.add_act(act)
        record_use(turn, index)
        picks = _stat_picks(move)
        ruled = {id(step): Answer(picks=(key,)) for step, key, stat in picks if stat == self.stat}
        due = tasks([*turn.early_steps(act), *move.start, self], index, act.actor)
        turn.do_next([each.but(answer=ruled.get(id(each.step))) for each in due])

    def _act(self, situation: Situation, move: Move, who: Actor, ticked: tuple[str, ...]) -> Act:
        return needs.blank_act(situation, move, who).but(
            stat=self.stat,
            use=[key for key in situation.opt_ins(who, move.key) if key in ticked],
            hooks=[h.key for h in needs.hooks_for(situation, move, who) if h.key in ticked],
        )

    def _offer_cover(self, turn: Turn, task: Task) -> bool:
        """Whether anyone could take it up."""
        friends = () if turn.play.secret_with else turn.world.pcs
        offer = Cover(kind="cover", threat=self.id)
        able = [pc.id for pc in friends if pc.id != task.subject and offer.moves(turn, pc.id)]
        for friend in able:
            offered = Task(step=offer, act=task.act, subject=friend)
            turn.ask("pick", friend, self.facing(turn, task), offered, holds=False)
        return bool(able)

    def withdraw_offers(self, turn: Turn) -> None:
        offer = Cover(kind="cover", threat=self.id)
        turn.play.drop_prompts(lambda prompt: prompt.task.step == offer)

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        turn.check_real_dice(given.real_dice)

    def _leaves(self, situation: Situation, task: Task, relief: int) -> str:
        if (rest := self.less(relief)).is_averted:
            return _("avoids it")
        return _("leaves %s") % rest.in_brief(situation, task)

    def _terms(self, situation: Situation, task: Task, move: Move) -> str:
        act = self._act(situation, move, task.subject, ())
        act.hooks = needs.standing_hooks(situation, act)
        lessen = next(step for step in move.every_step() if isinstance(step, Lessen))
        dice = situation.plan(move.roll, act).summary if move.roll and self.stat else ""
        leaves = self._leaves(situation, task, lessen.relief(self))
        return listed([dice, price(situation, move.start, act), leaves])

    def menu(self, situation: Situation, task: Task) -> Menu:
        who = task.subject
        moves = (
            Choice(key=key, label=move.name, price=self._terms(situation, task, move))
            for key, move in self._moves(situation, who).items()
        )
        shields = (
            Choice(key=key, label=thing.label, price=self._leaves(situation, task, 1))
            for key, thing in self._shields(situation, who).items()
        )
        brought = (
            each.but(price=listed([each.price, self._leaves(situation, task, 1)]))
            for _step, each in self._undeclared(situation, task).values()
        )
        take = Choice(key=ACCEPT, label=_("Take it"), price=self.in_brief(situation, task))
        return Menu.of([*moves, *shields, *brought, take])

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        who, ticks = prompt.task.subject, dict[str, str]()
        rolled = [move for move in self._moves(situation, who).values() if move.roll]
        for move in rolled:
            ticks |= {key: m.label for key, (_by, m) in situation.opt_ins(who, move.key).items()}
            ticks |= {hook.key: hook.name for hook in needs.hooks_for(situation, move, who)}
        return {"layout": "threat", "ticks": ticks, "may_roll": bool(rolled)}


class Cover(Step):
    """A teammate's chance to face a threat instead, which lasts until its subject answers."""

    kind: Literal["cover"]
    threat: str

    lingers = True

    def moves(self, situation: Situation, who: Actor) -> list[Move]:
        theirs = needs.in_force(situation, moves_with(situation.game, TakeOver), who)
        return [move for move in theirs if not needs.hindrance(situation, move, who)]

    def _asking(self, situation: Situation) -> Iterator[tuple[Prompt, Threat]]:
        for prompt in situation.play.prompts:
            if isinstance(step := prompt.task.step, Threat) and step.id == self.threat:
                yield prompt, step

    def run(self, turn: Turn, task: Task) -> None:
        prompt, threat = next(self._asking(turn))
        move = turn.game.moves_by_key[(task.answer or Answer()).picks[0]]
        turn.play.prompts.remove(prompt)
        threat.withdraw_offers(turn)
        spared = {"target": prompt.task.subject, "target_name": turn.name(prompt.task.subject)}
        turn.do_next(prompt.then)
        act = needs.blank_act(turn, move, task.subject).but(parent=task.act, **spared)
        threat.but(is_new=False).follow(turn, act)

    def menu(self, situation: Situation, task: Task) -> Menu:
        def terms(threat: Threat, move: Move) -> str:
            cost = price(situation, move.start, needs.blank_act(situation, move, task.subject))
            return listed([_("you face %s") % threat.in_brief(situation, task), cost])

        return Menu.of(
            Choice(key=move.key, label=move.name, price=terms(threat, move))
            for _prompt, threat in self._asking(situation)
            for move in self.moves(situation, task.subject)
        )
