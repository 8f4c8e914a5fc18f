import pytest
from django.contrib.auth.models import Permission
from django.urls import reverse

from moves.admin.move import MoveAdmin
from moves.builtin import builtin_keys, load_builtin_games, read_builtin
from moves.compiling import compile_game
from moves.engine import find
from moves.models import Game, Move, Revision
from tests.installing import built_in

from .pages import Form, published, row_errors, url


def assert_untouched(game):
    saved = Game.objects.get(pk=game.pk)
    assert saved.revisions.count() == 1
    assert compile_game(saved) == saved.current.read()


@pytest.fixture
def sneak(admin_client, dungeon):
    return Form(admin_client.get(url(dungeon.moves.get(key="sneak-past"))))


@pytest.fixture
def game_form(admin_client, dungeon):
    return Form(admin_client.get(url(dungeon)))


@pytest.fixture
def new_move(admin_client, dungeon):
    form = Form(admin_client.get(reverse("admin:moves_move_add"), {"game": dungeon.pk}))
    form.values |= {"name": "Прыжок <b>", "key": "прыжок", "trigger": "When you leap"}
    for key in ("success", "mixed", "miss"):
        form.add("outcomes", key=key, when="always", top_faces=0, text=f"A {key}.")
    form.add("options", list_key="cost", key="hurt", label="It hurts", when="always")
    form.add("steps", hook="start", kind="roll", stat="dex")
    form.add("steps", hook="mixed", kind="choose", options="cost")
    form.add("steps", hook="cost/hurt", kind="track", track="hp", amount=-2)
    return form


def settings_in(value, name=""):
    """Each field that a move sets at any depth, and whether it holds several."""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from settings_in(item, "" if name == "lists" else f"{value.get('kind', '')}{key}")
    elif isinstance(value, list):
        yield name, len(value) > 1
        for item in value:
            yield from settings_in(item, name)
    else:
        yield name, False


def moves_worth_saving(rules):
    """A playbook's move is left out if it sets nothing that an earlier move didn't."""
    seen = set()
    for move in rules.moves:
        own = {move.use, *settings_in(move.model_dump(mode="json", exclude_defaults=True))}
        if not (move.playbook and own <= seen):
            yield move.key
        seen |= own


@pytest.mark.parametrize("key", builtin_keys())
def test_saving_any_page_untouched_changes_nothing(admin_client, key, monkeypatch):
    game = built_in(key)
    with monkeypatch.context() as patch:
        # Saving the game's own page, last, publishes whatever the moves' pages wrote.
        patch.setattr(MoveAdmin, "publish", lambda *_arguments: None)
        for move in game.moves.filter(key__in=list(moves_worth_saving(read_builtin(key)))):
            assert Form(admin_client.get(url(move))).post().status_code == 302, move
    assert Form(admin_client.get(url(game))).post().status_code == 302
    assert_untouched(game)


def test_a_whole_move_is_made_in_one_save(new_move, dungeon, admin_user):
    assert new_move.post().status_code == 302
    move = published(dungeon).moves[-1]
    assert (move.key, move.roll.stat) == ("прыжок", "dex")
    assert move.outcomes[1].steps[0].options == "cost"
    assert move.lists["cost"][0].steps[0].amount == -2
    assert Revision.objects.first().author == admin_user


def test_a_refused_move_comes_back_whole_and_can_be_put_right(new_move, dungeon):
    pick = new_move.row("steps", kind="choose")
    new_move.set(pick, least="3", most="3")
    response = new_move.post()
    assert row_errors(response) == {
        pick: {"options": ["Nobody can pick 3 from a list that offers 1."]}
    }
    assert "<b>" not in response.text
    assert_untouched(dungeon)

    again = Form(response)
    typed = {name: str(value) for name, value in new_move.values.items() if "csrf" not in name}
    assert typed.items() <= again.values.items()
    again.set(pick, least=1, most=1)
    assert again.post().status_code == 302
    assert published(dungeon).moves[-1].name == "Прыжок <b>"


