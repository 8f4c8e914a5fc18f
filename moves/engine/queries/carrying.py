"""What a character's things and moves add up to: armour, damage and load."""

from functools import lru_cache

from ..base import RefusalError
from ..dice import formulas
from ..rules import Game, Item, Move, Npc, SheetField, find
from ..state import Sheet, Thing, until_label
from ..wording import _, listed, signed
from .needs import in_force
from .piercing import Piercing
from .situation import Situation


def piercing_of(weapon: Item | Npc) -> Piercing:
    return Piercing(points=weapon.pierces, wholly=weapon.piercing)


def npc_numbers(game: Game, npc: Npc) -> dict[str, str]:
    """What a ready NPC's fields say, by their kind."""
    piercing = "" if Piercing.said_in(game, npc.damage) else piercing_of(npc).word(game)
    damage = npc.damage and f"{npc.damage} {piercing}".strip()
    return {"armour": str(npc.armour or ""), "damage": damage}


def written(game: Game, sheet: Sheet, kind: str) -> str:
    """What the sheet's own field of this kind says. A ready NPC's numbers count without one."""
    if field := next((f for f in game.fields if f.kind == kind and sheet.has(f)), None):
        return sheet.text(field)
    npc = find(game.npcs, sheet.ready_npc) if sheet.ready_npc else None
    return (npc_numbers(game, npc) if npc else sheet.numbers).get(kind, "")


def _aids(situation: Situation, sheet: Sheet) -> list[tuple[str, Item | Move]]:
    moves = (m for m in (*situation.game.arming_moves, *sheet.one_offs) if m.armour or m.damage)
    theirs = (move for move in moves if not sheet.npc or move.key in sheet.moves)
    return [
        *((thing.label, thing) for thing in sheet.things if thing.in_use),
        *((move.name, move) for move in in_force(situation, theirs, sheet.id)),
    ]


def armour_of(situation: Situation, sheet: Sheet) -> tuple[int, list[str]]:
    """The total, and the names of whatever adds to the sheet's own."""
    own = written(situation.game, sheet, "armour")
    worn = [(name, aid.armour) for name, aid in _aids(situation, sheet) if aid.armour]
    total = (int(own) if own.isdecimal() else 0) + sum(armour for _name, armour in worn)
    return total, [name for name, _armour in worn]


def damage_of(situation: Situation, sheet: Sheet) -> tuple[str, list[str]]:
    """Words such as "1d8+1 piercing" or "2", and the names of whatever changed the sheet's own."""
    game, aids = situation.game, _aids(situation, sheet)
    words = written(game, sheet, "damage")
    dice = [(name, aid.damage) for name, aid in aids if aid.damage and not is_term(aid.damage)]
    terms = [(name, aid.damage) for name, aid in aids if is_term(aid.damage)]
    # With several weapons in use, the best is swung.
    dice.sort(key=lambda named: -getattr(formulas.amount_in(named[1]), "highest", 0))
    words = dice[0][1] if dice else words
    unswung = {name for name, _damage in dice[1:]} - {name for name, _damage in dice[:1]}
    piercers = [
        (name, piercing_of(aid))
        for name, aid in aids
        if isinstance(aid, Item) and (aid.piercing or (aid.pierces and name not in unswung))
    ]
    formula = formulas.amount_in(words)
    if formula is None or not (dice or terms or piercers):
        return words, []
    piercing = sum((each for _name, each in piercers), Piercing.said_in(game, words))
    words = "".join([formula.text, *(term for _name, term in terms)])
    names = dict.fromkeys(name for name, _each in (*dice[:1], *terms, *piercers))
    return f"{words} {piercing.word(game)}".strip(), list(names)


@lru_cache
def rolls_damage(game: Game) -> bool:
    """Whether damage is a matter of dice anywhere in the game, rather than of plain numbers."""
    fields = (field for field in game.fields if field.kind == "damage")
    steps = (step for move in game.moves for step in move.every_step() if step.kind == "damage")
    amounts = [
        *(playbook.damage for playbook in game.playbooks),
        *(each.damage for each in game.items),
        *(each.damage for each in game.npcs),
        *(move.damage for move in game.moves),
        *(getattr(step, "dice", "") for step in steps),
    ]
    has_a_die = not all(formulas.is_fixed(field.start or field.hint) for field in fields)
    return has_a_die or any(map(formulas.find_in, amounts))


def damage_label(game: Game, damage: str) -> str:
    """A fixed amount is named for the track that it fills, as in "2 Harm"."""
    track = next((each for each in game.tracks if each.damage), None)
    if track and track.damage == "raises" and damage.isdecimal():
        return _("%(by)s %(what)s") % {"by": damage, "what": track.label}
    return _("%s damage") % damage


def load_of(sheet: Sheet, field: SheetField) -> tuple[int, int | None]:
    """The weight of the things on one list, and its limit if it has one."""
    weight = sum(thing.weight for thing in sheet.things if thing.field == field.key)
    if field.load_base is None and not field.load_stat:
        return weight, None
    return weight, (field.load_base or 0) + sheet.stats.get(field.load_stat, 0)


def bar_to_using(game: Game, sheet: Sheet, thing: Thing) -> str:
    if thing.until:
        return _("out of use %s") % until_label(thing.until)
    if thing.needs_stat and sheet.stat(game, thing.needs_stat) < thing.needs_at_least:
        values = {"stat": game.stat_label(thing.needs_stat), "n": signed(thing.needs_at_least)}
        return _("it takes %(stat)s %(n)s") % values
    return ""


def can_hold(game: Game, sheet: Sheet, item: Item) -> bool:
    field = find(game.fields, item.field)
    return field is not None and field.kind == "things" and sheet.has(field)


def is_term(damage: str) -> bool:
    """Such as "+1", which joins a damage die. Other dice, or a plain number, take its place."""
    return damage.startswith(("+", "-"))


def damage_problem(damage: str) -> str:
    try:
        formulas.parse_amount(f"d4{damage}" if is_term(damage) else damage or "d4")
    except RefusalError:
        return _("“%s” names no dice or number.") % damage
    return ""


def thing_from(game: Game, sheet: Sheet, item: Item, thing_id: str) -> Thing:
    """It arrives in use, unless its holder can't use it or has another in its slot."""
    thing = Thing(id=thing_id, **item.model_dump(include=set(Item.model_fields)))
    return thing.but(in_use=sheet.has_free(item.slot) and not bar_to_using(game, sheet, thing))


def item_terms(game: Game, item: Item) -> str:
    """Its numbers and tags, in a few words."""
    return listed(
        [
            _("armour %d") % item.armour if item.armour else "",
            item.damage and damage_label(game, item.damage),
            piercing_of(item).label(game),
            _("blocks a blow") if item.blocks else "",
            *item.tags,
            _("weight %d") % item.weight if item.weight else "",
        ]
    )
