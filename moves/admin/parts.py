"""The smaller pages on which a game is edited, and what each shows of a given game."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from moves.models import Game

SETTINGS, WHOLE = "settings", "all"
MOST_LISTED = 14
PURPOSES = {
    "stats": _("The numbers that characters roll"),
    "tracks": _("Counters, such as harm or XP"),
    "conditions": _("States to mark and clear, such as Afraid"),
    "fields": _("Anything else on a sheet, such as looks or gear"),
    "modifiers": _("+1 forward, hold and the like"),
    "tie_kinds": _("What one character holds toward another"),
    "items": _("Gear and spells"),
    "guides": _("Advice and tables to have at hand"),
    "house_rules": _("Notes on how your table plays"),
    "margins": _("What it means to beat another character by so much"),
}
"""By the game's collection, each of which has a page."""


@dataclass(frozen=True)
class Summary:
    part: str
    title: str
    purpose: StrOrPromise
    names: list[str]
    more: int


def summaries(game: Game) -> Iterator[Summary]:
    for part, purpose in PURPOSES.items():
        rows = getattr(game, part)
        names = [str(row) for row in rows.all()]
        if part == "tie_kinds" and game.bond_most:
            names.insert(0, str(_("Bond")))
        if names or part != "margins" or game.opposed:
            title, more = rows.model._meta.verbose_name_plural, max(len(names) - MOST_LISTED, 0)
            yield Summary(part, title, purpose, names[:MOST_LISTED], more)


def collections_on(part: str, game: Game) -> list[str]:
    """A page has its own collection, and any that goes with it."""
    if part == "fields" and (game.fields.filter(kind="entries").exists() or game.presets.exists()):
        return [part, "presets"]
    if part == "items" and not game.fields.filter(kind="things").exists():
        return ["fields", part]
    return [part]
