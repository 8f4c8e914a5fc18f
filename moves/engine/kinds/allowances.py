"""What limits a move or an option: an allowance that runs out, or a single use."""

from typing import Annotated, Literal

from pydantic import Field

from ..base import Key
from ..queries import Choice, Menu, Situation, Teller
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters, source_of
from ..state import MADE, Act, Actor, Modifier, SetModifier, Sheet, Task, until_label
from ..turns import Turn, cannot_pay, ledger
from ..wording import _, amount_of, listed, sentences

_OR_ELSE = Param(_("or else one of the tracks"), hint=_("Put commas between them."))


def _keeper(situation: Situation, act: Act, subject: Actor, key: str) -> Sheet | None:
    """Their own sheet or a shared one, less what they have spent in secret."""
    world, track = situation.means(act.actor), situation.game.part("tracks", key)
    keeper = world.keeper_of(track, world.sheets.get(subject) or Sheet(id=subject, name=""))
    return keeper if keeper.id in world.sheets and keeper.has(track) else None


class Pay(Step):
    """Pays from a track while it lasts, and after that from another that the payer picks."""

    kind: Literal["pay"]
    track: Annotated[str, parameters.TRACK] = ""
    """Blank always lets them pick."""
    or_else: Annotated[tuple[str, ...], _OR_ELSE] = ()
    """Their own, or a shared sheet's. If there is only one, nobody is asked."""
    amount: parameters.Amount = Field(1, ge=1)
    text: parameters.Wording = ""
    """The question."""

    title = _("Pay from one of several tracks")

    def _payer(self, situation: Situation, act: Act, subject: Actor, key: str) -> Sheet | None:
        if not key or (sheet := _keeper(situation, act, subject, key)) is None:
            return None
        track = situation.game.part("tracks", key)
        return sheet if sheet.value(track) - self.amount >= track.least else None

    def run(self, turn: Turn, task: Task) -> None:
        if cannot_pay(turn, task):
            return
        unasked = (self.track, *self.or_else) if len(self.or_else) == 1 else (self.track,)
        for key in task.answer.picks if task.answer else unasked:
            if payer := self._payer(turn, turn.act(task), task.subject, key):
                ledger.count(turn, task.act, payer.id, "tracks", key, -self.amount, price=True)
                return
        turn.ask("pick", task.subject, self.text or _("How do you pay?"), task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        act, tracks = situation.act(task), situation.game.tracks
        return Menu.of(
            Choice(
                key=key,
                label=amount_of(-self.amount, label_of(tracks, key)),
                disabled=""
                if self._payer(situation, act, task.subject, key)
                else _("not enough %s") % label_of(tracks, key),
            )
            for key in self.or_else
        )

    def _labels(self, game: Game) -> str:
        return listed(label_of(game.tracks, key) for key in (self.track, *self.or_else) if key)

    def cost(self, situation: Situation, act: Act) -> str:
        is_covered = self._payer(situation, act, act.actor, self.track)
        keys = [self.track] if is_covered else self.or_else or [self.track]
        labels = " / ".join(label_of(situation.game.tracks, key) for key in keys)
        return amount_of(-self.amount, labels)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        if any(self._payer(situation, act, subject, key) for key in (self.track, *self.or_else)):
            return ""
        return _("not enough %s") % self._labels(situation.game)

    def describe(self, teller: Teller) -> str:
        tracks = teller.game.tracks
        others = listed(label_of(tracks, key) for key in self.or_else)
        values = {"n": self.amount, "track": label_of(tracks, self.track), "others": others}
        wording = _("%(who)s pays %(n)d %(track)s or, without that, picks from: %(others)s.")
        if not self.track:
            wording = _("%(who)s pays %(n)d, and picks from: %(others)s.")
        return sentences(teller.does("self", wording, **values), teller.prompt(self.text))

    def faults(self, game: Game, move: Move) -> Problems:
        if not self.or_else:
            yield "or_else", _("Say which track.")
        for key in self.or_else:
            if not find(game.tracks, key):
                yield "or_else", _("The game has no track “%s”.") % key


class Once(Step):
    """Each character can take its option only once until an event."""

    kind: Literal["once"]
    text: parameters.Wording
    """What it is called. Steps of one move with the same wording share their one use."""
    until: Annotated[Key, parameters.EVENT]

    title = _("Allow an option only once")

    def _key(self, act: Act) -> str:
        return f"{MADE}{act.move}/{source_of(self.text)}"

    def run(self, turn: Turn, task: Task) -> None:
        if not cannot_pay(turn, task):
            key, label = self._key(turn.act(task)), _("%s made") % self.text
            used = Modifier(
                id=next(turn.serials), key=key, label=label, effect="note", until=self.until
            )
            turn.change(SetModifier(owner=task.subject, act=task.act, modifier=used))

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        held = situation.means(act.actor).modifiers_of(subject)
        is_used = any(each.key == self._key(act) for each in held)
        return listed([_("no use is left"), until_label(self.until)]) if is_used else ""

    def describe(self, teller: Teller) -> str:
        values = {"what": self.text, "event": self.until}
        return _("“%(what)s” can be done once until the next “%(event)s”.") % values
