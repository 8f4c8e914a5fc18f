"""A move's history: the revisions of its game that changed it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice, pairwise
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from moves import models
from moves.comparing import Change, changes_between
from moves.engine import Game
from moves.revisions import rules_of
from moves.writing import Manuscript

from . import tools
from .ownership import OwnedAdmin

PER_PAGE = 10


@dataclass(frozen=True)
class Entry:
    revision: models.Revision
    changes: list[Change]


def history(request: HttpRequest, page: OwnedAdmin, move: models.Move) -> HttpResponse:
    if not page.has_view_or_change_permission(request, move):
        raise PermissionDenied
    start = request.GET.get("from", "")
    newest = int(start) if start.isdecimal() and len(start) < 10 else None  # noqa: PLR2004
    entries = list(islice(_entries(move, newest), PER_PAGE + 1))
    context = {"entries": entries[:PER_PAGE], "older": entries[PER_PAGE:], "move": move}
    title = _("History of “%s”") % move
    return tools.show(page.admin_site, request, "move/history", title, game=move.game, **context)


def _entries(move: models.Move, newest: int | None) -> Iterator[Entry]:
    """Whole games are slow to read, so only those in which the move differs are."""
    revisions = move.game.revisions.order_by("-number")
    listed = revisions.filter(number__lte=newest) if newest else revisions
    stored: Iterator[tuple[int, Any]] = (
        (pk, next((each for each in moves or () if each["key"] == move.key), None))
        for pk, moves in listed.values_list("pk", "rules__moves").iterator(chunk_size=20)
    )
    for (pk, now), (earlier, was) in pairwise(chain(stored, [(0, None)])):
        if now != was and (changes := _changes(move.key, rules_of(earlier) if was else None, pk)):
            yield Entry(revisions.defer("rules").select_related("author").get(pk=pk), changes)


def _changes(key: str, before: Game | None, revision: int) -> list[Change]:
    after = rules_of(revision)
    old, new = before.moves_by_key.get(key) if before else None, after.moves_by_key.get(key)
    if old and new:
        named = {*old.hooks_onto, *new.hooks_onto, old.requires, new.requires} - {key}
        beside = [each for each in after.moves if each.key in named]
        return changes_between(after.but(moves=[old, *beside]), after.but(moves=[new, *beside]))
    if new:
        return [Change(new.name, _("Move"), after=Manuscript.of(after, new)[1].text)]
    return [Change(old.name, _("Move"), before=old.name)] if old else []
