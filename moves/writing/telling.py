"""A move that was made in the full form, told in sentences that the reader reads back.

They are in English whatever the site's language, since that is all that the reader knows.
"""

import re

from moves.engine import Game, Move, kinds, rules
from moves.importing.text import Typed
from moves.importing.text.choices import find_cue
from moves.importing.text.spelling import SENTENCE_END, fold

from .holds import SPENDS


def tell(game: Game, move: Move) -> str:
    opening = _one_line(move.trigger)
    if roll := _roll(game, move):
        opening = f"{opening.rstrip('.')}, {roll}." if opening else f"R{roll[1:]}."
    elif opening[-1:].isalnum():
        opening += "."
    said = _outcomes(game, move) if roll else [("", _first_pick(move.start))]
    lines = [move.name, opening]
    picks = [pick for _words, pick in said]
    for place, (words, pick) in enumerate(said):
        later = [each.options for each in picks[place + 1 :] if each]
        # A pick with no list under it borrows the next one, so a shared list is written once.
        if pick is None or (pick.options in later and later[0] != pick.options):
            lines.append(words)
            continue
        cue = f"{_cue(pick)}{'.' if pick.options in later else ':'}"
        lines.append(words if find_cue(words) else f"{words} {cue}".strip())
        if pick.options not in later:
            lines += _bullets(move, pick.options)
    if SPENDS in move.lists:
        lines += ["Spend your hold, one for one, on these:", *_bullets(move, SPENDS)]
    return "\n".join(filter(None, lines))


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _bullets(move: Move, name: str) -> list[str]:
    return [f"- {_one_line(option.label)}" for option in move.lists[name]]


def _roll(game: Game, move: Move) -> str:
    if (roll := move.roll) is None or move.use == "hook":
        return ""
    added = {
        "stat": game.stat_label(roll.stat) or "nothing",
        "track": rules.label_of(game.tracks, roll.track),
        "tie": rules.label_of(game.every_tie, roll.tie),
        "conditions": "Conditions",
        "number": "a number",
    }
    return f"roll+{added.get(roll.rating, 'the stat that fits')}"


def _outcomes(game: Game, move: Move) -> list[tuple[str, kinds.Choose | None]]:
    outcomes, throw, said = rules.outcomes_of(move), rules.throw_of(game, move, 1), []
    for band in rules.bands_of(game, move):
        if not band.top_faces and (outcome := outcomes[band.key]).when == "always":
            reach = "miss" if band.key == "miss" else band.label(throw)
            if (outcome.low, outcome.high) != (None, None):
                reach = f"{band.key} ({band.label(throw)})"
            words = f"On a {reach}: {_one_line(outcome.text)}".strip()
            said.append((words, _first_pick(outcome.steps)))
    return said


def _first_pick(steps: rules.Run) -> kinds.Choose | None:
    picks = (step for step in steps if isinstance(step, kinds.Choose) and not step.only)
    return next((pick for pick in picks if pick.when == "always" and not pick.if_picked), None)


def _cue(pick: kinds.Choose) -> str:
    count = f"{pick.least} to {pick.most}" if pick.least else f"up to {pick.most}"
    count = str(pick.most) if pick.least == pick.most else count
    return f"The GM picks {count}" if pick.who == "gm" else f"Pick {count}"


def first_line_trigger(typed: Typed, *, rolls: bool) -> str:
    """A trigger from the full form can be any words at all, so it is known by its place."""
    read, line = typed.move, typed.flow.partition("\n")[0]
    starts = [
        start for start, _end in (*read.ranges_at, *([read.choice.at] if read.choice else []))
    ]
    if rolls and read.rolls:
        starts.append(read.roll_at[0])
    cut = min([len(line), *starts])
    return line.removesuffix(".") if cut == len(line) else line[:cut].rstrip(" ,:")


def loose_sentences(typed: Typed, told: str, move: Move) -> list[str]:
    """New sentences that have found no place in the move, and would otherwise be lost."""
    read = typed.move
    cues = [each.at for each in (read.choice, *(o.choice for o in read.outcomes)) if each]
    understood = [typed.flow[start:end] for start, end in (read.roll_at, *read.ranges_at, *cues)]
    options = (option.label for option in move.every_option())
    kept = [told, move.trigger, *(each.text for each in move.outcomes), *options, *understood]
    known = _words(" ".join([*kept, "and but or you"]))
    sentences = SENTENCE_END.sub(lambda end: f"{end[0]}\n", typed.flow).split("\n")
    return [each.strip() for each in sentences if _words(each) - known]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", fold(text)))
