"""One of a file's moves, as rules that run."""

import re
from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import rules

from . import tracking
from .bench import Bench
from .customs import CUSTOMS
from .draft import Draft, Steps
from .effects import read, without_heading, without_trigger
from .markup import capitalised, markdown, plain
from .models.moves import SURE, Move, MoveCategory
from .openings import DEMOTED, instead_of_rolling, opening_of, opening_steps
from .passages import BULLET
from .rolls import rolling_of

_ONE_MORE = re.compile(r"If [^.,]{1,200}, choose one more\.")
_BROKEN_OFF = re.compile(r"\b(?:you|and|to|by|with)\Z")
_OWN_TABLE = re.compile(r"\{\{table[:>]([^{}\s]{1,300})\}\}")
_TABLE_BELOW = re.compile(r"the (?:following table|table below)")


def build_move(
    bench: Bench, source: Move, key: str, category: MoveCategory | None = None
) -> rules.Move:
    draft = Draft(bench, key, source, tracking.list_for(source, category))
    move = words_of(source, key, category)
    move = move.but(how_to=_naming_its_table(draft, move.how_to))
    if source.outcomes is None:
        start: Steps = [{"kind": "note", "text": _("This is paid by itself, as each box fills.")}]
        if not tracking.EARNING.search(plain(source.text)):
            start = read(draft, without_trigger(source))
        return _with_lists(move, draft, start=start)
    opening = opening_of(source)
    instead = instead_of_rolling(draft, plain(opening))
    rolling = rolling_of(draft, source, [*instead, *_sure_outcomes(draft, source)])
    start = rolling.before + opening_steps(draft, opening, is_marked=bool(instead)) + rolling.after
    outcomes = [_outcome(draft, *each) for each in source.outcomes.by_quality().items()]
    if more := _ONE_MORE.search(plain(source.text)):
        for hit in (each for each in outcomes[:2] if more[0] not in each["text"]):
            hit["steps"] += _one_more(hit["steps"], more[0])
    if demoted := DEMOTED.search(plain(opening)):
        _demote(draft, demoted[1], *outcomes)
    dice = CUSTOMS.dice if source.roll_type == "action_roll" else CUSTOMS.progress_dice
    is_usual = dice == bench.settings.get("dice", bench.host.dice)
    return _with_lists(move, draft, start=start, outcomes=outcomes, dice="" if is_usual else dice)


def words_of(source: Move, key: str, category: MoveCategory | None) -> rules.Move:
    return rules.Move(
        key=key,
        name=source.name,
        trigger=_trigger(source),
        how_to=markdown(source.text),
        group=category.name if category else "",
    )


def _outcome(draft: Draft, quality: str, words: str) -> dict[str, Any]:
    draft.has_struck = False
    words = without_heading(words)
    steps = read(draft, words)
    if draft.source and draft.source.tracks and draft.source.tracks.category not in CUSTOMS.lasting:
        steps = _ending(draft, steps) if quality == "miss" else steps + tracking.end(draft)
    if draft.source and draft.source.tracks and draft.source.tracks.category == CUSTOMS.fights:
        # First, since the words may go on to say where one stands in what is left of the fight.
        steps = tracking.leave_stances(draft) + steps
    is_asked = any(
        step["kind"] == "choose" and step["options"].startswith("choice") for step in steps
    )
    text = plain(BULLET.sub("", words) if is_asked else words)
    if is_asked:
        text = re.sub(r"(?:\n+[^\n.:]+)+\Z", "", text)
    text = _naming_its_table(draft, text)
    return {"key": quality, "text": capitalised(text), "steps": steps}


def _naming_its_table(draft: Draft, text: str) -> str:
    """A book prints a move's table beneath it. Here it is among the others, by its title."""
    found = _OWN_TABLE.search(draft.source.text) if draft.source else None
    table = found and draft.bench.part("tables", draft.bench.key_of("tables", found[1]))
    return (
        _TABLE_BELOW.sub(lambda _words: _("the table “%s”") % table.title, text) if table else text
    )


