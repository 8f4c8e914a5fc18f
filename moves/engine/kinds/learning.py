"""Gaining a move."""

from typing import Annotated, Literal

from pydantic import Field

from ..queries import Choice, Menu, Situation, Teller, owning
from ..rules import Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, Sheet, Task
from ..turns import Turn, growing
from ..wording import _, about, listed, ngettext, pgettext, sentences

Source = Literal["own", "other", "fresh", "further"]
SOURCES = {
    "own": _("Their own playbook"),
    "other": _("Another playbook"),
    "fresh": _("Moves that need no other"),
    "further": _("Moves that build on one of theirs"),
}
_NAMED = Param(_("only these moves"))


class Learn(Step):
    """Someone gains a move. If several could be taken, they pick."""

    kind: Literal["learn"]
    who: parameters.Grower = "self"
    source: Annotated[Source, Param(pgettext("a source of moves", "from"), choices=SOURCES)] = "own"
    moves: Annotated[tuple[str, ...], _NAMED] = ()
    """With any named here, the playbook doesn't matter."""
    amount: parameters.Amount = Field(1, ge=1, le=20)
    text: parameters.Wording = ""

    title = _("Gain a move")

    def _offers(self, game: Game, sheet: Sheet, move: Move) -> bool:
        if self.moves:
            return move.key in self.moves
        if move.comes_with or (self.source == "fresh" and move.requires):
            return False
        if self.source == "further" and move.requires not in sheet.moves:
            return False
        if self.source != "other":
            is_theirs = move.playbook == sheet.playbook or not (move.playbook or sheet.shared)
            return move.taken and is_theirs
        playbook = find(game.playbooks, move.playbook)
        return bool(playbook and playbook.key != sheet.playbook and playbook.shared == sheet.shared)

    def _blurb(self, game: Game, move: Move) -> str:
        if self.source == "fresh" and move.group:
            return about(move.group, move.trigger)
        playbook = label_of(game.playbooks, move.playbook) if self.source == "other" else ""
        return listed([playbook, move.trigger])

    def _choices(self, situation: Situation, subject: Actor) -> list[Choice]:
        game, world, sheet = situation.game, situation.world, situation.world.sheets.get(subject)
        if sheet is None:
            return []
        offered = (m for m in game.moves if m.can_be_owned and self._offers(game, sheet, m))
        return [
            Choice(
                key=move.key,
                label=move.name,
                price=self._blurb(game, move),
                disabled=owning.bar_to_taking(game, world, sheet, move),
            )
            for move in offered
            if move.key not in sheet.moves and not owning.has_move(game, world, sheet, move)
        ]

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer:
            keys = list(task.answer.picks)
        else:
            keys = [each.key for each in self._choices(turn, task.subject) if not each.disabled]
            if keys and not 0 < len(self.moves) <= self.amount:
                turn.ask("pick", task.subject, self.text or _("Which move?"), task)
                return
        moves = (turn.game.moves_by_key[key] for key in keys)
        turn.do_next([due for m in moves for due in growing.learn(turn, task.act, task.subject, m)])

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.of(self._choices(situation, task.subject), self.amount, self.amount)

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        reasons = {choice.disabled for choice in self._choices(situation, subject)}
        if "" in reasons or subject not in situation.world.sheets:
            return ""
        return reasons.pop() if len(reasons) == 1 else _("no such move is left to take")

    def describe(self, teller: Teller) -> str:
        if self.moves:
            wording = _("%(who)s gains %(n)d of these moves: %(moves)s.")
        elif self.source == "fresh":
            wording = _("%(who)s gains %(n)d of the moves that need no other.")
        elif self.source == "further":
            wording = _("%(who)s gains %(n)d of the moves that build on one of theirs.")
        elif self.source == "own":
            wording = ngettext(
                "%(who)s gains a move of their playbook.",
                "%(who)s gains %(n)d moves of their playbook.",
                self.amount,
            )
        else:
            wording = ngettext(
                "%(who)s gains a move of another playbook.",
                "%(who)s gains %(n)d moves of other playbooks.",
                self.amount,
            )
        moves = listed(label_of(teller.game.moves, key) for key in self.moves)
        gains = teller.does(self.who, wording, n=self.amount, moves=moves)
        return sentences(gains, teller.prompt(self.text))

    def faults(self, game: Game, move: Move) -> Problems:
        for key in self.moves:
            if key not in game.moves_by_key:
                yield "moves", _("The game has no move “%s”.") % key
            elif not game.moves_by_key[key].can_be_owned:
                yield "moves", _("Nobody can own %s.") % game.moves_by_key[key].name
