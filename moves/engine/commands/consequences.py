"""What the GM makes of a roll that went badly.

Each lands among the lines and changes of the roll's own act, so an undo or an amendment takes it
away with the rest of the outcome, and a secret play holds it back. Each is numbered, so that it can
also be taken back alone.
"""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ..base import RefusalError
from ..dice import formulas
from ..kinds import ChangeTrack, Damage, Remind, Tick
from ..kinds.drawing import Draw
from ..queries import Situation, carrying, contests
from ..queries.further_rolls import result_of
from ..queries.piercing import Piercing
from ..rules import Game, RollTable, Track, find
from ..state import (
    GM,
    NOBODY,
    Actor,
    AnyChange,
    Line,
    Play,
    Prompt,
    Sheet,
    Task,
    Thing,
)
from ..turns import Turn, holding, ledger
from ..turns.reversing import reverse
from ..wording import _, about

USUAL_MOVES = (
    _("Show trouble coming"),
    _("Charge a cost"),
    _("Put a choice to them"),
    _("Split them up"),
    _("Turn it back on them"),
    _("Tell an ugly truth"),
)
"""For a game that lists no GM moves."""


def gm_moves(game: Game) -> tuple[str, ...]:
    return game.gm_moves or USUAL_MOVES


def open_to(play: Play) -> list[int]:
    """The acts that can have a consequence: kept rolls that are misses, mixed or ill-suited."""
    return [
        index
        for index, act in enumerate(() if play.ended else play.acts)
        if act.roll and act.roll.kept and not (act.void or contests.is_side(play, index))
        if act.part_of is None
        if act.ill_suited or act.roll.quality in ("mixed", "miss")
    ]


def is_miss_reminder(situation: Situation, prompt: Prompt) -> bool:
    step, play, index = prompt.task.step, situation.play, prompt.task.act
    is_usual = isinstance(step, Remind) and step.text == situation.game.miss_reminder
    return is_usual and index in open_to(play)


def takes_damage(game: Game, sheet: Sheet) -> bool:
    return any(track.damage and sheet.has(track) for track in game.tracks)


def burdens(game: Game, sheet: Sheet) -> list[Track]:
    """Tracks, damage aside, whose filling opens a move that is no reward."""
    return [
        track
        for track in filter(sheet.has, game.tracks)
        if not track.damage and track.key not in (game.miss_track, game.level_track)
        if (move := game.moves_by_key.get(track.when_full))
        and all(step.kind != "advance" for step in move.every_step())
    ]


def reserves(game: Game, sheet: Sheet) -> list[Track]:
    """Tracks, damage aside, that begin full or can be burned, and so are there to be lost."""
    return [
        track
        for track in filter(sheet.has, game.tracks)
        if track.at_a_glance and not (track.damage or track.when_full)
        if track.burns_to is not None or track.start == track.most
    ]


def _is_held_in_common(game: Game, key: str) -> bool:
    """Each sheet has its own count of it, and the game's moves keep those level."""
    steps = (step for move in game.moves if not move.taken for step in move.every_step())
    return {s.who for s in steps if isinstance(s, ChangeTrack) and s.track == key} == {"everyone"}


def usual_tables(game: Game) -> list[RollTable]:
    """Those of the move with no roll that misses most often lead to."""
    return [game.part("tables", key) for key in _usual_table_keys(game)]


@lru_cache(maxsize=32)
def _usual_table_keys(game: Game) -> tuple[str, ...]:
    misses = (each for move in game.moves for each in move.outcomes if each.key == "miss")
    named = (getattr(step, "move", "") for miss in misses for step in miss.steps)
    moves = Counter(key for key in named if (move := game.moves_by_key.get(key)) and not move.roll)
    steps = (s for key, _n in moves.most_common(1) for s in game.moves_by_key[key].every_step())
    return (*dict.fromkeys(s.table for s in steps if isinstance(s, Draw) and s.row_by == "dice"),)


def gear(game: Game, sheet: Sheet) -> list[Thing]:
    """Beside lists of things that have numbers, one whose items have none holds skills or lore."""
    every = (*game.items, *sheet.things)
    solid = {each.field for each in every if each.weight or each.uses or each.armour or each.damage}
    lore = {item.field for item in game.items} - solid if solid else ()
    return [thing for thing in sheet.things if thing.field not in lore]


def armour_against(situation: Situation, sheet: Sheet, damage: str) -> int:
    armour, _worn = carrying.armour_of(situation, sheet)
    return Piercing.said_in(situation.game, damage).left_of(armour)


def _require_roll(turn: Turn, index: int) -> None:
    turn.require_gm()
    if index not in open_to(turn.play):
        raise RefusalError(_("Only a miss or a mixed result that stands can have a consequence."))


def begin(turn: Turn, index: int) -> None:
    _require_roll(turn, index)
    turn.play.consequences += (index,)
    turn.consequence = len(turn.play.consequences)


def _victim(turn: Turn, index: int, who: Actor) -> Sheet:
    begin(turn, index)
    if not turn.is_pc(who):
        raise RefusalError(_("That character isn't at this table."))
    return turn.world.sheets[who]


