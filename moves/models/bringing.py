from pathlib import Path
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from .game import Game

__all__ = ["Import"]


class ImportQuerySet(models.QuerySet["Import"]):
    def light(self) -> "ImportQuerySet":
        """Without the columns that can run to megabytes."""
        return self.defer("pasted", "transcript", "review", "provenance")

    def unfinished(self) -> "ImportQuerySet":
        return self.exclude(stage=Import.Stage.SAVED)


class Import(models.Model):
    """A game on its way in. Once it is saved, only what a newer version will need is left."""

    class Stage(models.TextChoices):
        READING = "reading"
        UNREADABLE = "unreadable"
        REVIEW = "review"
        SAVING = "saving"
        SAVED = "saved"

    id = models.UUIDField(primary_key=True, default=uuid4)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    touched = models.DateTimeField(auto_now_add=True)
    stage = models.CharField(choices=Stage, default=Stage.READING)
    trouble = models.TextField(blank=True)
    """Why its work has stopped, a sentence to a line."""

    name = models.CharField(blank=True)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    """The one that it joins, or that it made."""
    brought_as = models.CharField(blank=True)
    """The name of its first file or folder."""
    pasted = models.TextField(blank=True)
    is_small = models.BooleanField(default=False)

    # JSON, kept as text: it is parsed only when wanted, and PostgreSQL would reorder its keys.
    transcript = models.TextField(blank=True)
    decisions = models.TextField(default="{}")
    review = models.TextField(blank=True)
    provenance = models.TextField(blank=True)
    source = models.TextField(blank=True)

    # Each correction raises the first, and the review is up to date when the second equals it.
    edition = models.PositiveIntegerField(default=1)
    reviewed = models.PositiveIntegerField(default=0)
    base = models.BigIntegerField(null=True, blank=True)
    """The id of the revision that the review was worked out against."""

    # Whoever works on it holds the claim, and keeps saying so. A process also needs a free bench.
    claim = models.UUIDField(null=True, blank=True)
    heard = models.DateTimeField(null=True, blank=True)
    bench = models.PositiveSmallIntegerField(null=True, blank=True, unique=True)
    doing = models.TextField(blank=True)
    done = models.PositiveBigIntegerField(default=0)
    total = models.PositiveBigIntegerField(default=0)

    objects = ImportQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name or self.brought_as or _("What you pasted")

    def get_absolute_url(self) -> str:
        return reverse("admin:bring-review", args=[self.pk])

    @staticmethod
    def folders() -> Path:
        return Path(settings.DATA_DIR, "imports")

    @property
    def folder(self) -> Path:
        """Its uploaded files wait here until they have been read."""
        return self.folders() / self.pk.hex

    @property
    def has_work(self) -> bool:
        is_behind = self.stage == self.Stage.REVIEW and self.reviewed < self.edition
        is_due = is_behind or self.stage in (self.Stage.READING, self.Stage.SAVING)
        return is_due and not self.trouble
