"""Commands that begin something: a move, an opposed roll, or help."""

from ..base import Frozen, RefusalError
from ..kinds import Defend, aim
from ..queries import contests, helping, menu, opening_of, owning, price, steps_after_form
from ..queries.needs import blank_act, hindrance, hooks_for, unmet_need
from ..rules import Entry, Move, find
from ..state import GM, NOBODY, UNNAMED, Act, Actor, Answer, Task, check_number
from ..turns import Turn, editable, record_use, tasks
from ..wording import _, sentences
from .answering import answer
from .interpreter import run


class Declaration(Frozen):
    """A move's form, filled in."""

    move: str
    actor: Actor
    words: str = ""
    proposal: str = ""
    target: Actor = NOBODY
    against: Actor = NOBODY
    entry: str = ""
    """The name of the entry that the move needs."""
    variant: str = ""
    """The name of the entry that gives the move its variant form."""
    use: tuple[str, ...] = ()
    hooks: tuple[str, ...] = ()
    stat: str = ""
    typed: int | None = None
    """These two are for a roll that leaves its stat, or its number, to the player."""
    choice: Answer | None = None
    """The answer to the move's first choice. Without one, a prompt asks."""
    real_dice: bool = False


def _refuse_if(reason: str, move: Move) -> None:
    if reason:
        values = {"move": move.name, "reason": reason}
        raise RefusalError(_("%(move)s isn't possible: %(reason)s.") % values)


def _move(turn: Turn, declared: Declaration) -> Move:
    move = owning.move_for(turn.game, turn.world, declared.actor, declared.move)
    if move.use == "gm" or declared.actor == GM:
        turn.require_gm()
        if (move.use == "gm") != (declared.actor == GM):
            raise RefusalError(_("%s is not for them to make.") % move.name)
    elif (sheet := turn.world.sheets.get(declared.actor)) and sheet.retired:
        raise RefusalError(_("%s has retired.") % sheet.name)
    elif sheet and sheet.unfinished:
        raise RefusalError(_("%s isn't finished yet.") % sheet.name)
    elif not turn.is_pc(declared.actor):
        raise RefusalError(_("That character isn't at this table."))
    else:
        editable(turn, declared.actor)
    return move


def _entry(turn: Turn, act: Act, field: str, name: str) -> Entry:
    entries = turn.sheet_of(act).entries.get(field, ())
    matching = [entry for entry in entries if name in ("", entry.name)]
    if not matching:
        raise RefusalError(_("%(who)s has no “%(name)s”.") % {"who": act.actor_name, "name": name})
    if len(matching) > 1 and not name:
        raise RefusalError(_("Say which: %s.") % ", ".join(entry.name for entry in matching))
    return matching[0]


def _enter_roll(turn: Turn, act: Act, declared: Declaration) -> None:
    move = turn.move(act)
    if declared.use and set(declared.use) - set(turn.opt_ins(act.actor, move.key)):
        raise RefusalError(_("A bonus that you ticked is gone. Look again, then roll."))
    offered = hooks_for(turn, move, act.actor) if declared.hooks else ()
    act.hooks = tuple(hook.key for hook in offered if hook.key in declared.hooks)
    if set(declared.hooks) - set(act.hooks):
        raise RefusalError(_("A move that you ticked can't be used here. Look again, then roll."))
    if sum(bool(hook.hook_stat) for hook in turn.hooks(act)) > 1:
        raise RefusalError(_("Two of the ticked moves change the stat. Keep one."))
    rating = move.roll.rating if move.roll else ""
    if rating == "chosen" and declared.stat:
        if not find(turn.game.set_stats, declared.stat):
            raise RefusalError(_("“%s” isn't one of the choices.") % declared.stat)
        act.stat = declared.stat
    if rating == "number" and declared.typed is not None:
        check_number(declared.typed, signed=True)
        act.typed = declared.typed


