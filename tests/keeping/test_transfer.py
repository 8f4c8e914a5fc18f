"""Exporting a table and importing it, through real requests."""

import copy
import gzip
import io
import json
import random

import pytest
import yaml
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from campaigns import accounts
from campaigns.models import Device, Link, Table
from characters.models import Character
from moves.compiling import compile_game
from moves.creating import replace_rules
from moves.engine import GM, rules
from moves.exporting import export_yaml
from moves.models import Game
from play.transfer import document, exporting, files, importing, limits, scanning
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
    for _step in range(50):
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
        for revision in data["revisions"]:
            del revision["key"]
        for named in (data["table"], data["revisions"][-1]):
            named["name"] = named["name"].removesuffix(" (imported)")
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


def test_what_was_done_before_a_move_can_be_undone_after_it(game, dice):
    cast = Cast(game)
    cast.gm.post("grant", who=cast.actor.key, name="Cover", until="scene")
    dice.load(1, 1, 1, 1)
    cast.actor.start("sneak-past")
    roll = cast.number
    cast.other.start("sneak-past", secret="on")
    cast.gm.post("end-scene")
    cast.gm.post("add-clock", name="Dawn", size=2)
    for _tick in range(2):
        cast.gm.post("change-clock", cast.table.clocks.get().pk, change=1)
    cast.gm.post("rename", cast.actor.key, name="Magus")
    cast.gm.post("end-night")
    document = files.unpack(io.BytesIO(cast.gm.get("export-table").response.content))
    cast.gm.table = table = importing.import_table(document, cast.gm.seat.user)

    for number in [*table.plays.values_list("number", flat=True)[:3], roll]:
        cast.gm.post("undo", number)

    first, second = (each.read() for each in table.characters.all()[:2])
    assert (first.name, first.modifiers, second.tracks["xp"]) == ("Wizard", (), 0)
    assert table.clocks.get().filled == 1
    assert cast.table.clocks.get().filled == 2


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
        (b'{"table": {"name": "x",}}', "broken on line 1"),
        (gzip.compress(b'{"table":"' + b"x" * 2 * limits.MOST_RECORD, 1), "more than 30 MB"),
        (altered(data, ["version"], document.VERSION + 1), "newer release"),
        (altered(data, ["version"], 2), "revisions.0: its moves"),
        (altered(data, ["plays"], 7), "faulty at plays"),
        (altered(data, ["clocks"], data["clocks"][:1] * 101), "limit of 100"),
        (altered(data, ["table", "night"], 10**6), "table.night"),
        (altered(data, ["table", "version"], 10**17), "table.version"),
        (altered(data, play, json.loads('{"earlier":' * 220 + "{}" + "}" * 220)), "too deeply"),
        ('{"table": "Zoë’s"}'.encode("cp1252"), "UTF-8"),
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


def dates_in(data):
    return {
        path[0]: path
        for path, value in leaves(data)
        if isinstance(value, str) and value[:2] == "20" and value.endswith("Z")
    }.values()


def test_a_date_is_refused_with_its_place_or_shown(importer):
    data = unpacked((NEWEST / "heroes.tabletop").read_bytes())
    assert len(dates_in(data)) == 2
    far = ["0001-01-01T00:00:00+14:00", "0001-01-01T00:00:00Z", "9999-12-31T23:59:59-14:00"]
    for path in dates_in(data):
        for date in (*far, 253402300799_000, "1900-01-01T00:00:00+01:00"):
            text = send(importer, altered(data, path, date), expect=200).text
            assert ".".join(map(str, path)) in text
            assert "the year must be from 1900 to 2999" in text
        for date in ("1900-01-01T00:00:00-23:59", "2999-12-31T23:59:59.999999+23:59"):
            send(importer, altered(data, path, date))
            importer.get("log")


def test_names_that_show_nothing_are_mended(importer):
    data = unpacked((NEWEST / "staff.tabletop").read_bytes())
    sheets = [character["sheet"] for character in data["characters"]]
    current = data["revisions"][-1]
    for named in (data["table"], current, *current["moves"], *data["seats"], *data["clocks"]):
        named["name"] = "\N{ZERO WIDTH SPACE}"
    for sheet in sheets:
        sheet["name"] = "\N{HANGUL FILLER}"
    send(importer, json.dumps(data).encode())
    table = importer.table
    assert (table.name, table.game.name) == ("Unnamed (imported)", f"{current['key']} (imported)")
    for rows in (table.seats.filter(role="player"), table.characters.all(), table.clocks.all()):
        assert {row.name for row in rows} == {"Unnamed"}
    assert all(move.name == move.key for move in table.rules.moves)


def test_each_import_can_be_told_from_the_others_on_the_home_page(game):
    cast = Cast(game)
    Table.objects.filter(pk=cast.table.pk).update(name="x" * Table.NAME_LENGTH)
    content = exported(cast.gm)
    for _import in range(2):
        send(cast.gm, content)
    send(cast.gm, exported(cast.gm))
    tables = Table.objects.filter(seats__user=cast.gm.seat.user).order_by("pk")
    names = [name for table in tables for name in (table.name, table.game.name)]
    assert names[2:4] == ["x" * 69 + " (imported)", f"{game.name} (imported)"]
    assert len(set(names)) == 8
    assert all(name in cast.gm.get("home").text for name in names)


