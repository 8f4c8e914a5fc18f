"""Effects in a few fixed words, for programs to compare. They are never translated."""

from moves.engine import Step, find, kinds, rules

from .transcripts import Effect

_NO_EFFECT = ("roll", "choose", "pick_character", "write", "note", "remind", "stop", "judge")


def _for(who: str, words: str) -> str:
    return words if who in ("self", "actor", "shared") else f"{who}: {words}"


def _change(label: str, amount: int, dice: str = "") -> str:
    size = f"{'+' if amount > 0 else '-'}{dice}" if dice else f"{amount:+d}"
    return f"{label.lower()} {size}"


def _blow(dice: str, *, heals: bool, piercing: int, ignores_armour: bool) -> str:
    past = "ignores armour" if ignores_armour else f"piercing {piercing}" if piercing else ""
    return " ".join(filter(None, ("heal" if heals else "damage", dice, past)))


def effect_words(effect: Effect) -> str:
    """Blank for one that isn't sure to happen."""
    return "" if effect.provided or effect.kind == "ruling" else _for(effect.who, _effect(effect))


def _effect(effect: Effect) -> str:
    amount = effect.amount
    match effect.kind:
        case "track":
            label = effect.name
            if effect.whole:
                return f"{'fill' if amount > 0 else 'clear'} {label.lower()}"
            return _change(label, amount, effect.dice) + " less the total" * effect.less_total
        case "forward" | "ongoing":
            edge = f"{effect.kind} {'advantage' if amount > 0 else 'disadvantage'}"
            return edge if effect.edge else _change(effect.kind, amount)
        case "hold":
            return f"hold {amount}" if amount > 0 else "lose hold" if effect.whole else "spend hold"
        case "condition":
            return "mark condition" if amount > 0 else "clear condition"
        case "damage":
            return _blow(
                effect.dice + effect.plus,
                heals=amount < 0,
                piercing=effect.piercing,
                ignores_armour=effect.ignores_armour,
            )
        case "tie" | "modifier" | "stat" | "thing":
            return _change(effect.name or effect.kind, amount)
    return f"{effect.kind} {effect.name.lower()} {effect.plus}".strip()


def step_words(game: rules.Game, step: Step) -> str:
    """Blank for a step that changes no sheet."""
    return "" if step.kind in _NO_EFFECT else _for(getattr(step, "who", "self"), _step(game, step))


def _step(game: rules.Game, step: Step) -> str:
    match step:
        case kinds.ChangeTrack(change="by"):
            return _change(rules.label_of(game.tracks, step.track), step.amount, step.dice)
        case kinds.ChangeTrack():
            return f"set {rules.label_of(game.tracks, step.track).lower()}"
        case kinds.ChangeCondition():
            return f"{step.action.removesuffix('-all')} condition"
        case kinds.Damage():
            word = game.piercing_word
            dice = step.dice.removesuffix(word).strip()
            ignores = step.ignores_armour or dice != step.dice
            dice += step.plus
            return _blow(dice, heals=step.heals, piercing=step.pierces, ignores_armour=ignores)
        case kinds.Grant() if kind := find(game.modifiers, step.modifier):
            if kind.effect == "bonus":
                return _change("forward" if kind.once else "ongoing", kind.amount)
            is_hold = kind.effect == "token" and "hold" in kind.key.split("-")
            return f"hold {step.amount}" if is_hold else f"gain {kind.label.lower()}"
    return step.kind.replace("_", " ")
