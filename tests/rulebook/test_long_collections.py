"""Ready NPCs and tables in the workshop, and collections too long for one page."""

import pytest
import yaml
from django.urls import reverse

from moves.comparing import changes_between
from moves.creating import create_game, replace_rules
from moves.engine import rules
from moves.exporting import export_yaml
from play.samples import sample_table

from .pages import Form, published, row_errors
from .small_game import SMALL_GAME

KEYS = [f"eel-{n}" for n in range(70)]
RIVER = SMALL_GAME.but(
    npcs=[{"key": key, "name": f"Éel {key[4:]}", "moves": ["Bite, then rest"]} for key in KEYS]
)


@pytest.fixture
def river(gm):
    return create_game(RIVER, gm.user)


def opened(gm, game, part="npcs", **query):
    form = Form(gm.get(reverse("admin:moves_game_part", args=[game.pk, part]), query))
    form.values.pop("q", None)
    return form


def keys(game):
    return [npc.key for npc in published(game).npcs]


def test_a_page_edits_orders_adds_and_removes_among_the_rest(gm, river):
    form = opened(gm, river, page=2)
    assert (form.values["npcs-TOTAL_FORMS"], form.values["npcs-0-name"]) == ("25", "Éel 25")
    # The page's script numbers its rows from 0.
    for place, row in enumerate([1, 0, *range(2, 25)]):
        form.set(f"npcs-{row}", position=place)
    form.set("npcs-2", DELETE="on")
    form.set("npcs-3", hp="4", moves="Bite\r\nrest")
    form.add("npcs", name="Eel 0", key="eel-0")
    assert form.post().status_code == 302
    *old, new = keys(river)
    assert old == [*KEYS[:25], "eel-26", "eel-25", *KEYS[28:]]
    assert new not in KEYS
    assert rules.find(published(river).npcs, "eel-28").moves == ("Bite", "rest")


def test_a_page_that_is_saved_untouched_publishes_nothing(gm, river):
    for query in ({"page": 3}, {"q": "éel 6"}, {"q": "none"}, {"page": "x"}):
        assert opened(gm, river, **query).post().status_code == 302
    assert river.revisions.count() == 1


def test_a_post_finds_its_rows_after_they_have_moved_and_been_made_anew(gm, river):
    form = opened(gm, river, q="ÉEL 69")
    assert form.values["npcs-TOTAL_FORMS"] == "1"
    moved = (RIVER.npcs[-1].but(name="Pike"), *RIVER.npcs[:-1])
    replace_rules(river, RIVER.but(npcs=moved), gm.user)
    form.set("npcs-0", drive="To feed")
    assert form.post().status_code == 302
    assert published(river).npcs == (moved[0].but(drive="To feed"), *moved[1:])


def test_the_whole_game_has_only_the_first_page_of_a_long_catalogue(gm):
    items = [{"key": key, "label": key, "field": "pack"} for key in KEYS]
    packed = RIVER.but(fields=[{"key": "pack", "label": "Pack", "kind": "things"}], items=items)
    game = create_game(packed, gm.user)
    form = opened(gm, game, "all")
    assert form.values["items-TOTAL_FORMS"] == "25"
    assert form.post(summary="Wet").status_code == 302
    assert (published(game).items, published(game).npcs) == (packed.items, packed.npcs)


def test_a_table_is_checked_where_it_is_typed_and_leaves_the_tables_in_play_alone(gm, river):
    seat = sample_table(river, gm.user)
    form = opened(gm, river, "tables")
    row = form.add("roll_tables", title="Omens", dice="d4+1")
    form.set(row, rows="Rain\r\nFog")
    assert "each total from 2 to 5" in row_errors(form.post())[row]["rows"][0]
    form.set(row, rows="2-4 Rain\r\n5 Fog")
    assert form.post().status_code == 302
    replace_rules(river, published(river).but(summary="Wet"), gm.user)
    assert published(river).tables[0].entries == [(2, 4, "Rain"), (5, 5, "Fog")]
    assert list(river.tables.all()) == [seat.table]


def test_they_are_compared_and_exported_only_by_a_game_that_has_them():
    changed = RIVER.but(
        npcs=(RIVER.npcs[0].but(moves=["rest"]), *RIVER.npcs[1:]),
        tables=[{"key": "omens", "title": "Omens", "rows": "Rain\nFog"}],
    )
    told = [(each.place, each.what, each.after) for each in changes_between(RIVER, changed)]
    assert told == [("Éel 0", "Moves", "rest"), ("The game", "Table to roll on", "Omens")]
    assert rules.Game.model_validate(yaml.safe_load(export_yaml(changed))) == changed
    assert not {"npcs", "tables"} & yaml.safe_load(export_yaml(SMALL_GAME)).keys()


def test_a_refused_removal_gives_its_reason_once_and_names_every_holder(gm):
    marks = [{"kind": "condition", "condition": "wet"}, {"kind": "condition", "action": "clear"}]
    wet = SMALL_GAME.but(
        conditions=[{"key": "wet", "label": "Wet"}],
        moves=[*SMALL_GAME.moves, {"key": "swim", "name": "Swim", "start": marks}],
        samples=[{"name": "Ash"}],
    )
    game = create_game(wet, gm.user)
    sample_table(game, gm.user)

    def refusal(part):
        form = opened(gm, game, part)
        form.set(f"{part}-0", DELETE="on")
        context = form.post().context
        row = context["inline_admin_formsets"][0].formset.forms[0]
        return list(context["adminform"].form.non_field_errors()), row.used_by

    assert refusal("conditions") == (["Wet can't be removed, because Swim uses it."], "")
    assert refusal("stats")[1].startswith("This character has it: Ash")
