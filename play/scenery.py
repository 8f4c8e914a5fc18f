"""Which of our drawings stands behind a scene that has no picture of its own."""

import re

from django.utils.translation import pgettext_lazy

BY_ACCENT = {
    "amber": "dusk",
    "teal": "diner",
    "rose": "wastes",
    "blue": "city",
    "green": "forest",
    "violet": "stars",
}
BY_WORD = {
    "dusk": pgettext_lazy("words for scenery", "castle fortress citadel mountain drawbridge"),
    "forest": pgettext_lazy("words for scenery", "forest wood grove glade swamp jungle park tree"),
    "cavern": pgettext_lazy("words for scenery", "cave cavern crypt tomb tunnel sewer cellar lair"),
    "harbour": pgettext_lazy("words for scenery", "harbour harbor dock pier sea ship coast island"),
    "hall": pgettext_lazy("words for scenery", "inn tavern pub hearth fireside cabin lodge manor"),
    "city": pgettext_lazy("words for scenery", "downtown skyline skyscraper rooftop penthouse"),
    "office": pgettext_lazy("words for scenery", "office desk newsroom boardroom lab precinct"),
    "diner": pgettext_lazy("words for scenery", "diner restaurant cafe café canteen cafeteria"),
    "wastes": pgettext_lazy("words for scenery", "desert wastes wasteland canyon highway dune"),
    "stars": pgettext_lazy("words for scenery", "orbit planet starship asteroid nebula galaxy"),
}
"""Each is a file in `static/scenery/`. A word that suits several genres, as "street" does, is in
no list, so that the game's own drawing stays."""


def drawing_for(accent: str, title: str, summary: str = "") -> str:
    """The first word that names a setting decides, in the title or else in the game's summary.

    Failing that, the accent does.
    """
    named = {word: drawing for drawing, words in BY_WORD.items() for word in words.split()}
    for word in re.findall(r"\w+", f"{title} {summary}".casefold()):
        if drawing := named.get(word) or named.get(word.removesuffix("s")):
            return drawing
    return BY_ACCENT[accent]
