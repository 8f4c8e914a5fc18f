"""A table with no database, and the games that the engine's tests play at it."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

from moves.builtin import builtin_keys, read_builtin
from moves.engine import answering, starting
from moves.engine.base import RefusalError
from moves.engine.changes import counter
from moves.engine.menus import menu
from moves.engine.rules import Entry, Game
from moves.engine.sheets import GM, TABLE, Sheet, World, modifier_from
from moves.engine.stage import Pinned, Stage
from moves.engine.starting import Declaration
from moves.engine.state import Answer, Play
from moves.engine.turn import Hand, serials
from moves.files import parse_yaml, read_yaml
from moves.rehearsal.runner import ScriptedDice, perform
from moves.rehearsal.scenes import Scene

HOMEBREW = {path.stem: path for path in sorted((Path(__file__).parent / "games").glob("*.yaml"))}
GAME_KEYS = [*builtin_keys(), *HOMEBREW]
GM_HAND = Hand("GM", gm=True)
PCS = ("Ann", "Bo", "Cy")
NPC = "Ogre"
TICK_LISTS = ("stakes", "weigh", "group_roll")
"""Their picks combine in too many ways to list, so they are given one at a time."""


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
    return note(stage, game, who or declared.actor, starting.start, declared)


def note(stage, game, who, command, *arguments, secret_with=""):
    """Run a command on a new play."""
    play_id = max(stage.plays, default=-1) + 1
    stage.plays[play_id] = Pinned(game, Play(secret_with=secret_with))
    try:
        run(stage, play_id, who, command, *arguments)
    except RefusalError:
        del stage.plays[play_id]
        raise
    return play_id


def reply(stage, play_id, prompt, given):
    run(stage, play_id, prompt.who, answering.answer, prompt.token, given)


def log(stage, play_id=0):
    return [line.text for line in stage.plays[play_id].play.lines]


class Table:
    """A game in progress, which a test drives one deed at a time. Deeds go to the latest play."""

    def __init__(self, key, cast):
        self.game = game_of(key)
        self.stage = staged(key, f"{{cast: {cast}, script: [{{expect: {{waiting: []}}}}]}}")
        self.stage.roller = self.dice = ScriptedDice([])

    @property
    def latest(self):
        return max(self.stage.plays)

    @property
    def play(self):
        return self.stage.plays[self.latest].play

    @property
    def roll(self):
        return self.play.acts[0].roll

    @property
    def seen(self):
        return as_seen(self.game, self.stage.world)

    @property
    def waiting(self):
        return [prompt.who for prompt in self.play.decisions]

    def sheet(self, who):
        return self.stage.world.sheets[who]

    def track(self, who, key):
        return counter(self.game, self.sheet(who), "tracks", key)[0]

    def held(self, owner):
        return [modifier.key for modifier in self.stage.world.modifiers_of(owner)]

    def allow(self, **settings):
        self.stage.world = replace(self.stage.world, **settings)

    def new(self, who, command, *arguments, dice=(), secret=False):
        self.dice.faces += dice
        return note(self.stage, self.game, who, command, *arguments, secret_with=who * secret)

    def do(self, who, command, *arguments, dice=(), on=None):
        self.dice.faces += dice
        run(self.stage, self.latest if on is None else on, who, command, *arguments)

    def move(self, who, move, *dice, secret=False, **form):
        declared = Declaration(move=move, actor=who, **form)
        return self.new(who, starting.start, declared, dice=dice, secret=secret)

    def help(self, who, move, **form):
        self.do(who, starting.offer_help, Declaration(move=move, actor=who, **form), 0, None)

    def answer(self, who, *picks, by=None, dice=(), **given):
        prompts = [*self.play.decisions, *self.play.prompts]
        token = next(prompt.token for prompt in prompts if prompt.who == who)
        self.do(by or who, answering.answer, token, Answer(picks=picks, **given), dice=dice)

    def keep(self, who):
        token = next(p.token for p in self.play.prompts if (p.kind, p.who) == ("keep", who))
        self.do(who, answering.answer, token, Answer())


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


def _is_vetted(situation, prompt, given):
    try:
        prompt.task.step.vet(situation, prompt.task, given)
    except RefusalError:
        return False
    return True


def legal_answers(stage, play_id, prompt):
    passing = [] if prompt.holds else [Answer()]
    if prompt.kind in answering.MENU_KINDS:
        found = menu(stage.situation(play_id), prompt.task)
        keys = [choice.key for choice in found.choices if not choice.disabled]
        sizes = range(found.least, found.most + 1)
        if prompt.task.step.kind in TICK_LISTS:
            singly = [Answer(), *(Answer(picks=(key,)) for key in keys)]
            return [each for each in singly if _is_vetted(stage.situation(play_id), prompt, each)]
        return [Answer(picks=picks) for n in sizes for picks in combinations(keys, n)] + passing
    if prompt.kind == "number":
        return [Answer(number=number) for number in (0, 1, 2, 4)]
    if prompt.kind == "faces":
        return [Answer(faces=tuple(min(n, sides) for sides in prompt.sides)) for n in (1, 4, 6)]
    # A sheet refuses a second progress track of the same name.
    words = (
        f"So it goes {prompt.token}" if prompt.task.step.kind == "progress-begin" else "So it goes"
    )
    return [Answer(words=words), *passing] if prompt.kind == "words" else [Answer()]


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
    written = {sheet.id: (sheet.progress, sheet.injuries) for sheet in world.sheets.values()}
    return counters(game, world), marks, held, written
