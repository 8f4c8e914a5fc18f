"""A host's own translations, and what is done about a faulty one."""

import gettext
import json

import polib
import pytest
from django.core.exceptions import ImproperlyConfigured

from tabletop.languages.compiling import COMPILED, compile_all, faults
from tabletop.languages.offered import offered_languages
from tests.browser.server import Server

REPORT = """
import json
from django.conf import settings
from django.utils import translation
words = {}
for code, name in settings.LANGUAGES:
    with translation.override(code):
        words[name] = [translation.gettext(each) for each in ("Join", "Log in")]
print(json.dumps([words, settings.LANGUAGE_FROM_BROWSER]))
"""


def write(locale, language, text):
    (locale / language).mkdir(parents=True, exist_ok=True)
    (locale / language / "mine.po").write_text(text, encoding="utf-8")


def look_up(locale, language, message):
    with (locale / language / COMPILED).open("rb") as compiled:
        return gettext.GNUTranslations(compiled).gettext(message)


def test_a_host_corrects_a_translation_and_adds_a_language(tmp_path):
    site = Server(tmp_path, TABLETOP_LANGUAGE="de")
    write(site.data_dir / "locale", "es", 'msgid "Join"\nmsgstr "¡Adentro!"\n')
    write(site.data_dir / "locale", "pt_BR", 'msgid "Join"\nmsgstr "Entrar"\n')
    words, follows_browsers = json.loads(site.run("shell", "-v0", "-c", REPORT).stdout)
    assert list(words) == ["Deutsch", "English", "Español", "한국어", "Português Brasileiro"]
    assert (words["Español"][0], words["Português Brasileiro"][0]) == ("¡Adentro!", "Entrar")
    assert (words["Deutsch"], follows_browsers) == (["Join", "Anmelden"], False)


def test_a_catalogue_is_compiled_again_only_when_it_has_changed(tmp_path):
    write(tmp_path, "es", 'msgid "Join"\nmsgstr "Uno"\n')
    [compiled] = compile_all(tmp_path)
    first = compiled.stat().st_ino
    assert [each.stat().st_ino for each in compile_all(tmp_path)] == [first]
    write(tmp_path, "es", 'msgid "Join"\nmsgstr "Dos"\n')
    compile_all(tmp_path)
    assert look_up(tmp_path, "es", "Join") == "Dos"
    (tmp_path / "es/mine.po").unlink()
    assert (compile_all(tmp_path), compiled.exists()) == ([], False)


def test_a_faulty_translation_is_left_out_with_a_warning(tmp_path, caplog):
    write(tmp_path, "es", 'msgid "Hi %(a)s"\nmsgstr "Hola %(b)s"\n\nmsgid "No"\nmsgstr "Nones"\n')
    with caplog.at_level("WARNING"):
        compile_all(tmp_path)
    assert [look_up(tmp_path, "es", each) for each in ("Hi %(a)s", "No")] == ["Hi %(a)s", "Nones"]
    assert "mine.po" in caplog.text
    assert "the English has no %(b)s" in caplog.text


@pytest.mark.parametrize(
    ("english", "translated", "is_faulty"),
    [
        ("%(a)s and %(b)d", "%(b)d y %(a)s", False),
        ("%d%% of it", "el %d %%", False),
        ("<b>{}</b>", "<b>{}</b>", False),
        ("%(a)s", "%(a)d", True),
        ("%s", "nada", True),
        ("%s", "%s %s", True),
        ("%d%% of it", "el %d %", True),
        ("{}", "{name}", True),
        ("Say", '"Di"', True),
        ("Say", "<i>Di</i>", True),
    ],
)
def test_what_counts_as_faulty(english, translated, is_faulty):
    assert any(faults(polib.POEntry(msgid=english, msgstr=translated))) == is_faulty


@pytest.mark.parametrize(
    "text",
    [
        "this is no catalogue",
        'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=banana;\\n"\n',
        'msgid ""\nmsgstr "Plural-Forms: two\\n"\n',
    ],
)
def test_an_unreadable_catalogue_is_named(tmp_path, text):
    write(tmp_path, "es", text)
    with pytest.raises(ImproperlyConfigured, match=r"Can't read .*mine\.po"):
        offered_languages("en", tmp_path)
