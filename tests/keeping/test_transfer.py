"""Exporting a table and importing it, through real requests."""

import copy
import gzip
import json
import random
import typing

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from pydantic import BaseModel

from campaigns import accounts
from campaigns.models import Clock, Device, Link, Table
from characters.models import Character
from moves.engine import state, steps
from moves.engine.sheets import GM, Sheet
from moves.models import Game
from play.models import Play
from play.transfer import document, files
from play.transfer.renaming import NAMING, renamed
from tests.play.cast import Cast, Person, holder_of, stored
from tests.play.wandering import wander

from .evenings import SECRET
from .sites import NEWEST, RELEASES, tables_of

GAMES = ["dungeon", "heroes", "staff"]


@pytest.fixture
def importer(db):
    user = User.objects.create_user("importer")
    accounts.let_run_tables(user)
    person = Person(Table(slug="none"))
    person.client.force_login(user)
    person.key = GM
    return person


def send(person, content, expect=302):
    reply = person.post("import-table", file=SimpleUploadedFile("t", content), expect=expect)
    if reply.status == 302:
        person.table = Table.objects.latest("pk")
    return reply


def exported(gm):
    return gm.client.get(gm.url("export-table")).content


def unpacked(content):
    return json.loads(gzip.decompress(content))


def visit_every_page(gm):
    players = [holder_of(seat) for seat in gm.table.seats.filter(role="player")]
    for person in (gm, players[0]):
        for route in ("table", "log", "latest-recap"):
            person.get(route, expect=None)
    for character in gm.table.characters.all():
        gm.get("sheet", character.key)
    for play in gm.table.plays.all():
        gm.get("play-menu", play.number)


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_an_old_export_opens_and_plays_on(release, key, importer, dice):
    dice.fallback = lambda sides: 1
    onward = tables_of(release)[key]
    send(importer, (release / f"{key}.tabletop").read_bytes())
    table = importer.table
    assert table.game.owner.username == "importer"
    assert not Device.objects.exists()
    assert not Link.objects.exists()
    play = table.plays.get(number=onward["open"])
    assert play.read().game.summary != table.rules.summary
    assert [row.read().play.ended for row in table.plays.all()].count("undone") == 1

    seat = table.seats.get(name="First player")
    importer.post("move-seat", seat.pk)
    player = Person(table, seat)
    player.post("link", Link.objects.get().secret, expect=302)
    assert seat.characters.get().name in player.card(onward["open"])
    assert SECRET not in player.get("table").html
    assert SECRET in importer.get("table").html
    importer.post(f"/t/{table.slug}/{onward['path']}", **onward["form"])
    assert onward["path"] not in importer.get("table").html
    visit_every_page(importer)


@pytest.mark.parametrize("game_key", GAMES)
def test_a_table_played_at_random_comes_back_the_same_but_for_its_ids(game, importer, dice):
    # Ids this long can't be mistaken for anything else in the file.
    first_id, chance = 770_000_000, random.Random(1)
    dice.fallback = lambda sides: chance.randint(1, sides)
    cast = Cast(game)
    for offset, row in enumerate(cast.table.characters.all()):
        Character.objects.filter(pk=row.pk).update(id=first_id + offset)
    for _step in range(40):
        person = chance.choice(cast.seated)
        wander(person, person.screen(), chance, lambda: "Words")
    content = exported(cast.gm)
    before = stored()
    send(importer, content)
    assert all(row in rows for name, rows in stored().items() for row in before[name])

    def anonymous(gm, content):
        data = unpacked(content)
        seats = [seat.pop("id") for seat in data["seats"]]
        for character in data["characters"]:
            character["player"] = character["player"] and seats.index(character["player"])
        for rules in data["revisions"]:
            del rules["key"]
        text = json.dumps(data)
        for place, row in enumerate(gm.table.characters.all()):
            text = text.replace(f'"{row.pk}"', f'"character {place}"')
        return json.loads(text)

    again = exported(importer)
    if importer.table.characters.first().pk < first_id:
        # PostgreSQL's sequence knows nothing of the long ids, so short ones can be told apart.
        assert f'"{first_id // 1000}' not in json.dumps(unpacked(again))
    else:
        assert anonymous(importer, again) == anonymous(cast.gm, content)
    assert len(unpacked(again)["plays"]) == cast.table.plays.count() > 5
    assert importer.table.game.key != game.key
    visit_every_page(importer)


# Text in the engine's state that never names a character.
OTHER_TEXT = {
    "Act": "move actor_name words proposal target_name use number_note picked stat hooks",
    "AddWords": "field words",
    "Answer": "picks words blanks use",
    "Band": "key",
    "Checkpoint": "target_name",
    "Count": "key",
    "Entry": "name stat cost",
    "Factor": "source",
    "Line": "text words by",
    "Modifier": "id key label moves until source",
    "Plan": "dice",
    "Play": "title shows",
    "Prompt": "token text",
    "SetMark": "condition",
    "SetSpecial": "name",
    "Sheet": "name playbook stats tracks maxima bonds conditions special fields entries",
    "Task": "quote",
}


def types_in(annotation):
    yield annotation
    for inner in typing.get_args(annotation):
        yield from types_in(inner)


