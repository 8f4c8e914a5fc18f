"""The form that edits any row of the rulebook, with no JSON and few keys to type."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from django import forms
from django.db import models

from moves.engine.faults import part_key
from moves.engine.references import REFERENCES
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


_COMMA_LISTS = {
    "only": KeysField,
    "moves": KeysField,
    "hooks_onto": KeysField,
    "start_numbers": NumbersField,
}


def formfield_for(cell: "models.Field[Any, Any]") -> forms.Field | None:
    if isinstance(cell, models.JSONField):
        return _COMMA_LISTS.get(cell.name, LinesField)(
            label=cell.verbose_name, help_text=cell.help_text, required=False
        )
    if isinstance(cell, models.TextField):
        return cell.formfield(form_class=ProseField, widget=ProseField.widget)
    if isinstance(cell, models.ForeignKey):
        return cell.formfield(widget=forms.HiddenInput)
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

    def _select(self, name: str) -> forms.Select:
        """Any key is accepted and shown again: the checks say if it names nothing."""
        source = PICKED_FROM[name]
        choices = {"": "\N{EM DASH}", **self.names.of(source)}
        value = self.data.get(self.add_prefix(name)) if self.is_bound else self.initial.get(name)
        if value:
            choices.setdefault(value, value)
        return forms.Select({"data-source": source}, choices=list(choices.items()))

    def clean(self) -> dict[str, Any] | None:
        for refusal in self.refusals:
            self.add_error(None, refusal)
        return super().clean()

    def is_kept(self) -> bool:
        """Whether a posted row is saved, rather than removed or left empty."""
        return bool(self.cleaned_data) and not self.cleaned_data.get("DELETE")

    def usual_fields(self) -> Iterator[forms.BoundField]:
        shown = self.visible_fields()
        return (field for field in shown if field.name not in (*self.folded, "DELETE"))

    def folded_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.folded]
