"""Settling which progress track a move is about."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from ...queries import Choice, Menu, Situation, Teller
from ...rules import OFFERED, Game, Move, Param, Problems, Step, find, label_of, parameters
from ...state import Act, Actor, Factor, Task
from ...turns import Turn, cannot_pay
from ...wording import _, about, listed, sentences
from .beginning import LIST, BeginProgress
from .gauges import ABOUT, Gauge, Progress, Seen, SetProgress, gauge_at, gauges_for

NEW = "new"
OrBegin = Annotated[bool, Param(_("a new one can be begun instead"), folded=True)]


class OnProgress(Step):
    """Does something to one track. An act asks which once, and the moves that it opens follow."""

    progress: Annotated[str, LIST] = ""
    """Blank means any list that isn't closed."""
    named: Annotated[str, Param(_("the one called"), folded=True), OFFERED] = ""
    """One of the tracks that the list always has. Blank lets the character pick."""

    picks = (NEW,)
    outlasts_its_track: ClassVar[bool] = False
    """It can follow a step of the same play that ended the track."""

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        raise NotImplementedError

    def fits(self, gauge: Gauge) -> bool:
        listing = gauge.listing
        is_its_list = listing.key == self.progress if self.progress else not listing.closed
        return is_its_list and self.named in ("", gauge.progress.name)

    @property
    def question(self) -> str:
        return ""

    @property
    def may_begin(self) -> bool:
        return False

    def _choices(self, situation: Situation, act: Act, subject: Actor) -> list[Gauge]:
        every = gauges_for(situation.game, situation.means(act.actor), subject)
        return list(filter(self.fits, every))

    def _settled(self, situation: Situation, act: Act) -> Gauge | None:
        """The track that this act, or one that opened it, is about. It may have ended since."""
        gauge = None
        if (seen := ABOUT[act]) and not _was_taken_back(situation, seen.progress):
            owner, was = seen
            gauge = gauge_at(situation.game, situation.world, owner, was.id)
            gauge = gauge or Gauge.of(situation.game, owner, was)
        if gauge and self.fits(gauge):
            return gauge
        if act.parent is None:
            return None
        inherited = self._settled(situation, situation.play.acts[act.parent])
        return inherited if inherited and self._is_at_hand(situation, inherited) else None

    def _is_at_hand(self, situation: Situation, gauge: Gauge) -> bool:
        if gauge_at(situation.game, situation.world, gauge.owner, gauge.progress.id):
            return True
        ends = (change for change in _changes(situation, gauge.progress) if change.after is None)
        return self.outlasts_its_track and any(not change.reversed for change in ends)

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        choices = self._choices(turn, act, task.subject)
        picked = task.answer.picks[0] if task.answer else ""
        gauge = next((each for each in choices if each.key == picked), None)
        gauge = gauge or (None if picked == NEW else self._settled(turn, act))
        if gauge is None and len(choices) == 1 and not self.may_begin:
            gauge = choices[0]
        if gauge and not self._is_at_hand(turn, gauge):
            turn.say(task.act, _("“%s” is gone") % gauge.progress.name)
        elif gauge:
            if self.remembers:
                ABOUT[act] = Seen(gauge.owner, gauge.progress)
            self.do(turn, task, gauge)
        elif self.may_begin and (picked == NEW or not choices):
            steps = (
                BeginProgress(kind="progress-begin", progress=self.progress, text=self.question),
                self.but(or_begin=False),
            )
            turn.do_next([task.but(step=step, answer=None) for step in steps])
        elif choices:
            turn.ask("pick", task.subject, about(self._list(turn.game), _("Which one?")), task)
        elif not cannot_pay(turn, task):
            turn.say(task.act, _("There is nothing under %s.") % self._list(turn.game))

    @property
    def remembers(self) -> bool:
        """A track that a step names is an aside, and the act stays about the one that it was."""
        return not self.named

    def menu(self, situation: Situation, task: Task) -> Menu:
        choices = [
            Choice(key=gauge.key, label=gauge.progress.name, price=listed(terms))
            for gauge in self._choices(situation, situation.act(task), task.subject)
            for terms in [(gauge.rank.label if gauge.rank else "", gauge.measure)]
        ]
        return Menu.of([*choices, *[Choice(key=NEW, label=_("A new one"))] * self.may_begin])

    def _list(self, game: Game) -> str:
        return label_of(game.progress_lists, self.progress) or _("Progress")

    def _which(self, game: Game) -> str:
        return _("“%s”") % self.named if self.named else _("a track under %s") % self._list(game)

    def faults(self, game: Game, move: Move) -> Problems:
        yield from name_faults(game, self.progress, self.named, "named")
        listing = find(game.progress_lists, self.progress)
        if self.may_begin and (self.named or not self.progress or (listing and listing.closed)):
            yield "or_begin", _("This needs a list to which a track can be added.")


def _changes(situation: Situation, progress: Progress) -> Iterator[SetProgress]:
    for change in situation.play.changes:
        if isinstance(change, SetProgress) and change.held_id == progress.id:
            yield change


def _was_taken_back(situation: Situation, progress: Progress) -> bool:
    """An outcome began it, and was then amended."""
    return any(each.reversed and each.before is None for each in _changes(situation, progress))


def name_faults(game: Game, key: str, name: str, parameter: str) -> Problems:
    listing = find(game.progress_lists, key)
    if name and not (listing and name in listing.always):
        yield parameter, _("“%s” isn't one of the tracks that the list always has.") % name


class PickProgress(OnProgress):
    """Settles which progress track the move is about. With none, the move can't be made."""

    kind: Literal["progress-pick"]
    score: Annotated[bool, Param(_("the roll uses its full boxes"))] = False
    or_begin: OrBegin = False
    text: parameters.Wording = ""
    """The question that asks for a new one's name."""

    title = _("Pick a progress track")
    rates = True

    @property
    def question(self) -> str:
        return self.text

    @property
    def may_begin(self) -> bool:
        return self.or_begin

    @property
    def remembers(self) -> bool:
        return True

    def do(self, turn: Turn, task: Task, gauge: Gauge) -> None:
        if self.score:
            act, name = turn.act(task), gauge.progress.name
            act.stat, act.rated = "", Factor(source=name, effect="rating", amount=gauge.score)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        is_possible = self.or_begin or self._choices(situation, act, subject)
        return "" if is_possible else _("nothing under %s") % self._list(situation.game)

    def describe(self, teller: Teller) -> str:
        return sentences(
            teller.does("self", _("%(who)s picks %(which)s."), which=self._which(teller.game)),
            self.or_begin and _("A new one can be begun instead."),
            teller.prompt(self.text),
            self.score and _("The roll uses its full boxes."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if self.score and move.roll and move.roll.rating != "picked":
            yield "score", _("The move's roll has to use what was picked.")
