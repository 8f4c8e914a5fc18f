from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def languages_in_their_own_names() -> list[tuple[str, str]]:
    """Django's `get_available_languages` would translate the names."""
    return list(settings.LANGUAGES)
