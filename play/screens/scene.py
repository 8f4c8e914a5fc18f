"""The scene, and what is in it. A GM's parts have the ids of everyone's, and take their place."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from characters import display
from moves.engine import Game, Sheet, carrying

from ..notebook import threats
from ..notebook.models import Page
from .parts import Contents, Part

ON_THE_HEADING = 2
"""Of the NPCs, and of the clocks."""


def parts(contents: Contents) -> Iterator[Part]:
    view, table = contents.view, contents.view.table
    foes, clocks, _tables = threats.in_scene(view)
    heading = contents.plain(
        "scene",
        game=view.game,
        title=table.scene,
        picture=table.scene_picture,
        night=table.night,
        handouts=[(e.key, e.name) for e in view.leaves if e.kind == Page.Kind.HANDOUT],
        faces=[(foe.name, foe.face) for foe in foes[:ON_THE_HEADING]],
        dials=[(c.name, c.filled, c.size) for c in clocks if not c.hidden][:ON_THE_HEADING],
    )
    yield Part("scene", "the-scene", 0, heading)
    yield from _npcs(contents, foes)
    yield from _clocks(contents, clocks)
    yield from _shown(contents)


def _npc(game: Game, sheet: Sheet, foe: threats.Foe, gm: bool, copies: int) -> dict[str, Any]:
    armour = carrying.written(game, sheet, "armour")
    return {**display.glance(game, sheet), "foe": foe, "gm": gm, "copies": copies, "armour": armour}


def _npcs(contents: Contents, foes: Sequence[threats.Foe]) -> Iterator[Part]:
    view, uncounted = contents.view, Counter(foe.leaf.key for foe in foes)
    for foe in foes:
        # Only the first of a page's copies repeats what the page says.
        copies = uncounted.pop(foe.leaf.key, 0) if foe.leaf.key else 1
        args = (view.game, view.at_hand.sheets[foe.key], foe, view.own.gm, copies)
        content = contents.built("npc", (foe.key, view.own.gm), _npc, *args)
        yield Part("npcs", f"member-{foe.key}", int(foe.key), content)


def _clocks(contents: Contents, clocks: Sequence[threats.Countdown]) -> Iterator[Part]:
    gm = contents.view.own.gm
    for clock in clocks:
        content = contents.plain("clock", (clock.key, gm), clock=clock, gm=gm)
        slot = "hidden_clocks" if clock.hidden else "clocks"
        yield Part(slot, f"clock-{clock.key}", int(clock.key), content)


def _shown(contents: Contents) -> Iterator[Part]:
    gm = contents.view.own.gm
    leaves = (leaf for leaf in contents.view.leaves if leaf.kind in Page.STILL_KINDS)
    for place, leaf in enumerate(leaves, start=1):
        content = contents.plain("shown", (leaf.key, gm), leaf=leaf, gm=gm)
        yield Part("shown", f"shown-{leaf.key}", place * (leaf.kind != Page.Kind.PLACE), content)
