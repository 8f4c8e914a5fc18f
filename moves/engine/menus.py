"""What can be picked for a task right now. Always worked out afresh, since plays run at once."""

from collections.abc import Iterable

from . import steps
from .base import Frozen, RefusalError, signed
from .base import gettext as _
from .changes import Count, SetMark
from .needs import unmet_need, used_up
from .outcomes import quality_word
from .prices import (
    CONDITION_ACTIONS,
    candidates,
    changeable_stats,
    condition_terms,
    option_obstacle,
    options_of,
    price,
)
from .rules import Game, Move, Quality, find
from .situation import Situation
from .state import UNNAMED, Act, Defend, Share, Task

NO_DIE = "0"
IN_THE_STORY = "story"
DAMAGE_DICE = ("d4", "d6", "d8", "d10", "d12")


class Choice(Frozen):
    key: str
    label: str
    price: str = ""
    disabled: str = ""
    """The reason, if it can't be picked."""
    blank: str = ""
    quality: Quality | None = None


class Menu(Frozen):
    choices: tuple[Choice, ...]
    least: int
    most: int

    @classmethod
    def of(cls, choices: Iterable[Choice], least: int = 1, most: int = 1) -> "Menu":
        """Nobody is asked for more than there is."""
        listed = tuple(choices)
        legal = sum(not choice.disabled for choice in listed)
        return cls(choices=listed, least=min(least, legal), most=min(most, legal))

    @property
    def is_empty(self) -> bool:
        return self.most == 0

    @property
    def instruction(self) -> str:
        if self.least == self.most:
            return _("Pick %d") % self.most
        return _("Pick %(least)d to %(most)d") % {"least": self.least, "most": self.most}

    def check(self, picks: tuple[str, ...]) -> tuple[str, ...]:
        """The picks in the list's order, or a refusal."""
        by_key = {choice.key: choice for choice in self.choices}
        for key in picks:
            if key not in by_key:
                raise RefusalError(_("“%s” isn't one of the choices.") % key)
            if reason := by_key[key].disabled:
                raise RefusalError(
                    _("“%(option)s” can't be picked: %(reason)s.")
                    % {"option": by_key[key].label, "reason": reason}
                )
        if len(set(picks)) != len(picks):
            raise RefusalError(_("Pick different options."))
        if not self.least <= len(picks) <= self.most:
            raise RefusalError(
                _("%(instruction)s, not %(count)d.")
                % {"instruction": self.instruction, "count": len(picks)}
            )
        return tuple(key for key in by_key if key in picks)


def opposable(game: Game, move: Move) -> bool:
    rolls = move.use == "player" and move.roll is not None and not move.needs_field
    return game.opposed and rolls and move.key != game.opposed_fallback


def _options(situation: Situation, step: steps.Choose, act: Act, subject: str) -> Menu:
    choices = (
        Choice(
            key=option.key,
            label=option.label,
            price=option.price or price(situation, option.steps, act),
            disabled=option_obstacle(situation, option, act, subject),
            blank=option.blank,
        )
        for option in options_of(situation, step, act)
    )
    most = max(act.number or 0, step.least, 1) if step.up_to_number else step.most
    return Menu.of(choices, step.least, most)


def _characters(situation: Situation, step: steps.PickCharacter, act: Act) -> Menu:
    choices = [Choice(key=sheet.id, label=sheet.name) for sheet in candidates(situation, step, act)]
    if step.among != "pcs" and not step.optional:
        choices.append(Choice(key=UNNAMED, label=_("An NPC")))
    return Menu.of(choices)


def _conditions(situation: Situation, step: steps.ChangeCondition, act: Act, subject: str) -> Menu:
    game, sheet = situation.game, situation.world.sheets.get(subject)
    keys = sheet.conditions_that_are(game, *CONDITION_ACTIONS[step.action][0]) if sheet else []
    # A hint tells how to play a Condition out, which is what the move for a full sheet asks.
    by_hint = step.action == "lock" and act.move == game.conditions_full
    choices = (
        Choice(
            key=condition.key,
            label=condition.label,
            price=(not by_hint and condition_terms(game, condition)) or condition.hint,
        )
        for condition in game.conditions
        if condition.key in keys
    )
    return Menu.of(choices, step.amount, step.amount)


def _stats(situation: Situation, step: steps.ChangeStat, subject: str) -> Menu:
    sheet = situation.world.sheets.get(subject)
    values = sheet.stats if sheet else {}
    return Menu.of(
        Choice(
            key=key,
            label=situation.game.stat_label(key),
            price=f"{signed(values.get(key, 0))} → {signed(values.get(key, 0) + step.amount)}",
        )
        for key in (changeable_stats(situation, step, sheet) if sheet else ())
    )


