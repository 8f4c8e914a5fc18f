"""Raising and lowering a track."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ..base import Key, RefusalError
from ..dice import formulas, is_pool
from ..queries import Situation, Teller, Walk, Ways
from ..rules import Game, Move, Param, Problems, Step, Track, dice_of, find, label_of, parameters
from ..state import Act, Actor, Group, Sheet, Task, counter
from ..turns import Turn, cannot_pay, ledger
from ..wording import _, about, amount_of, sentences, signed
from .help import help_faults

CHANGES = {
    "by": _("Up or down"),
    "to": _("Set it to the amount"),
    "less-total": _("Up by the amount, less the roll's total"),
    "place": _("By more for each later helper"),
    "full": _("To its maximum"),
    "half": _("To half its maximum"),
    "reset": _("Back to its reset"),
    "maximum": _("Its maximum goes up or down"),
}
_MOST_GAIN = Param(_("at most this far above the playbook's maximum"), folded=True)
TrackChange = Literal["by", "to", "less-total", "place", "full", "half", "reset", "maximum"]


class ChangeTrack(Step):
    """Raises or lowers a track."""

    kind: Literal["track"]
    who: parameters.Person = "self"
    track: Annotated[Key, parameters.TRACK]
    change: Annotated[TrackChange, Param(_("change"), choices=CHANGES)] = "by"
    amount: parameters.Amount = 1
    dice: parameters.DiceFormula = ""
    """With `by` or `to`, its result multiplies the amount."""
    most_gain: Annotated[int | None, _MOST_GAIN] = Field(None, ge=0)
    """With `maximum`: it never rises more than this above the one that their playbook gives."""
    must_fit: parameters.MustFit = False

    title = _("Change a track")

    def distance(self, act: Act, track: Track, sheet: Sheet | None) -> int:
        """How far it would move the track, before it is stopped at an end."""
        value, most = (sheet.value(track), sheet.most(track) or 0) if sheet else (0, 0)
        total = act.roll.reading.total if act.roll and act.roll.faces else self.amount
        return {
            "to": self.amount - value,
            "less-total": max(self.amount - total, 0),
            "place": self.amount * act.place,
            "full": max(most - value, 0),
            "reset": sheet.reset(track) - value if sheet else 0,
            "half": max(most // 2 - value, 0),
        }.get(self.change, self.amount)

    def run(self, turn: Turn, task: Task) -> None:
        track, act = find(turn.game.tracks, self.track), turn.act(task)
        if track is None or cannot_pay(turn, task):
            return
        by = self.distance(act, track, turn.world.sheets.get(task.subject))
        if self.dice:
            formula = formulas.parse(self.dice)
            if (faces := turn.faces(task, formula.sides, about(track.label, formula.text))) is None:
                return
            total, dice = formula.read(faces)
            turn.say(task.act, f"{formula.text} = {total}", dice=dice, real_dice=act.real_dice)
            by = by + (total - 1) * self.amount if self.change == "to" else by * total
        if (room := self._room(turn, track, task.subject)) is not None:
            by = min(by, room)
        group: Group = "maxima" if self.change == "maximum" else "tracks"
        if by > 0 and group == "tracks" and (stop := _stoppage(turn, track, task.subject)):
            ledger.tell(turn, task.act, task.subject, stop)
            return
        ledger.count(turn, task.act, task.subject, group, track.key, by, price=self.must_fit)

    def _room(self, situation: Situation, track: Track, subject: Actor) -> int | None:
        """How much further the maximum may rise, if there is a limit."""
        if self.most_gain is None or (sheet := situation.world.sheets.get(subject)) is None:
            return None
        playbook = find(situation.game.playbooks, sheet.playbook)
        if playbook is None or track.key not in playbook.maxima:
            return None
        return max(playbook.maxima[track.key] + self.most_gain - (sheet.most(track) or 0), 0)

    def sustain(self, turn: Turn, act: int | None, subject: Actor, *, held: bool) -> None:
        if self.change == "maximum" and self.who in ("self", "actor") and not self.dice:
            by = self.amount if held else -self.amount
            ledger.count(turn, act, subject, "maxima", self.track, by)

    def cost(self, situation: Situation, act: Act) -> str:
        if (track := find(situation.game.tracks, self.track)) is None:
            return ""
        values = {"track": track.label, "n": self.amount, "by": signed(self.amount)}
        if self.change == "less-total" and act.roll is None:
            if is_pool(dice_of(situation.game, situation.move(act))):
                return _("%(track)s equal to %(n)d less the die that counts") % values
            return _("%(track)s equal to %(n)d less the total") % values
        if self.dice:
            return amount_of(signed(self.amount)[0] + self.dice, track.label)
        return {
            "to": f"{track.label} → {self.amount}",
            "full": _("full %(track)s") % values,
            "reset": _("reset %(track)s") % values,
            "half": _("half of the maximum %(track)s") % values,
            "maximum": _("%(by)s maximum %(track)s") % values,
        }.get(self.change, amount_of(self.distance(act, track, None), track.label))

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        track = find(situation.game.tracks, self.track) if self.must_fit else None
        if track is None or (sheet := situation.means(act.actor).sheets.get(subject)) is None:
            return ""
        value, least, most = counter(situation.game, sheet, "tracks", track.key) or (0, 0, None)
        if (after := value + self.distance(act, track, sheet)) < least:
            return _("not enough %s") % track.label
        return _("too much %s") % track.label if most is not None and after > most else ""

    def describe(self, teller: Teller) -> str:
        size = abs(self.amount)
        amount = (self.dice if size == 1 else f"{size} × {self.dice}") if self.dice else size
        wording = {
            "by": _("%(who)s gains %(amount)s %(track)s."),
            "place": _("%(who)s gains %(amount)s %(track)s for each place in the line of helpers."),
            "maximum": _("%(who)s gains %(amount)s maximum %(track)s."),
            "to": _("%(who)s sets %(track)s to %(n)d."),
            "less-total": _("%(who)s gains %(track)s equal to %(n)d less the total."),
            "full": _("%(who)s goes up to full %(track)s."),
            "reset": _("%(who)s resets %(track)s."),
            "half": _("%(who)s goes up to half of their maximum %(track)s."),
        }
        if self.amount < 0:
            wording |= {
                "by": _("%(who)s loses %(amount)s %(track)s."),
                "place": _(
                    "%(who)s loses %(amount)s %(track)s for each place in the line of helpers."
                ),
                "maximum": _("%(who)s loses %(amount)s maximum %(track)s."),
            }
        track = label_of(teller.game.tracks, self.track)
        return sentences(
            teller.does(self.who, wording[self.change], amount=amount, n=self.amount, track=track),
            self.most_gain is not None
            and _("It rises %d above their playbook's at most.") % self.most_gain,
            self.must_fit and _("If that doesn't fit on the track, it can't be done."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from formula_faults(self.dice)
        if self.change == "place":
            yield from help_faults(move)
        if self.most_gain is not None and self.change != "maximum":
            yield "most_gain", _("This is only for a change to the maximum.")
        track = find(game.tracks, self.track)
        if track and track.most is None and self.change in ("full", "half", "maximum"):
            yield "change", _("%s has no maximum.") % track.label

    def opens(self, game: Game) -> Iterator[str]:
        track = find(game.tracks, self.track)
        if track and (self.amount > 0 or self.dice or self.change not in ("by", "to")):
            yield track.when_restored
            short = self.change == "to" and not track.own_most and self.amount < (track.most or 0)
            if self.change != "half" and not short:
                yield track.when_full

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if self.change == "less-total" and False in ways:
            walk.fault(_("There is no total before the roll."), "change")
        return ways


def _stoppage(situation: Situation, track: Track, subject: Actor) -> str:
    sheet = situation.world.sheets.get(subject)
    if not (marked := sheet.marked_among(track.stopped_by) if sheet else []):
        return ""
    values = {"track": track.label, "condition": situation.game.condition_label(marked[0])}
    return _("%(track)s can't rise while “%(condition)s” is marked") % values


def formula_faults(dice: str) -> Problems:
    try:
        if dice:
            formulas.parse(dice)
    except RefusalError as refusal:
        yield "dice", str(refusal)
