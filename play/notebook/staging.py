"""Bringing pages into the scene and taking them out. Each is a play, so it can be undone."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from django.db.models import Q
from django.utils.translation import gettext as _

from campaigns.models import Clock, Seat
from campaigns.refusals import LimitError
from characters.models import Character
from moves.engine import GM, NOBODY, TABLE, Actor, Hand, RefusalError, Turn, directing, state

from ..visibility import knows_of
from ..writer import Writer
from . import casting
from .countdowns import passed
from .limits import MOST_SHOWN
from .models import Page
from .npcs import together

_MOST_SINCE_A_SLIP = 20


def follow_handout(writer: Writer, page: Page) -> None:
    """The card that showed it holds its words, and a closed card comes only with a whole screen."""
    writer.redraw |= page.kind == Page.Kind.HANDOUT and page.met


def _meet(page: Page) -> bool:
    """Whether it is for the first time."""
    first, page.met = not page.met, True
    page.save(update_fields=["met"])
    return first


def redraw_its_cards(writer: Writer, page: Page) -> None:
    """For a change to a picture that an NPC's cards wear, or to whether players may see it."""
    writer.redraw |= bool(page.picture) and page.cast.exists()


def forget(writer: Writer, page: Page) -> None:
    page.met = False
    page.save(update_fields=["met"])
    redraw_its_cards(writer, page)


def meet_again(writer: Writer, npcs: Iterable[Actor]) -> None:
    """Forgotten pages whose NPC or clock has come back into view by some other way."""
    clocks = [key for key, dial in writer.world.clocks.items() if not dial.secret]
    for page in writer.table.pages.filter(Q(cast__in=npcs) | Q(clock__in=clocks), met=False):
        _meet(page)
        redraw_its_cards(writer, page)


def _set_shown(writer: Writer, page: Page, *, shown: bool) -> None:
    page.shown = shown
    page.save(update_fields=["shown"])
    follow_handout(writer, page)
    if page.kind == Page.Kind.PLACE:
        writer.table.scene_picture = page.picture if shown else ""


def _stage_still(writer: Writer, turn: Turn, page: Page, *, shown: bool) -> None:
    _set_shown(writer, page, shown=shown)
    turn.change(state.Stage(owner=TABLE, page=page.key, gained=shown, first=shown and _meet(page)))


def enter(writer: Writer, seat: Seat, npcs: Sequence[Character], page: Page | None) -> None:
    keys, first = [each.key for each in npcs], bool(page and _meet(page))
    with writer.new_play(seat) as turn:
        directing.stage(
            turn, keys, together(map(turn.name, keys)), page.key if page else "", first=first
        )


@contextmanager
def _leaving(writer: Writer, seat: Seat, keys: Sequence[Actor]) -> Iterator[Turn]:
    """A new play, after which these NPCs are off the table, each with a page to come back by."""
    for key in keys:
        casting.adopt(writer, key)
    with writer.new_play(seat) as turn:
        yield turn
        directing.unstage(turn, keys, together(map(turn.name, keys)))
    for key in keys:
        writer.take_off(key, turn.hand)


def send_off(writer: Writer, seat: Seat, keys: Sequence[Actor]) -> None:
    with _leaving(writer, seat, keys):
        pass


def begin_scene(
    writer: Writer, seat: Seat, title: str, place: Page | None, *, npcs_leave: bool = False
) -> None:
    npcs = [key for key, sheet in writer.world.sheets.items() if sheet.npc and not sheet.shared]
    with _leaving(writer, seat, npcs if npcs_leave else []) as turn:
        directing.begin_scene(turn, title, writer.table.scene)
        for page in writer.table.pages.filter(shown=True):
            _stage_still(writer, turn, page, shown=False)
        if place:
            _stage_still(writer, turn, place, shown=True)
    writer.table.scene = title


def put_handouts_away(writer: Writer, turn: Turn) -> None:
    for page in writer.table.pages.filter(kind=Page.Kind.HANDOUT, shown=True):
        _stage_still(writer, turn, page, shown=False)


def clock_of(writer: Writer, page: Page) -> Clock:
    if page.clock_id is None:
        page.clock = writer.add_clock(Clock(name=page.name, size=page.size, secret=True))
        page.save(update_fields=["clock"])
    return writer.clocks[page.clock_id or 0]


def _unsay_slip(writer: Writer, seat: Seat, key: int, steps: Sequence[str]) -> None:
    """A tick that is wound back before anything else happens was a slip."""
    for row in writer.table.plays.all()[:_MOST_SINCE_A_SLIP]:
        play = row.read().play
        ticks = (each for each in play.changes if isinstance(each, state.SetClock))
        if not knows_of(writer.hand(seat), play):
            continue
        if not (play.speech or play.ended or any(each.clock == str(key) for each in ticks)):
            return
        if any(line.text in steps and not line.struck for line in play.lines):
            with writer.turn(seat, row.number) as turn:
                directing.unsay(turn, steps)
            return


