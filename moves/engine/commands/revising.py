"""The GM's last word, and a player's second thoughts: cancel, undo, amend, reopen, take back."""

from ..base import RefusalError
from ..kinds import ask_to_keep, settle
from ..queries import Situation, contests, helping
from ..rules import Quality, quality_word
from ..state import GM, Actor, Factor, Line, Play, Prompt, Rolled
from ..turns import Turn, give_back_use
from ..turns.reversing import is_kept_gain, reverse, reversed_in
from ..wording import _, listed, template_of
from .directing import ill_suited_reminder


def cancel(turn: Turn) -> None:
    """Stop a play where it stands. What it has done stays done."""
    turn.require_gm()
    if not turn.play.prompts:
        raise RefusalError(_("That play is over already."))
    turn.play.prompts, turn.play.lapsed, turn.play.ended = [], [], "cancelled"
    turn.say(None, _("Cancelled"), tone="ruling", by=turn.hand.name)


def prompts_of(play: Play, key: Actor) -> list[Prompt]:
    acts = [index for index, act in enumerate(play.acts) if act.actor == key]
    return [p for p in play.prompts if p.task.act in acts or key in (p.who, p.task.subject)]


def go_on_without(turn: Turn, key: Actor) -> None:
    """When a character leaves, only their own move, or a contest with them, is cancelled."""
    play, theirs = turn.play, prompts_of(turn.play, key)
    leads = play.acts and key in (play.acts[0].actor, play.against)
    if leads and any(prompt.holds for prompt in theirs):
        cancel(turn)
        return
    play.drop_prompts(lambda prompt: prompt in theirs)
    for prompt in theirs:
        index = prompt.task.act
        if index is None or not prompt.holds:
            continue
        turn.say(index, _("%s has left the table") % turn.name(key))
        if play.acts[index].actor == key:
            play.acts[index].void = True
            give_back_use(turn, index)
            turn.fork([task for task in prompt.then if task.act != index and task.subject != key])
        else:
            turn.fork([task for task in prompt.then if task.subject != key])


def _strike(turn: Turn, text: str) -> None:
    play = turn.play
    turn.say(None, text, tone="ruling", by=turn.hand.name)
    reverse(turn, play.changes)
    play.changes, play.prompts, play.lapsed, play.ended = [], [], [], "undone"


def undo(turn: Turn) -> None:
    turn.require_gm()
    if turn.play.ended == "undone":
        raise RefusalError(_("That play is undone already."))
    play, world = turn.play, turn.world
    only_tells_of_changes = not (play.acts or play.title or any(line.dice for line in play.lines))
    told = len(play.lines)
    _strike(turn, _("Undone"))
    if only_tells_of_changes and turn.world == world:
        excuses = [f"{line.text}." for line in play.lines[told + 1 :]]
        raise RefusalError(" ".join([_("Undo would change nothing."), *excuses]))


def can_take_back(situation: Situation) -> bool:
    """Not once someone has had the good of the choice."""
    play = situation.play
    since = play.changes[len(play.earlier.changes) if play.earlier else 0 :]
    return not any(map(is_kept_gain, reversed_in(situation.game, situation.world, since)[1]))


def take_back(turn: Turn, stored: Play) -> None:
    """Return to before the latest choice. One that threw dice was never remembered."""
    if stored.last_chooser not in turn.hand.characters:
        raise RefusalError(_("You can take back only your own last choice, and never a roll."))
    if stored.earlier is None:
        _strike(turn, _("Taken back"))
        return
    turn.play = play = stored.earlier.working_copy()
    play.prompts = [
        stored.prompt(prompt.token) or prompt.but(token=next(turn.serials))
        for prompt in play.prompts
        if prompt.who in (GM, *turn.world.sheets)
    ]
    turn.say(None, _("%s took back a choice") % turn.name(stored.last_chooser))
    reverse(turn, stored.changes[len(play.changes) :])


