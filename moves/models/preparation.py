"""What a game has ready for its GM: NPCs, and tables to roll on."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import Keyed
from .game import Game

_GROUP_HELP = _("A heading in the GM's notebook.")


class Npc(Keyed):
    game = models.ForeignKey(Game, models.CASCADE, related_name="npcs")
    name = models.CharField(_("name"))
    group = models.CharField(_("group"), blank=True, help_text=_GROUP_HELP)
    hp = models.PositiveIntegerField(_("hit points"), null=True, blank=True)
    armour = models.PositiveIntegerField(_("armour"), default=0)
    damage = models.CharField(_("damage"), blank=True, help_text=_("Such as d8+1, or 2."))
    drive = models.CharField(_("drive"), blank=True)
    moves = models.JSONField(_("moves"), default=list, blank=True, help_text=_("One a line."))
    text = models.TextField(
        _("notes for the GM"), blank=True, help_text=_("**Bold** and lists work.")
    )
    tags = models.JSONField(_("tags"), default=list, blank=True)
    pierces = models.PositiveIntegerField(_("armour that it ignores"), default=0)
    piercing = models.BooleanField(_("it ignores all armour"), default=False)

    class Meta(Keyed.Meta):
        verbose_name = _("ready NPC")
        verbose_name_plural = _("ready NPCs")

    def __str__(self) -> str:
        return self.name


class RollTable(Keyed):
    # A game's `tables` are those that play it.
    game = models.ForeignKey(Game, models.CASCADE, related_name="roll_tables")
    title = models.CharField(_("title"))
    group = models.CharField(_("group"), blank=True, help_text=_GROUP_HELP)
    dice = models.CharField(
        _("dice"), blank=True, help_text=_("Such as 2d6. With none, every result is as likely.")
    )
    rows = models.TextField(
        _("results"),
        blank=True,
        help_text=_(
            "One a line. Each may begin with its totals, as in “1-3 Rain”. [[Omens]] rolls the"
            " table of that name too, and [[Omens ×2]] gives two of its results."
        ),
    )
    on_doubles = models.CharField(_("said when the dice show doubles"), blank=True)
    text = models.TextField(_("notes for the GM"), blank=True)

    class Meta(Keyed.Meta):
        verbose_name = _("table to roll on")
        verbose_name_plural = _("tables to roll on")

    def __str__(self) -> str:
        return self.title
