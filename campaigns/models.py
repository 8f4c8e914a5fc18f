import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from moves.engine import rules
from moves.models import Game
from moves.revisions import rules_of

# No character here can be misread as another on a screen across the room.
CODE_ALPHABET = "ACDEFHJKMNPQRTUVWXY34679"
CODE_LENGTH = 10


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _place in range(CODE_LENGTH))


def new_slug() -> str:
    return secrets.token_hex(6)


def new_secret() -> str:
    return secrets.token_urlsafe(24)


class Table(models.Model):
    """One group's campaign. Its row is the lock for every write to it."""

    NAME_LENGTH = 80

    slug = models.SlugField(unique=True, default=new_slug, editable=False)
    name = models.CharField(_("name"), max_length=NAME_LENGTH)
    game = models.ForeignKey(Game, models.PROTECT, related_name="tables", verbose_name=_("game"))
    version = models.PositiveBigIntegerField(default=0, editable=False)
    join_code = models.CharField(max_length=16, unique=True, default=new_code, editable=False)
    code_known_to = models.CharField(
        max_length=150,
        blank=True,
        editable=False,
        help_text="Who was last removed, unless the invitation has been renewed since.",
    )
    modifiers = models.JSONField(default=list, editable=False)
    endings = models.JSONField(default=list, editable=False)
    night = models.PositiveIntegerField(default=1, editable=False)
    scene = models.CharField(max_length=NAME_LENGTH, blank=True, editable=False)
    scene_picture = models.CharField(max_length=32, blank=True, editable=False)

    no_gm = models.BooleanField(default=False)
    help_needs_approval = models.BooleanField(default=True)
    players_enter_rulings = models.BooleanField(default=False)
    real_dice = models.BooleanField(default=False)
    open_to_newcomers = models.BooleanField(default=True)
    archived = models.BooleanField(default=False)
    # So that a write to a table without one needs no query to find out.
    has_webhook = models.BooleanField(default=False, editable=False)

    paused = models.BooleanField(default=False)
    notes = models.TextField(blank=True)
    lines = models.TextField(blank=True)
    veils = models.TextField(blank=True)

    created = models.DateTimeField(default=timezone.now, editable=False)
    expires = models.DateTimeField(
        null=True,
        blank=True,
        editable=False,
        help_text="Set on a sample that a visitor opened from the front page.",
    )

    class Meta:
        verbose_name = _("table")
        verbose_name_plural = _("tables")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.slug])

    @property
    def revision_id(self) -> int:
        """Asked of the database each time, since the game's editor may have saved."""
        [[current]] = Game.objects.filter(pk=self.game_id).order_by().values_list("current_id")
        if current is None:
            raise LookupError("A table's game is always published.")
        return current

    @property
    def rules(self) -> rules.Game:
        return rules_of(self.revision_id)

    @property
    def founder(self) -> "Seat | None":
        return self.seats.filter(role=Seat.Role.GM).first()

    @property
    def spaced_code(self) -> str:
        half = len(self.join_code) // 2
        return f"{self.join_code[:half]} {self.join_code[half:]}"


