"""The shipped translations are whole, sound and up to date. `make messages` shows what is due."""

import ast
import re
from functools import cache

import polib
import pytest

from tabletop.languages import extracting
from tabletop.languages.compiling import faults, translations_in

LANGUAGES = ["es", "ko"]
PLACEHOLDER = re.compile(r"%\(\w+\)|\{\w+\}")


@cache
def catalogues(language):
    return {path.stem: polib.pofile(path) for path in (extracting.LOCALE / language).glob("*.po")}


def keys_in(by_catalogue):
    return {(e.msgctxt, e.msgid, e.msgid_plural) for each in by_catalogue.values() for e in each}


def test_they_have_the_sources_messages_and_no_others():
    in_source = keys_in(extracting.source_messages())
    assert (None, "Join code", "") in in_source
    for language in LANGUAGES:
        assert keys_in(catalogues(language)) == in_source


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_is_translated_in_each_of_its_forms(language):
    assert catalogues(language).keys() == extracting.CATALOGUES.keys()
    for po in catalogues(language).values():
        forms = int(re.findall(r"nplurals=(\d)", po.metadata["Plural-Forms"])[0])
        assert [each.msgid for each in po if not each.translated()] == []
        assert [e.msgid for e in po if e.msgid_plural and len(e.msgstr_plural) != forms] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_translation_keeps_its_placeholders(language):
    """A singular may spell its number out."""
    found = []
    for entry in (each for po in catalogues(language).values() for each in po.translated_entries()):
        due = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        lost = due - set(PLACEHOLDER.findall(translations_in(entry)[-1]))
        found += [(entry.msgid, fault) for fault in (*faults(entry), *lost)]
    assert found == []


def test_an_update_keeps_a_translation_that_moves_and_drops_one_that_goes(tmp_path, monkeypatch):
    monkeypatch.setattr(extracting, "LOCALE", tmp_path)
    kept, gone = polib.POEntry(msgid="Kept"), polib.POEntry(msgid="Gone")
    extracting.update("pt-br", {"table": [kept, gone], "rules": []})
    table = polib.pofile(tmp_path / "pt_BR/table.po")
    for entry in table:
        entry.msgstr = entry.msgid.upper()
    table.save(tmp_path / "pt_BR/table.po")
    extracting.update("pt-br", {"table": [], "rules": [kept]})
    after = {path.stem: polib.pofile(path) for path in tmp_path.glob("pt_BR/*.po")}
    assert (list(after["table"]), [each.msgstr for each in after["rules"]]) == ([], ["KEPT"])


def test_no_message_hides_in_an_f_string():
    """Before Python 3.12, nothing that extracts messages looks there."""
    hidden = [
        f"{path.relative_to(extracting.ROOT)}:{call.lineno}"
        for package in ("tabletop", "play", "characters", "campaigns", "moves")
        for path in (extracting.ROOT / package).rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.JoinedStr)
        for call in ast.walk(text)
        if isinstance(call, ast.Call) and re.fullmatch(r"_|n?p?gettext", ast.unparse(call.func))
    ]
    assert hidden == []
