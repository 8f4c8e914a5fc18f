"""Has each Korean message choose its particles when its values are filled in."""

from collections.abc import Callable
from typing import Any

from django.utils.translation import trans_real

from moves.engine import particles


class _Wording(str):
    __slots__ = ()

    def __mod__(self, values: Any) -> str:
        return particles.settled(particles.marked(self[:]) % values)


def _choosing(look_up: Callable[..., str]) -> Callable[..., str]:
    def choosing(*message: object) -> str:
        wording = look_up(*message)
        return _Wording(wording) if "%" in wording and "(" in wording else wording

    return choosing


def choose_particles() -> None:
    """Django has no hook for this, but it keeps one catalogue for each language."""
    catalogue = trans_real.translation("ko")
    vars(catalogue).update(
        gettext=_choosing(catalogue.gettext), ngettext=_choosing(catalogue.ngettext)
    )
