"""A playbook's numbers, and the moves behind its questions and advances."""

from collections.abc import Mapping

from django.utils.translation import gettext as _

from moves.engine import carrying, checks, rules
from moves.importing.transcripts import ReadPlaybook

from .growth import add_advances, add_offers
from .parts import Parts
from .questions import Interview


def add_playbooks(parts: Parts, moves: dict[str, rules.Move]) -> None:
    """A playbook that the game had already stays as it is. `moves` are the new ones, by key."""
    interview, done = Interview(parts, moves), set()
    for read in parts.transcript.playbooks:
        key = parts.playbook(read.name)
        if key in parts.added["playbooks"] and key not in done:
            done.add(key)
            parts.add("playbooks", _numbered(parts, parts.added["playbooks"][key], read))
            interview.add(key, read)
    _note_free_stats(parts)
    add_advances(parts, moves)
    add_offers(parts)
    _add_a_shared_sheet(parts)


def _numbered(parts: Parts, playbook: rules.Playbook, read: ReadPlaybook) -> rules.Playbook:
    lines = [line for each in read.stat_lines if (line := _line(parts, each))]
    for number in read.start_numbers:
        for stat in list(parts.added["stats"].values()):
            _make_room(parts, stat, number)
    is_dice = not (carrying.damage_problem(read.damage) or carrying.is_term(read.damage))
    return playbook.but(
        text=read.text,
        shared=read.shared,
        stat_lines=list({tuple(line.items()): line for line in lines}.values()),
        start_numbers=read.start_numbers,
        start_points=0 if read.start_numbers else max(read.start_points, 0),
        maxima=_maxima(parts, read.maxima),
        damage=read.damage if is_dice else "",
    )


def _note_free_stats(parts: Parts) -> None:
    own = [each for each in parts.added["playbooks"].values() if not each.shared]
    has_rule = (
        parts.base.start_numbers
        or parts.base.start_points
        or any(each.stat_lines or each.start_numbers or each.start_points for each in own)
    )
    if own and parts.added["stats"] and not has_rule:
        note = _("The source gives no starting stats, so players set any until you make a rule.")
        parts.warnings.append(note)


def _line(parts: Parts, read: Mapping[str, int]) -> dict[str, int]:
    line = {}
    for name, number in read.items():
        if stat := parts.sheet.stat(name):
            stat = _make_room(parts, stat, number)
            line[stat.key] = max(stat.least, min(number, stat.most))
    return line


def _make_room(parts: Parts, stat: rules.Stat, number: int) -> rules.Stat:
    """A new stat's bounds are only a guess, so they give way."""
    new: rules.Stat | None = parts.added["stats"].get(stat.key)
    if new and not new.least <= number <= new.most and abs(number) <= checks.MOST_STAT:
        new = new.but(least=min(new.least, number), most=max(new.most, number))
        parts.add("stats", new)
    return new or stat


def _maxima(parts: Parts, read: Mapping[str, int]) -> dict[str, int]:
    maxima = {}
    for name, most in read.items():
        part = parts.sheet.rolled(name)
        if not isinstance(part, rules.Track) or most < 1:
            continue
        if new := parts.added["tracks"].get(part.key):
            parts.add("tracks", new.but(own_most=True, most=new.most or max(most, new.start)))
        if new or part.own_most:
            maxima[part.key] = most
    return maxima


def _add_a_shared_sheet(parts: Parts) -> None:
    """What belongs to everyone is kept on a sheet, and a sheet needs a playbook."""
    added = (*parts.added["tracks"].values(), *parts.added["fields"].values())
    pools = [part.label for part in added if part.holders == "shared"]
    if pools and not any(playbook.shared for playbook in parts.every("playbooks")):
        key = parts.keys.of("playbooks", "+shared", _("The Group"))
        parts.add("playbooks", rules.Playbook(key=key, label=_("The Group"), shared=True))
        note = _("Everyone shares %s. At the table, add the shared sheet “The Group” to hold it.")
        parts.warnings.append(note % ", ".join(pools))
