from urllib.parse import urlsplit

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat, Table

from ..models import Play


class Failure(models.TextChoices):
    GONE = "gone", _("Discord no longer knows this webhook. Paste a new address.")
    FORBIDDEN = "forbidden", _("The site's admin no longer allows this webhook's host.")
    UNREACHABLE = "unreachable", _("Discord couldn't be reached.")
    UNANSWERED = "unanswered", _("Discord gave no clear answer, so a card may be missing.")
    REDIRECTED = "redirected", _("The address leads elsewhere, and nothing is sent there.")
    REJECTED = "rejected", _("Discord refused a card. A forum's address needs a thread_id.")
    SLOWED = "slowed", _("Discord asked for a long pause. Cards wait until it is over.")
    CROWDED = "crowded", _("Too many cards were waiting, so the oldest were left out.")


class Webhook(models.Model):
    """Where a table's public cards are posted. `Table.has_webhook` says that there is one."""

    ADDRESS_LENGTH = 300

    table = models.OneToOneField(Table, models.CASCADE, related_name="webhook")
    address = models.CharField(max_length=ADDRESS_LENGTH, help_text="A secret.")
    since = models.PositiveBigIntegerField(help_text="The table's version when it was set.")
    set_by = models.ForeignKey(Seat, models.SET_NULL, null=True, blank=True, related_name="+")
    not_before = models.DateTimeField(
        default=timezone.now, help_text="A rate limit's end, or that of one process's claim."
    )
    setbacks = models.PositiveSmallIntegerField(default=0, help_text="Failed tries in a row.")
    delivered = models.DateTimeField(null=True, blank=True)
    failure = models.CharField(max_length=16, blank=True)
    failed = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        """Enough to tell it from another, and too little to post with."""
        parts = urlsplit(self.address)
        *_before, webhook_id, _token = parts.path.rstrip("/").split("/")
        return f"{parts.netloc} · …{webhook_id[-4:]}"

    @property
    def complaint(self) -> str:
        return str(Failure(self.failure).label)

    @property
    def is_stopped(self) -> bool:
        """Discord bars a caller that keeps trying a webhook which has gone."""
        return self.failure in (Failure.GONE, Failure.FORBIDDEN)


class Delivery(models.Model):
    """A card's message on Discord. One with no play is the test message."""

    webhook = models.ForeignKey(
        Webhook, models.CASCADE, to_field="table", related_name="deliveries"
    )
    play = models.OneToOneField(Play, models.CASCADE, null=True, blank=True, related_name="+")
    due = models.PositiveBigIntegerField(
        null=True, blank=True, help_text="The table's version at a change that is yet to be sent."
    )
    digest = models.CharField(
        max_length=64, blank=True, help_text="Of what Discord has, or may have, been given."
    )
    message = models.CharField(max_length=20, blank=True, help_text="Discord's id for it.")

    class Meta:
        indexes = [
            models.Index(
                fields=["webhook", "due"], condition=Q(due__isnull=False), name="due_deliveries"
            )
        ]

    def __str__(self) -> str:
        return f"delivery {self.pk} for table {self.webhook_id}"
