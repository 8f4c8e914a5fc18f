"""Injuries, and a consequence that still waits, in a table file."""

from tests.installing import built_in
from tests.play.cast import Cast, holder_of

from .test_transfer import exported, importer, send  # noqa: F401


def test_a_waiting_consequence_is_answered_at_the_imported_table(importer):  # noqa: F811
    cast = Cast(built_in("crew"))
    cast.actor.post("injure", cast.actor.key, key="harm", level=2, name="Scalded")
    cast.gm.post("add-clock", name="Alarm", size=4)
    old = cast.table.clocks.get(name="Alarm")
    cast.gm.post("deal-threat", on=cast.actor.key, what=f"clock 2 {old.pk}")
    send(importer, exported(cast.gm))

    character = importer.table.characters.get(name=cast.actor.sheet.name)
    assert character.read().injuries == cast.actor.sheet.injuries != ()
    player = holder_of(character.player)
    player.key = character.key
    player.answer(picks="accept")
    old.refresh_from_db()
    assert (importer.table.clocks.get(name="Alarm").filled, old.filled) == (2, 0)
