"""Offers of help on a roll that isn't kept yet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from characters.faces import Face
from moves.engine import Act, Actor, Situation, Task, helping, kinds, needs, queries

from . import cards
from .move_list import uses_label

SENTENCE_END = re.compile(r"(?<=[.!?])\s|\n\n")


def offers(situation: Situation, characters: Iterable[Actor]) -> Iterator[Act]:
    """The help that these characters could give. One who can't pay is still shown the price."""
    for index in helping.open_rolls(situation.play):
        for move in situation.game.help_moves:
            for key in sorted(characters):
                if needs.unmet_need(situation, move, key):
                    continue
                act = helping.next_helper(situation, index, move, key)
                unpaid = queries.obstacle(situation, move.start, act, key)
                if helping.ineligibility(situation, act) in ("", unpaid):
                    yield act


def offer_form(
    situation: Situation, act: Act, number: int, faces: Mapping[Actor, Face] = {}
) -> dict[str, Any]:
    game, play, move = situation.game, situation.play, situation.move(act)
    ahead = play.open_help(act.helps or 0)
    variants = situation.sheet_of(act).entries.get(game.variant_field, ())
    choices: tuple[queries.Choice, ...] = ()
    if step := queries.opening_of(move, act).choice:
        joined = Situation(game, play.but(acts=[*play.acts, act]), situation.world)
        found = queries.menu(joined, Task(step=step, act=len(play.acts), subject=act.actor))
        choices = found.choices if found.least == found.most == 1 else ()
    return {
        "game": game,
        "number": number,
        "act": act,
        "face": cards.face_of(faces, act.actor),
        "move": move,
        "helped": cards.heading(game, play.acts[act.helps or 0]),
        "is_own": play.acts[act.helps or 0].actor == act.actor,
        "uses": uses_label(situation, move, act.actor),
        "gist": move.trigger
        if move.taken
        else SENTENCE_END.split(move.how_to, maxsplit=1)[0] or move.trigger,
        "price": queries.price(situation, move.start, act).removeprefix("+"),
        "unpaid": queries.obstacle(situation, move.start, act, act.actor),
        "ahead": ahead and ahead.actor_name,
        "needs_approval": situation.world.help_needs_approval
        and not situation.world.no_gm
        and any(isinstance(step, kinds.Approve) for step in move.start),
        "real_dice": situation.world.real_dice,
        "variants": [entry.name for entry in variants],
        "choices": choices,
    }
