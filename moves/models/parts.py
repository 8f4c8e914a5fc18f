"""The parts of a game other than its moves."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import EVENT_HELP, HOUSE_HELP, Keyed, Ordered
from .game import Game

HOLDERS = {
    "pcs": _("Players' characters"),
    "npcs": _("NPCs"),
    "everyone": _("Everyone"),
    "shared": _("Shared sheets"),
}
DAMAGE = {"": _("Leaves it alone"), "lowers": _("Lowers it"), "raises": _("Raises it")}
FIELD_KINDS = {
    "text": _("A line of text"),
    "long": _("Long text"),
    "number": _("A number"),
    "choice": _("A choice"),
    "entries": _("A list of powers, each with a stat"),
    "things": _("A list of things, such as gear or spells"),
    "slots": _("Injuries, in slots by level"),
    "damage": _("A damage die"),
    "armour": _("Armour"),
}
EFFECTS = {
    "bonus": _("Adds to the roll"),
    "adv": _("Gives advantage"),
    "dis": _("Gives disadvantage"),
    "token": _("Is held to spend later, like hold"),
    "note": _("Is only a note"),
}


def _comes_with() -> "models.JSONField[list[str]]":
    return models.JSONField(
        _("comes with the playbook or move"),
        default=list,
        blank=True,
        help_text=_("With none, everyone has it."),
    )


class Labelled(Keyed):
    label = models.CharField(_("name"))

    class Meta(Keyed.Meta):
        abstract = True

    def __str__(self) -> str:
        return self.label


class Stat(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="stats")
    hint = models.CharField(_("hint"), blank=True)
    least = models.IntegerField(_("lowest"), default=-3)
    most = models.IntegerField(_("highest"), default=3)
    counts = models.JSONField(
        _("worked out from"),
        default=list,
        blank=True,
        help_text=_("It is then never set: it is how many of these are above 0."),
    )

    class Meta(Labelled.Meta):
        verbose_name = _("stat")
        verbose_name_plural = _("stats")


class Track(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="tracks")
    holders = models.CharField(_("who has it"), choices=HOLDERS, default="pcs")
    start = models.IntegerField(_("starts at"), default=0)
    least = models.IntegerField(_("lowest"), default=0)
    most = models.PositiveIntegerField(_("maximum"), null=True, blank=True)
    pips = models.PositiveIntegerField(
        _("boxes to mark"), default=0, help_text=_("With 0, the sheet shows a number.")
    )
    damage = models.CharField(_("damage"), choices=DAMAGE, blank=True)
    when_full = models.CharField(_("when full, starts the move"), blank=True)
    rolls_over = models.BooleanField(
        _("when full, it starts again from 0 and keeps the excess"), default=False
    )
    when_restored = models.CharField(_("on rising from 0, starts the move"), blank=True)
    refills = models.CharField(
        _("goes back to its start at the next"), blank=True, help_text=EVENT_HELP
    )
    comes_with = _comes_with()
    section = models.CharField(_("under the heading"), blank=True)
    dealt = models.BooleanField(_("the GM can raise it as a consequence"), default=False)
    own_most = models.BooleanField(_("each character has their own maximum"), default=False)
    at_a_glance = models.BooleanField(_("shown in the party list"), default=True)
    cancels = models.BooleanField(
        _("below zero, it cancels an action die that shows as much"), default=False
    )
    burns_to = models.IntegerField(
        _("can be burned, and then resets to"),
        null=True,
        blank=True,
        help_text=_("Its value takes the place of the score against challenge dice."),
    )
    lowered_by = models.JSONField(
        _("its maximum and its reset are lowered by"), default=list, blank=True
    )
    stopped_by = models.JSONField(_("it can't rise while marked"), default=list, blank=True)
    house = models.TextField(_("house rule"), blank=True, help_text=HOUSE_HELP)

    class Meta(Labelled.Meta):
        verbose_name = _("track")
        verbose_name_plural = _("tracks")


class Condition(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="conditions")
    hint = models.CharField(_("hint"), blank=True)
    dis_on = models.CharField(_("gives disadvantage on"), blank=True)
    amount = models.IntegerField(_("adds to rolls"), default=0, help_text=_("Such as -2."))
    moves = models.JSONField(
        _("of these moves"), default=list, blank=True, help_text=_("With none, it is all of them.")
    )
    stat = models.CharField(_("only when rolling"), blank=True)
    comes_with = _comes_with()

    class Meta(Labelled.Meta):
        verbose_name = _("Condition")
        verbose_name_plural = _("Conditions")


class SheetField(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="fields")
    kind = models.CharField(_("holds"), choices=FIELD_KINDS, default="text")
    holders = models.CharField(_("who has it"), choices=HOLDERS, default="pcs")
    hint = models.CharField(_("hint"), blank=True)
    start = models.CharField(_("starts as"), blank=True)
    at_a_glance = models.BooleanField(_("show it in the party"), default=False)
    stat_label = models.CharField(_("word for a power's stat"), blank=True)
    cost_label = models.CharField(
        _("word for a power's cost"), blank=True, help_text=_("Blank if powers have none.")
    )
    choices = models.JSONField(
        _("choices"),
        default=list,
        blank=True,
        help_text=_("One a line. Blank is always allowed, and the hint names it."),
    )
    use_label = models.CharField(_("word for a thing in use"), blank=True)
    load_base = models.IntegerField(_("load limit"), null=True, blank=True)
    load_stat = models.CharField(_("plus the stat"), blank=True)
    levels = models.JSONField(_("levels"), default=list, blank=True)
    moves = models.JSONField(
        _("injuries hinder the moves"),
        default=list,
        blank=True,
        help_text=_("With none, it is all of them."),
    )
    when_full = models.CharField(_("past the last level, starts the move"), blank=True)
    track = models.CharField(_("a new injury empties the track"), blank=True)
    comes_with = _comes_with()
    section = models.CharField(_("under the heading"), blank=True)

    class Meta(Labelled.Meta):
        verbose_name = _("sheet field")
        verbose_name_plural = _("sheet fields")


class Preset(Ordered):
    """Names its sheet field by key, so that both can be made in one save."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="presets")
    name = models.CharField(_("name"))
    field = models.CharField(_("for the list"))
    stat = models.CharField(_("stat"))
    cost = models.CharField(_("cost"), blank=True)

    class Meta(Ordered.Meta):
        verbose_name = _("suggested power")
        verbose_name_plural = _("suggested powers")

    def __str__(self) -> str:
        return self.name


