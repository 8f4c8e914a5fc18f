"""The roller throws some of their own dice again."""

from typing import Annotated, Literal

from ..queries import Choice, Menu, Situation, Teller, Walk, Ways
from ..rules import Param, Step, find, label_of, parameters
from ..state import Act, Extra, Task
from ..turns import Turn
from ..wording import _, sentences
from .rolling import LAST_OFFERS, settle

Which = Literal["any", "own", "against", "one-against"]
WHICH = {
    "any": _("any dice"),
    "own": _("the action die"),
    "against": _("any challenge dice"),
    "one-against": _("one challenge die"),
}


class SecondChance(Step):
    """Before a roll: short of its best outcome, the roller may then throw dice again, once."""

    kind: Literal["second_chance"]
    rerolls: Annotated[Which, Param(_("they may reroll"), choices=WHICH)] = "any"
    after_miss: Annotated[bool, Param(_("only after a miss"))] = False
    track: Annotated[str, parameters.TRACK] = ""
    """Only a die that shows less than this track can be thrown again."""

    title = _("Allow a reroll")

    def run(self, turn: Turn, task: Task) -> None:
        REROLLS[turn.act(task)] += (self,)

    def cost(self, situation: Situation, act: Act) -> str:
        wording = _("reroll %s on a miss") if self.after_miss else _("reroll %s")
        return wording % WHICH[self.rerolls]

    def describe(self, teller: Teller) -> str:
        wording = _("After the roll, they may reroll %s.")
        if self.after_miss:
            wording = _("After a miss, they may reroll %s.")
        track = label_of(teller.game.tracks, self.track)
        bound = track and _("It has to show less than %s.") % track
        return sentences(wording % WHICH[self.rerolls], bound)

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if True in ways:
            walk.fault(_("The dice are final by now. Put this before the roll."))
        return ways

    def places(self, situation: Situation, act: Act) -> list[int]:
        """Of the dice that may be thrown again, as the roll stands."""
        if (roll := act.roll) is None or (self.after_miss and roll.quality != "miss"):
            return []
        against, every, which = roll.plan.throw.against, list(range(len(roll.faces))), self.rerolls
        if track := find(situation.game.tracks, self.track):
            keeper = situation.world.keeper_of(track, situation.sheet_of(act))
            bound = keeper.value(track) if keeper.has(track) else 0
            every = [at for at in every if roll.faces[at] < bound]
        return [at for at in every if which == "any" or (at in against) != (which == "own")]


REROLLS = Extra(Act, "rerolls", tuple[SecondChance, ...], ())
"""Those that an act has left."""


class ThrowAgain(Step):
    """Asks which dice, for the first of the act's rerolls."""

    kind: Literal["throw_again"]

    can_overrule = False
    holds_dice = True
    picks = tuple(str(place) for place in range(1, 13))

    def menu(self, situation: Situation, task: Task) -> Menu:
        act = situation.act(task)
        if act.roll is None:
            return Menu.of([])
        throw, faces, chance = act.roll.plan.throw, act.roll.faces, REROLLS[act][0]
        choices = [
            Choice(
                key=str(at + 1),
                label=_("Reroll the %d") % faces[at],
                price=_("challenge die") if at in throw.against else f"d{throw.dice[at]}",
            )
            for at in chance.places(situation, act)
        ]
        return Menu.of(choices, 0, 1 if chance.rerolls == "one-against" else len(choices))

    def run(self, turn: Turn, task: Task) -> None:
        act, picks = turn.act(task), task.answer.picks if task.answer else ()
        if (roll := act.roll) and (places := sorted(int(pick) - 1 for pick in picks)):
            sides = [roll.plan.throw.dice[place] for place in places]
            if (faces := turn.faces(task, sides, _("What do your dice show?"))) is None:
                return
            act.roll = roll.with_faces(dict(zip(places, faces, strict=True)))
            old, new = " ".join(str(roll.faces[at]) for at in places), " ".join(map(str, faces))
            text = _("Rerolls %(old)s → %(new)s") % {"old": old, "new": new}
            turn.say(task.act, text, real_dice=act.real_dice, by=turn.proxy_for(act.actor))
        REROLLS[act] = REROLLS[act][1:]
        settle(turn, task.act or 0)


def _offer_to_reroll(turn: Turn, index: int) -> bool:
    act = turn.play.acts[index]
    if not REROLLS[act] or (roll := act.roll) is None:
        return False
    is_settled = roll.ruled or (roll.quality == roll.plan.bands[0].key and not turn.play.compared)
    REROLLS[act] = tuple(e for e in REROLLS[act] if not is_settled and e.places(turn, act))
    if REROLLS[act]:
        task = Task(step=ThrowAgain(kind="throw_again"), act=index, subject=act.actor)
        turn.ask("pick", act.actor, _("Which dice do you roll again, if any?"), task)
    return bool(REROLLS[act])


# Whatever else is offered depends on how the dice end up.
LAST_OFFERS.insert(0, _offer_to_reroll)
