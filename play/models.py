from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.models import Seat, Table
from characters.models import Character
from moves.engine import Game, Pinned, secrecy
from moves.engine import Play as PlayState
from moves.models import Revision
from moves.revisions import rules_of


class PlayQuerySet(models.QuerySet["Play"]):
    def seen_by(self, seat: Seat) -> "PlayQuerySet":
        if seat.is_gm:
            return self.filter(confidant=None, whisperer=None) if seat.table.no_gm else self
        own = seat.characters.values("pk")
        return self.filter(Q(secret=False) | Q(confidant__in=own) | Q(whisperer__in=own))


class Play(models.Model):
    """A card of the log. The columns that `fill_in` sets repeat its state, for queries."""

    BY_LENGTH = 200

    table = models.ForeignKey(Table, models.CASCADE, related_name="plays", db_index=False)
    number = models.PositiveBigIntegerField(help_text="The table's version when it began.")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="plays")
    by = models.CharField(max_length=BY_LENGTH, blank=True)
    created = models.DateTimeField(default=timezone.now)
    state = models.JSONField(default=dict)
    is_open = models.BooleanField(default=False)
    secret = models.BooleanField(default=False)
    confidant = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="secret_plays"
    )
    whisperer = models.ForeignKey(
        Character, models.SET_NULL, null=True, blank=True, related_name="whispers"
    )
    night = models.PositiveIntegerField()
    ends_night = models.BooleanField(default=False)

    CHANGING = ("state", "is_open", "secret", "confidant", "whisperer", "ends_night")

    objects = PlayQuerySet.as_manager()

    class Meta:
        ordering = ["-number"]
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="one_play_a_version")
        ]
        indexes = [
            models.Index(fields=["table", "number"], condition=Q(is_open=True), name="open_plays"),
            models.Index(fields=["table", "night"], name="plays_of_a_night"),
        ]

    def __str__(self) -> str:
        return f"play {self.number} of table {self.table_id}"

    def read(self) -> Pinned:
        return Pinned(rules_of(self.revision_id), PlayState.model_validate(self.state))

    def fill_in(self, play: PlayState, game: Game | None = None) -> None:
        """A secret stays open until its debts are paid, which it takes its rules to tell."""
        owes = play.secret_with and list(secrecy.debts(game or rules_of(self.revision_id), play))
        self.state = play.model_dump(mode="json")
        self.is_open = bool(play.prompts or play.last_chooser or owes)
        self.secret = bool(play.secret_with)
        self.confidant_id = int(play.secret_with) if play.secret_with.isdecimal() else None
        speaker = play.speech.speaker if play.speech and play.secret_with else ""
        self.whisperer_id = int(speaker) if speaker.isdecimal() else None


class Appearance(models.Model):
    """A character or a move that figures in a play. The log's filters search these."""

    play = models.ForeignKey(Play, models.CASCADE, related_name="appearances")
    character = models.ForeignKey(
        Character, models.CASCADE, null=True, blank=True, related_name="appearances"
    )
    move = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return f"character {self.character_id} in play {self.play_id}"
