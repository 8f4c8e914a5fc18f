import pytest

from moves.names import as_read

from .cast import stored
from .routes import NEW_CHARACTER

INVISIBLE = ["\u200b\u200d", "\u2060 \ufeff", "\u3164", "\u2800\ufe0f", "\u202e"]


@pytest.mark.parametrize("name", INVISIBLE)
def test_nothing_takes_a_name_that_shows_nothing(cast, name):
    before, gm, key = stored(), cast.gm, cast.actor.key
    gm.post("rename", key, name=name, expect=409)
    gm.post("write-entry", key, key="magic", stat="int", name=name, expect=409)
    gm.post("add-npc", name=name, expect=409)
    gm.post("add-clock", name=name, size=4, expect=409)
    gm.post("rename-table", name=name, expect=409)
    assert "required" in gm.post("new-table", name=name, game=cast.game.pk).text
    assert "required" in gm.post("pick-character", **NEW_CHARACTER | {"name": name}).text
    assert "required" in cast.visitor().post("join", cast.table.join_code, name=name).text
    assert stored() == before


@pytest.mark.parametrize("name", ["👩\u200d🚀", "می\u200cخورم", "Zoe\u0308"])
def test_joiners_and_marks_within_a_name_are_kept(cast, name):
    cast.actor.post("rename", cast.actor.key, name=name)
    assert cast.actor.sheet.name == name


def test_names_that_read_alike_are_the_same():
    assert as_read("ZOE\u0308 \u200b") == as_read("Zoë") != as_read("Zoe")
