"""The form field for each kind of cell, so that nobody has to type JSON."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.db import models
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from moves.amounts import NOTHING, read_amounts, write_amounts
from moves.dice_words import dice_from_words, dice_in_words
from moves.engine import dice_named, rules
from moves.mirror import keys_in
from moves.models import RollTable
from moves.models.base import DAMAGE_HELP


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

    def has_changed(self, initial: Any, data: Any) -> bool:
        """Compared as text, since an item from a file may hold the separator."""
        return str(self.prepare_value(initial) or "").split() != str(data or "").split()


class LinesField(ListField):
    widget = forms.Textarea(attrs={"rows": 2})
    separator = "\n"


class KeysField(ListField):
    separator = ", "


class NumbersField(KeysField):
    item = forms.IntegerField()

    def to_python(self, value: Any) -> list[Any]:
        return super().to_python(str(value or "").replace("\N{MINUS SIGN}", "-"))


class AmountsField(forms.Field):
    """Numbers by the keys of one of the game's collections, typed with their names."""

    source = "tracks"
    names: Mapping[str, str] = {}
    title = _("Its own limits")
    hint = _("Where this playbook can have more or less than others do, such as “HP 12”.")

    def prepare_value(self, value: Any) -> Any:
        return write_amounts(value, self.names, signed=False) if isinstance(value, dict) else value

    def to_python(self, value: Any) -> Any:
        return read_amounts(str(value or ""), self.names)


class StatLinesField(AmountsField):
    widget = LinesField.widget
    source = "stats"
    title = _("Starting stats")
    hint = _("Such as “STR +2, WIS +1”. Write several lines to let the player pick one.")

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return "\n".join(write_amounts(line, self.names, signed=True) or NOTHING for line in value)

    def to_python(self, value: Any) -> Any:
        lines = filter(str.strip, str(value or "").splitlines())
        return [read_amounts(line, self.names) for line in lines]


class LevelsField(forms.Field):
    """One level a line, in cells parted by `|`."""

    widget = forms.Textarea(attrs={"rows": 3})
    title = _("Levels")
    hint = _(
        "One a line, lowest first: name | slots | added to rolls | added to effect. Such as "
        "“Grave | 2 | -1 | 0”. End a line with ! if they can't act at all without help."
    )
    numbers = ("slots", "amount", "effect")

    def prepare_value(self, value: Any) -> Any:
        if not isinstance(value, list):
            return value
        return "\n".join(self._line(rules.Level.model_validate(level)) for level in value)

    def _line(self, level: rules.Level) -> str:
        cells = (str(getattr(level, name)) for name in ("label", *self.numbers))
        return " | ".join(cells) + " !" * level.needs_help

    def to_python(self, value: Any) -> list[dict[str, Any]]:
        return [self._level(line.strip()) for line in str(value or "").splitlines() if line.strip()]

    def _level(self, line: str) -> dict[str, Any]:
        label, *cells = (cell.strip() for cell in line.removesuffix("!").split("|"))
        typed = (cell.replace("\N{MINUS SIGN}", "-") for cell in cells)
        try:
            numbers = {
                name: n for name, n in zip(self.numbers[: len(cells)], typed, strict=True) if n
            }
            level = rules.Level(label=label, needs_help=line.endswith("!"), **numbers)
        except ValueError:
            wrong = _("“%s” needs a name, 1 to 6 slots, and up to two numbers from -9 to 9.")
            raise forms.ValidationError(wrong % line) from None
        return level.model_dump()


class TicksField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple(attrs={"class": "ticks"})
    sources: tuple[str, ...] = ()


class OptionTicks(forms.CheckboxSelectMultiple):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        """They may also be posted as one text, with commas between."""
        posted = ",".join(super().value_from_datadict(data, files, name) or ())
        return [key.strip() for key in posted.split(",") if key.strip()]


class OptionTicksField(TicksField):
    widget = OptionTicks(attrs={"class": "ticks"})
    sources = ("only",)


class DiceField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return dice_in_words(value) if isinstance(value, str) else value

    def to_python(self, value: Any) -> str:
        return dice_from_words(super().to_python(value) or "")

    def validate(self, value: str) -> None:
        super().validate(value)
        try:
            if value:
                dice_named(value)
        except ValueError as error:
            raise forms.ValidationError(dice_in_words(str(error))) from None


_LISTS: dict[str, type[forms.Field]] = {
    "start_numbers": NumbersField,
    "tags": KeysField,
    "maxima": AmountsField,
    "stat_lines": StatLinesField,
    "levels": LevelsField,
}


def has_a_usual_value(cell: "models.Field[Any, Any]") -> bool:
    """A number or a choice that can be left blank."""
    return cell.has_default() and bool(isinstance(cell, models.IntegerField) or cell.choices)


def formfield_for(cell: "models.Field[Any, Any]") -> forms.Field | None:
    if isinstance(cell, models.JSONField):
        kind = TicksField if keys_in(cell.model, cell.name) else _LISTS.get(cell.name, LinesField)
        hint = getattr(kind, "hint", cell.help_text)
        title = getattr(kind, "title", capfirst(cell.verbose_name))
        return kind(label=title, help_text=hint, required=False)
    if cell.help_text is DAMAGE_HELP:
        hint = _("A number such as 2, or dice such as d10, is what it deals. +1 adds to that.")
        return cell.formfield(help_text=hint)
    if cell.name == "dice" and cell.model is not RollTable:
        return cell.formfield(form_class=DiceField)
    if isinstance(cell, models.TextField):
        return cell.formfield(form_class=ProseField, widget=ProseField.widget)
    if isinstance(cell, models.ForeignKey):
        return cell.formfield(widget=forms.HiddenInput)
    if isinstance(cell, models.SlugField) or has_a_usual_value(cell):
        return cell.formfield(required=False)
    return cell.formfield()
