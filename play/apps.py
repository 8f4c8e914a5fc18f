from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_delete, pre_save


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from . import removal  # noqa: PLC0415 - needs the models loaded
        from .transfer import models  # noqa: F401, PLC0415 - Django looks only for `play.models`

        pre_delete.connect(removal.shut_out, settings.AUTH_USER_MODEL)
        pre_save.connect(removal.account_saving, settings.AUTH_USER_MODEL)
