"""What only the TV shows."""

from collections.abc import Iterator

from moves.engine import GM, Actor, Situation

from ..visibility import TableView
from .parts import Contents, Part


def parts(contents: Contents) -> Iterator[Part]:
    view = contents.view
    names = _awaited(view)
    faces = view.faces_of(*names)
    for place, (who, name) in enumerate(names.items()):
        values = {"who": who, "name": name, "is_gm": who == GM, "face": faces.get(who)}
        values["no_gm"] = view.table.no_gm
        yield Part("awaited", f"awaited-{place}", place, contents.plain("awaited", who, **values))
    yield Part("seats", "the-seats", 0, contents.plain("seats", taken=_seats_taken(view)))


def _awaited(view: TableView) -> dict[Actor, str]:
    """Whoever holds up any play, for that play may have left the stage. The oldest comes first."""
    return {
        prompt.who: Situation(game, play, view.world).name(prompt.who)
        for _number, (game, play) in sorted(view.plays.items())
        for prompt in play.decisions
    }


def _seats_taken(view: TableView) -> str:
    """The fewer there are, the more room the invitation gets."""
    played = [bool(view.characters[sheet.id].player_id) for sheet in view.world.pcs]
    if not any(played):
        return "none"
    return "all" if all(played) else "some"
