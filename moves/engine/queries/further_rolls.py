"""A table's result in words, with the further rolls that it calls for, as in `[[omens ×2]]`."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from ..rules import Game, RollTable, source_of
from ..rules.preparation import Drawn
from ..wording import _, with_terms

MOST_FURTHER_ROLLS = 24
_MOST_THROWS = 20
_PERCENTILE = 100
_FURTHER = re.compile(r"\[\[([^\[\]]{1,200}?)(?:(?: ?×| [x*]) ?([1-9]))?\]\]")


def further_roll(key: str, times: int = 1) -> str:
    """How a row calls for so many different results of a table."""
    return f"[[{key}]]" if times == 1 else f"[[{key} ×{times}]]"


def unrolled(game: Game, words: str) -> str:
    """A row as it reads before any dice, with tables by their titles."""

    def titled(found: re.Match[str]) -> str:
        table = _table_called(game, found[1])
        return f"[{table.title}{f' ×{found[2]}' if found[2] else ''}]" if table else found[0]

    return _FURTHER.sub(titled, words)


def result_of(game: Game, table: RollTable, drawn: Drawn, die: Callable[[int], int]) -> str:
    if not drawn.words:
        return _("The table has no result for this.")
    words = _Follower(game, die).told(drawn.words, (table.key,))
    return with_terms(words, table.on_doubles if _shows_doubles(drawn) else "")


def _shows_doubles(drawn: Drawn) -> bool:
    """A d100 is two ten-sided dice."""
    faces = [die.face for die in drawn.dice if die.kept]
    if [die.sides for die in drawn.dice] == [_PERCENTILE]:
        faces = list(divmod(faces[0] % _PERCENTILE, 10))
    return len(faces) > 1 and len(set(faces)) == 1


@dataclass
class _Follower:
    game: Game
    die: Callable[[int], int]
    left: int = MOST_FURTHER_ROLLS

    def told(self, rows: tuple[str, ...], path: tuple[str, ...]) -> str:
        """`path` is the tables that led here."""
        return _FURTHER.sub(lambda found: self._rolled(found, path), " · ".join(rows))

    def _rolled(self, found: re.Match[str], path: tuple[str, ...]) -> str:
        table, times = _table_called(self.game, found[1]), int(found[2] or 1)
        if table is None or times > self.left:
            return unrolled(self.game, found[0])
        self.left -= times
        results: list[tuple[str, ...]] = []
        for _throw in range(_MOST_THROWS * times):
            rows = table.draw(self.die).words
            # “Roll twice” is thrown again when it comes up within itself.
            leads_back = table.key in path and table in _named(self.game, rows)
            if rows and rows not in results and not leads_back:
                results.append(rows)
            if len(results) == times:
                break
        told = [self.told(rows, (*path, table.key)) for rows in results]
        return " · ".join(told) or unrolled(self.game, found[0])


def _table_called(game: Game, name: str) -> RollTable | None:
    """By its key or its title."""
    title = name.strip().casefold()
    titled = (each for each in game.tables if source_of(each.title).casefold() == title)
    return game.part("tables", name) or next(titled, None)


def _named(game: Game, rows: tuple[str, ...]) -> list[RollTable | None]:
    return [_table_called(game, found[1]) for row in rows for found in _FURTHER.finditer(row)]
