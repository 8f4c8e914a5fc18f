"""A table's open plays and its world. Real tables and rehearsals both go through here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from ..base import RefusalError
from ..dice import Roller
from ..queries import Situation, limits
from ..rules import Game
from ..state import GM, NOBODY, Act, Actor, Play, Prompt, World, secrecy
from ..state.secrecy import replay
from ..turns import Hand, Turn
from ..wording import _
from . import aftermath, answering, revising
from .interpreter import run


class Pinned(NamedTuple):
    """A play, with the rules that it began under."""

    game: Game
    play: Play


def situation_of(game: Game, play: Play, world: World) -> Situation:
    """A secret play sees the world as its own changes would leave it."""
    return Situation(game, play, replay(game, world, play)[0] if play.secret_with else world)


def situation_in(world: World, play_id: int, pinned: Pinned) -> Situation:
    """What a play has spent in secret is withheld from all but itself."""
    if play_id in world.withheld:
        others = {key: spent for key, spent in world.withheld.items() if key != play_id}
        world = replace(world, withheld=others)
    return situation_of(*pinned, world)


def _overtaken(prompt: Prompt, act: Act) -> bool:
    """Making a move meets a request for it, and drops the offers that its maker let pass."""
    step = prompt.task.step
    if prompt.who != act.actor or act.actor.startswith("@"):
        return False
    for_the_sheet = getattr(step, "field", "")
    stays = prompt.holds or for_the_sheet or step.invites or step.lingers
    return step.offered == act.move or not stays


@dataclass
class Referee:
    world: World
    roller: Roller
    serials: Iterator[str]
    plays: dict[int, Pinned] = field(default_factory=dict)
    spare_id: int | None = None
    """For a play that the rules begin by themselves. By default, the one after the highest."""

    def situation(self, play_id: int) -> Situation:
        return situation_in(self.world, play_id, self.plays[play_id])

    @contextmanager
    def turn(self, play_id: int, hand: Hand) -> Iterator[Turn]:
        """Run a command on one play. If it is refused, nothing changes."""
        before, world, plays = self.plays[play_id].play, self.world, dict(self.plays)
        try:
            turn = self._open(play_id, hand)
            found = turn.world
            yield turn
            run(turn)
            aftermath.end_what_has_lapsed(turn, found)
            aftermath.report_double_spending(turn, turn.play.changes[len(before.changes) :])
            refilled = aftermath.refilled(turn, found, len(before.acts)) if turn.reverted else []
            self._close(play_id, turn)
            if turn.play.ended == "undone" != before.ended:
                self._give_back(play_id)
            self._remember_choice(play_id, turn, before)
            if not before.acts and turn.play.acts and turn.chooser:
                self._lapse_offers(play_id, turn.play)
            if refilled:
                self._open_moves(play_id, refilled)
            if self.world != world:
                # An undo and a reveal can overfill a sheet too.
                limits.require_room(world, self.world)
                self._follow_sheets(world)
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
            turn.play.secret_with = NOBODY
            turn.say(None, _("Revealed"), tone="ruling", by=hand.name)
            if not play.ended:
                aftermath.end_what_has_lapsed(turn, self.world)
                aftermath.open_overdue_moves(turn, self.world)

    def dismiss(self, key: Actor, hand: Hand) -> None:
        """Take a character off the table. A move against an NPC goes on as if none were named."""
        for play_id, (_game, play) in list(self.plays.items()):
            if not self.world.sheets[key].npc and revising.prompts_of(play, key):
                with self.turn(play_id, hand) as turn:
                    revising.go_on_without(turn, key)
        world = self.world
        self.world = world.without(key)
        self._follow_sheets(world)

    def secret_offer(self, actor: Actor, move: str) -> int | None:
        """The secret play of this character's that is offering them this move."""
        for play_id, (_game, play) in self.plays.items():
            for prompt in play.prompts if play.secret_with == actor else ():
                if (prompt.who, prompt.task.step.offered) == (actor, move):
                    return play_id
        return None

    def close_the_night(self, closer: int) -> None:
        """What the night's end, which is the play `closer`, does to the other plays."""
        world = self.world
        self.drop_reminders_and_offers(closer)
        for play_id in self.owing():
            self.pay(play_id, closer)
        self._follow_sheets(world)

    def drop_reminders_and_offers(self, closer: int | None = None) -> None:
        for play_id, (_game, play) in self.plays.items():
            decisions = [prompt for prompt in play.prompts if not prompt.ends_with_the_night]
            if play.last_chooser or decisions != play.prompts:
                self.keep_prompts(play_id, decisions, closer)

    def keep_prompts(self, play_id: int, kept: list[Prompt], closer: int | None = None) -> None:
        """Drop the others, unless and until the play `closer` is undone.

        Taking a choice back would bring them back too, so that goes.
        """
        play = self.plays[play_id].play
        dropped = [each for each in play.prompts if closer is not None and each not in kept]
        lapsed = [prompt.but(closed_by=closer) for prompt in dropped]
        self._overrule(play_id, prompts=kept, lapsed=[*play.lapsed, *lapsed])
        if dropped and closer is not None:
            self._touch(closer, play_id)

    def owing(self) -> list[int]:
        secret = ((key, each) for key, each in self.plays.items() if each.play.secret_with)
        return [key for key, pinned in secret if list(secrecy.debts(*pinned))]

    def pay(self, play_id: int, payer: int) -> None:
        """Land a secret play's debts. It stays secret, and the rest of its changes wait on."""
        game, play = self.plays[play_id]
        self.world, changes = secrecy.pay(game, self.world, play, payer)
        self._overrule(play_id, changes=changes)
        self.note_secrets()
        if payer != play_id:
            self._touch(payer, play_id)

    def note_secrets(self) -> None:
        """Bring the world's account of secret spending up to date with the plays."""
        withheld = {
            play_id: (play.secret_with, spent)
            for play_id, (_game, play) in self.plays.items()
            if play.secret_with and (spent := secrecy.spent(play))
        }
        if withheld != self.world.withheld:
            self.world = replace(self.world, withheld=withheld)

    def _open(self, play_id: int, hand: Hand) -> Turn:
        found = self.situation(play_id)
        play = found.play.working_copy()
        return Turn(found.game, play, found.world, hand, self.roller, self.serials)

    def _close(self, play_id: int, turn: Turn) -> None:
        run(turn)
        before = self.plays[play_id].play
        self.plays[play_id] = Pinned(turn.game, turn.play)
        if turn.play.secret_with:
            self.world = secrecy.refund(turn.game, self.world, before, turn.play)
        else:
            self.world = turn.world
        self.note_secrets()

    def _edit(self, play_id: int, **values: object) -> None:
        game, play = self.plays[play_id]
        self.plays[play_id] = Pinned(game, play.but(**values))

    def _overrule(self, play_id: int, **values: object) -> None:
        """An edit that taking a choice back would lose, so that can no longer be done."""
        self._edit(play_id, **values, last_chooser=NOBODY, earlier=None)

    def _touch(self, play_id: int, other_id: int) -> None:
        touched = self.plays[play_id].play.touched
        self._edit(play_id, touched=tuple(dict.fromkeys((*touched, other_id))))

    def _give_back(self, undone: int) -> None:
        """Put other plays back as they were before this one."""
        for play_id in (each for each in self.plays[undone].play.touched if each in self.plays):
            game, play = self.plays[play_id]
            self.world, changes = secrecy.unpay(game, self.world, play, undone)
            back = [
                prompt.but(closed_by=None)
                for prompt in play.lapsed
                if prompt.closed_by == undone and prompt.who in (GM, *self.world.sheets)
            ]
            lapsed = [prompt for prompt in play.lapsed if prompt.closed_by != undone]
            self._overrule(play_id, changes=changes, prompts=[*back, *play.prompts], lapsed=lapsed)
        self.note_secrets()

    def _open_moves(self, play_id: int, moves: list[tuple[str, Actor, str]]) -> None:
        game, play = self.plays[play_id]
        if play.ended == "undone":
            if play.secret_with:
                return
            play_id = max(self.plays) + 1 if self.spare_id is None else self.spare_id
            self.plays[play_id] = Pinned(game, Play())
        turn = self._open(play_id, Hand(name=""))
        for move, character, track in moves:
            turn.open(move, character, None, track)
        self._close(play_id, turn)

    def _remember_choice(self, play_id: int, turn: Turn, before: Play) -> None:
        if turn.chooser not in turn.hand.characters:
            return
        for other_id, (_game, other) in self.plays.items():
            if other.last_chooser == turn.chooser:
                self._overrule(other_id)
        if not turn.rolled:
            earlier = before.working_copy() if before.acts or before.prompts else None
            self._edit(play_id, last_chooser=turn.chooser, earlier=earlier)

    def _lapse_offers(self, play_id: int, play: Play) -> None:
        for other_id, (_game, other) in self.plays.items():
            # The table must not learn of a secret move from a card that it closes.
            if other_id != play_id and play.secret_with in ("", other.secret_with):
                left = [prompt for prompt in other.prompts if not _overtaken(prompt, play.acts[0])]
                if len(left) < len(other.prompts):
                    self.keep_prompts(other_id, left, play_id)

    def _follow_sheets(self, before: World) -> None:
        """Bring every play into line with sheets that one of them has changed."""
        for play_id, (game, play) in self.plays.items():
            if play.secret_with:
                changes = aftermath.without_what_has_lapsed(game, play, before, self.world)
                if changes != play.changes:
                    self._overrule(play_id, changes=changes)
        self.note_secrets()
        # Settling one prompt runs more steps, which may in turn strand another.
        while stranded := next(self._stranded(), None):
            turn = self._open(stranded[0], Hand(name=""))
            stranded[1](turn)
            self._close(stranded[0], turn)
        for play_id, (_game, play) in self.plays.items():
            if play.last_chooser and not revising.can_take_back(self.situation(play_id)):
                self._overrule(play_id)

    def _stranded(self) -> Iterator[tuple[int, Callable[[Turn], None]]]:
        for play_id, (_game, play) in self.plays.items():
            if play.prompts:
                situation = self.situation(play_id)
                for prompt in answering.dead_ends(situation):
                    yield play_id, partial(answering.skip, prompt=prompt)
                for index in aftermath.needless(situation):
                    yield play_id, partial(aftermath.withdraw, index=index)
