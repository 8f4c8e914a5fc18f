"""An invented Datasworn ruleset with its expansion, and a way to play any move out."""

import json
from functools import cache
from pathlib import Path
from random import Random

from moves.bringing.plans import Plan
from moves.engine import Declaration, Referee, Sheet, World, serials
from moves.engine.kinds.progress import Progress
from moves.files import parse_yaml
from moves.importing.assembling import Decisions
from moves.importing.sources import read_sources
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene
from tests.engine.table import legal_answers, reply, start

LANTERNS, CELLARS = (Path(__file__).with_name(name) for name in ("lanterns.json", "cellars.json"))
MOST_ANSWERS = 60


def data_of(path=LANTERNS):
    return json.loads(path.read_text(encoding="utf-8"))


def transcript_of(*files):
    return read_sources((f"{each['_id']}.json", json.dumps(each).encode()) for each in files)


def assembled(*files):
    return Plan(transcript_of(*files), "", Decisions()).assembled(None)


@cache
def lanterns():
    return assembled(data_of(), data_of(CELLARS)).game


def played(game, cast, *script, dice=()):
    """Raises `SceneError` unless all goes as the script expects."""
    text = f"{{name: Test, cast: {cast}, dice: {list(dice)}, script: [{', '.join(script)}]}}"
    return perform(game, Scene.model_validate(parse_yaml(text.encode(), "scene").data))


def play_out(game, move, seed):
    """With random dice and answers, for two characters who have a track on every list."""
    random = Random(seed)
    begun = [
        Progress(id=each.key, list=each.key, name="Begun", rank=each.ranks[0], ticks=20)
        for each in game.progress_lists
        if each.ranks
    ]
    stats = {stat.key: 3 for stat in game.stats}
    sheet = Sheet(id="", name="", stats=stats, moves=move.comes_with, progress=begun)
    world = World({name: sheet.but(id=name, name=name) for name in ("Ann", "Bo")})
    stage = Referee(world, lambda sides: random.randint(1, sides), serials("test"))
    start(stage, game, Declaration(move=move.key, actor="Ann"))
    for _answer in range(MOST_ANSWERS):
        play = stage.plays[0].play
        prompts = [each for each in play.prompts if each.kind != "move" and not play.blocks(each)]
        if not prompts:
            return play
        reply(stage, 0, prompts[0], random.choice(legal_answers(stage, 0, prompts[0])))
    raise AssertionError(f"{move.key} never ends")
