"""A first night for a built-in game's sample table: `<game's key>.yaml`, beside this file."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

import yaml

from campaigns.models import Seat, new_secret
from moves.builtin import shipped_as

from .. import actions
from ..notebook import staging
from ..writer import Writer


def prepare(seat: Seat) -> None:
    """The scene and its cast come in as the GM's own plays, so each can be undone."""
    table = seat.table
    written = {file.name: file for file in files(__name__).iterdir()}
    if not (file := written.get(f"{shipped_as(table.game)}.yaml")):
        return
    night = yaml.safe_load(file.read_text(encoding="utf-8"))
    for name, (colour, emblem) in night["faces"].items():
        table.characters.filter(name=name).update(colour=colour, emblem=emblem)
    pages = {each["name"]: table.pages.create(**each) for each in night["pages"]}
    for step in (
        partial(staging.begin_scene, seat=seat, title=night["scene"], place=None),
        *(partial(staging.show, seat=seat, page=pages[name]) for name in night["in_scene"]),
    ):
        actions.perform(table.pk, seat, new_secret(), "prepare_sample", partial(_unwatched, step))
    table.refresh_from_db()


def _unwatched(step: Callable[[Writer], None], writer: Writer) -> None:
    """No screen is open yet, and a command may run before there are static files to draw with."""
    step(writer)
    writer.redraw = True
