"""A table of each game, stopped in the middle of play. Each returns how to carry on."""

from moves.models import Game
from moves.publishing import publish
from tests.play.cast import dice, gm_of_a_sample, player_of

SECRET = "a key under the mat"


def seat_people(game, gm_name):
    gm = gm_of_a_sample(game, gm_name)
    first, second, *_unclaimed = gm.table.characters.all()
    return gm, player_of(first, "First player"), player_of(second, "Second player")


def _newest(gm):
    return gm.table.plays.first().number


def _awaiting_a_ruling(gm, actor, other):
    actor.start("sneak-past")
    number, token = gm.prompt()
    return {"path": f"plays/{number}/answer/{token}/", "form": {"picks": "suspicious"}}


def _with_open_help(gm, actor, other):
    moves = gm.table.rules.moves
    actor.start(next(m.key for m in moves if m.use == "player" and m.roll and m.roll.stat))
    helping = next(move.key for move in moves if move.use == "help")
    other.post("help", _newest(gm), other.key, helping, act=0, place=1)
    for prompt in gm.table.plays.first().read().play.decisions:
        if prompt.who == other.key:
            listed = gm.table.rules.moves_by_key[helping].lists[prompt.task.step.options]
            other.answer(picks=listed[0].key)
    number, token = gm.prompt()
    return {"path": f"plays/{number}/answer/{token}/", "form": {"picks": "approve"}}


def play_an_evening(game_key, gm_name):
    dice.fallback = lambda sides: min(sides, 4)
    game = Game.objects.get(key=game_key)
    gm, actor, _other = people = seat_people(game, gm_name)
    gm.post("add-npc", name="Ogre")
    gm.post("add-clock", name="Dawn", size=4)
    track = next(
        track for track in gm.table.rules.tracks if actor.sheet.has(track) and not track.start
    )
    gm.post("count", actor.key, group="tracks", key=track.key, by=1)
    gm.post("undo", _newest(gm))
    gm.post("free-roll", formula="d6", secret="on", words=SECRET)
    secret = _newest(gm)
    onward = (_awaiting_a_ruling if game_key == "dungeon" else _with_open_help)(*people)
    # The open play now keeps rules that the table has left behind.
    game.summary = "Edited in the middle of play."
    game.save()
    publish(game)
    return people, {"secret": secret, "open": _newest(gm), **onward}
