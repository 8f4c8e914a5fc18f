"""The front page's sample tables, for people who have no account."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db.models import F
from django.utils import timezone

from campaigns import accounts, limits, visitors
from campaigns.models import Table
from moves.models import Game


def tried(cast, visitor=None):
    visitor = visitor or cast.visitor()
    address = visitor.post("try-sample", game=cast.game.pk, expect=302).location
    table = Table.objects.latest("pk")
    assert address == table.get_absolute_url()
    return visitor, table


def let_time_pass(span):
    User.objects.update(date_joined=F("date_joined") - span)
    Table.objects.update(expires=F("expires") - span)
    Session.objects.update(expire_date=F("expire_date") - span)


def talk(visitor, table, expect):
    return visitor.post(f"{table.get_absolute_url()}talk/", words="Hello.", expect=expect)


def test_joining_comes_first_and_one_tap_opens_a_prepared_sample(cast):
    visitor = cast.visitor()
    buttons = visitor.get("home").root.all("button")
    join, sample = (each for each in buttons if each.attrs.get("name") != "language")
    assert (join.text, sample.attrs["value"]) == ("Join a table", str(cast.game.pk))
    _visitor, table = tried(cast, visitor)
    assert table.scene in visitor.get(table.get_absolute_url()).text
    assert table.pages.filter(met=False).exists()
    assert "minutes left" in " ".join(visitor.get("home").text.split())


def test_a_visitor_gets_that_table_and_nothing_else(cast):
    visitor, _table = tried(cast)
    visitor.get("table", expect=404)
    visitor.post("new-table", name="Mine", game=cast.game.pk, expect=403)
    visitor.post("new-sample", game=cast.game.pk, expect=403)
    assert visitor.get("/admin/", expect=302).location.startswith("/admin/login/")


def test_a_second_sample_takes_the_place_of_the_first(cast):
    visitor, first = tried(cast)
    _visitor, second = tried(cast, visitor)
    assert [each.slug for each in Table.objects.exclude(expires=None)] == [second.slug]
    assert (first.slug != second.slug, visitors.present().count()) == (True, 1)


def test_a_sample_freezes_when_its_time_is_up_and_is_then_deleted(cast):
    kept = set(Table.objects.all()), set(User.objects.all()), Session.objects.count()
    visitor, table = tried(cast)
    let_time_pass(visitors.STAY - timedelta(minutes=1))
    cast.visitor().get("home")
    talk(visitor, table, 200)
    Table.objects.filter(pk=table.pk).update(expires=timezone.now())
    assert "had its run" in talk(visitor, table, 409).text
    let_time_pass(timedelta(minutes=2))
    cast.visitor().get("home")
    assert (set(Table.objects.all()), set(User.objects.all()), Session.objects.count()) == kept


def test_a_visitor_who_was_made_a_gm_is_kept(cast):
    _visitor, table = tried(cast)
    account = table.founder.user
    accounts.let_run_tables(account)
    let_time_pass(2 * visitors.STAY)
    cast.visitor().get("home")
    assert User.objects.filter(pk=account.pk).exists()


def test_only_a_visitors_sample_runs_out_of_changes(cast, monkeypatch):
    visitor, table = tried(cast)
    monkeypatch.setattr(limits, "MOST_VISITOR_WRITES", table.version + 1)
    talk(visitor, table, 200)
    talk(visitor, table, 409)
    for _time in range(table.version + 2):
        talk(cast.gm, cast.table, 200)


def test_a_site_holds_only_so_many(cast, monkeypatch):
    monkeypatch.setattr(limits, "MOST_VISITORS", 1)
    tried(cast)
    before = Table.objects.count(), User.objects.count()
    assert "in use" in cast.visitor().post("try-sample", game=cast.game.pk, expect=409).text
    assert (Table.objects.count(), User.objects.count()) == before
    let_time_pass(2 * visitors.STAY)
    tried(cast)


def test_an_address_opens_only_so_many(cast, monkeypatch):
    monkeypatch.setattr(limits, "VISITOR_SAMPLES", limits.Rate("few", 1, limits.YEAR))
    visitor, table = tried(cast)
    visitor.post("try-sample", game=cast.game.pk, expect=429)
    visitor.get(table.get_absolute_url())


@pytest.mark.parametrize("obstacle", ["switched off", "a GM's", "the site's own"])
def test_what_is_not_on_offer_is_neither_shown_nor_opened(cast, settings, obstacle):
    settings.VISITOR_SAMPLES = obstacle != "switched off"
    changes = {"a GM's": {"owner": cast.gm.seat.user}, "the site's own": {"shipped_file": ""}}
    Game.objects.filter(pk=cast.game.pk).update(**changes.get(obstacle, {"name": "Any"}))
    visitor = cast.visitor()
    assert "Sample table" not in visitor.get("home").text
    visitor.post("try-sample", game=cast.game.pk, expect=404)
    assert not visitors.present()
