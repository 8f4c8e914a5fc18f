"""As whom a seat may speak, and to whom it may whisper."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from moves.engine import GM, NOBODY, Actor

from ..visibility import TableView

ONESELF = "self"


class Voice(NamedTuple):
    name: str
    speaker: Actor
    in_character: bool


class Hearer(NamedTuple):
    name: str
    player: str


def voices(view: TableView) -> dict[str, Voice]:
    """The first is the usual one. Whoever directs has the NPCs who are in the scene."""
    sheets = view.world.sheets if view.own.directs else {}
    npcs = {str(key): Voice(each.name, key, True) for key, each in sheets.items() if each.npc}
    if view.own.gm:
        return {ONESELF: Voice(view.own.name, NOBODY, False), **npcs}
    found: dict[str, Voice] = {}
    if character := view.in_hand(view.viewer):
        found[character.key] = Voice(character.name, character.key, True)
    speaker = character.key if character else min(view.own.characters, default=NOBODY)
    return found | {ONESELF: Voice(view.own.name, speaker, False)} | npcs


def hearers(view: TableView) -> dict[Actor, Hearer]:
    """A whisper is kept with the characters at its ends, so a player needs one to join in."""
    if view.own.only_hosts or not (view.own.gm or view.own.characters):
        return {}
    gm = _("the %s") % view.game.gm_word
    found = {} if view.own.directs else {GM: Hearer(gm, gm)}
    for key, character in view.characters.items():
        seat = view.seats.get(character.player_id or 0)
        if seat and key not in view.own.characters:
            is_made = not view.world.sheets[key].unfinished
            found[key] = Hearer(character.name if is_made else seat.name, seat.name)
    return found
