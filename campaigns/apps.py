from django.apps import AppConfig
from django.conf import settings
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_delete, post_save
from django.utils.translation import gettext_lazy as _

from moves.signals import revision_published


class CampaignsConfig(AppConfig):
    name = "campaigns"
    verbose_name = _("Campaigns")

    def ready(self) -> None:
        from . import resets, sign_ins, writes  # noqa: PLC0415 - they need the models loaded

        revision_published.connect(writes.refresh_tables_of)
        post_delete.connect(sign_ins.session_ended, "sessions.Session")
        post_save.connect(sign_ins.account_saved, settings.AUTH_USER_MODEL)
        user_logged_in.connect(resets.withdraw)
