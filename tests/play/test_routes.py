from django.urls import URLResolver, reverse

import campaigns.urls
import play.transfer.urls
import play.trying.urls
import play.urls

from .cast import ROLES, stored
from .routes import ROUTES, SIGN_IN, then_undone, with_games

POSTS = [route for route in ROUTES if route.method == "post"]


def names_in(patterns):
    for each in patterns:
        yield from names_in(each.url_patterns) if isinstance(each, URLResolver) else [each.name]


def outcome(reply):
    return SIGN_IN if (reply.location or "").startswith(reverse("login")) else reply.status


def test_every_route_is_in_the_table():
    modules = (campaigns.urls, play.urls, play.transfer.urls, play.trying.urls)
    served = {name for module in modules for name in names_in(module.urlpatterns)}
    assert served | {"choose-address"} == {route.name for route in ROUTES}


@with_games(ROUTES)
def test_each_role_gets_its_due_and_a_refusal_changes_nothing(cast, sent, scene, route):
    people = [getattr(cast, role) for role in ROLES]
    before = stored()
    for role, person, due in zip(ROLES, people, route.statuses, strict=True):
        sent.clear()
        with then_undone(person):
            reply = route.send(person, scene)
            assert (role, outcome(reply)) == (role, due)
            if route.method == "get" or due not in (200, 302):
                assert (stored(), sent) == (before, []), role
            elif reply.root.all(having="data-update"):
                versions = [each["version"] for each in sent if each["type"] != "table.evict"]
                assert versions == [cast.version] == [int(reply.update["data-update"])], role
            if due == 404:
                assert cast.table.name not in reply.html


def test_a_post_needs_the_csrf_token(cast, scene):
    before = stored()
    cast.gm.client.handler.enforce_csrf_checks = True
    assert {str(route) for route in POSTS if route.send(cast.gm, scene).status != 403} == set()
    assert stored() == before


def test_a_get_never_does_what_a_post_does(cast, scene):
    before = stored()
    for route in POSTS:
        cast.gm.get(route.name, *route.arguments(scene), expect=None, once="a", **route.form(scene))
        assert stored() == before, route


def test_naming_a_seat_does_not_give_it(cast):
    for person in (cast.actor, cast.outsider, cast.stranger):
        person.get("invite", seat=cast.gm.seat.pk, expect=404)
        headers = {"Tabletop-Seat": str(cast.gm.seat.pk)}
        assert person.client.get(person.url("invite"), headers=headers).status_code == 404


def test_a_gm_has_no_reach_into_another_table(cast):
    newcomer = cast.visitor().join("Late")
    before = stored()
    theirs = cast.outsider.key
    cast.gm.get(cast.elsewhere.get_absolute_url(), expect=404)
    assert "isn't at this table" in cast.gm.get("sheet", theirs).text
    cast.gm.post("count", theirs, group="tracks", key="hp", by=-1, expect=409)
    cast.gm.post("rename", theirs, name="Mine", expect=409)
    cast.gm.start("sneak-past", actor=theirs, expect=409)
    assert "isn't at this table" in newcomer.post("pick-character", claim=theirs).text
    assert stored() == before
