"""The scene, and what is in it. A GM's parts have the ids of everyone's, and take their place."""

from collections.abc import Iterator, Sequence
from typing import Any

from characters import display
from moves.engine import Game, Play, Sheet, carrying, state

from ..notebook import npcs, threats
from ..notebook.leaves import Leaf
from ..notebook.models import Page
from ..visibility import TableView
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


def handed_out(view: TableView, play: Play) -> Leaf | None:
    """The handout that this play showed, for as long as it is in the scene."""
    shown = {each.page for each in play.changes if isinstance(each, state.Stage) and each.gained}
    if not shown:
        return None
    handouts = (leaf for leaf in view.leaves if leaf.kind == Page.Kind.HANDOUT)
    return next((leaf for leaf in handouts if leaf.key in shown), None)


def _npc(
    game: Game, sheet: Sheet, foe: threats.Foe, gm: bool, copies: int, directs: bool = True
) -> dict[str, Any]:
    armour, viewer = carrying.written(game, sheet, "armour"), {"gm": gm, "directs": directs}
    return {**display.glance(game, sheet), **viewer, "foe": foe, "copies": copies, "armour": armour}


def _crowd(game: Game, sheets: Sequence[Sheet], first: threats.Foe) -> dict[str, Any]:
    members = [display.glance(game, sheet) for sheet in sheets]
    name = npcs.together(sheet.name for sheet in sheets)
    return _npc(game, sheets[0], first, True, len(sheets)) | {"name": name, "members": members}


def _crowds(foes: Sequence[threats.Foe]) -> list[list[threats.Foe]]:
    found: dict[tuple[str, str], list[threats.Foe]] = {}
    for foe in foes:
        found.setdefault((foe.leaf.key, npcs.stem(foe.name)), []).append(foe)
    return list(found.values())


def _npcs(contents: Contents, foes: Sequence[threats.Foe]) -> Iterator[Part]:
    """Only the first of a crowd repeats what its page says. A GM gets them all on that one card."""
    game, gm, sheets = contents.view.game, contents.view.own.gm, contents.view.at_hand.sheets
    directs = contents.view.own.directs
    for crowd in _crowds(foes):
        for place, foe in enumerate(crowd):
            if not gm or len(crowd) == 1:
                args = (game, sheets[foe.key], foe, gm, 0 if place else len(crowd), directs)
                content = contents.built("npc", (foe.key, gm, directs), _npc, *args)
            elif place:
                content = contents.plain("crowd")
            else:
                members = tuple(sheets[each.key] for each in crowd)
                content = contents.built("crowd", foe.key, _crowd, game, members, foe)
            yield Part("npcs", f"member-{foe.key}", int(foe.key), content)


def _clocks(contents: Contents, clocks: Sequence[threats.Countdown]) -> Iterator[Part]:
    gm, directs = contents.view.own.gm, contents.view.own.directs
    for clock in clocks:
        key = (clock.key, gm, directs)
        content = contents.plain("clock", key, clock=clock, gm=gm, directs=directs)
        slot = "hidden_clocks" if clock.hidden else "clocks"
        yield Part(slot, f"clock-{clock.key}", int(clock.key), content)


def _shown(contents: Contents) -> Iterator[Part]:
    gm = contents.view.own.gm
    leaves = (leaf for leaf in contents.view.leaves if leaf.kind in Page.STILL_KINDS)
    for place, leaf in enumerate(leaves, start=1):
        content = contents.plain("shown_to_gm" if gm else "shown", leaf.key, leaf=leaf)
        yield Part("shown", f"shown-{leaf.key}", place * (leaf.kind != Page.Kind.PLACE), content)
