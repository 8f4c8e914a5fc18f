"""What a writer does by hand: adds, changes or removes an effect, or makes a missing part."""

from django.utils.translation import gettext as _

from moves.engine import Frozen, RefusalError, Step, formulas, rules
from moves.importing.text import Vocabulary
from moves.importing.text.vocabulary import named
from moves.importing.transcripts import Effect, EffectKind, Whom
from moves.names import is_blank

from . import holds
from .effects import Translator
from .manuscripts import Manuscript, Reading, settled
from .parts import Collection, new_part
from .runs import befalling, inserted, unpriced, with_run

MOST_AMOUNT = 99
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
    effect: Effect | None = None
    amount: str = ""
    """As typed: a number, or dice."""
    who: Whom | None = None
    name: str = ""
    """Of a part that the game lacks. Without `make`, it is left as words."""
    make: Collection | None = None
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
    new = list(correction.new)
    if correction.effect:
        game = script.parts.added_to(reading.published)
        has_own = holds.SPENDS in script.move.lists or holds.own_hold(game, script.move)
        translator = Translator(game, script.hold if has_own else holds.SHARED_HOLD)
        effect = _measured(correction.effect, correction, Vocabulary(game))
        new = translator.steps(unpriced(effect, correction.run))
        new = [befalling(step, correction.run) for step in new]
        script = script.but(parts=script.parts.plus("modifiers", *translator.modifiers))
    return _replaced(script, correction, new)


def _make(reading: Reading, asked: Correction, part: Collection) -> tuple[Manuscript, Correction]:
    name = " ".join(asked.name.split())
    if is_blank(name):
        raise RefusalError(_("Type its name first."))
    if there := named(
        reading.game.every_tie if part == "tie_kinds" else getattr(reading.game, part), name
    ):
        if not asked.run:
            raise RefusalError(_("The game has “%s” already, but not for this use.") % there.label)
        script = reading.script
    else:
        sets_it = part == "modifiers" or not asked.run
        number = _number(asked.amount, least=-MOST_AMOUNT) if asked.amount and sets_it else None
        made = new_part(reading.game, part, name, number)
        script = reading.script.but(parts=reading.script.parts.plus(part, made))
    # Where the words already use it, they give the effect themselves.
    if part == "stats" or any(each.name.casefold() == name.casefold() for each in reading.missing):
        return script, Correction()
    amount = "" if part == "modifiers" else asked.amount
    return script, asked.but(effect=Effect(kind=_FIRST_USE[part], name=name), amount=amount)


def _number(typed: str, least: int = 1) -> int:
    try:
        number = int(typed.replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        number = MOST_AMOUNT + 1
    if not least <= number <= MOST_AMOUNT:
        message = _("Give a number from %(least)d to %(most)d.")
        raise RefusalError(message % {"least": least, "most": MOST_AMOUNT})
    return number


def _measured(effect: Effect, asked: Correction, known: Vocabulary) -> Effect:
    """The offer says which way, so the amount is never signed."""
    effect, typed = effect.but(who=asked.who or effect.who), asked.amount.strip()
    way = 1 if effect.amount > 0 else -1
    if typed and not effect.whole and "d" in typed.lower() and effect.kind in ("track", "damage"):
        effect = effect.but(dice=formulas.parse(typed).text, amount=way)
    elif typed and not effect.whole:
        effect = effect.but(amount=way * _number(typed), dice="")
    is_rolled = (effect.dice or effect.whole) and effect.who in ("self", "target")
    if effect.kind != "damage" or is_rolled:
        return effect
    if way > 0 and effect.who in ("self", "target") and known.has_armour:
        return effect.but(dice=str(effect.amount), amount=1)
    track = (
        effect.who == "target" and way > 0 and known.damage_track(npcs=True)
    ) or known.damage_track()
    if track is None or effect.whole:
        raise RefusalError(_("That can only happen to this character or the target."))
    amount = -effect.amount if track.damage == "lowers" else effect.amount
    return effect.but(kind="track", name=track.label, amount=amount)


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
