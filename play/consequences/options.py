"""What the GM can do about one roll. Each option says what it leads to."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from campaigns.limits import MOST_WORDS
from characters.display import condition_terms
from characters.faces import Face
from moves.engine import (
    Actor,
    Game,
    Play,
    Sheet,
    Situation,
    carrying,
    consequences,
    formulas,
    kinds,
    rules,
    state,
    threatening,
)

from ..notebook.threats import Foe
from ..screens import cards
from ..visibility import TableView
from . import threats
from .scene import Scene, next_steps

FIXED_HARM = ("1", "2", "3", "4", "5")
BURDENS = (1, 2, 3)


class Roll(NamedTuple):
    """One act of one play."""

    number: int
    act: int


def face_of(view: TableView, who: Actor) -> Face:
    return cards.face_of(view.faces_of(who), who)


def summary(game: Game, play: Play, roll: Roll, face: Face) -> dict[str, Any]:
    """Who was trying what, and how it went."""
    act = play.acts[roll.act]
    wordings = {"miss": _("%s missed. Your move."), "mixed": _("%s got a mixed result.")}
    wording = wordings.get(act.roll.quality if act.roll else "", _("%s's roll was ill-suited."))
    return {
        "roll": roll,
        "face": face,
        "title": wording % act.actor_name,
        "roller": act.actor_name,
        "move": cards.move_name(game, act),
        "target": act.target_name,
        "words": act.words,
        "is_secret": bool(play.secret_with),
    }


def _blow(situation: Situation, victim: Sheet, damage: str) -> str:
    if not (formulas.amount_in(damage) and consequences.takes_damage(situation.game, victim)):
        return ""
    if armour := consequences.armour_against(situation, victim, damage):
        return _("%(damage)s, less %(n)d armour") % {"damage": damage, "n": armour}
    return carrying.damage_label(situation.game, damage)


def _foe(situation: Situation, victim: Sheet | None, foe: Foe) -> dict[str, Any]:
    blow = _blow(situation, victim, foe.damage) if victim else ""
    return {"key": foe.key, "name": foe.name, "face": foe.face, "moves": foe.moves, "blow": blow}


def _burden(victim: Sheet, track: rules.Track) -> dict[str, Any]:
    value, most = victim.value(track), victim.most(track)
    steps = [(by, min(value + by, most or value + by)) for by in BURDENS]
    return {"track": track, "value": value, "steps": steps}


def _reserve(victim: Sheet, track: rules.Track) -> dict[str, Any]:
    value = victim.value(track)
    steps = [(by, max(value - by, track.least)) for by in BURDENS]
    return {"track": track, "value": value, "steps": steps}


def _on_the_sheet(situation: Situation, victim: Sheet) -> dict[str, Any]:
    game, clear = situation.game, victim.conditions_that_are(situation.game, "clear")
    dice, terms = kinds.DAMAGE_DICE if carrying.rolls_damage(game) else (), condition_terms(game)
    burdens = () if threatening.is_in_use(game) else consequences.burdens(game, victim)
    return {
        "key": victim.id,
        "name": victim.name,
        "amounts": (*dice, *FIXED_HARM) * consequences.takes_damage(game, victim),
        "armour": carrying.armour_of(situation, victim)[0],
        "piercing_word": game.piercing_word,
        "burdens": [_burden(victim, track) for track in burdens],
        "reserves": [_reserve(victim, track) for track in consequences.reserves(game, victim)],
        "conditions": [(each, terms[each.key]) for each in game.conditions if each.key in clear],
        "special_label": game.special_label,
        "things": sorted(consequences.gear(game, victim), key=lambda thing: not thing.left),
    }


def _so_far(play: Play, index: int) -> list[state.Line]:
    roll = play.acts[index].roll
    since = play.lines[roll.kept.lines if roll and roll.kept else 0 :]
    own = {number for number, act in enumerate(play.consequences, 1) if act == index}
    return [e for e in since if (e.act == index or e.consequence in own) and not e.struck]


def card(situation: Situation, roll: Roll, face: Face, scene: Scene, on: Actor) -> dict[str, Any]:
    """`on` is the character on whom harm would fall."""
    game, play = situation.game, situation.play
    victim = situation.world.sheets[on] if situation.is_pc(on) else None
    reminders = (each for each in play.prompts if consequences.is_miss_reminder(situation, each))
    foes = (_foe(situation, victim, foe) for foe in scene.kinds_of_foe)
    # Where a consequence can be answered, clocks and tracks are among those, not tapped directly.
    answerable = threats.choices(situation, victim, scene, roll.act) if victim else {}
    clocks = () if answerable else scene.clocks
    return summary(game, play, roll, face) | {
        "threats": answerable,
        "position": kinds.stakes.level(situation, roll.act, "position"),
        "token": next((each.token for each in reminders if each.task.act == roll.act), ""),
        "so_far": _so_far(play, roll.act),
        "latest": consequences.latest(play, roll.act),
        "foes": [each for each in foes if each["blow"] or each["moves"]],
        "ticks": [(clock, next_steps(clock)) for clock in clocks if clock.filled < clock.size],
        "tables": [(table.key, table.title) for table in scene.complications],
        "are_a_moves_tables": list(scene.complications) == consequences.usual_tables(game),
        "most_words": MOST_WORDS,
        "gm_moves": scene.gm_moves,
        "victim": victim and _on_the_sheet(situation, victim),
        "has_company": any(sheet.id != on for sheet in situation.world.pcs),
    }
