"""What a move does to a progress track: marks it, ranks it, ends it, or pays its reward."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from ...dice import formulas
from ...queries import Situation, Teller
from ...rules import OFFERED, Game, Move, Param, Problems, find, label_of, parameters
from ...state import Act, Actor, Task
from ...turns import Turn, ledger
from ...wording import _, about, listed, sentences, signed
from ..tracks import formula_faults
from . import progressing
from .gauges import Gauge, gauges_for, ranks_of
from .picking import OnProgress, OrBegin, name_faults

UNITS = {
    "marks": _("Marks, as its rank says"),
    "boxes": _("Boxes"),
    "ticks": _("Ticks"),
    "left": _("Boxes left once the rest are cleared"),
}


class MarkProgress(OnProgress):
    """Fills or clears some of a progress track."""

    kind: Literal["progress-mark"]
    amount: parameters.Amount = 1
    """Below 0 clears."""
    counted_in: Annotated[
        Literal["marks", "boxes", "ticks", "left"], Param(_("counted in"), choices=UNITS)
    ] = "marks"
    dice: parameters.DiceFormula = ""
    """Its result multiplies the amount."""
    or_begin: OrBegin = False

    title = _("Mark progress")

    @property
    def may_begin(self) -> bool:
        return self.or_begin

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        amount, box = self.amount, gauge.listing.ticks
        if self.dice:
            formula = formulas.parse(self.dice)
            faces = turn.faces(task, formula.sides, about(gauge.progress.name, formula.text))
            if faces is None:
                return
            total, dice = formula.read(faces)
            real_dice = turn.act(task).real_dice
            turn.say(task.act, f"{formula.text} = {total}", dice=dice, real_dice=real_dice)
            amount *= total
        ticks = {
            "marks": amount * gauge.mark,
            "boxes": amount * box,
            "ticks": amount,
            "left": min(amount, gauge.full_boxes) * box - gauge.ticks,
        }
        progressing.fill(turn, task.act, gauge, ticks[self.counted_in])

    def cost(self, situation: Situation, act: Act) -> str:
        if self.counted_in == "left" or self.dice:
            return ""
        wording = _("%(by)s %(what)s") if self.named else _("%(by)s progress")
        return wording % {"by": signed(self.amount), "what": self.named}

    def describe(self, teller: Teller) -> str:
        fills = {
            "marks": _("%(who)s marks progress ×%(n)s on %(which)s."),
            "boxes": _("%(who)s fills boxes ×%(n)s on %(which)s."),
            "ticks": _("%(who)s marks ticks ×%(n)s on %(which)s."),
            "left": _("%(who)s clears %(which)s, and keeps boxes ×%(n)s."),
        }
        clears = {
            "marks": _("%(who)s loses progress ×%(n)s on %(which)s."),
            "boxes": _("%(who)s clears boxes ×%(n)s on %(which)s."),
            "ticks": _("%(who)s clears ticks ×%(n)s on %(which)s."),
        }
        wording = (fills | clears if self.amount < 0 else fills)[self.counted_in]
        size = abs(self.amount)
        amount = (self.dice if size == 1 else f"{size} × {self.dice}") if self.dice else size
        return sentences(
            teller.does("self", wording, n=amount, which=self._which(teller.game)),
            self.or_begin and _("A new one can be begun instead."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        yield from formula_faults(self.dice)
        if self.counted_in == "left" and self.amount < 0:
            yield "amount", _("Give 0 or more.")

    def opens(self, game: Game) -> Iterator[str]:
        if self.amount > 0 and self.counted_in != "left":
            yield from _opened_by_filling(game, self.progress)


def _opened_by_filling(game: Game, key: str) -> Iterator[str]:
    for listing in (each for each in game.progress_lists if key in ("", each.key)):
        yield listing.when_full
        yield getattr(find(game.tracks, listing.track), "when_full", "")


class RankProgress(OnProgress):
    """Raises or lowers a progress track's rank, as far as its list's ranks go."""

    kind: Literal["progress-rank"]
    amount: parameters.Amount = 1

    title = _("Change a progress track's rank")

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        ranks = ranks_of(turn.game, gauge.listing)
        if gauge.rank in ranks:
            place = min(max(ranks.index(gauge.rank) + self.amount, 0), len(ranks) - 1)
            progressing.revise(turn, task.act, gauge, rank=ranks[place].key)

    def cost(self, situation: Situation, act: Act) -> str:
        return _("%s rank") % signed(self.amount)

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s changes the rank of %(which)s by %(n)s.")
        return teller.does("self", wording, which=self._which(teller.game), n=signed(self.amount))


class EndProgress(OnProgress):
    """Takes a progress track off its sheet."""

    kind: Literal["progress-end"]
    text: parameters.Wording = ""
    """How it ended, for the card."""

    title = _("End a progress track")

    def fits(self, gauge: Gauge) -> bool:
        return super().fits(gauge) and not gauge.is_standing

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        progressing.end(turn, task.act, gauge, self.text)

    def describe(self, teller: Teller) -> str:
        return sentences(
            teller.does("self", _("%(who)s ends %(which)s."), which=self._which(teller.game)),
            self.text and _("The card says “%s”") % self.text,
        )


class RewardProgress(OnProgress):
    """Pays the reward of a progress track's rank. A shared one pays every player's character."""

    kind: Literal["progress-reward"]
    track: Annotated[str, parameters.TRACK] = ""
    onto: Annotated[str, Param(_("or in ticks, onto the list"), names="progress_lists")] = ""
    onto_named: Annotated[str, Param(_("and its track called")), OFFERED] = ""
    """One that the list always has. Blank means the first."""
    lower: Annotated[int, Param(_("as if so many ranks lower"), folded=True)] = Field(0, ge=0)
    """Below the lowest rank there is no reward."""

    title = _("Reward a progress track's rank")
    outlasts_its_track = True

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        ranks = ranks_of(turn.game, gauge.listing)
        place = ranks.index(gauge.rank) - self.lower if gauge.rank in ranks else -1
        if place < 0 or not (reward := ranks[place].reward):
            turn.say(task.act, _("“%s” brings no reward") % gauge.progress.name)
            return
        everyone = [pc.id for pc in turn.world.pcs] if gauge.progress.shared else [task.subject]
        if track := find(turn.game.tracks, self.track):
            sheets = filter(None, map(turn.world.sheets.get, everyone))
            for who in dict.fromkeys(turn.world.keeper_of(track, sheet).id for sheet in sheets):
                ledger.count(turn, task.act, who, "tracks", track.key, reward)
        gainers = filter(None, (self._gainer(turn, who) for who in everyone))
        for gainer in dict.fromkeys(gainers):
            progressing.fill(turn, task.act, gainer, reward)

    def _gainer(self, situation: Situation, who: Actor) -> Gauge | None:
        every = gauges_for(situation.game, situation.world, who)
        theirs = (each for each in every if each.listing.key == self.onto and each.is_standing)
        return next((each for each in theirs if self.onto_named in ("", each.progress.name)), None)

    def describe(self, teller: Teller) -> str:
        game = teller.game
        onto = self.onto_named or label_of(game.progress_lists, self.onto)
        gains = listed([label_of(game.tracks, self.track), onto])
        wording = _("%(who)s gains %(gains)s by the rank of %(which)s.")
        return sentences(
            teller.does("self", wording, gains=gains, which=self._which(game)),
            self.lower > 0 and _("Its rank counts as %d lower.") % self.lower,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        yield from name_faults(game, self.onto, self.onto_named, "onto_named")
        if not (self.track or self.onto):
            yield "track", _("Say where the reward goes.")
        if (onto := find(game.progress_lists, self.onto)) and not onto.always:
            yield "onto", _("“%s” has no track that is always there.") % onto.label

    def opens(self, game: Game) -> Iterator[str]:
        yield getattr(find(game.tracks, self.track), "when_full", "")
        yield from _opened_by_filling(game, self.onto) if self.onto else ()