def _enter(turn: Turn, act: Act, declared: Declaration) -> int:
    """Check the form, copy it onto the act, and add the act to the play."""
    move = turn.move(act)
    turn.check_real_dice(declared.real_dice)
    act.words, act.real_dice, act.use = declared.words, declared.real_dice, declared.use
    if declared.variant:
        act.entry = _entry(turn, act, turn.game.variant_field, declared.variant)
        act.variant = True
    elif move.needs_field:
        act.entry = _entry(turn, act, move.needs_field, declared.entry)
    _enter_roll(turn, act, declared)
    if declared.proposal:
        ruling = opening_of(move, act).ruling
        act.proposal = ruling.proposal(turn, act, declared.proposal) if ruling else ""
        if not act.proposal:
            raise RefusalError(_("“%s” can't be proposed here.") % declared.proposal)
    index = turn.add_act(act)
    record_use(turn, index)
    if declared.target:
        step = opening_of(move, act).target
        if step is None:
            raise RefusalError(_("%s has no target.") % move.name)
        menu(turn, Task(step=step, act=index, subject=act.actor)).check((declared.target,))
        aim(turn, act, declared.target)
    if proxy := turn.proxy_for(act.actor):
        turn.say(index, _("Made for %s") % act.actor_name, by=proxy)
    turn.chooser = act.actor
    return index


def _begin(turn: Turn, index: int, declared: Declaration) -> None:
    act = turn.play.acts[index]
    move = turn.move(act)
    opening = opening_of(move, act)
    due = steps_after_form(move, act, has_words=bool(declared.words))
    if declared.target == UNNAMED:
        due = [step for step in due if step is not opening.target]
    turn.fork(tasks([*turn.early_steps(act), *due], index, act.actor))
    run(turn)
    if declared.choice and opening.choice:
        for prompt in turn.play.prompts:
            asked = getattr(prompt.task.step, "options", "") == opening.choice.options
            if asked and prompt.task.act == index:
                answer(turn, prompt.token, declared.choice)
                break


def start(turn: Turn, declared: Declaration) -> None:
    move, actor = _move(turn, declared), declared.actor
    if move.use == "hook":
        raise RefusalError(_("%s is a tick on another move's form.") % move.name)
    if move.use == "help":
        raise RefusalError(_("%s needs someone else's open roll.") % move.name)
    if not move.is_made or (
        move.use == "opened" and not (turn.hand.directs or move.key in turn.game.offered_keys)
    ):
        raise RefusalError(_("%s happens only when the rules call for it.") % move.name)
    _refuse_if(unmet_need(turn, move, actor) or hindrance(turn, move, actor), move)
    index = _enter(turn, blank_act(turn, move, actor), declared)
    if declared.against:
        _challenge(turn, index, declared.against)
    else:
        _begin(turn, index, declared)


def _challenge(turn: Turn, index: int, against: Actor) -> None:
    act = turn.play.acts[index]
    if not contests.opposable(turn.game, turn.move(act)):
        raise RefusalError(_("%s can't be an opposed roll.") % turn.move(act).name)
    if against == act.actor or not turn.is_pc(against):
        raise RefusalError(_("An opposed roll needs another %s.") % turn.game.character_word)
    if turn.play.secret_with:
        raise RefusalError(_("An opposed roll can't be secret."))
    defence = Task(step=Defend(kind="defend"), act=index, subject=against)
    if menu(turn, defence).is_empty:
        raise RefusalError(_("%s has no move to defend with.") % turn.name(against))
    turn.play.against = against
    aim(turn, act, against)
    turn.fork([defence])


def offer_help(turn: Turn, declared: Declaration, index: int, seen_place: int | None) -> None:
    """`seen_place` is the place in line whose price the helper was shown."""
    move, play = _move(turn, declared), turn.play
    if move.use != "help" or not 0 <= index < len(play.acts):
        raise RefusalError(_("%s can't help with this roll.") % move.name)
    act = helping.next_helper(turn, index, move, declared.actor)
    _refuse_if(unmet_need(turn, move, act.actor) or helping.ineligibility(turn, act), move)
    ahead = play.open_help(index)
    if ahead or seen_place not in (None, act.place):
        first = ahead and _("%s got there first.") % ahead.actor_name
        cost = price(turn, move.start, act)
        after = _("After that help, yours costs %s.") if ahead else _("Your help now costs %s.")
        why = sentences(first or _("The roll has moved on."), cost and after % cost)
        raise RefusalError(sentences(why, _("You paid nothing.")))
    _begin(turn, _enter(turn, act, declared), declared)
