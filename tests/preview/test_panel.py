"""The panel's endpoints, used as its scripts use them."""

import random
from pathlib import Path

import pytest
import yaml
from django.apps import apps
from django.contrib.auth.models import User
from django.urls import reverse

from moves.builtin import builtin_keys, read_builtin
from moves.engine import Game, Move, Plan, kinds, rules
from moves.signals import revision_published
from play import chance
from play.preview.drafts import Draft
from play.preview.loaded_dice import faces_for
from play.preview.screens import chances
from play.preview.trials import Trial
from play.samples import sample_table
from tests.engine.table import game_of
from tests.importing.test_native import WHOLE_EXAMPLE, read
from tests.play.markup import parse
from tests.rulebook.pages import Form

HOMEBREW = sorted((Path(__file__).parents[1] / "engine" / "games").glob("*.yaml"))
TAP = "/preview/phone/tap/"


@pytest.fixture(autouse=True)
def _seeded_dice(monkeypatch):
    dice = random.Random(1)
    monkeypatch.setattr(chance, "roll_die", lambda sides: dice.randint(1, sides))


def url_of(move, rating=1):
    return f"{reverse('preview:move', args=[move.pk])}?rating={rating}"


def editor_of(client, move):
    form = Form(client.get(reverse("admin:moves_move_change", args=[move.pk])))
    form.url = url_of(move)
    return form


def regions(response):
    assert response.status_code == 200
    found = parse(response.content.decode()).all(having="data-region")
    return {node.attrs["data-region"]: node for node in found}


def sealed(response):
    return regions(response)["words"].attrs["data-trial"]


def usual_move(game):
    rules = game.current.read()
    usual = (m for m in rules.moves if m.roll and m.roll.stat and len(m.start) < 3 and m.lists)
    return game.moves.get(key=next(usual).key)


def ways_to_fill(form):
    """Each button of a form, with ever more of its boxes ticked."""
    usable = [node for node in form.all(having="name") if "disabled" not in node.attrs]
    values = {"words": "Some words", "other_number": "1"}
    for node in usable:
        if node.tag == "select" and "required" in node.attrs:
            options = [each for each in node.all("option") if "disabled" not in each.attrs]
            values[node.attrs["name"]] = options[-1].attrs["value"]
        elif node.attrs.get("type") == "hidden" or "checked" in node.attrs:
            values[node.attrs["name"]] = node.attrs.get("value", "on")
    for button in (node for node in usable if node.tag == "button"):
        yield values | {button.attrs["name"]: button.attrs["value"]}
    boxes = [node.attrs["value"] for node in usable if node.attrs["name"] == "picks"]
    for count in range(len(boxes) + 1):
        yield values | {"picks": boxes[:count]}


def is_greyed_out(form):
    """Help that can be given again stays on the screen when it would do no more."""
    return all("disabled" in button.attrs for button in form.all("button"))


def play_out(client, trial, forced=""):
    """Press whatever the phone shows, until it says that the play is over."""
    reply = client.post(TAP, {"trial": trial, "forced": forced}).json()
    for _tap in range(30):
        screen = parse(reply["html"])
        if "Played to its end" in screen.text:
            return Trial.unsealed(reply["trial"])
        form = min(screen.all("form"), key=is_greyed_out)
        for values in ways_to_fill(form):
            state = {"trial": reply["trial"], "forced": forced, "address": form.attrs["hx-post"]}
            response = client.post(TAP, values | state)
            if response.status_code == 200:
                break
        assert response.status_code == 200, (screen.text, response.json())
        reply = response.json()
    raise AssertionError("The play never ended.")


def every_row():
    return {model: list(model.objects.order_by("pk").values()) for model in apps.get_models()}


@pytest.mark.parametrize("source", [*builtin_keys(), *HOMEBREW], ids=lambda s: Path(s).stem)
def test_every_move_is_previewed_and_played_to_its_end(admin_client, install, source):
    game = install(
        read_builtin(source)
        if isinstance(source, str)
        else Game.model_validate(yaml.safe_load(source.read_bytes()))
    )
    rules, uses = game.current.read(), set()
    for move in game.moves.all():
        if move.playbook and move.use in uses:
            # Reading a large game's rows again for each of its moves would take minutes.
            trial = Trial.of(game.pk, Draft(rules, move.key), 1).sealed()
        else:
            response = admin_client.get(url_of(move))
            assert move.name in regions(response)["words"].text
            trial = sealed(response)
        uses.add(move.use)
        play = play_out(admin_client, trial).plays[0]
        made = {key for act in play.acts for key in (act.move, *act.hooks)}
        gained = {change.key for change in play.changes if change.kind == "move"}
        assert move.key in (gained if move.use == "trait" else made), move.key


