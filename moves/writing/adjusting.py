"""Changes a step's amount, or whom it falls on, and leaves the rest of it as it is."""

from typing import get_args
from unicodedata import normalize

from django.utils.translation import gettext as _

from moves.engine import Game, RefusalError, Step, find, formulas, kinds, rules, signed
from moves.importing.transcripts import Effect, Whom

from . import harm
from .effects import MOST_AT_ONCE, Translator

MOST_AMOUNT = 99


def number_in(typed: str, least: int = 1, most: int = MOST_AMOUNT) -> int:
    try:
        number = int(normalize("NFKC", typed).replace("\N{MINUS SIGN}", "-").replace("–", "-"))
    except ValueError:
        number = most + 1
    if not least <= number <= most:
        message = _("Give a number from %(least)d to %(most)d.")
        raise RefusalError(message % {"least": least, "most": most})
    return number


def dice_in(typed: str) -> str:
    """Blank for what can only be meant as a number."""
    plain = normalize("NFKC", typed)
    return formulas.parse(plain).text if "d" in plain.lower() else ""


def amount_of(game: Game, step: Step) -> str:
    """Blank if it has none that can be changed."""
    if lasting := _lasting(game, step):
        return str(abs(lasting.amount))
    match step:
        case kinds.Damage(guide=""):
            return step.dice
        case kinds.ChangeTrack(change="by") if not step.dice or abs(step.amount) == 1:
            return step.dice or str(abs(step.amount))
        case (
            kinds.Grant()
            | kinds.Spend(takes="price" | "up-to")
            | kinds.ChangeCondition(action="mark" | "clear", condition="")
            | kinds.ChangeTie(deed="change" | "spend")
        ):
            return str(abs(step.amount))
    return ""


def people_for(game: Game, step: Step) -> list[str]:
    """Those whom it can be made to fall on."""
    step = harm.as_change(game, step) or step
    if step.kind not in ("track", "damage", "condition", "modifier", "spend", "tie"):
        return []
    if getattr(step, "who", "") == "shared":
        return []
    allowed = get_args(type(step).model_fields["who"].annotation)
    return [who for who in get_args(Whom) if who in allowed]


def adjusted(translator: Translator, step: Step, typed: str, who: Whom | None) -> list[Step]:
    game = translator.game
    if who and who != getattr(step, "who", ""):
        step = _aimed(game, step, who)
    if not (was := amount_of(game, step)) or typed in ("", was):
        return [step]
    if lasting := _lasting(game, step):
        size = number_in(typed) * (1 if lasting.amount > 0 else -1)
        grants = translator.steps(lasting.but(amount=size))
        return [step.but(modifier=getattr(each, "modifier", "")) for each in grants]
    way = 1 if getattr(step, "amount", 1) > 0 else -1
    match step:
        case kinds.Damage():
            return [step.but(dice=dice_in(typed) or str(number_in(typed)))]
        case kinds.ChangeTrack() if dice := dice_in(typed):
            return [step.but(dice=dice, amount=way, must_fit=False)]
        case kinds.ChangeTrack():
            return [step.but(dice="", amount=way * number_in(typed))]
        case kinds.Spend(takes="price"):
            return [step.but(amount=1)] * number_in(typed, most=MOST_AT_ONCE)
    return [step.but(amount=way * number_in(typed, most=MOST_AT_ONCE))]


def _aimed(game: Game, step: Step, who: Whom) -> Step:
    if who not in people_for(game, step):
        raise RefusalError(_("That can only happen to you or the target."))
    if who not in harm.ONE_PERSON:
        step = harm.as_change(game, step) or step
    if not (isinstance(step, kinds.ChangeTrack) and (track := find(game.tracks, step.track))):
        return step.but(who=who)
    # Those whom the GM plays may have a track of their own for it.
    for there in Translator(game).steps(Effect(kind="track", name=track.label, who=who)):
        return step.but(who=who, track=getattr(there, "track", ""))
    own = harm.harm_track(game, who, heals=harm.heals(game, step))
    if own is None or own.damage != track.damage:
        raise RefusalError(_("Only the target can have %s.") % track.label)
    return step.but(who=who, track=own.key)


def _lasting(game: Game, step: Step) -> Effect | None:
    """The amount of "+1 forward" is its size, and not how many of it are given."""
    if not (isinstance(step, kinds.Grant) and (kind := find(game.modifiers, step.modifier))):
        return None
    for effect, wording in (
        (Effect(kind="forward"), _("%s forward")),
        (Effect(kind="ongoing"), _("%s ongoing")),
    ):
        if kind.label.startswith(opening := wording % signed(kind.amount)):
            return effect.but(
                amount=kind.amount,
                terms=kind.label.removeprefix(opening).strip(),
                stat=game.stat_label(kind.stat),
                moves=[rules.label_of(game.moves, key) for key in kind.moves],
                ticked=kind.opt_in,
            )
    return None
