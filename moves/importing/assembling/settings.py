"""A new game's dice, words and sample characters."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from moves.engine import StatRule, dice_named, is_notation, is_pool, kinds, rules
from moves.importing.transcripts import Transcript
from moves.writing.ranges import reads_a_pool

SAMPLES = 4


def settings_of(transcript: Transcript) -> dict[str, Any]:
    pools = Counter(reads_a_pool(move) for move in transcript.moves if move.outcomes)
    usual = "Nd6" if pools and pools[True] >= pools[False] else "2d6"
    dice = transcript.dice if is_notation(transcript.dice) else usual
    success, mixed = dice_named(dice).thresholds
    success = transcript.success_from or success
    return {
        "how_to": transcript.text,
        "credit": transcript.credit,
        "dice": dice,
        "success_from": success,
        "mixed_from": min(transcript.mixed_from or mixed, success),
        "bonus_least": transcript.bonus_least,
        "bonus_most": transcript.bonus_most,
        "miss_reminder": _("make a move"),
    }


def samples(game: rules.Game) -> Iterator[rules.Sample]:
    """Stand-ins, each good at something else, so that the game can be tried at once."""
    playbooks = [each for each in game.playbooks if not each.shared]
    for place in range(SAMPLES):
        playbook = playbooks[place] if place < len(playbooks) else None
        key = playbook.key if playbook else ""
        opening = (m for m in game.moves if m.use == "creation" and key and m.playbook == key)
        steps = [step for move in opening for step in move.start]
        yield rules.Sample(
            name=playbook.label if playbook else _("Character %d") % (place + 1),
            playbook=key,
            stats=_stats(game, key, place),
            moves=tuple(m for s in steps if isinstance(s, kinds.Learn) for m in s.moves),
            items=tuple(s.item for s in steps if isinstance(s, kinds.HandleThing)),
        )


def _stats(game: rules.Game, playbook: str, place: int) -> dict[str, int]:
    rule = StatRule.of(game, playbook)
    if any(rule.lines) or rule.numbers or rule.points:
        return rule.at_random(Random(place))  # noqa: S311
    spread = (3, 2, 2, 1, 1) if is_pool(game.dice) else (2, 1, 1, 0, -1)
    return {
        stat.key: max(stat.least, min(spread[(n - place) % len(spread)], stat.most))
        for n, stat in enumerate(game.stats)
    }
