"""A test roll. Its whole state travels with the page, signed, so the server keeps none."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from django.core import signing
from django.utils.translation import gettext as _
from pydantic import BaseModel

from moves import engine
from moves.engine import GM, Game, Move, Pinned, Play, Quality, RefusalError, queries, starting

from .. import chance
from .casting import LEAD, PARTNER, cast, owner_of
from .drafts import Draft
from .loaded_dice import loaded

SALT = "play.preview"


def host_of(game: Game, move: Move) -> Move | None:
    """The move to make: this one, or else the simplest that it can join or help."""
    if move.use not in ("hook", "help"):
        return move

    def awkwardness(host: Move) -> tuple[bool, ...]:
        opening = queries.opening_of(host, engine.Act(move=host.key, actor="", actor_name=""))
        return (
            bool(move.lists.keys() - host.lists.keys()) and move.use == "hook",
            host.use != "player",
            host.taken,
            host.playbook not in ("", move.playbook),
            bool(opening.ruling),
            len(host.start) > 1,
        )

    if move.use == "hook":
        hosts = [host for host in game.moves if move.joins(host)]
    else:
        rolled = [host for host in game.moves if host.roll]
        hosts = [host for host in rolled if host.key in move.hooks_onto or not move.hooks_onto]
    playable = (host for host in hosts if host.is_made and host.use != "gm")
    return min(playable, key=awkwardness, default=None)


class Trial(BaseModel):
    game_id: int
    game: Game
    move: str
    """The move that is being written."""
    host: str
    world: engine.World
    plays: list[Play] = []
    turns: int = 0

    @classmethod
    def of(cls, game_id: int, draft: Draft, rating: int) -> Self | None:
        game, move = draft.game, draft.game.moves_by_key[draft.move]
        host = host_of(game, move)
        if host is None:
            return None
        if move.use == "help" and move.helps != "self":
            world = cast(game, {LEAD: [move], PARTNER: [host]}, rating)
        else:
            world = cast(game, {LEAD: [move] if host is move else [move, host]}, rating)
        return cls(game_id=game_id, game=game, move=move.key, host=host.key, world=world)

    @classmethod
    def unsealed(cls, sealed: str) -> Self:
        """Raises `BadSignature`, or `ValidationError` for a page from another release."""
        return cls.model_validate(signing.loads(sealed, salt=SALT))

    def sealed(self) -> str:
        game = self.game.model_dump(mode="json", exclude_defaults=True)
        whole = self.model_dump(mode="json", exclude={"game"}) | {"game": game}
        return signing.dumps(whole, salt=SALT, compress=True)

    @property
    def use(self) -> str:
        return self.game.moves_by_key[self.move].use

    @property
    def declared(self) -> engine.Declaration:
        """The first form, before anything is filled in."""
        move = self.game.moves_by_key[self.move]
        roller = LEAD if move.helps == "self" else PARTNER
        actor = {"gm": GM, "help": roller}.get(self.use, LEAD)
        hooks = (self.move,) if self.use == "hook" and not move.always else ()
        return engine.Declaration(move=self.host, actor=actor, hooks=hooks)

    def referee(self) -> engine.Referee:
        plays = {number: Pinned(self.game, play) for number, play in enumerate(self.plays)}
        return engine.Referee(self.world, chance.roll_die, engine.serials(self.turns), plays)

    @contextmanager
    def turn(self, number: int | None, forced: Quality | None) -> Iterator[engine.Turn]:
        """A command on a play, or on a new one. One hand speaks for the whole table."""
        referee = self.referee()
        if number is None:
            number = len(self.plays)
            referee.plays[number] = Pinned(self.game, Play())
        elif number not in referee.plays:
            raise RefusalError(_("That is no longer open. Start again."))
        hand = engine.Hand(self.game.gm_word, gm=True, characters=frozenset(self.world.sheets))
        with referee.turn(number, hand) as turn:
            if forced:
                turn.roller = loaded(turn, self.host, forced)
            yield turn
        self.world, self.plays = referee.world, [play for _game, play in referee.plays.values()]
        self.turns += 1

    def begin(self, forced: Quality | None) -> None:
        """Some moves have no form of their own: help needs a roll, and others just happen."""
        if self.plays:
            return
        move = self.game.moves_by_key[self.host]
        if self.use == "help":
            steps = self.game.moves_by_key[self.move].every_step()
            if not forced and any(isinstance(step, engine.kinds.ShiftResult) for step in steps):
                # It is offered only on a result that can be shifted.
                with suppress(RefusalError):
                    self._roll_for_help(move, "mixed")
            if not self.plays:
                self._roll_for_help(move, forced)
        elif self.use == "trait":
            owner = self.world.sheets[owner_of(self.game, move)]
            lacking = [key for key in owner.moves if key != move.key]
            self.world = self.world.with_values(owner.id, moves=lacking)
            with self.turn(None, forced) as turn:
                engine.outfitting.give_move(turn, owner.id, move.key)
        elif not move.is_made:
            with self.turn(None, forced) as turn:
                turn.fork(turn.begin(move, owner_of(self.game, move), None))

    def _roll_for_help(self, host: Move, forced: Quality | None) -> None:
        sheet = self.world.sheets[self.declared.actor]
        entry = next((entry.name for entry in sheet.entries.get(host.needs_field, ())), "")
        with self.turn(None, forced) as turn:
            starting.start(turn, self.declared.but(entry=entry))
