"""The parts that plays give a screen: cards, and the prompts and offers that go with them."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from moves.engine import GM, Hand, Prompt, Situation, World, answering, consequences, threatening

from ..notebook.leaves import Leaf
from ..recaps import previously
from ..visibility import TableView
from . import cards, helping, prompts, scene
from .parts import Bundle, Content, Contents, Part
from .touched import reads_sheets

PLACES_PER_PLAY = 1000
"""A card and what hangs beneath it are numbered within this span, so they stay together."""


def bundles_of(contents: Contents, numbers: Iterable[int]) -> Iterator[Bundle | Part]:
    """One for each play. Nothing that a write can change may reach it except as an argument."""
    view = contents.view
    lay_out, whose = (_for_gm, _played(view)) if view.own.gm else (_for_player, view.own)
    for number in numbers:
        game, play = view.plays[number]
        at = view.situation(number) if reads_sheets(play) else Situation(game, play, World())
        args = (at, number, whose, scene.handed_out(view, play))
        yield Bundle(f"play-{number}", partial(lay_out, contents), args)
        yield from previously.parts(contents, number, -number * PLACES_PER_PLAY - 1)


def _played(view: TableView) -> set[str]:
    return {key for key, character in view.characters.items() if character.player_id}


def _card(handout: Leaf | None, *args: Any) -> dict[str, Any]:
    return cards.card_of(*args) | {"handout": handout}


def card_of(
    contents: Contents, situation: Situation, number: int, handout: Leaf | None = None
) -> Content:
    """All who have heard the same share it, though only a director's copy has its buttons."""
    view, play, row = contents.view, situation.play, contents.view.rows[number]
    faces, heard = view.faces_of(*play.subjects), frozenset(line.private_to for line in play.lines)
    known = (heard, len(play.lines), len(play.changes), bool(handout and view.own.gm))
    key = (number, *known, *faces.items())
    args = (_card, handout, situation, number, row.by, row.created, faces, True)
    content = contents.built("speech" if play.speech else "card", key, *args)
    return content if view.own.directs else content.undirected


def _prompt(
    contents: Contents, situation: Situation, prompt: Prompt, number: int, role: str
) -> Content:
    if prompt.kind == "reminder":
        game, play, index = situation.game, situation.play, prompt.task.act
        about = cards.title(game, play) if index is None else cards.heading(game, play.acts[index])
        actor = "" if index is None or not threatening.is_in_use(game) else play.acts[index].actor
        values = {"about": about, "victim": "" if actor == GM else actor}
        return contents.plain("reminder", prompt.token, prompt=prompt, number=number, **values)
    actors = (prompt.who, *(act.actor for act in situation.play.acts))
    args = (situation, prompt, number, role, contents.view.faces_of(*actors))
    # A player who rules mustn't be given the form that was built from a GM's view.
    key = (prompt.token, role, contents.view.viewer.audience)
    return contents.built("prompt", key, prompts.prompt_form, *args)


def _asked_at(prompt: Prompt) -> int:
    """Tokens count up, so a new prompt joins the end of a list and moves no other."""
    version, serial = prompt.token.split("-")
    return int(version) * PLACES_PER_PLAY + int(serial)


def _for_gm(
    contents: Contents, situation: Situation, number: int, played: set[str], handout: Leaf | None
) -> Iterator[Part]:
    base = number * PLACES_PER_PLAY
    yield Part("feed", f"card-{number}", -base, card_of(contents, situation, number, handout))
    for place, prompt in enumerate(situation.play.prompts, start=1):
        if situation.play.blocks(prompt) or consequences.is_miss_reminder(situation, prompt):
            continue
        if prompt.task.step.invites and prompt.who in played:
            continue
        if prompt.holds:
            # A character with no player has only the GM to speak for them.
            slot = "waiting" if prompt.who in played else "inbox"
        else:
            slot = "reminders" if prompt.who == GM else "feed"
        role = "gm" if slot in ("inbox", "reminders") else "proxy"
        order = place - base if slot == "feed" else _asked_at(prompt)
        content = _prompt(contents, situation, prompt, number, role)
        yield Part(slot, f"prompt-{prompt.token}", order, content)


def _in_the_gms_stead(
    contents: Contents, situation: Situation, prompt: Prompt, number: int, *, leads: bool
) -> Content:
    """Open for the player who `leads`, and folded for the others, who may still answer."""
    if consequences.is_miss_reminder(situation, prompt):
        act = prompt.task.act or 0
        values = {"name": situation.play.acts[act].actor_name, "token": prompt.token}
        return contents.plain("miss", prompt.token, number=number, act=act, **values)
    return _prompt(contents, situation, prompt, number, "gm" if leads else "proxy")


def _leads(situation: Situation, prompt: Prompt, hand: Hand) -> bool:
    """A ruling falls first to whoever made the move, or to all if no player did."""
    actor = GM if prompt.task.act is None else situation.act(prompt.task).actor
    return prompt.who == GM and hand.speaks_for(actor)


def _for_player(
    contents: Contents, situation: Situation, number: int, hand: Hand, handout: Leaf | None
) -> Iterator[Part]:
    play, beneath, needed = situation.play, [], False
    for prompt in play.prompts:
        own = prompt.who in hand.characters
        if prompt.who in hand.stands_in_for:
            if not play.blocks(prompt):
                leads = _leads(situation, prompt, hand)
                content = _in_the_gms_stead(contents, situation, prompt, number, leads=leads)
                beneath.append((f"prompt-{prompt.token}", content))
                needed |= leads and prompt.holds
        elif own or answering.relays(situation, prompt) in hand.characters:
            content = _prompt(contents, situation, prompt, number, "own" if own else "relay")
            beneath.append((f"prompt-{prompt.token}", content))
            needed |= own and (prompt.holds or prompt.is_offer)
    for act in helping.offers(situation, hand.characters):
        # The place in line is part of the id, so a new price is never the same button.
        part_id = f"help-{number}-{act.helps}-{act.actor}-{act.move}-{act.place}"
        args = (situation, act, number, contents.view.faces_of(act.actor))
        beneath.append((part_id, contents.built("help", part_id, helping.offer_form, *args)))
        needed = True
    if play.last_chooser in hand.characters:
        beneath.append((f"take-back-{number}", contents.plain("take_back", number, number=number)))
    # A play that needs this player is pinned on top, oldest first, so new cards never push it.
    slot = "turn" if needed else "feed"
    base = number * PLACES_PER_PLAY * (1 if needed else -1)
    yield Part(slot, f"card-{number}", base, card_of(contents, situation, number, handout))
    for place, (part_id, content) in enumerate(beneath, start=1):
        yield Part(slot, part_id, base + place, content)
