"""`reverse`, done once for each route. Most addresses differ only in a play's number."""

import re
from contextlib import suppress
from functools import lru_cache

from django.urls import NoReverseMatch, reverse

ROUTES_KEPT = 2048
_SLUG = re.compile(r"[-\w]+", re.ASCII)


@lru_cache(maxsize=ROUTES_KEPT)
def _pattern(_site: object, view_name: str, are_numbers: tuple[bool, ...]) -> str:
    """Made with stand-ins that a route takes only if it takes any number, or any slug."""
    marks = [f"{'' if number else '-_Zz'}9{at}0909090909" for at, number in enumerate(are_numbers)]
    with suppress(NoReverseMatch):
        pattern = reverse(view_name, args=marks)
        for at, mark in enumerate(marks):
            pattern = pattern.replace(mark, f"{{{at}}}")
        return pattern
    return ""


def address(site: object, view_name: str, arguments: tuple[object, ...]) -> str:
    """`site` stands for the routes and their prefix."""
    texts = [str(each) for each in arguments]
    if all(map(_SLUG.fullmatch, texts)):
        pattern = _pattern(site, view_name, tuple(map(str.isdecimal, texts)))
        if pattern:
            return pattern.format(*texts)
    return reverse(view_name, args=arguments)
