from collections.abc import Sequence
from copy import copy
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Field
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _

from moves.engine.faults import Fault, FaultyRulesError, Place
from moves.models import Game
from moves.publishing import publish

from .fields import formfield_for
from .forms import RuleForm
from .names import Names
from .ownership import OwnedAdmin


class PublishingAdmin(OwnedAdmin):
    """A page whose every save publishes its game, or else changes nothing."""

    form = RuleForm
    # Deleting in bulk would get round the checks.
    actions = None
    faults: Sequence[Fault] = ()

    def game_of(self, request: HttpRequest, obj: Any) -> Game | None:
        raise NotImplementedError

    def place_of(self, obj: Any) -> Place:
        raise NotImplementedError

    def taken_keys(self, game: Game | None) -> set[str]:
        raise NotImplementedError

    def publish(self, request: HttpRequest, game: Game) -> None:
        publish(game, cast("User", request.user))

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest | None, **kwargs: Any
    ) -> forms.Field | None:
        return formfield_for(db_field)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            return super().changeform_view(request, *args, **kwargs)
        except FaultyRulesError as error:
            # The save has been rolled back. Post it again to a page that refuses it: a copy,
            # since all requests share this one.
            refusing = copy(self)
            refusing.faults = error.faults
            return refusing.changeform_view(request, *args, **kwargs)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.names = Names(self.game_of(request, obj))
        form.taken_keys = self.taken_keys(form.names.game)
        form.refusals = [form.names.describe(fault) for fault in self.faults]
        return form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        for fault in self.faults:
            self._pin(fault, context["adminform"].form, context["inline_admin_formsets"])
        return super().render_change_form(request, context, *args, **kwargs)

    def _pin(self, fault: Fault, main: RuleForm, inlines: Sequence[Any]) -> None:
        """Repeat a fault beside its field, if that is on this page."""
        here = self.place_of(main.instance)
        if fault.place == here and fault.field in main.fields:
            main.add_error(fault.field, fault.message)
        if here not in (Place(), fault.place.at("")):
            return
        for inline in inlines:
            rows = [row for row in inline.formset if row.is_kept()]
            rows.sort(key=lambda row: row.instance.position)
            if row := inline.opts.form_at(fault.place, rows):
                shown = fault.field in row.fields and not row[fault.field].is_hidden
                row.add_error(fault.field if shown else None, fault.message)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        try:
            return super().delete_view(request, object_id, extra_context)
        except FaultyRulesError as error:
            names = Names(self.game_of(request, self.get_object(request, object_id)))
            messages.error(request, _("Nothing was deleted, because other rules need it."))
            for fault in error.faults:
                messages.error(request, names.describe(fault))
            return HttpResponseRedirect(request.get_full_path())
