"""A document's parts must agree with each other, as they do at a table that was really played."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from pydantic import BaseModel

from moves.engine import (
    GM,
    TABLE,
    FaultyRulesError,
    Pinned,
    Situation,
    Task,
    World,
    checks,
    formulas,
    rules,
    state,
)

from ..models import Play as PlayRow
from ..recaps.telling import recap
from ..screens import cards
from . import belongings
from .document import MOST_NIGHTS, Document, PlayRecord, TableRecord
from .files import fault
from .renaming import renamed

NO_SHEET = ("", GM, TABLE, state.UNNAMED)
"""What stands in a character's place without being one."""
TOKEN = re.compile(r"([0-9]{1,10})-[0-9]{1,6}")
MOST_DICE = 100
_SLIPS = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


@contextmanager
def trying(place: str) -> Iterator[None]:
    """Run a page's own code on the file's data, so that it fails now and not at the table."""
    try:
        yield
    except _SLIPS as error:
        raise fault(place, _("it can't be shown (%r).") % error) from error


def _require(holds: object, place: str, cause: str) -> None:
    if not holds:
        raise fault(place, cause)


def _distinct(values: Collection[object], place: str) -> None:
    _require(len(set(values)) == len(values), place, _("two have the same id or number."))


def check_document(document: Document) -> None:
    seats = [seat.id for seat in document.seats]
    keys = [character.sheet.id for character in document.characters]
    _distinct(seats, "seats")
    founders = sum(seat.is_founders for seat in document.seats)
    _require(founders <= 1, "seats", _("more than one is the GM's own."))
    _distinct(keys, "characters")
    known = {*keys, *NO_SHEET}
    for index, character in enumerate(document.characters):
        place = f"characters.{index}"
        _require(character.sheet.id.isdecimal(), place, _("its id isn't a number."))
        _require(character.player in (None, *seats), place, _("its player has no seat."))
        _check_names(character.sheet, known, place)
        for cause in belongings.sheet_faults(character.sheet):
            raise fault(place, cause)
    most_nights = max(MOST_NIGHTS, len(document.plays) + 1)
    _require(document.table.night <= most_nights, "table.night", _("its nights have no plays."))
    _check_pages(document, set(keys))
    _check_recaps(document)
    _check_pictures(document)
    plays_under = _plays_by_revision(document)
    # One revision at a time, since each may be large.
    for revision, game in enumerate(document.revisions):
        if faults := checks.check(game):
            raise fault(f"revisions.{revision}", FaultyRulesError(faults))
        for index in plays_under[revision]:
            _check_play(document.table, game, document.plays[index], known, f"plays.{index}")


def _check_pages(document: Document, characters: set[str]) -> None:
    keys = [page.key for page in document.pages]
    _distinct(keys, "pages")
    known, clocks = set(keys), {None, *(clock.id for clock in document.clocks)}
    for index, page in enumerate(document.pages):
        place = f"pages.{index}"
        links_hold = {*page.open_links} <= {*page.links} <= known
        _require(links_hold, place, _("a page that it links to is missing."))
        _require({*page.cast} <= characters, place, _("a character of its cast is missing."))
        _require(page.clock in clocks, place, _("its clock is missing."))


def _check_recaps(document: Document) -> None:
    nights = []
    for index, record in enumerate(document.recaps):
        in_time = record.night <= document.table.night
        _require(in_time, f"recaps.{index}", _("it is later than the table itself."))
        nights.append(record.night)
    _distinct(nights, "recaps")


def _check_pictures(document: Document) -> None:
    keys = [picture.key for picture in document.pictures]
    _distinct(keys, "pictures")
    known = {"", *keys}
    for index, character in enumerate(document.characters):
        _require(character.portrait in known, f"characters.{index}", _("its picture is missing."))
    for index, page in enumerate(document.pages):
        _require(page.picture in known, f"pages.{index}", _("its picture is missing."))


