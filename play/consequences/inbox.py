"""The misses that await the GM. Each takes the place of its reminder."""

from collections.abc import Iterable, Iterator

from moves.engine import Play, Prompt, Situation, World, consequences

from ..screens.parts import Content, Contents, Part
from ..table_state import TableState
from ..visibility import TableView
from . import options
from .scene import scene_of

SHOWN_IN_FULL = 2
"""The newest. With two, a second miss doesn't take away the card that the GM is busy with."""


def has_reminder(play: Play) -> bool:
    return any(prompt.kind == "reminder" for prompt in play.prompts)


def _misses(state: TableState, numbers: Iterable[int]) -> Iterator[tuple[options.Roll, Prompt]]:
    """Newest first."""
    for number in sorted(numbers, reverse=True):
        game, play = state.plays[number]
        for prompt in reversed(play.prompts) if has_reminder(play) else ():
            if consequences.is_miss_reminder(Situation(game, play, World()), prompt):
                yield options.Roll(number, prompt.task.act or 0), prompt


def newest(state: TableState) -> Iterator[int]:
    """The plays whose misses may be shown in full, whichever secrets the reader is in on."""
    public = 0
    for roll, _prompt in _misses(state, state.plays):
        yield roll.number
        public += not state.plays[roll.number].play.secret_with
        if public == SHOWN_IN_FULL:
            return


def _in_brief(view: TableView, roll: options.Roll, token: str) -> dict[str, object]:
    game, play = view.plays[roll.number]
    face = options.face_of(view, play.acts[roll.act].actor)
    return options.summary(game, play, roll, face) | {"token": token}


def _in_full(view: TableView, roll: options.Roll) -> tuple[object, ...]:
    situation = view.situation(roll.number)
    actor = situation.play.acts[roll.act].actor
    return situation, roll, options.face_of(view, actor), scene_of(view), actor


def parts(contents: Contents, numbers: Iterable[int]) -> Iterator[Part]:
    """Of these plays, which must include the newest misses."""
    view, slug = contents.view, contents.view.table.slug
    for place, (roll, prompt) in enumerate(_misses(view, numbers)):
        if place < SHOWN_IN_FULL:
            content = Content("consequences/card.html", slug, options.card, _in_full(view, roll))
        else:
            values = tuple(_in_brief(view, roll, prompt.token).items())
            content = Content("consequences/row.html", slug, dict, (values,))
        version, _serial = prompt.token.split("-")
        yield Part(
            "reminders", f"prompt-{prompt.token}", -int(version), content.reused(prompt.token)
        )
