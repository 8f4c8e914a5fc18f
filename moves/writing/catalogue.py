"""The effects that a game offers to its writer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Game, Step, kinds, rules
from moves.importing.text import Vocabulary
from moves.importing.transcripts import Effect

from . import harm
from .effects import Translator
from .phrases import gaining, track_wording
from .runs import subject_of

AMOUNT = "{amount}"
_Listed = Iterator[tuple[str, str, Effect]]


@dataclass(frozen=True)
class Offer:
    label: str
    pattern: str
    """The label with `AMOUNT` where a number or dice would go. Blank if it takes neither."""
    effect: Effect
    step: Step
    needs: tuple[rules.ModifierKind, ...]
    """What the game has to gain for the step to work."""
    uses: int


def sense_of(game: Game, step: Step) -> tuple[object, ...]:
    """Equal for steps that one offer can give."""
    track, is_healing = Vocabulary(game).damage_track(), harm.heals(game, step)
    if is_healing or (track and track.damage == "raises"):
        # A blow and a change of the track are then said in the same words.
        step = harm.as_change(game, step) or step
    is_blow = isinstance(step, kinds.Damage)
    is_harm = harm.hurts(game, step) and (is_blow or getattr(step, "amount", 0) > 0)
    dealt = is_harm and getattr(step, "who", "") == "target"
    own_die = is_blow and not getattr(step, "dice", "")
    way = getattr(step, "amount", 1) > 0, getattr(step, "action", ""), getattr(step, "change", "")
    return (*subject_of(step), *way, getattr(step, "takes", ""), own_die, dealt)


def catalogue(game: Game) -> list[Offer]:
    """The most used come first."""
    uses = Counter(sense_of(game, step) for move in game.moves for step in move.every_step())
    uses.update(sense_of(game, step) for step in rules.usual_miss(game))
    offers: dict[tuple[object, ...], Offer] = {}
    for listed in (_harm, _tracks, _lasting, _conditions, _others):
        for label, pattern, effect in listed(game):
            translator = Translator(game)
            for step in translator.steps(harm.as_typed(game, effect))[:1]:
                sense, needs = sense_of(game, step), tuple(translator.modifiers)
                offers.setdefault(sense, Offer(label, pattern, effect, step, needs, uses[sense]))
    return sorted(offers.values(), key=lambda offer: -offer.uses)


def standard_modifiers(game: Game) -> dict[str, rules.ModifierKind]:
    """By key: the forward, ongoing and hold that are offered, and that the game has yet to gain."""
    return {kind.key: kind for offer in catalogue(game) for kind in offer.needs}


def _tracks(game: Game) -> _Listed:
    for track in game.tracks:
        who = "target" if track.holders == "npcs" else "self"
        for amount in (-1, 1) if track.damage == "lowers" else (1, -1):
            wording = track_wording(track, up=amount > 0)
            wording = _("%s (the target)") % wording if who == "target" else wording
            effect = Effect(kind="track", name=track.label, amount=amount).but(who=who)
            yield wording % track.label, wording % f"{AMOUNT} {track.label}", effect


def _harm(game: Game) -> _Listed:
    if not (track := Vocabulary(game).damage_track()):
        return
    word, is_counted = harm.harm_word(game), track.damage == "raises"
    blow = Effect(kind="damage", dice="" if is_counted else "1d6")
    offered = [(_("Take %s"), blow), (_("Deal %s"), blow.but(who="target"))]
    if is_counted:
        offered.append((_("Heal %s"), blow.but(amount=-1)))
    for wording, effect in offered:
        yield wording % f"{blow.dice} {word}".strip(), wording % f"{AMOUNT} {word}", effect
    yield _("Deal your %s") % word, "", blow.but(dice="", whole=True, who="target")
    yield _("Take their %s") % word, "", blow.but(dice="", whole=True)


def _lasting(_game: Game) -> _Listed:
    for effect, wording in (
        (Effect(kind="forward"), _("Take %s forward")),
        (Effect(kind="ongoing"), _("Take %s ongoing")),
    ):
        for sign, amount in (("+", 1), ("\N{MINUS SIGN}", -1)):
            yield wording % f"{sign}1", wording % f"{sign}{AMOUNT}", effect.but(amount=amount)
    yield _("Hold %s") % 3, _("Hold %s") % AMOUNT, Effect(kind="hold", amount=3)
    loss = Effect(kind="hold", amount=-1)
    yield _("Spend %s hold") % 1, _("Spend %s hold") % AMOUNT, loss.but(price=True)
    yield _("Lose %s hold") % 1, _("Lose %s hold") % AMOUNT, loss
    yield _("Lose all hold"), "", loss.but(whole=True)
    yield _("Take advantage forward"), "", Effect(kind="forward", edge=True)
    yield _("Take disadvantage forward"), "", Effect(kind="forward", edge=True, amount=-1)


def _conditions(game: Game) -> _Listed:
    mark = Effect(kind="condition")
    yield _("Mark a Condition"), _("Mark %s Conditions") % AMOUNT, mark
    yield _("Clear a Condition"), _("Clear %s Conditions") % AMOUNT, mark.but(amount=-1)
    yield _("Clear all Conditions"), "", mark.but(amount=-1, whole=True)
    for each in game.conditions:
        yield _("Mark %s") % each.label, "", mark.but(name=each.label)
        yield _("Clear %s") % each.label, "", mark.but(name=each.label, amount=-1)


def _others(game: Game) -> _Listed:
    for tie in game.every_tie:
        for wording, amount in (
            (_("Gain %s with the target"), 1),
            (_("Lose %s with the target"), -1),
        ):
            effect = Effect(kind="tie", name=tie.label, amount=amount)
            yield wording % tie.label, wording % f"{AMOUNT} {tie.label}", effect
    for kind in game.modifiers:
        effect = Effect(kind="modifier", name=kind.label)
        yield gaining(kind), gaining(kind, AMOUNT), effect
        if kind.effect == "token":
            yield _("Spend %s") % kind.label, "", effect.but(amount=-1, price=True)
