"""The steps that set position and effect, shift them, and let the effect land."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from ...base import Key
from ...queries import Choice, Menu, Situation, Teller, Walk, Ways
from ...rules import (
    LIST_NAME,
    FormPart,
    Game,
    Move,
    Option,
    Param,
    Problems,
    Step,
    find,
    label_of,
    option_run,
    parameters,
)
from ...state import (
    GM,
    TABLE,
    Act,
    Actor,
    Modifier,
    Prompt,
    SetClock,
    SetModifier,
    Task,
)
from ...turns import Turn, ledger, tasks
from ...wording import _, about, listed, sentences, signed, with_terms
from ..modifiers import Grant
from ..ticking import move_clock
from . import levels as stakes
from .levels import STAKES, Scale, Shift, Stakes

CLOCK = "clock:"
"""Begins the pick that names a clock."""
SCALES: dict[Scale, str] = {"position": _("Position"), "effect": _("Effect")}
_WORST_FIRST = _("Worst first. An option's price says what is at stake.")
_LEAST_TICKS = Param(_("ticks for the lowest effect"), folded=True)


class NameStat(Step):
    """The GM can't weigh a deed without knowing how it is done."""

    kind: Literal["name_stat"]

    can_overrule = False

    def run(self, turn: Turn, task: Task) -> None:
        if task.answer:
            turn.act(task).stat = task.answer.picks[0]
        else:
            turn.ask("pick", task.subject, _("Which stat do you roll?"), task)

    def menu(self, situation: Situation, task: Task) -> Menu:
        roll = situation.move(situation.act(task)).roll
        return roll.menu(situation, task) if roll else Menu.of(())


def stat_is_named(turn: Turn, task: Task) -> bool:
    """If the player has yet to choose it, they are asked, and then `task` runs again."""
    act = turn.act(task)
    roll = turn.move(act).roll
    if roll is None or roll.rating != "chosen" or turn.rating(roll, act):
        return True
    turn.do_next([Task(step=NameStat(kind="name_stat"), act=task.act, subject=act.actor), task])
    return False


