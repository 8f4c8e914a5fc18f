from collections.abc import Iterable
from functools import cached_property

from django.utils.translation import gettext as _

from moves.engine import Fault, checks, rules
from moves.mirror import PARTS, rows_of
from moves.models import Game, Move
from moves.revisions import rules_of

MADE_MOVES = "made_moves"
"""Among the collections: the moves that someone makes in play."""
_NAMED = [name for name in PARTS if name != "npcs"]
"""The collections that other rules can refer to."""
_MADE = ("player", "offered", "opened", "gm")


class Names:
    """What a game's saved parts are called, by collection and key."""

    def __init__(self, game: Game | None) -> None:
        self.game = game

    @cached_property
    def _all(self) -> dict[str, dict[str, str]]:
        if self.game is None or self.game.pk is None:
            return {}
        rows = {name: list(rows_of(self.game, name).all()) for name in _NAMED}
        rows[MADE_MOVES] = [move for move in rows["moves"] if move.use in (*_MADE, "help")]
        names = {name: {rules.part_key(row): str(row) for row in rows[name]} for name in rows}
        if self.game.bond_most:
            names["tie_kinds"].setdefault(rules.BOND, _("Bond"))
        return names

    def of(self, part: str) -> dict[str, str]:
        return self._all.get(part, {})

    def for_script(self) -> dict[str, list[tuple[str, str]]]:
        return {part: list(names.items()) for part, names in self._all.items()}

    @cached_property
    def hosts(self) -> list[str]:
        """The moves that a hook most often joins: those that every character can make."""
        moves = Move.objects.filter(game=self.game, playbook="", taken=False)
        made = moves.filter(use__in=_MADE)
        return list(made.values_list("key", flat=True))

    def explain(self, faults: Iterable[Fault], name: str = "") -> list[Fault]:
        """The faults in a GM's words. `name` is for a part that isn't saved."""
        current = self.game.current_id if self.game else None
        return checks.explained(faults, rules_of(current) if current else None, name)

    def describe(self, fault: Fault, name: str = "") -> str:
        return self.explain([fault], name)[0].sentence
