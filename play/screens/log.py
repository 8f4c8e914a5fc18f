"""The parts that plays give a screen: cards, and the prompts and offers that go with them."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaigns.models import Seat
from moves.engine.answering import relays
from moves.engine.sheets import GM
from moves.engine.situation import Situation
from moves.engine.state import Prompt
from moves.engine.turn import Hand

from . import cards, helping, prompts
from .parts import Content, Contents, Part

PLACES_PER_PLAY = 1000
"""A card and what hangs beneath it are numbered within this span, so they stay together."""


def parts(contents: Contents, seat: Seat) -> Iterator[Part]:
    sitting = contents.sitting
    hand = sitting.hand(seat)
    for number, (_game, play) in sitting.stage.plays.items():
        if sitting.can_see(seat, play):
            lay_out = _for_gm if hand.gm else _for_player
            yield from lay_out(contents, sitting.stage.situation(number), number, hand)


def card(contents: Contents, situation: Situation, number: int, hand: Hand) -> Content:
    play, row = situation.play, contents.sitting.rows[number]
    whispered = {line.private_to for line in play.lines if line.private_to}
    confidants = frozenset(whispered if hand.gm else whispered & hand.characters)
    waiting = tuple(
        _("the %s") % situation.name(who) if who == GM else situation.name(who)
        for who in dict.fromkeys(prompt.who for prompt in play.decisions)
    )
    args = (
        situation.game,
        cards.as_seen_by(play, confidants),
        number,
        row.by,
        row.created,
        waiting,
    )
    return contents.built("card", (number, confidants), cards.card, *args)


def _prompt(
    contents: Contents, situation: Situation, prompt: Prompt, number: int, role: str
) -> Content:
    if prompt.kind == "reminder":
        about = cards.heading(situation.game, situation.act(prompt.task))
        return contents.plain("reminder", prompt.token, prompt=prompt, number=number, about=about)
    args = (situation, prompt, number, role)
    return contents.built("prompt", (prompt.token, role), prompts.prompt_form, *args)


def _asked_at(prompt: Prompt) -> int:
    """Tokens count up, so a new prompt joins the end of a list and moves no other."""
    version, serial = prompt.token.split("-")
    return int(version) * PLACES_PER_PLAY + int(serial)


def _for_gm(contents: Contents, situation: Situation, number: int, hand: Hand) -> Iterator[Part]:
    base = number * PLACES_PER_PLAY
    yield Part("feed", f"card-{number}", -base, card(contents, situation, number, hand))
    for place, prompt in enumerate(situation.play.prompts, start=1):
        if situation.play.blocks(prompt):
            continue
        character = contents.sitting.characters.get(prompt.who)
        # A character with no player has only the GM to speak for them.
        own = character is None or character.player_id is None
        if prompt.holds:
            slot = "inbox" if own else "waiting"
        else:
            slot = "reminders" if prompt.who == GM else "feed"
        role = "gm" if slot in ("inbox", "reminders") else "proxy"
        order = place - base if slot == "feed" else _asked_at(prompt)
        content = _prompt(contents, situation, prompt, number, role)
        yield Part(slot, f"prompt-{prompt.token}", order, content)


def _for_player(
    contents: Contents, situation: Situation, number: int, hand: Hand
) -> Iterator[Part]:
    play, beneath, needed = situation.play, [], False
    for prompt in play.prompts:
        own = prompt.who in hand.characters
        if own or relays(situation, prompt) in hand.characters:
            content = _prompt(contents, situation, prompt, number, "own" if own else "relay")
            beneath.append((f"prompt-{prompt.token}", content))
            needed |= own and prompt.holds
    for act in helping.offers(situation, hand.characters):
        # The place in line is part of the id, so a new price is never the same button.
        part_id = f"help-{number}-{act.helps}-{act.actor}-{act.move}-{act.place}"
        args = (situation, act, number)
        beneath.append((part_id, contents.built("help", part_id, helping.offer_form, *args)))
        needed = True
    if play.last_chooser in hand.characters:
        beneath.append((f"take-back-{number}", contents.plain("take_back", number, number=number)))
    # A play that needs this player is pinned on top, oldest first, so new cards never push it.
    slot = "turn" if needed else "feed"
    base = number * PLACES_PER_PLAY * (1 if needed else -1)
    yield Part(slot, f"card-{number}", base, card(contents, situation, number, hand))
    for place, (part_id, content) in enumerate(beneath, start=1):
        yield Part(slot, part_id, base + place, content)
