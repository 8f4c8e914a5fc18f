from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import post_delete, post_save, pre_delete, pre_save


class PlayConfig(AppConfig):
    name = "play"

    def ready(self) -> None:
        from . import kept_states, removal  # noqa: PLC0415 - they need the models loaded

        # Django looks only for `play.models`.
        for package in ("discord", "notebook", "pictures", "recaps", "transfer"):
            import_module(f"play.{package}.models")

        pre_delete.connect(removal.shut_out, settings.AUTH_USER_MODEL)
        pre_save.connect(removal.account_saving, settings.AUTH_USER_MODEL)
        post_save.connect(kept_states.row_changed, "play.Play")
        for model in ("campaigns.Seat", "campaigns.Clock", "characters.Character", "play.Page"):
            post_save.connect(kept_states.row_changed, model)
            post_delete.connect(kept_states.row_changed, model)
