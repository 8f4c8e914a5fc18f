"""The rules that saving a move's or a playbook's form would publish, or why it would be refused."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from django.contrib.admin import ModelAdmin
from django.db import IntegrityError, transaction
from django.forms import BaseForm
from django.http import HttpRequest
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves import models
from moves.admin.page import PublishingAdmin
from moves.admin.playbook.forms import PlaybookForm
from moves.admin.writing import WritingForm, published
from moves.compiling import Edit, compile_game
from moves.engine import FaultyRulesError, Game, checks
from moves.revisions import rules_of
from moves.writing import placed, verdict_on


@dataclass(frozen=True)
class Draft:
    game: Game
    move: str


class UnfitDraftError(Exception):
    def __init__(self, faults: Sequence[str]) -> None:
        super().__init__("\n".join(faults))
        self.faults = list(dict.fromkeys(faults))


def as_saved(move: models.Move) -> Draft:
    return Draft(_checked(move.game, move.name, lambda: compile_game(move.game)), move.key)


def as_typed(request: HttpRequest, editor: ModelAdmin[Any], saved: models.Move | None) -> Draft:
    """Uses the editor's own forms, so that it can't disagree with a save."""
    cast("PublishingAdmin", editor).catch_up(request, saved)
    change = saved is not None
    form = editor.get_form(request, saved, change=change)(request.POST, instance=saved)
    faults = list(_form_faults(form))
    move = form.instance
    formsets = []
    for formset_class, inline in editor.get_formsets_with_inlines(request, saved):
        prefix = formset_class.get_default_prefix()
        formsets.append(formset_class(request.POST, instance=move, prefix=prefix))
        faults += _formset_faults(formsets[-1], capfirst(inline.verbose_name))
    if faults:
        raise UnfitDraftError(faults)
    # Only the rows are written in here, since a transaction makes tables wait on SQLite.
    try:
        with transaction.atomic():
            editor.save_form(request, form, change).save()
            for formset in formsets:
                editor.save_formset(request, form, formset, change)
            edit = Edit(move.game, [move.key])
            transaction.set_rollback(True)
    except IntegrityError:
        raise UnfitDraftError([_("Two rows have the same key.")]) from None
    return Draft(_checked(move.game, move.name, edit.compile), move.key)


def playbook_as_typed(
    request: HttpRequest, editor: ModelAdmin[Any], saved: models.Playbook | None
) -> tuple[Game, str]:
    """The rules, and the playbook's key in them."""
    cast("PublishingAdmin", editor).catch_up(request, saved)
    change = saved is not None
    form_class = editor.get_form(request, saved, change=change)
    form = cast("PlaybookForm", form_class(request.POST, instance=saved))
    if not form.is_valid():
        faults = [fault for part in form.posted_parts() for fault in _form_faults(part)]
        raise UnfitDraftError(faults or list(_form_faults(form)))
    try:
        with transaction.atomic():
            playbook = editor.save_form(request, form, change)
            playbook.save()
            edit = Edit(playbook.game, form.save_workings())
            transaction.set_rollback(True)
    except IntegrityError:
        raise UnfitDraftError([_("Two rows have the same key.")]) from None
    return _checked(playbook.game, playbook.label, edit.compile), playbook.key


def as_written(request: HttpRequest, game: models.Game) -> Draft | None:
    form = WritingForm(published(game), request.POST)
    if not form.is_valid() or verdict_on(reading := form.reading()).faults:
        return None
    rules, moves = placed(reading, overrule=True)
    return Draft(rules, moves[0].key)


def _form_faults(form: BaseForm, *where: str) -> Iterator[str]:
    for name, errors in form.errors.items():
        place = ", ".join([*where, *([str(form[name].label)] if name in form.fields else [])])
        yield from (f"{place}: {error}" if place else str(error) for error in errors)


def _formset_faults(formset: Any, noun: str) -> Iterator[str]:
    if formset.is_valid():
        return
    yield from formset.non_form_errors()
    for number, row in enumerate(formset, start=1):
        if not row["DELETE"].value():
            yield from _form_faults(row, f"{noun} {number}")


def _checked(row: models.Game, name: str, compile_rules: Callable[[], Game]) -> Game:
    before = rules_of(row.current_id) if row.current_id else None
    try:
        game = compile_rules()
        checks.require_fit(game, before)
    except FaultyRulesError as error:
        faults = checks.explained(error.faults, before, name)
        raise UnfitDraftError([fault.sentence for fault in faults]) from None
    return game
