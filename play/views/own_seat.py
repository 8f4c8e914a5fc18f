"""A GM's own character sits in a player's seat, which the GM's account holds."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import accounts
from campaigns.access import seat_or_404
from campaigns.models import Seat, new_secret
from campaigns.refusals import LimitError
from moves.engine import RefusalError

from .. import actions
from ..writer import Writer
from .joining import next_page


@require_POST
def take(request: HttpRequest, slug: str) -> HttpResponse:
    """A second tap finds the seat that the first one made."""
    gm = seat_or_404(request, slug)
    if not gm.is_gm:
        raise PermissionDenied(_("Only the %s can do that.") % gm.table.rules.gm_word)

    def sit_down(_writer: Writer) -> None:
        accounts.own_seat(gm)

    try:
        actions.perform(gm.table_id, gm, new_secret(), "own_seat", sit_down)
    except LimitError:
        raise
    except RefusalError as refusal:
        raise PermissionDenied(str(refusal)) from None
    return redirect(next_page(Seat.objects.get(held_by=gm)))
