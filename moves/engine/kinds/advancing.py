"""Growth: an advance, a change of playbook, and retirement."""

from typing import Annotated, Literal

from ..queries import Choice, Menu, Situation, Teller, needs, obstacle, owning
from ..rules import Game, Move, Problems, Step, find, parameters
from ..state import Act, Actor, SetAdvance, SetRetired, Sheet, Taken, Task
from ..turns import Turn, growing, ledger, tasks
from ..wording import _, listed, sentences
from .words import Write

MOST_DETAILS = 6


class Advance(Step):
    """Someone picks one of their playbook's advances, which runs and is noted on their sheet."""

    kind: Literal["advance"]
    who: parameters.Grower = "self"
    text: parameters.Wording = ""
    field: Annotated[str, parameters.FIELD] = ""
    """Whoever has no advance to pick is asked for words instead, which go here."""

    title = _("Take an advance")
    steers = True

    def run(self, turn: Turn, task: Task) -> None:
        sheet, text = turn.world.sheets.get(task.subject), self.text or _("Pick an advance")
        if sheet and task.answer:
            _take(turn, task, sheet, turn.game.moves_by_key[task.answer.picks[0]])
        elif not self.menu(turn, task).is_empty:
            turn.ask("pick", task.subject, _("Pick an advance") if self.field else text, task)
        elif self.field:
            in_words = Write(kind="write", text=text, field=self.field)
            turn.do_next(tasks([in_words], task.act, task.subject))
        elif sheet:
            ledger.tell(turn, task.act, sheet.id, _("has no advance left to take"))

    def menu(self, situation: Situation, task: Task) -> Menu:
        game, sheet = situation.game, situation.world.sheets.get(task.subject)
        return Menu.of(
            Choice(key=m.key, label=m.name, price=m.trigger, disabled=_bar(situation, sheet, m))
            for m in game.moves
            if sheet and m.use == "advance" and _is_for(game, sheet, m)
        )

    def describe(self, teller: Teller) -> str:
        noted = self.field and _("With none to pick, they note one in words.")
        takes = teller.does(self.who, _("%(who)s takes an advance."))
        return sentences(takes, noted, teller.prompt(self.text))

    def faults(self, game: Game, move: Move) -> Problems:
        if move.use == "advance":
            yield "", _("An advance can't lead to another.")


def _is_for(game: Game, sheet: Sheet, advance: Move) -> bool:
    """One that names no playbook is for every character who has one, or for all if none could."""
    if advance.playbook:
        return advance.playbook == sheet.playbook
    return not sheet.shared and (bool(sheet.playbook) or all(p.shared for p in game.playbooks))


def _bar(situation: Situation, sheet: Sheet, advance: Move) -> str:
    act = needs.blank_act(situation, advance, sheet.id)
    return (
        owning.bar_to_taking(situation.game, situation.world, sheet, advance)
        or needs.unmet_need(situation, advance, sheet.id)
        or obstacle(situation, advance.start, act, sheet.id)
    )


def _take(turn: Turn, task: Task, sheet: Sheet, advance: Move) -> None:
    level = owning.level_of(turn.game, sheet)
    taken = Taken(
        id=next(turn.serials),
        key=advance.key,
        label=advance.name,
        night=turn.world.night,
        level=level,
    )
    with growing.replacing(turn, task.act, sheet.id, advance):
        turn.change(SetAdvance(owner=sheet.id, act=task.act, taken=taken))
    due = turn.begin(advance, sheet.id, task.act)
    noted = NoteAdvance(kind="note_advance", taken=taken.id)
    turn.do_next([*due, Task(step=noted, act=len(turn.play.acts) - 1, subject=sheet.id)])


class NoteAdvance(Step):
    """Adds to the sheet's record of an advance what came of it."""

    kind: Literal["note_advance"]
    taken: str

    def run(self, turn: Turn, task: Task) -> None:
        sheet = turn.world.sheets.get(task.subject)
        lines = (line for line in turn.play.lines if line.act == task.act and not line.private_to)
        telling = [line for line in lines if line.words or line.tone == "effect"]
        detail = listed(line.words or line.text for line in telling[:MOST_DETAILS])
        for taken in sheet.advances if sheet and detail else ():
            if taken.id == self.taken:
                bare = SetAdvance(owner=task.subject, act=task.act, taken=taken)
                turn.change(bare.reverse())
                turn.change(bare.but(taken=taken.but(detail=detail)))


class ChangePlaybook(Step):
    """Someone picks another playbook, answers its questions, and keeps all that they have."""

    kind: Literal["playbook"]
    who: parameters.Grower = "self"

    title = _("Change playbook")
    steers = True

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer:
            playbook = find(turn.game.playbooks, task.answer.picks[0])
            turn.do_next(growing.take_up(turn, task.act, task.subject, playbook, None))
        elif not self.menu(turn, task).is_empty:
            turn.ask("pick", task.subject, _("Which playbook?"), task)

    def _others(self, situation: Situation, subject: Actor) -> dict[str, str]:
        if (sheet := situation.world.sheets.get(subject)) is None:
            return {}
        fitting = (each for each in situation.game.playbooks if each.shared == sheet.shared)
        return {each.key: each.label for each in fitting if each.key != sheet.playbook}

    def menu(self, situation: Situation, task: Task) -> Menu:
        return Menu.plain(self._others(situation, task.subject))

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        return "" if self._others(situation, subject) else _("there is no other playbook")

    def describe(self, teller: Teller) -> str:
        return teller.does(self.who, _("%(who)s changes to another playbook."))

    def faults(self, game: Game, move: Move) -> Problems:
        if move.use in ("creation", "trait"):
            yield "", _("What comes with a playbook can't change it for another.")


class Retire(Step):
    """A character leaves play. Their sheet stays, and their player can make another."""

    kind: Literal["retire"]
    who: parameters.Party = "self"

    title = _("Retire a character")

    def run(self, turn: Turn, task: Task) -> None:
        if turn.is_pc(task.subject):
            turn.change(SetRetired(owner=task.subject, act=task.act))
            ledger.tell(turn, task.act, task.subject, _("retires"))

    def cost(self, situation: Situation, act: Act) -> str:
        return _("retire")

    def describe(self, teller: Teller) -> str:
        return teller.does(self.who, _("%(who)s retires from play."))
