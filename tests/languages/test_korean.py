import pytest
from django.template import Context, Template
from django.utils import translation
from django.utils.translation import trans_real

from moves.engine import Message, particles

WORDING = "%(who)s이(가) “%(what)s”을(를) %(where)s(으)로"


@pytest.mark.parametrize(
    ("wording", "word", "expected"),
    [
        ("%s이(가)", "민수", "민수가"),
        ("%s이(가)", "지민", "지민이"),
        ("%s은(는)", "검 (낡음)", "검 (낡음)은"),
        ("%s과(와)", "3", "3과"),
        ("%s을(를)", "2", "2를"),
        ("%s(으)로", "칼", "칼로"),
        ("%s(으)로", "검", "검으로"),
        ("<b>%s</b>을(를)", "도끼", "<b>도끼</b>를"),
        ("%s이(가)", "GM", "GM이"),
        ("%s을(를)", "NPC", "NPC를"),
        ("%s이(가)", "Wizard", "Wizard이(가)"),
        ("%s이(가)", "", "이(가)"),
        ("%s은(는)", "민수이(가) 한 말", "민수이(가) 한 말은"),
    ],
)
def test_a_particle_fits_the_word_before_it(wording, word, expected):
    assert particles.settled(particles.marked(wording) % word) == expected


def test_views_templates_and_the_engine_all_choose_particles(monkeypatch):
    key, values = "%(who)s %(what)s %(where)s", {"who": "민수", "what": "검", "where": "집"}
    monkeypatch.setitem(trans_real.translation("ko")._catalog._catalogs[0], key, WORDING)
    page = Template(
        "{% load i18n %}{% blocktranslate %}{{ who }} {{ what }} {{ where }}{% endblocktranslate %}"
    )
    with translation.override("ko"):
        said = {
            translation.gettext(key) % values,
            translation.gettext_lazy(key) % values,
            page.render(Context(values)),
            str(Message(key=key) % values),
        }
    assert said == {"민수가 “검”을 집으로"}
