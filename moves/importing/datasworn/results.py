"""A roll on an oracle, and what each of its results does."""

from dataclasses import replace
from typing import Any

from .draft import Draft
from .oracles import row_words


def draw(draft: Draft, key: str) -> dict[str, Any]:
    from .effects import read  # noqa: PLC0415

    bench, step = draft.bench, {"kind": "draw", "table": key}
    rows = (row for row in bench.rows.get(key, ()) if not row.oracle_rolls)
    texts = {" ".join(row_words(bench, row, key).split()): row.text or "" for row in rows}
    # With no source it has no table of its own, so a row can't lead back here.
    inner = replace(draft, source=None)
    options = [
        {"key": "", "label": label, "steps": steps}
        for label, text in texts.items()
        if (steps := read(inner, text))
    ]
    return step | {"leads_to": draft.choice(key, options)["options"]} if options else step
