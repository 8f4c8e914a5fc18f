from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models import Seat, Table
from characters.models import Character
from moves.engine.stage import Pinned
from moves.engine.state import Play as PlayState
from moves.models import Revision
from moves.revisions import rules_of


class PlayQuerySet(models.QuerySet["Play"]):
    def seen_by(self, seat: Seat) -> "PlayQuerySet":
        if seat.is_gm:
            return self
        own = seat.characters.values("pk")
        return self.filter(Q(secret=False) | Q(character__in=own))


class Play(models.Model):
    """One card of a table's log. Every column but `state` repeats part of it, for queries."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="plays", db_index=False)
    number = models.PositiveBigIntegerField(help_text="The table's version when it began.")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="plays")
    by = models.CharField(max_length=200, blank=True)
    created = models.DateTimeField(default=timezone.now)
    state = models.JSONField(default=dict)
    is_open = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)
    character = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="plays"
    )
    move = models.CharField(max_length=64, blank=True)

    objects = PlayQuerySet.as_manager()

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_play_a_version")
        ]
        indexes = [
            models.Index(fields=["table", "number"], condition=Q(is_open=True), name="open_plays")
        ]

    def __str__(self) -> str:
        return f"play {self.number} of table {self.table_id}"

    def read(self) -> Pinned:
        return Pinned(rules_of(self.revision_id), PlayState.model_validate(self.state))

    def fill_in(self, play: PlayState) -> None:
        self.state = play.model_dump(mode="json")
        self.is_open = bool(play.prompts or play.last_chooser)
        self.secret = bool(play.secret_with)
        if self.pk is None:
            who = play.secret_with or (play.acts[0].actor if play.acts else "")
            self.character_id = int(who) if who.isdecimal() else self.character_id
            self.move = play.acts[0].move if play.acts else ""
