from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Field
from django.http import HttpRequest
from django_stubs_ext import StrOrPromise

from moves.engine import Place

from .fields import formfield_for
from .forms import RuleForm
from .paging import Paging


class RowFormSet(forms.BaseInlineFormSet[Any, Any, Any]):
    paging: Paging | None = None

    def full_clean(self) -> None:
        taken = {str(row["key"].value()) for row in self.forms if "key" in row.fields}
        elsewhere = self.paging.keys_elsewhere if self.paging and self.is_bound else set()
        taken |= elsewhere
        for row in self.forms:
            row.taken_keys, row.keys_elsewhere = taken, elsewhere
        super().full_clean()


class RowInline(admin.StackedInline[Any, Any]):
    """Rows shown as cards that fold to one line. It has every field of its model."""

    template = "admin/moves/rows.html"
    form = RuleForm
    formset = RowFormSet
    extra = 0

    intro: StrOrPromise = ""
    holds_steps = False
    leading: tuple[str, ...] = ("label", "title", "key")
    """The fields that come first. The very first is the card's heading."""
    folded: tuple[str, ...] = ()
    """The fields that are seldom needed."""
    shown_if: dict[str, str] = {}
    """Fields that matter only while another has some value: `{"choices": "kind=choice"}`."""

    def form_at(self, place: Place, rows: Sequence[RuleForm]) -> RuleForm | None:
        """Which of these valid forms, if any, edits the place."""
        return None

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest | None, **kwargs: Any
    ) -> forms.Field | None:
        field = formfield_for(db_field)
        if field and db_field.name == "position":
            field.widget = forms.HiddenInput()
        if field and db_field.name in self.shown_if:
            field.widget.attrs["data-shown-if"] = self.shown_if[db_field.name]
        return field

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset: Any = super().get_formset(request, obj, **kwargs)
        formset.form.names = self.page.names_for(request, obj)
        formset.form.leading, formset.form.folded = self.leading, self.folded
        return formset

    @property
    def page(self) -> Any:
        return self.admin_site.get_model_admin(self.parent_model)

    # Whoever may edit the page may edit its rows.

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return bool(self.page.has_view_permission(request, obj))

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        if obj is None:
            return bool(self.page.has_add_permission(request))
        return bool(self.page.has_change_permission(request, obj))

    has_add_permission = has_delete_permission = has_change_permission
