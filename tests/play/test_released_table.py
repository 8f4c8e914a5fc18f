"""A program written against the release reads and changes a table as it did."""

from importlib import import_module

from django.http import HttpResponse

from campaigns.models import Seat, Table
from play import actions
from play.screens import cards, layout, log, snapshots
from play.screens.parts import Contents, joined, unpacked
from play.views.base import reading

WORD = "Zanzibar"


def sitting_at(cast):
    return import_module("play.sitting").Sitting(Table.objects.get(pk=cast.table.pk))


def test_its_screens_keep_their_secrets(cast, dice):
    dice.load(4, 4, 6)
    cast.actor.start("spout-lore", chose="on")
    cast.gm.answer(words=WORD, whisper="on")
    number = cast.number
    cast.actor.post("free-roll", formula="d6", secret="on", words=WORD)
    sitting = sitting_at(cast)
    assert snapshots.load_page(sitting, cast.gm.seat) is None
    sitting.load_open_plays()
    situation, screens = sitting.stage.situation(number), layout.screens(sitting=sitting)
    for person, knows in ((cast.gm, True), (cast.actor, True), (cast.other, False)):
        seat, hand = person.seat, sitting.hand(person.seat)
        heard = sitting.characters if hand.gm else hand.characters
        shown = [
            joined(layout.parts(Contents(sitting), seat)),
            joined(unpacked(log.bundles(Contents(sitting), seat))),
            joined(unpacked(screens[seat.audience].values())),
            log.card(Contents(sitting), situation, number, hand).html,
            repr(cards.card(situation, heard, number, "", None)["blocks"]),
            repr(cards.as_seen_by(situation.play, heard)),
        ]
        assert [WORD in each for each in shown] == [knows] * len(shown)
        assert sitting.can_see(seat, cast.play) == knows


def test_what_it_changes_is_stored_and_shown(cast):
    cast.gm.get("table")
    sitting = sitting_at(cast)
    sitting.set_values(cast.actor.key, name="Outside")
    sitting.save()
    assert "Outside" in cast.gm.get("table").text

    def act(sitting):
        sitting.set_values(cast.actor.key, name="Inside")
        sitting.table.clocks.create(name="Doom", size=4)

    actions.perform(cast.table.pk, None, "token", "act", act)
    assert all(word in cast.gm.get("table").text for word in ("Inside", "Doom"))


def test_its_views_and_prepared_queries_read_the_table(cast, rf):
    @reading
    def names(visit):
        return HttpResponse(visit.sitting.stage.world.sheets[cast.actor.key].name)

    request = rf.get("/")
    request.user = cast.gm.seat.user
    assert names(request, cast.table.slug).text == cast.actor.sheet.name
    named = import_module("campaigns.prepared").prepared(lambda n: Seat.objects.filter(name=n))
    assert named("Ana") == [cast.actor.seat]
