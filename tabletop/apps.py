from django.apps import AppConfig

from .languages import korean


class TabletopConfig(AppConfig):
    name = "tabletop"

    def ready(self) -> None:
        korean.choose_particles()
