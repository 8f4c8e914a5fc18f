"""Moves that can't be overlooked: pinned on their player's screen, and told to the GM."""

from collections.abc import Iterator

from moves.engine import Play, Situation, find, needs

from .parts import Contents, Part

ABOVE_EVERY_PLAY = -1


def parts(contents: Contents) -> Iterator[Part]:
    view, game = contents.view, contents.view.game
    if not game.urgent_moves:
        return
    situation, hand = Situation(game, Play(), view.world), view.own
    for sheet in view.world.pcs:
        for move in (
            needs.pressing(situation, sheet.id) if hand.gm or sheet.id in hand.characters else ()
        ):
            track = find(game.tracks, move.needs_track)
            part_id = f"urgent-{sheet.id}-{move.key}"
            content = contents.plain(
                "urgent",
                (part_id, hand.gm),
                key=sheet.id,
                name=sheet.name,
                move=move,
                track=track and track.label,
                value=track and sheet.value(track),
                for_gm=hand.gm,
            )
            yield Part("reminders" if hand.gm else "turn", part_id, ABOVE_EVERY_PLAY, content)
