"""What the GM can deal to one character, in a game whose consequences can be answered."""

from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from moves.engine import Sheet, Situation, kinds, rules, threatening

from .forms import MOST_INJURY_NAME
from .scene import Scene

AMOUNTS = (1, 2, 3)


class Button(NamedTuple):
    value: str
    label: str
    note: str = ""


class Row(NamedTuple):
    label: str
    buttons: list[Button]
    is_hidden: bool = False


def _injuries(victim: Sheet, field: rules.SheetField) -> Row:
    labels = [*(level.label for level in field.levels), _("Beyond")]

    def note(level: int) -> str:
        landing = kinds.injuries.level_with_room(victim, field, level)
        return labels[level - 1] if landing == level else _("full: %d") % landing

    levels = range(1, len(labels) + 1)
    return Row(field.label, [Button(f"injury {n} {field.key}", str(n), note(n)) for n in levels])


def _counted(form: str, key: str, value: int, most: int | None) -> list[Button]:
    amounts = (n for n in AMOUNTS if most is None or value + n <= most or n == 1)
    return [Button(f"{form} {n} {key}", f"+{n}", f"{value} → {value + n}") for n in amounts]


def _stakes(situation: Situation, index: int) -> list[Button]:
    labels: dict[kinds.stakes.Scale, str] = {
        "effect": _("Less effect"),
        "position": _("Worse position"),
    }
    # A miss has no effect to lose.
    if (roll := situation.play.acts[index].roll) and roll.quality == "miss":
        del labels["effect"]
    return [
        Button(f"{scale} 1", label, kinds.stakes.ladder(situation, index, scale)[rung - 1].label)
        for scale, label in labels.items()
        if (rung := kinds.stakes.rung(situation, index, scale))
    ]


def choices(
    situation: Situation, victim: Sheet, scene: Scene, index: int | None = None
) -> dict[str, Any]:
    game, grades = situation.game, (_("Minor"), _("Standard"), _("Serious"))
    if not threatening.is_in_use(game):
        return {}
    rows = [_injuries(victim, field) for field in threatening.slot_fields(game, victim)]
    trouble = [Button(f"complication {n}", grade) for n, grade in enumerate(grades, 1)]
    rows.append(Row(_("Complication"), trouble))
    if index is not None and (stakes := _stakes(situation, index)):
        rows.append(Row(_("This roll"), stakes))
    # A tick of the clock that the roll was meant to fill would be a reward.
    aimed_at = (
        ""
        if index is None
        else getattr(kinds.stakes.STAKES[situation.play.acts[index]], "clock", "")
    )
    rows += [
        Row(clock.name, _counted("clock", clock.key, clock.filled, clock.size), clock.hidden)
        for clock in scene.clocks
        if clock.filled < clock.size and clock.key != aimed_at
    ]
    for track in threatening.burdens(situation, victim):
        value = situation.world.keeper_of(track, victim).value(track)
        rows.append(Row(track.label, _counted("track", track.key, value, None)))
    return {
        "rows": rows,
        "can_be_resisted": threatening.can_be_resisted(game),
        "stats": threatening.stats_for(game),
        "has_shield": any(each.blocks for each in (*victim.things, *game.items)),
        "most_words": MOST_INJURY_NAME,
    }
