import re
from datetime import datetime, timedelta
from importlib import import_module

import pytest
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.core.management import CommandError, call_command
from django.test import Client

from campaigns import accounts
from campaigns.links import reset_path
from play.samples import sample_links
from tests.play.cast import Person

NEW = {"new_password1": "nine lanterns", "new_password2": "nine lanterns"}


@pytest.fixture
def sam(db):
    user = User.objects.create_user("sam", password="old")
    accounts.let_run_tables(user)
    return user


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def sign_up(name):
    form = {"username": name, "password1": "nine lanterns", "password2": "nine lanterns"}
    return Client().post("/sign-up/", form).status_code


def test_sign_up_is_off_at_first(db, client):
    assert sign_up("kim") == 404
    assert "/sign-up/" not in client.get("/sign-in/").text


def test_open_sign_up_makes_plain_gms_and_only_so_many(db, client, settings, lower):
    settings.OPEN_SIGN_UP = True
    lower("SIGN_UPS", 1)
    assert "/sign-up/" in client.get("/sign-in/").text
    assert [sign_up("kim"), sign_up("lee")] == [302, 429]
    kim = User.objects.get()
    assert kim.has_perm(accounts.RUN_TABLES)
    assert not kim.is_superuser


def test_a_new_password_signs_other_browsers_out(sam):
    here, there = signed_in(sam), signed_in(sam)
    assert "is changed" in here.post("/password/", {"old_password": "old", **NEW}, follow=True).text
    assert [each.get("/tables/new/").status_code for each in (here, there)] == [200, 302]


def test_the_admins_button_gives_a_link_that_works_once(sam, admin_client, client):
    button = f"/admin/auth/user/{sam.pk}/reset-link/"
    assert button in admin_client.get(f"/admin/auth/user/{sam.pk}/change/").text
    assert signed_in(sam).post(button).status_code == 403
    link = re.search(r'/reset/[^"]+', admin_client.post(button).text)[0]
    assert Client().get(link, follow=True).status_code == 200
    assert "is changed" in client.post(client.get(link).url, NEW, follow=True).text
    assert User.objects.get(pk=sam.pk).check_password("nine lanterns")
    assert Client().get(link).status_code == 404


def test_a_reset_link_can_be_withdrawn_even_once_opened(sam, admin_client, client):
    button, page = (f"/admin/auth/user/{sam.pk}/{end}/" for end in ("reset-link", "change"))
    link = reset_path(sam)
    form = client.get(link).url
    assert "Withdraw" in admin_client.get(page).text
    assert "Withdraw" not in admin_client.post(button, {"withdraw": ""}, follow=True).text
    assert [Client().get(link).status_code, client.post(form, NEW).status_code] == [404, 404]


def test_the_command_withdraws_a_reset_link(sam, client, monkeypatch):
    command = import_module("tabletop.management.commands.reset-password")
    monkeypatch.setattr(command, "prepare", lambda: None)
    link = reset_path(sam)
    call_command("reset-password", "sam", "--withdraw")
    assert client.get(link).status_code == 404
    with pytest.raises(CommandError, match="no link to withdraw"):
        call_command("reset-password", "sam", "--withdraw")


def test_a_new_reset_link_ends_the_earlier_one(sam, client, monkeypatch):
    old, later = reset_path(sam), datetime.now() + timedelta(minutes=1)  # noqa: DTZ005
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert [client.get(link).status_code for link in (reset_path(sam), old)] == [302, 404]


def test_a_reset_link_lasts_a_day(sam, client, monkeypatch):
    link, later = reset_path(sam), datetime.now() + timedelta(hours=25)  # noqa: DTZ005
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert client.get(link).status_code == 404


def test_renewing_the_invitation_ends_the_sample_gms_link(game):
    link, other = sample_links(game).gm, sample_links(game).gm
    gm = Person(game.tables.order_by("pk").first())
    gm.post(link, expect=302)
    gm.post("renew-invitation")
    gm.get(link, expect=404)
    gm.get(other)
    gm.get("table")
