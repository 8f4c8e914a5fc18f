"""A view lacks every secret that its viewer isn't in on, so no screen could show one."""

from campaigns.models import Table
from play.table_state import TableState
from play.visibility import EVERYONE, visible_to

from .routes import set_scene


def view_for(cast, seat):
    state = TableState.read(Table.objects.get(pk=cast.table.pk))
    return visible_to(state, seat).including(cast.table.plays.all())


def test_each_secret_is_in_the_views_of_those_who_are_in_on_it_and_no_other(cast, dice):
    set_scene(cast)
    cast.actor.start("spout-lore", chose="on", words="Where?")
    cast.gm.answer(words="a whisper", whisper="on")
    cast.gm.post("grant", who=cast.actor.key, kind="aid")
    cast.actor.start("sneak-past", secret="on", words="a secret roll")
    cast.gm.post("free-roll", formula="d6", secret="on", words="the GM's roll")
    cast.gm.post("add-clock", name="a secret clock", size=4, secret="on")
    cast.gm.post("secret-notes", cast.actor.key, key="secret", words="a secret note")
    code, link = cast.table.join_code, cast.unclaimed[0].seat_link
    knock = cast.actor.seat.knocks[0]["digest"]
    shared = {"a whisper", "a secret roll"}
    every = {*shared, "the GM's roll", "a secret clock", "a secret note", code, link, knock}

    def secrets_in(seat):
        view = view_for(cast, seat)
        rows = (view.seats, view.characters, view.clocks, view.rows)
        cells = [vars(row) for row in (view.table, *(r for each in rows for r in each.values()))]
        whole = repr((cells, view.world, [each.play for each in view.plays.values()]))
        return {secret for secret in every if secret in whole}, bool(view.world.withheld)

    assert secrets_in(cast.gm.seat) == (every, True)
    assert secrets_in(cast.actor.seat) == (shared, True)
    assert secrets_in(cast.other.seat) == secrets_in(EVERYONE) == (set(), False)
    assert secrets_in(cast.tv.seat) == ({code}, False)


def test_what_follows_an_unheard_whisper_keeps_its_place(cast, dice):
    dice.load(4, 4)
    cast.actor.start("spout-lore", chose="on")
    cast.gm.answer(words="a whisper", whisper="on")
    row = cast.table.plays.first()
    play = row.read().play
    whisper = next(line for line in play.lines if line.private_to)
    [act], kept = play.acts, play.acts[0].roll.kept
    later = act.but(after_lines=1, roll=act.roll.but(kept=kept.but(lines=kept.lines + 1)))
    row.fill_in(play.but(lines=[whisper, *play.lines], acts=[later]))
    row.save()
    assert view_for(cast, cast.other.seat).plays[row.number].play.acts == [act]