def test_keys_and_the_list_are_filled_in(admin_client, dungeon):
    form = Form(admin_client.get(reverse("admin:moves_move_add"), {"game": dungeon.pk}))
    for label in ("Run", "Run!", "???"):
        form.add("options", label=label, when="always")
    form.add("options", label="Flee", key="run-2", when="always")
    form.add("steps", hook="start", kind="choose")
    form.post(name="Sneak-Past!")
    move = published(dungeon).moves[-1]
    assert (move.key, move.start[0].options) == ("sneak-past-2", "options")
    assert [each.key for each in move.lists["options"]] == ["run", "run-3", "option", "run-2"]


@pytest.mark.parametrize("cells", [{"name": "Dungeon"}, {"name": "Other", "key": "dungeon"}])
def test_a_new_game_leaves_a_built_in_games_key_free(gm, cells):
    form = Form(gm.get(reverse("admin:moves_game_add")))
    form.add("stats", label="Sheer Luck", least=0, most=3)
    form.post(**cells)
    rules = published(Game.objects.get())
    assert (rules.key, rules.stats[0].key) == ("dungeon-2", "sheer-luck")


def test_a_hook_is_made_by_ticking_moves(admin_client, dungeon):
    form = Form(admin_client.get(reverse("admin:moves_move_add"), {"game": dungeon.pk}))
    refused = form.post(name="Sly", use="hook", hook_stat="int", hooks_onto=["sneak-past", "gone"])
    assert refused.context["adminform"].form.errors["hooks_onto"] == [
        "The game has no move “gone”."
    ]
    again = Form(refused)
    assert again.values["hooks_onto"] == ["sneak-past", "gone"]
    again.post(hooks_onto=["sneak-past"])
    assert published(dungeon).moves[-1].hooks_onto == ("sneak-past",)


def test_caps_that_put_an_outcome_out_of_reach_are_refused(game_form, dungeon):
    page = game_form.post(bonus_most=-3).text
    assert "Sneak Past (Success): The dice can never reach this outcome." in page
    assert_untouched(dungeon)


def test_a_moves_key_is_its_own(new_move, dungeon):
    assert "already has a move with this short name" in new_move.post(key="sneak-past").text
    assert_untouched(dungeon)


def test_an_edit_is_published_at_once_and_keys_stay(sneak, dungeon):
    sneak.set(sneak.row("steps", kind="roll"), stat="wis")
    sneak.set("options-0", key="renamed")
    sneak.add("steps", hook="miss", kind="write", text="Who?", starters="A guard\r\n\r\nA dog, too")
    assert sneak.post(key="renamed").status_code == 302
    move = published(dungeon).moves_by_key["sneak-past"]
    assert (move.roll.stat, move.lists["catch"][0].key) == ("wis", "suspicious")
    assert move.outcomes[2].steps[0].starters == ("A guard", "A dog, too")


@pytest.mark.parametrize(
    ("rows", "which", "cells", "field", "message"),
    [
        (
            "outcomes",
            {"text": "Nobody saw a thing."},
            {"low": 11},
            "low",
            "A total of 10 has no outcome.",
        ),
        ("options", {"label": "It is a close call"}, {"stat": "x"}, "stat", "no stat “x”"),
        ("steps", {"kind": "roll"}, {"stat": "luck"}, "stat", "no stat “luck”"),
        ("steps", {"kind": "modifier"}, {"modifier": ""}, "modifier", "Fill this in."),
        ("steps", {"kind": "modifier"}, {"amount": 21}, "amount", "20 or less"),
        ("steps", {"kind": "condition"}, {"amount": 0}, "amount", "1 or more"),
        ("steps", {"kind": "condition"}, {"who": "gm"}, "who", "“gm” can't be used here."),
        ("steps", {"kind": "condition"}, {"hook": "nowhere"}, "hook", "belongs under “nowhere”"),
    ],
)
def test_a_fault_is_shown_beside_its_field(sneak, dungeon, rows, which, cells, field, message):
    row = sneak.row(rows, **which)
    sneak.set(row, **cells)
    response = sneak.post()
    assert message in row_errors(response)[row][field][0]
    assert response.context["adminform"].form.non_field_errors()[0].startswith("Sneak Past")
    assert_untouched(dungeon)


