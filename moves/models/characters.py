"""What a game gives its characters: playbooks, ties and a catalogue of things."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import DAMAGE_HELP, EVENT_HELP
from .game import Game
from .parts import Labelled

TIE_FORMS = {"count": _("A count"), "yes": _("A yes or no"), "words": _("A sentence")}


class Playbook(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="playbooks")
    text = models.TextField(_("description"), blank=True, help_text=_("**Bold** and lists work."))
    shared = models.BooleanField(_("it is for a sheet that the table shares"), default=False)
    stat_lines = models.JSONField(_("stat lines"), default=list, blank=True)
    start_numbers = models.JSONField(_("numbers for the other stats"), default=list, blank=True)
    start_points = models.PositiveIntegerField(_("or points to add"), default=0)
    maxima = models.JSONField(_("starting maximums"), default=dict, blank=True)
    damage = models.CharField(_("damage die"), blank=True)

    class Meta(Labelled.Meta):
        verbose_name = _("playbook")
        verbose_name_plural = _("playbooks")


class TieKind(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="tie_kinds")
    form = models.CharField(_("it is"), choices=TIE_FORMS, default="count")
    most = models.PositiveIntegerField(_("highest count"), default=9)
    hint = models.CharField(_("hint"), blank=True)
    bonus = models.IntegerField(_("adds to rolls against them"), default=0)
    moves = models.JSONField(
        _("of these moves"), default=list, blank=True, help_text=_("With none, it is all of them.")
    )

    class Meta(Labelled.Meta):
        verbose_name = _("tie")
        verbose_name_plural = _("ties")


class Item(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="items")
    field = models.CharField(_("goes in the sheet's list"))
    text = models.TextField(_("description"), blank=True)
    tags = models.JSONField(_("tags"), default=list, blank=True)
    uses = models.PositiveIntegerField(_("uses"), default=0, help_text=_("0 means no limit."))
    uses_return = models.CharField(
        _("uses come back at the next"), blank=True, help_text=EVENT_HELP
    )
    weight = models.PositiveIntegerField(_("weight"), default=0)
    armour = models.PositiveIntegerField(_("armour"), default=0)
    damage = models.CharField(_("damage"), blank=True, help_text=DAMAGE_HELP)
    pierces = models.PositiveIntegerField(_("armour that it ignores"), default=0)
    piercing = models.BooleanField(_("it ignores armour"), default=False)
    blocks = models.BooleanField(_("a use blocks a blow"), default=False)
    slot = models.CharField(
        _("worn or held in"),
        blank=True,
        help_text=_("Such as “hands”. Only one thing there is in use at a time."),
    )
    needs_stat = models.CharField(_("using it needs the stat"), blank=True)
    needs_at_least = models.IntegerField(_("of at least"), default=0)
    comes_with = models.JSONField(
        _("comes with the playbook or move"),
        default=list,
        blank=True,
        help_text=_("Only they can declare it as needed. With none, everyone can."),
    )

    class Meta(Labelled.Meta):
        verbose_name = _("item")
        verbose_name_plural = _("items")
