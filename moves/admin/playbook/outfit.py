"""The small forms, within a playbook's, for its gear and its advances."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from moves.models import Move
from moves.playbooks import advances, gear
from moves.playbooks.workings import Workings

from .questions import TidyLinesField


class GearForm(forms.Form):
    lines = TidyLinesField(
        label=_("Everyone of this playbook starts with"),
        required=False,
        help_text=_(
            "One to a line, such as “Pistol (2 harm, loud)”, “Sword (d8 damage)”, "
            "“Leathers (1 armour)” or “2 × Torch (3 uses)”. For a choice of gear, add a question."
        ),
    )
    before = TidyLinesField(required=False, widget=forms.HiddenInput)

    def __init__(self, workings: Workings, data: Any) -> None:
        lines = "\n".join(line for line, _step in gear.starting_gear(workings))
        super().__init__(data, prefix="gear", initial={"lines": lines, "before": lines})

    def clean_lines(self) -> tuple[str, ...]:
        lines: tuple[str, ...] = self.cleaned_data["lines"]
        for line in lines:
            gear.read_line(line)
        return lines

    def save(self, workings: Workings) -> None:
        gear.change_gear(workings, self.cleaned_data["before"], self.cleaned_data["lines"])


class AdvanceForm(forms.Form):
    times = forms.IntegerField(
        label=_("Times it can be taken"),
        min_value=0,
        max_value=99,
        required=False,
        show_hidden_initial=True,
        widget=forms.NumberInput({"placeholder": _("No limit")}),
    )
    remove = forms.BooleanField(label=_("Remove this advance"), required=False)

    def __init__(self, workings: Workings, move: Move, data: Any) -> None:
        prefix = f"advance-{move.key}"
        data = data if data and f"{prefix}-times" in data else None
        super().__init__(data, prefix=prefix, initial={"times": move.most_times or None})
        self.move, self.does = move, advances.what_it_does(workings, move)

    def save(self, workings: Workings) -> None:
        if self.cleaned_data["remove"]:
            self.move.delete()
        elif "times" in self.changed_data:
            self.move.most_times = self.cleaned_data["times"] or 0
            self.move.save(update_fields=["most_times"])
            workings.edited.add(self.move.key)


class TicksField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def valid_value(self, value: Any) -> bool:
        """One that has been added meanwhile is no longer a choice, and no mistake either."""
        return True


class NewAdvancesForm(forms.Form):
    usual = TicksField(label=_("Add the usual advances"), required=False)
    own = TidyLinesField(
        label=_("Or your own, one to a line"),
        required=False,
        help_text=_(
            "“Get +1 to a stat (max +3)” and “Take a new move” are carried out. Other words, "
            "such as “You get a hideout”, are written on the sheet."
        ),
    )
    track = forms.ChoiceField(label=_("An advance is earned by"), required=False)
    cost = forms.IntegerField(
        label=_("How much it costs"), min_value=1, max_value=99, required=False
    )

    def __init__(self, workings: Workings, data: Any) -> None:
        game, shared = workings.game, workings.playbook.shared
        initial = {"track": game.miss_track, "cost": advances.USUAL_COST}
        super().__init__(data, prefix="advances", initial=initial)
        self.on_offer = advances.usual_advances(workings)
        self.offered_by = advances.offering_moves(workings)
        tracks = game.tracks.filter(holders__in=["shared"] if shared else ["pcs", "everyone"])
        self.tracks = {track.key: track for track in tracks.filter(damage="")}
        fields: dict[str, Any] = self.fields
        fields["usual"].choices = [(key, each.name) for key, each in self.on_offer.items()]
        spending = ((key, _("Spending %s") % track) for key, track in self.tracks.items())
        fields["track"].choices = [("", _("The table's say-so")), *spending]
        if self.offered_by or not self.tracks:
            del fields["track"], fields["cost"]

    def clean(self) -> None:
        track = self.tracks.get(self.cleaned_data.get("track", ""))
        if track and track.most and self._cost > track.most:
            message = _("%(track)s only goes up to %(most)d.")
            self.add_error("cost", message % {"track": track, "most": track.most})

    @property
    def _cost(self) -> int:
        return self.cleaned_data.get("cost") or advances.USUAL_COST

    def save(self, workings: Workings) -> None:
        cells = self.cleaned_data
        ticked = [each for key, each in self.on_offer.items() if key in cells["usual"]]
        new = [
            *ticked,
            *(advances.in_words(workings, each) for each in dict.fromkeys(cells["own"])),
        ]
        for advance in new:
            advances.add_advance(workings, advance)
        if advances.advances_of(workings).exists() and not advances.offering_moves(workings):
            advances.offer_advances(workings, self.tracks.get(cells.get("track", "")), self._cost)
