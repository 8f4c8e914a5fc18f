from collections.abc import Sequence
from contextlib import ExitStack, suppress
from copy import copy
from http import HTTPStatus
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.db.models import Field
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from moves.engine import Fault, FaultyRulesError, Place
from moves.models import Game, Move
from moves.publishing import Publisher

from .fields import formfield_for
from .forms import RuleForm
from .keeping import counts_once
from .keeping.once import RESTORE
from .keeping.page import MergingAdmin, OvertakenError
from .names import Names


def section(
    title: StrOrPromise | None, *lines: str | tuple[str, ...], uses: Sequence[str] = ()
) -> Any:
    """A fieldset. One with a title starts folded. One with `uses` shows only for such moves."""
    classes = [f"for-{use}" for use in uses] + (["collapse"] if title else [])
    return title, {"fields": list(lines), "classes": classes}


class PublishingAdmin(MergingAdmin):
    """A page whose every save publishes its game, or else changes nothing.

    All requests share the registered page, so each works on a copy.
    """

    form = RuleForm
    # Deleting in bulk would get round the checks.
    actions = None
    faults: Sequence[Fault] = ()
    publisher: Publisher
    saving: ExitStack
    """Holds the transaction, from the first write to the end of the view."""
    edited_moves: Sequence[str] = ()

    def place_of(self, obj: Any) -> Place:
        raise NotImplementedError

    def taken_keys(self, game: Game | None) -> set[str]:
        raise NotImplementedError

    def names_for(self, request: HttpRequest, obj: Any) -> Names:
        """Read once for all of a page's forms."""
        game = self.game_of(request, obj)
        read: dict[int | None, Names] = vars(request).setdefault("names_of_games", {})
        return read.setdefault(game.pk if game else None, Names(game))

    def publish(self, request: HttpRequest, game: Game) -> None:
        self.publisher.publish(game, cast("User", request.user), self.edited_moves)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        self.saving.enter_context(transaction.atomic())
        self.require_not_overtaken(Game.objects.select_for_update())
        self.edited_moves = [obj.key] if isinstance(obj, Move) else []
        if change and isinstance(obj, Game):
            # The columns that aren't on the page may have changed since they were read.
            unshown = [field.attname for field in Game._meta.fields if not field.editable]
            obj.refresh_from_db(fields=unshown, from_queryset=Game.objects.select_for_update())
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        self.publish(request, cast("Game", self.game_of(request, form.instance)))

    def formfield_for_dbfield(
        self, db_field: "Field[Any, Any]", request: HttpRequest | None, **kwargs: Any
    ) -> forms.Field | None:
        return formfield_for(db_field)

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: dict[str, Any] | None = None,
    ) -> HttpResponse:
        return counts_once(copy(self)._edit)(request, object_id, form_url, extra_context)

    def _edit(self, request: HttpRequest, object_id: str | None, *args: Any) -> HttpResponse:
        """Django's own view would read and check the forms inside the transaction too."""
        self.publisher, self.is_restoring = Publisher(strict=True), RESTORE in request.POST
        post = request.POST

        def attempt() -> HttpResponse:
            while True:
                request.POST = post
                vars(request).pop("names_of_games", None)
                is_post = request.method == "POST"
                pk = self.prepare_post(request, object_id) if is_post else object_id
                with suppress(OvertakenError), ExitStack() as self.saving:
                    response: HttpResponse = cast("Any", self)._changeform_view(request, pk, *args)
                    return response

        try:
            try:
                response = self.publisher.run(attempt)
            except IntegrityError:
                # Another save has come since the forms were checked, and now they will see it.
                response = self.publisher.run(attempt)
        except FaultyRulesError as error:
            # The save has been rolled back. Post it again, to be refused.
            name = "" if object_id else post.get("name", "")
            self.faults = Names(self.game_as_read).explain(error.faults, name)
            return attempt()
        if self.caught_up and self.caught_up.is_merged and response.status_code == HTTPStatus.FOUND:
            messages.info(request, _("What was saved elsewhere in the meantime is kept too."))
        return response

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.names = self.names_for(request, obj)
        form.taken_keys = self.taken_keys(form.names.game)
        form.refusals = [fault.sentence for fault in self.faults]
        form.refusals += self.caught_up.notes if self.caught_up else []
        if self.is_restoring and not form.refusals:
            # It only stops the save, and is never shown.
            form.refusals = [RESTORE]
        return form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        self.show_clashes(request, context)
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
            if not (fault.field or fault.place.run):
                # The fault may be that the row is removed.
                rows = [*inline.formset.deleted_forms, *rows]
            rows.sort(key=lambda row: row.instance.position)
            if row := inline.opts.form_at(fault.place, rows):
                shown = fault.field in row.fields and not row[fault.field].is_hidden
                row.add_error(fault.field if shown else None, fault.message)

    def delete_view(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        return counts_once(copy(self)._delete)(request, object_id, extra_context)

    def _delete(
        self, request: HttpRequest, object_id: str, extra_context: dict[str, Any] | None
    ) -> HttpResponse:
        self.publisher = Publisher()
        delete = super().delete_view
        try:
            return self.publisher.run(lambda: delete(request, object_id, extra_context))
        except FaultyRulesError as error:
            names = Names(self.game_of(request, self.get_object(request, object_id)))
            messages.error(request, _("Nothing was deleted, because other rules need it."))
            for fault in names.explain(error.faults):
                messages.error(request, fault.sentence)
            return HttpResponseRedirect(request.get_full_path())
