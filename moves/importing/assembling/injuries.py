"""Harm in a game that has no track for it, but a Condition for each stat."""

from moves.importing.transcripts import Effect

from .parts import Parts


def injuries_of(parts: Parts) -> dict[str, str]:
    """Each stat's label with its Condition's. Empty unless that is how the game counts harm."""
    known = parts.known
    hindering = {each.dis_on or each.stat: each.label for each in known.game.conditions}
    for read in parts.transcript.hindrances:
        condition = parts.sheet.became(parts.sheet.known.condition(read.condition))
        if condition and read.stat and (stat := parts.sheet.stat(read.stat)):
            hindering[stat.key] = condition.label
    found = {stat.label: hindering.get(stat.key, "") for stat in known.game.stats}
    is_paired = all(found.values()) and len(set(found.values())) == len(known.game.conditions)
    return found if is_paired and not known.damage_track() else {}


def as_condition(effect: Effect, injuries: dict[str, str]) -> Effect:
    """Any other effect stays as it is, and so does a blow that may land on an NPC's track."""
    marked = Effect(kind="condition", who=effect.who, at=effect.at, amount=effect.amount)
    if injuries and effect.kind == "injury":
        return marked.but(name=injuries.get(effect.stat, ""))
    is_a_pcs = effect.kind == "damage" and (effect.who == "self" or effect.amount < 0)
    if injuries and is_a_pcs and (count := effect.dice or "1").isdecimal() and not effect.plus:
        return marked.but(
            amount=effect.amount * int(count), whole=effect.whole and effect.amount < 0
        )
    return effect
