from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import DAMAGE_HELP, EVENT_HELP, FORMS, HOUSE_HELP, Keyed, Ordered
from .game import Game

USES = {
    "player": _("A player makes it at any time"),
    "offered": _("It is offered when its needs are met"),
    "opened": _("Another move or a full track starts it"),
    "gm": _("The GM starts it"),
    "help": _("It helps someone else's roll"),
    "hook": _("It changes other moves"),
    "trait": _("It is always on"),
    "advance": _("It is an advance"),
    "creation": _("It asks a new character's questions"),
}
HELPED = {"others": _("Other people's"), "self": _("One's own"), "anyone": _("Anyone's")}
NIGHTLY = {
    "": _("No limit"),
    "character": _("Once for each character"),
    "table": _("Once for the table"),
}
QUALITIES = {
    "critical": _("Critical"),
    "success": _("Success"),
    "mixed": _("Mixed"),
    "miss": _("Miss"),
}


class Move(Keyed):
    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", verbose_name=_("game"))
    name = models.CharField(_("name"))
    trigger = models.TextField(_("trigger"), blank=True, help_text=_("Begin with “When you”."))
    how_to = models.TextField(
        _("how to use it"), blank=True, help_text=_("**Bold** and lists work.")
    )
    use = models.CharField(_("how it starts"), choices=USES, default="player")
    playbook = models.CharField(_("only for the playbook"), blank=True)
    taken = models.BooleanField(_("it has to be learned or given"), default=False)
    comes_with = models.JSONField(
        _("or it comes with the playbook or move"),
        default=list,
        blank=True,
        help_text=_("It comes and goes with them, and isn't listed on the sheet."),
    )
    requires = models.CharField(_("taking it needs the move"), blank=True)
    least_level = models.PositiveIntegerField(_("and the level"), default=0)
    least_advances = models.PositiveIntegerField(_("and so many advances"), default=0)
    most_times = models.PositiveIntegerField(
        _("times that it can be taken"), default=0, help_text=_("0 means no limit.")
    )
    replaces = models.CharField(_("it replaces"), blank=True)
    armour = models.PositiveIntegerField(_("gives armour"), default=0)
    damage = models.CharField(_("gives damage"), blank=True, help_text=DAMAGE_HELP)
    hooks_onto = models.JSONField(
        _("it changes"),
        default=list,
        blank=True,
        help_text=_("With none chosen, it changes every move with a roll."),
    )
    hook_stat = models.CharField(_("those moves then roll"), blank=True)
    hook_track = models.CharField(_("or roll the track"), blank=True)
    always = models.BooleanField(
        _("it applies by itself, without the player choosing it"), default=False
    )
    early = models.BooleanField(_("its first effects come before anything else"), default=False)
    hook_entry = models.CharField(_("only with the power called"), blank=True)
    extra_pick = models.CharField(_("one more pick from the list"), blank=True)
    group = models.CharField(_("heading in the list of moves"), blank=True)
    dice = models.CharField(
        _("its own dice"),
        blank=True,
        help_text=_("Such as “2d6” or “pool of d6”. Blank uses the game's."),
    )
    needs_field = models.CharField(_("made with a power from"), blank=True)
    needs_track = models.CharField(_("needs the track"), blank=True)
    needs_at_least = models.IntegerField(_("to be at least"), null=True, blank=True)
    needs_at_most = models.IntegerField(_("to be at most"), null=True, blank=True)
    needs_below_half = models.BooleanField(_("under half its maximum"), default=False)
    uses = models.PositiveIntegerField(_("uses"), default=0, help_text=_("0 means no limit."))
    uses_return = models.CharField(
        _("uses come back at the next"), blank=True, help_text=EVENT_HELP
    )
    once_a_night = models.CharField(_("in one game night"), choices=NIGHTLY, blank=True)
    urgent = models.BooleanField(
        _("it is urgent"),
        default=False,
        help_text=_("When its needs come to be met, the GM is told, and it can be made once."),
    )
    helps = models.CharField(_("whose rolls it helps"), choices=HELPED, default="others")
    most_helpers = models.PositiveIntegerField(
        _("most helpers on one roll"), default=0, help_text=_("0 means no limit.")
    )
    once_per_helper = models.BooleanField(_("each helper only once a roll"), default=True)
    shares_fallout = models.BooleanField(_("the helper may share in the fallout"), default=False)
    variant_note = models.TextField(_("what changes when it is powered"), blank=True)
    house = models.TextField(_("house rule"), blank=True, help_text=HOUSE_HELP)

    class Meta(Keyed.Meta):
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        constraints = [
            models.UniqueConstraint(
                fields=["game", "key"],
                name="one_move_per_key",
                violation_error_message=_("This game already has a move with this short name."),
            )
        ]

    def __str__(self) -> str:
        return self.name


class Outcome(Ordered):
    move = models.ForeignKey(Move, models.CASCADE, related_name="outcomes")
    key = models.CharField(_("outcome"), choices=QUALITIES)
    low = models.IntegerField(_("from"), null=True, blank=True)
    high = models.IntegerField(_("to"), null=True, blank=True)
    text = models.TextField(_("the card says"), blank=True)
    usual_miss = models.BooleanField(_("the game's usual miss applies too"), default=True)
    instead = models.BooleanField(_("it replaces the other move's outcome"), default=False)
    top_faces = models.PositiveIntegerField(
        _("or this many dice at their highest"),
        default=0,
        help_text=_("2 means a double. 0 uses the range."),
    )
    when = models.CharField(_("applies"), choices=FORMS, default="always")
    variant_text = models.TextField(_("when powered, the card says"), blank=True)

    class Meta(Ordered.Meta):
        verbose_name = _("outcome")
        verbose_name_plural = _("outcomes")

    def __str__(self) -> str:
        return self.get_key_display()


class Option(Keyed):
    move = models.ForeignKey(Move, models.CASCADE, related_name="options")
    label = models.CharField(_("option"))
    list_key = models.SlugField(
        _("in the list"),
        max_length=64,
        allow_unicode=True,
        db_index=False,
        help_text=_("One word, shared by the options of a list."),
    )
    price = models.CharField(
        _("price in words"), blank=True, help_text=_("What its effects cost is always shown too.")
    )
    blank = models.CharField(_("a blank for the player to fill in"), blank=True)
    stat = models.CharField(_("picking it rolls the stat"), blank=True)
    needs_field = models.CharField(_("needs on the sheet"), blank=True)
    when = models.CharField(_("offered"), choices=FORMS, default="always")

    class Meta(Keyed.Meta):
        verbose_name = _("option")
        verbose_name_plural = _("options")

    def __str__(self) -> str:
        return self.label
