from django.apps import AppConfig

from .languages import active, korean


class TabletopConfig(AppConfig):
    name = "tabletop"

    def ready(self) -> None:
        active.keep_in_a_context_variable()
        korean.choose_particles()
