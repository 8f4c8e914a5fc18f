"""Something said at the table, which is no move."""

from ..base import Frozen
from .sheets import NOBODY, Actor


class Speech(Frozen):
    """A whisper is a secret play, kept with whoever hears it."""

    words: str
    """Blank once the GM has removed them."""
    name: str
    """Under which it was said: a character's, or a person's."""
    speaker: Actor = NOBODY
    """A player speaks from their character's place, even out of character."""
    in_character: bool = False
    hearer_name: str = ""
    """Only a whisper has one."""
