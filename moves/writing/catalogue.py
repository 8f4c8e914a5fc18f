"""The effects that a game offers to its writer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from moves.engine import Game, Step, rules
from moves.importing.text import Vocabulary
from moves.importing.transcripts import Effect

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


def sense_of(step: Step) -> tuple[object, ...]:
    """Equal for steps that one offer can give."""
    own_die = step.kind == "damage" and not getattr(step, "dice", "")
    dealt = step.kind == "damage" and getattr(step, "who", "") == "target"
    way = getattr(step, "amount", 1) > 0, getattr(step, "action", ""), getattr(step, "change", "")
    takes = getattr(step, "takes", "")
    return (*subject_of(step), *way, takes, own_die, dealt and not getattr(step, "heals", False))


def catalogue(game: Game) -> list[Offer]:
    """The most used come first."""
    uses = Counter(sense_of(step) for move in game.moves for step in move.every_step())
    uses.update(sense_of(step) for step in rules.usual_miss(game))
    offers: dict[tuple[object, ...], Offer] = {}
    for listed in (_tracks, _harm, _lasting, _conditions, _others):
        for label, pattern, effect in listed(game):
            translator = Translator(game)
            for step in translator.steps(effect)[:1]:
                sense, needs = sense_of(step), tuple(translator.modifiers)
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
    if not Vocabulary(game).damage_track():
        return
    blow = Effect(kind="damage", dice="1d6")
    for wording, effect in (
        (_("Heal %s"), blow.but(amount=-1)),
        (_("Take %s damage"), blow),
        (_("Deal %s damage"), blow.but(who="target")),
    ):
        yield wording % blow.dice, wording % AMOUNT, effect
    if any(field.kind == "damage" for field in game.fields):
        yield _("Deal your damage"), "", blow.but(dice="", whole=True, who="target")
        yield _("Take their damage"), "", blow.but(dice="", whole=True)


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
