"""The form that edits any row of the rulebook, with no JSON and few keys to type."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.db import models
from django.utils.text import capfirst

from moves.engine.faults import part_key
from moves.engine.references import REFERENCES
from moves.keys import free_key
from moves.mirror import PARTS
from moves.models import Game

PICKED_FROM = REFERENCES | {
    "hook": "hooks",
    "options": "lists",
    "if_picked": "options",
    "most_if": "options",
    "least_if": "options",
}
"""Fields shown as selects. The page's script adds whatever is being made on the same page."""
TICKED_MOVES = ("moves", "hooks_onto")
FIRST_LIST = "options"
"""The list of an option that names none."""


class ProseField(forms.CharField):
    """Keeps text exactly, so that saving a page untouched doesn't count as an edit."""

    widget = forms.Textarea(attrs={"rows": 1})

    def to_python(self, value: Any) -> str:
        text = str(value or "").replace("\r\n", "\n")
        return text if text.strip() else ""


class ListField(forms.Field):
    separator: str
    item: forms.Field = forms.CharField()

    def prepare_value(self, value: Any) -> Any:
        return self.separator.join(map(str, value)) if isinstance(value, list) else value

    def to_python(self, value: Any) -> list[Any]:
        items = str(value or "").split(self.separator.strip(" "))
        return [self.item.clean(item) for item in items if item.strip()]


class LinesField(ListField):
    widget = forms.Textarea(attrs={"rows": 2})
    separator = "\n"


class KeysField(ListField):
    separator = ", "


class NumbersField(KeysField):
    item = forms.IntegerField()

    def to_python(self, value: Any) -> list[Any]:
        return super().to_python(str(value or "").replace("\N{MINUS SIGN}", "-"))


class TicksField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple(attrs={"class": "ticks"})


_LISTS: dict[str, type[forms.Field]] = {
    "only": KeysField,
    "start_numbers": NumbersField,
    **dict.fromkeys(TICKED_MOVES, TicksField),
}


def formfield_for(cell: "models.Field[Any, Any]") -> forms.Field | None:
    if isinstance(cell, models.JSONField):
        return _LISTS.get(cell.name, LinesField)(
            label=capfirst(cell.verbose_name), help_text=cell.help_text, required=False
        )
    if isinstance(cell, models.TextField):
        return cell.formfield(form_class=ProseField, widget=ProseField.widget)
    if isinstance(cell, models.ForeignKey):
        return cell.formfield(widget=forms.HiddenInput)
    if isinstance(cell, models.SlugField):
        return cell.formfield(required=False)
    return cell.formfield()


class Names:
    """What a game's saved parts are called, by collection and key."""

    def __init__(self, game: Game | None) -> None:
        self.game = game

    @cached_property
    def _all(self) -> dict[str, dict[str, str]]:
        if self.game is None or self.game.pk is None:
            return {}
        return {
            name: {part_key(row): str(row) for row in getattr(self.game, name).all()}
            for name in PARTS
        }

    def of(self, part: str) -> dict[str, str]:
        return self._all.get(part, {})


class RuleForm(forms.ModelForm[Any]):
    names = Names(None)
    leading: tuple[str, ...] = ()
    folded: tuple[str, ...] = ()
    refusals: Sequence[str] = ()
    """Why the game can't be published as this form would leave it."""
    taken_keys: set[str]
    """The keys that a new row can't be given. The rows of one formset share the set."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.order_fields(self.leading)
        for name, field in self.fields.items():
            # Every saved row has been published, since a save that can't be is undone.
            if name in ("key", "game") and self.instance.pk:
                field.disabled = True
                field.help_text = ""
            if name in PICKED_FROM:
                field.widget = self._select(name)
            if isinstance(field, TicksField):
                field.choices = self._ticks(name)
        if "list_key" in self.fields:
            self.fields["list_key"].widget.attrs["placeholder"] = FIRST_LIST

    def _ticks(self, name: str) -> list[tuple[str, str]]:
        ticked = self[name].value() or ()
        moves = self.names.of("moves")
        return [*moves.items(), *((key, key) for key in ticked if key not in moves)]

    def _select(self, name: str) -> forms.Select:
        """Any key is accepted and shown again: the checks say if it names nothing."""
        source = PICKED_FROM[name]
        choices = {"": "\N{EM DASH}", **self.names.of(source)}
        value = self.data.get(self.add_prefix(name)) if self.is_bound else self.initial.get(name)
        if value:
            choices.setdefault(value, value)
        shown_if = self.fields[name].widget.attrs.get("data-shown-if", False)
        attrs = {"data-source": source, "data-shown-if": shown_if}
        return forms.Select(attrs, choices=list(choices.items()))

    def clean(self) -> dict[str, Any] | None:
        for refusal in self.refusals:
            self.add_error(None, refusal)
        cells = self.cleaned_data
        if cells.get("key") == "":
            name = cells.get("name") or cells.get("label") or cells.get("title") or ""
            cells["key"] = free_key(name, self.taken_keys, self.instance._meta.model_name)
            self.taken_keys.add(cells["key"])
        if cells.get("list_key") == "":
            cells["list_key"] = FIRST_LIST
        for name in TICKED_MOVES:
            # Boxes come in the game's order, which isn't an edit of a list saved in another.
            if name in cells and name not in self.changed_data:
                cells[name] = getattr(self.instance, name)
        return super().clean()

    def is_kept(self) -> bool:
        """Whether a posted row is saved, rather than removed or left empty."""
        return bool(self.cleaned_data) and not self.cleaned_data.get("DELETE")

    def usual_fields(self) -> Iterator[forms.BoundField]:
        shown = self.visible_fields()
        return (field for field in shown if field.name not in (*self._folded_names(), "DELETE"))

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self._folded_names()]

    def _folded_names(self) -> tuple[str, ...]:
        # An outcome's key is a choice, and its heading. Any other is filled from the name.
        made_up = isinstance(self.fields.get("key"), forms.SlugField)
        return (*self.folded, "key") if made_up else self.folded
