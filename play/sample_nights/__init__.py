"""A first night for a built-in game's sample table: `<game's key>.yaml`, beside this file."""

from importlib.resources import files

import yaml

from campaigns.models import Seat


def prepare(seat: Seat) -> None:
    """For a table that nobody has seen yet."""
    table = seat.table
    written = {file.name: file for file in files(__name__).iterdir()}
    if table.game.owner_id or not (file := written.get(f"{table.game.key}.yaml")):
        return
    night = yaml.safe_load(file.read_text(encoding="utf-8"))
    table.scene = night["scene"]
    table.save(update_fields=["scene"])
