"""What keeps a table from growing without end. Nothing that shrinks one is ever refused."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns import limits
from characters.merging import merge
from moves.engine import Referee, RefusalError, World


def merged(was: str, stored: str, typed: str) -> str:
    """Merging keeps both writers' words, so it can outgrow the limit on either's."""
    text = merge(was, stored, typed)
    if len(text) > max(limits.MOST_MERGED_NOTES, len(stored)):
        message = _("With what others wrote, this would pass %d characters. Shorten it first.")
        raise RefusalError(message % limits.MOST_MERGED_NOTES)
    return text


@dataclass(frozen=True)
class Merger:
    """A merge that was worked out before the table was locked."""

    stored: str
    text: str

    @classmethod
    def of(cls, was: str, stored: str, typed: str) -> "Merger":
        return cls(stored, merged(was, stored, typed))

    def over(self, stored: str) -> str:
        """There is more to merge only if a third edit was saved in the moment between."""
        return merged(self.stored, stored, self.text)


def _check_sheets(before: World, after: World) -> None:
    for key, sheet in after.sheets.items():
        if (earlier := before.sheets.get(key, sheet)) is sheet:
            continue
        size = len(sheet.model_dump_json())
        if size > limits.MOST_SHEET_CHARACTERS and size > len(earlier.model_dump_json()):
            raise RefusalError(_("The sheet of %s is full. Clear something first.") % sheet.name)


def keep_within(referee: Referee, before: World, number: int) -> None:
    """Run after a write. `number` is that of the play that it may have begun."""
    _check_sheets(before, referee.world)
    prompts = {key: play.prompts for key, (_game, play) in referee.plays.items() if play.prompts}
    waiting = {key for key, asked in prompts.items() if any(prompt.holds for prompt in asked)}
    if number in waiting and len(waiting) > limits.MOST_WAITING_PLAYS:
        message = _("%d plays are waiting for an answer. Finish or cancel one first.")
        raise RefusalError(message % limits.MOST_WAITING_PLAYS)
    # Nobody waits for a reminder or an offer, so they give way instead of locking the table.
    for oldest in sorted(prompts.keys() - waiting)[: -limits.MOST_REMINDING_PLAYS]:
        referee.keep_prompts(oldest, [])
    # A table that never ends its night would otherwise carry every secret miss for ever.
    for oldest in sorted(referee.owing())[: -limits.MOST_REMINDING_PLAYS]:
        referee.pay(oldest, oldest)
