"""Beginning a progress track: its name, its rank, and whose it is."""

from typing import Annotated, Literal

from ...base import Key
from ...queries import Menu, Situation, Teller, limits
from ...rules import Game, Move, Param, Problems, ProgressList, Step, find, label_of, parameters
from ...state import NOBODY, Act, Actor, Answer, Task
from ...turns import Turn
from ...wording import _, sentences
from . import progressing
from .gauges import ABOUT, PROGRESS, Progress, Seen, ranks_of

LIST = Param(_("list of progress tracks"), names="progress_lists")
OWN, SHARED = "own", "shared"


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
    leaves_the_odds = True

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
            ABOUT[turn.act(task)] = Seen(keeper, progress)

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
        return limits.lack_of_room(situation.world, keeper, PROGRESS.name)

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
