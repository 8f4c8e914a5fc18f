from functools import cached_property

from django.utils.translation import gettext as _

from moves.engine import Fault, Place, rules
from moves.mirror import PARTS
from moves.models import Game


class Names:
    """What a game's saved parts are called, by collection and key."""

    def __init__(self, game: Game | None) -> None:
        self.game = game

    @cached_property
    def _all(self) -> dict[str, dict[str, str]]:
        if self.game is None or self.game.pk is None:
            return {}
        return {
            name: {rules.part_key(row): str(row) for row in getattr(self.game, name).all()}
            for name in PARTS
        }

    def of(self, part: str) -> dict[str, str]:
        return self._all.get(part, {})

    def describe(self, fault: Fault, name: str = "") -> str:
        """The fault, with its part called by name. `name` is for a part that isn't saved."""
        place = fault.place
        name = name or self.of(place.part).get(place.key, place.key) or _("The game's settings")
        return f"{Place(key=name, run=place.run, step=place.step)}: {fault.message}"
