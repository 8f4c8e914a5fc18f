import json

import pytest
from django.core.management import CommandError, call_command

from moves.files import FileError
from moves.importing.sources import read_sources
from moves.management.games import published_game
from moves.models import Game
from moves.publishing import revise_rules
from tests.importing.bringing import LEAP, bundled, desk  # noqa: F401

from .lanterns import CELLARS, LANTERNS, assembled, data_of, transcript_of


def written(folder, data):
    path = folder / "lanterns.json"
    path.write_text(json.dumps(data), encoding="utf-8")
    return path


def reworded(data, move, outcome, words):
    quest = data["moves"]["quest"]["contents"]
    quest[move]["outcomes"][outcome]["text"] = words
    return data


def test_the_sheet_is_the_files_with_what_the_format_takes_for_granted():
    game = assembled(data_of()).game
    tracks = {track.key: track for track in game.tracks if not track.comes_with}
    assert (game.key, game.dice, game.start_numbers) == ("lanterns", "1d6 vs 2d10", (3, 2, 2, 1, 1))
    assert [stat.label for stat in game.stats] == ["Nerve", "Grace", "Brawn", "Guile", "Lore"]
    assert list(tracks) == ["momentum", "vigour", "hope", "oil", "experience"]
    assert tracks["momentum"].lowered_by == ("burned", "unlit", "scarred")
    assert (tracks["vigour"].stopped_by, tracks["hope"].stopped_by) == (("burned",), ())
    assert sorted(game.samples[0].stats.values()) == [1, 1, 2, 2, 3]


@pytest.mark.django_db
def test_the_command_tells_the_credit_and_an_export_reads_back(tmp_path, capsys):
    call_command("import", LANTERNS)
    out = capsys.readouterr().out
    assert "Credit: Lanterns, by The Tabletop project" in out
    assert "Licence: CC BY-NC-SA 4.0" in out
    assert "left to the table: Take +1 momentum for each moth that you catch." in out
    assert out.endswith("Imported Lanterns, with 21 moves. Its key is lanterns\n")
    call_command("export", "lanterns", "--output", tmp_path / "again.yaml")
    call_command("import", tmp_path / "again.yaml")
    assert published_game("lanterns-2").but(key="lanterns") == published_game("lanterns")


@pytest.mark.django_db
def test_the_reading_as_json_has_the_files_moves_alone(capsys):
    call_command("import", LANTERNS, "--dry-run", "--json")
    moves = {move["name"]: move for move in json.loads(capsys.readouterr().out)["moves"]}
    assert len(moves) == 21
    assert (moves["Light a Vow"]["stat"], moves["Brave the Dark"]["stat"]) == ("nerve", None)
    assert list(moves["Light a Vow"]["outcomes"].values()) == ["success", "mixed", "miss"]


@pytest.mark.django_db
def test_an_expansion_gives_the_same_game_with_its_ruleset_as_into_it():
    call_command("import", LANTERNS)
    call_command("import", CELLARS, "--into", "lanterns")
    call_command("import", CELLARS, LANTERNS, "--name", "Both")
    joined, both = published_game("lanterns"), published_game("both")
    assert joined.moves_by_key["go-downstairs"].outcomes[2].steps[0].move == "count-the-cost"
    assert joined.moves_by_key["find-the-cask"].outcomes[0].steps[0].who == "everyone"
    assert joined.moves_by_key == both.moves_by_key
    assert (joined.credit, joined.tracks) == (both.credit, both.tracks)


def test_an_expansion_alone_says_what_it_expands():
    made = assembled(data_of(CELLARS))
    assert made.warnings == (
        "This expands the ruleset “lanterns”. Bring the two together, or add this to that game.",
    )
    assert made.game.moves_by_key["go-downstairs"].roll.stat == "guile"


