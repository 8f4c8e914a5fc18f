"""An account made under Users can run tables, or its form says that it can't."""

import pytest
from django.contrib.auth.models import Group, User
from django.test import Client

from campaigns import accounts
from tests.rulebook.pages import Form

PASSWORD = {"password1": "nine lanterns", "password2": "nine lanterns"}


def can_run_tables(name):
    client = Client()
    client.force_login(account := User.objects.get(username=name))
    opens_the_workshop = client.get("/admin/moves/game/").status_code == 200
    assert opens_the_workshop == account.has_perm(accounts.RUN_TABLES)
    return opens_the_workshop


@pytest.mark.parametrize(("answer", "can"), [({"runs_tables": "yes"}, True), ({}, False)])
def test_a_new_account_runs_tables_if_the_form_says_so(admin_client, answer, can):
    page = admin_client.get("/admin/auth/user/add/")
    assert page.context["adminform"].form["runs_tables"].value() == "yes"
    admin_client.post("/admin/auth/user/add/", {"username": "sam"} | PASSWORD | answer)
    assert can_run_tables("sam") == can


def test_the_answer_can_be_changed_and_an_older_post_leaves_it(admin_client):
    sam = User.objects.create_user("sam")
    address = f"/admin/auth/user/{sam.pk}/change/"
    assert admin_client.get(address).context["adminform"].form["runs_tables"].value() == "no"
    post = {"username": "sam", "is_active": "on"}
    admin_client.post(address, post | {"runs_tables": "yes"})
    assert can_run_tables("sam")
    post |= {"is_staff": "on", "groups": [Group.objects.get().pk]}
    assert admin_client.post(address, post).status_code == 302
    assert can_run_tables("sam")
    admin_client.post(address, post | {"runs_tables": "no"})
    assert not can_run_tables("sam")


def test_a_password_is_set_with_no_talk_of_other_ways_to_sign_in(admin_client):
    sam = User.objects.create_user("sam")
    for page in ("add", f"{sam.pk}/change", f"{sam.pk}/password"):
        response = admin_client.get(f"/admin/auth/user/{page}/")
        assert not [word for word in ("LDAP", "password-based", "salt") if word in response.text]
    Form(response).post(**PASSWORD)
    assert User.objects.get(username="sam").check_password("nine lanterns")
