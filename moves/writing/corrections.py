"""What a writer does by hand: adds, changes or removes an effect, or makes a missing part."""

from typing import Any

from django.utils.translation import gettext as _

from moves.engine import Frozen, Game, RefusalError, Step, rules
from moves.importing.text.vocabulary import named
from moves.importing.transcripts import Effect, EffectKind, Whom
from moves.names import is_blank

from . import harm, holds
from .adjusting import MOST_AMOUNT, adjusted, dice_in, number_in
from .effects import Translator
from .manuscripts import Manuscript, Reading, settled
from .parts import Collection, new_part
from .runs import befalling, inserted, unpriced, with_run

_LONGEST_NAME = 60
_FIRST_USE: dict[Collection, EffectKind] = {
    "tracks": "track",
    "conditions": "condition",
    "tie_kinds": "tie",
    "modifiers": "modifier",
}


class Correction(Frozen):
    run: str = ""
    old: rules.Run = ()
    """The step to take out, if any. Its place takes `new`, or what `effect` gives."""
    new: rules.Run = ()
    adjusts: bool = False
    """The old step stays, with the `amount` and `who` below."""
    effect: Effect | None = None
    amount: str = ""
    """As typed: a number, or dice."""
    who: Whom | None = None
    name: str = ""
    """Of a part that the game lacks. Without `make`, it is left as words."""
    make: Collection | None = None
    start: str = ""
    most: str = ""
    """As typed, for a track that is made."""
    usual_miss: bool | None = None


def correct(reading: Reading, correction: Correction) -> Manuscript:
    """Raises `RefusalError`, with words for the writer."""
    script = reading.script
    if correction.usual_miss is not None:
        outcomes = [
            each.but(usual_miss=correction.usual_miss) if each.key == "miss" else each
            for each in script.move.outcomes
        ]
        return script.but(move=script.move.but(outcomes=outcomes))
    if correction.make:
        script, correction = _make(reading, correction, correction.make)
    elif correction.name:
        return script.but(left=(*script.left, correction.name.casefold()))
    if not correction.run:
        return script
    game = script.parts.added_to(reading.published)
    has_own = holds.SPENDS in script.move.lists or holds.own_hold(game, script.move)
    translator = Translator(game, script.hold if has_own else holds.SHARED_HOLD)
    new = list(correction.new)
    if correction.effect:
        effect = harm.as_typed(game, _measured(correction.effect, correction))
        new = translator.steps(unpriced(effect, correction.run))
        new = [befalling(step, correction.run) for step in new]
    elif correction.adjusts and correction.old:
        new = adjusted(translator, correction.old[0], correction.amount.strip(), correction.who)
    script = script.but(parts=script.parts.plus("modifiers", *translator.modifiers))
    return _replaced(script, correction, new)


def _namesake(game: Game, part: Collection, name: str) -> Any:
    return named(game.every_tie if part == "tie_kinds" else getattr(game, part), name)


def part_for(game: Game, part: Collection, asked: Correction) -> Any:
    """The new part that the writer describes."""
    name = " ".join(asked.name.split())
    if is_blank(name):
        raise RefusalError(_("Type its name first."))
    if len(name) > _LONGEST_NAME:
        raise RefusalError(_("Keep its name to %d letters.") % _LONGEST_NAME)
    if there := _namesake(game, part, name):
        raise RefusalError(_("The game has “%s” already.") % there.label)
    if part == "modifiers" and asked.amount.strip():
        return new_part(game, part, name, number_in(asked.amount, least=-MOST_AMOUNT))
    if part != "tracks":
        return new_part(game, part, name)
    start = number_in(asked.start, least=0) if asked.start.strip() else 0
    most = number_in(asked.most) if asked.most.strip() else None
    if most and start > most:
        message = _("It can't start at %(start)d, since its maximum is %(most)d.")
        raise RefusalError(message % {"start": start, "most": most})
    return new_part(game, part, name, start, most)


def _make(reading: Reading, asked: Correction, part: Collection) -> tuple[Manuscript, Correction]:
    name, script = " ".join(asked.name.split()), reading.script
    if not (there := _namesake(reading.game, part, name)):
        script = script.but(parts=script.parts.plus(part, part_for(reading.game, part, asked)))
    elif not asked.run:
        raise RefusalError(_("The game has “%s” already, but not for this use.") % there.label)
    # Where the words already use it, they give the effect themselves.
    if part == "stats" or any(each.name.casefold() == name.casefold() for each in reading.missing):
        return script, Correction()
    amount = "" if part == "modifiers" else asked.amount
    return script, asked.but(effect=Effect(kind=_FIRST_USE[part], name=name), amount=amount)


def _measured(effect: Effect, asked: Correction) -> Effect:
    """The offer says which way, so the amount is never signed."""
    effect, typed = effect.but(who=asked.who or effect.who), asked.amount.strip()
    way = 1 if effect.amount > 0 else -1
    if not typed or effect.whole:
        return effect
    if effect.kind in ("track", "damage") and (dice := dice_in(typed)):
        return effect.but(dice=dice, amount=way)
    return effect.but(amount=way * number_in(typed), dice="")


def _replaced(script: Manuscript, correction: Correction, new: list[Step]) -> Manuscript:
    runs = dict(script.move.runs())
    steps = list(runs.get(correction.run, ()))
    if correction.run not in runs or any(old not in steps for old in correction.old):
        raise RefusalError(_("The words have changed since. Try that again."))
    for old in correction.old[:1]:
        place = steps.index(old)
        steps[place : place + 1], new = new, []
    for step in new:
        steps = inserted(steps, step)
    move = with_run(script.move, correction.run, steps)
    return script.but(move=settled(move, script.move, script.read))
