from collections.abc import Collection, Iterable
from datetime import timedelta
from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.models import Seat, Table
from moves.engine import Actor, Sheet

from .faces import Face, first_face

NAME_LENGTH = 60
_COLUMNS = {"id", "name", "npc"}


class Character(models.Model):
    """A player's character or an NPC. The game's data says what is on the sheet."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="characters")
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    npc = models.BooleanField(default=False)
    player = models.ForeignKey(
        Seat, models.SET_NULL, null=True, blank=True, related_name="characters"
    )
    picked_up = models.DateTimeField(
        default=timezone.now, help_text="A player's phone shows the one picked up last."
    )
    retired = models.BooleanField(default=False, help_text="Off the table, but still in its log.")
    secret_notes = models.TextField(blank=True, help_text="Only GMs ever see them.")
    values = models.JSONField(default=dict)
    colour = models.CharField(max_length=16, blank=True)
    emblem = models.CharField(max_length=16, blank=True)
    portrait = models.CharField(max_length=32, blank=True, help_text="A picture's key.")
    seat_link = models.CharField(
        max_length=64, blank=True, db_index=True, help_text="Seats a visitor at a sample table."
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(npc=False) | models.Q(player__isnull=True),
                name="nobody_plays_an_npc",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self._state.adding:
            party = Character.objects.filter(table=self.table_id, npc=False, retired=False)
            self.give_face([Face(*each) for each in party.values_list("colour", "emblem")])
        super().save(*args, **kwargs)

    @property
    def key(self) -> Actor:
        """The engine's name for this character."""
        return Actor(str(self.pk))

    @property
    def face(self) -> Face:
        blank = Face()
        return Face(self.colour or blank.colour, self.emblem or blank.emblem, self.portrait)

    def give_face(self, party: Collection[Face]) -> None:
        """Whatever of one it lacks."""
        first = first_face(self.name, self.npc, party)
        self.colour, self.emblem = self.colour or first.colour, self.emblem or first.emblem

    def pick_up(self, among: Iterable["Character"]) -> None:
        """Become the last of these to be picked up, even if the clock has stepped back."""
        self.picked_up = timezone.now()
        ahead = [each for each in among if each != self and each.picked_up >= self.picked_up]
        for place, each in enumerate(sorted(ahead, key=lambda c: c.picked_up, reverse=True), 1):
            each.picked_up = self.picked_up - timedelta(microseconds=place)

    def read(self) -> Sheet:
        return Sheet(id=self.key, name=self.name, npc=self.npc, **self.values)

    def fill_in(self, sheet: Sheet) -> None:
        self.name, self.npc = sheet.name, sheet.npc
        self.values = sheet.model_dump(mode="json", exclude=_COLUMNS, exclude_defaults=True)