def _trigger(source: Move) -> str:
    """One that breaks off in mid-clause is finished by its conditions."""
    words = plain(source.trigger.text).removesuffix("...")
    ways = [plain(each.text) for each in source.trigger.conditions or ()]
    if not (_BROKEN_OFF.search(words) and ways and all(ways)):
        return words
    return f"{words} {', or '.join(way[:1].lower() + way[1:] for way in ways)}"


def _sure_outcomes(draft: Draft, source: Move) -> Iterator[dict[str, Any]]:
    """An option for each condition of the trigger that gives an outcome with no roll."""
    for condition in source.trigger.conditions or ():
        if source.outcomes and (quality := SURE.get(condition.method or "")):
            label = plain(condition.text) or rules.quality_word(quality, CUSTOMS.dice)
            if source.roll_type != "action_roll":
                draft.leave(label)
                continue
            outcome = _outcome(draft, quality, source.outcomes.by_quality()[quality])
            steps = [each for each in outcome["steps"] if each.get("when") != "match"]
            steps = [each | {"when": "always"} for each in steps]
            note = {"kind": "note", "text": outcome["text"] or label}
            yield draft.option(label, [note, *steps, {"kind": "stop"}])


def _one_more(steps: Steps, words: str) -> Steps:
    """A further pick from the outcome's list, for whoever meets its proviso."""
    picks = [each for each in steps if each.get("options", "").startswith("choice")]
    return [each | {"least": 1, "most": 1, "optional": True, "text": words} for each in picks]


def _demote(draft: Draft, proviso: str, *outcomes: dict[str, Any]) -> None:
    """In some stance, each hit but a match has the effects of the outcome below it."""
    stance = read(draft, proviso)
    if [step["kind"] for step in stance] != ["fill"]:
        draft.leave(proviso)
        return
    need = stance[0] | {"was": [stance[0]["text"]]}
    best, middle, worst = (dict(each) for each in outcomes)

    def demoted(own: dict[str, Any], below: dict[str, Any], wording: str) -> Steps:
        note = {"kind": "note", "text": wording % {"stance": need["text"], "text": below["text"]}}
        return draft.cases((proviso, [need, note, *below["steps"]]), (_("Otherwise"), own["steps"]))

    unmatched = demoted(best, middle, _("%(stance)s, so this counts as a weak hit: %(text)s"))
    outcomes[0]["steps"] = [unmatched[0] | {"when": "no-match"}]
    outcomes[0]["steps"] += [step | {"when": "match"} for step in best["steps"]]
    outcomes[1]["steps"] = demoted(
        middle, worst, _("%(stance)s, so this counts as a miss: %(text)s")
    )


def _ending(draft: Draft, steps: Steps) -> Steps:
    """A missed progress roll ends its track, unless the words or another move see to it."""

    def sees_to_it(due: Steps) -> bool:
        kin = draft.source.id.rpartition("/")[0] + "/*" if draft.source else ""
        moves = draft.bench.keys_like("moves", kin)
        return any(
            each["kind"].startswith("progress-") or each.get("move") in moves for each in due
        )

    picks = [draft.lists[step["options"]] for step in steps if step["kind"] == "choose"]
    options = [option for listed in picks for option in listed]
    if not any(sees_to_it(option["steps"]) for option in options):
        return steps if sees_to_it(steps) else steps + tracking.end(draft)
    for option in options:
        if not sees_to_it(option["steps"]):
            option["steps"] += tracking.end(draft)
    return steps


def _with_lists(move: rules.Move, draft: Draft, **parts: Any) -> rules.Move:
    """A sentence that was given up on may have left a list that nothing picks from."""
    runs = [parts["start"], *(outcome["steps"] for outcome in parts.get("outcomes", ()))]
    used = {name for steps in runs for name in _lists_of(draft, steps)}
    return move.but(lists={key: each for key, each in draft.lists.items() if key in used}, **parts)


def _lists_of(draft: Draft, steps: Steps) -> Iterator[str]:
    for name in filter(None, {step.get("options") or step.get("leads_to") for step in steps}):
        yield name
        for option in draft.lists[name]:
            yield from _lists_of(draft, option["steps"])
