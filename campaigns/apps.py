from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _

from moves.signals import revision_published


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from .writes import refresh_tables_of  # noqa: PLC0415 - needs the models loaded

        revision_published.connect(refresh_tables_of)