def harm(turn: Turn, index: int, who: Actor, damage: str, dealer: str = "") -> None:
    """`damage` is dice or a number, with any words after them. Armour and shields count."""
    sheet = _victim(turn, index, who)
    if not takes_damage(turn.game, sheet):
        raise RefusalError(_("%s has no track that takes damage.") % sheet.name)
    if formulas.amount_in(damage) is None:
        raise RefusalError(_("“%s” names no dice or number.") % damage)
    if dealer:
        turn.say(index, _("%s strikes") % dealer, tone="ruling")
    turn.fork([Task(step=Damage(kind="damage", who="self", dice=damage), act=index, subject=who)])


def burden(turn: Turn, index: int, who: Actor, key: str, amount: int) -> None:
    """A burden grows by the amount, and a reserve falls by it."""
    game, sheet = turn.game, _victim(turn, index, who)
    if find(reserves(game, sheet), key):
        for loser in turn.world.pcs if _is_held_in_common(game, key) else [sheet]:
            ledger.count(turn, index, loser.id, "tracks", key, -amount)
    elif find(burdens(game, sheet), key):
        ledger.count(turn, index, who, "tracks", key, amount)
    else:
        raise RefusalError(_("This game has no “%s”.") % key)


def mark(turn: Turn, index: int, who: Actor, condition: str) -> None:
    sheet = _victim(turn, index, who)
    if condition not in sheet.conditions_that_are(turn.game, "clear"):
        values = {"name": sheet.name, "what": turn.game.condition_label(condition)}
        raise RefusalError(_("%(name)s has no clear “%(what)s” to mark.") % values)
    ledger.mark(turn, index, who, [condition], "marked")


def name_condition(turn: Turn, index: int, who: Actor, name: str) -> None:
    _victim(turn, index, who)
    if not turn.game.special_label:
        raise RefusalError(_("This game has no such rule."))
    ledger.special(turn, index, who, name)


def use_up(turn: Turn, index: int, who: Actor, thing_id: str) -> None:
    """A thing with uses left loses one. Any other is lost."""
    sheet = _victim(turn, index, who)
    if (thing := sheet.thing(thing_id)) is None:
        raise RefusalError(_("%s no longer has that.") % sheet.name)
    (holding.use if thing.left else holding.lose)(turn, index, who, thing)


def tick(turn: Turn, index: int, key: str, steps: Iterable[str] = ()) -> None:
    """`steps` are those of its countdown that it reaches. Only the GM reads of a hidden clock."""
    begin(turn, index)
    Tick.require_room(turn, key)
    countdown = [(turn.world.clocks[key].filled + 1, words) for words in steps]
    turn.fork([Task(step=Tick(kind="tick", clock=key, countdown=countdown), act=index, subject=GM)])


def roll_on(turn: Turn, index: int, table: RollTable) -> None:
    begin(turn, index)
    if not (table.entries and (drawn := table.draw(turn.die)).words):
        raise RefusalError(_("The table has no result for this."))
    turn.say(index, result_of(turn.game, table, drawn, turn.die), tone="narration")


def make_move(turn: Turn, index: int, move: str, maker: str = "") -> None:
    """One of the GM's moves, or of the NPC's who is called `maker`."""
    begin(turn, index)
    turn.say(index, about(maker or turn.name(GM), move), tone="ruling")


def narrate(turn: Turn, index: int, words: str, *, whisper: bool = False) -> None:
    """Words round the GM's answer off, so the miss's reminder goes."""
    begin(turn, index)
    listener = turn.play.acts[index].actor if whisper else NOBODY
    turn.say(index, words, tone="narration", private_to=listener)
    turn.play.drop_prompts(lambda each: each.task.act == index and is_miss_reminder(turn, each))


def latest(play: Play, index: int) -> int:
    """The number of this roll's last consequence that stands, or 0."""
    standing = {
        *(line.consequence for line in play.lines if not line.struck),
        *(change.consequence for change in play.changes if not change.reversed),
        *(prompt.consequence for prompt in play.prompts),
    }
    own = (number for number, act in enumerate(play.consequences, 1) if act == index)
    return max(standing.intersection(own), default=0)


def take_back(turn: Turn, index: int, number: int) -> None:
    """Take away the roll's last consequence and any move that it opened, and nothing else."""
    _require_roll(turn, index)
    play = turn.play
    if not number or number != latest(play, index):
        raise RefusalError(_("That is no longer this roll's last consequence."))
    opened = set[int]()
    for place, act in enumerate(play.acts):
        if act.consequence == number or opened & {act.parent, act.helps}:
            opened.add(place)
            act.void = True

    def came_of_it(part: Line | AnyChange) -> bool:
        return part.consequence == number or part.act in opened

    play.drop_prompts(lambda prompt: prompt.consequence == number or prompt.task.act in opened)
    for place, line in enumerate(play.lines):
        if came_of_it(line):
            # A countdown's step, or a complication, may yet be wanted: players stop reading it.
            listener = GM if line.tone == "narration" else line.private_to
            play.lines[place] = line.but(struck=True, private_to=listener)
    reverse(turn, list(filter(came_of_it, play.changes)))
    play.changes = [
        change.but(reversed=True, paid_by=None) if came_of_it(change) else change
        for change in play.changes
    ]
