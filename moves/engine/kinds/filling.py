"""Writing on a sheet what the rules have settled."""

from typing import Annotated, Literal

from ..base import Key
from ..queries import Situation, Teller
from ..rules import OFFERED, Entry, Game, Move, Param, Problems, Step, find, label_of, parameters
from ..state import Act, Actor, Task
from ..turns import Turn, cannot_pay, growing, ledger
from ..wording import _, about, sentences

_WAS = Param(_("only if it says"), hint=_("Any of these, with commas between. “-” is blank."))


class Fill(Step):
    """Sets a field of the sheet to given words, or adds one of its ready entries to a list."""

    kind: Literal["fill"]
    who: parameters.Person = "self"
    field: Annotated[Key, parameters.FIELD]
    text: Annotated[parameters.Wording, OFFERED] = ""
    """The words, or the entry's name."""
    was: Annotated[tuple[str, ...], _WAS, OFFERED] = ()
    """Unless the field says one of these, the move or option can't be taken."""

    title = _("Fill in a field")

    def _entry(self, game: Game) -> Entry | None:
        field = find(game.fields, self.field)
        return next((e for e in field.presets if e.name == self.text), None) if field else None

    def run(self, turn: Turn, task: Task) -> None:
        who, entry = task.subject, self._entry(turn.game)
        if (sheet := turn.world.sheets.get(who)) is None or cannot_pay(turn, task):
            return
        held = sheet.entries.get(self.field, ())
        if entry is None:
            changed = growing.rewrite(turn, task.act, who, "fields", self.field, self.text)
        else:
            entries = held if entry.name in (each.name for each in held) else (*held, entry)
            changed = growing.rewrite(turn, task.act, who, "entries", self.field, entries)
        if changed and self.text:
            label = label_of(turn.game.fields, self.field)
            ledger.tell(turn, task.act, who, about(label, self.text))

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        sheet, field = situation.world.sheets.get(subject), find(situation.game.fields, self.field)
        if sheet and field and self.was and (sheet.text(field) or "-") not in self.was:
            return about(field.label, sheet.text(field) or field.hint or _("none"))
        return ""

    def describe(self, teller: Teller) -> str:
        values = {"field": label_of(teller.game.fields, self.field), "text": self.text}
        fills, clears = _("%(who)s has “%(text)s” under %(field)s."), _("%(who)s clears %(field)s.")
        needs = self.was and _("Before that, it must say one of: %s.") % ", ".join(self.was)
        return sentences(teller.does(self.who, fills if self.text else clears, **values), needs)

    def faults(self, game: Game, move: Move) -> Problems:
        kind = getattr(field := find(game.fields, self.field), "kind", "")
        if kind == "things":
            yield "field", _("“%s” doesn't hold text.") % label_of(game.fields, self.field)
        elif kind == "entries" and not self._entry(game):
            yield "text", _("The list has no ready entry “%s”.") % self.text
        elif field and kind == "choice" and self.text not in ("", *field.choices):
            yield "text", _("“%s” isn't one of the choices.") % self.text
