"""Two edits of one field, shown beside it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from django import forms
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from .snapshots import as_posted


@dataclass(frozen=True)
class Clash:
    """A bound field holds what was typed, and `theirs` was saved while its page was open."""

    field: forms.BoundField
    theirs: str | bool | Sequence[str]

    def error(self) -> ValidationError:
        sides = {"mine": as_posted(self.field.value()), "theirs": as_posted(self.theirs)}
        context = {
            side: {"posted": json.dumps(values), "shown": self._shown(values)}
            for side, values in sides.items()
        }
        html = render_to_string("admin/keeping/clash.html", context | {"field": self.field})
        return ValidationError(html, code="clash")

    def _shown(self, values: list[str]) -> str:
        widget = self.field.field.widget
        if isinstance(widget, forms.CheckboxInput):
            return _("Ticked") if values else _("Not ticked")
        labels = {str(key): str(label) for key, label in getattr(widget, "choices", ())}
        if source := widget.attrs.get("data-source"):
            labels |= self.field.form.names.of(source)  # type: ignore[attr-defined]
        return ", ".join(labels.get(value, value) for value in values) or _("Left blank")
