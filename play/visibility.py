"""What a viewer may see of a table. No other code knows what is secret."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache, cached_property, partial
from itertools import compress
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils.translation import gettext as _

from campaigns.models import Seat
from characters.faces import Face
from characters.models import Character
from moves.engine import (
    GM,
    Act,
    Actor,
    Hand,
    Pinned,
    Play,
    Referee,
    RefusalError,
    World,
    secrecy,
    state,
)

from .lazy_mappings import Lazy
from .models import Play as PlayRow
from .notebook.countdowns import passed
from .notebook.leaves import Leaf
from .notebook.models import Page
from .table_state import Roster, Row, TableState, own_copy

EVERYONE = Seat(pk=0)
"""A viewer who plays nobody, and so sees only what all may."""
PUBLIC_COLUMNS = ("key", "kind", "name", "text", "picture")
"""Of a page that the players have met."""


@dataclass(frozen=True)
class TableView(TableState):
    """A state that lacks whatever its viewer may not see."""

    viewer: Seat
    own: Hand
    recall_faces: Callable[[], dict[Actor, Face]] = field(default=dict, compare=False)
    """Its state's `departed_faces`, so that one query serves every audience."""
    known_secrets: Sequence[int] = ()

    @cached_property
    def referee(self) -> Referee:
        return self.new_referee()

    @property
    def log(self) -> QuerySet[PlayRow]:
        """For paging. These rows still hold whispers, so read them by `including` them."""
        return self.table.plays.seen_by(self.viewer)

    def including(
        self, rows: Iterable[PlayRow] = (), characters: Iterable[Character] = ()
    ) -> "TableView":
        return visible_to(super().including(rows, characters), self.viewer)

    def including_play(self, number: int) -> "TableView":
        """A secret play is missing for those who aren't in on it, like one that never was."""
        view = self if number in self.plays else self.including(self.log.filter(number=number))
        if number not in view.plays:
            raise Http404
        return view

    def may_see_picture(self, key: str) -> bool:
        # Every character, an NPC too, has been on the table for all to see.
        return (
            self.own.gm
            or self.table.characters.filter(portrait=key).exists()
            or self.pages.filter(picture=key).exists()
        )

    @property
    def pages(self) -> QuerySet[Page]:
        """For queries. These rows still hold secrets, so show only what `known_of` gives."""
        return self.table.pages.all() if self.own.gm else self.table.pages.filter(met=True)

    def known_of(self, page: Page) -> Page:
        if self.own.gm:
            return page
        return Page(**{name: getattr(page, name) for name in PUBLIC_COLUMNS})

    def links_of(self, page: Page) -> list[Page]:
        linked = page.links.all() if self.own.gm else page.open_links.filter(met=True)
        return [self.known_of(each) for each in linked]

    @cached_property
    def faces(self) -> dict[Actor, Face]:
        """Of those on the table. An NPC with no portrait wears its page's picture."""
        return self.faces_of(*self.characters)

    def faces_of(self, *actors: Actor) -> dict[Actor, Face]:
        """Whoever leaves keeps their face, so that their old cards needn't be sent again."""
        pictures, found = {leaf.actor: leaf.picture for leaf in self.leaves}, {}
        for who in actors:
            if character := self.characters.get(who):
                found[who] = character.face.or_else(pictures.get(who, ""))
            elif who.isdecimal() and (face := self.recall_faces().get(who)):
                found[who] = face
        return found

    def known_to(self, character: Actor) -> World:
        """Less what this character has spent in secret, if the viewer is in on that."""
        return state.known_to(self.game, self.world, character)

    @cached_property
    def at_hand(self) -> World:
        """As it is known to the character whom the viewer's screen shows."""
        character = self.in_hand(self.viewer)
        return self.known_to(character.key) if character else self.world


def knows_of(hand: Hand, play: Play) -> bool:
    in_on_it = (play.secret_with, play.speech and play.speech.speaker)
    if hand.only_hosts:
        return not any(who and who != GM for who in in_on_it) or not play.secret_with
    return not play.secret_with or hand.gm or not hand.characters.isdisjoint(in_on_it)


def _hears(hand: Hand, play: Play, line: state.Line) -> bool:
    """Narration that was taken back, such as a countdown's step, may yet happen."""
    if line.tone == "narration" and (line.struck or play.ended == "undone"):
        return False
    return not line.private_to or line.private_to in hand.characters


def heard_by(hand: Hand, play: Play) -> Play:
    """Without what is kept from this hand. Acts count the lines before them, so they change."""
    if hand.gm or not (play.lines or play.changes):
        return play
    heard = [_hears(hand, play, line) for line in play.lines]
    seen = [not (isinstance(each, state.SetClock) and each.is_unseen) for each in play.changes]
    if all((*heard, *seen)):
        return play

    def recounted(act: Act) -> Act:
        if (roll := act.roll) and roll.kept:
            lines, changes = sum(heard[: roll.kept.lines]), sum(seen[: roll.kept.changes])
            roll = roll.but(kept=roll.kept.but(lines=lines, changes=changes))
        return act.but(after_lines=sum(heard[: act.after_lines]), roll=roll)

    lines, acts = [*compress(play.lines, heard)], [*map(recounted, play.acts)]
    return play.but(lines=lines, acts=acts, changes=[*compress(play.changes, seen)], earlier=None)