def set_clock(writer: Writer, seat: Seat, key: int, after: state.Dial) -> None:
    """The tick of a hidden clock is a secret play, which lands at once."""
    before, page = writer.world.clocks[str(key)], writer.table.pages.filter(clock=key).first()
    countdown = page.steps if page else ()
    steps = [step.words for step in passed(countdown, before.filled, after.filled)]
    if unreached := [step.words for step in passed(countdown, after.filled, before.filled)]:
        _unsay_slip(writer, seat, key, unreached)
    unseen = before.secret and after.secret
    with writer.new_play(seat, GM if unseen else NOBODY) as turn:
        directing.set_clock(turn, str(key), after, steps)
        if page and before.secret and not after.secret and _meet(page):
            turn.change(state.Stage(owner=TABLE, page=page.key, first=True))
    if unseen and (number := writer.table.version) in writer.plays:
        writer.referee.pay(number, number)


def tick(writer: Writer, seat: Seat, key: int, by: int) -> None:
    dial = writer.world.clocks[str(key)]
    set_clock(writer, seat, key, dial.but(filled=min(max(dial.filled + by, 0), dial.size)))


def _set_secret(writer: Writer, seat: Seat, page: Page, *, secret: bool) -> None:
    key = clock_of(writer, page).pk
    set_clock(writer, seat, key, writer.world.clocks[str(key)].but(secret=secret))


def is_in_scene(writer: Writer, page: Page) -> bool:
    dial = writer.world.clocks.get(str(page.clock_id))
    return page.shown or bool(dial and not dial.secret) or bool(casting.present(writer, page))


def show(writer: Writer, seat: Seat, page: Page) -> None:
    if is_in_scene(writer, page):
        raise RefusalError(_("%s is in the scene already.") % page.name)
    match page.kind:
        case Page.Kind.NPC:
            if not page.met:
                redraw_its_cards(writer, page)
            enter(writer, seat, casting.call(writer, page), page)
        case Page.Kind.PLACE:
            begin_scene(writer, seat, page.name, page)
        case Page.Kind.THREAT:
            _set_secret(writer, seat, page, secret=False)
        case Page.Kind.HANDOUT:
            if writer.table.pages.filter(shown=True).count() >= MOST_SHOWN:
                message = _("A scene shows %d pages at most. Hide one first.")
                raise LimitError(message % MOST_SHOWN)
            with writer.new_play(seat) as turn:
                directing.show_page(turn, page.name, shown=True)
                _stage_still(writer, turn, page, shown=True)
        case _:
            raise RefusalError(_("A table stays hidden. Roll on it, and show the result."))


def hide(writer: Writer, seat: Seat, page: Page) -> None:
    if not is_in_scene(writer, page):
        raise RefusalError(_("%s is hidden already.") % page.name)
    if page.kind == Page.Kind.NPC:
        send_off(writer, seat, casting.present(writer, page))
    elif page.kind == Page.Kind.THREAT:
        _set_secret(writer, seat, page, secret=True)
    else:
        with writer.new_play(seat) as turn:
            directing.show_page(turn, page.name, shown=False)
            _stage_still(writer, turn, page, shown=False)


def _unstage(writer: Writer, hand: Hand, change: state.Stage) -> None:
    pages = writer.table.pages
    page = pages.filter(key=change.page).first()
    if change.owner != TABLE:
        if change.gained and change.owner in writer.characters:
            writer.take_off(change.owner, hand)
        for character in () if change.gained else writer.retired([change.owner]):
            writer.call_back(character)
    elif page and page.kind in Page.STILL_KINDS and page.shown == change.gained:
        moved_on = page.kind == Page.Kind.PLACE and pages.filter(kind=page.kind, shown=True)
        if change.gained:
            _set_shown(writer, page, shown=False)
        elif not moved_on:
            _set_shown(writer, page, shown=True)
            _meet(page)
    if page and change.first and not is_in_scene(writer, page):
        forget(writer, page)


def take_back(writer: Writer, hand: Hand, changes: Sequence[state.AnyChange]) -> None:
    """The part of an undo that the engine can't do. What has happened since stays."""
    for change in reversed(changes):
        if isinstance(change, state.Stage):
            _unstage(writer, hand, change)
        elif isinstance(change, state.SetScene) and writer.table.scene == change.after:
            writer.table.scene = change.before
    if any(isinstance(change, state.Stage | state.SetClock) for change in changes):
        meet_again(writer, list(writer.characters))
