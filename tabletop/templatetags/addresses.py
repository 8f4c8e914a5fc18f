from django import template
from django.http import HttpRequest

from tabletop.addresses.interfaces import Interface
from tabletop.addresses.network import lan_listener, public_origin

register = template.Library()


@register.filter
def reached_on_a_lan(request: HttpRequest) -> bool:
    return lan_listener(request) is not None


@register.simple_tag
def address_choices(request: HttpRequest) -> list[tuple[Interface, bool]]:
    """Each interface that links could name, and whether they do."""
    listener = lan_listener(request)
    if listener is None:
        return []
    origin = public_origin(request)
    return [(each, listener.origin_at(each.address) == origin) for each in listener.interfaces]