def _without_tip_offs(play: Play) -> Play:
    """A GM who steps down leaves their reminders to the players, but not those of a secret."""
    kept = [prompt for prompt in play.prompts if not secrecy.tells_a_secret(prompt)]
    return play if len(kept) == len(play.prompts) else play.but(prompts=kept)


def public_plays(rows: Iterable[PlayRow]) -> Iterator[Pinned]:
    """What everyone sees of these, one at a time, for more than would fit in a state."""
    hand, every = Hand(""), (row.read() for row in rows)
    return (Pinned(game, heard_by(hand, play)) for game, play in every if knows_of(hand, play))


@contextmanager
def keeping_secrets(table: Roster, hand: Hand) -> Iterator[None]:
    """Refuse a player's deed, such as an undo, that brings back into view what a GM has hidden."""
    if hand.gm:
        yield
        return
    clocks = {key for key, dial in table.world.clocks.items() if dial.secret}
    pages = list(table.table.pages.filter(met=False).values_list("pk", flat=True))
    yield
    shown = any(key in clocks and not dial.secret for key, dial in table.world.clocks.items())
    if shown or table.table.pages.filter(pk__in=pages, met=True).exists():
        raise RefusalError(_("That would show something that the table's host has hidden."))


def _blanked(row: Row, **blanks: object) -> Row:
    return own_copy(row, **blanks) if any(map(vars(row).get, blanks)) else row


def _public_leaves(state: TableState) -> Iterator[Leaf]:
    """Of a countdown, only the steps that it has reached."""
    for leaf in state.leaves:
        dial = state.world.clocks.get(str(leaf.clock))
        if leaf.kind != Page.Kind.TABLE and not (dial and dial.secret):
            steps = passed(leaf.steps, 0, dial.filled) if dial else ()
            public = {name: getattr(leaf, name) for name in PUBLIC_COLUMNS}
            yield Leaf(**public, actor=leaf.actor, clock=leaf.clock, steps=steps)


def _heard(state: TableState, hand: Hand, number: int) -> Pinned:
    game, play = state.plays[number]
    return Pinned(game, _without_tip_offs(heard_by(hand, play)))


def _public(state: TableState) -> dict[str, Any]:
    """What all but a GM are shown of it. Its rows have yet to lose those of secret plays."""
    dials = {key: dial for key, dial in state.world.clocks.items() if not dial.secret}
    return {
        "revision_id": state.revision_id,
        "game": state.game,
        "table": _blanked(state.table, join_code=""),
        "seats": {key: _blanked(seat, knocks=[]) for key, seat in state.seats.items()},
        "characters": {
            key: _blanked(character, secret_notes="", seat_link="")
            for key, character in state.characters.items()
        },
        "clocks": {key: clock for key, clock in state.clocks.items() if not clock.secret},
        "world": replace(state.world, clocks=dials, withheld={}),
        "leaves": tuple(_public_leaves(state)),
        "rows": Lazy(state.rows, lambda number: _blanked(state.rows[number], state={})),
    }


def _view(state: TableState, viewer: Seat, public: Callable[[], dict[str, Any]]) -> TableView:
    hand, recall = state.hand(viewer), partial(getattr, state, "departed_faces")
    own: dict[str, Any] = {"viewer": viewer, "own": hand, "recall_faces": recall}
    if hand.gm and not hand.only_hosts:
        return TableView(**state.contents(), **own, known_secrets=state.secrets)
    plays = Lazy(state.plays, partial(_heard, state, hand))
    for number in state.secrets:
        if not knows_of(hand, state.plays[number].play):
            del plays[number]
    own |= {"plays": plays, "known_secrets": [n for n in state.secrets if n in plays]}
    withheld = {number: spent for number, spent in state.world.withheld.items() if number in plays}
    if hand.gm:
        shown = state.contents()
        own["rows"] = Lazy(plays, state.rows.__getitem__)
    else:
        shown = public()
        own["rows"] = Lazy(plays, shown["rows"].__getitem__)
    if withheld != shown["world"].withheld:
        own["world"] = replace(shown["world"], withheld=withheld)
    # The TV shows the invitation, and a GM who is playing is told that somebody knocks.
    if viewer.role == Seat.Role.TV:
        own["table"] = state.table
    if viewer.held_by_id:
        own["seats"] = state.seats
    return TableView(**shown | own)


def visible_to(state: TableState, viewer: Seat) -> TableView:
    return _view(state, viewer, partial(_public, state))


def views_of(state: TableState) -> Callable[[Seat], TableView]:
    """`visible_to` for many viewers, with what they share worked out once."""
    return partial(_view, state, public=cache(partial(_public, state)))
