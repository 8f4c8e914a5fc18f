from django.contrib.contenttypes.models import ContentType
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from moves.engine import RefusalError
from play.views.base import Visit, action
from tabletop.addresses import network


@require_safe
@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    # A real table, since SQLite answers SELECT 1 even when its file is gone.
    ContentType.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")


@action
def choose_address(visit: Visit) -> None:
    """A GM picks which of this machine's addresses goes into links and QR codes."""
    visit.require_gm()
    listener = network.lan_listener(visit.request)
    offered = {str(each.address): each for each in listener.interfaces} if listener else {}
    interface = offered.get(visit.data.get("address", ""))
    if interface is None:
        raise RefusalError(_("Tabletop can't be reached at that address now. Pick another."))
    network.choose(interface)
