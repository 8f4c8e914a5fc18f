import secrets
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.template import Context, Engine
from django.urls import path
from django.views.decorators.http import require_POST

from ..sockets import PARTIAL_BYTES
from .models import Roll, Table

CARD = Engine().from_string(
    """<article data-update="{{ roll.pk }}"><h3>{{ roll.by }}</h3>
    {% for die in roll.dice %}<span class="die">{{ die }}</span>{% endfor %}
    </article>""".ljust(PARTIAL_BYTES)
)


def sit(request: HttpRequest, slug: str) -> HttpResponse:
    Table.objects.get_or_create(slug=slug)
    request.session["name"] = slug
    return HttpResponse()


@require_POST
def roll(request: HttpRequest, slug: str) -> HttpResponse:
    name = request.session["name"]
    with transaction.atomic():
        table = Table.objects.select_for_update().get(slug=slug)
        dice = [secrets.randbelow(6) + 1 for _die in range(2)]
        made = Roll.objects.create(table=table, by=name, dice=dice)
    html = str(CARD.render(Context({"roll": made})))
    layer: Any = get_channel_layer()
    async_to_sync(layer.group_send)(slug, {"type": "rolled", "version": made.pk, "html": html})
    return HttpResponse(html)


urlpatterns = [path("t/<slug:slug>/sit/", sit), path("t/<slug:slug>/roll/", roll)]
