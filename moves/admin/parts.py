"""The smaller pages on which a game is edited, and what each shows of a given game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from moves.engine import dice_named, is_pool
from moves.mirror import rows_of
from moves.models import Game

SETTINGS, WHOLE = "settings", "all"
MOST_LISTED = 14
PURPOSES = {
    "stats": _("The numbers that characters roll"),
    "tracks": _("Counters, such as harm or XP"),
    "conditions": _("States to mark and clear, such as Afraid"),
    "fields": _("Anything else on a sheet, such as looks or gear"),
    "modifiers": _("+1 forward, hold and the like"),
    "tie_kinds": _("Bonds, debts or strings between two characters"),
    "progress_lists": _("Quests, projects and the like, which fill box by box"),
    "ranks": _("How long such a track is, and how fast it fills"),
    "items": _("Gear and spells"),
    "npcs": _("Foes and folk for the GM to bring into a scene"),
    "tables": _("Names, omens and the like, for the GM to roll"),
    "guides": _("Advice and tables to have at hand"),
    "house_rules": _("Notes on how your table plays"),
    "margins": _("What it means to beat another character by so much"),
}
"""By the game's collection, each of which has a page."""
PAGED = PURPOSES.keys() - {"margins"}
"""A page of a long collection knows its rows by key, which a margin lacks."""


@dataclass(frozen=True)
class Summary:
    part: str
    title: str
    purpose: StrOrPromise
    names: list[str]
    more: int


def summaries(game: Game) -> Iterator[Summary]:
    for part, purpose in PURPOSES.items():
        rows = rows_of(game, part)
        names = [str(row) for row in rows.all()]
        if part == "tie_kinds" and game.bond_most:
            names.insert(0, str(_("Bond")))
        if part == "ranks" and not (names or game.progress_lists.exists()):
            continue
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


def _features(game: Game) -> dict[tuple[str, ...], object]:
    """Fields, and whether the game has what they are about."""
    takes_damage = game.tracks.exclude(damage="").exists()
    dice = {game.dice, *game.moves.exclude(dice="").values_list("dice", flat=True)}
    has_challenge_dice = any(not dice_named(each).reads_totals for each in dice)
    return {
        ("most_dice", "empty_pool"): is_pool(game.dice),
        ("cancels", "burns_to"): has_challenge_dice,
        ("miss_track", "level_track"): game.tracks.exists(),
        ("variant_field", "variant_label"): game.fields.filter(kind="entries").exists(),
        ("conditions_full", "special_label", "lowered_by", "stopped_by"): game.conditions.exists(),
        ("piercing_word", "pierces", "piercing", "blocks", "armour"): takes_damage,
        ("helpers_take_sides", "ties", "opposed_fallback", "fallback_compares"): game.opposed,
        ("comes_with",): game.playbooks.exists() or game.moves.filter(taken=True).exists(),
        ("dis_on", "counts", "load_stat", "needs_stat", "needs_at_least"): game.stats.exists(),
    }


def idle_fields(game: Game, rows: Iterable[Any]) -> set[str]:
    """Those about a feature that the game lacks. One that some row has set is never idle."""
    idle = {name for names, used in _features(game).items() if not used for name in names}
    for row in rows:
        cells = (field for field in row._meta.fields if field.name in idle)
        idle -= {cell.name for cell in cells if getattr(row, cell.name) != cell.get_default()}
    return idle


def without(fieldsets: Any, names: set[str]) -> list[Any]:
    kept = []
    for title, options in fieldsets:
        lines = ((line,) if isinstance(line, str) else line for line in options["fields"])
        shorter = (tuple(name for name in line if name not in names) for line in lines)
        if fields := list(filter(None, shorter)):
            kept.append((title, options | {"fields": fields}))
    return kept
