from django.db import models
from django.utils.translation import gettext_lazy as _

FORMS = {
    "always": _("Always"),
    "plain": _("Only when not powered"),
    "variant": _("Only when powered"),
}
KEY_HELP = _("It is made from the name, and can't be changed later.")
EVENT_HELP = _("Type “scene”, “night”, or a moment such as “camp” that a move announces.")
DAMAGE_HELP = _("Dice such as d10 replace the damage die. A number such as +1 adds to it.")
HOUSE_HELP = _("What the source game leaves open, and what was chosen. The rulebook marks it.")


class Ordered(models.Model):
    position = models.PositiveIntegerField(_("order"), default=0)

    class Meta:
        abstract = True
        ordering = ["position", "pk"]


class Keyed(Ordered):
    key = models.SlugField(
        _("short name"), max_length=64, allow_unicode=True, db_index=False, help_text=KEY_HELP
    )

    class Meta(Ordered.Meta):
        abstract = True
