from typing import Any
from uuid import uuid4

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from moves.engine import Game as GameRules

from .base import KEY_HELP

ACCENTS = {
    "amber": _("Amber"),
    "teal": _("Teal"),
    "rose": _("Rose"),
    "blue": _("Blue"),
    "green": _("Green"),
    "violet": _("Violet"),
}
TIES = {
    "gm": _("The GM decides"),
    "challenger": _("The challenger wins"),
    "defender": _("The defender wins"),
}


class GameQuerySet(models.QuerySet["Game"]):
    def open_to(self, user: Any) -> "GameQuerySet":
        """The games that a GM can read, copy and play."""
        return self.filter(Q(owner=None) | Q(owner=user.pk))


class Game(models.Model):
    key = models.SlugField(
        _("short name"), max_length=64, allow_unicode=True, unique=True, help_text=KEY_HELP
    )
    name = models.CharField(_("name"))
    summary = models.TextField(_("summary"), blank=True)
    how_to = models.TextField(
        _("how to play"), blank=True, help_text=_("Opens the rulebook. **Bold** and lists work.")
    )
    credit = models.TextField(_("credit"), blank=True)
    accent = models.CharField(_("colour"), choices=ACCENTS, default="amber")
    gm_word = models.CharField(_("word for the GM"), default="GM")
    character_word = models.CharField(_("word for a character"), default="character")
    stat_word = models.CharField(_("heading of the stats"), default="Stats")

    dice = models.CharField(
        _("dice"),
        default="2d6",
        help_text=_(
            "“2d6” adds a stat to two dice. “Pool of d6” rolls as many dice as the stat, and"
            " reads the highest."
        ),
    )
    most_dice = models.PositiveIntegerField(_("most dice in a pool"), default=10)
    empty_pool = models.PositiveIntegerField(
        _("with no dice, roll"), default=2, help_text=_("This many dice, and reads the lowest.")
    )
    success_from = models.IntegerField(_("success from"), default=10)
    mixed_from = models.IntegerField(_("mixed from"), default=7)
    bonus_least = models.IntegerField(_("lowest total bonus"), null=True, blank=True)
    bonus_most = models.IntegerField(_("highest total bonus"), null=True, blank=True)
    miss_track = models.CharField(_("every miss marks"), blank=True)
    miss_reminder = models.CharField(_("a miss reminds the GM to"), blank=True)
    gm_moves = models.JSONField(
        _("the GM's moves"),
        default=list,
        blank=True,
        help_text=_("One a line, in a few words. A miss offers them, or else a general set."),
    )

    start_numbers = models.JSONField(
        _("starting numbers"),
        default=list,
        blank=True,
        help_text=_("A new character spreads them over the stats: 2, 1, 0, -1."),
    )
    start_points = models.PositiveIntegerField(_("or points to spend"), default=0)
    start_most = models.IntegerField(_("most points on one stat"), null=True, blank=True)
    level_track = models.CharField(_("a character's level is the track"), blank=True)
    conditions_full = models.CharField(_("marking the last Condition starts the move"), blank=True)
    special_label = models.CharField(
        _("word for Conditions that the GM names"),
        blank=True,
        help_text=_("Blank if the game has none."),
    )
    piercing_word = models.CharField(_("word for damage that ignores armour"), default="piercing")
    bond_most = models.PositiveIntegerField(
        _("strongest bond"), default=0, help_text=_("0 if the game has no bonds.")
    )
    variant_label = models.CharField(_("word for a powered move"), blank=True)
    variant_field = models.CharField(
        _("moves can be powered by"),
        blank=True,
        help_text=_("Any move can be made with a power from this list, and then rolls its stat."),
    )

    opposed = models.BooleanField(_("characters can roll against each other"), default=False)
    opposed_fallback = models.CharField(_("a defender with no fitting move makes"), blank=True)
    fallback_compares = models.BooleanField(
        _("that move's total counts against the attacker's"), default=False
    )
    ties = models.CharField(_("on a tie"), choices=TIES, default="gm")
    helpers_take_sides = models.BooleanField(_("a helper backs one side only"), default=True)
    ill_suited = models.TextField(
        _("if the GM calls a roll ill-suited, its card says"),
        blank=True,
        help_text=_("Blank if the game has no such rule."),
    )

    sample_table = models.CharField(_("name of the sample table"), blank=True)
    samples = models.JSONField(default=list, editable=False)

    current = models.ForeignKey(
        "Revision",
        models.SET_NULL,
        null=True,
        editable=False,
        related_name="+",
        verbose_name=_("current revision"),
    )
    # For a built-in game, fingerprints of the file and of each of its parts, as last loaded.
    shipped_file = models.CharField(blank=True, editable=False)
    shipped_parts = models.JSONField(default=dict, editable=False)

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.PROTECT,
        null=True,
        blank=True,
        editable=False,
        related_name="games",
        verbose_name=_("owner"),
        help_text=_("With none, it is the site's: every GM can play it, and only admins edit it."),
    )
    # A copy keeps its original's, so a table can tell which games its sheets fit.
    lineage = models.UUIDField(default=uuid4, editable=False)

    objects = GameQuerySet.as_manager()

    class Meta:
        ordering = ["name"]
        verbose_name = _("game")
        verbose_name_plural = _("games")

    def __str__(self) -> str:
        return self.name


class Revision(models.Model):
    """A game's rules as they once passed the checks. It is written once, and never changed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="revisions", verbose_name=_("game"))
    number = models.PositiveIntegerField(_("number"))
    rules = models.JSONField(_("rules"))
    created = models.DateTimeField(_("published"), auto_now_add=True)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        verbose_name=_("author"),
    )

    class Meta:
        ordering = ["-pk"]
        verbose_name = _("revision")
        verbose_name_plural = _("revisions")
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return _("Revision %d") % self.number

    def read(self) -> GameRules:
        return GameRules.model_validate(self.rules)
