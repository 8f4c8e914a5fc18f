from django.db import models
from django.utils.translation import gettext_lazy as _

FORMS = {
    "always": _("Always"),
    "plain": _("Only in the plain form"),
    "variant": _("Only in the variant"),
}
KEY_HELP = _("How other rules refer to it. It can't be changed later.")
EVENT_HELP = _("“scene”, “night”, or an event that a step ends.")
DAMAGE_HELP = _("Dice such as d10 replace the damage die. A term such as +1 joins it.")
HOUSE_HELP = _("What the source game leaves open, and what was chosen. The rulebook marks it.")


class Ordered(models.Model):
    position = models.PositiveIntegerField(_("order"), default=0)

    class Meta:
        abstract = True
        ordering = ["position", "pk"]


class Keyed(Ordered):
    key = models.SlugField(
        _("key"), max_length=64, allow_unicode=True, db_index=False, help_text=KEY_HELP
    )

    class Meta(Ordered.Meta):
        abstract = True
