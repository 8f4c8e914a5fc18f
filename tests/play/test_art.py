"""Emblems, tints, dials, bars and scenery."""

import re
from pathlib import Path
from typing import get_args

import pytest

from characters.display import MOST_SEGMENTS, Gauge
from characters.faces import COLOURS, EMBLEMS, NPC_COLOUR
from moves.engine import Game, rules
from play import scenery
from play.templatetags import art

STATIC = Path(__file__).resolve().parents[2] / "static"


def text_of(name):
    return (STATIC / name).read_text(encoding="utf-8")


def luminance(colour, shade=0):
    channels = [byte / 255 * (1 - shade) for byte in bytes.fromhex(colour)]
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * r + 0.7152 * g + 0.0722 * b


@pytest.mark.parametrize("surface", ["page", "card", "raised"])
@pytest.mark.parametrize("theme", ["dark", "light"])
def test_every_tint_is_legible_as_text(theme, surface):
    faces = text_of("css/faces.css")
    hues = dict(re.findall(r"\.tint-(\w+) \{ --hue: #(\w{6})", faces))
    assert set(hues) == {*COLOURS, NPC_COLOUR}
    dark, light = re.findall(rf"--{surface}: #(\w{{6}})", text_of("css/base.css"))
    shade = int(re.search(r"--shade: (\d+)%", faces)[1]) / 100 if theme == "light" else 0
    ground = luminance(light if theme == "light" else dark)
    for name, hue in hues.items():
        dimmer, brighter = sorted([ground, luminance(hue, shade)])
        assert (brighter + 0.05) / (dimmer + 0.05) >= 4.5, name


def test_the_stage_has_the_dark_themes_colours():
    declared = r"(--\w+): (#\w{6})"
    dark, light = text_of("css/base.css").split("prefers-color-scheme: light")[:2]
    [on_stage] = re.findall(r"\.on-stage, body:has\(\.is-tv\) \{([^}]*)", dark)
    dark = dict(re.findall(declared, dark))
    changing = {name: dark[name] for name, _colour in re.findall(declared, light)}
    assert dict(re.findall(declared, on_stage + text_of("css/stage.css"))) == changing


def test_every_emblem_and_scene_is_drawn():
    assert re.findall(r'<symbol id="(\w+)"', text_of("emblems.svg")) == list(EMBLEMS)
    assert {file.stem for file in (STATIC / "scenery").iterdir()} == set(scenery.BY_WORD)
    assert set(scenery.BY_ACCENT) == set(get_args(Game.model_fields["accent"].annotation))
    assert set(scenery.BY_ACCENT.values()) <= set(scenery.BY_WORD)


@pytest.mark.parametrize(
    ("accent", "title", "drawing"),
    [
        ("amber", "", "dusk"),
        ("blue", "The bridge at dusk", "city"),
        ("blue", "Trouble at the DOCKS!", "harbour"),
        ("amber", "A cave by the sea", "cavern"),
        ("teal", "The manager's office", "office"),
        ("amber", "Beginning a new season", "dusk"),
    ],
)
def test_a_title_picks_the_scenery_and_the_accent_stands_in(accent, title, drawing):
    assert scenery.drawing_for(accent, title) == drawing


@pytest.mark.parametrize(("filled", "size"), [(0, 4), (3, 8), (12, 12), (1, 1), (0, 1)])
def test_a_dial_has_a_shape_for_each_segment(filled, size):
    drawn = art.dial(filled, size)
    assert re.findall(r'<(?:path|circle) class="(\w*)"', drawn) == (
        ["filled"] * filled + [""] * (size - filled)
    )
    assert f'aria-label="{filled} of {size}"' in drawn


@pytest.mark.parametrize(
    ("value", "filled"), [(0, 0), (1, 1), (199, MOST_SEGMENTS - 1), (200, MOST_SEGMENTS)]
)
def test_a_long_bar_is_empty_or_full_only_when_its_track_is(value, filled):
    drawn = art.bar(Gauge(rules.Track(key="grit", label="Grit <b>"), value, 200))
    assert (drawn.count("<b>"), drawn.count("<i>")) == (filled, MOST_SEGMENTS - filled)
    assert f'aria-label="Grit &lt;b&gt; {value}/200"' in drawn