def test_a_hook_is_tried_on_a_move_that_it_joins_by_someone_who_has_it(admin_client, install):
    outcomes = [{"key": key} for key in ("success", "mixed", "miss")]
    rolled = {"start": [{"kind": "roll", "stat": "wits"}], "outcomes": outcomes}
    hook = {"key": "flair", "name": "Flair", "use": "hook", "hooks_onto": ["dodge"]}
    hook |= {"playbook": "dancer", "needs_track": "poise", "needs_at_least": 2}
    hook["start"] = [
        {"kind": "spend", "modifier": "hold", "amount": 2},
        {"kind": "bonus", "amount": 2, "text": "Flair"},
    ]
    rules = Game(
        key="stage",
        name="Stage",
        stats=[{"key": "wits", "label": "Wits"}],
        tracks=[{"key": "poise", "label": "Poise"}],
        modifiers=[{"key": "hold", "label": "Hold", "effect": "token"}],
        playbooks=[{"key": "dancer", "label": "Dancer"}],
        moves=[*({"key": key, "name": key.title(), **rolled} for key in ("lie", "dodge")), hook],
    )
    response = admin_client.get(url_of(install(rules).moves.get(key="flair")))
    assert "Tried on Dodge." in regions(response)["dice"].text
    act = play_out(admin_client, sealed(response)).plays[0].acts[0]
    assert (act.move, act.hooks, act.roll.plan.rating) == ("dodge", ("flair",), 3)


@pytest.mark.parametrize("key", ["make-good", "look-back"])
def test_a_progress_track_that_is_rolled_is_as_full_as_the_rating(admin_client, install, key):
    move = install(game_of("oaths")).moves.get(key=key)
    trial = play_out(admin_client, sealed(admin_client.get(url_of(move, 3))))
    assert trial.plays[0].acts[0].roll.plan.rating == 3


def test_the_critical_that_a_hook_adds_can_be_forced(admin_client, install):
    response = admin_client.get(url_of(install(read(WHOLE_EXAMPLE)).moves.get(key="sure-knots")))
    assert "Critical" in regions(response)["dice"].text
    act = play_out(admin_client, sealed(response), "critical").plays[0].acts[0]
    assert (act.hooks, act.roll.quality) == (("sure-knots",), "critical")


def test_the_form_is_previewed_as_typed_and_nothing_is_stored(admin_client, admin_user, dungeon):
    sample_table(dungeon, admin_user)
    form = editor_of(admin_client, usual_move(dungeon))
    form.add("steps", kind="note", hook="start", text="<b>Unsaved</b>", when="always", position=0)
    before, heard = every_row(), []

    def listen(**signal):
        heard.append(signal)

    revision_published.connect(listen)
    response = form.post(name="Renamed")
    assert "The card says “<b>Unsaved</b>”" in regions(response)["words"].text
    trial = play_out(admin_client, sealed(response), "miss")
    revision_published.disconnect(listen)
    assert trial.game.moves_by_key[trial.move].name == "Renamed"
    assert "<b>Unsaved</b>" in [line.text for line in trial.plays[0].lines]
    assert every_row() == before
    assert not heard


def test_a_new_move_is_previewed(admin_client, dungeon):
    form = Form(admin_client.get(f"{reverse('admin:moves_move_add')}?game={dungeon.pk}"))
    form.url = reverse("preview:new-move")
    assert "Name: This field is required." in regions(form.post())["faults"].text
    form.add("steps", kind="note", hook="start", text="Hello", when="always")
    assert "Hello" in regions(form.post(name="Wave", key="wave"))["words"].text
    assert not dungeon.moves.filter(key="wave").exists()