def _back_to_the_dice(turn: Turn, index: int) -> Rolled:
    """Take away all that followed from keeping one act's dice, and nothing else."""
    turn.require_gm()
    play = turn.play
    roll = play.acts[index].roll if 0 <= index < len(play.acts) else None
    if roll is None or not roll.faces or play.ended == "undone" or play.acts[index].void:
        raise RefusalError(_("There is no roll here to change."))
    if play.open_help(index):
        raise RefusalError(_("Settle the open offer of help first."))
    if roll.kept is None:
        play.drop_prompts(lambda prompt: prompt.task.step.holds_dice and prompt.task.act == index)
        return roll
    followed = {index}
    for later, act in enumerate(play.acts):
        if later >= roll.kept.acts and act.parent in followed:
            followed.add(later)
            act.void = True
    sides = set(contests.SIDES) if contests.is_side(play, index) else set()

    def came_of_it(prompt: Prompt) -> bool:
        reminds = prompt.kind == "reminder" and prompt.task.act in sides
        is_flag = prompt.task.step == ill_suited_reminder()
        return (prompt.task.act in followed or reminds) and not is_flag

    play.drop_prompts(came_of_it)
    # Lines and changes are flagged, not cut out, so that other acts' checkpoints stay true.
    for place, line in enumerate(play.lines):
        if place >= roll.kept.lines and line.act in followed:
            play.lines[place] = line.but(struck=True)
    since = range(roll.kept.changes, len(play.changes))
    places = [place for place in since if play.changes[place].act in followed]
    stuck = reverse(turn, [play.changes[place] for place in places])
    if not play.secret_with:
        play.unreturned += filter(is_kept_gain, stuck)
    for place in places:
        play.changes[place] = play.changes[place].but(reversed=True, paid_by=None)
    act = play.acts[index]
    act.picked, play.ended = act.picked[: roll.kept.picked], ""
    act.picked_in = act.picked_in[: roll.kept.picked]
    act.target, act.target_name = roll.kept.target, roll.kept.target_name
    return roll.but(kept=None, score=None)


def _strike_latest(play: Play, text: str) -> None:
    standing = [at for at, line in enumerate(play.lines) if line.text == text and not line.struck]
    for place in standing[-1:]:
        play.lines[place] = play.lines[place].but(struck=True)


def is_amendment(line: Line) -> bool:
    return template_of(line.text) == template_of(_("Amended: %s"))


def is_revision(line: Line) -> bool:
    """It tells how a roll came to stand as it does, and nothing of the story."""
    return is_amendment(line) or line.text == _("Reopened for help")


def amend(turn: Turn, index: int, factor: Factor | None, quality: Quality | None) -> None:
    """Add a modifier or rule an outcome. Dice already thrown stay; any extra one is rolled now."""
    was_kept = not any((p.kind, p.task.act) == ("keep", index) for p in turn.play.prompts)
    roll = _back_to_the_dice(turn, index)
    if factor is None and quality is None:
        raise RefusalError(_("Give a modifier or an outcome."))
    if quality and (contests.is_side(turn.play, index) or quality not in roll.plan.odds):
        raise RefusalError(_("This roll has no such outcome."))
    if roll.ruled:
        _strike_latest(turn.play, _("Amended: %s") % quality_word(roll.ruled, roll.plan.dice))
    told = []
    if factor:
        roll = roll.with_factor(factor)
        faces = roll.faces_that_stay()
        roll = roll.showing(faces + turn.roll(roll.plan.throw.dice[len(faces) :]))
        told.append(roll.plan.label(factor))
    if quality:
        told.append(quality_word(quality, roll.plan.dice))
    turn.play.acts[index].roll = roll.but(ruled=quality)
    turn.say(None, _("Amended: %s") % listed(told), tone="ruling", by=turn.hand.name)
    if was_kept or turn.play.ended:
        turn.play.ended = ""
        settle(turn, index)
    else:
        ask_to_keep(turn, index)


def reopen(turn: Turn, index: int) -> None:
    roll = _back_to_the_dice(turn, index)
    act = turn.play.acts[index]
    if not helping.can_be_helped(turn, act):
        raise RefusalError(_("Nobody could help with this roll."))
    act.roll, turn.play.ended = roll, ""
    turn.say(None, _("Reopened for help"), tone="ruling", by=turn.hand.name)
    ask_to_keep(turn, index)