def test_each_text_field_of_the_state_is_known_to_name_a_character_or_not():
    due, seen, unknown = [state.Play, Sheet], set(), []
    while due:
        model = due.pop()
        if model in seen or issubclass(model, steps.BaseStep):
            continue
        seen.add(model)
        known = [name for kind in model.__mro__ for name in NAMING.get(kind, ())]
        known += OTHER_TEXT.get(model.__name__, "").split()
        for name, field in model.model_fields.items():
            types = list(types_in(field.annotation))
            due += [t for t in types if type(t) is type(BaseModel)]
            if str in types and name not in known:
                unknown.append(f"{model.__name__}.{name}")
    assert unknown == []


def test_bonds_and_picked_characters_are_renamed_and_lookalikes_are_not():
    def task(step):
        return {"step": step, "act": None, "subject": "1", "answer": {"picks": ["1"]}}

    prompt = {"token": "1-1", "kind": "pick", "who": "1", "text": "1"}
    [pick] = typing.get_args(steps.PickCharacter.model_fields["kind"].annotation)
    play = state.Play(
        changes=[
            {"kind": "count", "owner": "1", "group": group, "key": "1", "by": 1}
            for group in ("bonds", "tracks")
        ],
        prompts=[prompt | {"task": task({"kind": kind})} for kind in (pick, "keep")],
    )
    new = renamed(state.Play(earlier=play), {"1": "9", "": ""}.get).earlier
    assert [(each.owner, each.key) for each in new.changes] == [("9", "9"), ("9", "1")]
    assert [each.task.answer.picks for each in new.prompts] == [("9",), ("1",)]
    assert (new.prompts[0].who, new.prompts[0].text) == ("9", "1")
    assert renamed(Sheet(id="1", name="1", bonds={"1": 2}), {"1": "9"}.get).bonds == {"9": 2}


@pytest.mark.parametrize(
    ("model", "record", "left_out"),
    [
        (Table, document.TableRecord, "id slug game join_code created"),
        (Clock, document.ClockRecord, "id table"),
        (Character, document.CharacterRecord, "id table name npc values seat_link"),
        (Play, document.PlayRecord, "id table is_open secret confidant"),
    ],
)
def test_a_new_column_is_not_forgotten(model, record, left_out):
    columns = {field.name for field in model._meta.fields}
    assert columns - set(record.model_fields) == set(left_out.split())


def test_only_its_gm_exports_a_table_and_only_a_gm_imports_one(game):
    cast = Cast(game)
    for person, status in [(cast.actor, 403), (cast.tv, 403), (cast.outsider, 404)]:
        person.get("export-table", expect=status)
    content = exported(cast.gm)
    secrets = [cast.table.join_code, cast.table.slug, cast.unclaimed[0].seat_link]
    assert not any(secret.encode() in gzip.decompress(content) for secret in secrets)
    upload = {"file": SimpleUploadedFile("t", content)}
    assert "sign-in" in cast.actor.client.post(reverse("import-table"), upload).url
    cast.stranger.client.force_login(accounts.sample_account())
    send(cast.stranger, content, expect=403)


def altered(data, path, value):
    data = copy.deepcopy(data)
    *steps_down, last = path
    place = data
    for step in steps_down:
        place = place[step]
    place[last] = value
    return json.dumps(data).encode()


def test_a_bad_file_is_refused_with_its_cause_and_leaves_nothing(importer):
    packed = (NEWEST / "staff.tabletop").read_bytes()
    data, play = unpacked(packed), ("plays", -1, "state")
    cases = [
        (b"hello", "isn't an exported table"),
        (b"[" * 100_000, "isn't an exported table"),
        (packed[:-20], "cut short"),
        (gzip.compress(b" " * (files.MOST_UNPACKED + 1)), "more than 30 MB"),
        (altered(data, ["version"], 2), "newer release"),
        (altered(data, ["table", "name"], "x" * 81), "table.name"),
        (altered(data, ["table", "notes"], "\0"), "can't be stored"),
        (altered(data, ["table", "version"], 1), "later than the table"),
        (altered(data, ["clocks", 0, "filled"], 5), "a_clock_stops_when_full"),
        (altered(data, ["characters", 0, "player"], 999), "no seat"),
        (altered(data, ["revisions", 0, "miss_track"], "nothing"), "revisions.0"),
        (altered(data, [*play, "acts", 0, "actor"], "999"), "no character 999"),
        (altered(data, [*play, "acts", 0, "move"], "fly"), "no move fly"),
        (altered(data, [*play, "acts", 0, "roll", "plan", "dice"], "9999d6"), "game's dice"),
        (altered(data, [*play, "prompts", 0, "task", "act"], 7), "an act"),
        (altered(data, [*play, "prompts", 0, "token"], "x"), "token"),
    ]
    before = stored()
    for content, cause in cases:
        assert cause in send(importer, content, expect=200).text
    assert stored() == before
    assert not Game.objects.exists()


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(item, (*path, key))
    yield path, value


@pytest.mark.parametrize("key", GAMES)
def test_an_altered_file_is_refused_or_its_pages_work(key, importer):
    data, chance = unpacked((NEWEST / f"{key}.tabletop").read_bytes()), random.Random(2)
    odd = {str: ["", "x", GM, "@table"], int: [-1, 0, 99], bool: [True, False], list: [[]]}
    changes = [
        (path, new)
        for path, old in leaves(data["plays"][-1], ("plays", -1))
        for new in odd.get(type(old), [None, 0])
        if new != old
    ]
    for path, new in chance.sample(changes, 8):
        if send(importer, altered(data, path, new), expect=None).status == 302:
            visit_every_page(importer)
