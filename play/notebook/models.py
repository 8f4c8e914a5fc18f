import secrets
from zlib import crc32

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from campaigns.models import Clock, Table
from characters.faces import EMBLEMS, Face
from characters.models import Character
from moves.engine import rules

from .countdowns import Step, spread


def new_key() -> str:
    return f"page-{secrets.token_hex(6)}"


def _emblem_of(key: str) -> str:
    return EMBLEMS[crc32(key.encode()) % len(EMBLEMS)]


def key_with(emblem: str) -> str:
    """A page's emblem comes of its key, and an NPC who gets a page must keep theirs."""
    keys = iter(new_key, None)
    return next(key for key in keys if _emblem_of(key) == emblem or emblem not in EMBLEMS)


class Page(models.Model):
    """Something that a GM has prepared. Players know nothing of it until it is shown."""

    class Kind(models.TextChoices):
        NPC = "npc", _("NPC")
        PLACE = "place", _("Place")
        THREAT = "threat", _("Threat")
        HANDOUT = "handout", _("Handout")
        TABLE = "table", pgettext_lazy("a table to roll on", "Table")

    GROUP_LENGTH, DAMAGE_LENGTH, DRIVE_LENGTH, DICE_LENGTH = 60, 60, 200, 40
    STILL_KINDS = (Kind.PLACE, Kind.HANDOUT)
    """Those that are only looked at."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="pages", db_index=False)
    key = models.SlugField(default=new_key, db_index=False, help_text="Plays name it by this.")
    kind = models.CharField(max_length=8, choices=Kind)
    name = models.CharField(_("name"), max_length=Table.NAME_LENGTH)
    group = models.CharField(_("group"), max_length=GROUP_LENGTH, blank=True)
    position = models.IntegerField(default=0)
    text = models.TextField(blank=True)
    secret = models.TextField(blank=True)
    picture = models.CharField(max_length=32, blank=True, help_text="A picture's key.")
    lines = models.TextField(
        blank=True, help_text="An NPC's moves, a threat's steps or a table's entries, one a line."
    )
    links = models.ManyToManyField("self", blank=True)
    open_links = models.ManyToManyField(
        "self", blank=True, help_text="Those of its links that players see, once they've met both."
    )
    shown = models.BooleanField(
        default=False, help_text="Of a place or a handout. A cast or a clock tells for the others."
    )
    met = models.BooleanField(default=False, help_text="It is on the players' list.")

    hp = models.PositiveSmallIntegerField(null=True, blank=True)
    armour = models.PositiveSmallIntegerField(default=0)
    damage = models.CharField(max_length=DAMAGE_LENGTH, blank=True)
    drive = models.CharField(max_length=DRIVE_LENGTH, blank=True)
    count = models.PositiveSmallIntegerField(default=1, help_text="How many come in together.")
    cast = models.ManyToManyField(
        Character, blank=True, related_name="pages", help_text="The sheets that it has come in as."
    )

    size = models.PositiveSmallIntegerField(default=6)
    clock = models.OneToOneField(
        Clock,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="page",
        help_text="A threat has none until it is ticked or shown, so that no roll carries it.",
    )

    dice = models.CharField(max_length=DICE_LENGTH, blank=True)
    on_a_miss = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "pk"]
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="one_page_a_key")]

    def __str__(self) -> str:
        return self.name

    @property
    def face(self) -> Face:
        return Face(emblem=_emblem_of(self.key), portrait=self.picture)

    @property
    def each_line(self) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, self.lines.splitlines())))

    @property
    def steps(self) -> tuple[Step, ...]:
        return spread(self.each_line, self.size)

    @property
    def npc(self) -> rules.Npc:
        numbers = {name: getattr(self, name) for name in ("hp", "armour", "damage", "drive")}
        return rules.Npc(key=self.key, name=self.name, moves=self.each_line, **numbers)

    @property
    def roll_table(self) -> rules.RollTable:
        return rules.RollTable(key=self.key, title=self.name, dice=self.dice, rows=self.lines)
