"""A table with no database, and the games that the engine's tests play at it."""

from functools import cache
from itertools import combinations
from pathlib import Path

from moves.builtin import builtin_keys, read_builtin
from moves.engine import answering, starting
from moves.engine.changes import counter
from moves.engine.menus import menu
from moves.engine.rules import Entry, Game
from moves.engine.sheets import GM, TABLE, Sheet, World, modifier_from
from moves.engine.stage import Pinned, Stage
from moves.engine.starting import Declaration
from moves.engine.state import Answer, Play
from moves.engine.turn import Hand, serials
from moves.files import parse_yaml, read_yaml
from moves.rehearsal.runner import perform
from moves.rehearsal.scenes import Scene

HOMEBREW = {path.stem: path for path in sorted((Path(__file__).parent / "games").glob("*.yaml"))}
GAME_KEYS = [*builtin_keys(), *HOMEBREW]
GM_HAND = Hand("GM", gm=True)
PCS = ("Ann", "Bo", "Cy")
NPC = "Ogre"


@cache
def game_of(key):
    if key in HOMEBREW:
        return Game.model_validate(read_yaml(HOMEBREW[key]).data)
    return read_builtin(key)


def hand_of(who):
    return GM_HAND if who == GM else Hand(who, characters=frozenset({who}))


def staged(key, text):
    """The stage as a scene leaves it. Later rolls need a roller of their own."""
    data = parse_yaml(text.encode(), "scene").data
    return perform(game_of(key), Scene.model_validate({"name": "scene", **data}))


def run(stage, play_id, who, command, *arguments):
    with stage.turn(play_id, hand_of(who)) as turn:
        command(turn, *arguments)


def start(stage, game, declared, who=None):
    play_id = max(stage.plays, default=-1) + 1
    stage.plays[play_id] = Pinned(game, Play())
    try:
        run(stage, play_id, who or declared.actor, starting.start, declared)
    finally:
        if not stage.plays[play_id].play.acts:
            del stage.plays[play_id]
    return play_id


def reply(stage, play_id, prompt, given):
    run(stage, play_id, prompt.who, answering.answer, prompt.token, given)


def log(stage, play_id=0):
    return [line.text for line in stage.plays[play_id].play.lines]


def ready_world(game):
    """Every field is filled in and every token is at hand, so that no option is out of reach."""
    entry = Entry(name="Gift", stat=game.stats[0].key, cost="A price")
    sheet = Sheet(
        id="",
        name="",
        stats={stat.key: 2 for stat in game.stats},
        conditions={condition.key: "marked" for condition in game.conditions[1:2]},
        fields={field.key: field.choices[0] for field in game.fields if field.choices},
        entries={field.key: (entry,) for field in game.fields if field.kind == "entries"},
    )
    tokens = [kind for kind in game.modifiers if kind.effect == "token"]
    sheets = {}
    for name in PCS:
        held = tuple(modifier_from(kind, f"{name}/{kind.key}", "") for kind in tokens)
        sheets[name] = sheet.model_copy(update={"id": name, "name": name, "modifiers": held})
    sheets[NPC] = Sheet(id=NPC, name=NPC, npc=True)
    return World(sheets, tuple(modifier_from(kind, kind.key, "") for kind in tokens))


def ready_stage(game, roller):
    return Stage(ready_world(game), roller, serials("test"))


def forms_of(game, move, actor):
    """The move's form in each of its variants, filled in as little as it can be."""
    actor = GM if move.use == "gm" else actor
    variants = ("", "Gift") if game.variant_field and actor != GM else ("",)
    return [Declaration(move=move.key, actor=actor, variant=variant) for variant in variants]


def legal_answers(stage, play_id, prompt):
    passing = [] if prompt.holds else [Answer()]
    if prompt.kind in answering.MENU_KINDS:
        found = menu(stage.situation(play_id), prompt.task)
        keys = [choice.key for choice in found.choices if not choice.disabled]
        sizes = range(found.least, found.most + 1)
        return [Answer(picks=picks) for n in sizes for picks in combinations(keys, n)] + passing
    if prompt.kind == "number":
        return [Answer(number=number) for number in (0, 1, 2, 4)]
    if prompt.kind == "faces":
        return [Answer(faces=tuple(min(n, sides) for sides in prompt.sides)) for n in (1, 4, 6)]
    return [Answer(words="So it goes"), *passing] if prompt.kind == "words" else [Answer()]


def counters(game, world):
    """(value, least, most) for every counter of every sheet."""
    keys = {
        "stats": [stat.key for stat in game.stats],
        "tracks": [track.key for track in game.tracks],
        "maxima": [track.key for track in game.tracks],
        "bonds": list(world.sheets),
    }
    return {
        (sheet.id, group, key): found
        for sheet in world.sheets.values()
        for group in keys
        for key in keys[group]
        if (found := counter(game, sheet, group, key))
    }


def as_seen(game, world):
    """A world by its values, for which a stored default and a missing one are the same."""
    marks = {
        sheet.id: (sheet.conditions, set(sheet.special), [sheet.text(f) for f in game.fields])
        for sheet in world.sheets.values()
    }
    held = {owner: set(world.modifiers_of(owner)) for owner in (TABLE, *world.sheets)}
    return counters(game, world), marks, held
