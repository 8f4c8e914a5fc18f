"""The advances that most playbooks have, and the move that offers them in play."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from moves.engine import kinds, queries, rules
from moves.importing.text.spelling import NUMBER, number
from moves.models import Move, Step, Track
from moves.revisions import rules_of

from .workings import Workings

USUAL_COST = 5
_LIMIT = r"(?:,? \(?(?:up )?(?:to )?(?:a )?(?:max(?:imum)?\.? (?:of )?)?\+?(?P<cap>\d)\)?)?"
_RAISES = (
    re.compile(
        rf"(?:(?:get|gain|take|add) )?\+(?P<by>\d) ?(?:to )?(?:your )?(?P<stat>.+?){_LIMIT}"
    ),
    re.compile(
        rf"(?:increase|raise|improve) (?:your )?(?P<stat>.+?)(?: by \+?(?P<by>\d))?{_LIMIT}"
    ),
    re.compile(rf"(?P<stat>.+?) ?\+(?P<by>\d){_LIMIT}"),
)
_ANY_STAT = re.compile(r"(?:an?y?|(?:any )?one)(?: of your stats| stat)(?: of your choice)?")
_GAIN = r"(?:(?:get|gain|take|learn|choose|pick) )?(?:an?|another|one) (?:new )?"
_BOOK = r"(?:playbook|class)"
_SAYING = {
    "borrow": re.compile(rf"{_GAIN}move from (?:another|any(?: other)?|a different) {_BOOK}"),
    "learn": re.compile(rf"{_GAIN}(?:{_BOOK} )?move(?: from (?:your(?: own)?|this) {_BOOK})?"),
    "playbook": re.compile(
        r"(?:change|switch)(?: to)?(?: an?| another| your)?(?: new)? playbooks?"
    ),
    "retire": re.compile(r"retire(?: (?:your|this) character)?(?: \(?to safety\)?)?"),
}


@dataclass(frozen=True)
class Advance:
    name: str
    step: dict[str, Any]
    most_times: int = 0


def advances_of(workings: Workings) -> QuerySet[Move]:
    return workings.moves.filter(use="advance")


def common_advances(workings: Workings) -> QuerySet[Move]:
    common = workings.game.moves.filter(use="advance", playbook="")
    return common.none() if workings.playbook.shared else common


def _usual(workings: Workings) -> Iterator[tuple[str, Advance]]:
    yield "learn", Advance(_("A new move from your playbook"), {"kind": "learn"})
    borrowed = {"kind": "learn", "source": "other"}
    yield "borrow", Advance(_("A move from another playbook"), borrowed, 2)
    yield "stat", Advance(_("+1 to a stat of your choice"), {"kind": "stat"}, 2)
    for stat in workings.game.stats.all():
        step = {"kind": "stat", "stat": stat.key}
        yield f"stat-{stat.key}", Advance(_("+1 %s") % stat.label, step, 1)
    yield "playbook", Advance(_("Change to another playbook"), {"kind": "playbook"}, 1)
    if not workings.playbook.shared:
        yield "retire", Advance(_("Retire to safety"), {"kind": "retire"}, 1)


def _gist(kind: str, cells: dict[str, Any]) -> tuple[str, str, str]:
    return kind, cells.get("source") or "own", cells.get("stat") or ""


def usual_advances(workings: Workings) -> dict[str, Advance]:
    """Those that its characters can't take already."""
    steps = Step.objects.filter(owner__in=advances_of(workings) | common_advances(workings))
    had = {_gist(step.kind, step.parameters) for step in steps}
    return {
        k: each for k, each in _usual(workings) if _gist(each.step["kind"], each.step) not in had
    }


def step_in(name: str, playbook: str, stat_key: Callable[[str], str]) -> dict[str, Any]:
    """Words that say one of the usual things do it. Any others are only noted."""
    words = name.casefold().rstrip(".").removeprefix("you ")
    words = re.sub(rf"\bby ({NUMBER})\b(?: points?)?", lambda by: f"by {number(by[1])}", words)
    own_name = re.escape(playbook.casefold().removeprefix("the "))
    words = re.sub(rf"\b{own_name} move", "move", words)
    for key, saying in _SAYING.items():
        if saying.fullmatch(words):
            return {"kind": "learn", "source": "other"} if key == "borrow" else {"kind": key}
    for found in filter(None, (pattern.fullmatch(words) for pattern in _RAISES)):
        if (stat := stat_key(found["stat"])) or _ANY_STAT.fullmatch(found["stat"]):
            numbers = {"amount": int(found["by"] or 1), "cap": found["cap"] and int(found["cap"])}
            return {"kind": "stat", "stat": stat, **numbers}
    return {"kind": "note", "text": name}


def in_words(workings: Workings, name: str) -> Advance:
    stats = {stat.label.casefold(): stat.key for stat in workings.game.stats.all()}
    step = step_in(name, workings.playbook.label, lambda stat: stats.get(stat, ""))
    is_noted = step["kind"] == "retire" and workings.playbook.shared
    return Advance(name, {"kind": "note", "text": name} if is_noted else step, 1)


def what_it_does(workings: Workings, advance: Move) -> str:
    """So that one which does nothing can't be mistaken for one that works."""
    game = rules_of(workings.game.current_id)
    if (move := game.moves_by_key.get(advance.key)) is None:
        return ""
    if all(isinstance(step, kinds.Note) for step in move.start):
        return _("Just words: it is written on the sheet, and changes nothing.")
    can_learn = any(each.taken and each.playbook == move.playbook for each in game.moves)
    if move.start == (kinds.Learn(kind="learn"),) and not can_learn:
        return _("There is no move to learn yet.")
    return " ".join(queries.Teller(game, move).tell(move.start))


def add_advance(workings: Workings, advance: Advance) -> None:
    move = workings.add_move(advance.name, use="advance", most_times=advance.most_times)
    workings.add_step(move, **advance.step)


def offering_moves(workings: Workings) -> list[Move]:
    """Those by which its characters come to pick an advance."""
    playbook = workings.playbook
    steps = Step.objects.filter(kind="advance", owner__game=workings.game, owner__taken=False)
    steps = steps.filter(owner__playbook__in=("", playbook.key)).select_related("owner")
    reaching = (s for s in steps if (s.parameters.get("who") == "shared") == playbook.shared)
    return list(dict.fromkeys(step.owner for step in reaching))


def offering_move(track: Track | rules.Track | None, cost: int) -> dict[str, Any]:
    """Its cells, and its steps under `start`. With no track to spend, it is made at will."""
    name, pick = _("Take an Advance"), {"kind": "advance"}
    if track is None:
        return {"name": name, "trigger": _("When you have earned an advance"), "start": [pick]}
    spend = {"kind": "track", "track": track.key, "amount": -cost, "must_fit": True}
    return {
        "name": name,
        "trigger": _("When you have %(n)d %(track)s to spend") % {"n": cost, "track": track.label},
        "use": "offered",
        "needs_track": track.key,
        "needs_at_least": cost,
        "start": [spend, pick],
    }


def offer_advances(workings: Workings, track: Track | None, cost: int) -> None:
    cells, playbook = offering_move(track, cost), workings.playbook
    steps, who = cells.pop("start"), "shared" if playbook.shared else "self"
    if playbook.shared:
        cells["name"] = _("Advance %s") % playbook.label
    move = workings.add_move(**cells, playbook=playbook.key if playbook.shared else "")
    for step in steps:
        workings.add_step(move, **step, who=who)
