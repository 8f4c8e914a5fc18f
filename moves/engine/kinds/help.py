"""The steps of a move that helps someone else's roll."""

from typing import Annotated, Any, Literal

from ..dice.formulas import Die
from ..queries import NO_DIE, Choice, Menu, Situation, Teller, price
from ..rules import (
    FormPart,
    Game,
    Move,
    Param,
    Problems,
    Step,
    find,
    label_of,
    parameters,
    quality_word,
)
from ..state import GM, Act, Actor, Factor, Prompt, Rolled, Task
from ..turns import Turn, ledger, withdraw_help
from ..wording import _, signed


def help_faults(move: Move) -> Problems:
    if move.use != "help":
        yield "", _("This works only in a move that helps someone else's roll.")


class HelpStep(Step):
    def faults(self, game: Game, move: Move) -> Problems:
        return help_faults(move)


class Approve(HelpStep):
    """The GM approves or declines help, at tables that ask for it. Only in a help move."""

    kind: Literal["approve"]

    title = _("The GM approves the help")

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer is None:
            if turn.world.help_needs_approval:
                turn.ask("approve", GM, _("Allow this help?"), task)
            return
        approved = task.answer.picks == ("approve",)
        wording = _("Approved by the %s") if approved else _("Declined by the %s")
        turn.quote(task, GM, wording % turn.game.gm_word, "")
        if not approved:
            withdraw_help(turn, task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.plain({"approve": _("Approve"), "decline": _("Decline")})

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        act = situation.act(prompt.task)
        return {"limit": price(situation, situation.move(act).start, act)}

    def describe(self, teller: Teller) -> str:
        return teller.does("gm", _("%(who)s approves or declines, at tables that ask for it."))

    @property
    def form_part(self) -> FormPart:
        return "ruling"


class SwapDie(HelpStep):
    """The helper rolls a die, which the roller may swap in. Only in a help move."""

    kind: Literal["swap_die"]
    track: Annotated[str, parameters.TRACK] = ""
    """The helper rolls nothing: this track holds the face, and goes to 0 if it is swapped in."""

    title = _("Offer a die to swap in")

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        helped, roll = turn.helped_roll(act)
        sides = roll.plan.throw.dice[0]
        if task.answer is None:
            if face := self._stored(turn, act):
                text = _("%(name)s offers you a %(face)d") % {"name": act.actor_name, "face": face}
                turn.ask("die", helped.actor, text, task.but(faces=[face]))
            elif faces := turn.faces(task, [sides], _("What does your die show?")):
                dice = (Die(face=faces[0], sides=sides),)
                turn.say(task.act, _("Rolls a %d") % faces[0], dice=dice, real_dice=act.real_dice)
                values = {"name": act.actor_name, "face": faces[0]}
                text = _("%(name)s rolled you a %(face)d") % values
                turn.ask("die", helped.actor, text, task.but(faces=faces))
            return
        text = _("%s swaps neither die") % helped.actor_name
        if task.answer.picks != (NO_DIE,):
            place = int(task.answer.picks[0]) - 1
            helped.roll = roll.with_faces({place: task.faces[0]})
            swap = {"name": helped.actor_name, "old": roll.faces[place], "new": task.faces[0]}
            text = _("%(name)s swaps %(old)d → %(new)d") % swap
            if face := self._stored(turn, act):
                ledger.count(turn, task.act, act.actor, "tracks", self.track, -face, price=True)
        turn.say(task.act, text, tone="help", by=turn.proxy_for(helped.actor))

    def menu(self, situation: Situation, task: Task) -> Menu:
        """Each swap with what it would make of the roll. Which is best is the roller's business."""
        roll, new = situation.helped_roll(situation.act(task))[1], task.faces[0]

        def choice(key: str, label: str, result: Rolled) -> Choice:
            quality = None if situation.play.compared else result.quality
            total = f"{result.reading.total}" + (f" · {quality_word(quality)}" if quality else "")
            return Choice(key=key, label=label, price=total, quality=quality)

        dice, wording = roll.plan.throw.dice, _("Swap the %(old)d for the %(new)d")
        swaps = (
            choice(str(at + 1), wording % {"old": old, "new": new}, roll.with_faces({at: new}))
            for at, old in enumerate(roll.faces)
            if (new <= dice[at] if self.track else dice[at] == dice[0])
        )
        return Menu.of([*swaps, choice(NO_DIE, _("Swap neither"), roll)])

    def _stored(self, situation: Situation, act: Act) -> int:
        track = find(situation.game.tracks, self.track)
        return max(situation.sheet_of(act).value(track), 0) if track else 0

    def cost(self, situation: Situation, act: Act) -> str:
        return _("the stored %d") % face if (face := self._stored(situation, act)) else ""

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        return _("no die is stored") if self.track and not self._stored(situation, act) else ""

    def describe(self, teller: Teller) -> str:
        if self.track:
            return _("The roller may swap in the die stored in %s.") % label_of(
                teller.game.tracks, self.track
            )
        return _("The helper rolls one die, which the roller may swap in.")


class Reroll(HelpStep):
    """The helper rolls the dice again, and the new ones stand. Only in a help move."""

    kind: Literal["reroll"]
    one_die: Annotated[bool, Param(_("only one die"))] = False

    title = _("Roll the dice again")

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        helped, roll = turn.helped_roll(act)
        if self.one_die and task.answer is None:
            turn.ask("die", act.actor, _("Which die do you roll again?"), task)
            return
        places = [int(task.answer.picks[0]) - 1] if task.answer else range(len(roll.faces))
        sides = [roll.plan.throw.dice[place] for place in places]
        if faces := turn.faces(task, sides, _("What do your dice show?")):
            helped.roll = roll.with_faces(dict(zip(places, faces, strict=True)))
            old, new = " ".join(str(roll.faces[at]) for at in places), " ".join(map(str, faces))
            text = _("Rerolls %(old)s → %(new)s") % {"old": old, "new": new}
            turn.say(task.act, text, tone="help", real_dice=act.real_dice)

    def menu(self, situation: Situation, task: Task) -> Menu:
        faces = enumerate(situation.helped_roll(situation.act(task))[1].faces, start=1)
        return Menu.plain({str(place): _("Reroll the %d") % face for place, face in faces})

    def describe(self, teller: Teller) -> str:
        if self.one_die:
            return _("The helper rolls one of the dice again, and the new one stands.")
        return _("The helper rolls the dice again, and the new ones stand.")


class AddToRoll(HelpStep):
    """Adds to the total of the roll that is helped."""

    kind: Literal["add_to_roll"]
    amount: parameters.Amount = 1

    title = _("Add to the helped roll")

    def run(self, turn: Turn, task: Task) -> None:
        helped, roll = turn.helped_roll(act := turn.act(task))
        factor = Factor(source=turn.move(act).name, effect="bonus", amount=self.amount)
        plan = roll.plan.but(factors=(*roll.plan.factors, factor))
        dice = plan.throw.dice
        if (
            extra := turn.faces(task, dice[len(roll.faces) :], _("What do your dice show?"))
            if dice[len(roll.faces) :]
            else ()
        ) is None:
            return
        faces = (*map(min, roll.faces, dice), *extra)
        helped.roll = roll.but(plan=plan, faces=faces, amendments=roll.amendments + 1, ruled=None)
        turn.say(
            task.act,
            _("%(by)s to %(name)s's roll") % {"by": signed(self.amount), "name": helped.actor_name},
            tone="help",
        )

    def cost(self, situation: Situation, act: Act) -> str:
        return _("%s to the roll") % signed(self.amount)

    def describe(self, teller: Teller) -> str:
        return _("The roll that is helped gets %s.") % signed(self.amount)


class ShiftResult(HelpStep):
    """Moves the result of the roll that is helped up or down its move's outcomes."""

    kind: Literal["shift_result"]
    amount: parameters.Amount = 1

    title = _("Shift the helped roll's result")

    def run(self, turn: Turn, task: Task) -> None:
        helped, roll = turn.helped_roll(turn.act(task))
        helped.roll = roll.but(shifted=roll.shifted + self.amount, ruled=None)
        words = {"old": quality_word(roll.quality), "new": quality_word(helped.roll.quality)}
        turn.say(task.act, _("%(old)s → %(new)s") % words, tone="help")

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        roll = situation.play.acts[act.helps].roll if act.helps is not None else None
        if roll and situation.play.compared:
            return _("an opposed roll has no result to shift")
        stays = (
            roll
            and roll.but(shifted=roll.shifted + self.amount, ruled=None).quality == roll.quality
        )
        return _("the result can't shift that way") if stays else ""

    def cost(self, situation: Situation, act: Act) -> str:
        return _("a better result") if self.amount > 0 else _("a worse result")

    def describe(self, teller: Teller) -> str:
        return _("The result of the roll that is helped moves by %s.") % signed(self.amount)
