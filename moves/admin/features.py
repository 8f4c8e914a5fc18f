"""What a move's form leaves out of sight, because its game lacks the feature that it is about."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from moves.engine import Game, dice_named, find, kinds, rules


@dataclass(frozen=True)
class Unused:
    fields: frozenset[str]
    """Of a move, an outcome, an option or a step."""
    kinds: frozenset[str]
    choices: dict[str, list[str]]
    """By a step's parameter."""


@lru_cache(maxsize=32)
def unused_in(game: Game) -> Unused:
    holds = {field.kind for field in game.fields}
    has_powers, has_words = "entries" in holds, bool(holds & {"text", "long"})
    has_damage = bool(holds & {"damage", "armour"}) or any(track.damage for track in game.tracks)
    has_growth = bool(game.playbooks) or any(m.taken or m.use == "advance" for m in game.moves)
    has_shared = any(playbook.shared for playbook in game.playbooks)
    dice = {game.dice, *(move.dice for move in game.moves if move.dice)}
    has_challenge_dice = any(not dice_named(each).reads_totals for each in dice)
    fields = {
        "playbook": game.playbooks,
        "least_level": game.level_track,
        "taken least_advances comes_with": has_growth,
        "armour damage": has_damage,
        "hook_entry": has_powers,
        "needs_field field": game.fields,
        "variant_note variant_text": game.variant_field,
        "hook_track needs_track needs_at_least needs_at_most needs_below_half": game.tracks,
        "guide row": game.guides,
        "item": game.items,
        "most_gain": game.playbooks,
        "usual_miss": game.miss_track or game.miss_reminder,
    }
    step_kinds = {
        "track": game.tracks,
        "stat shift lock_stat": game.stats,
        "condition": game.conditions,
        "special": game.special_label,
        "bond": find(game.every_tie, rules.BOND),
        "tie": game.tie_kinds,
        "progress-begin progress-pick progress-mark progress-end": game.progress_lists,
        "progress-rank progress-reward": game.progress_lists and game.ranks,
        "entry entry_cost": has_powers,
        "thing": "things" in holds,
        "fill": holds - {"things"},
        "advance": has_growth or has_words,
        "learn": has_growth,
        "playbook": game.playbooks[1:],
    }
    choices: dict[str, dict[str, object]] = {
        "when": {"plain variant": game.variant_field, "match no-match burned": has_challenge_dice},
        "rerolls": {"own against one-against": has_challenge_dice},
        "who": {"shared": has_shared},
        "rating": {
            "entry": has_powers,
            "conditions": game.conditions,
            "track": game.tracks,
            "tie": game.every_tie,
        },
    }
    return Unused(
        fields=frozenset(_lacking(fields)),
        kinds=frozenset(_lacking(step_kinds)),
        choices={name: _lacking(each) for name, each in choices.items()},
    )


def _lacking(features: Mapping[str, object]) -> list[str]:
    return [name for names, used in features.items() if not used for name in names.split()]


def is_for_help(kind: str) -> bool:
    return issubclass(rules.STEP_KINDS[kind], kinds.HelpStep)