def test_faults_take_the_place_of_the_preview(admin_client, dungeon):
    form = editor_of(admin_client, usual_move(dungeon))
    form.set("outcomes-1", low=8, high=9)
    shown = regions(form.post())
    assert list(shown) == ["faults"]
    form.url = form.response.wsgi_request.path
    refusals = form.post().context["adminform"].form.non_field_errors()
    assert [item.text for item in shown["faults"].all("li")] == list(refusals)


def test_half_typed_forms_get_faults_or_a_preview(admin_client, dungeon):
    form, dice = editor_of(admin_client, usual_move(dungeon)), random.Random(2)
    names = sorted(set(form.values) - {"game", None})
    counts = [name for name in names if name.endswith(("TOTAL_FORMS", "INITIAL_FORMS", "-0-id"))]
    seen = set()
    for name in [*counts, *dice.sample(names, 25)]:
        junk = dice.choice(["", "-", "2d", "-1", "7", "\0", "a b/c"])
        seen |= set(regions(form.post(**{name: junk})))
    assert {"faults", "words"} <= seen
    assert "faults" in regions(admin_client.post(form.url))


@pytest.mark.parametrize(("rating", "exact"), [(0, "1/6"), (2, "5/12")])
def test_the_odds_follow_the_rating(admin_client, dungeon, rating, exact):
    odds = regions(admin_client.get(url_of(usual_move(dungeon), rating)))["odds"]
    assert f"Success 10+ {exact}" in odds.text


def test_a_variant_form_with_ranges_of_its_own_has_odds_of_its_own():
    game = Game(key="g", name="G", variant_field="gifts", variant_label="Gifted", bonus_most=0)
    outcomes = (
        rules.Outcome(key="critical", when="variant"),
        *(rules.Outcome(key=key) for key in ("success", "mixed", "miss")),
    )
    move = Move(key="m", name="M", start=(kinds.Roll(kind="roll"),), outcomes=outcomes)
    tables = {t["name"]: [exact for _share, exact in t["rows"]] for t in chances(game, move, 2)}
    assert tables == {"Plain": ["1/6", "5/12", "5/12"], "Gifted": ["1/36", "5/36", "5/12", "5/12"]}


@pytest.mark.parametrize("forced", ["success", "mixed", "miss"])
def test_each_outcome_can_be_forced(admin_client, dungeon, forced):
    trial = play_out(admin_client, sealed(admin_client.get(url_of(usual_move(dungeon)))), forced)
    assert trial.plays[0].acts[0].roll.quality == forced


def test_even_the_rarest_outcome_can_be_forced():
    bands = (rules.Band(key="success", low=120), rules.Band(key="miss", high=119))
    plan = Plan(dice="6d20", most_dice=10, bands=bands, factors=())
    assert faces_for(plan, "success") == [20] * 6


def test_an_outcome_out_of_reach_is_explained(admin_client, dungeon):
    trial = sealed(admin_client.get(url_of(usual_move(dungeon), 6)))
    with pytest.raises(AssertionError, match="The dice can't give “Miss”"):
        play_out(admin_client, trial, "miss")


def test_an_altered_test_or_a_stray_address_is_refused(admin_client, dungeon):
    trial = sealed(admin_client.get(url_of(usual_move(dungeon))))
    assert admin_client.post(TAP, {"trial": trial + "x"}).status_code == 400
    for address in ("nowhere", "/admin/", reverse("answer", args=["preview", 9, "0-1"])):
        assert admin_client.post(TAP, {"trial": trial, "address": address}).status_code == 409


def test_only_those_who_may_see_a_game_can_preview_it(client, install, make_gm):
    owner = make_gm("owner")
    game = install(read_builtin("dungeon"), owner)
    url = url_of(usual_move(game))
    client.force_login(owner)
    trial = sealed(client.get(url))

    def statuses():
        new = client.post(reverse("preview:new-move"), {"game": game.pk})
        replies = (client.get(url), client.post(url), new, client.post(TAP, {"trial": trial}))
        return [reply.status_code for reply in replies]

    assert statuses() == [200] * 4
    client.force_login(make_gm("other"))
    assert statuses() == [404] * 4
    game.owner = None
    game.save()
    assert statuses() == [200, 403, 403, 200]
    client.force_login(User.objects.create_user("not-staff"))
    assert statuses() == [403] * 4
    client.logout()
    assert statuses() == [403] * 4
