"""The parts that only the GM's screen has."""

from collections.abc import Iterator

from campaigns.models import Seat

from ..consequences import inbox
from .parts import Contents, Part

MOVES_NAMED = 3


def parts(contents: Contents) -> Iterator[Part]:
    yield from inbox.parts(contents, contents.view.plays)
    yield from _first_steps(contents)


def _first_steps(contents: Contents) -> Iterator[Part]:
    view, table = contents.view, contents.view.table
    roles = {seat.role for seat in view.seats.values()}
    done = {
        "has_scene": bool(table.scene),
        "has_players": Seat.Role.PLAYER in roles,
        "has_party": any(view.characters[sheet.id].player_id for sheet in view.world.pcs),
    }
    if table.night == 1 and not table.archived and not all(done.values()):
        tv = next((seat.pk for seat in view.seats.values() if seat.role == Seat.Role.TV), None)
        shared = (sheet for sheet in view.world.sheets.values() if sheet.shared)
        game = {
            "can_share": any(playbook.shared for playbook in view.game.playbooks),
            "has_shared": any(not sheet.unfinished for sheet in shared),
            "own_moves": ", ".join(
                [m.name for m in view.game.moves if m.use == "gm"][:MOVES_NAMED]
            ),
        }
        content = contents.plain("first_steps", None, **done, **game, tv=tv, no_gm=table.no_gm)
        yield Part("first_steps", "the-first-steps", 0, content)
