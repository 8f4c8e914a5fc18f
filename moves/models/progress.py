"""Lists of progress tracks, and their ranks."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .game import Game
from .parts import HOLDERS, Labelled, _comes_with


class Rank(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="ranks")
    mark = models.PositiveIntegerField(_("ticks that one mark fills"), default=1)
    boxes = models.PositiveIntegerField(
        _("boxes"), default=0, help_text=_("With 0, as many as its list says.")
    )
    reward = models.PositiveIntegerField(_("reward"), default=0)

    class Meta(Labelled.Meta):
        verbose_name = _("rank")
        verbose_name_plural = _("ranks")


class ProgressList(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="progress_lists")
    holders = models.CharField(_("who has it"), choices=HOLDERS, default="pcs")
    hint = models.CharField(_("hint"), blank=True)
    boxes = models.PositiveIntegerField(_("boxes"), default=10)
    ticks = models.PositiveIntegerField(_("ticks in a box"), default=1)
    least = models.IntegerField(_("lowest"), default=0)
    ranks = models.JSONField(_("ranks"), default=list, blank=True)
    sharable = models.BooleanField(_("a track can be shared with the table"), default=False)
    always = models.JSONField(
        _("tracks that are always there"), default=list, blank=True, help_text=_("One a line.")
    )
    closed = models.BooleanField(_("no others can be added"), default=False)
    when_full = models.CharField(_("when full, starts the move"), blank=True)
    track = models.CharField(_("a full box adds to the track"), blank=True)
    earns = models.PositiveIntegerField(_("how much it adds"), default=0)
    starts_over = models.BooleanField(
        _("a full track starts over"),
        default=False,
        help_text=_("From then on it counts as full for rolls."),
    )
    earns_again = models.PositiveIntegerField(_("how much a box adds after that"), default=0)
    at_a_glance = models.BooleanField(_("shown in the party list"), default=True)
    comes_with = _comes_with()
    section = models.CharField(_("under the heading"), blank=True)

    class Meta(Labelled.Meta):
        verbose_name = _("list of progress tracks")
        verbose_name_plural = _("lists of progress tracks")