def _plays_by_revision(document: Document) -> defaultdict[int, list[int]]:
    numbers, places = [], defaultdict[int, list[int]](list)
    for index, play in enumerate(document.plays):
        has_rules = 0 <= play.revision < len(document.revisions)
        _require(has_rules, f"plays.{index}", _("its rules are missing."))
        numbers.append(play.number)
        places[play.revision].append(index)
    _distinct(numbers, "plays")
    return places


def _check_names(model: BaseModel, known: Collection[str], place: str) -> None:
    def present(key: str) -> str:
        if key not in known:
            raise fault(place, _("there is no character %s.") % key)
        return key

    renamed(model, present)


def _check_play(
    table: TableRecord, game: rules.Game, record: PlayRecord, known: Collection[str], place: str
) -> None:
    in_time = record.number <= table.version and record.night <= table.night
    _require(in_time, place, _("it is later than the table itself."))
    listed = all(each.character in known for each in record.appearances)
    _require(listed, place, _("a character who appears in it is missing."))
    _check_names(record.state, known, place)
    play: state.Play | None = record.state
    while play:
        for cause in _faults(game, play, table.version):
            raise fault(place, cause)
        with trying(place):
            cards.card_of(Situation(game, play, World()), record.number, record.by, record.created)
        play = play.earlier
    with trying(place):
        _try_recap(game, record)


def _try_recap(game: rules.Game, record: PlayRecord) -> None:
    row = PlayRow(**record.model_dump(exclude={"revision", "state", "appearances"}))
    # Its rules aren't in the database yet.
    row.read = lambda: Pinned(game, record.state)  # type: ignore[method-assign]
    recap([row], [(act.actor, act.actor_name) for act in record.state.acts])


def _faults(game: rules.Game, play: state.Play, version: int) -> Iterator[str]:
    moves = [play.shows] if play.shows else []
    prompts = [*play.prompts, *play.lapsed]
    tasks = [task for prompt in prompts for task in (prompt.task, *prompt.then)]
    for index, act in enumerate(play.acts):
        moves += (named := act.hooks if act.rule else (act.move, *act.hooks))
        if act.rule:
            yield from belongings.one_off_faults(act.rule, act.move)
        earlier = (act.parent, act.helps, act.part_of)
        if any(each is not None and not 0 <= each < index for each in earlier):
            yield _("an act follows from one that isn't before it.")
        if act.roll and all(key in game.moves_by_key for key in named):
            tasks += act.roll.then
            yield from _roll_faults(game, state.move_of(game, act), act.roll)
    for key in moves:
        if key not in game.moves_by_key:
            yield _("its rules have no move %s.") % key
    parts: list[Task | state.Line | state.AnyChange] = [*tasks, *play.lines, *play.changes]
    if any(part.act is not None and not 0 <= part.act < len(play.acts) for part in parts):
        yield _("it refers to an act that it doesn't have.")
    for change in (*play.changes, *play.unreturned):
        yield from belongings.change_faults(change)
        if change.owner == TABLE and not isinstance(change, state.OfTheTable):
            yield _("it changes a sheet of the table, which has none.")
    for prompt in prompts:
        token = TOKEN.fullmatch(prompt.token)
        if not token or int(token[1]) > version:
            yield _("a prompt's token isn't one that this table gave out.")
        if len(prompt.sides) > MOST_DICE or not all(
            0 < n <= formulas.MOST_SIDES for n in prompt.sides
        ):
            yield _("a prompt asks for impossible dice.")


def _roll_faults(game: rules.Game, move: rules.Move, roll: state.Rolled) -> Iterator[str]:
    if (roll.plan.dice, roll.plan.most_dice) != (rules.dice_of(game, move), game.most_dice):
        yield _("a roll doesn't use its game's dice.")
        return
    sides = max(roll.plan.throw.dice)
    for faces in (roll.faces, *roll.earlier):
        if len(faces) > MOST_DICE or not all(1 <= face <= sides for face in faces):
            yield _("a roll shows faces that its dice don't have.")
