"""A step in the few words that a GM would use, with no signs to guess at."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from moves.engine import Game, Move, Step, find, is_pool, kinds, queries, rules
from moves.importing.text.vocabulary import Vocabulary, named

from . import harm
from .holds import is_hold


def phrase(game: Game, move: Move, step: Step) -> str:
    """What has no short phrase describes itself."""
    short = "" if step.when != "always" or step.if_picked else _short(game, move, step)
    if not short:
        return queries.Teller(game, move).tell([step])[0]
    whose = {
        "target": _("%s (the target)"),
        "everyone": _("%s (everyone)"),
        "others": _("%s (everyone else)"),
        "table": _("%s (the table)"),
        "shared": _("%s (the shared sheet)"),
    }
    return ("%s" if is_dealt(game, step) else whose.get(getattr(step, "who", ""), "%s")) % short


def is_dealt(game: Game, step: Step) -> bool:
    """Its phrase then needs no word on whom it falls."""
    adds = getattr(step, "amount", 1) > 0
    return harm.hurts(game, step) and adds and getattr(step, "who", "") == "target"


def armour_words(game: Game, step: Step) -> str:
    """Blank where armour has no bearing."""
    if not harm.hurts(game, step) or getattr(step, "must_fit", False):
        return ""
    words = _("ignoring armour") if harm.pierces(game, step) else _("less armour")
    if (points := getattr(step, "pierces", 0)) and not harm.pierces(game, step):
        words = _("ignoring %d armour") % points
    return words if Vocabulary(game).has_armour else ""


def _short(game: Game, move: Move, step: Step) -> str:
    match step:
        case kinds.ChangeTrack() if track := find(game.tracks, step.track):
            return _track(track, step, dealt=is_dealt(game, step))
        case kinds.ChangeCondition(action="mark" | "clear" | "clear-all"):
            return _condition(game, step)
        case kinds.Grant() if kind := find(game.modifiers, step.modifier):
            return _held(kind, step)
        case kinds.Spend():
            return _spent(find(game.modifiers, step.modifier), step)
        case kinds.Damage(guide="", most_if="", least_if=""):
            return _damage(game, step)
        case kinds.ChangeTie(deed="change" | "spend"):
            wording = _("Gain %s") if step.amount > 0 else _("Lose %s")
            tie = f"{abs(step.amount)} {rules.label_of(game.every_tie, step.tie)}"
            return (_("Spend %s") if step.deed == "spend" else wording) % tie
    return _steering(game, move, step)


def _steering(game: Game, move: Move, step: Step) -> str:
    match step:
        case kinds.Choose(
            who="self" | "gm", only=(), up_to_number=False, optional=False, unasked=False
        ):
            return _pick(game, move, step)
        case kinds.Roll(flat=False):
            return _roll(game, move, step)
        case kinds.PickCharacter(among="anyone", optional=False):
            return _("The player names a target")
    return ""


def _track(track: rules.Track, step: kinds.ChangeTrack, *, dealt: bool) -> str:
    size = abs(step.amount)
    if step.change == "by" and (size == 1 or not step.dice):
        wording = track_wording(track, up=step.amount > 0, price=step.must_fit)
        return (_("Deal %s") if dealt else wording) % f"{step.dice or size} {track.label}"
    if step.change == "to" and not size:
        return _("Clear all %s") % track.label
    return _("Back to full %s") % track.label if step.change == "full" else ""


def track_wording(track: rules.Track, *, up: bool, price: bool = False) -> str:
    if price and not up:
        return _("Spend %s")
    if track.damage:
        hurts = _("Take %s") if up else _("Lose %s")
        return hurts if up == (track.damage == "raises") else _("Heal %s")
    # Boxes and experience are marked. A count with no end, such as of coins, is gained.
    if track.start or not (track.most or track.pips or named([track], "xp")):
        return _("Gain %s") if up else _("Lose %s")
    return _("Mark %s") if up else _("Clear %s")


def _condition(game: Game, step: kinds.ChangeCondition) -> str:
    if step.action == "clear-all":
        return _("Clear all Conditions")
    some = ngettext("a Condition", "%d Conditions", step.amount)
    # The singular may have no place for the number.
    some = some % step.amount if "%" in some else some
    wording = _("Mark %s") if step.action == "mark" else _("Clear %s")
    return wording % (game.condition_label(step.condition) or some)


def _spent(kind: rules.ModifierKind | None, step: kinds.Spend) -> str:
    is_price = step.takes == "price"
    if kind is None or is_hold(kind):
        wording = _("Spend %s hold") if is_price else _("Lose %s hold")
        return _("Lose all hold") if step.takes == "all" else wording % step.amount
    if step.takes == "all":
        return _("Lose all %s") % kind.label
    some = kind.label if step.amount == 1 else f"{step.amount} × {kind.label}"
    return (_("Spend %s") if is_price else _("Lose %s")) % some


def _held(kind: rules.ModifierKind, step: kinds.Grant) -> str:
    if is_hold(kind):
        return _("Hold %s") % step.amount
    return gaining(kind, "" if step.amount == 1 else str(step.amount))


def gaining(kind: rules.ModifierKind, count: str = "") -> str:
    """A label such as "+1 forward" reads as part of the sentence, and any other as a name."""
    is_lasting = kind.key.startswith(("plus-", "minus-", "forward-", "ongoing-"))
    label = kind.label if is_lasting else _("“%s”") % kind.label
    return (_("Take %s") if is_lasting else _("Gain %s")) % (
        f"{count} × {label}" if count else label
    )


def _damage(game: Game, step: kinds.Damage) -> str:
    if step.heals:
        track = harm.harm_track(game, step.who, heals=True)
        healed = f"{step.dice} {track.label}" if track else step.dice
        return _("Heal %s") % healed if step.dice else ""
    word, is_target = harm.harm_word(game), step.who == "target"
    if step.dice:
        return (_("Deal %s") if is_target else _("Take %s")) % f"{step.dice}{step.plus} {word}"
    return (_("Deal your %s") if is_target else _("Take their %s")) % f"{word} {step.plus}".strip()


def _pick(game: Game, move: Move, step: kinds.Choose) -> str:
    values = {"least": step.least, "most": step.most, "size": len(move.lists.get(step.options, ()))}
    who = {"who": game.gm_word if step.who == "gm" else _("player")}
    if step.least == step.most:
        return _("The %(who)s picks %(most)d of %(size)d") % (values | who)
    if not step.least and values["size"] == 1:
        return _("The %(who)s may choose to") % who
    if not step.least:
        return _("The %(who)s picks up to %(most)d of %(size)d") % (values | who)
    return _("The %(who)s picks %(least)d to %(most)d of %(size)d") % (values | who)


def _roll(game: Game, move: Move, step: kinds.Roll) -> str:
    dice, rating = rules.dice_of(game, move), queries.Teller(game, move).rating(step)
    if is_pool(dice):
        return _("Dice equal to %s") % rating if rating else _("No dice of its own")
    return f"{dice} + {rating}" if rating else _("%s, adding nothing") % dice
