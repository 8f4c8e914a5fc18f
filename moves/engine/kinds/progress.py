"""Progress tracks: beginning one, marking it, rolling against it, and what comes of its end."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from ..base import Key
from ..dice import formulas
from ..queries import Choice, Menu, Situation, Teller, limits
from ..rules import Game, Move, Param, Problems, ProgressList, Step, find, label_of, parameters
from ..state import NOBODY, Act, Actor, Answer, Factor, Gauge, Progress, SetProgress, Task
from ..state.progress import gauge_at, gauges_for, ranks_of
from ..turns import Turn, cannot_pay, ledger, progressing
from ..wording import _, about, listed, sentences, signed
from .tracks import formula_faults

LIST = Param(_("list of progress tracks"), names="progress_lists")
UNITS = {
    "marks": _("Marks, as its rank says"),
    "boxes": _("Boxes"),
    "ticks": _("Ticks"),
    "left": _("Boxes left once the rest are cleared"),
}
NEW, OWN, SHARED = "new", "own", "shared"
OrBegin = Annotated[bool, Param(_("a new one can be begun instead"), folded=True)]


def _keeper(situation: Situation, listing: ProgressList | None, who: Actor) -> Actor:
    """A character who lacks a list keeps its tracks on a shared sheet."""
    sheets = filter(None, (situation.world.sheets.get(who), *situation.world.shared))
    return next((sheet.id for sheet in sheets if listing and sheet.has(listing)), NOBODY)


class BeginProgress(Step):
    """Someone names a new progress track, picks its rank, and says whether it is shared."""

    kind: Literal["progress-begin"]
    progress: Annotated[Key, LIST]
    text: parameters.Wording = ""
    """The question that asks for its name."""
    starters: parameters.Starters = ()
    rank: Annotated[str, Param(_("rank"), names="ranks")] = ""
    """Blank lets the character pick."""

    title = _("Begin a progress track")
    picks = (OWN, SHARED)

    def run(self, turn: Turn, task: Task) -> None:
        listing = find(turn.game.progress_lists, self.progress)
        if listing is None or not (keeper := _keeper(turn, listing, task.subject)):
            return
        if task.answer is None:
            question = self.text or _("%s: what is the new one called?") % listing.label
            turn.ask("words", task.subject, question, task.but(quote=""))
            return
        # While the rest is asked, the name waits in the task's quote and the rank in its step.
        name, picked = task.quote or " ".join(task.answer.words.split()), task.answer.picks
        ranks, rank, whose = ranks_of(turn.game, listing), self.rank, ""
        if self._asks_rank(turn.game):
            rank = picked[0] if picked else ""
        else:
            rank, whose = rank or (ranks[0].key if ranks else ""), picked[0] if picked else ""
        again = task.but(step=self.but(rank=rank), quote=name, answer=None)
        if ranks and not rank:
            turn.ask("pick", task.subject, _("“%s”: what is its rank?") % name, again)
        elif listing.sharable and not whose and len(turn.world.pcs) > 1 and turn.is_pc(keeper):
            turn.ask("pick", task.subject, _("“%s”: whose is it?") % name, again)
        else:
            values = {"list": listing.key, "name": name, "rank": rank, "shared": whose == SHARED}
            progress = Progress(id=next(turn.serials), **values)
            progressing.begin(turn, task.act, keeper, progress)
            turn.act(task).progress = (keeper, progress)

    def _asks_rank(self, game: Game) -> bool:
        return not self.rank and len(ranks_of(game, game.part("progress_lists", self.progress))) > 1

    def menu(self, situation: Situation, task: Task) -> Menu:
        game = situation.game
        if not self._asks_rank(game):
            return Menu.plain({OWN: _("Mine alone"), SHARED: _("Shared with the table")})
        ranks = ranks_of(game, game.part("progress_lists", self.progress))
        return Menu.plain({rank.key: rank.label for rank in ranks})

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        if not task.quote:
            listing = turn.game.part("progress_lists", self.progress)
            progressing.vet_name(turn, task.subject, listing, " ".join(given.words.split()))

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        keeper = _keeper(situation, find(situation.game.progress_lists, self.progress), subject)
        return limits.lack_of_room(situation.world, keeper, "progress")

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s begins a new track under %(list)s.")
        return sentences(
            teller.does("self", wording, list=label_of(teller.game.progress_lists, self.progress)),
            teller.prompt(self.text),
            self.rank and _("Its rank is %s.") % label_of(teller.game.ranks, self.rank),
            self.starters and _("Suggestions: %s") % " / ".join(self.starters),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        listing = find(game.progress_lists, self.progress)
        if listing and listing.closed:
            yield "progress", _("No track can be added to “%s”.") % listing.label
        if listing and self.rank and self.rank not in listing.ranks:
            yield "rank", _("“%s” doesn't have that rank.") % listing.label


class OnProgress(Step):
    """Does something to one track. An act asks which once, and the moves that it opens follow."""

    progress: Annotated[str, LIST] = ""
    """Blank means any list that isn't closed."""
    named: Annotated[str, Param(_("the one called"), folded=True)] = ""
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
    def may_begin(self) -> bool:
        return False

    def _choices(self, situation: Situation, act: Act, subject: Actor) -> list[Gauge]:
        every = gauges_for(situation.game, situation.means(act.actor), subject)
        return list(filter(self.fits, every))

    def _settled(self, situation: Situation, act: Act) -> Gauge | None:
        """The track that this act, or one that opened it, is about. It may have ended since."""
        gauge = None
        if act.progress and not _was_taken_back(situation, act.progress[1]):
            owner, was = act.progress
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
                act.progress = (gauge.owner, gauge.progress)
            self.do(turn, task, gauge)
        elif self.may_begin and (picked == NEW or not choices):
            steps = (
                BeginProgress(kind="progress-begin", progress=self.progress),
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
        yield from _name_faults(game, self.progress, self.named, "named")
        listing = find(game.progress_lists, self.progress)
        if self.may_begin and (self.named or not self.progress or (listing and listing.closed)):
            yield "or_begin", _("This needs a list to which a track can be added.")


def _changes(situation: Situation, progress: Progress) -> Iterator[SetProgress]:
    for change in situation.play.changes:
        if isinstance(change, SetProgress) and change.progress_id == progress.id:
            yield change


def _was_taken_back(situation: Situation, progress: Progress) -> bool:
    """An outcome began it, and was then amended."""
    return any(each.reversed and each.before is None for each in _changes(situation, progress))


def _name_faults(game: Game, key: str, name: str, parameter: str) -> Problems:
    listing = find(game.progress_lists, key)
    if name and not (listing and name in listing.always):
        yield parameter, _("“%s” isn't one of the tracks that the list always has.") % name


class PickProgress(OnProgress):
    """Settles which progress track the move is about. With none, the move can't be made."""

    kind: Literal["progress-pick"]
    score: Annotated[bool, Param(_("the roll uses its full boxes"))] = False
    or_begin: OrBegin = False

    title = _("Pick a progress track")
    rates = True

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
            self.score and _("The roll uses its full boxes."),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        yield from super().faults(game, move)
        if self.score and move.roll and move.roll.rating != "picked":
            yield "score", _("The move's roll has to use what was picked.")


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
        what = self.named or self._list(situation.game)
        return _("%(by)s %(what)s") % {"by": signed(self.amount), "what": what}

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
    onto_named: Annotated[str, Param(_("and its track called"))] = ""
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
        yield from _name_faults(game, self.onto, self.onto_named, "onto_named")
        if not (self.track or self.onto):
            yield "track", _("Say where the reward goes.")
        if (onto := find(game.progress_lists, self.onto)) and not onto.always:
            yield "onto", _("“%s” has no track that is always there.") % onto.label

    def opens(self, game: Game) -> Iterator[str]:
        yield getattr(find(game.tracks, self.track), "when_full", "")
        yield from _opened_by_filling(game, self.onto) if self.onto else ()
