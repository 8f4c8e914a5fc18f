import pytest
from django.test import override_settings

from tabletop.languages import korean
from tabletop.languages.offered import offered_languages
from tests.play.conftest import *  # noqa: F403
from tests.play.conftest import _forget_revisions  # noqa: F401

from . import pseudo


@pytest.fixture
def pseudo_languages():
    locale = pseudo.locale_with(pseudo.WIDE, pseudo.CIRCLED)
    offered = offered_languages("en", locale)
    with override_settings(LOCALE_PATHS=[locale], LANGUAGES=offered):
        yield
    # Changing those settings made Django drop its catalogues.
    korean.choose_particles()
