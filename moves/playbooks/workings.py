from typing import Any

from django.db.models import Max, QuerySet
from django.utils.translation import gettext as _

from moves.keys import free_key
from moves.models import Move, Playbook, SheetField, Step


def append(rows: Any, stem: str = "", /, **cells: Any) -> Any:
    """Add a row after a related manager's last. With a `stem`, it gets a key made from that."""
    if stem:
        cells["key"] = free_key(stem, set(rows.values_list("key", flat=True)))
    return rows.create(
        position=rows.aggregate(last=Max("position", default=0))["last"] + 1, **cells
    )


class Workings:
    """The moves behind one playbook, and which of them have been edited."""

    def __init__(self, playbook: Playbook) -> None:
        self.playbook, self.game = playbook, playbook.game
        self.edited: set[str] = set()

    @property
    def moves(self) -> QuerySet[Move]:
        own = self.game.moves.filter(playbook=self.playbook.key)
        # A playbook that isn't saved has no key, like the moves that are everyone's.
        return own if self.playbook.pk else own.none()

    def opening_steps(self) -> list[Step]:
        """What a new character of this playbook goes through, in order."""
        steps = Step.objects.filter(owner__in=self.moves.filter(use="creation"), hook="start")
        return list(steps.select_related("owner").order_by("owner__position", "position", "pk"))

    def opening_move(self) -> Move:
        last = self.moves.filter(use="creation").last()
        return last or self.add_move(
            _("Making a character: %s") % self.playbook.label, use="creation"
        )

    def add_move(self, name: str, **cells: Any) -> Move:
        cells = {"playbook": self.playbook.key, "name": name} | cells
        move: Move = append(self.game.moves, name, **cells)
        self.edited.add(move.key)
        return move

    def add_step(self, move: Move, kind: str, hook: str = "start", **parameters: Any) -> None:
        append(move.steps, kind=kind, hook=hook, parameters=parameters)
        self.edited.add(move.key)

    def change_step(self, step: Step, **parameters: Any) -> None:
        step.parameters = step.parameters | parameters
        step.save()
        self.edited.add(step.owner.key)

    def remove_step(self, step: Step) -> None:
        self.edited.add(step.owner.key)
        step.delete()

    def field_for(self, label: str, kind: str, *, for_all: bool = False) -> SheetField:
        """Playbooks that ask the same question share a place on the sheet."""
        holders = "shared" if self.playbook.shared else "pcs"
        if had := self.game.fields.filter(label__iexact=label, kind=kind, holders=holders).first():
            if had.comes_with and self.playbook.key not in had.comes_with:
                had.comes_with.append(self.playbook.key)
                had.save()
            return had
        field: SheetField = append(
            self.game.fields,
            label,
            label=label,
            kind=kind,
            holders=holders,
            comes_with=[] if for_all else [self.playbook.key],
        )
        return field
