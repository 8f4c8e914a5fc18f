"""The GM's settings for a table's webhook."""

from django import forms
from django.contrib.humanize.templatetags.humanize import naturaltime
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from moves.engine import RefusalError

from ..forms import cleaned
from ..views.base import Visit, gm_action, gm_read_only, reopening_action
from . import outbox
from .addresses import Address
from .models import Webhook


class AddressForm(forms.Form):
    address = forms.CharField(label=gettext_lazy("The address"), max_length=Webhook.ADDRESS_LENGTH)


@gm_read_only
def panel(visit: Visit) -> HttpResponse:
    webhook = Webhook.objects.filter(table=visit.view.table).first()
    if webhook is None:
        return visit.render("discord/settings.html", {})
    context = {
        "webhook": webhook,
        "is_testing": webhook.deliveries.filter(play=None, due__isnull=False).exists(),
        "delivered": webhook.delivered and naturaltime(webhook.delivered),
        "failed": webhook.failed and naturaltime(webhook.failed),
    }
    return visit.render("discord/settings.html", context)


@gm_action
def set_address(visit: Visit) -> None:
    """A new webhook can't edit the old one's messages, so it starts afresh."""
    table, address = visit.writer.table, cleaned(AddressForm, visit.data)["address"]
    if table.expires:
        raise RefusalError(_("A visitor's sample table can't post to Discord."))
    Address.parse(address)
    Webhook.objects.filter(table=table).delete()
    Webhook.objects.create(
        table_id=table.pk, address=address, since=table.version, set_by_id=visit.seat.pk
    )
    table.has_webhook = True


@reopening_action
def remove(visit: Visit) -> None:
    visit.require_gm()
    Webhook.objects.filter(table=visit.writer.table).delete()
    visit.writer.table.has_webhook = False


@gm_action
def send_trial(visit: Visit) -> None:
    """It waits its turn like a card, and so keeps to the same limits."""
    if not Webhook.objects.filter(table=visit.writer.table).update(failure="", failed=None):
        raise RefusalError(_("Paste a webhook's address first."))
    outbox.note_trial(visit.writer)
