"""The misses that await the GM. Each takes the place of its reminder."""

from collections.abc import Iterator

from moves.engine import Prompt, Situation, World, consequences

from ..screens.parts import Content, Contents, Part
from ..visibility import TableView
from . import options
from .scene import scene_of

SHOWN_IN_FULL = 2
"""The newest. With two, a second miss doesn't take away the card that the GM is busy with."""


def _misses(view: TableView) -> Iterator[tuple[options.Roll, Prompt]]:
    """Newest first."""
    for number, (game, play) in sorted(view.plays.items(), reverse=True):
        for prompt in reversed(play.prompts):
            if consequences.is_miss_reminder(Situation(game, play, World()), prompt):
                yield options.Roll(number, prompt.task.act or 0), prompt


def _in_brief(view: TableView, roll: options.Roll, token: str) -> dict[str, object]:
    game, play = view.plays[roll.number]
    face = options.face_of(view, play.acts[roll.act].actor)
    return options.summary(game, play, roll, face) | {"token": token}


def _in_full(view: TableView, roll: options.Roll) -> tuple[object, ...]:
    situation = view.referee.situation(roll.number)
    actor = situation.play.acts[roll.act].actor
    return situation, roll, options.face_of(view, actor), scene_of(view), actor


def parts(contents: Contents) -> Iterator[Part]:
    view, slug = contents.view, contents.view.table.slug
    for place, (roll, prompt) in enumerate(_misses(view)):
        if place < SHOWN_IN_FULL:
            content = Content("consequences/card.html", slug, options.card, _in_full(view, roll))
        else:
            values = tuple(_in_brief(view, roll, prompt.token).items())
            content = Content("consequences/row.html", slug, dict, (values,))
        version, _serial = prompt.token.split("-")
        yield Part(
            "reminders", f"prompt-{prompt.token}", -int(version), content.reused(prompt.token)
        )
