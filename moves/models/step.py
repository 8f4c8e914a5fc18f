from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import FORMS, Ordered
from .move import Move

KINDS = {
    "roll": _("Roll the dice"),
    "choose": _("Pick from a list"),
    "write": _("Ask for words"),
    "pick_character": _("Name a target"),
    "judge": _("The GM gives a number"),
    "bonus": _("Change this roll"),
    "condition": _("Change Conditions"),
    "special": _("The GM names a Condition"),
    "track": _("Change a track"),
    "stat": _("Change a stat"),
    "bond": _("Change a bond"),
    "modifier": _("Give a modifier"),
    "spend": _("Spend a token"),
    "entry_cost": _("Pay the entry's cost"),
    "expire": _("End modifiers"),
    "damage": _("Roll damage or healing"),
    "note": _("Add a line to the card"),
    "remind": _("Remind the GM"),
    "offer": _("Offer a move"),
    "approve": _("The GM approves the help"),
    "swap_die": _("Offer a die to swap in"),
    "reroll": _("Roll the dice again"),
    "stop": _("End the move"),
}
PEOPLE = {
    "self": _("This character"),
    "actor": _("Whoever made the move"),
    "target": _("The target"),
    "everyone": _("Every player's character"),
    "gm": _("The GM"),
    "table": _("The table"),
}
WHEN = {
    **FORMS,
    "pc-target": _("Only if the target is a player's"),
    "no-pc-target": _("Unless the target is a player's"),
}
RATINGS = {
    "stat": _("A stat"),
    "picked": _("The picked option's stat"),
    "entry": _("The stat of the move's entry"),
    "conditions": _("The number of Conditions"),
    "track": _("A track"),
    "chosen": _("A stat that the player chooses"),
    "number": _("A number that the player types"),
}
AMONG = {"anyone": _("Anyone"), "pcs": _("Players' characters"), "npcs": _("NPCs")}
EFFECTS = {"bonus": _("Add to it"), "adv": _("Give it adv"), "dis": _("Give it dis")}
ACTIONS = {"mark": _("Mark"), "clear": _("Clear"), "lock": _("Lock"), "clear-all": _("Clear all")}
CHANGES = {
    "by": _("By the amount"),
    "to": _("To the amount"),
    "less-total": _("By the amount less the roll's total"),
    "place": _("By the amount × the helper's place in line"),
    "full": _("To its maximum"),
    "half": _("To half its maximum"),
    "maximum": _("Its maximum, by the amount"),
}


class Step(Ordered):
    """Has the fields of every kind of step. A kind reads its own, and blank means its default."""

    # `move` is taken: it is the move that a step offers or opens.
    owner = models.ForeignKey(Move, models.CASCADE, related_name="steps")
    # `start`, `above`, `equal`, `below`, `hit`, an `outcome_hook` or an `option_hook`.
    hook = models.CharField(_("hangs on"), default="start")
    kind = models.CharField(_("step"), choices=KINDS)

    who = models.CharField(_("who"), choices=PEOPLE, blank=True)
    among = models.CharField(_("among"), choices=AMONG, blank=True)
    options = models.CharField(_("from the list"), blank=True)
    least = models.PositiveIntegerField(_("at least"), null=True, blank=True)
    most = models.PositiveIntegerField(_("at most"), null=True, blank=True)
    rating = models.CharField(_("using"), choices=RATINGS, blank=True)
    stat = models.CharField(_("stat"), blank=True)
    effect = models.CharField(_("effect"), choices=EFFECTS, blank=True)
    action = models.CharField(_("action"), choices=ACTIONS, blank=True)
    condition = models.CharField(_("Condition"), blank=True, help_text=_("Blank lets them pick."))
    track = models.CharField(_("track"), blank=True)
    change = models.CharField(_("change"), choices=CHANGES, blank=True)
    modifier = models.CharField(_("modifier"), blank=True)
    amount = models.IntegerField(_("amount"), null=True, blank=True)
    dice = models.CharField(_("dice"), blank=True, help_text=_("Such as 1d6+1."))
    guide = models.CharField(_("guide"), blank=True)
    row = models.CharField(
        _("row of the guide"), blank=True, help_text=_("The GM's number gives the column.")
    )
    move = models.CharField(_("move to open"), blank=True)
    until = models.CharField(
        _("lasting until"), blank=True, help_text=_("An event, such as “scene”.")
    )
    text = models.TextField(_("wording"), blank=True)
    heals = models.BooleanField(_("it heals"), default=False)

    words = models.CharField(_("label of a box for words"), blank=True)
    beyond = models.CharField(_("a number with no roll is called"), blank=True)
    starters = models.JSONField(
        _("suggestions"), default=list, blank=True, help_text=_("One a line.")
    )
    field = models.CharField(_("add the words to"), blank=True)
    only = models.JSONField(
        _("only these options"),
        default=list,
        blank=True,
        help_text=_("Their keys, with commas between."),
    )
    most_if = models.CharField(_("highest faces after picking"), blank=True)
    least_if = models.CharField(_("lowest faces after picking"), blank=True)
    when = models.CharField(_("runs"), choices=WHEN, blank=True)
    if_picked = models.CharField(_("only after picking"), blank=True)
    required = models.BooleanField(_("the words must be typed"), default=False)
    optional = models.BooleanField(_("it can be skipped"), default=False)
    propose = models.BooleanField(_("the player may propose an answer"), default=False)
    up_to_number = models.BooleanField(_("at most the GM's number"), default=False)
    together = models.BooleanField(_("open together with the next choice"), default=False)
    flat = models.BooleanField(_("no modifier or Condition applies"), default=False)
    must_fit = models.BooleanField(_("refused if it runs past the track's end"), default=False)
    self_too = models.BooleanField(_("the actor can be named too"), default=False)
    one_die = models.BooleanField(_("only one die"), default=False)

    class Meta(Ordered.Meta):
        verbose_name = _("step")
        verbose_name_plural = _("steps")

    def __str__(self) -> str:
        return self.get_kind_display()
