"""Draws an import, whatever its stage."""

from dataclasses import replace
from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from moves.admin.tools import show
from moves.bringing.clearing import KEPT
from moves.bringing.plans import imports_of
from moves.bringing.reviews import Review
from moves.bringing.work import decisions_of, review_in
from moves.models import Game, Import

from .browsing import PER_PAGE, SHOWS, Spot
from .corrections import MERGE, fate_of
from .forms import ReviewForm, SourceForm, joinable_games, review_data

FEW_MOVES = 5
"""So few are all shown open."""
MOST_LOOKS = 4
MOST_GROUPS = 100
MOST_SKIPPED = 40
"""Files that are named for each reason."""


def source_page(request: HttpRequest, site: admin.AdminSite, form: SourceForm) -> HttpResponse:
    return show(site, request, "bring/source", _("Bring a game"), form=form)


def page_of(request: HttpRequest, site: admin.AdminSite, row: Import, spot: Spot) -> HttpResponse:
    if row.stage == Import.Stage.SAVED and row.game:
        may_play = row.game.owner_id in (None, request.user.pk)
        tables = row.game.tables.filter(seats__user=request.user.pk, archived=False)
        title = (_("%s is updated") if tables else _("%s is ready to play")) % row.game
        context = {"game": row.game, "may_play": may_play, "tables": tables}
        return show(site, request, "bring/saved", title, **context)
    if not is_in_review(row):
        return show(site, request, "bring/waiting", _("Bringing %s") % row, row=row)
    context = review_context(request, row, spot)
    return show(site, request, "bring/review", _("Check the reading"), **context)


def is_in_review(row: Import) -> bool:
    return row.stage == Import.Stage.REVIEW and bool(row.review)


def review_context(request: HttpRequest, row: Import, spot: Spot) -> dict[str, Any]:
    review = review_in(row).as_decided(decisions_of(row))
    page = spot.page_of(review)
    looks = [(place, move) for place, move in enumerate(review.moves) if move.needs_a_look]
    shows = {key: label for key, (label, fits) in SHOWS.items() if any(map(fits, review.moves))}
    is_long = len(review.moves) > PER_PAGE
    is_unsought = replace(spot, page=None) == Spot()
    return {
        "row": row,
        "review": review,
        "form": ReviewForm(
            request.user, initial=review_data(row, row.name or review.name, row.game)
        ),
        "earlier": None if row.game else _made_earlier(request, row),
        "sheet": _sheet(review),
        "looks": looks[: MOST_LOOKS // 2 if review.questions else MOST_LOOKS],
        "look_count": len(looks),
        "skipped": _skipped(review),
        "days_kept": KEPT.days,
        "is_short": len(review.moves) <= FEW_MOVES,
        "is_long": is_long,
        "shows_groups": is_long and is_unsought and 1 < len(review.groups) <= MOST_GROUPS,
        "shows": {
            key: label
            for key, (label, _fits) in SHOWS.items()
            if key == spot.show or (key in shows and (row.game or key != "new"))
        },
        "spot": spot,
        "here": spot.turned_to(page.number) if str(spot) else spot,
        "moves": page,
        "previous": page.has_previous() and spot.turned_to(page.number - 1),
        "next": page.has_next() and spot.turned_to(page.number + 1),
    }


def _made_earlier(request: HttpRequest, row: Import) -> Game | None:
    mine = imports_of(row.source).filter(game__in=joinable_games(request.user))
    earlier = mine.defer("provenance").first()
    return earlier.game if earlier else None


def _sheet(review: Review) -> list[tuple[str, list[dict[str, Any]]]]:
    """The stats, tracks and Conditions that the import would make."""
    labels = {part.id: part.label for part in review.parts}
    headings = {"stat": _("Stats"), "track": _("Tracks"), "condition": _("Conditions")}
    sheet: dict[str, list[dict[str, Any]]] = {heading: [] for heading in headings.values()}
    for part in review.parts:
        if part.made:
            sheet[headings[part.kind]].append(
                {
                    "part": part,
                    "fate": fate_of(part),
                    "joins": labels.get(part.into, ""),
                    "twins": [(MERGE + each.id, each.label) for each in review.twins_for(part)],
                }
            )
    return [(heading, parts) for heading, parts in sheet.items() if parts]


def _skipped(review: Review) -> list[tuple[str, list[str], int]]:
    """Each reason once, with its first files and how many more there are."""
    files: dict[str, list[str]] = {}
    for each in review.skipped:
        files.setdefault(each.why, []).append(each.file)
    return [(why, its[:MOST_SKIPPED], len(its[MOST_SKIPPED:])) for why, its in files.items()]
