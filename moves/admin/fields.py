"""The form field for each kind of cell, so that nobody has to type JSON."""

from typing import Any

from django import forms
from django.db import models
from django.utils.text import capfirst

TICKED_MOVES = ("moves", "hooks_onto")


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
        return self.separator.join(map(str, value)) if isinstance(value, list | tuple) else value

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
