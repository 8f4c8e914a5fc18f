"""A table's open plays and its world. Real tables and rehearsals both go through here."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from . import answering, ledger, steps
from .base import RefusalError
from .base import gettext as _
from .changes import AnyChange, apply
from .dice import Roller
from .interpreter import run
from .rules import Game
from .sheets import World
from .situation import Situation
from .state import Act, Play, Prompt
from .turn import Hand, Turn


class Pinned(NamedTuple):
    """A play, with the rules that it began under."""

    game: Game
    play: Play


def replay(game: Game, world: World, play: Play) -> tuple[World, list[AnyChange]]:
    """Land the changes that a secret play has held back."""
    landed = []
    for change in play.changes:
        world, real = (world, None) if change.reversed else apply(game, world, change)
        # One that no longer lands keeps its place, which checkpoints count on.
        landed.append(real or change.model_copy(update={"reversed": True}))
    return world, landed


def situation_of(game: Game, play: Play, world: World) -> Situation:
    """A secret play sees the world as its own changes would leave it."""
    return Situation(game, play, replay(game, world, play)[0] if play.secret_with else world)


def _open_overdue_moves(turn: Turn, before: World) -> None:
    """Sheets move on while a secret waits, so its changes may fill what they didn't at first."""
    opened = {(act.move, act.actor) for act in turn.play.acts if not act.void}
    causes = {change.owner: change.act for change in turn.play.changes if not change.reversed}
    for was in before.pcs:
        for key in ledger.moves_called_for(turn.game, was, turn.world.sheets[was.id]):
            if (key, was.id) not in opened:
                turn.open(key, was.id, causes.get(was.id))


def _overtaken(prompt: Prompt, act: Act) -> bool:
    """Making a move meets a request for it, and drops the offers that its maker let pass."""
    step = prompt.task.step
    if prompt.who != act.actor or act.actor.startswith("@"):
        return False
    if isinstance(step, steps.Offer):
        return step.move == act.move or not prompt.holds
    return not prompt.holds and not (isinstance(step, steps.Write) and step.field)


@dataclass
class Stage:
    world: World
    roller: Roller
    serials: Iterator[str]
    plays: dict[int, Pinned] = field(default_factory=dict)

    def situation(self, play_id: int) -> Situation:
        return situation_of(*self.plays[play_id], self.world)

    @contextmanager
    def turn(self, play_id: int, hand: Hand) -> Iterator[Turn]:
        """Run a command on one play. If it is refused, nothing changes."""
        before, world, plays = self.plays[play_id].play, self.world, dict(self.plays)
        try:
            turn = self._open(play_id, hand)
            yield turn
            self._close(play_id, turn)
            self._remember_choice(play_id, turn, before)
            if not before.acts and turn.play.acts and turn.chooser:
                self._lapse_offers(play_id, turn.play)
            if self.world != world:
                self._skip_dead_ends()
        except Exception:
            self.world, self.plays = world, plays
            raise

    def reveal(self, play_id: int, hand: Hand) -> None:
        """Make a secret play public, and let its changes land at last."""
        game, play = self.plays[play_id]
        with self.turn(play_id, hand) as turn:
            turn.require_gm()
            if not play.secret_with:
                raise RefusalError(_("That is no secret."))
            turn.play.changes = replay(game, self.world, play)[1]
            turn.play.secret_with = ""
            turn.say(None, _("Revealed"), tone="ruling", by=hand.name)
            if not play.ended:
                _open_overdue_moves(turn, self.world)

    def drop_reminders_and_offers(self) -> None:
        for play_id, (_game, play) in self.plays.items():
            decisions = [prompt for prompt in play.prompts if prompt.holds]
            if play.last_chooser or decisions != play.prompts:
                self.keep_prompts(play_id, decisions)

    def keep_prompts(self, play_id: int, kept: list[Prompt]) -> None:
        """Drop the others. Taking a choice back would bring them back, so that goes too."""
        self._edit(play_id, prompts=kept, last_chooser="", earlier=None)

    def _open(self, play_id: int, hand: Hand) -> Turn:
        found = self.situation(play_id)
        play = found.play.working_copy()
        return Turn(found.game, play, found.world, hand, self.roller, self.serials)

    def _close(self, play_id: int, turn: Turn) -> None:
        run(turn)
        self.plays[play_id] = Pinned(turn.game, turn.play)
        if not turn.play.secret_with:
            self.world = turn.world

    def _edit(self, play_id: int, **values: object) -> None:
        game, play = self.plays[play_id]
        self.plays[play_id] = Pinned(game, play.model_copy(update=values))

    def _remember_choice(self, play_id: int, turn: Turn, before: Play) -> None:
        if turn.chooser not in turn.hand.characters:
            return
        for other_id, (_game, other) in self.plays.items():
            if other.last_chooser == turn.chooser:
                self._edit(other_id, last_chooser="", earlier=None)
        if not turn.rolled:
            earlier = before.working_copy() if before.acts or before.prompts else None
            self._edit(play_id, last_chooser=turn.chooser, earlier=earlier)

    def _lapse_offers(self, play_id: int, play: Play) -> None:
        for other_id, (_game, other) in self.plays.items():
            # The table must not learn of a secret move from a card that it closes.
            if other_id != play_id and play.secret_with in ("", other.secret_with):
                left = [prompt for prompt in other.prompts if not _overtaken(prompt, play.acts[0])]
                if len(left) < len(other.prompts):
                    self.keep_prompts(other_id, left)

    def _skip_dead_ends(self) -> None:
        """Skipping one choice runs more steps, which may in turn strand another."""
        while stranded := next(self._dead_ends(), None):
            turn = self._open(stranded[0], Hand(name=""))
            answering.skip(turn, stranded[1])
            self._close(stranded[0], turn)

    def _dead_ends(self) -> Iterator[tuple[int, Prompt]]:
        for play_id, (_game, play) in self.plays.items():
            if play.prompts:
                for prompt in answering.dead_ends(self.situation(play_id)):
                    yield play_id, prompt