class Seat(models.Model):
    """A place at a table: a GM's account, a player's name, or a screen that only watches."""

    class Role(models.TextChoices):
        GM = "gm", _("GM")
        PLAYER = "player", _("player")
        TV = "tv", _("TV")

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    role = models.CharField(max_length=8, choices=Role, default=Role.PLAYER)
    name = models.CharField(_("name"), max_length=150)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="seats"
    )
    held_by = models.OneToOneField(
        "self",
        models.CASCADE,
        null=True,
        blank=True,
        editable=False,
        related_name="+",
        help_text="The GM's seat, if this is where that GM plays a character of their own.",
    )
    language = models.CharField(
        max_length=16,
        blank=True,
        editable=False,
        help_text="That of the page last loaded, in which updates are sent. Blank is the site's.",
    )
    # A column, since every write lays out the GM's inbox and has read the seats already.
    knocks = models.JSONField(
        default=list, editable=False, help_text="Browsers that ask to be let back into this seat."
    )

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["table", "user"], name="one_seat_for_an_account"),
            models.CheckConstraint(
                condition=Q(role="gm", user__isnull=False) | (~Q(role="gm") & Q(user__isnull=True)),
                name="only_gms_have_accounts",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"{self.table.get_absolute_url()}?seat={self.pk}"

    @property
    def is_gm(self) -> bool:
        return self.role == self.Role.GM

    @property
    def audience(self) -> str:
        """Seats of one audience are shown the same things, in the same words."""
        return self.audience_in(self.language)

    def audience_in(self, language: str) -> str:
        name = f"seat-{self.pk}" if self.role == self.Role.PLAYER else self.role
        return name if language in ("", settings.LANGUAGE_CODE) else f"{name}/{language}"


class Device(models.Model):
    """A browser that holds a seat. Only a digest of its cookie is kept."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="devices")
    digest = models.CharField(max_length=64)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The GM who was signed in on it when it took the seat.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["digest", "seat"], name="a_device_sits_once")
        ]

    def __str__(self) -> str:
        return f"device {self.pk} of seat {self.seat_id}"


class LinkQuerySet(models.QuerySet["Link"]):
    def live(self) -> "LinkQuerySet":
        return self.filter(Q(expires__isnull=True) | Q(expires__gt=timezone.now()))


class Link(models.Model):
    """A secret address. Opening it shows a button; only the button acts."""

    class Purpose(models.TextChoices):
        FIRST_GM = "first-gm"
        SAMPLE_GM = "sample-gm"
        MOVE_SEAT = "move-seat"
        TV = "tv"
        SHARE_TABLE = "share-table"
        OWN_TABLES = "own-tables"

    secret = models.CharField(max_length=64, unique=True, default=new_secret)
    purpose = models.CharField(max_length=16, choices=Purpose)
    seat = models.ForeignKey(
        Seat,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="links",
        help_text="The seat that it opens, or that of the GM who is inviting.",
    )
    expires = models.DateTimeField(null=True, blank=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["purpose"], condition=Q(purpose="first-gm"), name="one_first_gm_link"
            )
        ]

    def __str__(self) -> str:
        return self.purpose

    def get_absolute_url(self) -> str:
        return reverse("link", args=[self.secret])


class UsedLink(models.Model):
    """Where a one-use link led a browser, which may have missed the answer and tap again."""

    digest = models.CharField(
        max_length=64, unique=True, help_text="Of the link's secret and the browser's together."
    )
    destination = models.CharField(max_length=200)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="+",
        help_text="The account that it made or admitted.",
    )
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"used link to {self.destination}"


class ResetLink(models.Model):
    """The one link that can reset an account's password. Deleting the row withdraws it."""

    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reset_link")
    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return f"reset link of account {self.user_id}"


class Clock(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="clocks")
    name = models.CharField(_("name"), max_length=80)
    size = models.PositiveSmallIntegerField(_("segments"))
    filled = models.PositiveSmallIntegerField(default=0)
    secret = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=Q(filled__lte=models.F("size")), name="a_clock_stops_when_full"
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_seen_full(self) -> bool:
        return self.filled == self.size and not self.secret


class Receipt(models.Model):
    """One write to a table. Its token is how a repeated request is recognised."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="receipts", db_index=False)
    version = models.PositiveBigIntegerField()
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True, related_name="receipts")
    token = models.CharField(max_length=64)
    action = models.CharField(max_length=64)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        # Its first name, which a site's own queries may use.
        db_table = "campaigns_entry"
        constraints = [
            models.UniqueConstraint(fields=["table", "version"], name="one_entry_a_version"),
            models.UniqueConstraint(fields=["table", "token"], name="a_token_is_used_once"),
        ]

    def __str__(self) -> str:
        return f"{self.action} at version {self.version}"


class Process(models.Model):
    """A server that has sockets open. Renewing this one row vouches for them all."""

    key = models.CharField(max_length=32, primary_key=True)
    seen = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"process {self.key}"


class Connection(models.Model):
    """An open socket, or a seat's polling. It is stale once it and its process go unrenewed."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="connections")
    process = models.CharField(max_length=32, db_index=True)
    seen = models.DateTimeField(default=timezone.now)
    session_key = models.CharField(
        max_length=40, blank=True, help_text="The sign-in that a GM's socket stands on."
    )

    def __str__(self) -> str:
        return f"connection {self.pk} of seat {self.seat_id}"
