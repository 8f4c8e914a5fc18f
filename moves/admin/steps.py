"""A move's steps in the editor. Their fields come from what the kinds declare."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from django import forms
from django.db.models import BLANK_CHOICE_DASH
from django.utils.translation import gettext as _

from moves import models
from moves.engine import Place, Step, rules
from moves.mirror import KEY_LISTS
from moves.parameters import Parameter, every_parameter, parameters_of

from .effects import UNCHOSEN, Effects, usual_miss_in_words
from .fields import KeysField, LinesField, OptionTicksField, ProseField, TicksField
from .forms import RuleForm
from .rows import RowInline


def _field_for(parameter: Parameter) -> forms.Field:
    param = parameter.param
    told: Any = {"label": parameter.label, "help_text": str(param.hint), "required": False}
    if parameter.choices:
        return forms.ChoiceField(choices=[*BLANK_CHOICE_DASH, *parameter.labels.items()], **told)
    if parameter.name in KEY_LISTS:
        return TicksField(**told)
    if parameter.name == "only":
        return OptionTicksField(**told)
    one, many = (ProseField, LinesField) if param.prose else (forms.CharField, KeysField)
    by_type = {bool: forms.BooleanField, int: forms.IntegerField, tuple: many}
    field: forms.Field = by_type.get(parameter.holds, one)(**told)
    return field


class StepForm(RuleForm):
    """Has the fields of every kind, so that the page's script can turn one kind into another."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial = self.instance.parameters | dict(self.initial)
        for each in every_parameter():
            field = self.fields[each.name] = _field_for(each)
            field.widget.attrs["data-shown-if"] = each.param.shown_if or False
            if each.param.names:
                field.widget = self.select(each.name, each.param.names)
            if isinstance(field, OptionTicksField):
                field.choices = [(key, key) for key in self._typed(each.name) or ()]
            elif isinstance(field, TicksField):
                self.offer_ticks(each.name, field)
            if each.param.folded:
                self.folded += (each.name,)
        self.hide_idle_fields()

    def effect_menu(self) -> Effects:
        return Effects(self._game)

    def usual_miss(self) -> str:
        return usual_miss_in_words(self._game)

    @property
    def _game(self) -> rules.Game:
        return self.published or rules.Game(key="new", name="")

    def clean_stat(self) -> str:
        if (stat := str(self.cleaned_data["stat"])) != UNCHOSEN:
            return stat
        if self._typed("rating") in (None, "", "stat"):
            raise forms.ValidationError(_("Choose the stat to roll, or “No stat, just the dice”."))
        return ""

    def usual_fields(self) -> Iterator[forms.BoundField]:
        return filter(self._is_drawn, super().usual_fields())

    def folded_fields(self) -> list[forms.BoundField]:
        return list(filter(self._is_drawn, super().folded_fields()))

    def _is_drawn(self, field: forms.BoundField) -> bool:
        """A step is sent with its own kind's fields. The script copies others from a blank."""
        own = parameters_of(self._typed("kind") or "")
        is_own = field.name in ("kind", "hook", *(each.name for each in own))
        return is_own or bool(field.errors) or str(self.prefix).endswith("__prefix__")

    def clean(self) -> dict[str, Any] | None:
        cells = self.cleaned_data
        own = parameters_of(cells.get("kind", ""))
        self.instance.parameters = {each.name: cells.get(each.name) for each in own}
        return super().clean()


class StepInline(RowInline):
    model = models.Step
    form = StepForm
    template = "admin/moves/move/steps.html"
    leading = ("kind",)
    folded = ("hook",)

    def kinds(self) -> str:
        """For the page's script: each kind's fields, in order, and how it uses them."""
        return json.dumps({kind: dict(_usage(kind)) for kind in rules.STEP_KINDS})

    def form_at(self, place: Place, rows: Sequence[RuleForm]) -> RuleForm | None:
        run = [row for row in rows if row.instance.hook == place.run]
        return next((row for index, row in enumerate(run) if index == place.step), None)


def _usage(kind: str) -> Iterator[tuple[str, dict[str, Any]]]:
    own = parameters_of(kind)
    # A card's one line can do without a default beside the writer's words, or a count of 1.
    is_worded = any(each.param.prose for each in own)
    for each in sorted(own, key=lambda each: each.holds is bool and not each.param.folded):
        usage = {
            "usual": each.usual,
            "choices": each.choices or None,
            "told": each.is_telling and not (is_worded or each.bound("ge")),
            "carriesOver": each.param.prose or each.name in Step.model_fields,
        }
        yield each.name, usage
