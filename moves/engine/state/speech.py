"""Something said at the table, which is no move."""

from ..base import Frozen
from .sheets import NOBODY, Actor


class Speech(Frozen):
    """A whisper is a secret play, kept with whoever hears it."""

    words: str
    name: str
    """Under which it was said: a character's, or a person's."""
    speaker: Actor = NOBODY
    in_character: bool = False
