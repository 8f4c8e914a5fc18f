"""A table at which every part of a whole character has been used."""

from pathlib import Path

import yaml
from django.db import transaction
from django.db.models import F

from campaigns.models import Table
from moves.creating import create_game
from moves.engine import (
    Answer,
    Declaration,
    Game,
    making,
    nursing,
    outfitting,
    owning,
    progress,
    rules,
    starting,
    state,
)
from play.writer import Writer
from tests.play.cast import dice, gm_of_a_sample, player_of

SPARKS = Path(__file__).parents[1] / "engine" / "games" / "sparks.yaml"
ADDED = """
fields:
- {key: kit, label: Kit, kind: things, load_base: 2}
- {key: hurts, label: Hurts, kind: slots, levels: [{label: Sore, slots: 2}, {label: Bad, slots: 1}]}
ranks: [{key: steep, label: Steep, mark: 2}]
progress_lists: [{key: cases, label: Cases, ranks: [steep], sharable: true, always: [Fame]}]
items: [{key: flare, label: Flare, field: kit, uses: 3, weight: 1, damage: "+1"}]
samples: [{name: One}, {name: Two, playbook: understudy}]
moves:
- key: all-out
  name: All Out
  use: hook
  taken: true
  hooks_onto: [work-the-crowd]
  dice: 2d8
  outcomes: [{key: critical, low: 12, steps: [{kind: track, track: promise, amount: 4}]}]
"""


def whole_game():
    data = yaml.safe_load(SPARKS.read_bytes())
    for name, parts in yaml.safe_load(ADDED).items():
        data[name] = [*data.get(name, ()), *parts]
    return Game.model_validate(data)


def play(gm, command, *arguments, **options):
    with transaction.atomic():
        Table.objects.filter(pk=gm.table.pk).update(version=F("version") + 1)

        def action(writer):
            with writer.new_play(gm.seat) as turn:
                command(turn, *arguments, **options)

        Writer(Table.objects.get(pk=gm.table.pk)).apply(action)


def seat_whole_table():
    gm = gm_of_a_sample(create_game(whole_game(), None), "Sam")
    first, second, *_shared = gm.table.characters.all()
    first.fill_in(first.read().but(unfinished=True, draft='{"playbook":"dynamo"}'))
    return gm, player_of(first, "First player"), player_of(second, "Second player")


def put_off_questions(turn, who):
    turn.play.title = "Nobody to name"
    turn.change(state.SetUnasked(owner=who, key="new-dynamo"))


def use_everything(gm, one, two):
    dice.fallback = lambda sides: sides
    answers = [Answer(words="Static"), Answer(picks=("deep-cells",)), Answer(picks=(two.key,))]
    stats = {"menace": 2, "marvel": 2, "shield": 0, "kid": -1}
    play(gm, making.make, one.key, making.Draft(playbook="dynamo", stats=stats, answers=answers))
    play(gm, put_off_questions, one.key)
    play(gm, outfitting.change_tie, one.key, "favour", two.key, 2)
    play(gm, outfitting.write_tie, two.key, "vow", one.key, "Always")
    play(gm, outfitting.add_thing, one.key, gm.table.rules.items[0])
    play(gm, outfitting.add_thing, one.key, rules.Item(key="own", label="Mask", field="kit"))
    flare = one.sheet.things[0].id
    play(gm, outfitting.use_thing, one.key, flare)
    play(gm, outfitting.hand_over, one.key, flare, two.key)
    play(gm, nursing.injure, one.key, "hurts", 2, "Burnt hand")
    play(gm, nursing.ease, one.key, one.sheet.injuries[0].id, wholly=False)
    play(gm, progress.begin, two.key, "cases", "The vault", "steep", shared=True)
    play(gm, progress.fill, two.key, two.sheet.progress[0].id, marks=2)
    play(gm, progress.fill, one.key, "cases:Fame", ticks=1)
    play(gm, outfitting.write_move, one.key, owning.plain_move("x", "Leap", "kid"))
    play(gm, outfitting.give_move, one.key, "all-out")
    play(gm, starting.start, Declaration(move="by-the-book", actor=two.key))
    for move, hooks in [
        (one.sheet.one_offs[0].key, ()),
        ("roll-kid", ()),
        ("work-the-crowd", ("all-out",)),
    ]:
        play(gm, starting.start, Declaration(move=move, actor=one.key, hooks=hooks))
        one.answer()
    gm.post("count", one.key, group="tracks", key="promise", by=1)
    one.answer(picks="own-move")
    one.answer(picks="overload")
    play(gm, making.take_up, one.key, "understudy", None)
    play(gm, outfitting.set_retired, two.key, retired=True)
