"""Moves that can't be overlooked: pinned on their player's screen, and told to the GM."""

from collections.abc import Iterator

from moves.engine import Hand, Play, Situation, World, find, needs

from .parts import Contents, Part

ABOVE_EVERY_PLAY = -1


def parts(contents: Contents, world: World, hand: Hand) -> Iterator[Part]:
    game = contents.view.game
    situation = Situation(game, Play(), world)
    for sheet in world.pcs:
        if not (game.urgent_moves and (hand.gm or sheet.id in hand.characters)):
            continue
        for move in needs.pressing(situation, sheet.id):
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
