"""Changes made by hand, outside any move. They are logged, and can be undone, like the rest."""

from ..base import RefusalError
from ..rules import BOND, find, label_of
from ..state import TABLE, Actor, Mark, Sheet, changes, tie_named
from ..turns import Turn, editable, ledger
from ..wording import _


def _has_counter(turn: Turn, sheet: Sheet, group: changes.Group, key: str) -> bool:
    if group not in ("bonds", "ties"):
        return changes.counter(turn.game, sheet, group, key) is not None
    kind, toward = tie_named(group, key)
    is_counted = (
        kind != BOND and getattr(find(turn.game.tie_kinds, kind), "form", "words") != "words"
    )
    return (group == "bonds" or is_counted) and toward != sheet.id and toward in turn.world.sheets


def adjust(turn: Turn, who: Actor, group: changes.Group, key: str, by: int) -> None:
    """By difference, so that two people's taps add up."""
    if not _has_counter(turn, editable(turn, who), group, key):
        raise RefusalError(_("This sheet has no “%s”.") % key)
    match turn.play.changes:
        case [changes.Count() as earlier] if earlier.by + by:
            # A run of taps on one counter is told as one change.
            turn.world, _undone = changes.apply(turn.game, turn.world, earlier.reverse())
            turn.play.changes, turn.play.lines, by = [], [], earlier.by + by
    ledger.count(turn, None, who, group, key, by)


def set_condition(turn: Turn, who: Actor, key: str, mark: Mark) -> None:
    sheet, condition = editable(turn, who), find(turn.game.conditions, key)
    if condition is None or not sheet.has(condition):
        raise RefusalError(_("This sheet has no “%s”.") % key)
    ledger.mark(turn, None, who, [key], mark)


def rewrite(
    turn: Turn, who: Actor, part: changes.Written, key: str, after: changes.Writing
) -> None:
    """The log tells of edits to someone else's sheet; one's own are nobody's business."""
    sheet = editable(turn, who)
    before = changes.writing(turn.game, sheet, part, key)
    landed = turn.change(changes.Rewrite(owner=who, part=part, key=key, before=before, after=after))
    if landed and turn.hand.directs and not (sheet.npc or who in turn.hand.characters):
        own_names = {"name": _("Name"), "playbook": _("Playbook")}
        label = own_names.get(part) or label_of(turn.game.fields, key)
        turn.say(None, _("%(name)s: %(field)s changed") % {"name": sheet.name, "field": label})


def set_special(turn: Turn, who: Actor, name: str, *, gained: bool) -> None:
    turn.require_gm()
    editable(turn, who)
    ledger.special(turn, None, who, name, gained=gained)


def clear_modifier(turn: Turn, owner: Actor, modifier_id: str) -> None:
    """The GM clears any. A player spends a token, or ends what of theirs the story has ended."""
    if owner != TABLE:
        editable(turn, owner)
    views = [turn.means(key) for key in turn.hand.characters] or [turn.world]
    held = set.intersection(*(set(view.modifiers_of(owner)) for view in views))
    modifier = next((each for each in held if each.id == modifier_id), None)
    if modifier is None:
        raise RefusalError(_("That is gone already."))
    is_over = owner != TABLE and modifier.ends_in_the_story
    is_theirs_to_end = turn.hand.characters and (is_over or modifier.effect == "token")
    if not is_theirs_to_end:
        turn.require_gm()
    own_wording = _("ends “%s”") if is_over else _("spends “%s”")
    wording = own_wording if is_theirs_to_end and not turn.hand.gm else _("“%s” is cleared")
    ledger.remove(turn, None, owner, modifier, wording)
