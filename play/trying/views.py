from django.contrib.auth import login, logout
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns import limits, throttle, visitors

from .. import samples


@require_POST
def try_sample(request: HttpRequest) -> HttpResponse:
    """A visitor has one sample at a time, so a second takes the place of the first."""
    games = {str(game.pk): game for game in visitors.games_for(request.user)}
    if not (game := games.get(request.POST.get("game", ""))):
        raise Http404
    tries = throttle.Counter(limits.VISITOR_SAMPLES, throttle.address_of(request))
    if not tries.spend():
        return tries.refusal(_("Too many sample tables have been opened from your network."))
    if (earlier := request.user.pk) is not None:
        logout(request)
        visitors.see_out(visitors.present().filter(pk=earlier))
    visitors.see_out_the_overdue()
    with transaction.atomic():
        account = visitors.new_account()
        table = samples.prepared_table(game, account).table
        table.expires = account.date_joined + visitors.STAY
        table.save(update_fields=["expires"])
    login(request, account)
    request.session.set_expiry(table.expires)
    return redirect(table)
