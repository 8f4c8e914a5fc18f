"""A view of a table in its reader's language. Writes never see one."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from campaigns.models import Seat
from characters.models import Character
from moves.engine import Pinned, RefusalError, World
from moves.engine.queries import Translation
from moves.translating import for_reader

from .lazy_mappings import Lazy
from .models import Play
from .table_state import TableState, own_copy
from .visibility import TableView, views_of, visible_to


@dataclass(frozen=True, kw_only=True)
class TranslatedView(TableView):
    source: TableView
    translation: Translation

    def including(
        self, rows: Iterable[Play] = (), characters: Iterable[Character] = ()
    ) -> "TranslatedView":
        return _through(self.translation, self.source.including(rows, characters))


def _names_in(world: World) -> set[str]:
    """People gave them, so they stay even where the game has the same word."""
    return {each.name for named in (world.sheets, world.clocks) for each in named.values()}


def words_spared(state: TableState, viewer: Seat) -> Set[str]:
    """The game's texts that this reader is shown as written, since they are also names."""
    translation = for_reader(state.game)
    if translation is None:
        return frozenset()
    return translation.texts.keys() & _names_in(visible_to(state, viewer).world)


def translated_play(translation: Translation, names: set[str], pinned: Pinned) -> Pinned:
    game, play = pinned
    own = (name for act in play.acts for name in (act.actor_name, act.target_name))
    return Pinned(translation.rules(game), translation.of(play, {*names, *own, play.scene}))


def translated_plays(view: TableView, plays: Iterable[Pinned]) -> Iterable[Pinned]:
    """For more of its table's plays than would fit in the view."""
    if (translation := for_reader(view.game)) is None:
        return plays
    return map(partial(translated_play, translation, _names_in(view.world)), plays)


def translated_refusal(view: TableView, refusal: object) -> object:
    """A write refuses in the words that it ran on."""
    if isinstance(view, TranslatedView) and isinstance(refusal, RefusalError) and refusal.args:
        return view.translation.said(refusal.args[0], _names_in(view.world))
    return refusal


def _signed(translation: Translation, row: Play) -> Play:
    by = translation.signature(row.by)
    return row if by == row.by else own_copy(row, by=by)


def translated(view: TableView) -> TableView:
    """The same view, if the game has no translation into the active language."""
    return _through(translation, view) if (translation := for_reader(view.game)) else view


def translated_views_of(state: TableState) -> Callable[[Seat], TableView]:
    seen_by, translation = views_of(state), for_reader(state.game)
    return (lambda seat: _through(translation, seen_by(seat))) if translation else seen_by


def _through(translation: Translation, view: TableView) -> TranslatedView:
    world, names = view.world, _names_in(view.world)
    play = partial(translated_play, translation, names)
    shown: dict[str, Any] = {
        "game": translation.rules(view.game),
        "world": replace(
            world,
            sheets={key: translation.of(sheet, names) for key, sheet in world.sheets.items()},
            modifiers=translation.of(world.modifiers, names),
            withheld={n: translation.of(spent, names) for n, spent in world.withheld.items()},
        ),
        "plays": Lazy(view.plays, lambda number: play(view.plays[number])),
        "rows": Lazy(view.rows, lambda number: _signed(translation, view.rows[number])),
    }
    own = {name: getattr(view, name) for name in TableView.__dataclass_fields__}
    return TranslatedView(**own | shown, source=view, translation=translation)
