from django.apps import AppConfig
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext, trans_real

from .engine import translate_with


class MovesConfig(AppConfig):
    name = "moves"
    verbose_name = gettext_lazy("Rulebook")

    def ready(self) -> None:
        translate_with(gettext, trans_real.catalog, ngettext=ngettext, pgettext=pgettext)
