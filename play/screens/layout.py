"""Who sees which parts, and where. This is the only place where secrets are filtered."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.utils.translation import gettext as _

from campaigns.models import Seat
from characters import display
from moves.engine.answering import relays
from moves.engine.rules import Game
from moves.engine.sheets import GM, Modifier, Sheet
from moves.engine.situation import Situation
from moves.engine.state import Prompt
from moves.engine.turn import Hand

from ..sitting import Sitting
from . import cards, helping, moves, prompts
from .parts import Content, Part, Screens

PLACES_PER_PLAY = 1000
"""A play's card and what hangs beneath it are numbered within this span, so they stay together."""


def _member(game: Game, sheet: Sheet, seat_id: int | None, player: str) -> dict[str, Any]:
    return {**display.glance(game, sheet), "seat_id": seat_id, "player": player}


def _holdings(game: Game, modifiers: tuple[Modifier, ...]) -> dict[str, Any]:
    return {"piles": display.piles(game, modifiers)}


def _values(*pairs: tuple[str, object]) -> dict[str, Any]:
    return dict(pairs)


class Layout:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self._contents: dict[tuple[object, ...], Content] = {}

    def screens(self, seats: Iterable[Seat]) -> Screens:
        audiences = {seat.audience: seat for seat in seats}
        return {
            key: {part.id: part for part in self.parts(seat)} for key, seat in audiences.items()
        }

    def parts(self, seat: Seat) -> Iterator[Part]:
        yield from self._party()
        if not seat.is_gm:
            yield from self._in_hand(seat)
        yield from self.log(seat)

    def log(self, seat: Seat) -> Iterator[Part]:
        hand = self.sitting.hand(seat)
        for number, (_game, play) in self.sitting.stage.plays.items():
            if self.sitting.can_see(seat, play):
                situation = self.sitting.stage.situation(number)
                yield from (self._for_gm if hand.gm else self._for_player)(situation, number, hand)

    def _content(
        self, name: str, key: object, build: Callable[..., dict[str, Any]], *args: object
    ) -> Content:
        """Audiences that are shown the same thing share one content, and so one rendering."""
        if (name, key) not in self._contents:
            template = f"play/parts/{name}.html"
            self._contents[name, key] = Content(template, self.sitting.table.slug, build, args)
        return self._contents[name, key]

    def _plain(self, name: str, key: object, /, **values: object) -> Content:
        return self._content(name, key, _values, *values.items())

    def _party(self) -> Iterator[Part]:
        sitting, game = self.sitting, self.sitting.game
        for key, sheet in sitting.world.sheets.items():
            seat = sitting.seats.get(sitting.characters[key].player_id or 0)
            player = (seat.pk, seat.name) if seat else (None, "")
            content = self._content("member", key, _member, game, sheet, *player)
            yield Part("npcs" if sheet.npc else "party", f"member-{key}", int(key), content)
        for seat in sitting.seats.values():
            if seat.role == Seat.Role.PLAYER and not sitting.characters_of(seat):
                content = self._plain("newcomer", seat.pk, seat_id=seat.pk, player=seat.name)
                yield Part("newcomers", f"newcomer-{seat.pk}", seat.pk, content)
        if modifiers := sitting.world.modifiers:
            content = self._content("holdings", None, _holdings, game, modifiers)
            yield Part("holdings", "table-holdings", 0, content)

    def _in_hand(self, seat: Seat) -> Iterator[Part]:
        sitting, game = self.sitting, self.sitting.game
        character = sitting.in_hand(seat)
        if character is None:
            content = self._plain("no_character", seat.pk, seat_id=seat.pk, game=game)
            yield Part("moves", "no-character", 0, content)
            return
        key = character.key
        content = self._content("status", key, display.glance, game, sitting.world.sheets[key])
        yield Part("status", "own-status", 0, content)
        yield Part("sheet", f"sheet-{key}", 0, self._plain("own_sheet", key, key=key))
        for place, guide in enumerate(guide for guide in game.guides if guide.on_move_list):
            content = self._plain("guide_link", guide.key, guide=guide)
            yield Part("guides", f"guide-{guide.key}", place, content)
        order = {move.key: place for place, move in enumerate(game.moves)}
        for row in moves.rows(game, sitting.world, key, "player", "offered"):
            slot = "offers" if row.move.use == "offered" else "moves"
            content = self._content("move_row", (key, row.move.key), moves.row, row)
            yield Part(slot, f"move-{key}-{row.move.key}", order[row.move.key], content)

    def _card(self, situation: Situation, number: int, hand: Hand) -> Content:
        play, row = situation.play, self.sitting.rows[number]
        whispered = {line.private_to for line in play.lines if line.private_to}
        confidants = frozenset(whispered if hand.gm else whispered & hand.characters)
        waiting = tuple(
            _("the %s") % situation.name(who) if who == GM else situation.name(who)
            for who in dict.fromkeys(prompt.who for prompt in play.decisions)
        )
        args = (situation.game, play, number, row.by, row.created, waiting, confidants)
        return self._content("card", (number, confidants), cards.card, *args)

    def _prompt(self, situation: Situation, prompt: Prompt, number: int, role: str) -> Content:
        if prompt.kind == "reminder":
            about = cards.heading(situation.game, situation.act(prompt.task))
            return self._plain("reminder", prompt.token, prompt=prompt, number=number, about=about)
        args = (situation, prompt, number, role)
        return self._content("prompt", (prompt.token, role), prompts.prompt_form, *args)

    def _for_gm(self, situation: Situation, number: int, hand: Hand) -> Iterator[Part]:
        base = number * PLACES_PER_PLAY
        yield Part("feed", f"card-{number}", -base, self._card(situation, number, hand))
        for place, prompt in enumerate(situation.play.prompts, start=1):
            if situation.play.blocks(prompt):
                continue
            if prompt.who == GM:
                slot, role = "inbox" if prompt.holds else "reminders", "gm"
            else:
                slot, role = "waiting" if prompt.holds else "feed", "proxy"
            order = place - base if slot == "feed" else _asked_at(prompt)
            content = self._prompt(situation, prompt, number, role)
            yield Part(slot, f"prompt-{prompt.token}", order, content)

    def _for_player(self, situation: Situation, number: int, hand: Hand) -> Iterator[Part]:
        play, beneath, needed = situation.play, [], False
        for prompt in play.prompts:
            own = prompt.who in hand.characters
            if own or relays(situation, prompt) in hand.characters:
                content = self._prompt(situation, prompt, number, "own" if own else "relay")
                beneath.append((f"prompt-{prompt.token}", content))
                needed |= own and prompt.holds
        for act in helping.offers(situation, hand.characters):
            # The place in line is part of the id, so a new price is never the same button.
            part_id = f"help-{number}-{act.helps}-{act.actor}-{act.move}-{act.place}"
            args = (situation, act, number)
            beneath.append((part_id, self._content("help", part_id, helping.offer_form, *args)))
            needed = True
        # A play that needs this player is pinned on top, oldest first, so new cards never push it.
        slot = "turn" if needed else "feed"
        base = number * PLACES_PER_PLAY * (1 if needed else -1)
        yield Part(slot, f"card-{number}", base, self._card(situation, number, hand))
        for place, (part_id, content) in enumerate(beneath, start=1):
            yield Part(slot, part_id, base + place, content)


def _asked_at(prompt: Prompt) -> int:
    """Tokens count up, so a new prompt joins the end of a list and moves no other."""
    version, serial = prompt.token.split("-")
    return int(version) * PLACES_PER_PLAY + int(serial)
