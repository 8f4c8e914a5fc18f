"""Help that changes what the dice show."""

from typing import Annotated, Literal

from ..dice.formulas import Die
from ..queries import NO_DIE, Choice, Menu, Situation, Teller
from ..rules import Param, find, label_of, parameters, quality_word
from ..state import Act, Actor, Rolled, Task
from ..turns import Turn, ledger
from ..wording import _
from .help import HelpStep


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
        act, new = situation.act(task), task.faces[0]
        roll = situation.helped_roll(act)[1]
        # Another roll may have taken the stored die while this offer was open.
        is_gone = self.track and self._stored(situation, act) != new

        def choice(key: str, label: str, result: Rolled) -> Choice:
            quality = None if situation.play.compared else result.quality
            total = f"{result.reading.total}" + (f" · {quality_word(quality)}" if quality else "")
            is_idle = key != NO_DIE and result.faces == roll.faces
            return Choice(key=key, label=label, price=total, quality=quality, is_idle=is_idle)

        dice, wording = roll.plan.throw.dice, _("Swap the %(old)d for the %(new)d")
        swaps = (
            choice(str(at + 1), wording % {"old": old, "new": new}, roll.with_faces({at: new}))
            for at, old in enumerate(roll.faces)
            if not is_gone and (new <= dice[at] if self.track else dice[at] == dice[0])
        )
        return Menu.of([*swaps, choice(NO_DIE, _("Swap neither"), roll)])

    def _stored(self, situation: Situation, act: Act) -> int:
        track = find(situation.game.tracks, self.track)
        sheet = situation.means(act.actor).sheets.get(act.actor)
        return max(sheet.value(track), 0) if track and sheet and sheet.has(track) else 0

    def cost(self, situation: Situation, act: Act) -> str:
        return _("the stored %d") % face if (face := self._stored(situation, act)) else ""

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        return _("no die is stored") if self.track and not self._stored(situation, act) else ""

    def describe(self, teller: Teller) -> str:
        if self.track:
            track = label_of(teller.game.tracks, self.track)
            return _("The roller may swap in the die stored in %s.") % track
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