def test_an_unchanged_move_is_written_once_and_each_play_keeps_its_rules(game, importer, dice):
    dice.load(1, 2, 3)
    cast = Cast(game)
    for number in range(3):
        first, *others = (now := cast.table.rules).moves
        moves = (first.model_copy(update={"how_to": f"Try {number}"}), *others)
        replace_rules(game, now.model_copy(update={"moves": moves}), None)
        cast.actor.post(f"/t/{cast.table.slug}/dice/roll/", formula="d6")
    content = exported(cast.gm)
    assert len(unpacked(content)["moves"]) == len(others) + 3
    send(importer, content)
    theirs, ours = (
        [row.read().game.moves for row in table.plays.all()]
        for table in (importer.table, cast.table)
    )
    assert theirs == ours
    assert [moves[0].how_to for moves in theirs] == ["Try 2", "Try 1", "Try 0"]
    assert compile_game(importer.table.game) == importer.table.rules


def test_what_only_a_live_table_could_reach_imports(game, importer):
    cast = Cast(game)
    row = cast.unclaimed[0]
    row.values |= {"tracks": {"gone": 2 * 10**9}}
    row.save()
    data = unpacked(exported(cast.gm))
    data["characters"][0]["sheet"]["name"] = "y" * 99
    send(importer, json.dumps(data).encode())
    assert importer.table.characters.first().name == "y" * 60
    assert importer.table.characters.get(name=row.name).read().tracks == {"gone": 2 * 10**9}


def test_plays_revisions_and_nights_are_not_counted_against_a_limit():
    data = unpacked((NEWEST / "heroes.tabletop").read_bytes())
    plays = document.MOST_PLAYS + 1
    note = data["plays"][0] | {"state": {"title": "Night falls"}, "appearances": [], "revision": 0}
    data["plays"] = [note | {"number": number} for number in range(plays)]
    data["revisions"] = [rules.Game(key="g", name="G").model_dump()] * (document.MOST_REVISIONS + 1)
    data["table"] |= {"night": plays, "version": plays}
    read = files.unpack(io.BytesIO(json.dumps(data).encode()))
    assert (len(read.plays), len(read.revisions), read.table.night) == (plays, 501, plays)


@pytest.mark.parametrize("limit", ["MOST_PACKED", "MOST_UNPACKED", "MOST_RECORD"])
def test_a_table_exports_up_to_the_very_size_that_imports(limit, game, importer, monkeypatch):
    cast = Cast(game)
    content, whole = exported(cast.gm), exporting.export_table(cast.table.pk)
    sizes = [size for name in document.LISTS for size in getattr(whole, name).sizes]
    reached = {"MOST_PACKED": len(content), "MOST_UNPACKED": sum(sizes), "MOST_RECORD": max(sizes)}
    monkeypatch.setattr(limits, limit, reached[limit])
    assert unpacked(exported(cast.gm)) == unpacked(content)
    send(importer, content)
    monkeypatch.setattr(limits, limit, reached[limit] - 1)
    for reply in (cast.gm.get("export-table", expect=409), send(importer, content, expect=200)):
        assert "limit" in reply.text
        assert "faulty" not in reply.text


def test_a_table_file_cut_anywhere_says_so():
    whole = files.unpack(io.BytesIO((NEWEST / "heroes.tabletop").read_bytes()))
    packed = files.pack(whole)
    for content in (packed, gzip.decompress(packed)):
        assert files.unpack(io.BytesIO(content)).model_dump() == whole.model_dump()
        line_ends = [place for place, byte in enumerate(content) if byte == ord("\n")]
        for end in {*range(60), *line_ends[::4], *range(len(content) - 12, len(content))}:
            with pytest.raises(files.BadFileError, match="cut short"):
                files.unpack(io.BytesIO(content[:end]))


@pytest.mark.parametrize("chunk", range(1, 9))
def test_json_is_read_the_same_wherever_its_chunks_end(chunk, monkeypatch):
    monkeypatch.setattr(scanning, "CHUNK", chunk)
    data = {"n": 12345, "none": [], "list": ['🐉 "]' * 9, {"a": [None, -1.5e3]}, False, 678]}
    for indent in (None, 2):
        members = scanning.members(io.StringIO(json.dumps(data, indent=indent)))
        assert {key: each if key == "n" else list(each) for key, each in members} == data


def test_an_unzipped_file_may_be_laid_out_anew_and_a_slip_is_given_its_line():
    whole = files.unpack(io.BytesIO((NEWEST / "heroes.tabletop").read_bytes()))
    text = json.dumps(dict(reversed(unpacked(files.pack(whole)).items())), indent=8)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        again = files.unpack(io.BytesIO(text.replace("\n", "\r\n").encode(encoding)))
        assert again.model_dump() == whole.model_dump()
    before, _comma, after = text.rpartition(",\n")
    assert len(before) > scanning.CHUNK
    with pytest.raises(files.BadFileError, match=f"line {len(before.splitlines()) + 1}"):
        files.unpack(io.BytesIO(f"{before}\n{after}".encode()))


@pytest.mark.parametrize("key", GAMES)
def test_a_game_that_uses_nothing_new_exports_no_field_that_its_release_lacked(key):
    released = unpacked((NEWEST / f"{key}.tabletop").read_bytes())["revisions"][-1]
    written = yaml.safe_load(export_yaml(rules.Game.model_validate(released)))
    assert {path for path, _value in leaves(written)} <= {path for path, _value in leaves(released)}
    assert written["format"] == released["format"]
