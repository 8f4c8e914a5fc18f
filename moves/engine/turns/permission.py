"""Who may change a sheet by hand."""

from ..base import RefusalError
from ..state import Actor, Sheet
from ..wording import _
from .turn import Turn


def editable(turn: Turn, who: Actor) -> Sheet:
    if who not in turn.world.sheets:
        raise RefusalError(_("That character isn't at this table."))
    is_the_tables = turn.world.sheets[who].shared and turn.hand.characters
    if not (is_the_tables or turn.hand.speaks_for(who)):
        raise RefusalError(_("You don't play %s.") % turn.name(who))
    return turn.world.sheets[who]
