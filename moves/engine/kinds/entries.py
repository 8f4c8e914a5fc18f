"""An entry of the player's own, such as a power."""

from typing import Annotated, Literal

from ..base import Key, RefusalError
from ..queries import Choice, Menu, Situation, Teller
from ..rules import Entry, Game, Move, Problems, Step, find, label_of, parameters
from ..state import Answer, Task
from ..turns import Turn, growing, ledger
from ..wording import _, about, sentences, signed, with_terms

LONGEST_NAME = 60


class AddEntry(Step):
    """Someone names a new entry for a list on their sheet, and picks its stat."""

    kind: Literal["entry"]
    who: parameters.Party = "self"
    field: Annotated[Key, parameters.FIELD]
    text: parameters.Wording
    """The question that asks for its name."""
    starters: parameters.Starters = ()

    title = _("Name a new power")

    def _held(self, situation: Situation, task: Task) -> tuple[Entry, ...]:
        sheet = situation.world.sheets.get(task.subject)
        return sheet.entries.get(self.field, ()) if sheet else ()

    def run(self, turn: Turn, task: Task) -> None:
        sheet, field = turn.world.sheets.get(task.subject), find(turn.game.fields, self.field)
        if sheet is None or field is None or not sheet.has(field):
            return
        if task.answer is None:
            turn.ask("words", sheet.id, self.text, task)
        elif not task.answer.picks:
            # The name waits in the task's quote while the stat is picked.
            name = task.answer.words
            question = about(name, field.stat_label or turn.game.stat_word)
            turn.ask("pick", sheet.id, question, task.but(quote=name, answer=None))
        else:
            entry = Entry(name=task.quote, stat=task.answer.picks[0])
            others = (each for each in self._held(turn, task) if each.name != entry.name)
            growing.rewrite(turn, task.act, sheet.id, "entries", field.key, (*others, entry))
            added = with_terms(entry.name, turn.game.stat_label(entry.stat))
            ledger.tell(turn, task.act, sheet.id, about(field.label, added))

    def menu(self, situation: Situation, task: Task) -> Menu:
        stats = getattr(situation.world.sheets.get(task.subject), "stats", {})
        return Menu.of(
            Choice(key=stat.key, label=stat.label, price=signed(stats.get(stat.key, 0)))
            for stat in situation.game.stats
        )

    def vet(self, turn: Turn, task: Task, given: Answer) -> None:
        if len(given.words) > LONGEST_NAME:
            raise RefusalError(_("A name can be %d characters long at most.") % LONGEST_NAME)
        if any(entry.name == given.words for entry in self._held(turn, task)):
            raise RefusalError(_("“%s” is on the sheet already.") % given.words)

    def describe(self, teller: Teller) -> str:
        wording = _("%(who)s names something new under %(field)s, and picks its stat.")
        return sentences(
            teller.does(self.who, wording, field=label_of(teller.game.fields, self.field)),
            teller.prompt(self.text),
            self.starters and _("Suggestions: %s") % " / ".join(self.starters),
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if (field := find(game.fields, self.field)) and field.kind != "entries":
            yield "field", _("“%s” isn't a list of entries.") % field.label
        if not game.stats:
            yield "", _("The game has no stats to choose from.")
