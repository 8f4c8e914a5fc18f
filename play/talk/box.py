"""The choices in the box for talk, which follow who is at the table."""

from collections.abc import Iterator

from campaigns.models import Seat
from moves.engine import GM

from ..screens.parts import Contents, Part
from .voices import hearers, voices


def parts(contents: Contents) -> Iterator[Part]:
    view = contents.view
    if view.viewer.role == Seat.Role.TV:
        return
    content = contents.plain(
        "voices",
        view.viewer.audience,
        # A dashboard is shared by every GM, so it names none of them.
        voices=tuple((key, each.in_character and each.name) for key, each in voices(view).items()),
        hearers=tuple(hearers(view).items()),
        hears=GM if view.own.gm else " ".join(sorted(view.own.characters)),
        is_gm=view.own.gm,
        no_gm=view.table.no_gm,
        gm_word=view.game.gm_word,
    )
    yield Part("voices", "own-voices", 0, content)
