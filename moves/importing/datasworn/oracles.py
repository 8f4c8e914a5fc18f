"""A file's oracles, as tables to roll on."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Place, checks, queries, rules

from .bench import Bench
from .markup import markdown, plain
from .models.oracles import Oracle, OracleCollection, OracleRoll, Row, Texts

MOST_TIMES = 9
_TEMPLATED = re.compile(r"\{\{\w+[:>]([^{}\s]{1,300})\}\}")


@dataclass(frozen=True)
class _Found:
    oracle: Oracle
    within: tuple[OracleCollection, ...]

    @property
    def names(self) -> list[str]:
        return [plain(each.name) for each in (*self.within, self.oracle)]


def add_oracles(bench: Bench) -> None:
    found = [each for package in bench.packages for each in _within(package.oracles.values(), ())]
    titles = _shortest_endings([each.names for each in found])
    stems = _shortest_endings([each.oracle.id.replace("_", "-").split("/") for each in found])
    # Every key comes first, since a row can call for any other table.
    keys = [
        bench.key("tables", each.oracle.id, " ".join(stem))
        for each, stem in zip(found, stems, strict=True)
    ]
    for each, key, title in zip(found, keys, titles, strict=True):
        oracle = each.oracle
        notes = (oracle.summary or each.within[-1].summary, oracle.description)
        table = rules.RollTable(
            key=key,
            title=": ".join(title),
            group=" · ".join(each.names[:-1]),
            text=markdown("\n\n".join(notes)),
            dice=oracle.dice,
            rows=written_rows(bench, oracle.rows, key),
            on_doubles=plain(oracle.match.text) if oracle.match else "",
        )
        if not add_table(bench, table):
            continue
        bench.rows[key] = oracle.rows
        if old := _replaced(bench, oracle):
            bench.add("tables", old.but(dice=table.dice, rows=table.rows))
            bench.rows[old.key] = oracle.rows


def _replaced(bench: Bench, oracle: Oracle) -> rules.RollTable | None:
    """Within one file, the two are alternatives, and both stay."""
    if not oracle.replaces or oracle.replaces.partition("/")[0] == oracle.id.partition("/")[0]:
        return None
    table: rules.RollTable | None = bench.part("tables", bench.key_of("tables", oracle.replaces))
    return table


def add_table(bench: Bench, table: rules.RollTable) -> bool:
    """One that can't be rolled is left out with a warning, so that the rest still comes in."""
    if fault := next(checks.table_faults(table, Place("tables", table.key)), None):
        values = {"title": table.title, "reason": fault.message}
        bench.warnings.append(_("The table “%(title)s” was left out. %(reason)s") % values)
    else:
        bench.add("tables", table)
    return fault is None


def _within(
    collections: Iterable[OracleCollection], above: tuple[OracleCollection, ...]
) -> Iterator[_Found]:
    for collection in collections:
        path = (*above, collection)
        yield from (_Found(oracle, path) for oracle in collection.contents.values())
        yield from _within(collection.collections.values(), path)


def _shortest_endings(paths: Sequence[Sequence[str]]) -> list[Sequence[str]]:
    """Of each path, as few of its last parts as tell it from all the others."""
    endings = [[tuple(path[start:]) for start in reversed(range(len(path)))] for path in paths]
    counts = Counter(ending for own in endings for ending in own)
    return [next((each for each in own if counts[each] == 1), own[-1]) for own in endings]


def written_rows(bench: Bench, rows: Iterable[Row], own_key: str) -> str:
    return rules.RollTable.written(
        (row.min, row.max, row_words(bench, row, own_key))
        for row in rows
        if row.min is not None and row.max is not None
    )


def row_words(bench: Bench, row: Row, own_key: str) -> str:
    template = row.template or Texts()
    columns = zip(
        (row.text, row.text2, row.text3),
        (template.text, template.text2, template.text3),
        strict=True,
    )
    cells = (_filled(bench, pattern or "") or plain(text or "") for text, pattern in columns)
    words = " — ".join(filter(None, cells))
    # A table that the book prints within the row is rolled too, as a suggestion.
    rolls = (r for r in row.oracle_rolls if r.auto or (r.oracle and r.oracle == row.embed_table))
    due = () if row.template else rolls
    further = " · ".join(each for roll in due for each in _further(bench, roll, own_key))
    return f"{words} → {further}" if words and further else words or further


def _filled(bench: Bench, template: str) -> str:
    """Blank unless every table that it names is known."""
    parts = _TEMPLATED.split(template)
    keys = [bench.key_of("tables", source_id) for source_id in parts[1::2]]
    if not all(keys):
        return ""
    parts[1::2] = map(queries.further_roll, keys)
    return plain("".join(parts))


def _further(bench: Bench, roll: OracleRoll, own_key: str) -> list[str]:
    times = min(roll.number_of_rolls, MOST_TIMES)
    key = bench.key_of("tables", roll.oracle) if roll.oracle else own_key
    # A table has only its own dice, so a roll with others is left to the row's words.
    if not key or roll.dice:
        return []
    if roll.duplicates == "reroll":
        return [queries.further_roll(key, times)]
    return [queries.further_roll(key)] * times
