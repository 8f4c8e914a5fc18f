"""The languages that a site offers: English, its own, and each that has a catalogue."""

from pathlib import Path

from django.conf.locale import LANG_INFO
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import to_language

from .compiling import CatalogueError, compile_all


def offered_languages(default: str, *locales: Path) -> list[tuple[str, str]]:
    """Each with its name in itself, which is how its readers will look for it."""
    try:
        compiled = [path for locale in locales for path in compile_all(locale)]
    except CatalogueError as error:
        raise ImproperlyConfigured(error) from None
    codes = {"en", default, *(to_language(path.parents[1].name) for path in compiled)}
    return [(code, _own_name(code)) for code in sorted(codes)]


def _own_name(code: str) -> str:
    name = str(LANG_INFO.get(code, {}).get("name_local", ""))
    return name[0].upper() + name[1:] if name else code
