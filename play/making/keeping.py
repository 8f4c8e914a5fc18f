"""What making a character writes to the table."""

from dataclasses import replace

from django.utils.translation import gettext as _

from campaigns.models import Seat
from characters.faces import Face
from characters.layout import playbook_face
from characters.models import Character
from moves.engine import Actor, RefusalError, Sheet, Turn, kinds, making, state
from moves.names import as_read

from ..table_state import TableState
from ..writer import Writer
from .course import LAST_LOOK, Course


class NamesakeError(RefusalError):
    """The form then offers to use the name anyway."""


def own_draft(table: Writer | TableState, seat: Seat) -> Character | None:
    """A player makes one character at a time."""
    theirs = table.characters_of(seat)
    return next((each for each in theirs if table.world.sheets[each.key].unfinished), None)


def _set(writer: Writer, key: Actor, **values: object) -> None:
    writer.referee.world = writer.world.with_values(key, **values)


def save(writer: Writer, course: Course) -> None:
    _set(writer, course.who, draft=course.to_keep().model_dump_json(exclude_defaults=True))


def begin(writer: Writer, seat: Seat, *, shared: bool = False) -> Character:
    """From now on, other new characters can name this one."""
    sheet = Sheet(id="", name="", unfinished=True, npc=shared, shared=shared)
    if shared or seat.is_gm:
        return writer.add_character(sheet)
    return own_draft(writer, seat) or writer.add_character(sheet, player=seat)


def name(writer: Writer, key: Actor, text: str, *, namesake: bool) -> None:
    sheets = writer.world.sheets
    others = {as_read(each.name) for each in sheets.values() if each.id != key}
    if not namesake and text != sheets[key].name and as_read(text) in others:
        message = _("A character here is already called %s. Change the name, or tick this box.")
        raise NamesakeError(message % text)
    _set(writer, key, name=text)


def fill_in(writer: Writer, character: Character, sheet: Sheet) -> Character:
    """A ready or free-form sheet takes the draft's place, so that ties toward it hold."""
    sheets = {**writer.world.sheets, character.key: sheet.but(id=character.key)}
    writer.referee.world = replace(writer.world, sheets=sheets)
    return character


def discard(writer: Writer, seat: Seat, key: Actor) -> None:
    """Others may have named a new character, so the row stays among the retired."""
    if not writer.world.sheets[key].unfinished:
        _set(writer, key, draft="")
        return
    character = writer.character(key)
    writer.referee.dismiss(key, writer.hand(seat))
    writer.remove_character(key)
    character.retired, character.player = True, None


def face_to_come(table: Writer | TableState, course: Course) -> Face:
    """A new character gets the face on its playbook's card, less whatever another one wears."""
    own = table.character(course.who).face
    if not (course.draft.is_new and course.playbook):
        return own
    shown = playbook_face(table.game, course.playbook.key)
    others = [c.face for c in table.characters.values() if c.key != course.who and not c.npc]
    colour = own.colour if any(each.colour == shown.colour for each in others) else shown.colour
    return own._replace(colour=colour, emblem=shown.emblem)


def finish(writer: Writer, seat: Seat, course: Course) -> None:
    if course.end is None or course.next_screen != LAST_LOOK:
        raise RefusalError(course.problem or _("There is one more thing to answer."))
    with writer.new_play(seat) as turn:
        making.make(turn, course.who, course.end.draft)
        _shorten(turn, course)
    character, face = writer.character(course.who), face_to_come(writer, course)
    character.colour, character.emblem = face.colour, face.emblem
    if not course.draft.is_new:
        _set(writer, course.who, draft="")
    elif character.player_id == seat.pk:
        character.pick_up(among=writer.characters_of(seat))


def _shorten(turn: Turn, course: Course) -> None:
    """The sheet has the details. The card keeps the playbook, and whatever concerns others."""
    play = turn.play
    if play.prompts:
        return
    about_others = {change.act for change in play.changes if change.owner != course.who}
    kept = [line.but(act=None) for line in play.lines if line.act in about_others]
    named = [
        state.Line(text=each.prompt.text, words=each.in_words)
        for each in course.questions
        if isinstance(each.prompt.task.step, kinds.PickCharacter)
    ]
    playbook = [state.Line(text=course.playbook.label)] if course.playbook else []
    play.lines, play.acts = [*playbook, *named, *kept], []
    play.changes = [change.but(act=None) for change in play.changes]
