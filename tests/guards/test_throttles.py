from ipaddress import ip_network

import pytest
from django.contrib.auth.models import User
from django.core.cache import cache
from django.test import Client

from campaigns import limits, throttle

ELSEWHERE = "192.0.2.7"


@pytest.mark.parametrize(
    ("peer", "forwarded", "believed"),
    [
        ("192.0.2.1", "192.0.2.2", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, 192.0.2.2", "192.0.2.2"),
        ("10.0.0.1", "192.0.2.2, 10.0.0.2", "192.0.2.2"),
        ("::ffff:10.0.0.1", "192.0.2.2", "192.0.2.2"),
        ("10.0.0.1", "nonsense", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
        ("2001:db8::5", "", "2001:db8::/64"),
    ],
)
def test_only_a_trusted_proxy_names_the_client(settings, peer, forwarded, believed):
    settings.TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    assert throttle.client_address(peer, forwarded) == believed


def test_too_many_requests_get_a_notice_until_the_minute_ends(cast, lower, clock):
    lower("REQUESTS", 2)
    cast.actor.get("snapshot")
    cast.other.get("snapshot")
    reply = cast.actor.post("free-roll", formula="d6", expect=429)
    assert reply.notice == "Too many requests have come from your network. Try again in 1 minute."
    assert (reply.update["data-update"], reply.response["Retry-After"]) == ("0", "60")
    assert Client(REMOTE_ADDR=ELSEWHERE).get("/").status_code == 200
    clock[0] += 60
    cast.actor.get("snapshot")


def test_a_full_table_can_poll_and_reconnect_every_second():
    counter = throttle.Counter(limits.REQUESTS, ELSEWHERE)
    assert all(counter.spend() for _ in range(limits.MOST_SEATS * 2 * limits.REQUESTS.seconds))


def test_a_pause_is_counted_like_any_other_request(cast):
    cast.actor.post("pause", on="on")
    after_a_pause = dict(cache._cache)
    cache.clear()
    cast.other.get("snapshot")
    assert dict(cache._cache) == after_a_pause != {}


def test_a_cache_that_is_down_lets_requests_in(cast, lower, monkeypatch):
    def fail(*args):
        raise ConnectionError

    lower("REQUESTS", 0)
    for method in ("add", "incr", "decr"):
        monkeypatch.setattr(type(cache._connections["default"]), method, fail)
    cast.stranger.get("join", cast.table.join_code)


@pytest.mark.parametrize("wrong", ["/?code=X", "/join/X/", "/seat/x/", "/link/x/", "/reset/MQ/x/"])
def test_only_wrong_codes_and_links_count(cast, lower, client, wrong):
    lower("WRONG_LINKS", 2)
    right = f"/join/{cast.table.join_code}/"
    for _ in range(3):
        assert client.get(f"/?code={cast.table.join_code}", follow=True).status_code == 200
    assert [client.get(wrong).status_code == 429 for _ in range(3)] == [False, False, True]
    assert client.get(right).status_code == 429
    assert client.get(right, REMOTE_ADDR=ELSEWHERE).status_code == 200
    cast.actor.get("snapshot")


@pytest.mark.parametrize("page", ["/sign-in/", "/admin/login/"])
def test_a_guesser_is_stopped_and_the_gm_elsewhere_is_not(db, lower, page):
    def attempt(name, password, **where):
        return Client(**where).post(page, {"username": name, "password": password}).status_code

    lower("WRONG_PASSWORDS_FOR_A_NAME", 2)
    lower("WRONG_PASSWORDS", 6)
    User.objects.create_user("sam", password="right", is_staff=True)
    assert [attempt("sam", "right") for _ in range(3)] == [302] * 3
    assert [attempt(name, "wrong") for name in ("sam", " sam", "\uff53am")] == [200, 200, 429]
    assert attempt("sam", "right") == 429
    assert attempt("sam", "right", REMOTE_ADDR=ELSEWHERE) == 302
    assert [attempt(name, "wrong") for name in "abc"] == [200, 200, 429]


@pytest.mark.parametrize("page", ["/password/", "/admin/password_change/"])
def test_guessing_the_old_password_is_throttled(admin_client, lower, page):
    lower("WRONG_PASSWORDS_FOR_A_NAME", 1)
    replies = [admin_client.post(page, {"old_password": "x", "username": name}) for name in "ab"]
    assert [reply.status_code for reply in replies] == [200, 429]