class ModifierKind(Labelled):
    game = models.ForeignKey(Game, models.CASCADE, related_name="modifiers")
    effect = models.CharField(_("effect"), choices=EFFECTS, default="bonus")
    amount = models.IntegerField(_("amount"), default=1)
    until = models.CharField(_("lasts until the next"), blank=True, help_text=EVENT_HELP)
    moves = models.JSONField(
        _("only on these moves"),
        default=list,
        blank=True,
        help_text=_("With none ticked, it counts on all."),
    )
    stat = models.CharField(_("only when rolling"), blank=True)
    while_needs = models.CharField(_("lasts only while they can make the move"), blank=True)
    opt_in = models.BooleanField(_("the player chooses when to use it"), default=False)
    once = models.BooleanField(_("spent by one roll"), default=True)
    stacks = models.BooleanField(_("a character can have several at once"), default=True)
    house = models.TextField(_("house rule"), blank=True, help_text=HOUSE_HELP)

    class Meta(Labelled.Meta):
        verbose_name = _("modifier")
        verbose_name_plural = _("modifiers")


class Guide(Keyed):
    game = models.ForeignKey(Game, models.CASCADE, related_name="guides")
    title = models.CharField(_("title"))
    on_move_list = models.BooleanField(_("shown with the list of moves"), default=False)
    text = models.TextField(_("text"), blank=True)
    table = models.TextField(
        _("table"),
        blank=True,
        help_text=_("One row a line, with | between cells. The first row and column are headings."),
    )

    class Meta(Keyed.Meta):
        verbose_name = _("guide")
        verbose_name_plural = _("guides")

    def __str__(self) -> str:
        return self.title


class HouseRule(Keyed):
    game = models.ForeignKey(Game, models.CASCADE, related_name="house_rules")
    title = models.CharField(_("title"))
    text = models.TextField(_("text"))

    class Meta(Keyed.Meta):
        verbose_name = _("house rule")
        verbose_name_plural = _("house rules")

    def __str__(self) -> str:
        return self.title


class Margin(Ordered):
    game = models.ForeignKey(Game, models.CASCADE, related_name="margins")
    label = models.CharField(_("name"))
    least = models.PositiveIntegerField(_("won by at least"))

    class Meta(Ordered.Meta):
        verbose_name = _("degree of victory")
        verbose_name_plural = _("degrees of victory")

    def __str__(self) -> str:
        return self.label


class Translation(Ordered):
    """A row of its own, since a game's is read with every request at its tables."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="translations")
    language = models.CharField(_("language"))
    texts = models.JSONField(default=dict)

    class Meta(Ordered.Meta):
        verbose_name = _("translation")
        verbose_name_plural = _("translations")

    def __str__(self) -> str:
        return self.language
