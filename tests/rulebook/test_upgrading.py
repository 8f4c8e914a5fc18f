"""However a game comes in, it passes through the format's one chain of upgraders."""

import json

import pytest

from moves import builtin, revisions
from moves.engine import rules
from moves.exporting import export_yaml
from moves.importing.sources import read_sources


def read_afresh(key):
    """A built-in game is otherwise read once in a process."""
    return builtin._joined.__wrapped__(builtin._sources(key), ())


READERS = {
    "built in": lambda game, text: read_afresh(game.key),
    "revision": lambda game, text: revisions._parsed.__wrapped__(json.dumps(game.current.rules)),
    "revision's row": lambda game, text: game.current.read(),
    "file": lambda game, text: read_sources([("game.yaml", text.encode())]),
}


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_reader_upgrades_what_it_reads(dungeon, monkeypatch, read):
    def upgraded(data):
        return data | {"credit": f"Upgraded from {data['format']}"}

    text = export_yaml(dungeon.current.read())
    monkeypatch.setattr(rules.GAME_FORMAT, "current", upgraded)
    assert read(dungeon, text).credit == "Upgraded from 1"
