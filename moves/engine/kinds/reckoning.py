"""Changing a track by an amount that is worked out in play."""

from collections.abc import Iterator
from typing import Annotated, Literal

from ..base import Key, RefusalError
from ..queries import Situation, Teller, Walk, Ways
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import GM, Act, Actor, Answer, Sheet, Task, check_number, counter
from ..turns import Turn, cannot_pay, ledger
from ..wording import _, amount_of, sentences, signed

_SOURCES = {
    "track": _("Another track"),
    "total": _("The roll's total"),
    "player": _("A number that the player types"),
    "gm": _("A number that the GM types"),
}


class Reckon(Step):
    """Changes a track by a number from play, plus `amount`, less `less_track`, all times `times`.

    A sum below 0 counts as 0. A character who lacks a track reads it from a shared sheet.
    """

    kind: Literal["reckon"]
    who: parameters.Person = "self"
    track: Annotated[Key, parameters.TRACK]
    number_from: Annotated[
        Literal["track", "total", "player", "gm"], Param(_("the number is"), choices=_SOURCES)
    ] = "track"
    of_track: Annotated[
        str, Param(_("the other track"), names="tracks", shown_if="number_from=track")
    ] = ""
    """Blank counts as 0."""
    text: parameters.Wording = ""
    """The question that asks for a typed number."""
    amount: parameters.Amount = 0
    less_track: Annotated[str, Param(_("less the track"), names="tracks", folded=True)] = ""
    times: Annotated[int, Param(_("times"), hint=_("Below 0 lowers the track."))] = 1
    must_fit: parameters.MustFit = False
    if_over: Annotated[
        str, Param(_("if it doesn't all fit, starts the move"), names="moves", folded=True)
    ] = ""

    title = _("Change a track by a number from play")

    def _value(self, situation: Situation, act: Act, subject: Actor, key: str) -> int:
        if (track := find(situation.game.tracks, key)) is None:
            return 0
        sheet = situation.world.sheets.get(subject) or Sheet(id=subject, name="")
        own = sheet if sheet.has(track) else situation.sheet_of(act)
        return situation.world.keeper_of(track, own).value(track)

    def _distance(
        self, situation: Situation, act: Act, subject: Actor, typed: int | None = None
    ) -> int | None:
        """`None` until the number is known."""
        number = typed
        if self.number_from == "track":
            number = self._value(situation, act, subject, self.of_track)
        elif self.number_from == "total" and act.roll and act.roll.faces:
            number = act.roll.reading.total
        if number is None:
            return None
        less = self._value(situation, act, subject, self.less_track)
        return max(number + self.amount - less, 0) * self.times

    def _misfit(self, situation: Situation, act: Act, subject: Actor, by: int) -> str:
        sheet = situation.means(act.actor).sheets.get(subject)
        if not (found := sheet and counter(situation.game, sheet, "tracks", self.track)):
            return ""
        (value, least, most), label = found, label_of(situation.game.tracks, self.track)
        if value + by < least:
            return _("not enough %s") % label
        return _("too much %s") % label if most is not None and value + by > most else ""

    def run(self, turn: Turn, task: Task) -> None:
        act, who = turn.act(task), task.subject
        if self.number_from in ("player", "gm") and task.answer is None:
            turn.ask("number", GM if self.number_from == "gm" else who, self.text, task)
            return
        by = self._distance(turn, act, who, task.answer.number if task.answer else None)
        if not by or cannot_pay(turn, task):
            return
        is_over = self._misfit(turn, act, who, by)
        ledger.count(turn, task.act, who, "tracks", self.track, by, price=self.must_fit)
        if is_over:
            turn.open(self.if_over, who, task.act)

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        check_number(given.number, signed=False)
        act = turn.act(task)
        by = self._distance(turn, act, task.subject, given.number) or 0
        if self.must_fit and (reason := self._misfit(turn, act, task.subject, by)):
            raise RefusalError(_("It can't be paid for: %s") % reason)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        # A number that is still to be typed must leave some answer that fits.
        by = self._distance(situation, act, subject, 0) if self.must_fit else None
        return self._misfit(situation, act, subject, by) if by else ""

    def cost(self, situation: Situation, act: Act) -> str:
        by = self._distance(situation, act, act.actor)
        return amount_of(by, label_of(situation.game.tracks, self.track)) if by else ""

    def overshoot(self, situation: Situation, act: Act) -> str:
        """The lowest total that wouldn't fit, told before the dice."""
        sheet = situation.sheet_of(act)
        found = counter(situation.game, sheet, "tracks", self.track)
        if not (found and self.if_over and self.number_from == "total"):
            return ""
        value, least, most = found
        if self.times > 0 and most is None:
            return ""
        room = (most or 0) - value if self.times > 0 else value - least
        less = self._value(situation, act, act.actor, self.less_track)
        values = {
            "move": label_of(situation.game.moves, self.if_over),
            "n": room // abs(self.times) + 1 - self.amount + less,
        }
        return _("%(move)s on a roll of %(n)d or more") % values

    def describe(self, teller: Teller) -> str:
        tracks = teller.game.tracks
        number = {
            "track": label_of(tracks, self.of_track),
            "total": _("the roll's total"),
            "player": _("their answer to “%s”") % self.text,
            "gm": _("the GM's answer to “%s”") % self.text,
        }[self.number_from]
        if not number:
            number = str(self.amount)
        elif self.amount:
            number = _("%(number)s %(by)s") % {"number": number, "by": signed(self.amount)}
        if less := label_of(tracks, self.less_track):
            number = _("%(number)s, less %(track)s") % {"number": number, "track": less}
        if abs(self.times) != 1:
            number = _("%(n)d × (%(number)s)") % {"n": abs(self.times), "number": number}
        gains = _("%(who)s gains %(track)s equal to %(number)s.")
        wording = gains if self.times > 0 else _("%(who)s loses %(track)s equal to %(number)s.")
        opened = label_of(teller.game.moves, self.if_over)
        return sentences(
            teller.does(self.who, wording, track=label_of(tracks, self.track), number=number),
            self.must_fit and _("If that doesn't fit on the track, it can't be done."),
            opened and _("If it doesn't all fit, %s begins.") % opened,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if self.number_from == "track" and not (self.of_track or self.less_track):
            yield "of_track", _("Say which track.")
        if self.number_from in ("player", "gm") and not self.text:
            yield "text", _("Give the question that asks for the number.")
        if not self.times:
            yield "times", _("Times 0, it changes nothing.")

    def opens(self, game: Game) -> Iterator[str]:
        yield self.if_over
        if self.times > 0 and (track := find(game.tracks, self.track)):
            yield from (track.when_restored, track.when_full)

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if self.number_from == "total" and False in ways:
            walk.fault(_("There is no total before the roll."), "number_from")
        return ways