def test_bad_dice_are_explained(sneak):
    errors = sneak.post(dice="3d100").context["adminform"].form.errors
    assert "Write dice like 2d6" in errors["dice"][0]


def test_a_games_settings_and_parts_are_edited_together(game_form, dungeon):
    game_form.add("stats", key="luck", label="Luck", least=-1, most=3)
    game_form.add("presets", field="magic", name="Fate", stat="luck")
    game_form.set(
        game_form.row("modifiers", label="Suspicion"), moves=["sneak-past", "defy-danger"]
    )
    assert game_form.post(start_numbers="2, 1,0, −1", gm_word="Keeper").status_code == 302
    rules = published(dungeon)
    assert (rules.gm_word, rules.start_numbers) == ("Keeper", (2, 1, 0, -1))
    assert find(rules.fields, "magic").presets[-1].stat == rules.stats[-1].key == "luck"
    assert rules.modifiers[1].moves == ("sneak-past", "defy-danger")


def test_starting_numbers_must_be_numbers(game_form):
    response = game_form.post(start_numbers="2, one")
    assert "whole number" in response.context["adminform"].form.errors["start_numbers"][0]
    assert Form(response).values["start_numbers"] == "2, one"


def test_a_stat_in_use_stays(game_form, dungeon):
    game_form.set(game_form.row("stats", label="CHA"), DELETE="on")
    response = game_form.post()
    [(row, errors)] = row_errors(response).items()
    assert row == game_form.row("stats", label="CHA")
    [message] = errors["__all__"]
    assert message.startswith("CHA can't be removed, because Insecure hinders it")
    assert "Pull Strings rolls it" in message
    assert_untouched(dungeon)


def test_a_move_is_deleted_unless_it_is_needed(admin_client, dungeon):
    def delete(key):
        address = url(dungeon.moves.get(key=key), "delete")
        return admin_client.post(address, {"post": "yes"}, follow=True)

    assert "removed, because Cast a Spell opens it" in delete("perform-a-ritual").text
    assert_untouched(dungeon)
    delete("pull-strings")
    assert "pull-strings" not in published(dungeon).moves_by_key


def test_only_a_game_of_ones_own_can_be_deleted(admin_client):
    load_builtin_games()
    Form(admin_client.get(reverse("admin:moves_game_add"))).post(key="mine", name="Mine")
    mine = Game.objects.get(key="mine")
    assert published(mine).name == "Mine"
    for game in Game.objects.all():
        admin_client.post(url(game, "delete"), {"post": "yes"})
    assert sorted(Game.objects.values_list("key", flat=True)) == sorted(builtin_keys())


@pytest.mark.parametrize("game", ["", "x", "999", "9" * 30])
def test_a_new_move_asks_for_its_game(admin_client, dungeon, game):
    response = admin_client.get(reverse("admin:moves_move_add"), {"game": game})
    assert f'href="?game={dungeon.pk}"' in response.text


def test_revisions_are_read_only(admin_client, dungeon):
    assert "first revision" in admin_client.get(url(dungeon.current)).text
    addresses = (
        url(dungeon.current),
        url(dungeon.current, "delete"),
        reverse("admin:moves_revision_add"),
    )
    assert {admin_client.post(address, {"post": "yes"}).status_code for address in addresses} == {
        403
    }


@pytest.mark.parametrize("model", [Game, Move, Revision])
def test_lists_name_the_game(admin_client, dungeon, model):
    response = admin_client.get(reverse(f"admin:moves_{model._meta.model_name}_changelist"))
    assert "Dungeon" in response.text


@pytest.mark.parametrize(("permission", "status"), [("view_move", 403), ("change_move", 302)])
def test_rows_go_by_the_permissions_of_their_page(
    client, django_user_model, dungeon, permission, status
):
    user = django_user_model.objects.create_user("editor", is_staff=True)
    user.user_permissions.add(Permission.objects.get(codename=permission))
    Game.objects.update(owner=user)
    client.force_login(user)
    form = Form(client.get(url(dungeon.moves.get(key="sneak-past"))))
    form.set(form.row("steps", kind="roll"), stat="wis")
    assert form.post().status_code == status
    assert dungeon.revisions.count() == (2 if status == 302 else 1)
