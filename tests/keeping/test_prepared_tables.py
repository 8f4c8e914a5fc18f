"""Faces, pictures, the notebook, talk and recaps in table files."""

import io
from base64 import b64encode

import pytest

from campaigns.models import Table
from play.pictures import prepared, store
from play.transfer import files, importing, pictures
from tests.play.cast import Cast, holder_of, stored
from tests.play.photos import OWNER, RED, claiming, colour_at, from_a_phone, upload

from .sites import NEWEST
from .test_transfer import altered, exported, unpacked, visit_every_page


@pytest.fixture
def cast(game):
    cast = Cast(game)
    table = cast.table
    cast.actor.post("save-face", cast.actor.key, colour="teal", emblem="key", picture=upload())
    seen, unseen = (store(table, prepared(upload(), "scenery")) for _each in range(2))
    ford = table.pages.create(kind="place", name="Ford", picture=seen, shown=True, met=True)
    mill = table.pages.create(kind="place", name="Mill", picture=unseen, secret="Zanzibar")
    rats = table.pages.create(kind="npc", name="Rat", hp=2, damage="d4", lines="Gnaw", met=True)
    clock = table.clocks.create(name="Flood", size=4, filled=1, secret=True)
    table.pages.create(kind="threat", name="Flood", lines="Rain\nRuin", size=4, clock=clock)
    table.pages.create(kind="table", name="Weather", dice="d4", lines="1-3 Rain\n4 Hail")
    rats.cast.add(table.characters.create(name="Rat", npc=True))
    ford.links.add(mill, rats)
    ford.open_links.add(rats)
    table.recaps.create(night=1, text="They forded the river.")
    Table.objects.filter(pk=table.pk).update(scene="Ford", scene_picture=seen)
    return cast


def brought_in(cast, content):
    return importing.import_table(files.unpack(io.BytesIO(content)), cast.gm.seat.user)


def described(table):
    def page(row):
        cells = {k: v for k, v in vars(row).items() if k not in ("_state", "id", "table_id")}
        relations = (row.links, row.open_links, row.cast)
        assert all(each.table == table for rows in relations for each in rows.all())
        assert row.clock is None or row.clock.table == table
        names = [[each.name for each in rows.all()] for rows in relations]
        return cells | {"clock_id": row.clock and row.clock.name, "related": names}

    return {
        "scene": Table.objects.values_list("scene", "scene_picture").get(pk=table.pk),
        "faces": [each.face for each in table.characters.all()],
        "pages": [page(row) for row in table.pages.all()],
        "recaps": [*table.recaps.values_list("night", "text")],
        "pictures": {row.key: colour_at(row.small, 0.2, 0.5) for row in table.pictures.all()},
    }


def test_all_of_it_arrives_and_what_was_hidden_still_is(cast):
    cast.gm.table = table = brought_in(cast, exported(cast.gm))
    assert described(table) == described(cast.table)
    assert [*described(table)["pictures"].values()] == [RED] * 3
    visit_every_page(cast.gm)
    player = holder_of(table.seats.filter(role="player").first())
    assert "Zanzibar" not in player.get("table").html
    for name, status in (("Ford", 200), ("Mill", 404)):
        player.get("picture", table.pages.get(name=name).picture, expect=status)


def test_a_whisper_stays_between_the_same_two(cast):
    cast.actor.post("say", words="Zanzibar", whisper="on", hearer=cast.other.key)
    table = brought_in(cast, exported(cast.gm))
    speaker, hearer = (table.seats.get(name=each.seat.name) for each in (cast.actor, cast.other))
    seats = (speaker, hearer, table.seats.create(name="Third"))
    assert ["Zanzibar" in holder_of(s).get("snapshot").html for s in seats] == [True, True, False]


def test_a_picture_in_a_file_is_encoded_afresh(cast):
    data = unpacked(exported(cast.gm))
    photo = b64encode(from_a_phone()).decode()
    table = brought_in(cast, altered(data, ["pictures", 0, "content"], photo))
    kept = bytes(table.pictures.get(key=data["pictures"][0]["key"]).full)
    assert (colour_at(kept, 0.8, 0.2), OWNER.encode() in kept) == (RED, False)


def test_a_faulty_file_is_refused_with_its_cause_and_leaves_nothing(cast, monkeypatch):
    cast.gm.post("say", words="Begin")
    content, before = exported(cast.gm), stored()
    data, picture = unpacked(content), ("pictures", 0, "content")
    note = data["plays"][-1]
    scene = {"kind": "scene", "owner": "@table", "before": "x" * 81, "after": ""}
    for path, value, cause in [
        (picture, b64encode(b"<svg/>").decode(), "pictures.0: That isn't a JPEG"),
        (picture, b64encode(claiming(3000, 3000)).decode(), "4 megapixels"),
        (picture, "é?", "pictures.0"),
        (("pictures", 0, "kind"), "poster", "pictures.0.kind"),
        (("pictures",), data["pictures"] * 2, "same id"),
        (("pictures",), [], "its picture is missing"),
        (("table", "scene_picture"), "../x", "table.scene_picture"),
        (("characters", 0, "colour"), "x y", "one of: coral"),
        (("pages", 0, "key"), "a/b", "pages"),
        (("pages", 0, "kind"), "poem", "pages.0.kind"),
        (("pages", 0, "links"), ["gone"], "links to is missing"),
        (("pages", 2, "cast"), ["999"], "cast is missing"),
        (("pages", 2, "hp"), 0, "pages.2"),
        (("pages", 3, "clock"), 999, "clock is missing"),
        (("pages", 4, "dice"), "9999d9999", "pages.4"),
        (("plays",), [{**note, "state": {"changes": [scene]}}], "title is too long"),
        (("recaps", 0, "night"), 9, "later than the table"),
    ]:
        with pytest.raises(files.BadFileError, match=cause):
            brought_in(cast, altered(data, path, value))
    monkeypatch.setattr(pictures, "MOST_BYTES", cast.table.pictures.first().size)
    with pytest.raises(files.BadFileError, match="30 MB of pictures"):
        brought_in(cast, content)
    assert stored() == before


def test_the_characters_of_an_older_file_get_faces(cast):
    table = brought_in(cast, (NEWEST / "dungeon.tabletop").read_bytes())
    colours = [each.face.colour for each in table.characters.filter(npc=False)]
    assert len(set(colours) - {"slate"}) == len(colours) > 1
