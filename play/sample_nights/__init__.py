"""A first night for a built-in game's sample table: `<game's key>.yaml`, beside this file."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib.resources import files
from typing import Any

import yaml

from campaigns.models import Seat, new_secret
from moves.builtin import shipped_as
from moves.engine import rules
from moves.translating import name_for_reader, text_for_reader

from .. import actions
from ..notebook import staging
from ..writer import Writer

_WORDED = ("name", "text", "secret", "drive", "lines")


def prepare(seat: Seat) -> None:
    """The scene and its cast come in as the GM's own plays, so each can be undone."""
    table = seat.table
    if not (night := _night_of(shipped_as(table.game))):
        return
    # These become the table's own notes, so they are written in the language of its maker.
    named, told = partial(name_for_reader, table.rules), partial(text_for_reader, table.rules)
    for name, (colour, emblem) in night["faces"].items():
        table.characters.filter(name=name).update(colour=colour, emblem=emblem)
    pages = {}
    for page in night["pages"]:
        worded = {n: "\n".join(map(told, page[n].split("\n"))) for n in _WORDED if n in page}
        pages[page["name"]] = table.pages.create(**page | worded | {"name": named(page["name"])})
    for step in (
        partial(staging.begin_scene, seat=seat, title=named(night["scene"]), place=None),
        *(partial(staging.show, seat=seat, page=pages[name]) for name in night["in_scene"]),
    ):
        actions.perform(table.pk, seat, new_secret(), "prepare_sample", partial(_unwatched, step))
    table.refresh_from_db()


def passages_of(key: str) -> Iterator[rules.Passage]:
    """What there is to translate in the night of a built-in game."""
    if night := _night_of(key):
        yield rules.Passage(night["scene"], ("sample night", "scene"))
        for page in night["pages"]:
            for name in _WORDED:
                place = ("sample night", page["kind"], f"“{page['name']}”", name)
                yield from (rules.Passage(line, place) for line in page.get(name, "").splitlines())


def _night_of(key: str) -> Any:
    written = {file.name: file for file in files(__name__).iterdir()}
    file = written.get(f"{key}.yaml")
    return yaml.safe_load(file.read_text(encoding="utf-8")) if file else None


def _unwatched(step: Callable[[Writer], None], writer: Writer) -> None:
    """No screen is open yet, and a command may run before there are static files to draw with."""
    step(writer)
    writer.redraw = True
