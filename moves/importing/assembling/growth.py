"""Advances, and the moves that offer them."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from moves.engine import kinds, rules
from moves.importing.text.spelling import fold
from moves.importing.transcripts import ReadAdvance, ReadPlaybook
from moves.playbooks.advances import USUAL_COST, offering_move, step_in

from .parts import Parts

_OR = re.compile(r",? or (?:your )?|, |/")
_ONE_MORE = re.compile(
    r"(?:take|gain|get|learn) (?:another|a new) (?:\S+ )??(?P<kind>\w+?)s?(?: move)?"
    r"(?:,? or (?P<otherwise>.+?))?\.?",
    re.IGNORECASE,
)
_GROWTH = re.compile(r"\b(?:growth|advance|improvement)")
_LEARN = kinds.Learn(kind="learn")


def add_advances(parts: Parts, moves: Mapping[str, rules.Move]) -> None:
    """A playbook with moves to learn gets a way to learn them, if its source words none."""
    sources = {parts.playbook(each.name): each for each in parts.transcript.playbooks[::-1]}
    to_learn = defaultdict[str, list[str]](list)
    for move in (each for each in moves.values() if each.taken):
        to_learn[move.playbook].append(move.key)
    common = (move for move in parts.base.moves if move.use == "advance" and not move.playbook)
    has_a_way = any(_LEARN in move.start for move in common)
    for key, playbook in parts.added["playbooks"].items():
        source = sources.get(key) or ReadPlaybook(name=playbook.label)
        borrowed = parts.move_keys(source.learns)
        own = [moves[each] for each in dict.fromkeys(to_learn[key] + borrowed) if each in moves]
        made = [_advance(parts, playbook, read, own) for read in source.advances]
        can_learn = has_a_way or any(move.start[0].kind == "learn" for move in made)
        if (to_learn[key] or borrowed) and not can_learn:
            name = _("A new move from your playbook")
            made.append(rules.Move(key="new", name=name, use="advance", start=(_LEARN,)))
        if borrowed:
            named = (_LEARN.but(moves=list(dict.fromkeys(to_learn[key] + borrowed))),)
            made = [move.but(start=named) if move.start == (_LEARN,) else move for move in made]
        # A sheet repeats a line for each time that it can be taken.
        alike: dict[object, list[rules.Move]] = {}
        for move in made:
            alike.setdefault(
                (move.name, move.start, move.least_level, move.least_advances), []
            ).append(move)
        for same in alike.values():
            move, times = same[0], sum(each.most_times for each in same)
            name = parts.keys.distinct("moves", f"+advance/{key}/{move.name}")
            move_key = parts.keys.of("moves", name, f"{key} {move.name}")
            parts.add("moves", move.but(key=move_key, playbook=key, most_times=times))


def _advance(
    parts: Parts, playbook: rules.Playbook, read: ReadAdvance, own: Sequence[rules.Move]
) -> rules.Move:
    def stat_keys(names: str) -> str:
        """Of a stat, or of several to pick from, with spaces between."""
        stats = [_stat(parts, name) for name in _OR.split(names)]
        return " ".join(dict.fromkeys(stat.key for stat in stats if stat)) if all(stats) else ""

    move = rules.Move(
        key="new",
        name=read.text,
        use="advance",
        most_times=max(read.times, 0),
        least_level=max(read.least_level, 0) if parts.known.game.level_track else 0,
        least_advances=max(read.least_advances, 0),
    )
    if taught := parts.move_keys(read.moves):
        return move.but(start=[_LEARN.but(moves=taught)])
    step = step_in(read.text, playbook.label, stat_keys)
    if step["kind"] == "note":
        return _teaching(move, own) or move.but(start=[step])
    if len(keys := step.get("stat", "").split()) <= 1:
        return move.but(start=[step])
    label = parts.known.game.stat_label
    options = [{"key": key, "label": label(key), "steps": [step | {"stat": key}]} for key in keys]
    return move.but(start=[{"kind": "choose", "options": "stats"}], lists={"stats": options})


def _teaching(advance: rules.Move, own: Sequence[rules.Move]) -> rules.Move | None:
    """A game may have its own word for the moves to learn: "Take another knack, or …"."""
    if not (found := _ONE_MORE.fullmatch(advance.name)):
        return None
    kind = re.compile(rf"\b{re.escape(fold(found['kind']))}s?\b")
    if not (keys := [move.key for move in own if kind.search(fold(move.group))]):
        return None
    learn = _LEARN.but(moves=keys)
    if not (rest := found["otherwise"]):
        return advance.but(start=[learn])
    first = advance.name[: found.start("otherwise")].rstrip()[: -len("or")].rstrip(", ")
    ways = [
        {"key": "learn", "label": first, "steps": [learn]},
        {"key": "other", "label": capfirst(rest), "steps": [{"kind": "note", "text": rest}]},
    ]
    return advance.but(start=[{"kind": "choose", "options": "ways"}], lists={"ways": ways})


def _stat(parts: Parts, name: str) -> rules.Stat | None:
    """By its whole name, since "grit and a new move" only begins with one."""
    stat = parts.sheet.stat(name)
    return stat if stat and (" " not in name or fold(stat.label) == name) else None


def add_offers(parts: Parts) -> None:
    """Experience is spent when its track is full. With no such track, the table says when."""
    steps = (step for move in parts.base.moves if not move.playbook for step in move.every_step())
    is_offered = any(isinstance(step, kinds.Advance) and step.who != "shared" for step in steps)
    growing = {move.playbook for move in parts.added["moves"].values() if move.use == "advance"}
    playbooks = [each for each in parts.added["playbooks"].values() if each.key in growing]
    if not is_offered and not all(playbook.shared for playbook in playbooks):
        _add(parts, "+advance", _offer(parts))
    for playbook in (each for each in playbooks if each.shared):
        cells = offering_move(None, 0) | {"name": _("Advance %s") % playbook.label}
        cells |= {"playbook": playbook.key, "start": [{"kind": "advance", "who": "shared"}]}
        _add(parts, f"+advance/{playbook.key}", cells)


def _offer(parts: Parts) -> dict[str, Any]:
    track, level = parts.sheet.track("xp"), parts.known.game.level_track
    # Where there are levels, what the next one costs is seldom a fixed number.
    is_spent = track and track.most and not level and track.holders != "shared"
    # Beside a track for growth, "XP" may be something else.
    others = (each for each in parts.every("tracks") if each != track)
    is_spent = is_spent and not any(_GROWTH.search(fold(each.label)) for each in others)
    cells = offering_move(track if is_spent else None, (track and track.most) or USUAL_COST)
    if level:
        cells["start"].insert(-1, {"kind": "track", "track": level})
    if not is_spent:
        note = _("Players make “%s” when they have earned one. It spends no experience by itself.")
        parts.warnings.append(note % cells["name"])
    return cells


def _add(parts: Parts, name: str, cells: dict[str, Any]) -> None:
    key = parts.keys.of("moves", name, cells["name"])
    parts.add("moves", rules.Move.model_validate({"key": key, **cells}))
