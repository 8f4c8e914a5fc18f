"""A scene's injuries, and the line with which its GM deals a consequence."""

from typing import Any

from moves.engine import Game, Referee, Sheet, consequences, kinds, rules, threatening
from moves.files import Route

from .scenes import Action, SceneError, SheetValues


def check_injuries(route: Route, field: rules.SheetField, value: object) -> None:
    levels = range(1, len(field.levels) + 1)
    if not isinstance(value, dict) or any(level not in levels for level in value.values()):
        raise SceneError(route, f"“{field.key}” should be {{name: level}}, from 1 to {levels[-1]}.")


def injuries_of(game: Game, name: str, values: SheetValues) -> list[kinds.injuries.Injury]:
    return [
        kinds.injuries.Injury(
            id=f"{name}/{field.key}/{label}", field=field.key, level=level, name=label
        )
        for field in game.fields
        if field.levels
        for label, level in (values.fields.get(field.key) or {}).items()
    ]


def levels_by_name(sheet: Sheet, field: rules.SheetField) -> dict[str, Any]:
    return {
        each.name: each.level for each in kinds.injuries.INJURIES[sheet] if each.field == field.key
    }


def roll_to_answer(referee: Referee) -> tuple[int, int] | None:
    """The latest play and its act, if that is a roll which can have a consequence."""
    latest = max(referee.plays, default=None)
    if latest is None:
        return None
    play = referee.plays[latest].play
    return (latest, 0) if 0 in consequences.open_to(play) else None


def forms_in(game: Game) -> list[str]:
    own = [
        *(field.key for field in game.fields if field.levels),
        *(t.key for t in game.tracks if t.dealt),
    ]
    return [*own, "complication", "clock", "effect", "position"]


def dealt(game: Game, action: Action) -> threatening.Dealt:
    """`deal` names a form of consequence, or else one of the game's fields or tracks."""
    form, key = action.deal, action.clock
    if getattr(game.part("fields", form), "levels", ()):
        form, key = "injury", form
    elif game.part("tracks", form):
        form, key = "track", form
    return threatening.Dealt.model_validate(
        {
            "form": form,
            "key": key,
            "on": action.to,
            "amount": action.amount,
            "words": action.words,
            "stat": action.stat,
            "relief": 0 if action.resisting == "avoids" else action.resisting,
            "can_be_blocked": not action.piercing,
        }
    )
