"""A GM picks which of this machine's addresses goes into links and QR codes."""

from django.utils.translation import gettext as _

from moves.engine import RefusalError
from play.views.base import Visit, action
from tabletop import network


@action
def choose_address(visit: Visit) -> None:
    visit.require_gm()
    listener = network.lan_listener(visit.request)
    offered = {str(each.address): each for each in listener.interfaces} if listener else {}
    interface = offered.get(visit.data.get("address", ""))
    if interface is None:
        raise RefusalError(_("Tabletop can't be reached at that address now. Pick another."))
    network.choose(interface)
