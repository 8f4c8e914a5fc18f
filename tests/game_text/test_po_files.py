"""A game's text on its way to a translator and back."""

from typing import Annotated, Literal

import pytest
from django.core.management import CommandError, call_command

from moves import builtin, po_files
from moves.engine import Game, Step, queries, rules
from moves.files import FileError
from moves.translating import texts_of
from play import sample_nights
from tests.installing import installed

HEADER = 'msgid ""\nmsgstr "Language: pt_BR\\n"\n\n'
SMALL = Game(
    key="salt",
    name='The "Salt" Road\\',
    how_to="50% of it\nis %(here)s.\n",
    fields=[{"key": "blow", "label": "Blow", "kind": "damage", "start": "1d8+2"}],
    items=[{"key": "axe", "label": "Axe", "field": "gear", "damage": "1d8 piercing"}],
    guides=[{"key": "sizes", "title": "Sizes", "table": "Size | 1\nBig | 2d6"}],
    tables=[{"key": "omens", "title": "Omens", "dice": "1d6", "rows": "1-5 Rain\n6 [[Omens ×2]]"}],
)


def read(text):
    return po_files.read(text.encode(), "game.po")


def test_words_are_found_and_what_the_rules_read_is_not():
    assert texts_of(SMALL) == {
        *(SMALL.name, SMALL.how_to, "GM", "character", "Stats", "Blow", "Axe"),
        *("Sizes", "Size", "Big", "Omens", "Rain", "[[Omens ×2]]"),
    }


def test_a_new_kinds_wording_needs_no_list():
    class Sing(Step):
        kind: Literal["sing"]
        text: rules.parameters.Wording
        track: Annotated[str, rules.parameters.TRACK]

    try:
        step = Sing(kind="sing", text="Which song?", track="breath")
        assert [each.text for each in rules.passages_of(step)] == ["Which song?"]
    finally:
        del rules.steps._OWN_KINDS["sing"]


def test_a_translation_changes_no_tables_shape():
    texts = {"Big": "Muy | grande", "Rain": "Lluvia\n7 y nieve", "Omens": "Augurios"}
    game = queries.Translation(SMALL, texts).rules(SMALL)
    assert game.guides[0].rows == [["Size", "1"], ["Muy / grande", "2d6"]]
    assert game.tables[0].entries == [(1, 5, "Lluvia 7 y nieve"), (6, 6, "[[Omens ×2]]")]
    assert queries.unrolled(game, "[[Omens ×2]]") == "[Augurios ×2]"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_comes_back_as_it_went(encoding, line_end):
    known = {SMALL.name: '"소금" 길\\', SMALL.how_to: "Él 50 %\nestá aquí.\n"}
    text = po_files.write(SMALL, "ko", known)
    assert '#. tables › “Omens” › rows\nmsgid "Rain"' in text
    catalogue = po_files.read(text.replace("\n", line_end).encode(encoding), "salt.po")
    assert (catalogue.language, catalogue.filled) == ("ko", known)
    assert catalogue.texts.keys() == texts_of(SMALL)


def test_fuzzy_and_obsolete_entries_translate_nothing():
    catalogue = read(HEADER + '#, fuzzy\nmsgid "a"\nmsgstr "b"\n\n#~ msgid "c"\n#~ msgstr "d"\n')
    assert catalogue == ("pt-br", {"a": ""}, "")


@pytest.mark.parametrize(
    ("entry", "told"),
    [
        ('msgid "Rain"\nmsgstr "Lluv', "game.po:5: This isn't a line of a PO file"),
        ('msgid "Rain"\nmsgstr "a "b" c"', "game.po:5: This isn't a line"),
        ('msgstr "Lluvia"\nmsgstr "Otra"', "game.po:4: This isn't a line"),
        (
            'msgid "[[Omens]]"\nmsgstr "[[Augurios]]"',
            "game.po:4: The translation must keep [[Omens]]",
        ),
        ('msgid "Hi"\nmsgstr "Hola {name}"', "game.po:4: The translation has {name}"),
        ('msgid "a"\nmsgstr "b"\n\nmsgid "a"\nmsgstr "c"', "game.po:7: This text comes twice"),
        ('msgctxt "x"\nmsgid "a"\nmsgstr "b"', "no contexts and no plurals"),
        ("", "It has no entries"),
        ("#" * po_files.MOST_BYTES, "It is larger than 2 MB"),
    ],
    ids=range(9),
)
def test_a_faulty_file_is_refused_with_its_line(entry, told):
    with pytest.raises(FileError) as refused:
        read(HEADER + entry)
    assert told in str(refused.value)


def test_a_file_that_holds_only_a_path_opens_nothing(tmp_path):
    (other := tmp_path / "other.po").write_text('msgid "a"\nmsgstr "b"\n')
    with pytest.raises(FileError, match="isn't a line"):
        read(str(other))


@pytest.mark.parametrize("language", ["es", "ko"])
@pytest.mark.parametrize("key", builtin.builtin_keys())
def test_a_built_in_games_file_has_its_present_text(key, language):
    """If not, run `tabletop translations KEY LANGUAGE --shipped`."""
    path = builtin.catalogue_path(key, language)
    night = {passage.text for passage in sample_nights.passages_of(key)}
    entries = po_files.read(path.read_bytes(), path.name).texts
    assert entries.keys() == texts_of(builtin.read_builtin(key)) | night


def test_the_command_keeps_what_its_file_has_translated(db, tmp_path, monkeypatch):
    monkeypatch.setattr("tabletop.management.commands.translations.prepare", lambda: None)
    installed(Game(key="salt", name="Salt", summary="Dry", translations={"es": {"Salt": "Sal"}}))
    (path := tmp_path / "salt.po").write_text(
        f'# Model-made.\n{HEADER}msgid "Dry"\nmsgstr "Seco"\n'
    )
    call_command("translations", "salt", "es", output=path)
    assert read(path.read_text(encoding="utf-8")).filled == {"Salt": "Sal", "Dry": "Seco"}
    assert path.read_text(encoding="utf-8").startswith("# Model-made.\n")
    with pytest.raises(CommandError, match="isn't a language's code"):
        call_command("translations", "salt", "../es")