class SetStakes(Step):
    """The GM sets the roll's position and effect, and may name a clock for the effect to tick."""

    kind: Literal["stakes"]
    positions: Annotated[
        Key, Param(_("list of positions"), names="lists", hint=_WORST_FIRST), LIST_NAME
    ]
    """The steps of the one that stands run when the roller, having weighed the roll, goes ahead."""
    effects: Annotated[
        Key, Param(_("list of effects"), names="lists", hint=_WORST_FIRST), LIST_NAME
    ]
    usual_position: Annotated[str, Param(_("the usual position"), names="options")] = ""
    usual_effect: Annotated[str, Param(_("the usual effect"), names="options")] = ""
    """These two are ticked at first. Blank means the middle of the list.

    A token of the table's that has a position's key makes that one the usual, and is then spent.
    """
    least_ticks: Annotated[int, _LEAST_TICKS] = Field(0, ge=0, le=9)
    """Each level above it ticks one more."""

    title = _("The GM sets position and effect")
    steers = True
    can_overrule = False
    form_part: ClassVar[FormPart] = "ruling"
    leaves_a_choice: ClassVar[bool] = True
    """The move's form doesn't promise that dice will follow this ruling."""

    def ladder(self, move: Move, scale: Scale) -> tuple[Option, ...]:
        return move.lists.get(self.positions if scale == "position" else self.effects, ())

    def _usual(self, move: Move, scale: Scale) -> Option:
        ladder = self.ladder(move, scale)
        name = self.usual_position if scale == "position" else self.usual_effect
        return find(ladder, name.rpartition("/")[2]) or ladder[len(ladder) // 2]

    def _lead(self, situation: Situation, move: Move) -> Modifier | None:
        keys = {option.key for option in self.ladder(move, "position")}
        tokens = (each for each in situation.world.modifiers_of(TABLE) if each.effect == "token")
        return next((each for each in tokens if each.key in keys), None)

    def _suggested(self, situation: Situation, move: Move, scale: Scale) -> Option:
        lead = self._lead(situation, move)
        return (lead and find(self.ladder(move, scale), lead.key)) or self._usual(move, scale)

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        if STAKES[act] or not stat_is_named(turn, task):
            return
        if task.answer is None:
            turn.ask("pick", GM, _("Set position and effect"), task)
            return
        move, picks = turn.move(act), task.answer.picks
        position, effect = (
            next((o for o in self.ladder(move, scale) if o.key in picks), None)
            or self._suggested(turn, move, scale)
            for scale in SCALES
        )
        if lead := self._lead(turn, move):
            turn.change(SetModifier(owner=TABLE, act=task.act, modifier=lead, gained=False))
        clock = next((key.removeprefix(CLOCK) for key in picks if key.startswith(CLOCK)), "")
        STAKES[act] = Stakes(position=position.key, effect=effect.key, clock=clock)
        self.note_levels(turn, task.act or 0)
        stat = move.roll and turn.game.stat_label(turn.stat_rolled(move.roll, act))
        dial, values = (
            turn.world.clocks.get(clock),
            {"position": position.label, "effect": effect.label},
        )
        terms = _("%(position)s position · %(effect)s effect") % values
        terms = with_terms(terms, dial.name if dial else "")
        ruling = about(stat, terms) if stat else terms
        turn.say(task.act, ruling, tone="ruling", by=turn.proxy_for(GM), haggling=True)

    def note_levels(self, turn: Turn, index: int) -> None:
        """Count them as picked, so that later steps can depend on them."""
        act = turn.play.acts[index]
        own = (self.positions, self.effects)
        names = [name for name in act.picked_in if name.partition("/")[0] not in own]
        for scale, list_key in zip(SCALES, own, strict=True):
            if level := stakes.level(turn, index, scale):
                names.append(option_run(list_key, level.key))
        act.picked_in, act.picked = tuple(names), tuple(n.partition("/")[2] for n in names)

    def menu(self, situation: Situation, task: Task) -> Menu:
        move = situation.move(situation.act(task))
        levels = (
            Choice(key=option.key, label=option.label, price=option.price, group=scale)
            for scale in SCALES
            for option in self.ladder(move, scale)
        )
        # The card names the clock, so one that is out of sight can't be aimed at.
        clocks = (
            Choice(key=CLOCK + key, label=d.name, price=f"{d.filled}/{d.size}", group="clock")
            for key, d in situation.world.clocks.items()
            if not d.secret and d.filled < d.size
        )
        return Menu.of([*levels, *clocks], least=0, most=len(SCALES) + 1)

    def details(self, situation: Situation, prompt: Prompt) -> dict[str, Any]:
        act = situation.act(prompt.task)
        move = situation.move(act)
        rating = move.roll and situation.rating(move.roll, act)
        return {
            "layout": "stakes",
            "scales": list(SCALES.items()),
            "has_clocks": any(
                c.group == "clock" for c in self.menu(situation, prompt.task).choices
            ),
            "usual": [self._suggested(situation, move, scale).key for scale in SCALES],
            "limit": f"{rating.source} {rating.amount}" if rating else "",
        }

    def offers(self, move: Move) -> dict[str, list[Option]]:
        return {key: list(move.lists.get(key, ())) for key in (self.positions, self.effects)}

    def describe(self, teller: Teller) -> str:
        wording = _(
            "%(who)s sets a position from “%(positions)s” and an effect from “%(effects)s”."
        )
        named = zip(SCALES, (self.usual_position, self.usual_effect), strict=True)
        usual = listed(
            self._usual(teller.move, scale).label if self.ladder(teller.move, scale) else name
            for scale, name in named
        )
        return sentences(
            teller.does("gm", wording, positions=self.positions, effects=self.effects),
            usual and _("The usual is: %s.") % usual,
            self.least_ticks and _("The lowest effect ticks a clock by %d.") % self.least_ticks,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        positions, effects = ({o.key for o in self.ladder(move, scale)} for scale in SCALES)
        if positions & effects:
            yield "effects", _("A position and an effect can't have the same key.")
        if stakes.setting_of(move) is not self:
            yield "", _("A move sets its position and effect once.")
        is_weighed = any(step.kind == "weigh" for step in move.every_step())
        if not is_weighed and any(option.steps for option in self.ladder(move, "position")):
            yield "positions", _("A position's steps run only in a move that weighs its roll.")
        for name, keys in (("usual_position", positions), ("usual_effect", effects)):
            if (key := getattr(self, name).rpartition("/")[2]) and key not in keys:
                yield name, _("The list has no option “%s”.") % key

    def walk(self, walk: Walk, ways: Ways) -> Ways:
        if True in ways:
            walk.fault(_("Position and effect are set before the dice."))
        for list_key, options in self.offers(walk.move).items():
            for option in options:
                if any(step.steers for step in option.steps):
                    walk.fault(_("“%s” can't steer the move.") % option_run(list_key, option.key))
        return ways


def _tick(turn: Turn, index: int, worth: int, was_worth: int = 0) -> None:
    """Ticks that the clock had no room for are not taken back."""
    key = getattr(STAKES[turn.play.acts[index]], "clock", "")
    if (before := turn.world.clocks.get(key)) is None:
        return
    own = (each for each in turn.play.changes if each.act == index and not each.reversed)
    began = next((c.before for c in own if isinstance(c, SetClock) and c.clock == key), before)
    room = began.size - began.filled
    move_clock(turn, index, key, min(worth, room) - min(was_worth, room))


def shift_stakes(turn: Turn, index: int, scale: Scale, by: int, source: str = "") -> None:
    """Up is better for the roller. An act with no stakes is left alone."""
    if not (by and (levels := stakes.ladder(turn, index, scale))):
        return
    was, now = (levels[stakes.rung(turn, index, scale, more)] for more in (0, by))
    worth = stakes.ticks(turn, index)
    values = {"scale": SCALES[scale], "was": was.label, "now": now.label}
    wording = _("%(scale)s stays %(now)s") if was == now else _("%(scale)s: %(was)s → %(now)s")
    has_landed = any(shift.lands for shift in stakes.shifts(turn, index, scale))
    text, is_news = with_terms(wording % values, source), has_landed or turn.consequence
    turn.say(index, text, shift=Shift(scale=scale, by=by), haggling=not is_news)
    if has_landed:
        _tick(turn, index, stakes.ticks(turn, index), worth)


class ShiftStakes(Step):
    """Makes this roll's position or effect better or worse. A clock that it ticked follows."""

    kind: Literal["shift_stakes"]
    scale: Annotated[Scale, Param(_("which of the two"), choices={**SCALES})] = "effect"
    amount: parameters.Amount = Field(1, ge=-9, le=9)
    """In levels. Up is better for the roller."""
    text: parameters.Wording = ""
    """The source, as the card shows it."""
    modifier: Annotated[str, Grant.parameters()["modifier"]] = ""
    """Only while the roller or the table holds this token, which isn't spent."""

    title = _("Shift position or effect")

    def _lack(self, situation: Situation, act: Act) -> str:
        world = situation.means(act.actor)
        held = {each.key for owner in (act.actor, TABLE) for each in world.modifiers_of(owner)}
        if not self.modifier or self.modifier in held:
            return ""
        return _("there is no “%s”") % label_of(situation.game.modifiers, self.modifier)

    def run(self, turn: Turn, task: Task) -> None:
        if not self._lack(turn, turn.act(task)):
            shift_stakes(turn, task.act or 0, self.scale, self.amount, self.text)

    def cost(self, situation: Situation, act: Act) -> str:
        is_position = self.scale == "position"
        wording = _("%(by)s position") if is_position else _("%(by)s effect")
        return wording % {"by": signed(self.amount)}

    def obstacle(self, situation: Situation, act: Act, subject: Actor) -> str:
        for index, each in enumerate(situation.play.acts):
            if each is act and STAKES[act] and not act.roll:
                was, now = (stakes.rung(situation, index, self.scale, n) for n in (0, self.amount))
                if was == now:
                    return _("it can go no higher") if self.amount > 0 else _("it can go no lower")
        return self._lack(situation, act)

    def describe(self, teller: Teller) -> str:
        token = label_of(teller.game.modifiers, self.modifier)
        values = {"scale": SCALES[self.scale], "by": signed(self.amount)}
        return sentences(
            _("%(scale)s shifts by %(by)s.") % values,
            self.text and _("The card gives the reason as “%s”.") % self.text,
            token and _("That needs “%s”.") % token,
        )

    def faults(self, game: Game, move: Move) -> Problems:
        if not self.amount:
            yield "amount", _("An amount of 0 changes nothing. Give 1 or more, or remove this.")


class TakeEffect(Step):
    """The roll has its effect: that level's steps run, and the clock that the GM named ticks."""

    kind: Literal["take_effect"]

    title = _("The effect lands")

    def run(self, turn: Turn, task: Task) -> None:
        index = task.act or 0
        if level := stakes.level(turn, index, "effect"):
            lands = Shift(scale="effect", lands=True)
            turn.say(index, about(SCALES["effect"], level.label), shift=lands, haggling=True)
            _tick(turn, index, stakes.ticks(turn, index))
            turn.do_next(tasks(level.steps, index, task.subject))

    def describe(self, teller: Teller) -> str:
        return _("The effect lands, and ticks the clock that was named.")

    def faults(self, game: Game, move: Move) -> Problems:
        if not stakes.setting_of(move):
            yield "", _("No step of this move sets its position and effect.")


class MarkForStat(Step):
    """Changes a track, if the roll uses this stat or one of those from which it is worked out."""

    kind: Literal["mark_for_stat"]
    stat: parameters.StatKey = ""
    track: Annotated[Key, parameters.TRACK]
    amount: parameters.Amount = 1

    title = _("Change a track, for one stat's rolls")

    def _stats(self, game: Game) -> Iterator[str]:
        yield self.stat
        yield from getattr(find(game.stats, self.stat), "counts", ())

    def run(self, turn: Turn, task: Task) -> None:
        act = turn.act(task)
        roll = turn.move(act).roll
        if roll and turn.stat_rolled(roll, act) in self._stats(turn.game):
            ledger.count(turn, task.act, act.actor, "tracks", self.track, self.amount)

    def describe(self, teller: Teller) -> str:
        values = {
            "stat": teller.game.stat_label(self.stat),
            "by": signed(self.amount),
            "track": label_of(teller.game.tracks, self.track),
        }
        return _("A roll of %(stat)s gives %(by)s %(track)s.") % values

    def faults(self, game: Game, move: Move) -> Problems:
        if not self.stat:
            yield "stat", _("Say which stat.")