def _swaps(situation: Situation, act: Act, new_face: int) -> Menu:
    """Each swap with what it would make of the roll. Which one is best is the roller's business."""
    _helped, roll = situation.helped_roll(act)
    results = [
        (str(place + 1), _("Swap the %(old)d for the %(new)d") % {"old": face, "new": new_face}, r)
        for place, face in enumerate(roll.faces)
        for r in [roll.with_faces({place: new_face})]
    ]
    results.append((NO_DIE, _("Swap neither"), roll))
    compared = situation.play.compared
    return Menu.of(
        Choice(
            key=key,
            label=label,
            price=str(result.reading.total)
            + ("" if compared else f" · {quality_word(result.quality)}"),
            quality=None if compared else result.quality,
        )
        for key, label, result in results
    )


def _defends_with(situation: Situation, move: Move, defender: str) -> bool:
    """The fallback is for someone with nothing else, so it needs nothing."""
    if move.key == situation.game.opposed_fallback:
        return True
    barred = unmet_need(situation, move, defender) or used_up(situation, move, defender)
    return opposable(situation.game, move) and not barred


def _actions(situation: Situation, defender: str) -> Menu:
    game, choices = situation.game, []
    for move in game.moves:
        if move.roll and _defends_with(situation, move, defender):
            plan = situation.plan(move.roll, Act(move=move.key, actor=defender, actor_name=""))
            is_fallback = move.key == game.opposed_fallback
            note = _("if nothing fits") if is_fallback else plan.summary_beside(move.name)
            choices.append(Choice(key=move.key, label=move.name, price=note))
    return Menu.of(choices)


def befell(situation: Situation, task: Task) -> dict[str, Count | SetMark]:
    """What the outcome of a roll did to the roller, by its place among the play's changes."""
    act, game = situation.act(task), situation.game
    since = act.roll.kept.changes if act.roll and act.roll.kept else 0
    return {
        str(place): change
        for place, change in enumerate(situation.play.changes[since:], since)
        if (change.owner, change.act, change.reversed) == (act.actor, task.act, False)
        if (isinstance(change, SetMark) and change.after != "clear")
        or (
            isinstance(change, Count) and change.group == "tracks" and change.key != game.miss_track
        )
    }


def _blow(game: Game, change: Count | SetMark) -> str:
    if isinstance(change, SetMark):
        return game.condition_label(change.condition)
    track = find(game.tracks, change.key)
    return f"{signed(change.by)} {track.label if track else change.key}"


def _shares(situation: Situation, task: Task) -> Menu:
    labels = {key: _blow(situation.game, each) for key, each in befell(situation, task).items()}
    labels[IN_THE_STORY] = _("Caught up in what happens")
    return Menu.of((Choice(key=key, label=label) for key, label in labels.items()), 1, len(labels))


def menu(situation: Situation, task: Task) -> Menu:
    act = situation.act(task)
    match task.step:
        case steps.Choose() as step:
            found = _options(situation, step, act, task.subject)
        case steps.PickCharacter() as step:
            found = _characters(situation, step, act)
        case steps.ChangeCondition() as step:
            found = _conditions(situation, step, act, task.subject)
        case steps.ChangeStat() as step:
            found = _stats(situation, step, task.subject)
        case steps.SwapDie():
            found = _swaps(situation, act, task.faces[0])
        case steps.Reroll():
            faces = enumerate(situation.helped_roll(act)[1].faces, start=1)
            found = Menu.of(Choice(key=str(n), label=_("Reroll the %d") % f) for n, f in faces)
        case steps.Approve():
            answers = {"approve": _("Approve"), "decline": _("Decline")}
            found = Menu.of(Choice(key=key, label=label) for key, label in answers.items())
        case steps.Damage():
            dice = {**{die: die for die in DAMAGE_DICE}, NO_DIE: _("No damage")}
            found = Menu.of(Choice(key=key, label=label) for key, label in dice.items())
        case steps.Roll() as step:
            found = Menu.of(
                Choice(key=stat.key, label=stat.label, price=plan.summary_beside(stat.label))
                for stat in situation.game.stats
                for plan in [situation.plan(step, act.model_copy(update={"stat": stat.key}))]
            )
        case Defend():
            found = _actions(situation, task.subject)
        case Share():
            found = _shares(situation, task)
        case other:
            raise LookupError(f"A {other.kind} step has nothing to pick from.")
    return found
