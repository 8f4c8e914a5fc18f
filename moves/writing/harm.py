"""Harm comes as a blow, which armour lessens, or as a plain change of the track that it goes to."""

from django.utils.translation import gettext as _

from moves.engine import Game, RefusalError, Step, find, kinds, rules
from moves.importing.text import Vocabulary
from moves.importing.transcripts import Effect

from .runs import subject_of

ONE_PERSON = ("self", "actor", "target")


def harm_word(game: Game) -> str:
    """A track that counts harm names it. One that counts health doesn't."""
    track = Vocabulary(game).damage_track()
    return track.label if track and track.damage == "raises" else _("damage")


def harm_track(game: Game, who: str, *, heals: bool) -> rules.Track | None:
    known, is_dealt = Vocabulary(game), who == "target" and not heals
    return (known.damage_track(npcs=True) if is_dealt else None) or known.damage_track()


def hurts(game: Game, step: Step) -> bool:
    if isinstance(step, kinds.ChangeTrack) and (track := find(game.tracks, step.track)):
        return step.change == "by" and track.damage == ("raises" if step.amount > 0 else "lowers")
    return isinstance(step, kinds.Damage) and not step.heals


def heals(game: Game, step: Step) -> bool:
    if isinstance(step, kinds.ChangeTrack) and (track := find(game.tracks, step.track)):
        return bool(track.damage) and not hurts(game, step)
    return isinstance(step, kinds.Damage) and step.heals


def pierces(game: Game, step: Step) -> bool:
    if not isinstance(step, kinds.Damage) or step.ignores_armour:
        return True
    return bool(game.piercing_word) and game.piercing_word.casefold() in step.dice.casefold()


def as_change(game: Game, step: Step) -> kinds.ChangeTrack | None:
    """The same harm or healing with no regard to armour, if a track can take it directly."""
    if not isinstance(step, kinds.Damage) or not step.dice or step.guide or step.plus:
        return None
    track = harm_track(game, step.who, heals=step.heals)
    if track is None or step.most_if or step.least_if:
        return None
    way = 1 if step.heals == (track.damage == "lowers") else -1
    size, dice = (int(step.dice), "") if step.dice.isdecimal() else (1, step.dice)
    change = kinds.ChangeTrack(kind="track", track=track.key, amount=way * size, dice=dice)
    return change.but(who=step.who, **_limits(step))


def as_blow(game: Game, step: Step) -> kinds.Damage | None:
    if not (isinstance(step, kinds.ChangeTrack) and hurts(game, step)) or step.must_fit:
        return None
    if step.who not in ONE_PERSON or (step.dice and abs(step.amount) != 1):
        return None
    blow = kinds.Damage(kind="damage", dice=step.dice or str(abs(step.amount)))
    return blow.but(who=step.who, **_limits(step))


def switched(game: Game, step: Step) -> Step | None:
    """A blow as a change of the track, or the other way round."""
    return as_change(game, step) or as_blow(game, step)


def matter_of(game: Game, step: Step) -> object:
    """Equal for steps that the same words stand for, however they have been corrected."""
    return "hurts" if hurts(game, step) else "heals" if heals(game, step) else subject_of(step)


def _limits(step: Step) -> dict[str, object]:
    return {name: getattr(step, name) for name in Step.model_fields if name != "kind"}


def as_typed(game: Game, effect: Effect) -> Effect:
    """Harm or healing from the menu, in the form that the same words would be read in."""
    is_one, is_healing = effect.who in ONE_PERSON, effect.amount < 0
    if effect.kind != "damage" or (is_one and (effect.dice or effect.whole)):
        return effect
    if is_one and not is_healing and Vocabulary(game).has_armour:
        return effect.but(dice=str(effect.amount), amount=1)
    track = harm_track(game, effect.who, heals=is_healing)
    if track is None or effect.whole:
        raise RefusalError(_("That can only happen to you or the target."))
    amount = -effect.amount if track.damage == "lowers" else effect.amount
    return effect.but(kind="track", name=track.label, amount=amount)