@pytest.mark.django_db
def test_an_update_takes_the_files_changes_and_keeps_the_gms(tmp_path, capsys):
    call_command("import", LANTERNS)
    before = published_game("lanterns")
    call_command("import", LANTERNS, "--into", "lanterns")
    assert published_game("lanterns") == before

    def rename(game):
        rules = game.current.read()
        moves = [m.but(name="Mine") if m.key == "keep-your-word" else m for m in rules.moves]
        return rules.but(moves=moves)

    revise_rules(Game.objects.get(key="lanterns"), rename, None)
    newer = reworded(data_of(), "light_a_vow", "miss", "Suffer -2 hope.")
    newer = reworded(newer, "keep_your_word", "miss", "It is over.")
    capsys.readouterr()
    call_command("import", written(tmp_path, newer), "--into", "lanterns")
    assert "Moves: 1 updated, 19 unchanged, 1 kept as edited." in capsys.readouterr().out
    moves = published_game("lanterns").moves_by_key
    assert moves["light-a-vow"].outcomes[2].steps[0].amount == -2
    assert moves["keep-your-word"].name == "Mine"
    assert moves.keys() == before.moves_by_key.keys()


@pytest.mark.django_db
@pytest.mark.parametrize("version", ["0.1.0", "9", 10, ["0.0.10"]])
def test_an_unknown_version_is_named(tmp_path, version):
    written(tmp_path, {"datasworn_version": version, "moves": 3})
    with pytest.raises(CommandError) as refusal:
        call_command("import", tmp_path)
    message = f"This is Datasworn version {version}, and Tabletop reads version 0.0.10."
    assert str(refusal.value).endswith(message)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: data.pop("datasworn_version"), "It gives no “datasworn_version”."),
        (lambda data: data.update(type="zine"), "type: Input should be 'ruleset' or 'expansion'"),
        (
            lambda data: data["moves"]["fate"]["contents"]["haggle"].pop("name"),
            "moves.fate.contents.haggle.name: It is missing.",
        ),
        (
            lambda data: data["moves"]["fate"]["contents"]["haggle"].update(outcomes=None),
            "moves.fate.contents.haggle: A move that is rolled needs “outcomes”.",
        ),
        (
            lambda data: data["rules"]["condition_meters"]["oil"].update(max="lots"),
            "rules.condition_meters.oil.max: Input should be a valid integer",
        ),
    ],
)
def test_a_fault_is_told_with_its_place(change, message):
    change(data := data_of())
    with pytest.raises(FileError) as refusal:
        transcript_of(data)
    assert message in str(refusal.value)


def test_files_that_are_not_one_game_are_refused():
    with pytest.raises(FileError, match=r"other\.json: It and lanterns\.json aren't one game"):
        transcript_of(data_of(), data_of() | {"_id": "other"})
    with pytest.raises(FileError, match="import them by themselves"):
        read_sources([("lanterns.json", LANTERNS.read_bytes()), ("leap.md", LEAP.encode())])


def test_the_review_shows_the_credit_and_takes_corrections(desk):  # noqa: F811
    data = data_of() | {"title": "Lanterns <script>"}
    desk.bring(**bundled({"lanterns.json": json.dumps(data).encode()}))
    page = desk.page()
    assert "Lanterns &lt;script&gt;, by The Tabletop project" in page.text
    assert 'href="https://creativecommons.org/licenses/by/4.0"' in page.text
    places = {move.name: place for place, move in enumerate(page.context["review"].moves)}
    vow, cost = places["Light a Vow"], places["Count the Cost"]
    text = page.context["review"].moves[vow].text.replace("+2 momentum", "+1 hope")
    desk.post({f"name-{vow}": "Make a Promise", f"stat-{vow}": "Lore", f"text-{vow}": text})
    desk.post({f"out-{cost}": "on"})

    moves = desk.save().current.read().moves_by_key
    promise = moves["make-a-promise"]
    assert (promise.roll.stat, promise.outcomes[0].steps[0].track) == ("lore", "hope")
    assert "count-the-cost" not in moves
    assert moves["brave-the-dark"].outcomes[2].steps == ()
